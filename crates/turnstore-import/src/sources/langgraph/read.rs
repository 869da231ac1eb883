//! Reading a thread twice: to see that all of it is safe to load, and then to write what is new.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use turnstore::{Conversation, Error, ErrorCode, Json, Result, Step, TaskWrite};

use super::types::{Types, serialized};
use super::{json, msgpack};
use crate::ProblemKind;
use crate::base::digest::digest;
use crate::input::sqlite::{Database, Row};
use crate::input::{At, Found};
use crate::merge::{Transcript, Write, merge_writes};
use crate::run::Run;
use crate::sources::build::{items, time};

pub(crate) const CHECKPOINT_COLUMNS: [&str; 5] = ["thread_id", "checkpoint_ns", "checkpoint_id", "type", "checkpoint"];

#[derive(Clone, Copy, PartialEq)]
enum Table {
    Checkpoints,
    Writes,
}

/// A row of either table, with its serialized value.
struct Saved {
    table: Table,
    row: Row,
    blob: Vec<u8>,
}

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    if database.table_with(&CHECKPOINT_COLUMNS, Some("checkpoints")).is_none() {
        return Err(Error::invalid("it has no table \"checkpoints\" with the columns of SqliteSaver"));
    }
    if database.has("store") && !database.select("store", "1 LIMIT 1", [])?.is_empty() {
        let cause = "the items of a SqliteStore are left out: bring them over with TurnstoreStore.copy_from";
        run.report(ProblemKind::Unsupported, &found.path, At::File, cause);
    }
    // The root graph comes first, so that the rest can refer to its messages.
    let mut threads = database.groups("checkpoints", "thread_id", "checkpoint_ns, checkpoint_id")?;
    let mut writes = if database.has("writes") { database.groups("writes", "thread_id", "rowid")? } else { [].into() };
    writes.keys().for_each(|thread| _ = threads.entry(thread.clone()).or_default());
    let total = threads.len();
    for (done, (thread, checkpoints)) in threads.into_iter().enumerate() {
        run.advance(done as f64 / total as f64)?;
        let writes = writes.remove(&thread).unwrap_or_default().into_iter().map(|rowid| (Table::Writes, rowid));
        let rows: Vec<_> = checkpoints.into_iter().map(|rowid| (Table::Checkpoints, rowid)).chain(writes).collect();
        read_thread(run, found, &database, &thread, &rows)?;
    }
    Ok(())
}

fn read_thread(run: &mut Run<'_>, found: &Found, database: &Database, id: &str, rows: &[(Table, i64)]) -> Result<()> {
    let (transcript, listed) = (Transcript::new(run, id, &found.path), &run.options.allow_types);
    let (mut types, mut messages) = (Types::new(listed), HashSet::new());
    let (mut writes, mut readable) = (Vec::new(), Vec::new());
    for &(table, rowid) in rows {
        run.tick()?;
        let Some(saved) = Saved::load(database, id, table, rowid)? else { continue };
        match saved.decode(&mut types) {
            Ok((value, _)) => {
                let is_shown = table == Table::Checkpoints && saved.text("checkpoint_ns").is_empty();
                let shown = items(&value["channel_values"]["messages"]["__messages__"]).iter().filter(|_| is_shown);
                let new = shown.filter(|message| messages.insert(digest(message.to_string()))).count();
                writes.push(Write { messages: new as u64, ..saved.as_write() });
                readable.push((table, rowid));
            }
            Err(error) if error.code() == ErrorCode::Invalid => {
                transcript.report(run, ProblemKind::Damaged, saved.row.at, format!("{}: {error}", table.names().0));
            }
            Err(error) => {
                let is_encrypted = error.code() == ErrorCode::Unauthorized;
                let kind = if is_encrypted { ProblemKind::Encrypted } else { ProblemKind::Unsupported };
                transcript.report(run, kind, saved.row.at, error.message());
                return Ok(());
            }
        }
    }
    if !types.refused.is_empty() {
        // With only some of its checkpoints, a thread would go on from an old state.
        let names = Vec::from_iter(types.refused).join(", ");
        let cause = format!(
            "the thread is left out, since loading it would call {names}: list what you trust with --allow-type"
        );
        transcript.report(run, ProblemKind::Unsupported, At::File, cause);
        return Ok(());
    }
    merge_writes(run, found, &transcript, &writes, |at| {
        let (table, rowid) = readable[at];
        // A row that has changed since it was checked waits for the next import.
        let is_same = |saved: &Saved| saved.as_write().content == writes[at].content;
        let saved = Saved::load(database, id, table, rowid)?.filter(is_same);
        saved.map(|saved| saved.step(&transcript.chat, &mut types)).transpose()
    })
}

