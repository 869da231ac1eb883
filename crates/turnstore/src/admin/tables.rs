//! The store's tables as data. Export, copy and verify go by this list, so that they miss no feature's rows.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::data::messages::rows::{self, Stored, select_messages};
use crate::db::{Row, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::{Error, Result, Store};

/// About how much is read or written at once.
pub(crate) const PAGE_BYTES: usize = 2 << 20;
const PAGE_ROWS: RangeInclusive<usize> = 8..=1000;

pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The places of the primary key's columns.
    key: Vec<usize>,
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

/// Every table of rows that both databases have, as an empty store describes them.
pub(crate) fn all() -> Result<&'static [Table]> {
    static TABLES: OnceLock<Vec<Table>> = OnceLock::new();
    if let Some(tables) = TABLES.get() {
        return Ok(tables);
    }
    let read = pollster::block_on(Store::open(":memory:")?.scope.engine.read(|tx| {
        let names = tx.tables()?.into_iter().filter(|name| name != "turnstore_format");
        names.map(|name| describe(&mut **tx, name)).collect::<Result<Vec<_>>>()
    }))?;
    Ok(TABLES.get_or_init(|| read))
}

pub(crate) fn named(name: &str) -> Result<&'static Table> {
    all()?.iter().find(|table| table.name == name).ok_or_else(|| Error::invalid(format!("there is no table {name:?}")))
}

fn describe(tx: &mut dyn Tx, name: String) -> Result<Table> {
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

/// Reads a conversation's messages in order, a page at a time.
pub(crate) fn each_message(tx: &mut dyn Tx, key: Hash, mut take: impl FnMut(Stored) -> Result<()>) -> Result<()> {
    let mut from = 0;
    loop {
        let sizes = rows::sizes(tx, key, from..=u64::MAX, *PAGE_ROWS.end())?;
        let mut rest = &sizes[..];
        while !rest.is_empty() {
            let mut bytes = 0;
            let fitting = rest.iter().take_while(|(_, size)| {
                bytes += size;
                bytes <= PAGE_BYTES
            });
            let page = rest.split_off(..fitting.count().max(1)).unwrap_or_default();
            let (first, last) = (page[0].0, page[page.len() - 1].0);
            let sql = select_messages!("AND seq BETWEEN ?2 AND ?3 ORDER BY seq");
            rows::load(tx, key, sql, args![first, last])?.into_iter().try_for_each(&mut take)?;
            from = last + 1;
        }
        if sizes.len() < *PAGE_ROWS.end() {
            return Ok(());
        }
    }
}

/// Reads the ids of a namespace's conversations, by status and the least recently updated first.
pub(crate) fn each_conversation(
    tx: &mut dyn Tx,
    namespace: &str,
    mut take: impl FnMut(&mut dyn Tx, String) -> Result<()>,
) -> Result<()> {
    let sql = "SELECT status, updated, id FROM main.conversations WHERE namespace = ?1 AND (status, updated, id) > (?2, ?3, ?4)
        ORDER BY status, updated, id LIMIT 1000";
    let mut last = (String::new(), 0_i64, String::new());
    loop {
        let page = tx.list(sql, args![namespace, last.0, last.1, last.2], |mut row| {
            Ok((row.take()?, row.take()?, row.take()?))
        })?;
        if page.is_empty() {
            return Ok(());
        }
        for place in page {
            last = place;
            take(tx, last.2.clone())?;
        }
    }
}

/// The namespaces that hold anything.
pub(crate) fn namespaces(tx: &mut dyn Tx) -> Result<Vec<String>> {
    let sql = "SELECT coalesce(namespace, id) FROM main.conversations WHERE id IS NOT NULL";
    let own = all()?
        .iter()
        .filter(|table| table.has("namespace") && !table.has("conversation") && table.name != "conversations");
    let others: String = own.map(|table| format!(" UNION SELECT namespace FROM main.{}", table.name)).collect();
    tx.list(&format!("{sql}{others} ORDER BY 1"), &[], |mut row| row.take())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::schema::CONVERSATION_TABLES;

    #[test]
    fn every_table_can_be_paged_and_is_erased_with_its_conversation() {
        for table in all().unwrap() {
            assert!(!table.key.is_empty(), "{} needs a primary key", table.name);
            for column in &table.columns {
                assert!(["INTEGER", "TEXT", "BLOB"].contains(&column.kind.as_str()), "{}.{}", table.name, column.name);
            }
            let is_erased = CONVERSATION_TABLES.contains(&table.name.as_str()) || table.name == "events";
            assert_eq!(table.has("conversation"), is_erased, "{}", table.name);
        }
    }
}
