//! A payload as a person reads it, in one shape whatever its format.

use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{Body, Media, MediaKind, Part, Source};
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
        /// A `data:` URL, if the message holds any other kind of file.
        data: Option<String>,
        /// With `media=ref`, the reference that those two hold in place of large base64. `media` gives its bytes.
        r#ref: Option<String>,
        /// The file's name, if it has one.
        name: Option<String>,
        /// Its media type, if that is known.
        media_type: Option<String>,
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
        // Gemini drafts images as it thinks.
        Body::Media(media) if part.field("thought").is_some_and(|thought| thought == true) => {
            Block::Reasoning { text: media.mark() }
        }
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
        Body::Other(_) => match generated_image(part) {
            Some(image) => media_block(&image),
            None => Block::Other { text: part.describe() },
        },
    }
}

/// The picture that OpenAI's image tool made, in the Responses format or the JavaScript Agents SDK's.
fn generated_image(part: &Part) -> Option<Media> {
    let is_it = ["type", "name"].iter().any(|key| part.field(key).is_some_and(|kind| kind == "image_generation_call"));
    let data = part.field("result").or_else(|| part.field("output")).filter(|_| is_it)?.as_str()?;
    Some(Media::locate(MediaKind::Image, data, None, None))
}

fn media_block(media: &Media) -> Block {
    let (image, data, url) = match &media.source {
        Source::Data(_) if media.common_image => (Some(media.address()), None, None),
        Source::Data(_) | Source::Text(_) => (None, Some(media.address()), None),
        Source::Url(url) => (None, None, Some(url.clone())),
        Source::Stored { .. } => (None, None, None),
    };
    Block::Media {
        text: media.mark(),
        image,
        url,
        data,
        r#ref: media.lifted.map(|lifted| lifted.to_string()),
        name: media.name.clone(),
        media_type: media.media_type.clone(),
    }
}
