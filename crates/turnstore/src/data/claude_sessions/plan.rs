//! Sorting new lines into messages and documents, before the conversation is locked.

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use turnstore_context::{claude_code, plain_text, read_reply};

use super::layout::{Bookkeeping, EmptiedLine, Head, Link, StoredLine, content_keys};
use crate::data::entry::Stored;
use crate::data::messages::{Placement, Prepared};
use crate::kernel::engine::Settings;
use crate::{Error, Format, Json, NewEntry, Result, Role, Usage};

#[derive(Clone)]
pub(super) struct Line {
    text: Json,
    value: Value,
    pub uuid: Option<String>,
    pub parent: Option<String>,
}

impl Line {
    pub fn new(text: &Json) -> Result<Self> {
        let value = text.to_value()?;
        if !value.is_object() {
            return Err(Error::invalid("a line of a transcript must be a JSON object"));
        }
        let [uuid, parent] = ["uuid", "parentUuid"].map(|key| value[key].as_str().map(str::to_owned));
        Ok(Self { text: text.clone(), value, uuid, parent })
    }

    /// Who says it and what, if the line is a message of this transcript.
    fn content(&self, is_subagent: bool) -> Option<(&str, &str)> {
        let (role, is_message) = match self.value["type"].as_str()? {
            _ if self.value["isSidechain"] == true && !is_subagent => return None,
            role @ ("user" | "assistant") => (role, true),
            _ => claude_code::queued_prompt(&self.value).map(|_| ("user", false))?,
        };
        Some((role, claude_code::field(&self.text, content_keys(is_message))?))
    }

    /// A response comes as a line for each of its blocks, and these share its id.
    fn response_id(&self) -> Option<&str> {
        let message = &self.value["message"];
        message["id"].as_str().filter(|_| self.value["type"] == "assistant" && message["content"].is_array())
    }
}

/// What the conversation holds already of the lines and their parents.
pub(super) struct Known {
    pub head: Head,
    pub links: HashMap<String, Link>,
    /// The uuids that are ids of messages, as they are after an import of the session's file.
    pub message_ids: HashSet<String>,
    pub last_message: Option<Stored>,
}

#[derive(Default)]
pub(super) struct Plan {
    pub head: Head,
    pub lines: Vec<StoredLine>,
    pub links: Vec<(String, Link)>,
    pub messages: Vec<Prepared>,
}

struct Planner<'a> {
    settings: &'a Settings,
    known: Known,
    plan: Plan,
}

pub(super) fn plan(settings: &Settings, known: Known, lines: &[Line]) -> Result<Plan> {
    let mut seen = HashSet::new();
    let is_new =
        |line: &&Line| line.uuid.as_ref().is_none_or(|id| !known.links.contains_key(id) && seen.insert(id.clone()));
    let lines: Vec<&Line> = lines.iter().filter(is_new).collect();
    let mut planner = Planner { settings, plan: Plan { head: known.head.clone(), ..Plan::default() }, known };
    let is_subagent = planner.plan.head.key.subpath.is_some();
    let mut rest = &lines[..];
    while let Some(first) = rest.first() {
        // Lines that say nothing can stand between those of one response.
        let goes_on = |line: &&&Line| line.content(is_subagent).is_none() || line.response_id() == first.response_id();
        let is_response = first.content(is_subagent).and(first.response_id()).is_some();
        let length = if is_response { rest.iter().take_while(goes_on).count() } else { 1 };
        planner.add(&rest[..length], is_subagent)?;
        rest = &rest[length..];
    }
    Ok(planner.plan)
}

