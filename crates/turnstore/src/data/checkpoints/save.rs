//! Saving a checkpoint, and what its tasks write.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::{ID_BYTES, check_count, check_id, check_size};

use super::SHOWN_CHANNEL;
use super::given::{Given, Item};
use super::pack::{Packer, numbered_list};
use super::rows::{self, CheckpointRow, TaskRow, graph_key, versions_in};
use super::show::{Arrival, show};
use super::text;
use crate::data::conversations::reopen_if_ended;
use crate::data::messages::receipt;
use crate::db::args;
use crate::kernel::engine::Settings;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result, Time};

operation! {
    /// Stores a LangGraph checkpoint, in place of any with its id. The current path then shows the `messages` of the root
    /// graph's newest one. Gives the number of each of those messages, by which later values can name it.
    change Conversation => save_checkpoint(
        /// The checkpoint, with its `id` and its `channel_values`. In a value, `{"__messages__": [...]}` is a list of
        /// LangChain messages, each as `{"__message__": payload}` or within a range of numbers `[first, past_last]`.
        checkpoint: Json
    ) -> Vec<Option<u64>>;
    SaveCheckpoint {
        /// LangGraph's checkpoint namespace, for a subgraph.
        graph: String,
        /// The id of the checkpoint before it.
        parent: String,
        /// Its metadata.
        metadata: Json,
        /// Channels that are left out because they are as in the parent. If that will not do, or if a numbered message is
        /// gone, the write is a `conflict`: give everything whole.
        unchanged: Vec<String>,
        /// Whether to make the conversation if there is none. Otherwise that is `not_found`. True unless set.
        create: bool,
        /// When its new messages were written, if not now.
        created_at: Time,
        /// The receipt of the last context, for the model's message that answers it.
        receipt: String,
    }
}

/// A checkpoint as it is given.
struct NewCheckpoint {
    id: String,
    fields: Json,
    metadata: Given,
    values: BTreeMap<String, Given>,
}

impl NewCheckpoint {
    fn new(settings: &Settings, checkpoint: &Json, metadata: &Json) -> Result<Self> {
        let wrong = || Error::invalid("a checkpoint is an object with an id and, as an object, its channel_values");
        let mut fields: BTreeMap<String, Json> = checkpoint.decode().map_err(|_| wrong())?;
        let id: String = fields.remove("id").and_then(|id| id.decode().ok()).ok_or_else(wrong)?;
        check_id("the checkpoint's id", &id)?;
        let values: BTreeMap<String, Json> =
            fields.remove("channel_values").and_then(|values| values.decode().ok()).ok_or_else(wrong)?;
        for (name, field) in &mut fields {
            // Redaction would take the version of a channel that is called `api_key` for a secret.
            let is_versions = matches!(name.as_str(), "channel_versions" | "versions_seen");
            *field = if is_versions { field.checked(name)? } else { settings.storable(name, field)? };
        }
        let given = |(name, value): (String, Json)| Given::new(settings, &name, &value).map(|given| (name, given));
        Ok(Self {
            id,
            fields: Json::encode(&fields)?,
            metadata: Given::new(settings, "metadata", metadata)?,
            values: values.into_iter().map(given).collect::<Result<_>>()?,
        })
    }
}

