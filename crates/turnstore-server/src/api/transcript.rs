//! Entries in one shape whatever their format, so that a page that shows them need know none.

use schemars::JsonSchema;
use serde::Serialize;
use turnstore::{Entry, Format, Json, Result, Role, Time, Usage};
use turnstore_context::{Block, blocks};

/// A message as a person reads it. The entry with its id has the payload.
#[derive(Serialize, JsonSchema)]
pub(super) struct TranscriptEntry {
    /// Its place in the conversation.
    seq: u64,
    /// Its id.
    id: String,
    /// When it was written or sent.
    created_at: Time,
    /// The format that it is stored in.
    format: Format,
    /// Who it is from.
    role: Role,
    /// Whether it is a draft that has had no final update.
    partial: bool,
    /// Its tag, if it is transient.
    transient: Option<String>,
    /// Who sent it.
    sender: Option<String>,
    /// Where injected content came from.
    origin: Option<String>,
    /// The model that made a reply.
    model: Option<String>,
    /// What a reply was billed.
    usage: Option<Usage>,
    /// Its content.
    blocks: Vec<Block>,
}

impl From<Entry> for TranscriptEntry {
    fn from(entry: Entry) -> Self {
        let Entry { seq, id, created_at, format, role, partial, transient, sender, origin, model, usage, .. } = entry;
        let blocks = match (format, entry.text) {
            (_, Some(text)) => vec![Block::Text { text }],
            (Format::Opaque, None) => vec![Block::Other { text: entry.message.to_string() }],
            _ => blocks(&entry.message, format),
        };
        Self { seq, id, created_at, format, role, partial, transient, sender, origin, model, usage, blocks }
    }
}

/// Reshapes the result of `entries`.
pub(super) fn of(entries: &Json) -> Result<Json> {
    Json::encode(&entries.decode::<Vec<Entry>>()?.into_iter().map(TranscriptEntry::from).collect::<Vec<_>>())
}
