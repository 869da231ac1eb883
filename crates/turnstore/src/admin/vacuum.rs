//! Giving freed space back, and clearing SQLite's log of what was deleted.

use std::time::Duration;

use crate::Result;
use crate::db::Dialect;
use crate::kernel::engine::Engine;
use crate::kernel::operation::{Scope, operation};

operation! {
    /// Gives the free pages of a SQLite file back to the file system, in short transactions, and says how many bytes.
    /// On PostgreSQL that is autovacuum's job, and this does nothing.
    write Store => vacuum() -> u64;
    Vacuum {}
}

impl Vacuum {
    pub(crate) async fn run(self, scope: Scope) -> Result<u64> {
        if scope.engine.dialect != Dialect::Sqlite {
            return Ok(0);
        }
        let mut freed = 0;
        loop {
            let step = scope.engine.write(|tx| {
                const SIZE: &str = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
                let before: u64 = tx.value(SIZE, &[])?.unwrap_or_default();
                tx.execute("PRAGMA incremental_vacuum(2048)", &[])?;
                Ok(before.saturating_sub(tx.value(SIZE, &[])?.unwrap_or_default()))
            });
            match step.await? {
                0 => break,
                bytes => freed += bytes,
            }
        }
        empty_log(&scope.engine).await?;
        Ok(freed)
    }
}

/// Moves SQLite's log into the file and empties it, since it still holds the old pages.
/// A reader that stays for seconds prevents that, and then a later `delete`, `vacuum` or the last `close` does it.
pub(crate) async fn empty_log(engine: &Engine) -> Result<()> {
    const ATTEMPTS: u32 = 40;
    if engine.dialect != Dialect::Sqlite {
        return Ok(());
    }
    for _ in 0..ATTEMPTS {
        // Writers wait while this does, so it waits in short spells.
        let checkpoint = engine.bare(|tx| {
            tx.execute("PRAGMA busy_timeout = 50", &[])?;
            tx.value::<bool>("PRAGMA wal_checkpoint(TRUNCATE)", &[])
        });
        let blocked = checkpoint.await? == Some(true);
        if !blocked || engine.background.sleep(Duration::from_millis(25)).await.is_err() {
            return Ok(());
        }
    }
    tracing::warn!("a long read kept SQLite's log from being emptied");
    Ok(())
}
