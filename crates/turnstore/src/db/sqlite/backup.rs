//! Copying a database page by page, and checking the copy.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::ffi;

use super::SqliteOptions;
use super::connection::{Connection, Source};
use crate::{Error, Result};

/// Fills `target` from `source`, unless it is filled already, then checks it and gives its size in bytes.
/// A connection of its own holds up none of the store's.
pub(crate) fn back_up(source: Option<&Path>, target: &Path) -> Result<u64> {
    let failed = |error: rusqlite::Error| Error::unavailable(format!("the backup failed: {error}"));
    let mut backup = rusqlite::Connection::open(target).map_err(failed)?;
    if let Some(path) = source {
        let options =
            SqliteOptions { sync_commits: true, readers: 1, timeout: Duration::from_secs(30), clock: Arc::new(|| 0) };
        let source = Connection::open(Source::ReadOnly(path), &options)?;
        copy(&source.sqlite, &mut backup).map_err(failed)?;
        source.check_unchanged()?;
    }
    let verdict: String = backup.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(failed)?;
    if verdict != "ok" {
        return Err(Error::corrupt(format!("the store is damaged, so there is no backup: {verdict}")));
    }
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = backup.query_row(size, [], |row| row.get(0)).map_err(failed)?;
    backup.close().map_err(|(_, error)| failed(error))?;
    Ok(bytes.unsigned_abs())
}

pub(super) fn copy(source: &rusqlite::Connection, target: &mut rusqlite::Connection) -> rusqlite::Result<()> {
    // In one step, since each write between two would start it again.
    match Backup::new(source, target)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}
