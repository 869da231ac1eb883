//! Telling a damaged message, which is stored, from one in another format, which is refused.

use serde_json::Value;

use super::fields::Fields;
use super::{langchain, parts};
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
    let likely = likely.filter(|_| !(is_empty && format == Format::AiSdk));
    let fault = match (fault(message, format), likely) {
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
        Format::Gemini if !message.has("role") => return (!message.has("parts")).then(|| "it has no \"parts\"".into()),
        Format::Gemini if message.has("content") => return Some("it has \"content\" in place of \"parts\"".into()),
        Format::Gemini => &["user", "model", "system", "assistant", "function", "tool"],
        Format::AiSdk if !message.has("parts") => return Some("it has no \"parts\"".into()),
        Format::Anthropic | Format::AiSdk => &["system", "user", "assistant"],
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

/// The format that a message's shape gives away. Plain text with a common role gives none away.
fn likely_format(message: &Object) -> Option<Format> {
    let objects = |key| message.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
    let kind = message.str("type").unwrap_or("message");
    if message.has("parts") && !message.has("content") {
        return Some(if objects("parts").any(|part| part.has("type")) { Format::AiSdk } else { Format::Gemini });
    }
    if !message.has("role") && langchain::role_of(message).is_some() {
        return Some(Format::Langchain);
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
    objects("content").find_map(parts::home_of)
}
