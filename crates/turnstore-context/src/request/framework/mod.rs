//! A request as a framework's messages, for a framework that makes the provider's request itself.
//!
//! The messages have been repaired and fitted for the provider. Here they get the spelling from which the framework
//! makes the same reasoning, signatures and cache markers again.

mod ai_sdk;
mod langchain;
mod stored;

use serde_json::{Value, json};

use self::stored::Stored;
use super::body::{self, Encoded, Item};
use crate::formats;
use crate::model::{Message, Part, Speaker};
use crate::repair::{Request, Target};
use crate::{Format, History, Result};

pub(super) fn encode(request: &Request, history: &History, target: &Target, format: Format) -> Result<Encoded> {
    let pieces: Vec<Message> = request.system.iter().chain(&request.messages).flat_map(split_by_entry).collect();
    let (mut items, mut changed) = (Vec::new(), Vec::new());
    if format == Format::AiSdk {
        return body::of_messages(made(&pieces, &ai_sdk::encode(&pieces, history, target)));
    }
    for run in pieces.chunk_by(|a, b| a.seq == b.seq) {
        let is_marked = run.iter().flat_map(|message| &message.parts).any(|part| marker(part, target).is_some());
        let needs_marker = is_marked && format != Format::OpenaiAgentsJs;
        match Stored::find(history, run[0].seq, format).filter(|stored| !needs_marker && stored.is_whole_in(run)) {
            Some(stored) => {
                items.extend(encode_changed(std::mem::take(&mut changed), target, format));
                items.push(Item::Borrowed(&stored.entry.payload));
            }
            None => changed.extend_from_slice(run),
        }
    }
    items.extend(encode_changed(changed, target, format));
    body::of_messages(items)
}

/// Parts the calls, results and reasoning that repair gathered from several entries. Joined texts stay joined, since
/// some models take no two messages of one role.
fn split_by_entry(message: &Message) -> Vec<Message> {
    let is_plain = |part: &Part| part.text().is_some() || part.media().is_some();
    let runs = message.parts.chunk_by(|a, b| a.place.seq == b.place.seq || is_plain(a) && is_plain(b));
    let piece = |run: &[Part]| {
        let seq = run[0].place.seq;
        let fields = message.fields.clone().filter(|_| seq == message.seq);
        Message { seq, fields, ..message.sibling(message.speaker, run.to_vec()) }
    };
    runs.map(piece).collect()
}

fn encode_changed<'a>(mut messages: Vec<Message>, target: &Target, format: Format) -> Vec<Item<'a>> {
    if format != Format::OpenaiAgentsJs {
        messages.dedup_by(|next, last| {
            let is_one_step = last.speaker == Speaker::Assistant && next.speaker == Speaker::Assistant;
            if is_one_step {
                last.parts.append(&mut next.parts);
            }
            is_one_step
        });
    }
    let mut wire = Vec::new();
    for message in &messages {
        match format {
            Format::Langchain => langchain::encode(message, target, &mut wire),
            Format::PydanticAi => encode_for_pydantic_ai(message, target, &mut wire),
            _ => formats::encode(message, format, &mut wire),
        }
    }
    made(&messages, &wire)
}

fn made<'a>(messages: &[Message], wire: &[Value]) -> Vec<Item<'a>> {
    body::exact(messages, wire).into_iter().map(Item::Owned).collect()
}

/// Pydantic AI takes a cache marker only among a user's content, and for Anthropic also after a result.
fn encode_for_pydantic_ai(message: &Message, target: &Target, wire: &mut Vec<Value>) {
    let is_marked = |part: &Part| message.speaker == Speaker::User && marker(part, target).is_some();
    for run in message.parts.split_inclusive(is_marked) {
        formats::encode(&message.sibling(message.speaker, run.to_vec()), Format::PydanticAi, wire);
        let Some(marked) = run.last().filter(|part| is_marked(part)) else { continue };
        let Some(parts) = wire.last_mut().and_then(|request| request["parts"].as_array_mut()) else { continue };
        let point = json!({ "kind": "cache-point" });
        match parts.last_mut().filter(|_| marked.output().is_none()).map(|prompt| &mut prompt["content"]) {
            Some(Value::Array(content)) => content.push(point),
            Some(text) => *text = json!([text.take(), point]),
            None if target.format == Format::Anthropic => {
                parts.push(json!({ "part_kind": "user-prompt", "content": [point] }));
            }
            None => {}
        }
    }
}

/// The cache marker on a part, or inside a result.
fn marker<'a>(part: &'a Part, target: &Target) -> Option<&'a Value> {
    let key = target.rules.cache?.key;
    let inner = part.output().into_iter().flat_map(|output| &output.content);
    inner.chain([part]).find_map(|part| part.native_in(target.format)?.get(key).filter(|marker| !marker.is_null()))
}
