//! Another program's SQLite file, which may be in use.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags, Params};
use serde_json::{Map, Value};
use turnstore::{Error, Json, LockProtection, Result};

use super::files::{At, FileState, io_error, with_suffix};

/// A file that was written more recently than this may be written again without its time changing.
const SETTLED: Duration = Duration::from_secs(2);

pub(crate) struct Database {
    connection: Connection,
    /// The program may have the file open through its own SQLite, whose locks our closing it would drop.
    _protection: Option<LockProtection>,
    pub path: PathBuf,
    /// Set if the file is read without locks, which holds only while it stays like this.
    at_rest: Option<FileState>,
    pub tables: Vec<String>,
}

pub(crate) struct Row {
    pub at: At,
    /// An object of the columns by name, since versions of a schema differ.
    pub columns: Value,
}

impl Row {
    /// A column that holds JSON text.
    pub fn json(&self, column: &str) -> Result<Json> {
        let text = self.columns[column].as_str().ok_or_else(|| Error::invalid(format!("{column} holds no text")))?;
        text.parse().map_err(|error: Error| error.at(column))
    }

    /// The value of a column that holds JSON text, or the column as it is.
    pub fn parsed(&self, column: &str) -> Value {
        self.json(column).and_then(|json| json.to_value()).unwrap_or_else(|_| self.columns[column].clone())
    }
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        Self::probe(path)?.ok_or_else(not_a_database)
    }

    /// Opens the file, unless it is no database. Only SQLite looks at it, since it may be the store itself, and
    /// closing a plain descriptor would drop the store's locks.
    pub fn probe(path: &Path) -> Result<Option<Self>> {
        let file = path.metadata().map_err(io_error)?;
        // Locking a closed database would leave `-wal` and `-shm` files beside it, or fail in a read-only folder.
        let is_closed = ["-wal", "-journal"].iter().all(|suffix| !with_suffix(path, suffix).exists());
        let is_settled = file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > SETTLED));
        let at_rest = (is_closed && is_settled).then(|| FileState::of(&[path.to_owned()]));
        let _protection = file.is_file().then(|| LockProtection::new(path)).transpose().map_err(io_error)?;
        match connect(path, at_rest.is_some()) {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => Ok(None),
            Err(error) => Err(failure(error)),
            // SQLite takes the shortest files for empty databases.
            Ok(_) if file.len() < 2 => Ok(None),
            Ok((connection, tables)) => {
                Ok(Some(Self { connection, _protection, path: path.to_owned(), at_rest, tables }))
            }
        }
    }

    pub fn has(&self, table: &str) -> bool {
        self.tables.iter().any(|name| name == table)
    }

    /// The first table that has all of these columns, among those that `named` allows.
    pub fn table_with(&self, columns: &[&str], named: Option<&str>) -> Option<&str> {
        let has_columns = |table: &&String| {
            let statement = self.connection.prepare(&format!("SELECT * FROM {}", quoted(table)));
            statement.is_ok_and(|statement| columns.iter().all(|column| statement.column_index(column).is_ok()))
        };
        self.tables.iter().filter(|table| named.is_none_or(|name| name == *table)).find(has_columns).map(String::as_str)
    }

    /// Every row of a table, or none if there is no such table.
    pub fn all(&self, table: &str) -> Result<Vec<Row>> {
        if self.has(table) { self.select(table, "1 ORDER BY rowid", []) } else { Ok(Vec::new()) }
    }

    pub fn select(&self, table: &str, condition: &str, params: impl Params) -> Result<Vec<Row>> {
        let sql = format!("SELECT rowid, * FROM {} WHERE {condition}", quoted(table));
        let read = || {
            let mut statement = self.connection.prepare_cached(&sql)?;
            let names: Vec<String> = statement.column_names().map(String::from).collect();
            let rows = statement.query_map(params, |row| {
                let columns = names.iter().enumerate().skip(1);
                let columns = columns.map(|(at, name)| Ok((name.clone(), value_of(row.get_ref(at)?))));
                Ok(Row { at: At::Row(row.get(0)?), columns: columns.collect::<rusqlite::Result<Map<_, _>>>()?.into() })
            });
            rows?.collect()
        };
        self.checked(read())
    }

    /// The rowids of each value of a column, in `order`. Rows are then read one by one, so that no index is needed
    /// and no lock is held for long.
    pub fn groups(&self, table: &str, column: &str, order: &str) -> Result<BTreeMap<String, Vec<i64>>> {
        let sql = format!("SELECT coalesce(CAST({column} AS TEXT), ''), rowid FROM {} ORDER BY {order}", quoted(table));
        let read = || {
            let (mut statement, mut groups) = (self.connection.prepare(&sql)?, BTreeMap::<_, Vec<_>>::new());
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                let name = String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into_owned();
                groups.entry(name).or_default().push(row.get(1)?);
            }
            Ok(groups)
        };
        self.checked(read())
    }

    /// A row that [`Self::groups`] listed, unless it has left its group since.
    pub fn member(&self, table: &str, column: &str, group: &str, rowid: i64) -> Result<Option<Row>> {
        Ok(self.select(table, &format!("rowid = ?1 AND CAST({column} AS TEXT) = ?2"), (rowid, group))?.pop())
    }

    /// The same, with the bytes of one column.
    pub fn member_with_bytes(
        &self,
        table: &str,
        (column, group): (&str, &str),
        rowid: i64,
        binary: &str,
    ) -> Result<Option<(Row, Vec<u8>)>> {
        let sql = format!("SELECT * FROM {} WHERE rowid = ?1 AND CAST({column} AS TEXT) = ?2", quoted(table));
        let read = || {
            let mut statement = self.connection.prepare_cached(&sql)?;
            let names: Vec<String> = statement.column_names().map(String::from).collect();
            let mut rows = statement.query((rowid, group))?;
            let Some(row) = rows.next()? else { return Ok(None) };
            let others = names.iter().enumerate().filter(|(_, name)| *name != binary);
            let columns = others.map(|(at, name)| Ok((name.clone(), value_of(row.get_ref(at)?))));
            let columns = columns.collect::<rusqlite::Result<Map<_, _>>>()?.into();
            let bytes = row.get_ref(binary)?.as_bytes().unwrap_or_default().to_vec();
            Ok(Some((Row { at: At::Row(rowid), columns }, bytes)))
        };
        self.checked(read())
    }

    fn checked<T>(&self, outcome: rusqlite::Result<T>) -> Result<T> {
        if self.at_rest.as_ref().is_some_and(|state| *state != FileState::of(std::slice::from_ref(&self.path))) {
            return Err(Error::conflict("it was written while it was being read"));
        }
        outcome.map_err(failure)
    }
}

