//! Gemini's contents. They are read in camelCase or snake_case, and written in camelCase.

use std::sync::Arc;

use serde_json::{Value, json};

use super::fields::{Fields, into_object, into_text, with_fields, without_nulls};
use super::unknown::decode_other;
use crate::Format;
use crate::model::{
    Body, Call, Flaw, Media, MediaKind, Message, Object, Output, Part, Rule, Source, Speaker, join_texts,
};

const FORMAT: Format = Format::Gemini;
pub(crate) const SIGNATURE: &str = "thoughtSignature";
const DATA: [&str; 4] = ["functionCall", "functionResponse", "inlineData", "fileData"];
const SERVER_TOOL_DATA: [&str; 4] = ["executableCode", "codeExecutionResult", "toolCall", "toolResponse"];

/// Fields that hold the user's own data, whose keys are not Gemini's to respell.
const USER_DATA: [&str; 7] =
    ["args", "response", "parameters", "parametersJsonSchema", "responseJsonSchema", "partMetadata", "labels"];

pub(crate) fn decode(object: Object) -> Message {
    let mut spelling = Spelling::default();
    let mut object = into_object(respell(object.into(), &mut spelling));
    let role = object.take_text("role");
    let mut flaws = Vec::new();
    if spelling.has_twins {
        flaws.push((Rule::Shape, "kept the later of two spellings of one field"));
    }
    if !matches!(role.as_str(), "" | "user" | "model" | "system") {
        flaws.push((Rule::G17, "changed the role to user or model"));
    }
    if !object.get("parts").is_some_and(Value::is_array) {
        flaws.push((Rule::Shape, "made the parts a list"));
    }
    let mut parts = Vec::new();
    for mut part in object.take_list("parts") {
        let has_data = |fields: &&mut Object| DATA.iter().any(|key| fields.get(*key).is_some_and(Value::is_object));
        if let Some(fields) = part.as_object_mut().filter(has_data).filter(|fields| fields.has("text")) {
            flaws.push((Rule::G8, "took the text out of a part that has other data"));
            parts.extend(Some(fields.take_text("text")).filter(|text| !text.is_empty()).map(Part::from_text));
        }
        let mut others = Vec::new();
        if let Some(fields) = part.as_object_mut() {
            let keys: Vec<_> = DATA.into_iter().filter(|key| fields.get(*key).is_some_and(Value::is_object)).collect();
            others.extend(keys.into_iter().skip(1).map(|key| json!({ key: fields.take(key) })));
        }
        flaws.extend((!others.is_empty()).then_some((Rule::G8, "gave each kind of data a part of its own")));
        parts.extend(std::iter::once(part).chain(others).map(|part| decode_part(part, &mut flaws)));
    }
    let snake_case = spelling.has_snake_case;
    Message { flaws, snake_case, ..Message::new(super::speaker_of(&role), FORMAT, parts).with_fields(object) }
}

/// How the keys of a value were spelled.
#[derive(Default)]
struct Spelling {
    has_snake_case: bool,
    /// An object had one field in both cases.
    has_twins: bool,
}

/// Respells the keys and drops the null fields that the Python SDK writes.
pub(crate) fn camel_case(value: Value) -> Value {
    respell(value, &mut Spelling::default())
}

pub(crate) fn camel_case_key(key: &str) -> String {
    let mut words = key.split('_');
    let mut key = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        key.extend(letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters));
    }
    key
}

fn respell(value: Value, spelling: &mut Spelling) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(|item| respell(item, spelling)).collect(),
        Value::Object(object) => {
            let mut renamed = Object::new();
            for (key, field) in object.into_iter().filter(|(_, field)| !field.is_null()) {
                spelling.has_snake_case |= key.contains('_');
                let key = camel_case_key(&key);
                let field = if USER_DATA.contains(&key.as_str()) { field } else { respell(field, spelling) };
                spelling.has_twins |= renamed.insert(key, field).is_some();
            }
            renamed.into()
        }
        other => other,
    }
}

fn decode_part(part: Value, flaws: &mut Vec<Flaw>) -> Part {
    let Value::Object(mut part) = part else {
        flaws.push((Rule::Shape, "made a part of bare text"));
        return Part::from_text(into_text(part));
    };
    for key in DATA.into_iter().chain(SERVER_TOOL_DATA) {
        if part.get(key).is_some_and(|field| !field.is_object()) {
            flaws.push((Rule::G8, "removed a data field that is no object"));
            part.take(key);
        }
    }
    if part.get(SIGNATURE).is_some_and(|signature| !signature.is_string()) {
        flaws.push((Rule::G14, "removed a signature that is no string"));
        part.take(SIGNATURE);
    }
    let body = if let Some(Value::Object(call)) = part.get_mut("functionCall") {
        if call.get("args").is_some_and(|args| !args.is_object()) {
            flaws.push((Rule::G9, "made a call's arguments an object"));
        }
        Body::Call(Call::new(&call.take_text("id"), &call.take_text("name"), call.take("args")))
    } else if let Some(Value::Object(response)) = part.get_mut("functionResponse") {
        Body::Output(decode_response(response, flaws))
    } else if let Some(media) = decode_media(&part) {
        Body::Media(Arc::new(media))
    } else if part.get("thought") == Some(&Value::Bool(true)) {
        Body::Reasoning(part.str("text").unwrap_or_default().into())
    } else if SERVER_TOOL_DATA.iter().any(|key| part.has(key))
        || !part.has("text") && part.keys().any(|key| !is_annotation(key))
    {
        let is_broken = DATA.iter().any(|key| part.has(key));
        let other = decode_other(part, FORMAT);
        return if is_broken { Part { native: None, ..other } } else { other };
    } else {
        Body::Text(part.take_text("text").into())
    };
    Part::new(body).with_native(FORMAT, part)
}

