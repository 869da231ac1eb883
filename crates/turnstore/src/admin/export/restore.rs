//! Putting the rows of an export back. It only adds, so it can go in pieces and be repeated.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::{BATCH_BYTES, check_size};

use super::lines::{HEX, REFERENCE, export_of, exported_tables, placed};
use super::{ExportRow, validate};
use crate::admin::tables;
use crate::data::feature::{self, Export, RestoredPiece};
use crate::data::messages::{exported, rows};
use crate::db::schema::RENAMED_COLUMNS;
use crate::db::table::{Column, Table, TableRow, Values};
use crate::db::{Query, Tx, Value, args};
use crate::kernel::engine::{Settings, Transaction, on_a_thread};
use crate::kernel::ids::Place;
use crate::kernel::lock::{Locked, Path};
use crate::kernel::operation::{Scope, operation};
use crate::{ConversationInfo, Error, Format, Json, Result};

/// What a conversation's own row says of its log, which a later export of it replaces.
const LOG_COLUMNS: [&str; 8] =
    ["updated", "revision", "last_seq", "raw_end", "slim_end", "last_user_seq", "last_user_text", "path"];
/// These never fall, even after a delete.
const COUNTERS: [&str; 4] = ["revision", "last_seq", "last_ticket", "state_revision"];

/// What a restore did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Restored {
    /// Whether it made the conversation.
    pub created: bool,
    /// How many messages it added.
    pub messages: u64,
    /// How many messages were there already.
    pub unchanged: u64,
    /// How many other rows it added.
    pub records: u64,
    /// The places among the rows of the messages that the store has with other content, or has removed.
    pub differing: Vec<usize>,
    /// The places of the rows that cannot be read, each with the cause.
    pub damaged: Vec<DamagedLine>,
}

/// A line of an export that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct DamagedLine {
    /// Its place among the lines that were given, from 0.
    pub index: usize,
    /// What is wrong with it.
    pub message: String,
}

operation! {
    /// Adds the rows of an export that are missing, all or none. `import` calls it for each piece of a file.
    ///
    /// Queues are restored only with a conversation that is new. A conversation that is not the exported one, or has
    /// gone another way since, is a `conflict`.
    write Store | Conversation => restore(
        /// Rows of this conversation, beginning with that of `conversations`, or rows of the namespace's own.
        rows: Vec<ExportRow>
    ) -> Restored;
    Restore {
        /// Only say what would be added.
        dry_run: bool,
    }
}

impl Restore {
    /// A contact's own rows come without a conversation, as a namespace's do. The first of them names the contact.
    fn place(&self, handle: &Arc<Place>) -> Result<Arc<Place>> {
        let head = self.rows.first().filter(|head| head.table == "conversations" && handle.is_namespace());
        let Some(contact) = head.and_then(|head| head.row.get("contact")) else { return Ok(handle.clone()) };
        let place = Place::of_contact(handle.namespace.clone(), contact.decode()?);
        place.check().map(|()| place)
    }

    async fn run(self, scope: Scope) -> Result<Restored> {
        let bytes = self.rows.iter().flat_map(|row| row.row.values()).map(|json| json.as_str().len()).sum();
        check_size("the batch", bytes, BATCH_BYTES)?;
        let (tables, place) = (on_a_thread(exported_tables).await?, self.place(&scope.place)?);
        let (mut rows, mut damaged) = (Vec::new(), Vec::new());
        for (at, row) in self.rows.into_iter().enumerate() {
            match check(at, row, &tables, &place, &scope.engine.settings) {
                Ok(row) => rows.push(row),
                Err(error) if at == 0 && place.conversation.is_some() => return Err(error),
                Err(error) => damaged.push(DamagedLine { index: at, message: error.to_string() }),
            }
        }
        // A dry run does the work, keeps the result here and fails, which undoes it.
        let foreseen = Arc::new(OnceLock::new());
        let keep = (self.dry_run == Some(true)).then(|| foreseen.clone());
        let outcome = scope.write(move |tx| {
            let restored = restore(tx, &place, &rows)?;
            let Some(keep) = &keep else { return Ok(restored) };
            keep.get_or_init(|| restored);
            Err(Error::invalid("a dry run"))
        });
        let restored = outcome.await.or_else(|error| foreseen.get().cloned().ok_or(error))?;
        Ok(Restored { damaged, ..restored })
    }
}

