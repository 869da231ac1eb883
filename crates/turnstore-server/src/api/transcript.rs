//! Entries in one shape whatever their format, so that a page that shows them need know none.

use schemars::JsonSchema;
use serde::Serialize;
use turnstore::{Entry, Format, Json, Result, Role, Time, Usage};
use turnstore_context::{Block, blocks};

use super::markdown::{self, Style};

/// A message as a person reads it. The entry with its id has the payload.
#[derive(Serialize, JsonSchema)]
pub(super) struct TranscriptEntry {
    /// Its place in the conversation.
    seq: u64,
    /// Its id.
    id: String,
    /// Its number among the versions that stand in its place, from 1.
    version: u64,
    /// How many those are.
    version_count: u64,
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
    /// Why a reply ended.
    stop_reason: Option<String>,
    /// What a reply was billed.
    usage: Option<Usage>,
    /// The caller's own JSON, such as a rating.
    metadata: Option<Json>,
    /// Its content.
    blocks: Vec<StyledBlock>,
}

/// A piece of a message.
#[derive(Serialize, JsonSchema)]
struct StyledBlock {
    #[serde(flatten)]
    block: Block,
    /// Where the model's text has Markdown. What users type and tools return is not taken for Markdown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    styles: Vec<Style>,
}

impl StyledBlock {
    fn new(block: Block, role: Role) -> Self {
        let styles = match &block {
            Block::Text { text } | Block::Reasoning { text } if role == Role::Assistant => markdown::styles(text),
            _ => Vec::new(),
        };
        Self { block, styles }
    }
}

impl From<Entry> for TranscriptEntry {
    fn from(entry: Entry) -> Self {
        let Entry { seq, id, created_at, format, role, partial, transient, sender, origin, model, usage, .. } = entry;
        let Entry { version, version_count, stop_reason, metadata, .. } = entry;
        let blocks = match (format, entry.text) {
            (_, Some(text)) => vec![Block::Text { text }],
            (Format::Opaque, None) => vec![Block::Other { text: entry.message.to_string() }],
            _ => blocks(&entry.message, format),
        };
        let blocks = blocks.into_iter().map(|block| StyledBlock::new(block, role)).collect();
        Self {
            seq,
            id,
            version,
            version_count,
            created_at,
            format,
            role,
            partial,
            transient,
            sender,
            origin,
            model,
            stop_reason,
            usage,
            metadata,
            blocks,
        }
    }
}

/// Reshapes the result of `entries`.
pub(super) fn of(entries: &Json) -> Result<Json> {
    Json::encode(&entries.decode::<Vec<Entry>>()?.into_iter().map(TranscriptEntry::from).collect::<Vec<_>>())
}
