//! A consistent copy of a SQLite store that is in use.

use std::path::Path;

use rusqlite::backup::StepResult;
use rusqlite::{Connection, OpenFlags};

use crate::admin::export::NewFile;
use crate::db::{Dialect, args};
use crate::kernel::engine::on_a_thread;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result};

operation! {
    /// Writes one snapshot of a SQLite store, with every namespace, to a file that is itself a store, and gives its
    /// size in bytes. Writers go on meanwhile. The file appears only once it is whole and has been checked.
    read Store => backup(
        /// The new file.
        path: String
    ) -> u64;
    Backup {
        /// Replace the file if there is one. Otherwise that is a `conflict`.
        overwrite: bool,
    }
}

impl Backup {
    async fn run(self, scope: Scope) -> Result<u64> {
        if scope.engine.dialect == Dialect::Postgres {
            return Err(Error::invalid("backup is for SQLite: use pg_dump, or copy the store to a SQLite file"));
        }
        // SQLite would play that log into the new file.
        if Path::new(&format!("{}-wal", self.path)).exists() {
            return Err(Error::conflict(format!("{} has a log beside it, and so is a database in use", self.path)));
        }
        let begin = scope.read(move |tx, _| {
            let file = NewFile::create(&mut **tx, Path::new(&self.path), self.overwrite == Some(true))?;
            Ok((file, NewFile::store_file(&mut **tx)?))
        });
        let (file, source) = begin.await?;
        if source.is_none() {
            let draft = file.draft.to_string_lossy().into_owned();
            scope.engine.bare(move |tx| tx.execute("VACUUM INTO ?1", args![draft])).await?;
        }
        on_a_thread(move || match fill_and_check(source.as_deref(), &file.draft) {
            Ok(Ok(bytes)) => file.publish().map(|()| bytes),
            Ok(Err(damage)) => Err(Error::corrupt(format!("the store is damaged, so there is no backup: {damage}"))),
            Err(error) => Err(Error::unavailable(format!("the backup failed: {error}"))),
        })
        .await
    }
}

/// Gives the size of the backup, or what is wrong with it. A connection of its own holds up none of the store's.
fn fill_and_check(source: Option<&str>, draft: &Path) -> rusqlite::Result<Result<u64, String>> {
    let mut backup = Connection::open(draft)?;
    if let Some(source) = source {
        let source = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // In one step, since each write between two would start it again.
        if rusqlite::backup::Backup::new(&source, &mut backup)?.step(-1)? != StepResult::Done {
            return Err(rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY), None));
        }
    }
    let verdict: String = backup.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = backup.query_row(size, [], |row| row.get(0))?;
    backup.close().map_err(|(_, error)| error)?;
    Ok(if verdict == "ok" { Ok(bytes.unsigned_abs()) } else { Err(verdict) })
}
