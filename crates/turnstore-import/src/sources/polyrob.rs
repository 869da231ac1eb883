//! polyrob's `message_history.json` files, and the SQLite copy that lacks their times and call ids.

use std::collections::VecDeque;

use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use turnstore::{Error, ErrorCode, Format, Json, NewEntry, Result, Time};

use super::build::{self, chat_message, items, required, text, tool_message};
use super::records::object;
use crate::ProblemKind;
use crate::input::sqlite::Database;
use crate::input::text::Document;
use crate::input::{At, Found};
use crate::merge::{Transcript, merge};
use crate::run::Run;

/// The tag of the browser's state, of which polyrob keeps the latest.
const STATE_TAG: &str = "state";

#[derive(Deserialize)]
struct History<'a> {
    session_id: String,
    #[serde(borrow)]
    messages: Vec<&'a RawValue>,
}

/// The ids of the latest calls that have had no result.
pub(super) type OpenCalls = VecDeque<Value>;

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    if found.is_database { read_database(run, found) } else { read_history(run, found) }
}

fn read_history(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let document = Document::read(&found.path)?;
    let history: History<'_> = document.parse()?;
    let mut transcript = Transcript::new(run, &history.session_id, &found.path);
    run.fully_recorded.insert(history.session_id.clone());
    // The path is <user>/[sessions/]<session>/memory/message_history.json.
    let folders = found.path.iter().rev().skip(1).map(|name| name.to_string_lossy()).collect::<Vec<_>>();
    if folders.first().is_some_and(|name| name == "memory") {
        transcript.describe(json!({ "user": folders.iter().skip(2).find(|name| *name != "sessions") }));
    }
    let (mut calls, mut entries) = (OpenCalls::new(), Vec::new());
    for message in history.messages {
        let (at, record) = document.record(message)?;
        entries.push((at, convert(&record, &run.zone, &mut calls)));
    }
    // Each would replace the one before, and every stored message is to be kept.
    let states = entries.iter_mut().flat_map(|(_, entry)| entry).filter(|entry| entry.transient.is_some());
    states.rev().skip(1).for_each(|entry| entry.transient = None);
    entries.into_iter().try_for_each(|(at, entry)| push(run, &mut transcript, at, entry))?;
    merge(run, found, transcript)
}

fn read_database(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    let sessions = database.groups("messages", "session_id", "seq")?;

    for (done, (id, rowids)) in sessions.iter().enumerate() {
        run.advance(done as f64 / sessions.len() as f64)?;
        let (mut transcript, mut calls) = (Transcript::new(run, id, &found.path), OpenCalls::new());
        if run.fully_recorded.contains(id) {
            continue;
        }
        for rowid in rowids {
            let Some(row) = database.member("messages", "session_id", id, *rowid)? else { continue };
            let entry = row.json("payload").and_then(|record| convert(&record, &run.zone, &mut calls));
            push(run, &mut transcript, row.at, entry)?;
        }
        merge(run, found, transcript)?;
    }
    Ok(())
}

fn push(run: &mut Run<'_>, transcript: &mut Transcript, at: At, entry: Result<NewEntry>) -> Result<()> {
    match entry {
        Err(error) if error.code() == ErrorCode::NotFound => {
            transcript.report(run, ProblemKind::Dropped, at, error.message());
            Ok(())
        }
        entry => transcript.push(run, at, entry),
    }
}

/// A type of message that polyrob's own loader skips is `not_found`.
pub(super) fn convert(record: &Json, zone: &TimeZone, calls: &mut OpenCalls) -> Result<NewEntry> {
    let message = object(record)?;
    let content = message["content"].clone();
    let converted = match required(&message, "type")?.as_str() {
        "SystemMessage" => chat_message("system", content, &Value::Null),
        "HumanMessage" => chat_message("user", content, &Value::Null),
        "AIMessage" => {
            *calls = items(&message["tool_calls"]).iter().map(|call| call["id"].clone()).collect();
            chat_message("assistant", content, &message["tool_calls"])
        }
        "ToolMessage" => {
            let named = message.get("tool_call_id").filter(|id| id.is_string()).cloned();
            let id = named.or_else(|| calls.front().cloned()).unwrap_or_default();
            calls.retain(|open| *open != id);
            tool_message(&id, content)
        }
        other => return Err(Error::not_found(format!("polyrob has no message of the type {other:?}"))),
    };
    let mut entry = build::entry(Format::OpenaiChat, converted, record);
    entry.created_at = message["metadata"]["timestamp"].as_str().and_then(|text| local_time(text, zone));
    entry.transient = (message["msg_metadata"]["state_message"] == true).then(|| STATE_TAG.into());
    // Not the entry's own origin, which would wrap the text in a second tag.
    let mut metadata = Some(message["msg_metadata"].clone()).filter(Value::is_object).unwrap_or(json!({}));
    metadata["origin"] = text(&message["origin"]).filter(|origin| origin != "user").into();
    entry.metadata = build::metadata(metadata);
    Ok(entry)
}

fn local_time(text: &str, zone: &TimeZone) -> Option<Time> {
    let instant = text.parse::<jiff::Timestamp>().or_else(|_| zone.to_timestamp(text.parse()?));
    instant.ok().map(|instant| Time::from_millis(instant.as_millisecond()))
}
