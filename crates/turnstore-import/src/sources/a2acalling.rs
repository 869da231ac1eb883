//! a2acalling's conversations, with their summaries and collaboration state, and the events of its dashboard.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, Value, json};
use turnstore::{Direction, Error, Format, Json, NewEntry, PrivateSummary, Result, Status};
use turnstore_context::limits::{MESSAGE_BYTES, check_size};

use super::build::{self, required, text, time};
use super::records::object;
use crate::ProblemKind;
use crate::input::Found;
use crate::input::sqlite::{Database, Row};
use crate::merge::{Transcript, merge, merge_record};
use crate::run::Run;

const EVENTS_STATE: &str = "a2acalling/events";

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    let events_file = found.path.with_file_name("a2a-events.db");
    let mut events = match events_file.exists().then(|| read_events(&events_file)) {
        Some(Err(error)) => run.recover(ProblemKind::Damaged, &events_file, &error).map(|()| BTreeMap::new())?,
        events => events.transpose()?.unwrap_or_default(),
    };
    // Ids are random, so rows of one millisecond are in the order of their rowids alone.
    let mut conversations = database.groups("messages", "conversation_id", "timestamp, rowid")?;
    for id in database.groups("conversations", "id", "rowid")?.into_keys() {
        conversations.entry(id).or_default();
    }
    for (done, (id, rowids)) in conversations.iter().enumerate() {
        run.advance(done as f64 / conversations.len() as f64)?;
        let mut transcript = Transcript::new(run, id, &found.path);
        for rowid in rowids {
            let Some(row) = database.member("messages", "conversation_id", id, *rowid)? else { continue };
            transcript.push(run, row.at, convert(&row.columns.into()))?;
        }
        if let Some(events) = events.remove(id) {
            transcript.set_state(EVENTS_STATE, events);
        }
        for row in database.select("conversations", "id = ?1", [id])? {
            attach_details(&mut transcript, &row);
        }
        merge(run, found, transcript)?;
    }
    // Those of no conversation, or of one that has been deleted.
    let (store, rest) = (run.store, events.into_values().flatten().collect::<Vec<_>>());
    if rest.is_empty() {
        return Ok(());
    }
    let name = run.conversation_id(EVENTS_STATE);
    merge_record(run, found, &name, || store.set_state(&name, rest.clone()))
}

/// The events of each conversation. The store's own feed tells only of what happened in the store.
fn read_events(file: &std::path::Path) -> Result<BTreeMap<String, Vec<Value>>> {
    let mut events = BTreeMap::<String, Vec<Value>>::new();
    for row in Database::open(file)?.all("dashboard_events")? {
        let columns = &row.columns;
        events.entry(text(&columns["conversation_id"]).unwrap_or_default()).or_default().push(json!({
            "id": columns["id"], "type": columns["event_type"], "created_at": columns["created_at"],
            "contact_id": columns["contact_id"], "payload": row.parsed("payload_json"),
        }));
    }
    Ok(events)
}

fn attach_details(transcript: &mut Transcript, row: &Row) {
    let columns = &row.columns;
    (transcript.at, transcript.created_at) = (row.at, time(&columns["started_at"]));
    let status = match columns["status"].as_str() {
        Some("concluded") => Status::Concluded,
        Some("timeout") => Status::TimedOut,
        _ => Status::Active,
    };
    transcript.status = Some((status, time(&columns["ended_at"])));
    let (chat, name) = (transcript.chat.clone(), text(&columns["contact_name"]));
    let direction: Option<Direction> = text(&columns["direction"]).and_then(|direction| direction.parse().ok());
    let mut metadata = json!({ "token_id": columns["token_id"] });
    // Two people can have one name, so a contact without an id is this conversation's alone.
    match text(&columns["contact_id"]).or_else(|| name.as_ref().map(|_| format!("a2a:{}", chat.id()))) {
        Some(contact) => transcript.attach("contact", chat.set_contact(contact).name(name).direction(direction).step()),
        None => metadata["direction"] = columns["direction"].clone(),
    }
    transcript.describe(metadata);
    let (summary, private) = (text(&columns["summary"]), private_summary(row));
    if summary.is_some() || private.is_some() {
        let call = chat.set_summary().summary(summary).private_summary(private);
        transcript.attach("summary", call.created_at(time(&columns["summary_at"])).step());
    }
    if !columns["collab_updated_at"].is_null() {
        let names = columns.as_object().into_iter().flat_map(Map::keys);
        let fields = names.filter_map(|name| Some((name.strip_prefix("collab_")?.to_owned(), row.parsed(name))));
        let mut state: Value = fields.collect::<Map<_, _>>().into();
        state["close_signal"] = (state["close_signal"] == 1).into();
        transcript.set_state("collaboration", state);
    }
}

fn private_summary(row: &Row) -> Option<PrivateSummary> {
    let list = |column| match row.parsed(column) {
        Value::Array(items) => {
            items.iter().map(|item| item.as_str().map_or_else(|| item.to_string(), String::from)).collect()
        }
        other => Vec::from_iter(text(&other)),
    };
    let mut private = PrivateSummary::default();
    private.text = text(&row.columns["owner_summary"]);
    // a2acalling's default summarizer says this when it has nothing to say.
    private.relevance = text(&row.columns["owner_relevance"]).filter(|relevance| relevance != "unknown");
    private.goals = list("owner_goals_touched");
    private.owner_action_items = list("owner_action_items");
    private.contact_action_items = list("caller_action_items");
    private.joint_action_items = list("joint_action_items");
    private.opportunity = Some(row.parsed("collaboration_opportunity"))
        .filter(|value| !value.is_null() && *value != json!({}))
        .map(Json::from);
    private.follow_up = text(&row.columns["owner_follow_up"]);
    private.notes = text(&row.columns["owner_notes"]);
    (private != PrivateSummary::default()).then_some(private)
}

pub(super) fn convert(record: &Json) -> Result<NewEntry> {
    let row = object(record)?;
    let stored = row["content"].as_str().ok_or_else(|| Error::invalid("the record has no \"content\""))?;
    let content = if row["compressed"] == 1 || row["compressed"] == true { decompress(stored)? } else { stored.into() };
    let message = json!({ "role": required(&row, "role")?, "content": content });
    let mut entry = build::entry(Format::OpenaiChat, message, record);
    (entry.id, entry.created_at) = (text(&row["id"]), time(&row["timestamp"]));
    let own =
        row["metadata"].as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(row["metadata"].clone());
    let mut metadata = if own.is_object() { own } else { json!({ "metadata": own }) };
    metadata["direction"] = row["direction"].clone();
    entry.metadata = build::metadata(metadata);
    Ok(entry)
}

fn decompress(base64: &str) -> Result<String> {
    let damaged =
        |error: &dyn std::fmt::Display| Error::invalid(format!("its compressed text cannot be read: {error}"));
    let (packed, mut text) = (STANDARD.decode(base64.trim()).map_err(|error| damaged(&error))?, Vec::new());
    let mut reader = flate2::read::GzDecoder::new(&packed[..]).take(MESSAGE_BYTES as u64 + 1);
    reader.read_to_end(&mut text).map_err(|error| damaged(&error))?;
    check_size("the start of its text", text.len(), MESSAGE_BYTES)?;
    String::from_utf8(text).map_err(|error| damaged(&error))
}
