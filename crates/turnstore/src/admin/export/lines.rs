//! The export format: a line for each row, without the keys that tie it to one store.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Exported;
use super::file::write_error;
use crate::admin::tables;
use crate::data::entry::Stored;
use crate::data::feature::{self, Export};
use crate::data::messages::{self, exported};
use crate::db::table::Table;
use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::Place;
use crate::{Json, Result};

/// Raised when an older turnstore could no longer read the export.
const VERSION: u32 = 2;

/// A column that holds the key of another conversation, and is exported as its id.
pub(super) const REFERENCE: &str = "last_conversation";

/// After the name of a column whose bytes are not JSON.
pub(super) const HEX: &str = "_hex";

/// A line of an export.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExportRow {
    /// Its namespace, in an export of all of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// Its conversation, unless it is the namespace's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conversation: Option<String>,
    /// What it is a row of, such as `messages`.
    pub table: String,
    /// Its columns, without those that are null.
    pub row: BTreeMap<String, Json>,
}

/// What its feature says of a table.
pub(super) fn export_of(table: &Table) -> Export {
    feature::tables().find(|spec| spec.name == table.name).map_or(Export::Rows, |spec| spec.export)
}

/// The tables of an export, in its order: the conversation's row, its queues, its messages and the rest.
pub(super) fn exported_tables() -> Result<Vec<&'static Table>> {
    let mut tables: Vec<_> = tables::all()?.iter().filter(|table| export_of(table) != Export::LeftOut).collect();
    tables.sort_by_key(|table| {
        let name = table.name.as_str();
        (name != "conversations", export_of(table) != Export::Queue, name != "messages")
    });
    Ok(tables)
}

/// What a column holds if it says where its row is, or belongs to one store, and so is not exported.
pub(super) fn placed<'a>(table: &Table, column: &str, place: &'a Place) -> Option<Value<'a>> {
    let conversation = place.conversation.as_ref();
    Some(match (table.name.as_str(), column) {
        ("conversations", "key") | (_, "conversation") => place.key.to_value(),
        ("conversations", "namespace") => conversation.map_or(Value::Null, |_| place.namespace.to_value()),
        ("conversations", "id") => conversation.unwrap_or(&place.namespace).to_value(),
        ("conversations", "edit_mark") => Value::Null,
        (_, "namespace") | ("write_keys", "tenant") => place.namespace.to_value(),
        (_, "conversation_id") if table.has("conversation") => place.conversation.to_value(),
        _ => return None,
    })
}

/// An export as it is being written.
pub(super) struct Lines<W: Write> {
    out: BufWriter<W>,
    pub names_namespaces: bool,
    pub totals: Exported,
}