impl Table {
    /// Its own, and that of its column of serialized values.
    fn names(self) -> (&'static str, &'static str) {
        if self == Self::Checkpoints { ("checkpoints", "checkpoint") } else { ("writes", "value") }
    }
}

impl Saved {
    fn load(database: &Database, thread: &str, table: Table, rowid: i64) -> Result<Option<Self>> {
        let (name, column) = table.names();
        let found = database.member_with_bytes(name, ("thread_id", thread), rowid, column)?;
        Ok(found.map(|(row, blob)| Self { table, row, blob }))
    }

    fn text(&self, column: &str) -> &str {
        self.row.columns[column].as_str().unwrap_or_default()
    }

    fn as_write(&self) -> Write {
        let index = self.row.columns["idx"].to_string();
        let name = [self.text("checkpoint_ns"), self.text("checkpoint_id"), self.text("task_id"), &index];
        let content = digest([self.text("type"), self.text("metadata")].concat()) ^ digest(&self.blob);
        Write { at: self.row.at, id: digest(name.join("\0")), content, bytes: self.blob.len(), messages: 0 }
    }

    /// The value and the metadata. An error other than `invalid` is one of the whole thread.
    fn decode(&self, types: &mut Types<'_>) -> Result<(Value, Value)> {
        let value = match self.text("type") {
            "msgpack" => msgpack::decode(&self.blob, types)?,
            "json" => json::decode(&self.blob, types)?,
            "null" => Value::Null,
            kind @ ("bytes" | "bytearray") => match msgpack::as_text(&self.blob).filter(|_| kind == "bytes") {
                Some(text) => serialized("bytes as text", text.into()),
                None => serialized(kind, STANDARD.encode(&self.blob)),
            },
            kind => {
                let code = if kind.contains('+') { ErrorCode::Unauthorized } else { ErrorCode::UnsupportedVersion };
                let cause = format!("the thread is left out, since it has values of the type {kind:?}");
                return Err(Error::new(code, format!("{cause}: see TurnstoreSaver.copy_from")));
            }
        };
        if self.table == Table::Checkpoints && !value["channel_values"].is_object() {
            return Err(Error::invalid("the checkpoint has no channel_values"));
        }
        let metadata = Some(self.text("metadata")).filter(|text| !text.is_empty());
        Ok((value, metadata.map_or(Ok(json!({})), |text| json::decode(text.as_bytes(), types))?))
    }

    fn step(&self, chat: &Conversation, types: &mut Types<'_>) -> Result<Step> {
        let ((mut value, metadata), id, graph) =
            (self.decode(types)?, self.text("checkpoint_id"), self.text("checkpoint_ns"));
        if self.table == Table::Writes {
            let mut write = TaskWrite::new(self.text("channel"), Json::from(value));
            write.index = self.row.columns["idx"].as_i64();
            let call = chat.save_writes(id, self.text("task_id"), vec![write]);
            return Ok(call.graph(graph).task_path(self.text("task_path")).step());
        }
        value["id"] = id.into();
        let call = chat.save_checkpoint(&value).graph(graph).parent(self.text("parent_checkpoint_id"));
        Ok(call.metadata(metadata).created_at(time(&value["ts"])).step())
    }
}
