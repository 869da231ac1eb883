//! The input items of OpenAI's Responses. Each item is a message of the model.

use serde_json::{Value, json};

use super::fields::{Fields, with_fields};
use super::parts::{decode_content, decode_part, is_sound, quote_data};
use super::unknown::decode_other;
use crate::Format;
use crate::model::{
    Arguments, Body, Call, Media, MediaKind, Message, Object, Output, Part, Rule, Source, Speaker, join_texts,
};

const FORMAT: Format = Format::OpenaiResponses;

pub(crate) fn decode(mut item: Object) -> Message {
    let kind = item.str("type").unwrap_or(if item.has("role") { "message" } else { "item_reference" }).to_owned();
    let mut flaws = Vec::new();
    let (speaker, part) = match kind.as_str() {
        "message" => return decode_message(item),
        "reasoning" => (Speaker::Assistant, decode_part(item.into(), FORMAT)),
        "function_call" | "custom_tool_call" => {
            let (id, name) = (item.take_text("call_id"), item.take_text("name"));
            let call = if item.take("type") == "custom_tool_call" {
                Call::freeform(&id, &name, item.take_text("input"))
            } else {
                if !item.get("arguments").is_some_and(Value::is_string) {
                    flaws.push((Rule::Shape, "wrote a call's arguments as a string"));
                }
                Call::new(&id, &name, item.take("arguments"))
            };
            (Speaker::Assistant, Part::new(Body::Call(call)).with_native(FORMAT, item))
        }
        "function_call_output" | "custom_tool_call_output" => {
            if !is_sound(item.get("output"), FORMAT) {
                flaws.push((Rule::Shape, "rewrote an output that was neither a string nor a list of parts"));
            }
            let content = decode_content(quote_data(item.take("output"), FORMAT), FORMAT);
            let mut output = Output::new(&item.take_text("call_id"), "", content);
            output.freeform = item.take("type") == "custom_tool_call_output";
            (Speaker::User, Part::new(Body::Output(output)).with_native(FORMAT, item))
        }
        _ => {
            let answers = kind.ends_with("_output") || kind.ends_with("_response");
            let speaker = match item.str("role") {
                Some(role) => super::speaker_of(role),
                None if answers && item.str("execution") != Some("server") => Speaker::User,
                None => Speaker::Assistant,
            };
            (speaker, decode_other(item, FORMAT))
        }
    };
    Message { flaws, ..Message::new(speaker, FORMAT, vec![part]) }
}

fn decode_message(mut item: Object) -> Message {
    let speaker = super::speaker_of(item.str("role").unwrap_or("user"));
    let mut flaws = Vec::new();
    let is_output = |part: &Value| part["type"] == "output_text" || part["type"] == "refusal";
    let listed = item.get("content").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let is_input = |part: &Value| part["type"].as_str().is_none_or(|kind| kind == "text" || kind.starts_with("input_"));
    if listed.iter().any(|part| if speaker == Speaker::Assistant { is_input(part) } else { is_output(part) }) {
        flaws.push((Rule::R12, "gave parts the types that their role allows"));
    } else if !is_sound(item.get("content"), FORMAT) {
        flaws.push((Rule::Shape, "rewrote content that was neither a string nor a list of parts"));
    }
    let mut parts = decode_content(item.take("content"), FORMAT);
    for part in &mut parts {
        // Such a part would be mistaken for an item, and the fields of a mistyped one are not to be trusted.
        let misplaced = match &part.body {
            Body::Other(other) => {
                !other.is_content
                    || other.link.is_some()
                    || ["message", "_call", "_output"].iter().any(|end| other.kind.ends_with(end))
            }
            body => !matches!(body, Body::Text(_) | Body::Media(_)),
        };
        if misplaced || (!flaws.is_empty() && part.text().is_some()) {
            part.native = None;
        }
    }
    Message { flaws, ..Message::new(speaker, FORMAT, parts).with_fields(item) }
}

