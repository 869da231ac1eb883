//! Content parts that carry a `type`. One decoder knows them all, since frameworks and damaged histories mix them.

use std::sync::Arc;

use serde_json::Value;

use super::fields::{Fields, into_text};
use crate::Format;
use crate::model::{Body, Call, Link, Media, MediaKind, Object, Other, Output, Part, Source};

/// What an image that is buried in an unknown part is taken to cost, in bytes of text.
const BURIED_IMAGE_SIZE: usize = 6_400;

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
        // Mistral's.
        "document_url" => format == Format::OpenaiChat,
        "file" if part.get("file").is_some_and(Value::is_object) => format == Format::OpenaiChat,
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
            Some("text") => part.has("text"),
            Some("search_result" | "resource") => part.has("content") || part.has("resource"),
            _ if home_of(part).is_some() => true,
            _ => decode_media(part).is_some_and(|media| !super::is_wire(within) || is_inline(media)),
        }
    };
    // These two keep adding kinds of parts to results.
    let may_be_new = matches!(within, Format::Anthropic | Format::OpenaiResponses) && is_sound(Some(&content), within);
    match content {
        _ if may_be_new || content.is_null() || is_part(&content) => content,
        Value::Array(items) if items.is_empty() || items.iter().any(is_part) => {
            items.into_iter().map(|item| if is_part(&item) { item } else { item.to_string().into() }).collect()
        }
        data => vec![data.to_string()].into(),
    }
}

/// Decodes a `content` field: a string, a list of parts, or one part. Any other value becomes its JSON text.
pub(crate) fn decode_content(content: Value, within: Format) -> Vec<Part> {
    let is_part = |item: &Value| item.is_string() || item.get("type").is_some_and(Value::is_string);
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
        other => return Part::from_text(into_text(other)),
    };
    let home = home_of(&part).unwrap_or(within);
    let body = match part.str("type").unwrap_or_default() {
        "text" | "input_text" | "output_text" => {
            part.take("type");
            Body::Text(part.take_text("text").into())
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
            None => return decode_other(part, home),
        },
    };
    Part::new(body).with_native(home, part)
}

fn is_media_without_source(part: &Object) -> bool {
    let holds_blocks = part.get("source").is_some_and(|source| source["type"] == "content");
    matches!(part.str("type"), Some("image" | "document" | "input_image" | "input_file")) && !holds_blocks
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
        "image" | "image_url" | "input_image" => MediaKind::Image,
        "document" | "document_url" | "file" | "input_file" | "text-plain" | "media" => MediaKind::Document,
        "audio" | "input_audio" => MediaKind::Audio,
        "video" => MediaKind::Video,
        _ => return None,
    })
}

fn decode_media(part: &Object) -> Option<Media> {
    let kind = media_kind(part.str("type")?)?;
    // The formats differ in how they nest and spell the same few facts.
    const HOLDERS: [&str; 6] = ["source", "image_url", "file", "image", "input_audio", "audio"];
    let inner = HOLDERS.iter().find_map(|key| part.get(*key)?.as_object());
    let find = |keys: &[&str]| keys.iter().find_map(|key| inner.and_then(|inner| inner.str(key)).or(part.str(key)));
    let audio_label = find(&["format"]).map(|format| format!("audio/{}", format.replace("mp3", "mpeg")));
    let label = find(&["media_type", "mime_type", "mediaType", "mimeType"]).or(audio_label.as_deref());
    let name = find(&["filename", "title"]);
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

/// Keeps whole what the model has no place for.
pub(crate) fn decode_other(part: Object, home: Format) -> Part {
    let kind = part.str("type").or(part.keys().map(String::as_str).find(|key| *key != "thoughtSignature"));
    let kind = kind.unwrap_or("part").to_owned();
    let (mut lines, mut hidden_size) = (Vec::new(), 0);
    for (key, value) in &part {
        collect_text(key, value, &mut lines, &mut hidden_size);
    }
    let other = Other { link: link_of(&kind, &part), kind, text: lines.join("\n").into(), hidden_size };
    Part::new(Body::Other(Arc::new(other))).with_native(home, part)
}

fn link_of(kind: &str, part: &Object) -> Option<Link> {
    let id = |key| part.str(key).map(str::to_owned);
    let closes = |id: Option<String>| Some(Link::Closes(id.unwrap_or_default()));
    match kind {
        "server_tool_use" | "mcp_tool_use" => Some(Link::Opens(id("id").unwrap_or_default())),
        _ if kind.ends_with("_tool_result") => closes(id("tool_use_id")),
        // The server ran it, and asks for no output.
        _ if part.str("execution") == Some("server") => None,
        "local_shell_call_output" => closes(id("call_id").or(id("id"))),
        _ if kind.ends_with("_output") => closes(id("call_id")),
        _ if kind.ends_with("_call") => id("call_id").map(Link::Opens),
        _ => None,
    }
}

fn collect_text<'a>(key: &str, value: &'a Value, lines: &mut Vec<&'a str>, hidden_size: &mut usize) {
    let is_bookkeeping = matches!(key, "type" | "id" | "status" | "role" | "execution") || key.ends_with("_id");
    let is_sealed = key.starts_with("encrypted") || key.ends_with("ignature");
    // Base64, perhaps in a data URL. Chinese and compact JSON have no spaces either.
    let is_encoded = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=-_:;,.".contains(&byte);
    let is_binary = |text: &str| text.len() > 1_000 && text.bytes().all(is_encoded);
    match value {
        Value::String(text) if is_sealed => *hidden_size += text.len() * 3 / 4,
        Value::String(text) if is_binary(text) => *hidden_size += BURIED_IMAGE_SIZE,
        Value::String(text) if !is_bookkeeping && !text.is_empty() => lines.push(text),
        Value::Array(items) => items.iter().for_each(|item| collect_text(key, item, lines, hidden_size)),
        Value::Object(object) => object.iter().for_each(|(key, item)| collect_text(key, item, lines, hidden_size)),
        _ => {}
    }
}
