//! Parts that only their own provider understands. They are kept whole, with whatever text they hold.

use std::sync::Arc;

use serde_json::Value;

use super::fields::Fields;
use crate::Format;
use crate::model::{Body, Link, MediaRef, Object, Other, Part};

/// What an image that is buried in an unknown part is taken to cost, in bytes of text.
const BURIED_IMAGE_SIZE: usize = 6_400;

/// The built-in tools' calls that are known to need a result. A newer kind may be complete by itself.
pub(crate) const CALLS_WITH_RESULTS: &[&str] = &[
    "server_tool_use",
    "mcp_tool_use",
    "apply_patch_call",
    "clock_call",
    "computer_call",
    "local_shell_call",
    "program",
    "shell_call",
    "tool_search_call",
    "video_metadata_call",
    "video_read_call",
];

/// Keeps whole what the model has no place for.
pub(crate) fn decode_other(part: Object, home: Format) -> Part {
    other_part(part, home, false)
}

pub(super) fn other_part(part: Object, home: Format, is_content: bool) -> Part {
    let kind = part.str("type").or(part.keys().map(String::as_str).find(|key| *key != "thoughtSignature"));
    let kind = kind.unwrap_or("part").to_owned();
    let (mut lines, mut hidden_size) = (Vec::new(), 0);
    // A `fallback` block only names two models, and Anthropic itself shows it to neither.
    for (key, value) in part.iter().filter(|_| kind != "fallback") {
        collect_text(key, value, &mut lines, &mut hidden_size);
    }
    let other = Other { link: link_of(&kind, &part), kind, text: lines.join("\n").into(), hidden_size, is_content };
    Part::new(Body::Other(Arc::new(other))).with_native(home, part)
}

fn link_of(kind: &str, part: &Object) -> Option<Link> {
    let id = |key| part.str(key).map(str::to_owned);
    let closes = |id: Option<String>| Some(Link::Closes(id.unwrap_or_default()));
    match kind {
        "server_tool_use" | "mcp_tool_use" => Some(Link::Opens(id("id").unwrap_or_default())),
        _ if kind.ends_with("_tool_use") => id("id").map(Link::Opens),
        _ if kind.ends_with("_tool_result") => closes(id("tool_use_id")),
        // The server ran it, and asks for no output.
        _ if part.str("execution") == Some("server") => None,
        "local_shell_call_output" => closes(id("call_id").or(id("id"))),
        _ if kind.strip_suffix("_output").is_some_and(|call| CALLS_WITH_RESULTS.contains(&call)) => {
            closes(id("call_id"))
        }
        _ if kind.ends_with("_output") => id("call_id").map(Link::Closes),
        _ if kind.ends_with("_call") || kind == "program" => id("call_id").map(Link::Opens),
        _ => None,
    }
}

fn collect_text<'a>(key: &str, value: &'a Value, lines: &mut Vec<&'a str>, hidden_size: &mut usize) {
    let is_bookkeeping = matches!(key, "type" | "id" | "status" | "role" | "execution") || key.ends_with("_id");
    let is_sealed = key.starts_with("encrypted") || key.ends_with("ignature");
    // Base64, perhaps in a data URL. Chinese and compact JSON have no spaces either.
    let is_encoded = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=-_:;,.".contains(&byte);
    let is_binary =
        |text: &str| text.len() > 1_000 && text.bytes().all(is_encoded) || MediaRef::parse_address(text).is_some();
    match value {
        Value::String(text) if is_sealed => *hidden_size += text.len() * 3 / 4,
        Value::String(text) if is_binary(text) => *hidden_size += BURIED_IMAGE_SIZE,
        Value::String(text) if !is_bookkeeping && !text.is_empty() => lines.push(text),
        Value::Array(items) => items.iter().for_each(|item| collect_text(key, item, lines, hidden_size)),
        Value::Object(object) => object.iter().for_each(|(key, item)| collect_text(key, item, lines, hidden_size)),
        _ => {}
    }
}
