//! Telling a damaged message, which is stored, from one in another format, which is refused.

use serde_json::Value;

use super::fields::Fields;
use super::{bedrock, langchain, parts, pydantic_ai};
use crate::model::Object;
use crate::{Error, Format, Result};

/// Refuses a payload that is plainly not a message of `format`.
pub(crate) fn validate(payload: &Value, format: Format) -> Result<()> {
    let Value::Object(message) = payload else {
        return Err(Error::invalid(format!(
            "a message in the format {format} is a JSON object, not {}",
            kind_of(payload)
        )));
    };
    let likely = likely_format(message).filter(|likely| *likely != format);
    // With no parts, nothing tells these two apart.
    let is_empty = message.get("parts").and_then(Value::as_array).is_some_and(Vec::is_empty);
    let likely = likely.filter(|likely| !(is_empty && *likely == Format::Gemini));
    let fault = match (fault(message, format).or_else(|| unread_content(message, format)), likely) {
        (Some(fault), _) => fault,
        // These two share their plain messages.
        (None, Some(Format::OpenaiResponses)) if format == Format::OpenaiAgentsJs && !message.has("call_id") => {
            return Ok(());
        }
        (None, Some(_)) if format != Format::Langchain && !is_result(message, format) => {
            "it has another format's fields or parts".to_owned()
        }
        (None, _) => return Ok(()),
    };
    let hint = likely.map_or(String::new(), |likely| format!(". It looks like {likely}"));
    Err(Error::invalid(format!("not a message in the format {format}: {fault}{hint}")))
}

/// Tools return what they like, so the parts of a result say nothing about the format.
fn is_result(message: &Object, format: Format) -> bool {
    format == Format::OpenaiChat && message.str("role") == Some("tool")
}

fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "an array",
        Value::Object(_) => "an object",
    }
}

fn fault(message: &Object, format: Format) -> Option<String> {
    let is_item = message.str("type").is_some_and(|kind| kind != "message");
    let roles: &[&str] = match format {
        Format::OpenaiChat => &["system", "developer", "user", "assistant", "tool", "function"],
        Format::OpenaiResponses | Format::OpenaiAgentsJs if is_item => return None,
        Format::OpenaiResponses if message.len() == 1 && message.has("id") => return None,
        Format::OpenaiResponses | Format::OpenaiAgentsJs => &["system", "developer", "user", "assistant"],
        Format::PydanticAi if pydantic_ai::is_message(message) => {
            let is_tagged =
                message["parts"].as_array().is_some_and(|parts| parts.iter().all(|part| part["part_kind"].is_string()));
            return (!is_tagged).then(|| "its \"parts\" are not objects with a \"part_kind\"".into());
        }
        Format::PydanticAi => return Some("it needs \"parts\", and the \"kind\" request or response".into()),
        Format::Gemini if !message.has("role") => return (!message.has("parts")).then(|| "it has no \"parts\"".into()),
        Format::Gemini if message.has("content") => return Some("it has \"content\" in place of \"parts\"".into()),
        Format::Gemini => &["user", "model", "system", "assistant", "function", "tool"],
        Format::AiSdk if !message.has("parts") => return Some("it has no \"parts\"".into()),
        Format::Anthropic | Format::AiSdk | Format::Bedrock => &["system", "user", "assistant"],
        Format::Langchain => return langchain::role_of(message).is_none().then(|| "it has no known \"type\"".into()),
        Format::Opaque => return None,
    };
    let role = match message.get("role") {
        Some(Value::String(role)) if roles.contains(&role.as_str()) => role,
        Some(role) => {
            let role: String = role.to_string().chars().take(40).collect();
            return Some(format!("its \"role\" is {role}, and not one of {}", roles.join(", ")));
        }
        None => return Some("it has no \"role\"".into()),
    };
    let content = message.get("content").filter(|content| content.is_number() || content.is_boolean());
    content.filter(|_| role != "tool").map(|content| format!("its \"content\" is {}", kind_of(content)))
}

/// Why a model would not get what a message says.
fn unread_content(message: &Object, format: Format) -> Option<String> {
    let content_key = match format {
        Format::Gemini | Format::AiSdk => "parts",
        Format::Langchain | Format::PydanticAi | Format::Opaque => return None,
        _ => "content",
    };
    let is_empty = message.has("role") && !message.has(content_key) && !message.has("tool_calls");
    let others = ["parts", "text", "message", "value", "contents", "blocks", "items", "body"];
    if let Some(key) = others.into_iter().find(|key| is_empty && message.has(key)) {
        return Some(format!("it has \"{key}\" in place of \"{content_key}\""));
    }
    // A tool may return what it likes.
    let parts = message.get(content_key).and_then(Value::as_array).filter(|_| !is_result(message, format));
    parts.into_iter().flatten().filter_map(Value::as_object).find_map(|part| unread_part(part, format))
}

fn unread_part(part: &Object, format: Format) -> Option<String> {
    if format == Format::Gemini {
        let tag = ["kind", "part_kind", "type"].into_iter().find(|tag| part.str(tag).is_some())?;
        return Some(format!("its parts have a \"{tag}\", as Gemini's never do"));
    }
    match part.str("type")? {
        "tool-call" | "tool-result" if part.has("toolCallId") && super::is_wire(format) => {
            Some("it is a ModelMessage of the AI SDK. Store the SDK's UIMessage, in the format ai-sdk".into())
        }
        "text" | "input_text" | "output_text" if !parts::TEXT_KEYS.iter().any(|key| part.contains_key(*key)) => {
            let key = part.keys().find(|key| *key != "type" && part.str(key).is_some())?;
            Some(format!("a text part has {:?} in place of \"text\"", key.chars().take(40).collect::<String>()))
        }
        _ => None,
    }
}

/// The format that a message's shape gives away. Plain text with a common role gives none away.
fn likely_format(message: &Object) -> Option<Format> {
    let objects = |key| message.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
    let kind = message.str("type").unwrap_or("message");
    if pydantic_ai::is_message(message) && objects("parts").all(|part| part.has("part_kind")) {
        return Some(Format::PydanticAi);
    }
    if message.has("parts") && !message.has("content") {
        // Other protocols have `parts` too, with a `kind`, or with their text under another name.
        let has_any = |keys: &[&str]| objects("parts").any(|part| keys.iter().any(|key| part.has(key)));
        if has_any(&["kind", "part_kind", "content", "value"]) {
            return None;
        }
        return Some(if has_any(&["type"]) { Format::AiSdk } else { Format::Gemini });
    }
    if !message.has("role") && langchain::role_of(message).is_some() {
        return (message.has("data") || message.has("content")).then_some(Format::Langchain);
    }
    if message.has("callId") {
        return Some(Format::OpenaiAgentsJs);
    }
    let is_item = kind == "reasoning" || kind.ends_with("_call") || kind.ends_with("_output");
    if is_item && !message.has("role") {
        return Some(Format::OpenaiResponses);
    }
    let has_calls = objects("tool_calls").next().is_some();
    if has_calls || message.has("tool_call_id") {
        return Some(Format::OpenaiChat);
    }
    let is_converse = objects("content").any(bedrock::is_block) && !objects("content").any(|part| part.has("type"));
    objects("content").find_map(parts::home_of).or(is_converse.then_some(Format::Bedrock))
}