/// Whether a field only says something about a part's data.
fn is_annotation(key: &str) -> bool {
    matches!(key, "thought" | SIGNATURE | "mediaResolution") || key.ends_with("Metadata")
}

fn decode_response(object: &mut Object, flaws: &mut Vec<Flaw>) -> Output {
    let response = object.take("response");
    let only = response.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
    let (text, is_error) = match only.map(|(key, value)| (key.as_str(), value)) {
        Some(("error", Value::Null | Value::Bool(false))) => (response.to_string(), false),
        Some((key @ ("output" | "result" | "content" | "error"), value)) => (into_text(value.clone()), key == "error"),
        _ => (into_text(response.clone()), false),
    };
    if !response.is_object() {
        flaws.push((Rule::G9, "made a response an object"));
    }
    let is_listed = object.get("parts").is_none_or(Value::is_array);
    let nested: Vec<Part> = object.take_list("parts").into_iter().map(|part| decode_part(part, flaws)).collect();
    let is_all_media = nested.iter().all(|part| part.media().is_some());
    if !is_listed || !is_all_media {
        flaws.push((Rule::Shape, "moved what is not media from a response's parts into its text"));
    }
    let content = std::iter::once(Part::from_text(text)).chain(nested).collect();
    let response = (response.is_object() && is_all_media).then(|| Arc::new(response));
    Output { is_error, response, ..Output::new(&object.take_text("id"), &object.take_text("name"), content) }
}

pub(super) fn decode_media(part: &Object) -> Option<Media> {
    let blob = part.get("inlineData").or(part.get("fileData"))?.as_object()?;
    let (label, name) = (blob.str("mimeType"), blob.str("displayName"));
    Some(match blob.str("fileUri") {
        Some(id) if !id.contains(':') => {
            Media::new(MediaKind::Document, Source::Stored { id: id.to_owned(), issuer: FORMAT }, label, name)
        }
        link => Media::locate(MediaKind::Document, link.or(blob.str("data"))?, label, name),
    })
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let role = match message.speaker {
        Speaker::System => "system",
        Speaker::User => "user",
        Speaker::Assistant => "model",
    };
    let parts: Vec<Value> = message.parts.iter().map(encode_part).collect();
    wire.push(with_fields(json!({ "role": role, "parts": parts }), message.fields_for(FORMAT)));
}

pub(crate) fn encode_part(part: &Part) -> Value {
    let mut fields = part.fields_for(FORMAT);
    let id = |id: &str| (!id.is_empty()).then(|| id.to_owned());
    let encoded = match &part.body {
        Body::Call(call) => {
            let call = without_nulls(json!({ "id": id(&call.id), "name": &*call.name, "args": call.input() }));
            json!({ "functionCall": with_fields(call, fields.take_object("functionCall")) })
        }
        Body::Output(output) => {
            let (media, rest): (Vec<_>, Vec<_>) = output.content.iter().partition(|part| part.media().is_some());
            let key = if output.is_error { "error" } else { "output" };
            let written = || json!({ key: join_texts(rest.iter().map(|part| part.describe())) });
            let response = without_nulls(json!({
                "id": id(&output.id),
                "name": &*output.name,
                "response": output.response.as_deref().cloned().unwrap_or_else(written),
                "parts": (!media.is_empty()).then(|| media.into_iter().map(encode_part).collect::<Vec<_>>()),
            }));
            json!({ "functionResponse": with_fields(response, fields.take_object("functionResponse")) })
        }
        Body::Media(_) | Body::Reasoning(_) | Body::Other(_) if !fields.is_empty() => json!({}),
        Body::Media(media) => match &media.source {
            Source::Data(data) => json!({ "inlineData": { "mimeType": media.label(), "data": &**data } }),
            Source::Text(text) => json!({ "text": &**text }),
            _ => json!({ "fileData": { "mimeType": media.label(), "fileUri": media.address() } }),
        },
        _ => json!({ "text": part.describe() }),
    };
    with_fields(encoded, fields)
}
