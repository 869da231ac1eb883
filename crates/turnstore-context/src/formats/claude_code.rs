//! The lines of a transcript of Claude Code, which the Claude Agent SDK writes too.

use serde_json::Value;

use crate::base::json::member;
use crate::{Json, Result};

/// What arrived while the model worked: the user's own words, or the notice that a background task has ended.
pub fn queued_prompt(line: &Value) -> Option<&Value> {
    let attachment = &line["attachment"];
    Some(&attachment["prompt"]).filter(|prompt| attachment["type"] == "queued_command" && !prompt.is_null())
}

/// The origin of a queued prompt that the user did not type.
pub fn origin(line: &Value) -> Option<String> {
    line["attachment"]["commandMode"].as_str().filter(|mode| *mode == "task-notification").map(str::to_owned)
}

/// Whether a line is the user's, and no tool's result.
pub fn is_prompt(line: &Value) -> bool {
    let is_result = |block: &Value| block["type"] == "tool_result";
    line["type"] == "user" && !line["message"]["content"].as_array().is_some_and(|blocks| blocks.iter().any(is_result))
}

/// Whether a fork has taken the line from another session, in which it was billed.
pub fn is_copy(line: &Value) -> bool {
    let is_from_elsewhere = |session: &Value| session.is_string() && *session != line["sessionId"];
    is_from_elsewhere(&line["forkedFrom"]["sessionId"]) || is_from_elsewhere(&line["requestSessionId"])
}

/// The text of the value under nested keys, exactly as the line spells it.
pub fn field<'a>(line: &'a Json, keys: &[&str]) -> Option<&'a str> {
    keys.iter().try_fold(line.as_str(), |object, key| member(object, key))
}

/// The line with other JSON text under nested keys, if it has a value there.
pub fn with_field(line: &Json, keys: &[&str], value: &str) -> Result<Json> {
    let (text, Some(old)) = (line.as_str(), field(line, keys)) else { return Ok(line.clone()) };
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], value, &text[start + old.len()..]].concat().parse()
}

/// An `anthropic` message with content that is JSON text.
pub fn message(role: &str, content: &str) -> Result<Json> {
    format!(r#"{{"role":"{role}","content":{content}}}"#).parse()
}
