//! OpenAI's Chat Completions, which many other servers speak too.

use serde_json::{Value, json};

use super::fields::{Fields, into_object, with_fields, without_nulls};
use super::parts::{decode_content, is_sound, quote_data};
use super::unknown::decode_other;
use crate::Format;
use crate::model::{
    Arguments, Body, Call, Flaw, Media, MediaKind, Message, Object, Output, Part, Rule, Source, Speaker, join_texts,
};

const FORMAT: Format = Format::OpenaiChat;

pub(crate) fn decode(mut object: Object) -> Message {
    let role = object.str("role").unwrap_or("user").to_owned();
    let speaker = super::speaker_of(&role);
    let is_result = matches!(role.as_str(), "tool" | "function");
    if let Some(content) = object.get_mut("content").filter(|_| is_result) {
        *content = quote_data(content.take(), FORMAT);
    }
    let mut flaws = Vec::new();
    let lists_nothing = |key| object.get(key).and_then(Value::as_array).is_some_and(Vec::is_empty);
    // Beside calls, an empty list of content is for each provider's rules to judge.
    if lists_nothing("tool_calls") || lists_nothing("content") && !object.has("tool_calls") {
        flaws.push((Rule::C4, "removed an empty list"));
    }
    if object.has("content") && !is_sound(object.get("content"), FORMAT) {
        flaws.push((Rule::Shape, "rewrote content that was neither a string nor a list of parts"));
    }
    if role == "function" && object.has("tool_call_id") {
        flaws.push((Rule::Shape, "gave a result the role tool"));
    }
    if object.has("reasoning_content") && !object["reasoning_content"].is_string() {
        flaws.push((Rule::Shape, "made reasoning_content a string"));
        let text = object.take_text("reasoning_content");
        object.set("reasoning_content", text);
    }
    let has_content = object.has("content");
    let mut parts = decode_content(object.take("content"), FORMAT);
    for part in parts.iter_mut().filter(|part| part.is_reasoning() && part.field("thinking").is_none()) {
        // In this format only Mistral has reasoning as a part. For the others it is a field.
        part.native.take_if(|native| native.format == FORMAT);
    }
    let calls = decode_calls(&mut object, &mut flaws);
    if is_result {
        let output = Output::new(&object.take_text("tool_call_id"), object.str("name").unwrap_or_default(), parts);
        object.take("role");
        parts = vec![Part::new(Body::Output(output)).with_native(FORMAT, std::mem::take(&mut object))];
    } else if speaker == Speaker::Assistant {
        decode_assistant_fields(&mut object, &mut parts);
    }
    parts.extend(calls);
    let needs_none = parts.iter().any(|part| part.call().is_some() || part.field("audio").is_some());
    if !has_content && !needs_none && !parts.is_empty() {
        flaws.push((Rule::C6, "gave content to a message that had none"));
    }
    Message { flaws, ..Message::new(speaker, FORMAT, parts).with_fields(object) }
}

fn decode_assistant_fields(object: &mut Object, parts: &mut Vec<Part>) {
    for key in ["reasoning_content", "reasoning", "reasoning_details", "thinking_blocks"] {
        if object.has(key) {
            let value = object.take(key);
            let body = Body::Reasoning(value.as_str().unwrap_or_default().into());
            parts.insert(0, Part::new(body).with_native(FORMAT, into_object(json!({ key: value }))));
        }
    }
    if object.str("refusal").is_some() {
        parts.push(Part::from_text(object.take_text("refusal")));
    }
    if object.has("audio") {
        parts.push(decode_other(into_object(json!({ "audio": object.take("audio") })), FORMAT));
    }
}

