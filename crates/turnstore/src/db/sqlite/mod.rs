//! SQLite: one writer thread that groups commits, and a few readers that never wait for it.

mod backup;
mod connection;
pub(crate) mod fork;
mod group;
pub(crate) mod locks;
#[cfg(target_os = "linux")]
mod log_sync;
mod read_only;
mod tuning;
mod wal;
mod workers;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::config::DbConfig;

pub(crate) use self::backup::back_up;
use self::connection::{Connection, Source, file_error, storage_error};
use self::wal::Wal;
use self::workers::Workers;
use super::{Access, Clock, Database, Job, Tx, private_file};
use crate::{Error, Result};

/// The location of a store that lives and dies with its handle.
pub(crate) const IN_MEMORY: &str = ":memory:";

#[derive(Clone)]
pub(crate) struct SqliteOptions {
    /// Whether each commit is synced, or only each checkpoint.
    pub sync_commits: bool,
    pub readers: usize,
    /// How long to wait for another process's write.
    pub timeout: Duration,
    pub clock: Clock,
}

/// What opening a file needs to know of the stored format.
#[derive(Clone, Copy)]
pub(crate) struct Schema {
    /// May refuse what the file holds, before anything in it is changed.
    pub is_current: fn(&mut dyn Tx) -> Result<bool>,
    pub migrate: fn(&mut dyn Tx) -> Result<()>,
}

struct Sqlite {
    writer: Workers,
    /// None in memory, where the writer's connection is the database.
    readers: Option<Workers>,
}

/// Opens or creates the file.
pub(crate) fn open(path: &Path, options: SqliteOptions, schema: Schema) -> Result<Box<dyn Database>> {
    let _pass = fork::Pass::new();
    tuning::apply();
    if path == Path::new(IN_MEMORY) {
        let only = Connection::open(Source::Memory, &options)?;
        return Ok(Box::new(Sqlite { writer: Workers::single(only), readers: None }));
    }
    // Readers connect later, when the working directory may be another.
    let path = create_file(path)?;
    let first = match first_writer(&path, &options, schema) {
        Err(error) if error == read_only::refusal() => return read_only::open(path, options, schema),
        first => first?,
    };
    let (readers, wal) = (options.readers, Wal::of(&path));
    let connect = Arc::new(move || Connection::open(Source::File(&path), &options));
    Ok(Box::new(Sqlite {
        writer: Workers::writer(first, wal, connect.clone())?,
        readers: Some(Workers::readers(readers, connect)),
    }))
}

fn first_writer(path: &Path, options: &SqliteOptions, schema: Schema) -> Result<Connection> {
    let had_log = Wal::of(path).exists();
    let first = Connection::open(Source::File(path), options)?;
    // Closing would otherwise move a refused database's own log into it.
    let keep_log =
        |keep| first.sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep).map_err(storage_error);
    keep_log(had_log)?;
    first.snapshot(schema.is_current)?;
    keep_log(false)?;
    first.become_writer()?;
    #[cfg(windows)]
    {
        // A read makes the log, if the file is new.
        first.snapshot(schema.is_current)?;
        restrict_log(path);
    }
    Ok(first)
}

/// On Unix, SQLite gives the log the database's mode. On Windows the log would be as open as its folder.
#[cfg(windows)]
fn restrict_log(database: &Path) {
    for suffix in ["-wal", "-shm"] {
        let copied =
            database.canonicalize().and_then(|path| private_file::copy_access(&path, &with_suffix(&path, suffix)));
        if let Err(error) = copied {
            tracing::warn!(%error, "the store's {suffix} file keeps the permissions that it has");
        }
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes the folder and a file that only its owner can read, unless they exist, and gives its absolute path.
fn create_file(path: &Path) -> Result<PathBuf> {
    // Closing a descriptor drops every lock that this process has on the file, so no thread may open it meanwhile.
    static CREATING: Mutex<()> = Mutex::new(());
    let _creating = CREATING.lock();

    let path = std::path::absolute(path).map_err(file_error)?;
    if path.is_dir() {
        return Err(Error::invalid("it is a folder, and a store is a file"));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(file_error)?;
    match private_file::create(&path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(file_error(error)),
        _ => Ok(path),
    }
}

impl Database for Sqlite {
    fn submit(&self, access: Access, job: Box<dyn Job>) {
        self.readers.as_ref().filter(|_| access == Access::Read).unwrap_or(&self.writer).submit(access, job);
    }

    fn close(&self) {
        if let Some(readers) = &self.readers {
            readers.close();
        }
        self.writer.close();
    }
}
