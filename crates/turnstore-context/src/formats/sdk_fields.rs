//! Fields that the SDKs' `stream()` and `parse()` helpers add to a reply for the caller, and that providers refuse.
//!
//! It is a deny-list, since a field that is not known here may be a provider's new one.

use serde_json::Value;

use crate::Format;

/// Removes them from a message, and says whether it had any.
pub(super) fn remove(message: &mut Value, format: Format) -> bool {
    let mut found = false;
    let mut strip = |holder: &mut Value, keys: &[&str]| {
        for key in keys {
            found |= holder.as_object_mut().is_some_and(|fields| fields.shift_remove(*key).is_some());
        }
    };
    match format {
        Format::OpenaiChat => {
            strip(message, &["parsed"]);
            let functions = items(message, "tool_calls").filter_map(|call| call.get_mut("function"));
            functions.for_each(|function| strip(function, &["parsed_arguments"]));
        }
        Format::OpenaiResponses => {
            strip(message, &["parsed_arguments", "created_by"]);
            if message["type"] == "reasoning" {
                strip(message, &["status"]);
            }
            items(message, "content").for_each(|part| strip(part, &["parsed"]));
        }
        Format::Anthropic => {
            strip(message, &["parsed_output"]);
            for block in items(message, "content") {
                let kind = block["type"].as_str().unwrap_or_default();
                let (is_call, is_said) = (kind.ends_with("tool_use"), matches!(kind, "text" | "thinking"));
                if is_call {
                    strip(block, &["text", "partial_json", "__json_buf", "index"]);
                } else if is_said {
                    strip(block, &["parsed", "parsed_output", "index"]);
                }
            }
        }
        _ => {}
    }
    found
}

fn items<'a>(holder: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    holder.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}