/// Whether a part is an item of its own, as against content of a message item.
pub(crate) fn is_item(part: &Part) -> bool {
    match &part.body {
        Body::Call(_) | Body::Output(_) => true,
        Body::Other(other) if other.is_content => false,
        Body::Reasoning(_) | Body::Other(_) => part.native_in(FORMAT).is_some(),
        Body::Text(_) | Body::Media(_) => false,
    }
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    if message.parts.is_empty() {
        wire.push(encode_message(message, &[]));
    }
    for run in message.parts.chunk_by(|a, b| !is_item(a) && !is_item(b)) {
        wire.push(if is_item(&run[0]) { encode_item(&run[0]) } else { encode_message(message, run) });
    }
}

fn encode_item(part: &Part) -> Value {
    let item = match &part.body {
        Body::Call(call) => {
            let freeform = call.shape == Arguments::Freeform;
            let (kind, key) = if freeform { ("custom_tool_call", "input") } else { ("function_call", "arguments") };
            json!({ "type": kind, "call_id": &*call.id, "name": &*call.name, key: &*call.arguments })
        }
        Body::Output(output) => {
            let kind = if output.freeform { "custom_tool_call_output" } else { "function_call_output" };
            json!({ "type": kind, "call_id": &*output.id, "output": encode_input(&output.content) })
        }
        _ => json!({}),
    };
    with_fields(item, part.fields_for(FORMAT))
}

fn encode_message(message: &Message, parts: &[Part]) -> Value {
    let fields = message.fields_for(FORMAT);
    let is_unknown = |part: &Part| matches!(part.body, Body::Other(_)) && part.native_in(FORMAT).is_some();
    let output_text = |part: &Part| {
        if is_unknown(part) {
            return part.fields_for(FORMAT).into();
        }
        let text = with_fields(json!({ "type": "output_text", "text": part.describe() }), part.fields_for(FORMAT));
        with_fields(text, Object::from_iter([("annotations".to_owned(), json!([]))]))
    };
    let (role, content) = match message.speaker {
        Speaker::System => (super::system_role(message), encode_input(parts)),
        Speaker::User => ("user", encode_input(parts)),
        Speaker::Assistant if fields.has("id") || parts.iter().any(is_unknown) => {
            ("assistant", parts.iter().map(output_text).collect())
        }
        Speaker::Assistant => ("assistant", join_texts(parts.iter().map(Part::describe)).into()),
    };
    with_fields(json!({ "role": role, "content": content }), fields)
}

fn encode_input(parts: &[Part]) -> Value {
    if parts.iter().all(|part| part.media().is_none() && part.native_in(FORMAT).is_none()) {
        return join_texts(parts.iter().map(Part::describe)).into();
    }
    let encode = |part: &Part| match (&part.body, part.native_in(FORMAT)) {
        (Body::Media(media), None) => encode_media(media),
        (Body::Text(_), _) | (_, None) => {
            with_fields(json!({ "type": "input_text", "text": part.describe() }), part.fields_for(FORMAT))
        }
        (_, Some(native)) => native.clone().into(),
    };
    parts.iter().map(encode).collect()
}

fn encode_media(media: &Media) -> Value {
    let detail = media.detail.as_deref().unwrap_or("auto");
    match (media.kind, &media.source) {
        (MediaKind::Image, Source::Stored { id, .. }) => {
            json!({ "type": "input_image", "file_id": id, "detail": detail })
        }
        (MediaKind::Image, _) => json!({ "type": "input_image", "image_url": media.address(), "detail": detail }),
        (_, Source::Stored { id, .. }) => json!({ "type": "input_file", "file_id": id }),
        (_, Source::Url(url)) => json!({ "type": "input_file", "file_url": url }),
        _ => {
            let name = media.name.as_deref().unwrap_or("document.pdf");
            json!({ "type": "input_file", "filename": name, "file_data": media.address() })
        }
    }
}
