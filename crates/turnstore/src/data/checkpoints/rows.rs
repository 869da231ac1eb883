//! The rows of checkpoints and of their tasks' writes.

use std::collections::BTreeMap;

use super::text;
use crate::db::{Row, Tx, args};
use crate::kernel::ids::Hash;
use crate::{Json, Result};

/// What a graph's rows are keyed by. Its name can be of any length, and a key cannot.
pub(super) fn graph_key(name: &str) -> String {
    if name.is_empty() { String::new() } else { text::digest(name.as_bytes()) }
}

/// A row of `checkpoints`. The schema explains the fields.
pub(super) struct CheckpointRow {
    pub id: String,
    pub graph_name: String,
    pub parent: Option<String>,
    pub fields: Json,
    pub metadata: Json,
    pub channels: Json,
}

impl CheckpointRow {
    pub const COLUMNS: &str = "k.id, k.graph_name, k.parent, k.fields, k.metadata, k.channels";

    pub fn take(row: &mut Row) -> Result<Self> {
        let (id, graph_name, parent) = (row.take()?, row.take()?, row.take()?);
        Ok(Self { id, graph_name, parent, fields: row.take()?, metadata: row.take()?, channels: row.take()? })
    }

    /// The rows that meet a condition, in which `?1` is the conversation's key.
    pub fn select(tx: &mut dyn Tx, condition: &str, args: &[crate::db::Value<'_>]) -> Result<Vec<Self>> {
        let sql = format!("SELECT {} FROM main.checkpoints k WHERE conversation = ?1 {condition}", Self::COLUMNS);
        tx.list(&sql, args, |mut row| Self::take(&mut row))
    }

    pub fn newest_of_root(tx: &mut dyn Tx, key: Hash) -> Result<Option<Self>> {
        Ok(Self::select(tx, "AND graph = '' ORDER BY id DESC LIMIT 1", args![key])?.pop())
    }

    pub fn save(&self, tx: &mut dyn Tx, key: Hash) -> Result<()> {
        let Self { id, graph_name, parent, fields, metadata, channels } = self;
        tx.execute(
            "INSERT INTO main.checkpoints (conversation, graph, id, graph_name, parent, fields, metadata, channels)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (conversation, graph, id)
            DO UPDATE SET parent = ?5, fields = ?6, metadata = ?7, channels = ?8",
            args![key, graph_key(graph_name), id, graph_name, parent, fields, metadata, channels],
        )
    }

    /// Its channels' stored values.
    pub fn values(&self) -> Result<BTreeMap<String, Json>> {
        self.channels.decode()
    }
}

/// The version of each channel, in a checkpoint's fields.
pub(super) fn versions_in(fields: &Json) -> BTreeMap<String, serde_json::Value> {
    #[derive(serde::Deserialize)]
    struct Fields {
        channel_versions: BTreeMap<String, serde_json::Value>,
    }
    fields.decode().map(|fields: Fields| fields.channel_versions).unwrap_or_default()
}

/// A row of `checkpoint_writes`.
pub(super) struct TaskRow {
    pub id: String,
    pub path: String,
    /// Pairs of an index and `{channel: value}`.
    pub writes: Vec<(i64, Json)>,
}

impl TaskRow {
    /// The tasks that wrote after a checkpoint, in the order in which LangGraph applies their writes.
    pub fn after(tx: &mut dyn Tx, key: Hash, checkpoint: &CheckpointRow) -> Result<Vec<Self>> {
        tx.list(
            "SELECT task, task_path, writes FROM main.checkpoint_writes
            WHERE conversation = ?1 AND graph = ?2 AND checkpoint = ?3 ORDER BY task_path, task",
            args![key, graph_key(&checkpoint.graph_name), checkpoint.id],
            |mut row| Ok(Self { id: row.take()?, path: row.take()?, writes: row.take::<Json>()?.decode()? }),
        )
    }

    pub fn save(&self, tx: &mut dyn Tx, key: Hash, graph: &str, checkpoint: &str, revision: u64) -> Result<()> {
        tx.execute(
            "INSERT INTO main.checkpoint_writes (conversation, graph, checkpoint, task, task_path, revision, writes)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (conversation, graph, checkpoint, task)
            DO UPDATE SET task_path = ?5, revision = ?6, writes = ?7",
            args![key, graph, checkpoint, self.id, self.path, revision, Json::encode(&self.writes)?],
        )
    }
}

/// The id of the checkpoint whose messages the log shows.
pub(super) fn shown(tx: &mut dyn Tx, key: Hash) -> Result<Option<String>> {
    tx.value("SELECT id FROM main.shown_checkpoints WHERE conversation = ?1", args![key])
}

pub(super) fn set_shown(tx: &mut dyn Tx, key: Hash, id: &str) -> Result<()> {
    let sql = "INSERT INTO main.shown_checkpoints (conversation, id) VALUES (?1, ?2)
        ON CONFLICT (conversation) DO UPDATE SET id = ?2";
    tx.execute(sql, args![key, id])
}
