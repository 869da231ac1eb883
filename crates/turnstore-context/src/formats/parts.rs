//! Content parts that carry a `type`. One decoder knows them all, since frameworks and damaged histories mix them.

use std::sync::Arc;

use serde_json::Value;

use super::bedrock;
use super::fields::{Fields, into_text};
use super::unknown::{decode_other, other_part};
use crate::Format;
use crate::model::{Body, Call, Media, MediaKind, Object, Output, Part, Source};

/// The format that alone has parts of this shape.
pub(crate) fn home_of(part: &Object) -> Option<Format> {
    match part.str("type")? {
        "image_url" => Some(Format::OpenaiChat),
        "file" if part.get("file").is_some_and(|file| file.get("file_data").or(file.get("file_id")).is_some()) => {
            Some(Format::OpenaiChat)
        }
        "input_image" if part.has("image") => Some(Format::OpenaiAgentsJs),
        "input_file" if part.has("file") => Some(Format::OpenaiAgentsJs),
        "input_text" | "output_text" | "input_image" | "input_file" => Some(Format::OpenaiResponses),
        "image" | "document" if part.has("source") => Some(Format::Anthropic),
        "thinking" if part.get("thinking").is_some_and(Value::is_string) => Some(Format::Anthropic),
        "tool_use" | "tool_result" | "redacted_thinking" | "server_tool_use" => Some(Format::Anthropic),
        _ => None,
    }
}

/// Whether a part is spelled as MCP or a framework spells it, and as `format` does not.
fn is_borrowed(part: &Object, format: Format) -> bool {
    let is_own = match part.str("type").unwrap_or_default() {
        "resource" | "resource_link" => false,
        "input_audio" => format != Format::Anthropic,
        // Those of other servers that speak Chat.
        "document_url" | "audio_url" | "video_url" => format == Format::OpenaiChat,
        "file" if part.has("file_id") => format == Format::OpenaiChat,
        // The AI SDK's.
        "tool-call" | "tool-result" => false,
        "reasoning" => format != Format::OpenaiChat,
        kind @ ("file" | "document") if part.get(kind).is_some_and(Value::is_object) => format == Format::OpenaiChat,
        kind => media_kind(kind).is_none(),
    };
    super::is_wire(format) && !is_own && home_of(part).is_none()
}

/// Turns a tool's own data into JSON text. It may have a `type`, and would lose most of itself if read as a part.
pub(crate) fn quote_data(content: Value, within: Format) -> Value {
    let is_part = |item: &Value| {
        let Value::Object(part) = item else { return item.is_string() };
        let is_inline = |media: Media| matches!(media.source, Source::Data(_)) && media.media_type.is_some();
        match part.str("type") {
            Some("text") => part.has("text") || part.len() == 2 && part.str("value").is_some(),
            Some("search_result" | "resource") => part.has("content") || part.has("resource"),
            _ if home_of(part).is_some() => true,
            _ => decode_media(part).is_some_and(|media| !super::is_wire(within) || is_inline(media)),
        }
    };
    // These two keep adding kinds of parts to results.
    let may_be_new = matches!(within, Format::Anthropic | Format::OpenaiResponses) && is_sound(Some(&content), within);
    let is_media = |item: &Value| is_part(item) && item.as_object().and_then(decode_media).is_some();
    match content {
        _ if may_be_new || content.is_null() || is_part(&content) => content,
        Value::Array(items) if items.is_empty() || items.iter().any(is_part) => {
            items.into_iter().map(|item| if is_part(&item) { item } else { item.to_string().into() }).collect()
        }
        // MCP's whole result, whose screenshot must not be sent as base64 text.
        Value::Object(mut result)
            if result.get("content").and_then(Value::as_array).is_some_and(|it| it.iter().any(is_media)) =>
        {
            let mut items = result.take_list("content");
            result.retain(|_, value| !value.is_null() && *value != false);
            items.extend((!result.is_empty()).then(|| Value::from(result).to_string().into()));
            quote_data(items.into(), within)
        }
        data => vec![data.to_string()].into(),
    }
}

/// Decodes a `content` field: a string, a list of parts, or one part. Any other value becomes its JSON text.
pub(crate) fn decode_content(content: Value, within: Format) -> Vec<Part> {
    let is_part =
        |item: &Value| item.is_string() || item["type"].is_string() || item.as_object().is_some_and(bedrock::is_block);
    match content {
        Value::Null => Vec::new(),
        Value::Array(items) if items.iter().any(is_part) || items.is_empty() => {
            items.into_iter().map(|item| decode_part(item, within)).collect()
        }
        item => vec![decode_part(item, within)],
    }
}

/// Whether a `content` field is what every provider asks for: a string, or a list of sound parts of its own.
pub(crate) fn is_sound(content: Option<&Value>, within: Format) -> bool {
    let is_sound_part = |part: &Object| match part.str("type") {
        Some("text") if within == Format::OpenaiResponses => false,
        Some("refusal") => within != Format::Anthropic,
        Some("text" | "input_text" | "output_text") if !part.get("text").is_some_and(Value::is_string) => false,
        Some("image_url") if !part.get("image_url").is_some_and(Value::is_object) => false,
        Some(_) => home_of(part).is_none_or(|home| home == within) && !is_borrowed(part, within),
        None => false,
    };
    match content {
        Some(Value::Array(items)) => items.iter().all(|item| item.as_object().is_some_and(is_sound_part)),
        other => other.is_some_and(Value::is_string),
    }
}