fn connect(path: &Path, immutable: bool) -> rusqlite::Result<(Connection, Vec<String>)> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| if *byte == b'/' { "/".into() } else { format!("%{byte:02x}") }).collect();
    let uri = format!("file:{escaped}?immutable={}", u8::from(immutable));
    let connection = Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    // With a log, one snapshot holds up no writer.
    if connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal" {
        connection.execute_batch("BEGIN")?;
    }
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name";
    let tables = connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    // rusqlite panics on a result whose column has a name that is not UTF-8. Read as values, they give an error.
    let sql =
        "SELECT c.name FROM sqlite_schema t, pragma_table_xinfo(t.name) c WHERE t.type = 'table' AND t.rootpage > 0";
    connection.prepare(sql)?.query_map([], |row| row.get::<_, String>(0))?.try_for_each(|name| name.map(drop))?;
    Ok((connection, tables))
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

fn value_of(column: ValueRef<'_>) -> Value {
    match column {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

pub(crate) fn not_a_database() -> Error {
    Error::invalid("SQLite cannot read it: it is encrypted, damaged or no database")
}

fn failure(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt) => Error::corrupt(format!("the SQLite file is damaged: {error}")),
        _ => Error::unavailable(format!("SQLite cannot read it: {error}")),
    }
}
