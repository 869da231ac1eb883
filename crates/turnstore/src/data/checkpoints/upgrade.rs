//! Threads of format version 1, which kept checkpoints as state documents and a message's number in its metadata.
//! Their values are packed as today's are, so they only move to their tables.

use serde::Deserialize;

use super::given::message_digest;
use super::rows::{self, CheckpointRow, TaskRow};
use super::text;
use crate::data::entry::Stored;
use crate::data::messages::each_message;
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::{Json, Result};

/// The names of the documents begin with this, a letter for their kind, and a slash.
pub(super) const PREFIX: &str = "langgraph/";
const IN_PREFIX: &str = "name > 'langgraph/' AND name < 'langgraph0'";

/// Moves every thread of a store.
pub(crate) fn move_all(tx: &mut dyn Tx) -> Result<()> {
    let sql = format!("SELECT DISTINCT conversation FROM main.state WHERE {IN_PREFIX}");
    for key in tx.list(&sql, &[], |mut row| row.take::<Hash>())? {
        let mut found = Vec::new();
        each_message(tx, key, |message| {
            found.extend(OldMessage::of(&message));
            Ok(())
        })?;
        found.iter().try_for_each(|message| message.record(tx, key))?;
        move_documents(tx, key)?;
    }
    Ok(())
}

/// A message that a checkpoint refers to.
pub(super) struct OldMessage {
    number: u64,
    seq: u64,
    digest: String,
    /// The name of its content, if that is long.
    part: Option<String>,
}

impl OldMessage {
    pub fn of(message: &Stored) -> Option<Self> {
        #[derive(Deserialize)]
        struct Bookkeeping {
            langgraph: (u64, Option<String>),
        }
        let details = message.details.clone().upgraded(message.format);
        let (number, part) = details.bookkeeping?.decode::<Bookkeeping>().ok()?.langgraph;
        Some(Self { number, seq: message.seq, digest: message_digest(&message.payload), part })
    }

    pub fn record(&self, tx: &mut dyn Tx, key: Hash) -> Result<()> {
        tx.execute(
            "INSERT INTO main.checkpoint_messages (conversation, number, digest, seq) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO NOTHING",
            args![key, self.number, self.digest, self.seq],
        )?;
        self.part.iter().try_for_each(|part| {
            let sql =
                "INSERT INTO main.checkpoint_parts (conversation, digest, number, outdated) VALUES (?1, ?2, ?3, 0)
                ON CONFLICT DO NOTHING";
            tx.execute(sql, args![key, part, self.number])
        })
    }
}

pub(super) fn move_documents(tx: &mut dyn Tx, key: Hash) -> Result<()> {
    let sql = format!(
        "SELECT name, value FROM main.state WHERE conversation = ?1 AND {IN_PREFIX} AND name > ?2 ORDER BY name LIMIT 100"
    );
    let mut last = String::new();
    loop {
        let page = tx.list(&sql, args![key, last], |mut row| Ok((row.take::<String>()?, row.take::<Vec<u8>>()?)))?;
        if page.is_empty() {
            break;
        }
        for (name, value) in page {
            if let Ok(value) = serde_json::from_slice(&value)
                && move_document(tx, key, &name[PREFIX.len()..], &value)?
            {
                tx.execute("DELETE FROM main.state WHERE conversation = ?1 AND name = ?2", args![key, name])?;
            }
            last = name;
        }
    }
    CheckpointRow::newest_of_root(tx, key)?.map_or(Ok(()), |newest| rows::set_shown(tx, key, &newest.id))
}

#[derive(Deserialize)]
struct OldCheckpoint {
    id: String,
    ns: String,
    parent: Option<String>,
    rest: Json,
    values: Json,
    metadata: Json,
}

#[derive(Deserialize)]
struct OldTask {
    id: String,
    path: String,
    writes: Vec<(i64, Json)>,
}

/// Says whether it was one of the saver's. In the order of names, checkpoints come before their writes.
fn move_document(tx: &mut dyn Tx, key: Hash, name: &str, value: &Json) -> Result<bool> {
    match name.split('/').collect::<Vec<_>>()[..] {
        ["c", _, _] => {
            let Ok(OldCheckpoint { id, ns, parent, rest, values, metadata }) = value.decode() else { return Ok(false) };
            CheckpointRow { id, graph_name: ns, parent, fields: rest, metadata, channels: values }.save(tx, key)?;
        }
        ["w", graph, checkpoint, _] => {
            let Ok(OldTask { id, path, writes }) = value.decode() else { return Ok(false) };
            let checkpoint = percent_encoding::percent_decode_str(checkpoint).decode_utf8_lossy();
            // The name has another digest of the graph's name than today's.
            let sql = "SELECT graph FROM main.checkpoints WHERE conversation = ?1 AND id = ?2 AND graph <> ''";
            let graph: Option<String> = if graph.is_empty() { None } else { tx.value(sql, args![key, *checkpoint])? };
            TaskRow { id, path, writes }.save(tx, key, &graph.unwrap_or_default(), &checkpoint, 0)?;
        }
        ["m", number] => {
            let Ok(number) = number.parse::<u64>() else { return Ok(false) };
            tx.execute(
                "INSERT INTO main.checkpoint_messages (conversation, number, digest, message) VALUES (?1, ?2, ?3, ?4)
                ON CONFLICT (conversation, number) DO UPDATE SET seq = NULL, message = ?4",
                args![key, number, message_digest(value), value],
            )?;
        }
        ["p", digest] if text::only_field(value.as_str()).is_ok() => tx.execute(
            "INSERT INTO main.checkpoint_parts (conversation, digest, outdated, value) VALUES (?1, ?2, 0, ?3)
            ON CONFLICT (conversation, digest) DO UPDATE SET number = NULL, value = ?3",
            args![key, digest, value],
        )?,
        _ => return Ok(false),
    }
    Ok(true)
}
