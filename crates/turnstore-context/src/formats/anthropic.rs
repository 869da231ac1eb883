//! Anthropic's Messages.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::fields::{Fields, with_fields, without_nulls};
use super::parts::{decode_content, is_sound};
use crate::Format;
use crate::model::{Body, Link, Media, MediaKind, Message, Object, Part, Rule, Source, Speaker, Text};

const FORMAT: Format = Format::Anthropic;

pub(crate) fn decode(mut object: Object) -> Message {
    let speaker = super::speaker_of(&object.take_text("role"));
    let mut flaws = Vec::new();
    let blocks = object.get("content").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let is_unsound_result = |block: &Value| {
        block["type"] == "tool_result" && !block["content"].is_null() && !is_sound(block.get("content"), FORMAT)
    };
    let needs_none = is_setting(&object, speaker) && !object.has("content");
    if !needs_none && !is_sound(object.get("content"), FORMAT) || blocks.iter().any(is_unsound_result) {
        flaws.push((Rule::Shape, "rewrote content that was neither a string nor a list of blocks"));
    }
    if blocks.iter().any(|block| block["type"] == "tool_use" && !block["input"].is_object()) {
        flaws.push((Rule::A7, "made a call's input an object"));
    }
    let nested =
        blocks.iter().filter(|block| block["type"] == "tool_result").filter_map(|block| block["content"].as_array());
    if nested
        .flatten()
        .any(|inner| inner["type"] == "text" && inner["text"].as_str().is_some_and(|text| Text::from(text).is_blank()))
    {
        flaws.push((Rule::A8, "removed blank text from a result"));
    }
    let mut parts = decode_content(object.take("content"), FORMAT);
    if drop_declined_attempt(&mut parts) {
        flaws.push((Rule::A31, "left out the calls and thinking of a model that another took over from"));
    }
    // A whole response that was stored as a message has fields that a request must not have.
    if ["id", "model", "usage", "stop_reason"].iter().any(|key| object.contains_key(*key)) {
        flaws.push((Rule::Shape, "removed the fields of a response from a message"));
        object.clear();
    }
    Message { flaws, ..Message::new(speaker, FORMAT, parts).with_fields(object) }
}

/// Whether a message is a system turn that changes a setting, and so needs no content.
pub(crate) fn is_setting(fields: &Object, speaker: Speaker) -> bool {
    speaker == Speaker::System
        && fields.get("output_config").and_then(Value::as_object).is_some_and(|it| !it.is_empty())
}

/// What stands before a `fallback` block is from a model that declined. Its calls are not to be run or sent back.
fn drop_declined_attempt(parts: &mut Vec<Part>) -> bool {
    let is_fallback = |part: &Part| matches!(&part.body, Body::Other(other) if other.kind == "fallback");
    let Some(boundary) = parts.iter().rposition(is_fallback) else { return false };
    let id_closed = |part: &Part| if let Link::Closes(id) = part.link()? { Some(id.clone()) } else { None };
    let answered: HashSet<String> = parts.iter().filter_map(id_closed).collect();
    let is_void = |part: &mut Part| match part.link() {
        Some(Link::Opens(id)) => !answered.contains(id),
        _ => part.is_reasoning() || part.call().is_some(),
    };
    parts.extract_if(..boundary, is_void).count() > 0
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let role = match message.speaker {
        Speaker::System => "system",
        Speaker::User => "user",
        Speaker::Assistant => "assistant",
    };
    let encoded = json!({ "role": role, "content": encode_content(&message.parts) });
    wire.push(with_fields(encoded, message.fields_for(FORMAT)));
}

pub(crate) fn encode_content(parts: &[Part]) -> Value {
    match parts {
        [only] if only.text().is_some() && only.native_in(FORMAT).is_none() => only.describe().into(),
        _ => parts.iter().map(encode_block).collect(),
    }
}

fn encode_block(part: &Part) -> Value {
    let block = match &part.body {
        Body::Call(call) => json!({ "type": "tool_use", "id": &*call.id, "name": &*call.name, "input": call.input() }),
        Body::Output(output) => {
            let is_visible = |part: &&Part| !part.text().is_some_and(Text::is_blank);
            let content: Vec<Part> = output.content.iter().filter(is_visible).cloned().collect();
            without_nulls(json!({
                "type": "tool_result",
                "tool_use_id": &*output.id,
                "content": (!content.is_empty()).then(|| encode_content(&content)),
                "is_error": output.is_error.then_some(true),
            }))
        }
        // A cache marker alone does not make a native block.
        Body::Media(_) | Body::Reasoning(_) | Body::Other(_)
            if part.native_in(FORMAT).is_some_and(|native| native.has("type")) =>
        {
            json!({})
        }
        Body::Media(media) => encode_media(media),
        _ => json!({ "type": "text", "text": part.describe() }),
    };
    with_fields(block, part.fields_for(FORMAT))
}

fn encode_media(media: &Media) -> Value {
    let source = match &media.source {
        Source::Data(data) => json!({ "type": "base64", "media_type": media.label(), "data": &**data }),
        Source::Text(text) => json!({ "type": "text", "media_type": "text/plain", "data": &**text }),
        Source::Url(url) => json!({ "type": "url", "url": url }),
        Source::Stored { id, .. } => json!({ "type": "file", "file_id": id }),
    };
    match media.kind {
        MediaKind::Image => json!({ "type": "image", "source": source }),
        _ => without_nulls(json!({ "type": "document", "source": source, "title": media.name })),
    }
}
