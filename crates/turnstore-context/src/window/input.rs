//! What a request is built from.

use super::recall::RecallShare;
use crate::{Digest, Format, Json, Profile, Receipt};

/// The part of a conversation that the store read for one request.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The conversation's id, which the receipt is tied to.
    pub conversation: String,
    /// Oldest first. If some were `skipped`, these still hold the leading system messages, the transient and the
    /// standing ones, and the last user message before the window.
    pub entries: Vec<Entry>,
    /// The entries that were not read.
    pub skipped: Option<Skipped>,
    /// The compaction summary.
    pub summary: Option<String>,
    /// In any order.
    pub pins: Vec<Pin>,
    /// Oldest first, spent ones too.
    pub notes: Vec<Note>,
}

/// A stored message.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the log, from 1.
    pub seq: u64,
    /// The payload's format.
    pub format: Format,
    /// The message as it is stored.
    pub payload: Json,
    /// The sum of the raw sizes up to and with this entry.
    pub raw_end: u64,
    /// Whether it is a draft that has had no final update.
    pub partial: bool,
    /// Whether a later message with its tag will replace it.
    pub transient: bool,
    /// Whether it is the text so far of a reply that neither finished nor was stopped by its user.
    pub is_half_answer: bool,
    /// Whether its turn is suspended, and has not said for which calls.
    pub awaiting_approval: bool,
    /// The ids of its calls that need approval, each with whether it has been given.
    pub approvals: Vec<(String, bool)>,
    /// The same for inputs that a turn took together.
    pub input_group: Option<u64>,
    /// Who wrote it.
    pub sender: Option<String>,
    /// What injected it.
    pub origin: Option<String>,
    /// The model that made it.
    pub model: Option<String>,
    /// The receipt of the request that it answered.
    pub receipt: Option<Receipt>,
    /// What the provider billed for that request.
    pub input_tokens: Option<u64>,
}

impl Entry {
    /// An entry with nothing beside its payload.
    pub fn new(seq: u64, format: Format, payload: Json, raw_end: u64) -> Self {
        Self {
            seq,
            format,
            payload,
            raw_end,
            partial: false,
            transient: false,
            is_half_answer: false,
            awaiting_approval: false,
            approvals: Vec::new(),
            input_group: None,
            sender: None,
            origin: None,
            model: None,
            receipt: None,
            input_tokens: None,
        }
    }
}

/// The entries between the leading system messages and the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The first of them.
    pub seq: u64,
    /// The last of them. Every entry after it was read.
    pub last_seq: u64,
    /// What put the window's start there.
    pub reason: SkipReason,
}

/// Why entries were not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    /// They are before the budget's [`Lookback`](crate::Lookback).
    Budget,
    /// Only the last few were asked for.
    Last,
    /// The summary stands for them.
    Summary,
}

/// A named block that is in every request.
#[derive(Clone, Debug)]
pub struct Pin {
    /// Its name, which also picks its tag.
    pub name: String,
    /// Text, or a list of parts.
    pub content: Json,
    /// Lower comes first.
    pub order: i64,
    /// Whether it goes after the history.
    pub tail: bool,
}

/// A block that is in requests until the model has answered one that held it.
#[derive(Clone, Debug)]
pub struct Note {
    /// Later notes have higher ones.
    pub id: u64,
    /// What picks its tag.
    pub origin: Option<String>,
    /// Text, or a list of parts.
    pub content: Json,
    /// The last seq of the request that spent it.
    pub spent_after: Option<u64>,
}

/// How to build a request. The store's `context` operation documents each field.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Options {
    pub profile: Profile,
    pub model: Option<String>,
    pub budget: Option<u64>,
    pub tools: Option<Json>,
    pub output_tools: bool,
    pub recall_tool: bool,
    pub recall: Option<RecallShare>,
    pub cache: Option<bool>,
    pub store: Option<bool>,
    pub last_images: Option<u64>,
    pub dedupe: bool,
    pub tools_as_text: bool,
    pub merge: bool,
    pub combine_inputs: bool,
    pub senders: Option<bool>,
    pub request_format: Option<Format>,
    /// What the request held, if it is a past one that is built again.
    pub past: Option<Digest>,
}
