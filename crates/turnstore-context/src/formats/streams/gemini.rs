//! Gemini, whose chunks are each a response with the next parts.

use serde_json::{Value, json};

use super::{Joined, Stream, add_text, cannot_join, not_one_response, update};
use crate::Result;
use crate::formats::automatic_calls::HISTORY;
use crate::formats::fields::{Fields, into_object};
use crate::formats::gemini::{SIGNATURE, camel_case};

pub(super) const STREAM: Stream = Stream { has, begins: |_, _| false, join };

fn has(event: &Value) -> bool {
    event["candidates"].is_array()
        || event["usageMetadata"].is_object()
        || event["promptFeedback"].is_object()
        || event["usage_metadata"].is_object() && event["type"].is_null()
}

/// After calls that it ran by itself, the SDK for JavaScript gives their results as a chunk, and that for Python a
/// longer history in each chunk.
fn join(events: Vec<Value>) -> Result<Joined> {
    let (mut steps, mut response, mut parts) = (Vec::new(), json!({}), Vec::<Value>::new());
    let (mut finish_reason, mut has_called) = (Value::Null, false);
    for mut chunk in events.into_iter().map(camel_case).map(into_object) {
        let length = |history: Option<&Value>| history.and_then(Value::as_array).map_or(0, Vec::len);
        if length(chunk.get(HISTORY[0])) > length(response.get(HISTORY[0])) {
            (parts, has_called) = Default::default();
        }
        let mut candidate = into_object(chunk.take_list("candidates").into_iter().next().unwrap_or_default());
        let mut content = candidate.take_object("content");
        if content.str("role") == Some("user") {
            has_called = false;
            steps.extend([json!({ "role": "model", "parts": std::mem::take(&mut parts) }), content.into()]);
            continue;
        }
        for part in content.take_list("parts") {
            // The results of these calls were not in the stream.
            if has_called && part["text"].as_str().is_some_and(|text| !text.is_empty()) {
                return Err(not_one_response());
            }
            if part["functionCall"]["willContinue"] == true {
                return Err(cannot_join("a call whose arguments are streamed"));
            }
            add_part(&mut parts, part);
        }
        if candidate.has("finishReason") {
            finish_reason = candidate.take("finishReason");
            has_called = parts.iter().any(|part| part["functionCall"].is_object());
        }
        update(&mut response, chunk.into());
    }
    if finish_reason.is_null() && response["promptFeedback"]["blockReason"].is_null() {
        return Ok(None);
    }
    let content = match steps.pop_if(|_| parts.is_empty()) {
        Some(results) => results,
        None => json!({ "role": "model", "parts": parts }),
    };
    response["candidates"] = json!([{ "content": content, "finishReason": finish_reason }]);
    Ok(Some((steps, response)))
}

/// Gemini wants a part with a signature back as it came, so only plain pieces of text are joined.
fn add_part(parts: &mut Vec<Value>, part: Value) {
    let is_plain = |part: &Value| {
        part["text"].is_string()
            && part.as_object().is_some_and(|it| it.keys().all(|key| key == "text" || key == "thought"))
    };
    match parts.last_mut() {
        Some(last) if is_plain(last) && is_plain(&part) && last["thought"] == part["thought"] => {
            add_text(&mut last["text"], &part["text"]);
        }
        _ if part["text"] == "" && part[SIGNATURE].is_null() => {}
        _ => parts.push(part),
    }
}
