//! What was said in a message. It is built anew from the pieces that a conversation key may see, and is never the stored
//! payload with fields taken out.

use serde::Serialize;
use serde_json::{Value, json};
use turnstore::{Entry, Format, Role, Time};
use turnstore_context::{Block, MediaRef, blocks};

use crate::base::Sight;

pub(super) struct Said {
    head: Head,
    blocks: Vec<Block>,
}

/// All that is given beside the content.
#[derive(Serialize)]
struct Head {
    seq: u64,
    id: String,
    version: u64,
    version_count: u64,
    created_at: Time,
    role: Role,
    partial: bool,
}

#[derive(Serialize)]
pub(super) struct SaidEntry {
    #[serde(flatten)]
    head: Head,
    format: Format,
    pub message: Value,
}

#[derive(Serialize)]
pub(super) struct SaidTranscript {
    #[serde(flatten)]
    head: Head,
    blocks: Vec<Block>,
}

/// What the key sees of an entry, if anything.
pub(super) fn of(entry: Entry, sight: Sight) -> Option<Said> {
    // Any other origin, like a transient tag, marks what the program put in.
    let is_injected = entry.transient.is_some() || entry.origin.as_deref().is_some_and(|from| from != "correspondent");
    if is_injected || !matches!(entry.role, Role::User | Role::Assistant | Role::Tool) {
        return None;
    }
    let mut blocks = blocks(&entry.message, entry.format);
    blocks.retain(|block| match block {
        Block::Text { text } => entry.role != Role::Tool && !text.is_empty(),
        Block::Media { .. } => entry.role != Role::Tool,
        Block::Reasoning { text } => sight.reasoning && !text.is_empty(),
        Block::Call { .. } | Block::Result { .. } => sight.tool_activity,
        Block::Other { .. } => false,
    });
    let Entry { seq, id, version, version_count, created_at, role, partial, .. } = entry;
    (!blocks.is_empty())
        .then_some(Said { head: Head { seq, id, version, version_count, created_at, role, partial }, blocks })
}

impl Said {
    /// Whether it shows the media with a reference.
    pub fn shows(&self, reference: &str) -> bool {
        fn any_is(blocks: &[Block], wanted: &MediaRef) -> bool {
            blocks.iter().any(|block| match block {
                Block::Media { r#ref: Some(own), .. } => {
                    MediaRef::parse(own).is_some_and(|own| own.digest == wanted.digest)
                }
                Block::Result { blocks, .. } => any_is(blocks, wanted),
                _ => false,
            })
        }
        MediaRef::parse_address(reference).is_some_and(|wanted| any_is(&self.blocks, &wanted))
    }

    /// With a message in the `openai-chat` format, whatever the stored one is.
    pub fn into_entry(self) -> SaidEntry {
        let content = match self.blocks.as_slice() {
            [Block::Text { text }] => json!(text),
            blocks => blocks.iter().map(part).collect(),
        };
        let message = json!({ "role": self.head.role, "content": content });
        SaidEntry { head: self.head, format: Format::OpenaiChat, message }
    }

    pub fn into_transcript(self) -> SaidTranscript {
        SaidTranscript { head: self.head, blocks: self.blocks }
    }
}

fn part(block: &Block) -> Value {
    match block {
        Block::Media { image, data, url, name, media_type, text, .. } => {
            let address = image.as_ref().or(data.as_ref()).or(url.as_ref());
            match media_type.as_deref().map_or(text == "[image]", |label| label.starts_with("image/")) {
                true => json!({ "type": "image_url", "image_url": { "url": address } }),
                false => json!({ "type": "file", "file": { "filename": name, "file_data": address } }),
            }
        }
        _ => json!(block),
    }
}