fn check(at: usize, row: ExportRow, tables: &[&'static Table], place: &Place, settings: &Settings) -> Result<TableRow> {
    let is_own = |table: &Table| match &place.conversation {
        Some(_) => table.has("conversation") || table.name == "conversations",
        None => !table.has("conversation") || ["pins", "state", "write_keys"].contains(&table.name.as_str()),
    };
    let table = tables.iter().copied().find(|table| table.name == row.table && is_own(table));
    let table = table.ok_or_else(|| Error::invalid(format!("an export has no table {:?} there", row.table)))?;
    let (mut fields, mut values) = (row.row, Values::new());
    for (_, old, new) in RENAMED_COLUMNS.iter().filter(|(name, ..)| *name == table.name) {
        if let Some(value) = fields.remove(*old) {
            fields.insert((*new).to_owned(), value);
        }
    }
    let format = fields.get("format").filter(|_| table.has("payload")).map(Json::decode::<Format>).transpose()?;
    for column in &table.columns {
        values.push(match placed(table, &column.name, place) {
            Some(Value::Text(text)) => Value::Text(text.into_owned().into()),
            Some(Value::Blob(key)) => Value::Blob(key.into_owned().into()),
            Some(_) => Value::Null,
            None if column.name == REFERENCE => match fields.remove(REFERENCE) {
                Some(id) => Value::Blob(Place::new(place.namespace.clone(), Some(id.decode()?)).key.to_vec().into()),
                None => Value::Null,
            },
            None => value_of(column, &mut fields, format, settings).map_err(|error| error.at(&column.name))?,
        });
    }
    if let Some(unknown) = fields.keys().next() {
        return Err(Error::invalid(format!("the table {} has no column {unknown:?}", table.name)));
    }
    let row = TableRow { at, table, values };
    validate::check(&row).map(|()| row)
}

fn value_of(
    column: &Column,
    fields: &mut BTreeMap<String, Json>,
    format: Option<Format>,
    settings: &Settings,
) -> Result<Value<'static>> {
    if let Some(hex) = fields.remove(&format!("{}{HEX}", column.name)).filter(|_| column.kind == "BLOB") {
        let hex: String = hex.decode()?;
        let bytes = hex.as_bytes().chunks(2).map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok());
        return Ok(Value::Blob(
            bytes.collect::<Option<Vec<u8>>>().ok_or_else(|| Error::invalid("it is not hex"))?.into(),
        ));
    }
    let Some(json) = fields.remove(&column.name) else {
        let is_missing = column.is_required && column.default == Value::Null;
        return if is_missing { Err(Error::invalid("it is missing")) } else { Ok(column.default.clone()) };
    };
    Ok(match (column.kind.as_str(), format.filter(|_| column.name == "payload")) {
        ("INTEGER", _) => Value::Integer(json.decode()?),
        ("TEXT", _) if column.is_key => Value::Text(json.decode::<String>()?.into()),
        ("TEXT", _) => Value::Text(settings.storable_text("it", &json.decode::<String>()?)?.into()),
        (_, Some(format)) => Value::Blob(settings.storable_message(&json, format)?.to_string().into_bytes().into()),
        (_, None) => Value::Blob(settings.storable("it", &json)?.to_string().into_bytes().into()),
    })
}

