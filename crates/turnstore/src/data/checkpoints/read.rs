//! Reading checkpoints.

use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::load::Loader;
use super::pauses::{has_triggers, is_redacted};
use super::rows::{CheckpointRow, TaskRow, graph_key};
use super::{SHOWN_CHANNEL, text};
use crate::db::table::PAGE_BYTES;
use crate::db::{ToValue, Tx};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Json, Page, Result};

const ROWS_AT_ONCE: usize = 64;

/// A LangGraph checkpoint, with what its tasks have written since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Checkpoint {
    /// The id of its thread, which is that of the conversation.
    pub thread: String,
    /// LangGraph's checkpoint namespace. It is empty for the root graph.
    pub graph: String,
    /// Its id.
    pub id: String,
    /// The id of the checkpoint before it.
    pub parent: Option<String>,
    /// The checkpoint as it was saved. In a list, each message is whole, with its `number` beside it if it has one.
    pub checkpoint: Json,
    /// Its metadata.
    pub metadata: Json,
    /// Its tasks' writes, in the order in which they apply.
    pub writes: Vec<PendingWrite>,
    /// Whether redaction has changed what its next step would act on. Such a run must not be resumed.
    pub redacted: bool,
    /// Stands for its `messages` as they are now. Keep them, and pass this as `known` to get only the new ones next time.
    pub token: String,
}

/// What a task wrote after a checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PendingWrite {
    /// The task's id.
    pub task: String,
    /// The task's path.
    pub task_path: String,
    /// The channel.
    pub channel: String,
    /// The value.
    pub value: Json,
}

operation! {
    /// Gives LangGraph's checkpoints, newest first. A page ends early once it is large.
    read Store | Conversation => checkpoints() -> Page<Checkpoint>;
    Checkpoints {
        /// Only those of this checkpoint namespace, which is empty for the root graph.
        graph: String,
        /// Only that with this id.
        checkpoint: String,
        /// Only those before this id.
        before: String,
        /// Only those whose metadata has these values. Metadata that a serializer has hidden passes.
        filter: Json,
        /// Whether to read their channels' values and their writes. True unless set.
        values: bool,
        /// The `token` of a checkpoint of this thread. In `messages`, those that it had may then come as ranges of numbers.
        known: String,
        /// The most to give.
        limit: usize,
        /// Where the previous page ended.
        cursor: String,
    }
}

/// A checkpoint's id, its graph's key and its thread.
type Position = (String, String, String);

/// A conversation's edit mark, and the numbers of some messages as they were then.
type Token = (u64, Vec<(u64, u64)>);

/// The conversation that a checkpoint is in.
struct Thread {
    key: Hash,
    id: String,
    edit_mark: u64,
}

impl Checkpoints {
    async fn run(self, scope: Scope) -> Result<Page<Checkpoint>> {
        if self.limit == Some(0) {
            return Err(Error::invalid("limit must be at least 1"));
        }
        let filter: Map<String, Value> = match &self.filter {
            Some(filter) => filter.decode().map_err(|_| Error::invalid("filter must be an object"))?,
            None => Map::new(),
        };
        let start: Option<Position> = (self.cursor.as_deref().map(serde_json::from_str).transpose())
            .map_err(|_| Error::invalid("cursor is not one that an earlier page gave"))?;
        scope.read(move |tx, place| self.page(tx, place, &filter, start.clone())).await
    }

    fn page(
        &self,
        tx: &mut Transaction<'_>,
        place: &Place,
        filter: &Map<String, Value>,
        mut position: Option<Position>,
    ) -> Result<Page<Checkpoint>> {
        let limit = self.limit.unwrap_or(usize::MAX);
        let at_once = if filter.is_empty() { limit.min(ROWS_AT_ONCE) } else { ROWS_AT_ONCE };
        let (mut items, mut bytes, mut loaders) = (Vec::new(), 0, HashMap::new());
        loop {
            let rows = self.select(&mut **tx, place, position.as_ref(), at_once)?;
            let is_last = rows.len() < at_once;
            for (row, thread) in rows {
                position = Some((row.id.clone(), graph_key(&row.graph_name), thread.id.clone()));
                let loader = loaders.entry(thread.key).or_insert_with(|| Loader::new(thread.key));
                let metadata: Json = loader.expand(&mut **tx, row.metadata.as_str())?.parse()?;
                if !passes(&metadata, filter)? {
                    continue;
                }
                let found = self.load(tx, loader, row, thread, metadata)?;
                let texts =
                    [&found.checkpoint, &found.metadata].into_iter().chain(found.writes.iter().map(|it| &it.value));
                bytes += texts.map(|json| json.as_str().len()).sum::<usize>();
                items.push(found);
                if items.len() == limit || bytes >= PAGE_BYTES {
                    return Ok(Page { items, cursor: Some(json!(position).to_string()) });
                }
            }
            if is_last {
                return Ok(Page { items, cursor: None });
            }
        }
    }