fn decode_calls(object: &mut Object, flaws: &mut Vec<Flaw>) -> Vec<Part> {
    let is_listed = object.get("tool_calls").is_some_and(Value::is_array);
    let mut parts = Vec::new();
    let legacy = object.has("function_call").then(|| json!({ "function": object.take("function_call") }));
    for mut call in object.take_list("tool_calls").into_iter().chain(legacy).map(into_object) {
        let id = call.take_text("id");
        let well_formed = call.get("function").is_some_and(|function| function["arguments"].is_string());
        let is_new = |kind: &&str| !matches!(*kind, "function" | "custom") && !call.has("function");
        let new_kind = call.str("type").filter(is_new).filter(|kind| call.get(*kind).is_some_and(Value::is_object));
        let body = if let Some(kind) = new_kind.filter(|_| is_listed).map(str::to_owned) {
            // Chat nests each kind of call under its type. It is sent as it is stored, or else as a custom tool's.
            let mut inner = call.take_object(&kind);
            let name = inner.str("name").unwrap_or(&kind).to_owned();
            inner.take("name");
            Call::freeform(&id, &name, Value::from(inner).to_string())
        } else if call.has("custom") {
            let is_text = call["custom"]["input"].is_string() && call["custom"]["name"].is_string();
            if !is_listed || !is_text || call.str("type") != Some("custom") {
                flaws.push((Rule::C10, "rewrote a call whose type or arguments had the wrong shape"));
            }
            let mut custom = call.take_object("custom");
            Call::freeform(&id, &custom.take_text("name"), custom.take_text("input"))
        } else {
            if !is_listed || !well_formed || call.str("type") != Some("function") {
                flaws.push((Rule::C10, "rewrote a call whose type or arguments had the wrong shape"));
            }
            let mut function =
                if call.has("function") { call.take_object("function") } else { std::mem::take(&mut call) };
            let arguments = if function.has("args") { function.take("args") } else { function.take("arguments") };
            Call::new(&id, &function.take_text("name"), arguments)
        };
        call.take("type");
        parts.push(Part::new(Body::Call(body)).with_native(FORMAT, call));
    }
    parts
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let mut fields = message.fields_for(FORMAT);
    let (mut content, mut calls) = (Vec::new(), Vec::new());
    for part in &message.parts {
        match &part.body {
            Body::Output(output) => {
                let content = encode_content(&output.content.iter().collect::<Vec<_>>());
                let result = json!({ "role": "tool", "tool_call_id": &*output.id, "content": content });
                wire.push(with_fields(result, part.fields_for(FORMAT)));
            }
            Body::Call(call) => calls.push(with_fields(encode_call(call), part.fields_for(FORMAT))),
            _ if is_chunk(part) => content.push(part),
            Body::Reasoning(_) => add_reasoning(&mut fields, part),
            Body::Other(_) if part.native_in(FORMAT).is_some() => fields.extend(part.fields_for(FORMAT)),
            _ => content.push(part),
        }
    }
    if content.is_empty() && message.has_outputs() {
        return;
    }
    let role = match message.speaker {
        Speaker::System => super::system_role(message),
        Speaker::User => "user",
        Speaker::Assistant => "assistant",
    };
    let bare = content.is_empty() && (!calls.is_empty() || fields.has("audio"));
    let mut encoded = json!({ "role": role, "content": if bare { Value::Null } else { encode_content(&content) } });
    if !calls.is_empty() {
        encoded["tool_calls"] = calls.into();
    }
    wire.push(with_fields(encoded, fields));
}

/// Whether a part is reasoning or something unknown that stood in the content, and was no field of the message.
fn is_chunk(part: &Part) -> bool {
    let is_whole = matches!(part.body, Body::Reasoning(_) | Body::Other(_));
    is_whole && part.native_in(FORMAT).is_some_and(|native| native.has("type"))
}

/// Whether media are spelled as Mistral spells them, and not as OpenAI does.
pub(crate) fn is_mistral_spelling(part: &Object) -> bool {
    part.has("document_url") || part.has("file_id") || part.str("input_audio").is_some()
}

/// Messages that were joined can each have brought the same field.
fn add_reasoning(fields: &mut Object, reasoning: &Part) {
    for (key, value) in reasoning.fields_for(FORMAT) {
        match (fields.get_mut(&key), value) {
            (Some(Value::String(earlier)), Value::String(later)) => *earlier = join_texts([&*earlier, &later]),
            (Some(Value::Array(earlier)), Value::Array(later)) => earlier.extend(later),
            (_, value) => fields.set(&key, value),
        }
    }
}

fn encode_call(call: &Call) -> Value {
    let (id, name, arguments) = (&*call.id, &*call.name, &*call.arguments);
    match call.shape {
        Arguments::Freeform => json!({ "id": id, "type": "custom", "custom": { "name": name, "input": arguments } }),
        _ => json!({ "id": id, "type": "function", "function": { "name": name, "arguments": arguments } }),
    }
}

/// Plain text is one string, which every compatible server takes.
pub(crate) fn encode_content(parts: &[&Part]) -> Value {
    if parts.iter().all(|part| part.media().is_none() && part.native_in(FORMAT).is_none()) {
        return join_texts(parts.iter().map(|part| part.describe())).into();
    }
    let encode = |part: &&Part| match (part.media(), part.native_in(FORMAT)) {
        (None, Some(native)) if is_chunk(part) => native.clone().into(),
        (Some(_), Some(native)) => native.clone().into(),
        (Some(media), None) => encode_media(media),
        (None, _) => with_fields(json!({ "type": "text", "text": part.describe() }), part.fields_for(FORMAT)),
    };
    parts.iter().map(encode).collect()
}

pub(crate) fn encode_media(media: &Media) -> Value {
    match (media.kind, &media.source) {
        (_, Source::Stored { id, .. }) => json!({ "type": "file", "file": { "file_id": id } }),
        (MediaKind::Image, _) => {
            let image = without_nulls(json!({ "url": media.address(), "detail": media.detail }));
            json!({ "type": "image_url", "image_url": image })
        }
        (MediaKind::Audio, Source::Data(data)) => {
            let format = if media.label().contains("wav") { "wav" } else { "mp3" };
            json!({ "type": "input_audio", "input_audio": { "data": &**data, "format": format } })
        }
        (MediaKind::Video, _) => json!({ "type": "video_url", "video_url": { "url": media.address() } }),
        _ => {
            let name = media.name.as_deref().unwrap_or("document.pdf");
            json!({ "type": "file", "file": { "filename": name, "file_data": media.address() } })
        }
    }
}
