//! A consistent copy of a SQLite store that is in use.

use std::path::Path;

use crate::admin::export::NewFile;
use crate::db::{Dialect, args, sqlite};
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
        on_a_thread(move || {
            let bytes = sqlite::back_up(source.as_deref().map(Path::new), &file.draft)?;
            file.publish().map(|()| bytes)
        })
        .await
    }
}