impl Planner<'_> {
    /// Takes one line, or a run of them with one response.
    fn add(&mut self, lines: &[&Line], is_subagent: bool) -> Result<()> {
        let said: Vec<_> = lines.iter().filter_map(|line| Some((*line, line.content(is_subagent)?))).collect();
        let (first, before) = (lines[0], self.link_before(lines[0]));
        let unnamed = || format!("claude-{}-{}", self.plan.head.parts, self.plan.lines.len());
        let mut id = first.uuid.clone().unwrap_or_else(unnamed);
        // What is no valid message stays a whole line, so that the SDK gets it back all the same.
        let mut message = (!said.is_empty()).then(|| self.message(&id, &said).ok()).flatten();
        let is_message = message.is_some();
        if let Some(earlier) = message.as_ref().and_then(|message| self.stored_already(&id, message)) {
            (id, message) = (earlier, None);
        }
        if is_message {
            let prompt = if claude_code::is_prompt(&first.value) { id.clone() } else { before.prompt.clone() };
            let last = std::mem::replace(&mut self.plan.head.link, Link { message: id.clone(), prompt });
            // Parallel calls fork the links too, but never across a prompt. So this is a rewind, or a second run.
            if let Some(message) = message.as_mut().filter(|_| before.prompt != last.prompt) {
                message.placement = Some(Placement::After(before.message.clone()));
            }
            self.known.last_message = None;
        }
        let (link, mut count) = (if is_message { self.plan.head.link.clone() } else { before }, 0);
        for line in lines {
            let stored = if message.is_some() && line.content(is_subagent).is_some() {
                count += 1;
                let (uuid, parent) = (line.uuid.clone(), line.parent.clone());
                StoredLine::Message { id: id.clone(), index: count - 1, uuid, parent }
            } else {
                StoredLine::Whole(self.settings.storable("a line", &line.text)?)
            };
            self.plan.lines.push(stored);
            self.known.links.extend(line.uuid.clone().map(|uuid| (uuid, link.clone())));
            self.plan.links.extend(line.uuid.clone().map(|uuid| (uuid, link.clone())));
        }
        self.plan.messages.extend(message);
        Ok(())
    }

    /// A line without a known parent, such as the start of a compaction, goes on from the newest message.
    fn link_before(&self, line: &Line) -> Link {
        line.parent.as_ref().and_then(|parent| self.known.links.get(parent)).unwrap_or(&self.plan.head.link).clone()
    }

    /// The id under which the log has the message: an import put it there, or it is the input of the running turn.
    fn stored_already(&self, id: &str, message: &Prepared) -> Option<String> {
        let is_same = |last: &&Stored| {
            (last.role, message.facts.role) == (Role::User, Role::User)
                && last.details.bookkeeping.is_none()
                && plain_text(&last.payload, last.format) == plain_text(&message.payload, message.format)
        };
        let input = || self.known.last_message.as_ref().filter(is_same).map(|last| last.id.clone());
        self.known.message_ids.get(id).cloned().or_else(input)
    }

    fn message(&mut self, id: &str, said: &[(&Line, (&str, &str))]) -> Result<Prepared> {
        let ((first, (role, content)), (last, _)) = (said[0], said[said.len() - 1]);
        let (mut blocks, mut claude_lines) = (Vec::<Json>::new(), Vec::new());
        for (line, (_, content)) in said {
            let keys = content_keys(claude_code::queued_prompt(&line.value).is_none());
            let line = claude_code::with_field(&line.text, keys, "0")?;
            claude_lines.push(EmptiedLine { line, first_block: blocks.len() });
            if said.len() > 1 {
                blocks.extend(content.parse::<Json>()?.decode::<Vec<Json>>()?);
            }
        }
        let joined = Json::from(blocks);
        let mut entry = NewEntry {
            id: Some(id.to_owned()),
            format: Some(Format::Anthropic),
            created_at: first.value["timestamp"].as_str().and_then(|time| time.parse().ok()),
            origin: claude_code::origin(&first.value),
            bookkeeping: Some(Json::encode(&Bookkeeping { claude_lines })?),
            ..NewEntry::new(claude_code::message(role, if said.len() > 1 { joined.as_str() } else { content })?)
        };
        if let Some(response_id) = last.response_id() {
            self.describe_response(&mut entry, last, response_id)?;
        }
        Prepared::new(self.settings, &entry)
    }

    fn describe_response(&mut self, entry: &mut NewEntry, last: &Line, id: &str) -> Result<()> {
        let reply = read_reply(&Json::from(&last.value["message"]), Some(Format::Anthropic))?;
        // The program writes its own notices as responses.
        entry.model = reply.model.filter(|model| model != "<synthetic>");
        (entry.stop_reason, entry.response_id) = (reply.stop_reason, reply.id);
        let is_billed = entry.model.is_some() && !claude_code::is_copy(&last.value);
        let Some(total) = reply.usage.filter(|_| is_billed) else { return Ok(()) };
        // A response can go on after a tool's result, and each of its lines has its usage so far.
        match self.plan.head.billed.replace((id.to_owned(), total.output_tokens)) {
            Some((earlier, counted)) if earlier == id => {
                entry.usage = (total.output_tokens > counted).then(|| Usage::new(0, total.output_tokens - counted));
            }
            _ => (entry.usage, entry.provider_usage) = (Some(total), reply.provider_usage),
        }
        Ok(())
    }
}
