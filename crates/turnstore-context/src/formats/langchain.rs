//! LangChain's messages, as `message_to_dict` gives them. Their content may hold any provider's blocks.

use serde_json::{Value, json};

use super::chat;
use super::fields::{Fields, into_object};
use super::parts::{decode_content, quote_data};
use crate::Format;
use crate::model::{Body, Call, Maker, Message, Object, Output, Part, Speaker};

const FORMAT: Format = Format::Langchain;
/// Where `additional_kwargs` holds the reasoning that a Chat endpoint gave.
pub(crate) const REASONING_FIELDS: [&str; 3] = ["reasoning_content", "reasoning_details", "thinking_blocks"];
/// Where `additional_kwargs` holds the signatures of calls, by their ids.
pub(crate) const GEMINI_SIGNATURES: &str = "__gemini_function_call_thought_signatures__";

/// The role that a message's `type` stands for.
pub(crate) fn role_of(object: &Object) -> Option<&'static str> {
    let kind = object.str("type")?.to_ascii_lowercase();
    let roles = [("human", "user"), ("ai", "assistant"), ("system", "system"), ("tool", "tool"), ("function", "tool")];
    let others = [("chat", "chat"), ("remove", "remove")];
    let kind = kind.trim_end_matches("chunk").trim_end_matches("message");
    roles.into_iter().chain(others).find(|(name, _)| *name == kind).map(|(_, role)| role)
}

pub(crate) fn decode(mut object: Object) -> Option<Message> {
    let role = role_of(&object).filter(|role| *role != "remove")?;
    let mut data = if object.has("data") { object.take_object("data") } else { object };
    let speaker = super::speaker_of(if role == "chat" { data.str("role").unwrap_or("user") } else { role });
    let content = data.take("content");
    let mut parts: Vec<Part> = match if role == "tool" { quote_data(content, FORMAT) } else { content } {
        Value::Array(blocks) => blocks.into_iter().filter_map(decode_block).collect(),
        content => decode_content(content, FORMAT),
    };
    if role == "tool" {
        let mut output = Output::new(&data.take_text("tool_call_id"), &data.take_text("name"), parts);
        output.is_error = data.str("status") == Some("error");
        return Some(Message::new(speaker, FORMAT, vec![Part::new(Body::Output(output))]));
    }
    let mut extra = data.take_object("additional_kwargs");
    let has_its_type = |key: &&str| extra.str(key).is_some() || *key != "reasoning_content" && has_list(&extra, key);
    for key in REASONING_FIELDS.into_iter().filter(has_its_type) {
        let (text, native) = (extra.str(key).unwrap_or_default(), into_object(json!({ key: extra[key] })));
        parts.insert(0, Part::new(Body::Reasoning(text.into())).with_native(Format::OpenaiChat, native));
    }
    let mut signatures = extra.take_object(GEMINI_SIGNATURES);
    let listed: Vec<Value> = [data.take_list("tool_calls"), data.take_list("invalid_tool_calls")].concat();
    if !listed.is_empty() {
        // The list is the authority, and the content only repeats it.
        parts.retain(|part| part.call().is_none());
    }
    for mut call in listed.into_iter().map(into_object) {
        let id = call.take_text("id");
        let mut part = Part::new(Body::Call(Call::new(&id, &call.take_text("name"), call.take("args"))));
        if signatures.str(&id).is_some() {
            part.set_field(Format::Gemini, super::gemini::SIGNATURE, signatures.take(&id));
        }
        parts.push(part);
    }
    let about = data.take_object("response_metadata");
    let maker = ["model_name", "model", "model_id"].iter().find_map(|key| Maker::of(about.str(key)?));
    Some(Message { maker, ..Message::new(speaker, FORMAT, parts) })
}

fn has_list(object: &Object, key: &str) -> bool {
    object.get(key).and_then(Value::as_array).is_some_and(|items| !items.is_empty())
}

fn decode_block(block: Value) -> Option<Part> {
    let Value::Object(mut block) = block else { return decode_content(block, FORMAT).pop() };
    // Streaming leaves these behind, and no provider knows them.
    block.take("index");
    block.take("partial_json");
    let signature = block.get("extras").and_then(|extras| extras.get("signature")).cloned();
    let (block, within) = match (block.str("type").unwrap_or_default(), signature) {
        ("function_call" | "tool_call" | "tool_call_chunk" | "invalid_tool_call", _) => return None,
        ("reasoning", Some(signature)) => {
            (json!({ "type": "thinking", "thinking": block.take_text("reasoning"), "signature": signature }), FORMAT)
        }
        ("reasoning_content", _) => {
            let nested = block.get("reasoning_content").or(block.get("reasoningText"));
            let text = nested.and_then(|nested| nested["text"].as_str()).unwrap_or_default().into();
            return Some(Part::new(Body::Reasoning(text)).with_native(FORMAT, block));
        }
        ("reasoning", None) if block.has("summary") => (block.into(), Format::OpenaiResponses),
        (kind, _) if kind.ends_with("_tool_result") && block.has("tool_use_id") => (block.into(), Format::Anthropic),
        _ => (block.into(), FORMAT),
    };
    decode_content(block, within).pop()
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let content = |parts: &[Part]| {
        chat::encode_content(
            &parts.iter().filter(|part| part.call().is_none() && part.output().is_none()).collect::<Vec<_>>(),
        )
    };
    for output in message.parts.iter().filter_map(Part::output) {
        let status = if output.is_error { "error" } else { "success" };
        let data = json!({
            "type": "tool", "content": content(&output.content),
            "tool_call_id": &*output.id, "name": &*output.name, "status": status,
        });
        wire.push(json!({ "type": "tool", "data": data }));
    }
    if message.has_outputs() && message.parts.iter().all(|part| part.output().is_some()) {
        return;
    }
    let kind = match message.speaker {
        Speaker::System => "system",
        Speaker::User => "human",
        Speaker::Assistant => "ai",
    };
    let mut data = json!({ "type": kind, "content": content(&message.parts) });
    if message.speaker == Speaker::Assistant {
        let call =
            |call: &Call| json!({ "type": "tool_call", "id": &*call.id, "name": &*call.name, "args": call.input() });
        data["tool_calls"] = message.calls().map(call).collect();
    }
    wire.push(json!({ "type": kind, "data": data }));
}
