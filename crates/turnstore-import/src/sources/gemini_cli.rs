//! Gemini CLI's sessions: one JSON document, or a log that writes a message again whenever it changes.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Usage};

use super::build::{self, count, items, text, time};
use super::records::{next_record, object, stem};
use crate::ProblemKind;
use crate::input::records::Records;
use crate::input::{At, Found};
use crate::merge::{Transcript, merge};
use crate::run::Run;

/// A session, as the records of its file leave it.
#[derive(Default)]
struct Session {
    fields: Value,
    messages: Vec<Logged>,
    by_id: HashMap<String, usize>,
    /// The last message of the current path.
    head: Option<usize>,
}

struct Logged {
    at: At,
    record: Json,
    parent: Option<usize>,
}

#[derive(Default, Deserialize)]
struct Listed {
    #[serde(default)]
    messages: Vec<Json>,
    #[serde(rename = "$set")]
    set: Option<Box<Listed>>,
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let (mut records, mut session) = (Records::open(&found.path)?, Session::default());
    while let Some((at, record, line)) = next_record(run, &found.path, &mut records)? {
        run.advance(records.share())?;
        if line["sessionId"].is_string()
            && session.fields["sessionId"].as_str().is_some_and(|id| line["sessionId"] != id)
        {
            std::mem::take(&mut session).import(run, found)?;
        }
        if !session.replay(at, &record, &line) {
            run.report(ProblemKind::Unsupported, &found.path, at, "the record is no session, message or change of one");
        }
    }
    session.import(run, found)
}

impl Session {
    /// Says whether the record is of a known kind.
    fn replay(&mut self, at: At, record: &Json, line: &Value) -> bool {
        if let Some(id) = line["$rewindTo"].as_str() {
            self.head = self.by_id.get(id).and_then(|at| self.messages[*at].parent);
        } else if let Some(patch) = line.get("$patch") {
            // Other patches shorten old messages for the model, and the history keeps them whole.
            let removed: HashSet<_> =
                items(&patch["removeIds"]).iter().filter_map(|id| self.by_id.get(id.as_str()?)).collect();
            while let Some(last) = self.head.filter(|last| removed.contains(last)) {
                self.head = self.messages[last].parent;
            }
        } else if line["sessionId"].is_string() || line["$set"].is_object() {
            let fields = line.get("$set").unwrap_or(line);
            for key in
                ["sessionId", "startTime", "summary", "projectHash"].into_iter().filter(|key| fields[key].is_string())
            {
                self.fields[key] = fields[key].clone();
            }
            let Ok(listed) = record.decode::<Listed>() else { return false };
            for message in listed.set.map_or(listed.messages, |set| set.messages) {
                let id = message.to_value().ok().and_then(|message| text(&message["id"]));
                if !id.as_ref().is_some_and(|id| self.by_id.contains_key(id)) {
                    self.add(at, id, message);
                }
            }
        } else if let Some(id) = text(&line["id"]) {
            match self.by_id.get(&id) {
                Some(known) => self.messages[*known].record = record.clone(),
                None => self.add(at, Some(id), record.clone()),
            }
        } else {
            return false;
        }
        true
    }

    fn add(&mut self, at: At, id: Option<String>, record: Json) {
        self.by_id.extend(id.map(|id| (id, self.messages.len())));
        self.messages.push(Logged { at, record, parent: self.head.replace(self.messages.len()) });
    }

    fn import(self, run: &mut Run<'_>, found: &Found) -> Result<()> {
        if self.messages.is_empty() {
            return Ok(());
        }
        let id = text(&self.fields["sessionId"]);
        let mut transcript = Transcript::new(run, &id.clone().unwrap_or_else(|| stem(&found.path)), &found.path);
        // A session that is resumed goes on in a second file.
        (transcript.has_unique_id, transcript.messages_grow) = (id.is_some(), true);
        transcript.created_at = time(&self.fields["startTime"]);
        transcript.describe(json!({ "title": self.fields["summary"], "project_hash": self.fields["projectHash"] }));
        let (mut heads, mut answered) = (Vec::new(), HashSet::new());
        for Logged { at, record, parent } in self.messages {
            transcript.tree.head = parent.and_then(|parent| heads[parent]);
            match convert(&record, &mut answered) {
                Ok(entries) => entries.into_iter().try_for_each(|entry| transcript.push(run, at, Ok(entry)))?,
                Err(error) => transcript.leave_out(run, at, error.message()),
            }
            heads.push(transcript.tree.head);
        }
        transcript.tree.head = self.head.and_then(|head| heads[head]);
        merge(run, found, transcript)
    }
}

