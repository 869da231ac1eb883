//! A payload as a person reads it, in one shape whatever its format.

use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{Body, Media, Part, Source};
use crate::{Format, Json, formats};

/// One piece of a message.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Block {
    /// What is said.
    Text {
        /// It is often Markdown.
        text: String,
    },
    /// The model's reasoning.
    Reasoning {
        /// Its readable part, which is empty if all of it is encrypted.
        text: String,
    },
    /// An image, a document, audio or video.
    Media {
        /// A few words on what it is.
        text: String,
        /// A `data:` URL, if the message holds a PNG, JPEG, GIF or WebP.
        image: Option<String>,
        /// Where it is, if the message only points to it.
        url: Option<String>,
    },
    /// A call of a tool.
    Call {
        /// Empty where the format gives none.
        id: String,
        /// The tool's name.
        name: String,
        /// The arguments, as the model wrote them.
        text: String,
    },
    /// What a tool gave.
    Result {
        /// The call's id, or empty.
        id: String,
        /// The tool's name, or empty.
        name: String,
        /// Whether the tool failed.
        is_error: bool,
        /// Its content.
        blocks: Vec<Block>,
    },
    /// What only one provider understands.
    Other {
        /// Its kind, and whatever of it is readable.
        text: String,
    },
}

/// The pieces of a payload, however damaged. An opaque one has none.
pub fn blocks(payload: &Json, format: Format) -> Vec<Block> {
    formats::decode(payload, format).iter().flat_map(|message| &message.parts).map(block).collect()
}

fn block(part: &Part) -> Block {
    match &part.body {
        Body::Text(text) => Block::Text { text: text.to_string() },
        Body::Reasoning(text) => Block::Reasoning { text: text.to_string() },
        Body::Media(media) => media_block(media),
        Body::Call(call) => {
            Block::Call { id: call.id.to_string(), name: call.name.to_string(), text: call.arguments.to_string() }
        }
        Body::Output(output) => Block::Result {
            id: output.id.to_string(),
            name: output.name.to_string(),
            is_error: output.is_error,
            blocks: output.content.iter().map(block).collect(),
        },
        Body::Other(_) => Block::Other { text: part.describe() },
    }
}

fn media_block(media: &Media) -> Block {
    let (image, url) = match &media.source {
        Source::Data(_) if media.common_image => (Some(media.address()), None),
        Source::Url(url) => (None, Some(url.clone())),
        _ => (None, None),
    };
    Block::Media { text: media.mark(), image, url }
}
