//! The message formats, each decoded into the one model and encoded from it.

mod agents_js;
mod ai_sdk;
pub(crate) mod anthropic;
pub(crate) mod automatic_calls;
pub(crate) mod bedrock;
pub(crate) mod blocks;
pub(crate) mod chat;
pub(crate) mod chunks;
pub mod claude_code;
pub(crate) mod convert;
pub(crate) mod detect;
pub(crate) mod fields;
pub(crate) mod gemini;
pub(crate) mod inspect;
pub(crate) mod langchain;
pub(crate) mod lift;
pub(crate) mod parts;
pub(crate) mod pending;
mod pydantic_ai;
pub(crate) mod readable;
pub(crate) mod reasoning;
pub(crate) mod reply;
pub(crate) mod responses;
pub(crate) mod results;
mod sdk_fields;
pub(crate) mod split;
pub(crate) mod streams;
mod tool_data;
pub(crate) mod tools;
pub(crate) mod unknown;
pub(crate) mod usage;

use serde_json::Value;

use crate::base::long_integers::{LongIntegers, may_be_rounded};
use crate::model::{Arguments, Body, Message, Rule, Speaker};
use crate::{Format, Json};

/// Decodes a payload, however damaged. Most give one message, and an opaque one gives none.
pub(crate) fn decode(payload: &Json, format: Format) -> Vec<Message> {
    if format == Format::Opaque {
        return Vec::new();
    }
    let strict = serde_json::from_str::<Value>(payload.as_str());
    let has_lone_surrogate = strict.is_err() && payload.has_lone_surrogate();
    let has_huge_number = strict.as_ref().is_err_and(|error| error.to_string().starts_with("number out of range"));
    let mut value = strict.or_else(|_| payload.to_value()).unwrap_or_default();
    let rounded = may_be_rounded(&value).then_some(payload.as_str());
    let stripped = sdk_fields::remove(&mut value, format).then(|| LongIntegers::of(rounded).encode(&value));
    let is_unread = has_unread_content(&value, format);
    let is_mistyped = has_mistyped_field(&value);
    let mut messages = decode_value(value, format);
    restore_arguments(&mut messages, LongIntegers::of(rounded));
    if let [message, ..] = messages.as_mut_slice() {
        if is_mistyped {
            message.flaws.push((Rule::Shape, "wrote an id, a name or a text as a string"));
        }
        if has_lone_surrogate {
            message.flaws.push((Rule::A21, "replaced half of a surrogate pair with U+FFFD"));
        }
        if has_huge_number {
            message.flaws.push((Rule::Shape, "replaced a number that is too large for a float with null"));
        }
        if is_unread {
            message.flaws.push((Rule::Unread, "sent content that is in no known format as JSON text"));
        }
        if is_wire(message.format) && message.format == format && message.flaws.is_empty() {
            message.raw = Some(stripped.as_ref().unwrap_or(payload).clone());
        }
        if stripped.is_some() {
            message.flaws.push((Rule::Field, "removed the fields that an SDK added to a reply"));
        }
    }
    messages
}

/// A tool must run on the very numbers that the model gave.
fn restore_arguments(messages: &mut [Message], mut integers: LongIntegers) {
    if integers.is_empty() {
        return;
    }
    for part in messages.iter_mut().flat_map(|message| message.parts.iter_mut()) {
        if let Body::Call(call) = &mut part.body {
            call.arguments = integers.restore(&call.arguments).into();
        }
    }
}

/// The long integers in the calls of some messages, if `written`, which was encoded from them, has lost any.
pub(crate) fn integers_lost(messages: &[Message], written: &[Value]) -> LongIntegers {
    if !written.iter().any(may_be_rounded) {
        return LongIntegers::default();
    }
    let calls = messages.iter().flat_map(Message::calls).filter(|call| call.shape == Arguments::Object);
    LongIntegers::of(calls.map(|call| &*call.arguments))
}