impl Change for SaveCheckpoint {
    fn prepare(self, scope: &Scope) -> Result<Apply<Self::Output>> {
        let metadata = self.metadata.unwrap_or_else(|| json!({}).into());
        let new = NewCheckpoint::new(&scope.engine.settings, &self.checkpoint, &metadata)?;
        let (graph_name, unchanged) = (self.graph.unwrap_or_default(), self.unchanged.unwrap_or_default());
        let parent = self.parent.filter(|id| !id.is_empty());
        parent.iter().try_for_each(|id| check_id("the parent's id", id))?;
        let arrival = arrival(scope, self.created_at, self.receipt)?;
        Ok(Box::new(move |chat| {
            begin(chat, self.create, arrival.created_at)?;
            let mut channels = inherited(chat, &graph_name, parent.as_deref(), &new.fields, &unchanged)?;
            let (mut packer, mut numbers) = (Packer::default(), Vec::new());
            let shown = rows::shown(&mut *chat.tx, chat.key)?;
            let is_shown = graph_name.is_empty() && shown.as_ref().is_none_or(|shown| *shown <= new.id);
            if is_shown {
                if channels.contains_key(SHOWN_CHANNEL) && shown != parent && shown.as_ref() != Some(&new.id) {
                    return Err(Error::conflict("the log shows other messages than the parent's: give them whole"));
                }
                // Only a channel that has never been written is empty. A delta channel is left out of most checkpoints.
                if !new.values.contains_key(SHOWN_CHANNEL) && !versions_in(&new.fields).contains_key(SHOWN_CHANNEL) {
                    show(chat, &mut packer, &[], &arrival)?;
                }
                rows::set_shown(&mut *chat.tx, chat.key, &new.id)?;
            }
            // The log comes first, so that other values can refer to its new messages.
            let list = new.values.get(SHOWN_CHANNEL).and_then(Given::as_list);
            if let Some(items) = list {
                let messages = packer.numbered(chat)?.each_of(chat, items)?;
                numbers = match is_shown {
                    true => show(chat, &mut packer, &messages, &arrival)?.into_iter().map(Some).collect(),
                    false => packer.numbered(chat)?.numbers_of(&messages),
                };
                let whole =
                    format!(r#"{{"{SHOWN_CHANNEL}":{{"__messages__":{}}}}}"#, numbered_list(&messages, &numbers));
                let packed = packer.lift(&whole, text::LONG);
                channels.insert(SHOWN_CHANNEL.into(), packer.repeatable(packed)?);
            }
            for (name, given) in new.values.iter().filter(|(name, _)| list.is_none() || *name != SHOWN_CHANNEL) {
                let packed = packer.pack(chat, given)?;
                channels.insert(name.clone(), packer.repeatable(packed)?);
            }
            let row = CheckpointRow {
                id: new.id.clone(),
                graph_name: graph_name.clone(),
                parent: parent.clone(),
                fields: new.fields.clone(),
                metadata: text::only_field(&packer.pack(chat, &new.metadata)?)?.1.parse()?,
                channels: Json::encode(&channels)?,
            };
            row.save(&mut *chat.tx, chat.key)?;
            packer.finish(chat)?;
            chat.touch(arrival.created_at.map_or(chat.now, |time| time.min(chat.now)));
            chat.emit("checkpoints.changed", json!({})).map(|()| numbers)
        }))
    }
}

fn arrival(scope: &Scope, created_at: Option<Time>, receipt: Option<String>) -> Result<Arrival> {
    receipt.iter().try_for_each(|text| receipt::checked(text, &scope.place).map(drop))?;
    Ok(Arrival { created_at, receipt })
}

/// LangGraph knows of no ended thread, so a write reopens it.
fn begin(chat: &mut Locked<'_>, create: Option<bool>, created_at: Option<Time>) -> Result<()> {
    if create == Some(false) {
        chat.require()?;
    }
    chat.create_at(created_at.map_or(chat.now, |time| time.min(chat.now)))?;
    reopen_if_ended(chat)
}

/// The stored values that a checkpoint takes from its parent.
fn inherited(
    chat: &mut Locked<'_>,
    graph_name: &str,
    parent: Option<&str>,
    fields: &Json,
    names: &[String],
) -> Result<BTreeMap<String, Json>> {
    if names.is_empty() {
        return Ok(BTreeMap::new());
    }
    let (graph, parent) = (graph_key(graph_name), parent.unwrap_or_default());
    let row = CheckpointRow::select(&mut *chat.tx, "AND graph = ?2 AND id = ?3", args![chat.key, graph, parent])?.pop();
    let (values, old) = match row {
        Some(row) => (row.values()?, versions_in(&row.fields)),
        None => Default::default(),
    };
    let new = versions_in(fields);
    let value = |name: &String| match values.get(name).filter(|_| old.get(name) == new.get(name)) {
        Some(value) => Ok((name.clone(), value.clone())),
        None => Err(Error::conflict("a channel that is left out is not as in the parent: give its value")),
    };
    names.iter().map(value).collect()
}

operation! {
    /// Makes the current path show the messages of a checkpoint that may not have been saved yet, so that `context` sees
    /// them. LangGraph saves in the background. Gives the number of each.
    change Conversation => show_messages(
        /// The id of the root graph's checkpoint. Earlier ones no longer move the path.
        checkpoint: String,
        /// Its `messages`, as `save_checkpoint` takes them.
        messages: Json,
    ) -> Vec<u64>;
    ShowMessages {
        /// Whether to make the conversation if there is none. Otherwise that is `not_found`. True unless set.
        create: bool,
        /// The receipt of the last context, for the model's message that answers it.
        receipt: String,
    }
}

impl Change for ShowMessages {
    fn prepare(self, scope: &Scope) -> Result<Apply<Vec<u64>>> {
        check_id("the checkpoint's id", &self.checkpoint)?;
        let given = Given::new(&scope.engine.settings, SHOWN_CHANNEL, &self.messages)?;
        let items: Vec<Item> =
            given.as_list().ok_or_else(|| Error::invalid(r#"messages must be {"__messages__": [...]}"#))?.to_vec();
        let arrival = arrival(scope, None, self.receipt)?;
        Ok(Box::new(move |chat| {
            begin(chat, self.create, None)?;
            let mut packer = Packer::default();
            let messages = packer.numbered(chat)?.each_of(chat, &items)?;
            let numbers = show(chat, &mut packer, &messages, &arrival)?;
            rows::set_shown(&mut *chat.tx, chat.key, &self.checkpoint)?;
            packer.finish(chat).map(|()| numbers)
        }))
    }
}

/// A value that a task wrote to a channel.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TaskWrite {
    /// The channel.
    pub channel: String,
    /// The value, as `save_checkpoint` takes one.
    pub value: Json,
    /// Its place among the task's writes, if that is not its place in this list.
    pub index: Option<i64>,
}

impl TaskWrite {
    /// A write whose index is its place in the list.
    pub fn new(channel: impl Into<String>, value: impl Into<Json>) -> Self {
        Self { channel: channel.into(), value: value.into(), index: None }
    }
}

operation! {
    /// Stores what a task wrote after a LangGraph checkpoint. A repeated write is ignored, but an error, an interrupt and
    /// a value to resume with replace the one before.
    change Conversation => save_writes(
        /// The checkpoint's id. It need not have been saved yet.
        checkpoint: String,
        /// The task's id.
        task: String,
        /// What it wrote.
        writes: Vec<TaskWrite>,
    ) -> ();
    SaveWrites {
        /// LangGraph's checkpoint namespace, for a subgraph.
        graph: String,
        /// The task's path, by which the writes of tasks are put in order.
        task_path: String,
        /// Whether to make the conversation if there is none. Otherwise that is `not_found`. True unless set.
        create: bool,
    }
}

/// The channels that have one write for each task, at the indexes -1 and on.
const SINGLE_CHANNELS: [&str; 4] = ["__error__", "__scheduled__", "__interrupt__", "__resume__"];

impl Change for SaveWrites {
    fn prepare(self, scope: &Scope) -> Result<Apply<()>> {
        check_id("the checkpoint's id", &self.checkpoint)?;
        check_size("the task's id", self.task.len(), ID_BYTES)?;
        check_count("writes", self.writes.len())?;
        let given = |(write, place): (TaskWrite, i64)| {
            let single = SINGLE_CHANNELS.iter().zip(1..).find(|(name, _)| **name == write.channel);
            let index = single.map(|(_, number)| -number).or(write.index).unwrap_or(place);
            Ok((index, Given::new(&scope.engine.settings, &write.channel, &write.value)?))
        };
        let writes = self.writes.into_iter().zip(0..).map(given).collect::<Result<Vec<_>>>()?;
        let (graph, path) = (graph_key(&self.graph.unwrap_or_default()), self.task_path.unwrap_or_default());
        Ok(Box::new(move |chat| {
            begin(chat, self.create, None)?;
            let earlier = chat.tx.value::<Json>(
                "SELECT writes FROM main.checkpoint_writes
                WHERE conversation = ?1 AND graph = ?2 AND checkpoint = ?3 AND task = ?4",
                args![chat.key, graph, self.checkpoint, self.task],
            )?;
            let earlier: Vec<(i64, Json)> = earlier.map(|json| json.decode()).transpose()?.unwrap_or_default();
            let (mut by_index, mut packer) = (BTreeMap::from_iter(earlier), Packer::default());
            for (index, given) in &writes {
                if *index < 0 || !by_index.contains_key(index) {
                    by_index.insert(*index, packer.pack(chat, given)?.parse()?);
                }
            }
            chat.work.state_revision += 1;
            let row = TaskRow { id: self.task.clone(), path: path.clone(), writes: by_index.into_iter().collect() };
            row.save(&mut *chat.tx, chat.key, &graph, &self.checkpoint, chat.work.state_revision)?;
            packer.finish(chat)?;
            chat.emit("checkpoints.changed", json!({}))
        }))
    }
}
