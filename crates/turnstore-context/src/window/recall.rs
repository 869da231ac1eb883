//! A request's part in recall: what it asks, what it holds already, and where the recalled text goes.
//! The store finds the passages.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::json;

use super::{injected, load};
use crate::formats::readable::{RECALL_PREFACE, RECALL_TOOL, is_recalled};
use crate::formats::tools::Tools;
use crate::model::{Body, Message, Part, Purpose, Report, Speaker, Text, tags};
use crate::repair::Target;
use crate::tokens::Meter;
use crate::{Breakdown, Entry, Format, Json, Profile, Result};

const TAG: &str = "recalled-from-past-sessions";

/// Recall's share of a request. It comes on top of the budget in the options, which is the window's.
#[derive(Clone, Debug, Default)]
pub struct RecallShare {
    /// The tokens that are set aside.
    pub tokens: u64,
    /// What [`recall_block`] made, or nothing.
    pub block: String,
}

/// The latest user message, with those that came just before it and have had no answer either.
pub struct Question {
    /// The seq of the last of them.
    pub seq: u64,
    /// Their words.
    pub text: String,
    /// Whether the model has begun to work on it.
    pub has_steps: bool,
}

impl Question {
    /// None if no user has spoken.
    pub fn latest(entries: &[Entry]) -> Option<Self> {
        let is_users = |entry: &Entry| {
            !entry.transient
                && injected::is_users_own(entry.origin.as_deref(), entry.input_group)
                && load::decoded(entry).iter().any(Message::is_user_input)
        };
        let is_models = |entry: &Entry| load::decoded(entry).iter().any(|it| it.speaker == Speaker::Assistant);
        let last = entries.iter().rposition(is_users)?;
        // Across a gap, what seems to be the message before may have been answered long ago.
        let follows = |at: &usize| entries[*at].seq + 1 == entries[at + 1].seq && is_users(&entries[*at]);
        let first = (0..last).rev().take(MOST_UNANSWERED).take_while(follows).last().unwrap_or(last);
        let mut texts = Vec::new();
        for messages in entries[first..=last].iter().rev().map(load::decoded) {
            let inputs = messages.iter().filter(|message| message.is_user_input());
            texts.extend(inputs.flat_map(|message| &message.parts).filter_map(Part::text).map(Text::to_string));
        }
        let has_steps =
            entries[last + 1..].iter().any(|entry| !entry.partial && !entry.is_half_answer && is_models(entry));
        Some(Self { seq: entries[last].seq, text: texts.join("\n"), has_steps })
    }
}

/// How many messages before the latest can be part of the question.
const MOST_UNANSWERED: usize = 3;

/// The same for two payloads that say the same, as the copies in a fork do. It holds only within one process.
pub fn content_key(payload: &Json, format: Format) -> u64 {
    let mut key = DefaultHasher::new();
    for message in load::decoded(&Entry::new(0, format, payload.clone(), 0)).iter() {
        for part in message.all_parts() {
            match &part.body {
                Body::Text(text) => text.digest().hash(&mut key),
                Body::Call(call) => (&*call.name, call.arguments.digest()).hash(&mut key),
                Body::Other(other) => other.text.digest().hash(&mut key),
                Body::Media(_) | Body::Output(_) | Body::Reasoning(_) => {}
            }
        }
    }
    key.finish()
}

/// Puts quoted messages in a tag that they cannot close.
pub fn recall_block(quotations: &str) -> String {
    let wrapped = tags::wrap(vec![Part::from_text(format!("{RECALL_PREFACE}\n{quotations}"))], TAG, None);
    wrapped.iter().map(Part::describe).collect()
}

pub(super) fn message(block: &str) -> Message {
    Message::made(Speaker::User, Purpose::Pin, vec![Part::from_text(block.to_owned())])
}

/// Puts the block after the latest user message. Each step of the turn then finds it in the same place.
pub(super) fn insert(window: &mut Vec<Message>, block: &Message) {
    let turn = window.iter().rposition(|message| message.from_person).map_or(0, |index| index + 1);
    // A system turn belongs between the user's turn and the model's.
    let step = window[turn..].iter().position(|message| message.speaker != Speaker::User);
    window.insert(step.map_or(window.len(), |index| turn + index), block.clone());
}

/// Moves the block's tokens to a share of their own. A provider's rules may have joined it to a neighbour.
pub(super) fn set_apart(breakdown: &mut Breakdown, messages: &[Message], block: &Message, meter: &Meter) {
    let Some(holder) = messages.iter().rev().find(|message| message.parts.iter().any(is_recalled)) else { return };
    let tokens = if holder.parts.len() == 1 { meter.message(block) } else { meter.part(&block.parts[0]) };
    let share = match holder.purpose {
        Purpose::Pin | Purpose::Transient => &mut breakdown.pins,
        Purpose::Summary => &mut breakdown.summary,
        Purpose::Note => &mut breakdown.notes,
        _ if holder.has_outputs() => &mut breakdown.results,
        _ => &mut breakdown.user,
    };
    let moved = tokens.min(*share);
    *share -= moved;
    breakdown.recall += moved;
}

pub(super) fn definition() -> Json {
    let text = json!({ "type": "string", "description": "A question, or some words that those messages would hold." });
    Json::from(json!([{
        "name": RECALL_TOOL,
        "description": "Look up earlier messages that are not shown here: from this conversation, or from other \
                        conversations with the same person.",
        "parameters": { "type": "object", "properties": { "text": text }, "required": ["text"] },
    }]))
}

/// The definition of `recall`, as entries of a request's `tools`.
pub fn recall_tool(profile: Profile) -> Result<Vec<Json>> {
    let mut tools = Tools::default();
    tools.add(&definition(), &Target::new(profile, None), &mut Report::default())?;
    Ok(tools.wire.into_iter().map(Json::from).collect())
}
