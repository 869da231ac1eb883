//! Clearing SQLite's write-ahead log of what was deleted.

use super::Engine;
use crate::Result;
use crate::db::Dialect;

/// Moves SQLite's log into the file and empties it, since it still holds the old pages.
pub(crate) async fn empty_log(engine: &Engine) -> Result<()> {
    if engine.dialect == Dialect::Sqlite { engine.bare(|tx| tx.erase_log()).await } else { Ok(()) }
}
