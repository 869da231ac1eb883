//! Claude Code's session logs. A reply is split over a line for each block, and a side thread is a subagent's work.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Usage};

use super::shapes::{self, count, text, time};
use super::{next_record, stem};
use crate::ProblemKind;
use crate::detect::Found;
use crate::input::At;
use crate::input::text::Lines;
use crate::merge::merge;
use crate::run::Run;
use crate::transcript::Transcript;

struct Thread {
    transcript: Transcript,
    replies: Replies,
    metadata: Value,
}

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let mut lines = Lines::open(&found.path)?;
    let (mut threads, mut title) = (BTreeMap::<String, Thread>::new(), Value::Null);
    // Older logs name no agent, so a side thread goes by the line that it began with.
    let mut side_roots = HashMap::<String, String>::new();
    while let Some((at, record, line)) = next_record(run, &found.path, &mut lines)? {
        run.advance(lines.share())?;
        let side = (line["isSidechain"] == true).then(|| side_thread(&line, &mut side_roots));
        match line["type"].as_str() {
            Some("user" | "assistant") => {}
            Some("summary" | "custom-title") => {
                title = line.get("customTitle").unwrap_or(&line["summary"]).clone();
                continue;
            }
            _ => continue,
        }
        let session = text(&line["sessionId"]).unwrap_or_else(|| stem(&found.path));
        let id = side.as_ref().map_or(session.clone(), |side| format!("{session}/{side}"));
        let thread = threads.entry(id).or_insert_with_key(|id| {
            let parent = side.map(|_| run.conversation_id(&session));
            let metadata = json!({ "cwd": line["cwd"], "git_branch": line["gitBranch"], "parent": parent });
            Thread { transcript: Transcript::new(run, id, &found.path), replies: Replies::default(), metadata }
        });
        match thread.replies.push(at, &record, &line) {
            Ok(whole) => whole.into_iter().try_for_each(|(at, entry)| thread.transcript.push(run, at, Ok(entry)))?,
            Err(error) => thread.transcript.report(run, ProblemKind::Damaged, at, error.message()),
        }
    }
    for Thread { mut transcript, mut replies, mut metadata } in threads.into_values() {
        replies.finish()?.into_iter().try_for_each(|(at, entry)| transcript.push(run, at, Ok(entry)))?;
        if metadata["parent"].is_null() {
            metadata["title"] = title.clone();
        }
        transcript.describe(metadata);
        transcript.messages_grow = true;
        merge(run, found, transcript)?;
    }
    Ok(())
}

fn side_thread(line: &Value, roots: &mut HashMap<String, String>) -> String {
    text(&line["agentId"]).unwrap_or_else(|| {
        let own = text(&line["uuid"]).unwrap_or_default();
        let root = text(&line["parentUuid"]).and_then(|parent| roots.get(&parent).cloned()).unwrap_or(own.clone());
        roots.insert(own, root.clone());
        root
    })
}

/// Joins the lines of each reply.
#[derive(Default)]
pub(super) struct Replies {
    open: Option<Reply>,
    /// The last reply's id and usage. A reply can go on after a tool's result, and each line repeats the usage so far.
    billed: (Value, Usage),
}

struct Reply {
    at: At,
    id: Value,
    entry: NewEntry,
    blocks: Vec<Json>,
    lines: Vec<Json>,
}

#[derive(Deserialize)]
struct Line {
    message: Content,
}

#[derive(Deserialize)]
struct Content {
    content: Json,
}

impl Replies {
    /// Takes a line, and gives the messages that are whole by now.
    pub fn push(&mut self, at: At, record: &Json, line: &Value) -> Result<Vec<(At, NewEntry)>> {
        let Some(role @ ("user" | "assistant")) = line["type"].as_str() else { return Ok(Vec::new()) };
        let (content, message) = (record.decode::<Line>()?.message.content, &line["message"]);
        let blocks = match &message["content"] {
            Value::Array(_) => content.decode()?,
            Value::String(text) => vec![shapes::text_part(text.as_str()).into()],
            _ => return Err(Error::invalid("the message's content is neither text nor a list of blocks")),
        };
        let goes_on = self.open.as_ref().is_some_and(|open| !open.id.is_null() && open.id == message["id"]);
        let mut whole = if goes_on { Vec::new() } else { self.finish()? };
        let mut entry = shapes::entry(Format::Anthropic, anthropic_message(role, &content)?, record);
        (entry.id, entry.created_at) = (text(&line["uuid"]), time(&line["timestamp"]));
        if role == "user" {
            entry.metadata = shapes::metadata(json!({ "is_summary": line["isCompactSummary"] }));
            whole.push((at, entry));
            return Ok(whole);
        }
        entry.model = text(&message["model"]);
        let begun = || Reply { at, id: message["id"].clone(), entry, blocks: Vec::new(), lines: Vec::new() };
        let reply = self.open.get_or_insert_with(begun);
        reply.blocks.extend(blocks);
        reply.lines.push(record.clone());
        reply.entry.usage = message.get("usage").map(usage).or(reply.entry.usage);
        Ok(whole)
    }

    /// Gives the reply that was being joined.
    pub fn finish(&mut self) -> Result<Vec<(At, NewEntry)>> {
        let Some(Reply { at, id, mut entry, blocks, lines }) = self.open.take() else { return Ok(Vec::new()) };
        if lines.len() > 1 {
            (entry.message, entry.original) = (anthropic_message("assistant", &blocks.into())?, Some(lines.into()));
        }
        if let Some(total) = entry.usage {
            let (last_id, counted) = std::mem::replace(&mut self.billed, (id.clone(), total));
            if !id.is_null() && last_id == id {
                let output_tokens = total.output_tokens.saturating_sub(counted.output_tokens);
                entry.usage = Some(Usage::new(0, output_tokens));
            }
        }
        Ok(vec![(at, entry)])
    }
}

fn anthropic_message(role: &str, content: &Json) -> Result<Json> {
    format!(r#"{{"role":"{role}","content":{content}}}"#).parse()
}

fn usage(usage: &Value) -> Usage {
    let (read, written) = (count(&usage["cache_read_input_tokens"]), count(&usage["cache_creation_input_tokens"]));
    Usage::new(count(&usage["input_tokens"]) + read + written, count(&usage["output_tokens"])).with_cache(read, written)
}
