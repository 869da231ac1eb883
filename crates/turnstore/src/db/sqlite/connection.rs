//! One SQLite connection: its settings, its statements and its errors.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{CachedStatement, ErrorCode as SqliteCode, MAIN_DB, OpenFlags};

use super::SqliteOptions;
use super::fork::Pass;
use super::locks::Protection;
use super::read_only::{self, AtRest};
use super::wal::{self, Wal};
use crate::db::{Dialect, Query, Row, Tx, Value};
use crate::{Error, Result};

/// Earlier versions can corrupt a file when a write races a checkpoint.
const OLDEST_SAFE_SQLITE: i32 = 3_051_003;

/// What a connection is to.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    File(&'a Path),
    ReadOnly(&'a Path),
    Memory,
    /// A file without a name, which goes with the connection.
    Temporary,
}

pub(super) struct Connection {
    pub sqlite: rusqlite::Connection,
    options: SqliteOptions,
    at_rest: Option<AtRest>,
    /// Whether the write lock has been taken for the next `begin_write`.
    is_reserved: Cell<bool>,
    /// It is the last field, so that it outlives the connection.
    file: Option<OpenFile>,
}

struct OpenFile {
    wal: RefCell<Wal>,
    protection: Protection,
    _pass: Pass,
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        self.wal.get_mut().forget_if_gone();
    }
}

impl Connection {
    /// Connects, and changes nothing in the file.
    pub fn open(source: Source<'_>, options: &SqliteOptions) -> Result<Self> {
        if rusqlite::version_number() < OLDEST_SAFE_SQLITE {
            return Err(Error::unavailable(format!("SQLite {} is too old: 3.51.3 is needed", rusqlite::version())));
        }
        let file = match source {
            Source::File(path) | Source::ReadOnly(path) => {
                let _pass = Pass::new();
                let protection = Protection::new(path).map_err(file_error)?;
                Some(OpenFile { wal: Wal::of(path).into(), protection, _pass })
            }
            Source::Memory | Source::Temporary => None,
        };
        let writing = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let reading = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connect = rusqlite::Connection::open_with_flags::<&Path>;
        let (sqlite, at_rest) = match source {
            Source::File(path) => (connect(path, writing), None),
            Source::Memory => (connect(Path::new(super::IN_MEMORY), writing), None),
            Source::Temporary => (connect(Path::new(""), writing), None),
            Source::ReadOnly(path) => match AtRest::find(path) {
                Some(at_rest) => (at_rest.connect(reading), Some(at_rest)),
                None => (connect(path, reading), None),
            },
        };
        let (sqlite, is_reserved) = (sqlite.map_err(storage_error)?, Cell::new(false));
        let connection = Self { sqlite, options: options.clone(), at_rest, is_reserved, file };
        // SQLite opens such a file for reading without a word, and would leave a log beside it that nobody can write.
        if matches!(source, Source::File(_)) && connection.sqlite.is_readonly(MAIN_DB).map_err(storage_error)? {
            return Err(read_only::refusal());
        }
        connection.configure().map(|()| connection)
    }

    fn configure(&self) -> Result<()> {
        self.sqlite.set_prepared_statement_cache_capacity(256);
        // Otherwise SQLite plans a statement again whenever a parameter that might change the plan is bound.
        self.sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map_err(storage_error)?;
        self.wait_when_busy(true)?;
        let synchronous = if self.options.sync_commits { "FULL" } else { "NORMAL" };
        let settings = format!(
            "PRAGMA synchronous = {synchronous}; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
             PRAGMA journal_size_limit = {}; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192",
            wal::LARGEST_BYTES
        );
        self.sqlite.execute_batch(&settings).map_err(storage_error)
    }

    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the file has changed under a connection that holds no lock on it.
    pub fn is_stale(&self) -> bool {
        self.at_rest.as_ref().is_some_and(AtRest::has_changed)
    }

    pub fn check_unchanged(&self) -> Result<()> {
        if self.is_stale() { Err(Error::unavailable("the file changed while it was read: try again")) } else { Ok(()) }
    }

