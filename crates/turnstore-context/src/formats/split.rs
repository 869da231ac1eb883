//! From what a caller hands to `append`, to payloads.

use crate::base::json::{children, member};
use crate::base::limits::{BATCH_ITEMS, check_count};
use crate::{Error, Format, Json, Result};

/// The payloads in one message, an array of them or a whole request body, each with its text untouched.
///
/// A body's system text becomes a leading system message, and its other settings are ignored. For the opaque format an
/// array is several messages, and anything else is one.
pub fn split(input: &Json, format: Format) -> Result<Vec<Json>> {
    let text = input.as_str().trim();
    if text.starts_with('[') {
        return items(text);
    }
    let history_key = match format {
        Format::Opaque => return Ok(vec![input.clone()]),
        Format::OpenaiResponses | Format::OpenaiAgentsJs => "input",
        Format::Gemini => "contents",
        _ => "messages",
    };
    let bodies =
        [("messages", "openai-chat, anthropic or bedrock"), ("input", "openai-responses"), ("contents", "gemini")];
    let is_message = ["role", "type", "parts"].iter().any(|key| member(text, key).is_some());
    let body = bodies.iter().filter(|_| !is_message).find(|(key, _)| member(text, key).is_some());
    let Some((_, likely)) = body else { return Ok(vec![input.clone()]) };
    let Some(history) = member(text, history_key) else {
        let cause =
            format!("a request body in the format {format} has \"{history_key}\". This one looks like {likely}");
        return Err(Error::invalid(cause));
    };
    // Ignoring one of these would store a retry twice, or pass a stale revision.
    if let Some(option) = ["key", "expect", "ids", "sender", "receipt"].iter().find(|key| member(text, key).is_some()) {
        let advice = "give it as an option of the call, or over HTTP in the query";
        return Err(Error::invalid(format!("\"{option}\" is no field of a request body: {advice}")));
    }
    let mut payloads: Vec<Json> =
        system_message(text, format).map(|text| text.parse()).into_iter().collect::<Result<_>>()?;
    match (history.as_bytes()[0], format) {
        (b'[', _) => payloads.extend(items(history)?),
        (b'"', Format::Gemini) => {
            payloads.push(format!(r#"{{"role":"user","parts":[{{"text":{history}}}]}}"#).parse()?)
        }
        (b'"', _) if history_key == "input" => {
            payloads.push(format!(r#"{{"role":"user","content":{history}}}"#).parse()?)
        }
        (b'{', Format::Gemini) => payloads.push(history.parse()?),
        _ => return Err(Error::invalid(format!("\"{history_key}\" is not an array"))),
    }
    Ok(payloads)
}

/// The messages of an array. Too many are refused before any is copied.
pub(crate) fn items(array: &str) -> Result<Vec<Json>> {
    let items: Vec<&str> = children(array).take(BATCH_ITEMS + 1).collect();
    check_count("messages", items.len())?;
    items.into_iter().map(str::parse).collect()
}

fn system_message(body: &str, format: Format) -> Option<String> {
    let find = |holder: &'_ str, keys: &[&str]| {
        let found = keys.iter().find_map(|key| member(holder, key));
        found.filter(|text| !matches!(*text, "\"\"" | "[]")).map(str::to_owned)
    };
    if format != Format::Gemini {
        let content = find(body, &["system", "instructions"])?;
        return Some(match format {
            Format::AiSdk => {
                format!(r#"{{"id":"system","role":"system","parts":[{{"type":"text","text":{content}}}]}}"#)
            }
            Format::Bedrock if content.starts_with('"') => {
                format!(r#"{{"role":"system","content":[{{"text":{content}}}]}}"#)
            }
            Format::PydanticAi => {
                format!(r#"{{"kind":"request","parts":[{{"part_kind":"system-prompt","content":{content}}}]}}"#)
            }
            Format::Langchain => format!(r#"{{"type":"system","data":{{"content":{content}}}}}"#),
            _ => format!(r#"{{"role":"system","content":{content}}}"#),
        });
    }
    let keys = ["systemInstruction", "system_instruction"];
    let instruction = find(body, &keys).or_else(|| find(member(body, "config")?, &keys))?;
    let parts = match member(&instruction, "parts") {
        Some(parts) => parts.to_owned(),
        None if instruction.starts_with('"') => format!(r#"[{{"text":{instruction}}}]"#),
        None => instruction,
    };
    Some(format!(r#"{{"role":"system","parts":{parts}}}"#))
}