/// A reply's record holds its calls' results too. `answered` has their ids, since a record of the user may repeat them.
pub(super) fn convert(record: &Json, answered: &mut HashSet<String>) -> Result<Vec<NewEntry>> {
    let message = object(record)?;
    let (mut parts, mut results) = (parts_of(&message["content"]), Vec::new());
    let role = match build::role(&message["type"]).as_str() {
        // The program's notices to the user.
        "info" | "warning" | "error" => return Ok(Vec::new()),
        "user" => {
            let is_repeat =
                |part: &Value| part["functionResponse"]["id"].as_str().is_some_and(|id| answered.contains(id));
            if parts.iter().any(is_repeat) {
                parts.retain(|part| part.get("functionResponse").is_some() && !is_repeat(part));
            }
            "user"
        }
        "gemini" => {
            complete_reply(&message, &mut parts);
            for call in items(&message["toolCalls"]).iter().filter(|call| !call["result"].is_null()) {
                let output =
                    || json!({ "id": call["id"], "name": call["name"], "response": { "output": call["result"] } });
                results.extend(if call["result"].is_string() {
                    vec![json!({ "functionResponse": output() })]
                } else {
                    parts_of(&call["result"])
                });
                answered.extend(text(&call["id"]));
            }
            "model"
        }
        kind => return Err(Error::invalid(format!("a message has the type {kind:?}, which is not known"))),
    };
    let (id, created_at) = (text(&message["id"]), time(&message["timestamp"]));
    let mut entries = Vec::new();
    if !parts.is_empty() {
        let mut entry = build::entry(Format::Gemini, json!({ "role": role, "parts": parts }), record);
        (entry.id, entry.created_at, entry.model) = (id.clone(), created_at, text(&message["model"]));
        entry.usage = Some(&message["tokens"]).filter(|tokens| tokens.is_object()).map(usage);
        entries.push(entry);
    }
    if !results.is_empty() {
        let mut entry = build::unchanged(Format::Gemini, &json!({ "role": "user", "parts": results }).into());
        (entry.id, entry.created_at) = (id.map(|id| format!("{id}/results")), created_at);
        entries.push(entry);
    }
    Ok(entries)
}

/// Content is a text, a part, or a list of either.
fn parts_of(content: &Value) -> Vec<Value> {
    let part = |part: &Value| {
        if part.is_object() { Some(part.clone()) } else { text(part).map(|text| json!({ "text": text })) }
    };
    content.as_array().map_or(std::slice::from_ref(content), Vec::as_slice).iter().filter_map(part).collect()
}

/// Adds the thoughts and the calls that older versions keep beside the content.
fn complete_reply(message: &Value, parts: &mut Vec<Value>) {
    if !parts.iter().any(|part| part["thought"] == true) {
        let thought = |it: &Value| {
            let text: Vec<_> = ["subject", "description"].iter().filter_map(|key| text(&it[key])).collect();
            json!({ "text": text.join("\n"), "thought": true })
        };
        parts.splice(..0, items(&message["thoughts"]).iter().map(thought));
    }
    if !parts.iter().any(|part| part.get("functionCall").is_some()) {
        let call = |it: &Value| json!({ "functionCall": { "id": it["id"], "name": it["name"], "args": it["args"] } });
        parts.extend(items(&message["toolCalls"]).iter().map(call));
    }
}

fn usage(tokens: &Value) -> Usage {
    let sum = |keys: [&str; 2]| keys.iter().map(|key| count(&tokens[key])).sum();
    Usage::new(sum(["input", "tool"]), sum(["output", "thoughts"])).with_cache(count(&tokens["cached"]), 0)
}