impl<W: Write> Lines<W> {
    pub fn new(out: W, names_namespaces: bool) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, out), names_namespaces, totals: Exported::default() }
    }

    pub fn begin(&mut self) -> Result<()> {
        self.json(&json!({ "turnstore_export": VERSION }))
    }

    /// Shows a reader that the file was not cut short.
    pub fn end(&mut self) -> Result<()> {
        self.json(&json!({ "end": { "conversations": self.totals.conversations, "messages": self.totals.messages } }))
    }

    pub fn finish(mut self) -> Result<Exported> {
        self.out.flush().map_err(write_error)?;
        Ok(self.totals)
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        self.out.write_all(text.as_bytes()).map_err(write_error)
    }

    pub fn json(&mut self, line: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.out, line).map_err(write_error)?;
        self.text("\n")
    }

    pub fn count(&mut self, message: &Stored) {
        self.totals.messages += 1;
        self.totals.damaged += u64::from(message.details.damaged);
    }

    /// Writes the rows of a conversation, or those that a namespace or a contact has of its own.
    pub fn rows_of(&mut self, tx: &mut dyn Tx, place: &Place) -> Result<()> {
        self.totals.conversations += u64::from(place.conversation.is_some());
        let owner = |table: &'static Table| {
            let columns =
                [("conversation", true), ("key", table.name == "conversations"), ("namespace", place.is_namespace())];
            let (column, _) = columns.into_iter().find(|(column, applies)| *applies && table.has(column))?;
            let probe = format!("SELECT 1 FROM main.{} WHERE {column} = ?1 LIMIT 1", table.name);
            Some((table, column, [placed(table, column, place)?], probe))
        };
        // Most tables have nothing of a conversation, which one round trip shows.
        let owned: Vec<_> = exported_tables()?.into_iter().filter_map(owner).collect();
        let probes: Vec<Query<'_>> = owned.iter().map(|(_, _, value, probe)| (probe.as_str(), &value[..])).collect();
        let found = tx.query_many(&probes)?;
        for ((table, column, [value], _), _) in owned.iter().zip(found).filter(|(_, rows)| !rows.is_empty()) {
            if table.name == "messages" {
                messages::each_message(tx, place.key, |message| self.message(place, &message))?;
                continue;
            }
            let ids = if table.has(REFERENCE) { referenced_ids(tx, table, place)? } else { Vec::new() };
            table.scan(tx, Some((column, value.clone())), |mut rows| {
                rows.iter_mut().try_for_each(|values| {
                    if let Some(at) = table.position(REFERENCE) {
                        values[at] =
                            ids.iter().find(|(key, _)| *key == values[at]).map_or(Value::Null, |(_, id)| id.clone());
                    }
                    let columns = table.columns.iter().map(|column| column.name.as_str()).zip(&*values);
                    self.row(place, &table.name, columns.filter(|(name, _)| placed(table, name, place).is_none()))
                })
            })?;
        }
        Ok(())
    }

    /// A message is written whole, whether or not it is compressed.
    fn message(&mut self, place: &Place, message: &Stored) -> Result<()> {
        self.count(message);
        exported::encode(message, |names, values| self.row(place, "messages", names.split(' ').zip(values)))
    }

    fn row<'a>(
        &mut self,
        place: &Place,
        table: &str,
        columns: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
    ) -> Result<()> {
        self.json(&ExportRow {
            namespace: self.names_namespaces.then(|| place.namespace.clone()),
            conversation: place.conversation.clone(),
            table: table.to_owned(),
            row: columns.filter_map(|(name, value)| field(name, value)).collect(),
        })
    }
}

/// The keys that a namespace's rows refer to, each with its conversation's id.
fn referenced_ids(tx: &mut dyn Tx, table: &Table, place: &Place) -> Result<Vec<(Value<'static>, Value<'static>)>> {
    let keys = format!("SELECT {REFERENCE} FROM main.{} WHERE namespace = ?1", table.name);
    let sql = format!("SELECT key, id FROM main.conversations WHERE key IN ({keys})");
    tx.list(&sql, args![place.namespace], |mut row| Ok((row.take()?, row.take()?)))
}

fn field(name: &str, value: &Value<'_>) -> Option<(String, Json)> {
    let json = match value {
        Value::Null => return None,
        Value::Integer(number) => json!(number).into(),
        Value::Real(number) => json!(number).into(),
        Value::Text(text) => json!(text).into(),
        Value::Blob(bytes) => match serde_json::from_slice::<Json>(bytes) {
            Ok(json) if json.as_str().len() == bytes.len() && !bytes.contains(&b'\n') => json,
            _ => {
                let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
                return Some((format!("{name}{HEX}"), json!(hex).into()));
            }
        },
    };
    Some((name.to_owned(), json))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_exported_or_left_out_on_purpose() {
        for table in exported_tables().unwrap() {
            assert!(
                table.has("conversation") || table.has("namespace"),
                "{} belongs to nothing that is exported",
                table.name
            );
        }
        let manual = std::fs::read_to_string("../../docs/operations.md").unwrap();
        for table in tables::all().unwrap() {
            assert!(
                manual.contains(&format!("`{}`", table.name)),
                "docs/operations.md must say what becomes of {}",
                table.name
            );
        }
    }
}
