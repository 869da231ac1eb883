//! The pieces that the readers build messages from.

use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Time};

pub(super) use crate::merge::without_nulls;

/// A message that was made from a record.
pub(super) fn entry(format: Format, message: impl Into<Json>, original: &Json) -> NewEntry {
    let mut entry = unchanged(format, &message.into());
    entry.original = Some(original.clone());
    entry
}

/// A record that is a message as it stands, and so its own original.
pub(super) fn unchanged(format: Format, record: &Json) -> NewEntry {
    let mut entry = NewEntry::new(record);
    entry.format = Some(format);
    entry
}

/// Text that is not blank, or a number as text.
pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A word that names a role, however it is cased or padded.
pub(super) fn role(value: &Value) -> String {
    value.as_str().unwrap_or_default().trim().to_lowercase()
}

pub(super) fn required(record: &Value, key: &str) -> Result<String> {
    text(&record[key]).ok_or_else(|| Error::invalid(format!("the record has no {key:?}")))
}

/// Milliseconds since the epoch, or RFC 3339 text. Zero stands for none.
pub(super) fn time(value: &Value) -> Option<Time> {
    match value {
        Value::String(text) => text.parse().ok().or_else(|| time(&text.parse::<i64>().ok()?.into())),
        _ => value.as_f64().filter(|millis| *millis > 0.0).map(|millis| Time::from_millis(millis as i64)),
    }
}

pub(super) fn count(value: &Value) -> u64 {
    // No real count comes near the bound, which keeps sums of them from overflowing.
    value.as_u64().unwrap_or_default().min(u32::MAX.into())
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Metadata, unless there is nothing in it.
pub(super) fn metadata(fields: Value) -> Option<Json> {
    Some(without_nulls(fields)).filter(|fields| fields.as_object().is_some_and(|all| !all.is_empty())).map(Json::from)
}

/// Content with each of its parts rewritten, or left out. A string stays as it is.
pub(super) fn content(content: &Value, part: impl FnMut(&Value) -> Option<Value>) -> Value {
    match content.as_array().map(|parts| parts.iter().filter_map(part).collect::<Vec<_>>()) {
        Some(parts) if parts.is_empty() => "".into(),
        Some(parts) => parts.into(),
        None => content.clone(),
    }
}

pub(super) fn text_part(text: impl Into<Value>) -> Value {
    json!({ "type": "text", "text": text.into() })
}

pub(super) fn data_url(media_type: &str, base64: &str) -> String {
    format!("data:{media_type};base64,{base64}")
}

pub(super) fn file_part(name: &Value, url: String) -> Value {
    json!({ "type": "file", "file": without_nulls(json!({ "filename": name, "file_data": url })) })
}

/// An `openai-chat` message. Calls may be nested under `function`, or flat with `args`.
pub(super) fn chat_message(role: &str, content: Value, calls: &Value) -> Value {
    let call = |call: &Value| {
        let function = call.get("function").unwrap_or(call);
        let arguments = match function.get("arguments").unwrap_or(&function["args"]) {
            Value::String(text) => text.clone(),
            Value::Null => "{}".into(),
            other => other.to_string(),
        };
        json!({ "id": call["id"], "type": "function", "function": { "name": function["name"], "arguments": arguments } })
    };
    let mut message = json!({ "role": role, "content": content });
    if !items(calls).is_empty() {
        message["tool_calls"] = items(calls).iter().map(call).collect();
    }
    message
}

pub(super) fn tool_message(call_id: &Value, content: Value) -> Value {
    json!({ "role": "tool", "tool_call_id": call_id.as_str().unwrap_or_default(), "content": content })
}