    fn select(
        &self,
        tx: &mut dyn Tx,
        place: &Place,
        after: Option<&Position>,
        limit: usize,
    ) -> Result<Vec<(CheckpointRow, Thread)>> {
        let (scope, mut args) = match place.conversation {
            Some(_) => ("c.key = ?1 AND k.conversation = ?1", vec![place.key.to_value()]),
            None => ("c.namespace = ?1", vec![place.namespace.to_value()]),
        };
        let (graph, mut conditions) = (self.graph.as_deref().map(graph_key), String::new());
        for (condition, value) in [("k.graph =", &graph), ("k.id =", &self.checkpoint), ("k.id <", &self.before)] {
            if let Some(value) = value {
                args.push(value.to_value());
                conditions += &format!(" AND {condition} ?{}", args.len());
            }
        }
        if let Some((id, graph, thread)) = after {
            let at = args.len() + 1;
            args.extend([id, graph, thread].map(ToValue::to_value));
            conditions += &format!(" AND k.id <= ?{at} AND (k.id, k.graph, c.id) < (?{at}, ?{}, ?{})", at + 1, at + 2);
        }
        let ties = if place.conversation.is_some() && graph.is_some() { "" } else { ", k.graph DESC, c.id DESC" };
        args.push(limit.to_value());
        let sql = format!(
            "SELECT {}, c.key, c.id, coalesce(c.edit_mark, 0) FROM main.checkpoints k CROSS JOIN main.conversations c
            WHERE c.key = k.conversation AND {scope}{conditions} ORDER BY k.id DESC{ties} LIMIT ?{}",
            CheckpointRow::COLUMNS,
            args.len()
        );
        tx.list(&sql, &args, |mut row| {
            Ok((CheckpointRow::take(&mut row)?, Thread { key: row.take()?, id: row.take()?, edit_mark: row.take()? }))
        })
    }

    fn load(
        &self,
        tx: &mut Transaction<'_>,
        loader: &mut Loader,
        row: CheckpointRow,
        Thread { key, id: thread, edit_mark }: Thread,
        metadata: Json,
    ) -> Result<Checkpoint> {
        let (mut values, mut writes) = (BTreeMap::<String, Json>::new(), Vec::new());
        let mut numbers = Vec::new();
        if self.values != Some(false) {
            let (mut stored_values, tasks) = (row.values()?, TaskRow::after(&mut **tx, key, &row)?);
            let may_go_on = !tasks.is_empty() || has_triggers(&stored_values);
            if let Some(stored) = stored_values.remove(SHOWN_CHANNEL) {
                let token = self.known.as_deref().and_then(|text| serde_json::from_str::<Token>(text).ok());
                // Whether a next step would act on a redaction mark depends on all the messages.
                let token = token.filter(|(mark, _)| *mark == edit_mark && !may_go_on);
                let known: Vec<_> =
                    token.into_iter().flat_map(|token| token.1).map(|(first, past)| first..past).collect();
                let messages;
                (messages, numbers) = loader.expand_unknown(&mut **tx, stored.as_str(), &known)?;
                values.insert(SHOWN_CHANNEL.into(), messages.parse()?);
            }
            for (name, stored) in stored_values {
                values.insert(name, loader.expand(&mut **tx, stored.as_str())?.parse()?);
            }
            for task in tasks {
                for (_, write) in &task.writes {
                    let (channel, stored) = text::only_field(write.as_str())?;
                    writes.push(PendingWrite {
                        task: task.id.clone(),
                        task_path: task.path.clone(),
                        channel: channel.parse::<Json>()?.decode()?,
                        value: loader.expand(&mut **tx, stored)?.parse()?,
                    });
                }
            }
        }
        let redacted = is_redacted(tx.settings, &row.fields, &values, &writes)?;
        let mut fields: BTreeMap<String, Json> = row.fields.decode()?;
        fields.extend([("id".into(), Json::encode(&row.id)?), ("channel_values".into(), Json::encode(&values)?)]);
        let CheckpointRow { id, graph_name: graph, parent, .. } = row;
        let token: Token = (edit_mark, numbers.iter().map(|range| (range.start, range.end)).collect());
        let (checkpoint, token) = (Json::encode(&fields)?, json!(token).to_string());
        Ok(Checkpoint { thread, graph, id, parent, checkpoint, metadata, writes, redacted, token })
    }
}

fn passes(metadata: &Json, filter: &Map<String, Value>) -> Result<bool> {
    if filter.is_empty() {
        return Ok(true);
    }
    let metadata = metadata.to_value()?;
    let same = |a: &Value, b: &Value| a == b || (a.is_number() && a.as_f64() == b.as_f64());
    Ok(metadata.get("__serde__").is_some() || filter.iter().all(|(name, wanted)| same(&metadata[name], wanted)))
}
