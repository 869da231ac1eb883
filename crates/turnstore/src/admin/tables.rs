//! Walking a whole store. Export, copy and verify take its tables from the schema, so that they miss no feature's rows.

use std::sync::OnceLock;

use crate::db::table::{Table, describe};
use crate::db::{Tx, args};
use crate::{Error, Result, Store};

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
    use crate::data::feature;

    #[test]
    fn every_table_can_be_paged_and_is_erased_with_its_conversation() {
        for table in all().unwrap() {
            assert!(!table.key.is_empty(), "{} needs a primary key", table.name);
            for column in &table.columns {
                assert!(["INTEGER", "TEXT", "BLOB"].contains(&column.kind.as_str()), "{}.{}", table.name, column.name);
            }
            let declared = feature::tables().find(|declared| declared.name == table.name);
            let declared = declared.unwrap_or_else(|| panic!("no feature declares {}", table.name));
            let is_erased = declared.of_conversation || table.name == "events";
            assert_eq!(table.has("conversation"), is_erased, "{}", table.name);
        }
    }
}
