//! Clearing SQLite's write-ahead log of what was deleted.

use std::time::Duration;

use super::Engine;
use crate::Result;
use crate::db::Dialect;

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
