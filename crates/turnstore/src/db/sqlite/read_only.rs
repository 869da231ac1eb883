//! A store whose file or folder cannot be written, such as a backup.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::OpenFlags;

use super::connection::{Connection, Source, storage_error};
use super::wal::Wal;
use super::workers::Workers;
use super::{Schema, SqliteOptions};
use crate::db::{Access, Database, Job};
use crate::{Error, Result};

struct ReadOnly(Workers);

pub(super) fn open(path: PathBuf, options: SqliteOptions, schema: Schema) -> Result<Box<dyn Database>> {
    let first = Connection::open(Source::ReadOnly(&path), &options)?;
    if first.snapshot(schema.is_current)? {
        let readers = options.readers;
        let connect = move || Connection::open(Source::ReadOnly(&path), &options);
        return Ok(Box::new(ReadOnly(Workers::readers(readers, Arc::new(connect)))));
    }
    // An older store cannot be migrated where it is, so a private copy is.
    let mut copy = Connection::open(Source::Temporary, &options)?;
    super::backup::copy(&first.sqlite, &mut copy.sqlite).map_err(storage_error)?;
    first.check_unchanged()?;
    copy.begin_write()?;
    (schema.migrate)(&mut copy.tx())?;
    copy.command("COMMIT")?;
    Ok(Box::new(ReadOnly(Workers::single(copy))))
}

impl Database for ReadOnly {
    fn submit(&self, access: Access, job: Box<dyn Job>) {
        match access {
            Access::Read | Access::Bare => self.0.submit(access, job),
            Access::Write | Access::Brief => job.finish(Err(refusal())),
        }
    }

    fn close(&self) {
        self.0.close();
    }
}

pub(super) fn refusal() -> Error {
    Error::unavailable("this needs to write, and the store's file or folder is read-only: use a copy of it")
}

/// A file that is read without locks, since the `-shm` file that holds them cannot be made.
pub(super) struct AtRest {
    path: PathBuf,
    version: Option<(u64, SystemTime)>,
}

impl AtRest {
    /// `None` if the file has a log, and so has or had a writer.
    pub fn find(path: &Path) -> Option<Self> {
        let version = path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        (!Wal::of(path).exists()).then(|| Self { path: path.to_owned(), version })
    }

    pub fn connect(&self, flags: OpenFlags) -> rusqlite::Result<rusqlite::Connection> {
        let path = percent_encode(self.path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        rusqlite::Connection::open_with_flags(format!("file:{path}?immutable=1"), flags | OpenFlags::SQLITE_OPEN_URI)
    }

    /// Whether somebody with more rights has begun to write it.
    pub fn has_changed(&self) -> bool {
        Self::find(&self.path).is_none_or(|now| now.version != self.version)
    }
}
