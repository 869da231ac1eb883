//! Bedrock's Converse. A block is an object with one key, which says its kind. Bytes are base64, as on the wire.
//!
//! A cache point is a block of its own there. Here it is a field of the part before it, like other cache markers.

use std::sync::Arc;

use serde_json::{Value, json};

use super::fields::{Fields, into_object, into_text, with_fields, without_nulls};
use super::unknown::decode_other;
use crate::Format;
use crate::model::{Body, Call, Flaw, Media, MediaKind, Message, Object, Output, Part, Rule, Source, Speaker, Text};

const FORMAT: Format = Format::Bedrock;
pub(crate) const CACHE_POINT: &str = "cachePoint";
pub(crate) const S3: &str = "s3://";

const MEDIA: [(&str, MediaKind); 4] = [
    ("image", MediaKind::Image),
    ("document", MediaKind::Document),
    ("video", MediaKind::Video),
    ("audio", MediaKind::Audio),
];

/// Converse's names for media types.
const MEDIA_FORMATS: &[(&str, &str)] = &[
    ("png", "image/png"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("pdf", "application/pdf"),
    ("csv", "text/csv"),
    ("html", "text/html"),
    ("txt", "text/plain"),
    ("md", "text/markdown"),
    ("doc", "application/msword"),
    ("docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
    ("xls", "application/vnd.ms-excel"),
    ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ("mp4", "video/mp4"),
    ("mkv", "video/x-matroska"),
    ("mov", "video/quicktime"),
    ("webm", "video/webm"),
    ("flv", "video/x-flv"),
    ("mpeg", "video/mpeg"),
    ("wmv", "video/x-ms-wmv"),
    ("three_gp", "video/3gpp"),
    ("mp3", "audio/mpeg"),
    ("wav", "audio/wav"),
    ("aac", "audio/aac"),
    ("flac", "audio/flac"),
    ("ogg", "audio/ogg"),
    ("opus", "audio/opus"),
    ("m4a", "audio/mp4"),
];

/// Converse's name for this media's type, if it has one.
pub(crate) fn format_of(media: &Media) -> Option<&'static str> {
    MEDIA_FORMATS.iter().find(|(_, label)| *label == media.label()).map(|(name, _)| *name)
}

/// Whether a value is a block of Converse and of no other format.
pub(crate) fn is_block(block: &Object) -> bool {
    let has_object = |key: &str| block.get(key).is_some_and(Value::is_object);
    let keys = ["toolUse", "toolResult", "reasoningContent", "citationsContent", "guardContent", CACHE_POINT];
    let has_media = MEDIA.iter().any(|(key, _)| has_object(key) && block[*key]["source"].is_object());
    block.len() == 1
        && (block.get("text").is_some_and(Value::is_string) || has_media || keys.into_iter().any(has_object))
}

/// A block has one field, which names its kind. Some SDKs write the other kinds as null.
pub(super) fn is_one_kind(block: &Value) -> bool {
    block.as_object().is_some_and(|kinds| kinds.values().filter(|it| !it.is_null()).count() == 1)
}

pub(crate) fn decode(mut object: Object) -> Message {
    let speaker = super::speaker_of(&object.take_text("role"));
    let mut flaws = Vec::new();
    if !object.get("content").is_some_and(Value::is_array) {
        flaws.push((Rule::Shape, "made the content a list of blocks"));
    }
    let mut parts: Vec<Part> = Vec::new();
    for block in object.take_list("content") {
        match (block.get(CACHE_POINT).filter(|point| point.is_object()), parts.last_mut()) {
            (Some(point), Some(last)) if last.field(CACHE_POINT).is_none() => {
                last.set_field(FORMAT, CACHE_POINT, point.clone())
            }
            (Some(_), _) => flaws.push((Rule::A26, "removed a cache point that follows no block")),
            (None, _) => parts.push(decode_block(block, &mut flaws)),
        }
    }
    Message { flaws, ..Message::new(speaker, FORMAT, parts).with_fields(object) }
}

pub(crate) fn decode_block(block: Value, flaws: &mut Vec<Flaw>) -> Part {
    // The SDK for JavaScript, and serializers of the others, write the kinds that a block is not as null.
    let block = if block.is_object() { without_nulls(block) } else { block };
    let Some(key) = block.as_object().filter(|block| block.len() == 1).and_then(|block| block.keys().next()).cloned()
    else {
        flaws.push((Rule::Shape, "rewrote what was no block"));
        return Part::from_text(block["text"].as_str().map_or_else(|| into_text(block.clone()), str::to_owned));
    };
    let mut block = into_object(block);
    // Replies mark a call of the caller's own tools as `tool_use`.
    let is_servers = block[&key]["type"].as_str().is_some_and(|kind| kind != "tool_use")
        && block[&key]["content"].as_array().into_iter().flatten().all(is_one_kind);
    let has_odd_type = |inner: &Value| !is_servers && !inner["type"].is_null() && inner["type"] != "tool_use";
    if let ("toolUse" | "toolResult", true) = (key.as_str(), has_odd_type(&block[&key])) {
        flaws.push((Rule::Shape, "removed the type of a call or a result"));
        block[&key].as_object_mut().map(|inner| inner.take("type"));
    }
    let body = match (key.as_str(), &mut block[&key]) {
        ("text", text) => {
            flaws.extend((!text.is_string()).then_some((Rule::Shape, "wrote a text as a string")));
            return Part::from_text(into_text(text.take()));
        }
        ("toolUse", Value::Object(call)) if !is_servers => {
            let is_whole = call.get("input").is_some_and(Value::is_object);
            flaws.extend((!is_whole).then_some((Rule::A7, "made a call's input an object")));
            flaws.extend(mistyped(call, &["toolUseId", "name"]));
            Body::Call(Call::new(&call.take_text("toolUseId"), &call.take_text("name"), call.take("input")))
        }
        ("toolResult", Value::Object(result)) if !is_servers => Body::Output(decode_result(result, flaws)),
        ("reasoningContent", reasoning @ Value::Object(_)) => {
            Body::Reasoning(reasoning["reasoningText"]["text"].as_str().unwrap_or_default().into())
        }
        _ => match (text_in(&block), decode_media(&block)) {
            (Some(text), _) => Body::Text(text.into()),
            (_, Some(media)) => Body::Media(Arc::new(media)),
            // The SDK for JavaScript has a block that is newer than itself as its name and its content.
            _ if key == "$unknown" && block[&key].is_array() => return decode_other(block, FORMAT),
            _ if block[&key].is_object() && MEDIA.iter().all(|(name, _)| *name != key) || has_blocks(&block) => {
                return decode_other(block, FORMAT);
            }
            _ => return Part { native: None, ..decode_other(block, FORMAT) },
        },
    };
    Part::new(body).with_native(FORMAT, block)
}

/// Whether it is a document that is a list of texts.
fn has_blocks(block: &Object) -> bool {
    block.get("document").is_some_and(|document| document["source"]["content"].is_array())
}

fn mistyped(object: &Object, keys: &[&str]) -> Option<Flaw> {
    let is_sound = keys.iter().all(|key| object.get(*key).is_some_and(Value::is_string));
    (!is_sound).then_some((Rule::Shape, "wrote an id or a name as a string"))
}

/// Whether a value is a block that a result can hold.
pub(super) fn is_result_block(value: &Value) -> bool {
    let Some(block) = value.as_object().filter(|block| block.len() == 1) else { return false };
    value["text"].is_string()
        || ["json", "searchResult"].iter().any(|key| value[key].is_object())
        || is_block(block) && MEDIA.iter().any(|(key, _)| block.has(key))
}

fn decode_result(result: &mut Object, flaws: &mut Vec<Flaw>) -> Output {
    flaws.extend(mistyped(result, &["toolUseId"]));
    if !result.get("content").is_some_and(Value::is_array) {
        flaws.push((Rule::Shape, "made a result's content a list of blocks"));
    }
    let mut blocks = result.take_list("content");
    for block in blocks.iter_mut().filter(|block| !block["json"].is_object() && !block["json"].is_null()) {
        flaws.push((Rule::B8, "sent a result's JSON that is no object as text"));
        *block = json!({ "text": into_text(block["json"].take()) });
    }
    let content: Vec<Part> = blocks.into_iter().map(|block| decode_block(block, flaws)).collect();
    if content.iter().any(|part| part.text().is_some_and(Text::is_blank)) {
        flaws.push((Rule::B5, "removed blank text from a result"));
    }
    let is_error = result.str("status") == Some("error");
    if is_error {
        result.take("status");
    }
    Output { is_error, ..Output::new(&result.take_text("toolUseId"), "", content) }
}

/// The text of a block that has more than text: a tool's JSON, cited text, or text for a guardrail.
fn text_in(block: &Object) -> Option<String> {
    if let Some(cited) = block.get("citationsContent") {
        return Some(cited["content"].as_array()?.iter().filter_map(|piece| piece["text"].as_str()).collect());
    }
    let guarded = block.get("guardContent").and_then(|guarded| guarded["text"]["text"].as_str());
    guarded.map(str::to_owned).or_else(|| block.get("json").map(Value::to_string))
}

/// What a block has under a kind of media, also inside what a guardrail is to see.
pub(crate) fn media_in<'a>(block: &'a Object, kind: &str) -> Option<&'a Value> {
    block.get(kind).or_else(|| block.get("guardContent")?.get(kind))
}

