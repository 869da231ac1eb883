//! Making messages of the lines of a log.

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Usage};
use turnstore_context::claude_code::{self, queued_prompt};

use crate::input::At;
use crate::sources::build::{self, count, text, time};

/// Joins the lines of each reply.
#[derive(Default)]
pub(crate) struct Replies {
    open: Option<Reply>,
    /// Prompts that came between the lines of the open reply, and go after it.
    queued: Vec<(At, NewEntry)>,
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
        if let Some(prompt) = queued_prompt(line) {
            let mut entry = build::entry(Format::Anthropic, json!({ "role": "user", "content": prompt }), record);
            (entry.id, entry.created_at) = (text(&line["uuid"]), time(&line["timestamp"]));
            entry.origin = claude_code::origin(line);
            self.queued.push((at, entry));
            return if self.open.is_some() { Ok(Vec::new()) } else { self.finish() };
        }
        let Some(role @ ("user" | "assistant")) = line["type"].as_str() else { return Ok(Vec::new()) };
        let no_content = |_| Error::invalid("a line has no \"message\" with \"content\"");
        let (content, message) = (record.decode::<Line>().map_err(no_content)?.message.content, &line["message"]);
        let blocks = match &message["content"] {
            Value::Array(_) => content.decode()?,
            Value::String(text) => vec![build::text_part(text.as_str()).into()],
            _ => return Err(Error::invalid("the message's content is neither text nor a list of blocks")),
        };
        let goes_on = self.open.as_ref().is_some_and(|open| !open.id.is_null() && open.id == message["id"]);
        let mut whole = if goes_on { Vec::new() } else { self.finish()? };
        let mut entry = build::entry(Format::Anthropic, claude_code::message(role, content.as_str())?, record);
        (entry.id, entry.created_at) = (text(&line["uuid"]), time(&line["timestamp"]));
        if role == "user" {
            entry.metadata = build::metadata(json!({ "is_summary": line["isCompactSummary"] }));
            whole.push((at, entry));
            return Ok(whole);
        }
        entry.model = text(&message["model"]);
        let begun = || Reply { at, id: message["id"].clone(), entry, blocks: Vec::new(), lines: Vec::new() };
        let reply = self.open.get_or_insert_with(begun);
        reply.blocks.extend(blocks);
        reply.lines.push(record.clone());
        (reply.entry.stop_reason, reply.entry.response_id) = (text(&message["stop_reason"]), text(&message["id"]));
        reply.entry.usage =
            message.get("usage").filter(|_| !claude_code::is_copy(line)).map(usage).or(reply.entry.usage);
        Ok(whole)
    }

    /// The id of the reply that is being joined, which is that of its first line.
    pub(super) fn open_id(&self) -> Option<&str> {
        self.open.as_ref()?.entry.id.as_deref()
    }

    /// Gives the reply that was being joined.
    pub fn finish(&mut self) -> Result<Vec<(At, NewEntry)>> {
        let Some(Reply { at, id, mut entry, blocks, lines }) = self.open.take() else {
            return Ok(std::mem::take(&mut self.queued));
        };
        if lines.len() > 1 {
            (entry.message, entry.original) =
                (claude_code::message("assistant", Json::from(blocks).as_str())?, Some(lines.into()));
        }
        if let Some(total) = entry.usage {
            let (last_id, counted) = std::mem::replace(&mut self.billed, (id.clone(), total));
            if !id.is_null() && last_id == id {
                let output_tokens = total.output_tokens.saturating_sub(counted.output_tokens);
                entry.usage = Some(Usage::new(0, output_tokens));
            }
        }
        Ok([(at, entry)].into_iter().chain(self.queued.drain(..)).collect())
    }
}

fn usage(usage: &Value) -> Usage {
    let (read, written) = (count(&usage["cache_read_input_tokens"]), count(&usage["cache_creation_input_tokens"]));
    Usage::new(count(&usage["input_tokens"]) + read + written, count(&usage["output_tokens"])).with_cache(read, written)
}
