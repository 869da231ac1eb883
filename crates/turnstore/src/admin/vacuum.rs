//! Giving freed space back.

use crate::Result;
use crate::db::Dialect;
use crate::kernel::engine::empty_log;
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
