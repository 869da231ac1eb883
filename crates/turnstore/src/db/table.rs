//! Tables as data, for the code that treats them all alike.

use std::ops::RangeInclusive;

use crate::db::{FromValue, Row, Tx, Value, args};
use crate::{Error, Result};

/// About how much is read or written at once.
pub(crate) const PAGE_BYTES: usize = 2 << 20;
pub(crate) const PAGE_ROWS: RangeInclusive<usize> = 8..=1000;

pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The places of the primary key's columns.
    pub key: Vec<usize>,
}

pub(crate) struct Column {
    pub name: String,
    /// `INTEGER`, `TEXT` or `BLOB`.
    pub kind: String,
    pub is_required: bool,
    pub is_key: bool,
    /// What a row of an older export has here.
    pub default: Value<'static>,
}

/// Describes a table of a SQLite store.
pub(crate) fn describe(tx: &mut dyn Tx, name: String) -> Result<Table> {
    let sql = r#"SELECT name, type, "notnull", pk > 0, dflt_value FROM pragma_table_info(?1) ORDER BY cid"#;
    let mut columns = Vec::new();
    for mut row in tx.rows(sql, args![name])? {
        let (name, kind, is_required, is_key) = (row.take()?, row.take()?, row.take()?, row.take()?);
        let default = match row.take::<Option<String>>()? {
            Some(literal) => tx.value(&format!("SELECT {literal}"), &[])?.unwrap_or(Value::Null),
            None => Value::Null,
        };
        columns.push(Column { name, kind, is_required, is_key, default });
    }
    let key =
        tx.list("SELECT cid FROM pragma_table_info(?1) WHERE pk > 0 ORDER BY pk", args![name], |mut row| row.take())?;
    Ok(Table { name, columns, key })
}

/// A row, in the order of its table's columns.
pub(crate) type Values = Vec<Value<'static>>;

pub(crate) fn bytes_of(row: &[Value<'_>]) -> usize {
    let size = |value: &Value<'_>| match value {
        Value::Text(text) => text.len(),
        Value::Blob(bytes) => bytes.len(),
        _ => 0,
    };
    size_of_val(row) + row.iter().map(size).sum::<usize>()
}

impl Table {
    pub fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|each| each.name == column)
    }

    pub fn has(&self, column: &str) -> bool {
        self.position(column).is_some()
    }

    fn names(&self, places: impl IntoIterator<Item = usize>) -> String {
        places.into_iter().map(|at| format!("\"{}\"", self.columns[at].name)).collect::<Vec<_>>().join(", ")
    }

    /// The statement that inserts a whole row.
    pub fn insert(&self) -> String {
        let width = self.columns.len();
        format!("INSERT INTO main.{} ({}) VALUES ({})", self.name, self.names(0..width), parameters(1..=width))
    }

    /// Reads the rows in which a column has a value, or all of them, in pages and in the order of the key.
    pub fn scan(
        &self,
        tx: &mut dyn Tx,
        only: Option<(&str, Value<'_>)>,
        mut page: impl FnMut(Vec<Values>) -> Result<()>,
    ) -> Result<()> {
        let (fixed, value) = only.map_or((None, Value::Null), |(column, value)| (Some(column), value));
        let rest: Vec<usize> = self.key.iter().copied().filter(|at| Some(&*self.columns[*at].name) != fixed).collect();
        let filter = fixed.map_or("1 = 1".into(), |column| format!("{column} = ?2"));
        let select = format!("SELECT {} FROM main.{} WHERE {filter}", self.names(0..self.columns.len()), self.name);
        let order = format!("ORDER BY {} LIMIT ?1", self.names(self.key.iter().copied()));
        let past = format!("AND ({}) > ({})", self.names(rest.iter().copied()), parameters(3..=rest.len() + 2));
        let (mut last, mut limit) = (Values::new(), *PAGE_ROWS.start());
        loop {
            let sql = format!("{select} {} {order}", if last.is_empty() { "" } else { &past });
            let values = |mut row: Row| self.columns.iter().map(|_| row.take()).collect::<Result<Values>>();
            let rows = tx.list(&sql, &[args![limit], std::slice::from_ref(&value), &last].concat(), values)?;
            let Some(end) = rows.last() else { return Ok(()) };
            let (is_last, average) =
                (rows.len() < limit, rows.iter().map(|row| bytes_of(row)).sum::<usize>() / rows.len());
            last = rest.iter().map(|at| end[*at].clone()).collect();
            limit = (PAGE_BYTES / average).min(limit * 4).clamp(1, *PAGE_ROWS.end());
            page(rows)?;
            if is_last {
                return Ok(());
            }
        }
    }
}

fn parameters(numbers: RangeInclusive<usize>) -> String {
    numbers.map(|number| format!("?{number}")).collect::<Vec<_>>().join(", ")
}

/// A row that fits its table.
pub(crate) struct TableRow {
    /// Its place among the rows that came with it.
    pub at: usize,
    pub table: &'static Table,
    pub values: Values,
}

impl TableRow {
    pub fn get<T: FromValue>(&self, column: &str) -> Result<T> {
        let value = self.table.position(column).map_or(Value::Null, |at| self.values[at].clone());
        T::from_value(value).map_err(|error| Error::invalid(error.message()).at(column))
    }
}