fn decode_media(block: &Object) -> Option<Media> {
    let (holder, kind) = MEDIA.iter().find_map(|(key, kind)| Some((media_in(block, key)?, *kind)))?;
    let format = holder["format"].as_str().unwrap_or_default();
    let label = match MEDIA_FORMATS.iter().find(|(name, _)| *name == format) {
        Some((_, label)) if kind != MediaKind::Audio || label.starts_with("audio") => Some((*label).to_owned()),
        _ => (kind == MediaKind::Audio).then(|| format!("audio/{format}")),
    };
    let name =
        holder["name"].as_str().map(|name| if format.is_empty() { name.into() } else { format!("{name}.{format}") });
    let (source, label, name) = (&holder["source"], label.as_deref(), name.as_deref());
    Some(match (source["bytes"].as_str(), source["text"].as_str(), source["s3Location"]["uri"].as_str()) {
        (Some(data), ..) => Media::locate(kind, data, label, name),
        (_, Some(text), _) => Media::new(kind, Source::Text(text.into()), label, name),
        (.., uri) => Media::new(kind, Source::Stored { id: uri?.to_owned(), issuer: FORMAT }, label, name),
    })
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let role = match message.speaker {
        Speaker::System => "system",
        Speaker::User => "user",
        Speaker::Assistant => "assistant",
    };
    wire.push(with_fields(
        json!({ "role": role, "content": encode_content(&message.parts) }),
        message.fields_for(FORMAT),
    ));
}

