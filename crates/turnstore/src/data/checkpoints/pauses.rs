//! What the store must know of a run that has paused.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::PendingWrite;
use super::rows::{CheckpointRow, TaskRow, versions_in};
use crate::kernel::engine::Settings;
use crate::kernel::lock::Locked;
use crate::{Json, Result};

const START: &str = "__start__";
const ERROR: &str = "__error__";
/// These two hold a value even when they start nothing.
const SENDS: &str = "__pregel_tasks";
const JOIN: &str = "join:";
const BRANCH: &str = "branch:to:";
const MARK: &str = "</secret>";

/// Whether the conversation is a thread whose run has paused: at an `interrupt()`, or before a step that has not failed.
pub(super) fn is_paused(chat: &mut Locked<'_>) -> Result<bool> {
    #[derive(Default, Deserialize)]
    struct Fields {
        updated_channels: Option<Vec<String>>,
    }
    let Some(newest) = CheckpointRow::newest_of_root(&mut *chat.tx, chat.key)? else { return Ok(false) };
    let tasks = TaskRow::after(&mut *chat.tx, chat.key, &newest)?;
    let wrote = |channel: &str| {
        let start = format!("{{\"{channel}\":");
        tasks.iter().flat_map(|task| &task.writes).any(|(_, write)| write.as_str().starts_with(&start))
    };
    let values = newest.values()?;
    let updated = newest.fields.decode::<Fields>().unwrap_or_default().updated_channels.unwrap_or_default();
    let has_sends = values.get(SENDS).is_some_and(|sends| !is_empty_list(sends));
    let has_next_step = values.keys().any(|name| name.starts_with(BRANCH))
        || has_sends
        || updated.iter().any(|name| name.starts_with(JOIN));
    Ok(wrote("__interrupt__") || (has_next_step && !wrote(ERROR)))
}

fn is_empty_list(value: &Json) -> bool {
    value.as_str().bytes().all(|byte| b"[],".contains(&byte))
}

/// Whether any of a checkpoint's channels may start a step.
pub(super) fn has_triggers(values: &BTreeMap<String, Json>) -> bool {
    values.get(SENDS).is_some_and(|sends| !is_empty_list(sends))
        || values.keys().any(|name| [BRANCH, JOIN, START].iter().any(|start| name.starts_with(start)))
}

/// Whether a checkpoint's next step would act on a redaction mark in place of its real input.
pub(super) fn is_redacted(
    settings: &Settings,
    fields: &Json,
    values: &BTreeMap<String, Json>,
    writes: &[PendingWrite],
) -> Result<bool> {
    let written: Vec<&Json> = writes.iter().filter(|write| write.channel != ERROR).map(|write| &write.value).collect();
    if written.is_empty() && !has_triggers(values) {
        return Ok(false);
    }
    // What earlier runs wrote was redacted already when this run read it.
    let versions = versions_in(fields);
    let start = versions.get(START).map_or(0.0, count);
    let of_this_run = values.iter().filter(|(name, _)| versions.get(*name).map_or(start, count) >= start);
    let mut marked = Vec::new();
    for value in of_this_run.map(|(_, value)| value).chain(written).filter(|value| value.as_str().contains(MARK)) {
        find_marks(&value.to_value()?, &mut marked);
    }
    Ok(!marked.is_empty() && settings.has_secret(&Json::encode(&marked)?)?)
}

/// LangGraph's own savers count in text, with a random part after a dot.
fn count(version: &Value) -> f64 {
    version.as_f64().or_else(|| version.as_str()?.split('.').next()?.parse().ok()).unwrap_or(0.0).floor()
}

/// Collects the marked text that a step may act on. Of messages, that is the last calls that have no result yet.
fn find_marks(value: &Value, marked: &mut Vec<String>) {
    match value {
        Value::String(text) if text.contains(MARK) => marked.push(text.clone()),
        Value::Array(items) => {
            let messages: Vec<&Value> = items.iter().filter_map(|item| item.get("__message__")).collect();
            find_in_open_calls(&messages, marked);
            items.iter().filter(|item| item.get("__message__").is_none()).for_each(|item| find_marks(item, marked));
        }
        Value::Object(fields) => fields.values().for_each(|field| find_marks(field, marked)),
        _ => {}
    }
}

fn find_in_open_calls(messages: &[&Value], marked: &mut Vec<String>) {
    let is_reply = |message: &&Value| matches!(message["type"].as_str(), Some("ai" | "AIMessageChunk"));
    let Some(last) = messages.iter().rposition(is_reply) else { return };
    for call in messages[last]["data"]["tool_calls"].as_array().into_iter().flatten() {
        if !messages[last + 1..].iter().any(|message| message["data"]["tool_call_id"] == call["id"]) {
            find_marks(&call["args"], marked);
        }
    }
}