/// Whether what a person or a model said holds an object that is no part. A tool may return what it likes.
fn has_unread_content(message: &Value, format: Format) -> bool {
    let is_result = [&message["role"], &message["type"]].iter().any(|role| *role == "tool" || *role == "function");
    let content = &message.get("data").filter(|_| format == Format::Langchain).unwrap_or(message)["content"];
    let is_unread = |part: &Value| match part {
        Value::Object(_) if format == Format::Bedrock => !part["text"].is_string() && !bedrock::is_one_kind(part),
        Value::Object(fields) => !part["type"].is_string() && !bedrock::is_block(fields),
        other => other.is_array(),
    };
    let has_content = message["role"].is_string() || format == Format::Langchain;
    has_content
        && !is_result
        && content.as_array().map_or_else(|| is_unread(content), |parts| parts.iter().any(is_unread))
}

/// Whether a field that every provider wants as a string is something else, as ids from some local servers are.
fn has_mistyped_field(value: &Value) -> bool {
    let is_mistyped = |(key, field): (&String, &Value)| match key.as_str() {
        "id" | "call_id" | "tool_call_id" | "tool_use_id" | "name" | "text" => !field.is_string() && !field.is_null(),
        "content" | "parts" | "tool_calls" | "function" | "functionCall" | "function_call" | "functionResponse"
        | "function_response" => has_mistyped_field(field),
        _ => false,
    };
    match value {
        Value::Array(items) => items.iter().any(has_mistyped_field),
        Value::Object(fields) => fields.iter().any(is_mistyped),
        _ => false,
    }
}

pub(crate) fn decode_value(payload: Value, format: Format) -> Vec<Message> {
    let Value::Object(object) = payload else { return Vec::new() };
    let mut messages = match format {
        Format::OpenaiChat => vec![chat::decode(object)],
        Format::OpenaiResponses => vec![responses::decode(object)],
        Format::Anthropic => vec![anthropic::decode(object)],
        // Format version 1 took these for Gemini's, since both have `parts`.
        Format::Gemini if pydantic_ai::is_message(&object) => pydantic_ai::decode(object),
        Format::Gemini => vec![gemini::decode(object)],
        Format::Bedrock => vec![bedrock::decode(object)],
        Format::PydanticAi => pydantic_ai::decode(object),
        Format::Langchain => langchain::decode(object).into_iter().collect(),
        Format::OpenaiAgentsJs => vec![agents_js::decode(object)],
        Format::AiSdk => ai_sdk::decode(object),
        Format::Opaque => Vec::new(),
    };
    for (index, part) in messages.iter_mut().flat_map(|message| message.parts.iter_mut()).enumerate() {
        part.place.index = index;
    }
    messages
}

/// Adds a message to `wire`, as one or more messages of `format`.
pub(crate) fn encode(message: &Message, format: Format, wire: &mut Vec<Value>) {
    match format {
        Format::OpenaiChat => chat::encode(message, wire),
        Format::OpenaiResponses => responses::encode(message, wire),
        Format::Anthropic => anthropic::encode(message, wire),
        Format::Gemini => gemini::encode(message, wire),
        Format::Langchain => langchain::encode(message, wire),
        Format::OpenaiAgentsJs => agents_js::encode(message, wire),
        Format::AiSdk => ai_sdk::encode(message, wire),
        Format::Bedrock => bedrock::encode(message, wire),
        Format::PydanticAi => pydantic_ai::encode(message, wire),
        Format::Opaque => {}
    }
}

/// Whether a provider takes this format, as against a framework.
pub(crate) fn is_wire(format: Format) -> bool {
    matches!(
        format,
        Format::OpenaiChat | Format::OpenaiResponses | Format::Anthropic | Format::Gemini | Format::Bedrock
    )
}

fn speaker_of(role: &str) -> Speaker {
    match role {
        "system" | "developer" => Speaker::System,
        "assistant" | "model" => Speaker::Assistant,
        _ => Speaker::User,
    }
}

/// OpenAI has two names for the role, and a message keeps the one that it came with.
fn system_role(message: &Message) -> &'static str {
    if message.field("role").is_some_and(|role| role == "developer") { "developer" } else { "system" }
}