    /// Puts the file in WAL mode, if it is not yet.
    pub fn become_writer(&self) -> Result<()> {
        self.wait_when_busy(false)?;
        self.until_free(|| {
            if self.sqlite.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal" {
                return Ok(());
            }
            self.sqlite.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL")
        })?;
        self.file.as_ref().map_or(Ok(()), |file| file.protection.take_over_earlier_locks()).map_err(file_error)
    }

    /// Empties the log if that is due. A failure costs only space, and the next write will report its cause.
    pub fn maintain_log(&self) {
        if let Some(file) = &self.file
            && let Err(error) = file.wal.borrow_mut().maintain(&self.sqlite, self.options.timeout)
        {
            tracing::warn!(%error, "SQLite's log could not be emptied");
        }
    }

    pub fn wait_when_busy(&self, wait: bool) -> Result<()> {
        let longest = Duration::from_millis(i32::MAX as u64);
        self.sqlite
            .busy_timeout(if wait { self.options.timeout.min(longest) } else { Duration::ZERO })
            .map_err(storage_error)
    }

    /// Takes the file's write lock.
    pub fn begin_write(&self) -> Result<()> {
        if self.is_reserved.take() { Ok(()) } else { self.until_free(|| self.try_to_begin()) }
    }

    /// Takes the write lock ahead of `begin_write` if it is free now, and says whether it was.
    pub fn reserve(&self) -> bool {
        self.is_reserved.set(self.try_to_begin().is_ok());
        self.is_reserved.get()
    }

    fn try_to_begin(&self) -> rusqlite::Result<()> {
        self.sqlite.prepare_cached("BEGIN IMMEDIATE")?.raw_execute().map(drop)
    }

    /// SQLite's own waiting backs off to 100 ms, which starves a process beside a busy one, and skips the switch to WAL.
    fn until_free(&self, attempt: impl Fn() -> rusqlite::Result<()>) -> Result<()> {
        let start = Instant::now();
        loop {
            match attempt() {
                Err(error) if error.sqlite_error_code() == Some(SqliteCode::DatabaseBusy) => {
                    if start.elapsed() > self.options.timeout {
                        return Err(storage_error(error));
                    }
                    std::thread::sleep(Duration::from_micros(fastrand::u64(200..2000)));
                }
                outcome => return outcome.map_err(storage_error),
            }
        }
    }

    pub fn command(&self, sql: &str) -> Result<()> {
        self.tx().execute(sql, &[])
    }

    /// Ends the transaction, unless an error has done so already.
    pub fn roll_back(&self) -> Result<()> {
        if self.sqlite.is_autocommit() { Ok(()) } else { self.command("ROLLBACK") }
    }

    /// Runs reads against one state of the file.
    pub fn snapshot<T>(&self, read: impl FnOnce(&mut dyn Tx) -> Result<T>) -> Result<T> {
        self.command("BEGIN")?;
        let outcome = read(&mut self.tx());
        self.roll_back().and(self.check_unchanged()).and(outcome)
    }

    pub fn tx(&self) -> SqliteTx<'_> {
        SqliteTx { connection: self, now: None, storage_failed: false, has_written: false }
    }
}

/// One job's view of a connection.
pub(super) struct SqliteTx<'a> {
    connection: &'a Connection,
    now: Option<i64>,
    /// SQLite itself failed, and may have rolled back more than this job.
    pub storage_failed: bool,
    pub has_written: bool,
}

impl<'a> SqliteTx<'a> {
    fn bound(&self, sql: &str, args: &[Value<'_>]) -> rusqlite::Result<CachedStatement<'a>> {
        let mut statement = self.connection.sqlite.prepare_cached(sql)?;
        for (at, arg) in args.iter().take(statement.parameter_count()).enumerate() {
            let value = match arg {
                Value::Null => ValueRef::Null,
                Value::Integer(number) => ValueRef::Integer(*number),
                Value::Real(number) => ValueRef::Real(*number),
                Value::Text(text) => ValueRef::Text(text.as_bytes()),
                Value::Blob(bytes) => ValueRef::Blob(bytes),
            };
            statement.raw_bind_parameter(at + 1, value)?;
        }
        Ok(statement)
    }

    fn query(&mut self, sql: &str, args: &[Value<'_>]) -> rusqlite::Result<Vec<Row>> {
        let mut statement = self.bound(sql, args)?;
        self.has_written |= !statement.readonly();
        let width = statement.column_count();
        let read = |row: &rusqlite::Row<'_>| (0..width).map(|at| row.get_ref(at).map(owned)).collect::<Result<_, _>>();
        statement.raw_query().mapped(|row| read(row).map(Row::new)).collect()
    }

    fn noted<T>(&mut self, outcome: rusqlite::Result<T>) -> Result<T> {
        self.storage_failed |= outcome.is_err();
        outcome.map_err(storage_error)
    }
}

fn owned(value: ValueRef<'_>) -> Value<'static> {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Real(number),
        ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into_owned().into()),
        ValueRef::Blob(bytes) => Value::Blob(bytes.to_vec().into()),
    }
}

impl Tx for SqliteTx<'_> {
    fn dialect(&self) -> Dialect {
        Dialect::Sqlite
    }

    fn now(&mut self) -> Result<i64> {
        Ok(*self.now.get_or_insert_with(&*self.connection.options.clock))
    }

    fn execute(&mut self, sql: &str, args: &[Value<'_>]) -> Result<()> {
        let outcome = self.query(sql, args);
        self.noted(outcome).map(drop)
    }

    fn query_many(&mut self, queries: &[Query<'_>]) -> Result<Vec<Vec<Row>>> {
        let outcome = queries.iter().map(|(sql, args)| self.query(sql, args)).collect();
        self.noted(outcome)
    }

    fn define(&mut self, script: &str) -> Result<()> {
        self.has_written = true;
        let outcome = self.connection.sqlite.execute_batch(script);
        self.noted(outcome)
    }

    fn tables(&mut self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') ORDER BY name";
        (self as &mut dyn Tx).list(sql, &[], |mut row| row.take())
    }

    fn lock_schema(&mut self) -> Result<Vec<String>> {
        self.tables()
    }

    fn erase_log(&mut self) -> Result<()> {
        let Connection { sqlite, file, .. } = self.connection;
        file.as_ref().map_or(Ok(()), |file| file.wal.borrow_mut().erase(sqlite)).map_err(storage_error)
    }
}

pub(super) fn file_error(error: std::io::Error) -> Error {
    Error::unavailable(error.to_string())
}

pub(super) fn storage_error(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(SqliteCode::NotADatabase) => Error::invalid("it is not a SQLite database"),
        Some(SqliteCode::DatabaseCorrupt) => Error::corrupt(format!("the SQLite file is damaged: {error}")),
        Some(SqliteCode::ReadOnly) => read_only::refusal(),
        Some(SqliteCode::DatabaseBusy) => Error::unavailable("another process held the SQLite file past the timeout"),
        _ => Error::unavailable(format!("SQLite failed: {error}")),
    }
}
