//! Fields that the SDKs' `stream()` and `parse()` helpers add to a reply for the caller, and that providers refuse.
//!
//! It is a deny-list, since a field that is not known here may be a provider's new one.

use serde_json::Value;

use crate::Format;

/// Removes them from a message, and says whether it had any.
pub(super) fn remove(message: &mut Value, format: Format) -> bool {
    let mut found = false;
    match format {
        Format::OpenaiChat => {
            found |= strip(message, &["parsed"]);
            let functions = items(message, "tool_calls").filter_map(|call| call.get_mut("function"));
            functions.for_each(|function| found |= strip(function, &["parsed_arguments"]));
        }
        Format::OpenaiResponses => {
            found |= strip(message, &["parsed_arguments", "created_by"]) | restore_keyword(message, "async_");
            if message["type"] == "reasoning" {
                found |= strip(message, &["status"]);
            }
            items(message, "content").for_each(|part| found |= strip(part, &["parsed"]));
        }
        Format::Anthropic => {
            found |= strip(message, &["parsed_output"]);
            items(message, "content").for_each(|block| found |= remove_from_block(block));
        }
        _ => {}
    }
    found
}

fn remove_from_block(block: &mut Value) -> bool {
    match block["type"].as_str().unwrap_or_default() {
        "tool_use" | "server_tool_use" | "mcp_tool_use" => {
            let unset: Vec<&str> = ["caller", "toolset_name"].into_iter().filter(|key| block[key].is_null()).collect();
            strip(block, &["text", "partial_json", "__json_buf", "index"]) | strip(block, &unset)
        }
        "text" | "thinking" | "redacted_thinking" => strip(block, &["parsed", "parsed_output", "index"]),
        "fallback" => restore_keyword(block, "from_"),
        _ => false,
    }
}

fn strip(holder: &mut Value, keys: &[&str]) -> bool {
    let Value::Object(fields) = holder else { return false };
    keys.iter().filter(|key| fields.shift_remove(**key).is_some()).count() > 0
}

/// Python's `model_dump()` writes a field whose name is a keyword with an underscore after it.
fn restore_keyword(holder: &mut Value, key: &str) -> bool {
    let Some(value) = holder.as_object_mut().and_then(|fields| fields.shift_remove(key)) else { return false };
    if !value.is_null() {
        holder[key.trim_end_matches('_')] = value;
    }
    true
}

fn items<'a>(holder: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    holder.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}