pub(crate) fn encode_content(parts: &[Part]) -> Vec<Value> {
    let mut blocks = Vec::new();
    for part in parts {
        let mut native = part.fields_for(FORMAT);
        let cache_point = native.take(CACHE_POINT);
        blocks.push(encode_block(part, native));
        blocks.extend((!cache_point.is_null()).then(|| json!({ CACHE_POINT: cache_point })));
    }
    blocks
}

fn encode_block(part: &Part, mut native: Object) -> Value {
    match &part.body {
        Body::Call(call) => {
            let call = json!({ "toolUseId": &*call.id, "name": &*call.name, "input": call.input() });
            json!({ "toolUse": with_fields(call, native.take_object("toolUse")) })
        }
        Body::Output(output) => {
            let visible = output.content.iter().filter(|part| !part.text().is_some_and(Text::is_blank));
            let content: Vec<Value> = visible.map(|part| encode_block(part, part.fields_for(FORMAT))).collect();
            let status = output.is_error.then_some("error");
            let result = without_nulls(json!({ "toolUseId": &*output.id, "content": content, "status": status }));
            json!({ "toolResult": with_fields(result, native.take_object("toolResult")) })
        }
        Body::Text(text) if text_in(&native).as_deref() != Some(text) => json!({ "text": &**text }),
        _ if !native.is_empty() => native.into(),
        Body::Media(media) => encode_media(media),
        _ => json!({ "text": part.describe() }),
    }
}

fn encode_media(media: &Media) -> Value {
    let source = match &media.source {
        Source::Data(data) => json!({ "bytes": &**data }),
        Source::Text(text) => return json!({ "text": &**text }),
        Source::Stored { id: link, issuer: FORMAT } => s3_source(link),
        Source::Url(link) if link.starts_with(S3) => s3_source(link),
        Source::Url(address) | Source::Stored { id: address, .. } => {
            return json!({ "text": format!("[{}: {address}]", media.noun()) });
        }
    };
    let name = (media.kind == MediaKind::Document).then(|| document_name(media));
    json!({ media.noun(): without_nulls(json!({ "format": format_of(media), "name": name, "source": source })) })
}

/// Pydantic AI names another account's bucket in the link.
fn s3_source(link: &str) -> Value {
    let (uri, owner) = link.split_once("?bucketOwner=").map_or((link, None), |(uri, owner)| (uri, Some(owner)));
    json!({ "s3Location": without_nulls(json!({ "uri": uri, "bucketOwner": owner })) })
}

/// A document's name without its extension, in the few characters that Converse allows.
pub(crate) fn document_name(media: &Media) -> String {
    let name = media.name.as_deref().unwrap_or_default();
    let stem = name.rsplit_once('.').filter(|(_, extension)| extension.len() < 5).map_or(name, |(stem, _)| stem);
    let words =
        stem.split(|c: char| !c.is_ascii_alphanumeric() && !"-()[]_".contains(c)).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join(" ");
    // The limit is 200, and a number may have to follow.
    name.truncate(190);
    if name.is_empty() { "document".to_owned() } else { name.trim_end().to_owned() }
}

/// JSON pointers to the fields in a list of blocks that the AWS SDKs take as bytes.
pub(crate) fn find_bytes(blocks: &Value, at: &str, found: &mut Vec<String>) {
    const FIELDS: [&str; 6] = [
        "/image/source/bytes",
        "/document/source/bytes",
        "/video/source/bytes",
        "/audio/source/bytes",
        "/guardContent/image/source/bytes",
        "/reasoningContent/redactedContent",
    ];
    for (index, block) in blocks.as_array().into_iter().flatten().enumerate() {
        let fields = FIELDS.iter().filter(|field| block.pointer(field).is_some_and(Value::is_string));
        found.extend(fields.map(|field| format!("{at}/{index}{field}")));
        if let Some(content) = block.pointer("/toolResult/content") {
            find_bytes(content, &format!("{at}/{index}/toolResult/content"), found);
        }
    }
}