pub(crate) fn decode_part(value: Value, within: Format) -> Part {
    let mut part = match value {
        Value::Object(part) if part.str("type").is_some() => part,
        Value::Object(block) if bedrock::is_block(&block) => {
            return bedrock::decode_block(block.into(), &mut Vec::new());
        }
        other => return Part::from_text(into_text(other)),
    };
    let home = home_of(&part).unwrap_or(within);
    let body = match part.str("type").unwrap_or_default() {
        "text" | "input_text" | "output_text" => {
            part.take("type");
            Body::Text(take_text(&mut part).into())
        }
        "refusal" => return Part::from_text(part.take_text("refusal")),
        "tool_use" => {
            part.take("type");
            Body::Call(Call::new(&part.take_text("id"), &part.take_text("name"), part.take("input")))
        }
        "tool_result" => {
            part.take("type");
            let content = decode_content(quote_data(part.take("content"), home), home);
            let is_error = part.take("is_error") == true;
            Body::Output(Output { is_error, ..Output::new(&part.take_text("tool_use_id"), "", content) })
        }
        "thinking" | "redacted_thinking" => Body::Reasoning(readable(part.get("thinking")).into()),
        "reasoning" => {
            let text = ["summary", "reasoning", "text"].iter().find_map(|key| part.get(*key));
            Body::Reasoning(readable(text).into())
        }
        _ => match decode_media(&part) {
            Some(media) if part.get("image_url").is_some_and(Value::is_string) && home == Format::OpenaiChat => {
                return Part::from_media(media);
            }
            Some(media) if is_borrowed(&part, within) => return Part::from_media(media),
            Some(media) => Body::Media(Arc::new(media)),
            // No provider takes it, so it is nobody's native part.
            None if is_media_without_source(&part) || is_borrowed(&part, within) => {
                return Part { native: None, ..decode_other(part, home) };
            }
            None => return other_part(part, home, true),
        },
    };
    Part::new(body).with_native(home, part)
}

/// The names that the frameworks give to a text part's text.
pub(super) const TEXT_KEYS: [&str; 3] = ["text", "value", "content"];

/// The text of a text part. OpenAI's Assistants nested it.
pub(crate) fn take_text(part: &mut Object) -> String {
    let key = TEXT_KEYS.into_iter().find(|key| part.has(key)).unwrap_or("text");
    match part.take(key) {
        mut nested if nested["value"].is_string() => into_text(nested["value"].take()),
        text => into_text(text),
    }
}

fn is_media_without_source(part: &Object) -> bool {
    // Anthropic's `content` holds blocks, and it keeps adding kinds of sources.
    let is_other_source = |kind: &str| !matches!(kind, "base64" | "url" | "file" | "text");
    let holds_blocks = part.get("source").and_then(|source| source["type"].as_str()).is_some_and(is_other_source)
        // Groq's `document` is JSON to cite, and no file.
        || part.get("document").is_some_and(Value::is_object);
    part.str("type").and_then(media_kind).is_some() && !holds_blocks
}

/// The text in a string, or in a list of text parts.
fn readable(value: Option<&Value>) -> String {
    match value {
        Some(Value::Array(items)) => {
            items.iter().filter_map(|item| item["text"].as_str()).collect::<Vec<_>>().join("\n")
        }
        other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
    }
}

fn media_kind(kind: &str) -> Option<MediaKind> {
    Some(match kind {
        "image" | "image_url" | "input_image" | "image-data" | "image-url" => MediaKind::Image,
        "document" | "document_url" | "file" | "input_file" | "file-data" | "file-url" | "text-plain" | "media" => {
            MediaKind::Document
        }
        "audio" | "audio_url" | "input_audio" => MediaKind::Audio,
        "video" | "video_url" => MediaKind::Video,
        _ => return None,
    })
}

pub(crate) fn decode_media(part: &Object) -> Option<Media> {
    let kind = media_kind(part.str("type")?)?;
    // The formats differ in how they nest and spell the same few facts.
    const HOLDERS: [&str; 8] =
        ["source", "image_url", "file", "image", "input_audio", "audio", "audio_url", "video_url"];
    let inner = HOLDERS.iter().find_map(|key| part.get(*key)?.as_object());
    let find = |keys: &[&str]| keys.iter().find_map(|key| inner.and_then(|inner| inner.str(key)).or(part.str(key)));
    let audio_label = find(&["format"])
        .filter(|_| kind == MediaKind::Audio)
        .map(|format| format!("audio/{}", format.replace("mp3", "mpeg")));
    let label = find(&["media_type", "mime_type", "mediaType", "mimeType"]).or(audio_label.as_deref());
    let name = find(&["filename", "title", "document_name"]);
    let addresses = ["url", "data", "base64", "file_data", "file_url", "file_uri", "document_url"];
    let is_text = inner.map_or(part.str("text").is_some(), |inner| inner.str("type") == Some("text"));
    let mut media = if is_text {
        Media::new(kind, Source::Text(find(&["data", "text"])?.into()), label, name)
    } else if let Some(address) = find(&addresses).or_else(|| find(&HOLDERS)) {
        Media::locate(kind, address, label, name)
    } else {
        let id = find(&["file_id", "fileId", "id"])?.to_owned();
        let issuer = if part.has("source") { Format::Anthropic } else { Format::OpenaiChat };
        Media::new(kind, Source::Stored { id, issuer }, label, name)
    };
    media.detail = find(&["detail"]).filter(|detail| *detail != "auto").map(str::to_owned);
    Some(media)
}