fn restore(tx: &mut Transaction<'_>, place: &Place, rows: &[TableRow]) -> Result<Restored> {
    let (head, rest) = match rows.split_first() {
        Some((head, rest)) if head.table.name == "conversations" => (head, rest),
        _ if place.conversation.is_some() || rows.iter().any(|row| row.table.has("conversation")) => {
            return Err(Error::invalid("the rows must begin with that of the table conversations"));
        }
        _ => return Ok(Restored { records: insert(&mut **tx, rows.iter(), false)?, ..Restored::default() }),
    };
    let (existed, log) = Locked::with(tx, place, |chat| {
        let before = (chat.exists(), chat.log.clone());
        chat.create().map(|()| before)
    })?;
    let mut restored = Restored { created: !existed && place.conversation.is_some(), ..Restored::default() };
    let taken = |how| Error::conflict(format!("the conversation {:?} of this store {how}", place.id()));
    let is_later = existed && log.revision > head.get("revision")?;
    if existed
        && place.conversation.is_some()
        && ConversationInfo::load(&mut **tx, place)?.created_at != head.get("created_at")?
    {
        return Err(taken("is not the exported one"));
    }

    let mut missing = Vec::new();
    for row in rest.iter().filter(|row| row.table.name == "messages") {
        let seq: u64 = row.get("seq")?;
        let stored = if existed && seq <= log.last_seq { rows::load_one(&mut **tx, place.key, seq)? } else { None };
        match stored {
            Some(stored) if stored.id != row.get::<String>("id")? => return Err(taken("has gone another way")),
            Some(stored) if stored.payload == row.get::<Json>("payload")? => restored.unchanged += 1,
            None if is_later && seq > log.last_seq => return Err(taken("has gone another way")),
            None if !is_later => missing.push(exported::decode(row)?),
            _ => restored.differing.push(row.at),
        }
    }
    // A damaged file may hold a line twice.
    missing.sort_by_key(|message| message.seq);
    missing.dedup_by_key(|message| message.seq);
    exported::insert(&mut **tx, place, &missing)?;
    restored.messages = missing.len() as u64;
    let is_wanted = |row: &&TableRow| match row.table.name.as_str() {
        "conversations" | "messages" => false,
        _ => !(is_later || existed && export_of(row.table) == Export::Queue),
    };
    restored.records = insert(&mut **tx, rest.iter().filter(is_wanted), place.conversation.is_some())?;
    let path: Path = head.get("path")?;
    let changes_log = restored.messages > 0 || !(is_later || path.is_linear() || path == log.path);
    if existed && !changes_log && restored.records == 0 {
        return Ok(restored);
    }

    let is_replaced = |name: &str| !existed || (changes_log && LOG_COLUMNS.contains(&name));
    update_head(&mut **tx, place, head, is_replaced)?;
    Locked::with(tx, place, |chat| {
        chat.log.edited = log.edited;
        chat.mark_edited();
        let piece = RestoredPiece { rows: rest, messages: &missing, last_seq_before: log.last_seq, is_new: !existed };
        feature::each(|feature| feature.restored(chat, &piece))?;
        if place.conversation.is_some() {
            ConversationInfo::load(&mut *chat.tx, place)?;
            chat.emit("conversation.restored", json!({ "messages": restored.messages }))?;
        }
        Ok(())
    })?;
    Ok(restored)
}

/// The count of messages is left to follow the rows that are really there.
fn update_head(tx: &mut dyn Tx, place: &Place, head: &TableRow, is_replaced: impl Fn(&str) -> bool) -> Result<()> {
    let (mut changes, mut values) = (Vec::new(), args![place.key].to_vec());
    for (Column { name, .. }, value) in tables::named("conversations")?.columns.iter().zip(&head.values) {
        let (number, is_counter) = (values.len() + 1, COUNTERS.contains(&name.as_str()));
        if is_counter && (is_replaced(name) || !LOG_COLUMNS.contains(&name.as_str())) {
            changes.push(format!("{name} = CASE WHEN {name} > ?{number} THEN {name} ELSE ?{number} END"));
        } else if is_replaced(name) && name != "key" && name != "message_count" {
            changes.push(format!("{name} = ?{number}"));
        } else {
            continue;
        }
        values.push(value.clone());
    }
    tx.execute(&format!("UPDATE main.conversations SET {} WHERE key = ?1", changes.join(", ")), &values)
}

/// Inserts the rows that are missing, and counts them.
fn insert<'a>(tx: &mut dyn Tx, rows: impl Iterator<Item = &'a TableRow>, replaces: bool) -> Result<u64> {
    let (rows, mut added): (Vec<_>, _) = (rows.collect(), 0);
    for run in rows.chunk_by(|a, b| a.table.name == b.table.name) {
        let spec = feature::tables().find(|spec| replaces && spec.name == run[0].table.name);
        let on_conflict = spec.map_or("DO NOTHING", |spec| spec.on_conflict);
        let sql = format!("{} ON CONFLICT {on_conflict} RETURNING 1", run[0].table.insert());
        let queries: Vec<Query<'_>> = run.iter().map(|row| (sql.as_str(), &row.values[..])).collect();
        added += tx.query_many(&queries)?.iter().flatten().count() as u64;
    }
    Ok(added)
}
