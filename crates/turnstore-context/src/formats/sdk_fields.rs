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
            found |= strip(message, &["parsed"]) | say_once(message, "role");
            found |= respell(message, "toolCalls", "tool_calls") | respell(message, "toolCallId", "tool_call_id");
            items(message, "content").for_each(|part| found |= respell_chunk(part));
            items(message, "reasoning_details").for_each(|detail| found |= say_once(detail, "format"));
            let functions = items(message, "tool_calls").filter_map(|call| call.get_mut("function"));
            functions.for_each(|function| found |= strip(function, &["parsed_arguments"]));
        }
        Format::OpenaiResponses => {
            found |= strip(message, &["parsed_arguments", "created_by"]) | restore_keyword(message, "async_");
            if message["type"] == "reasoning" {
                found |= strip(message, &["status"]);
            }
            items(message, "content").for_each(|part| found |= strip(part, &["parsed"]));
            // Those of MCP's blocks.
            items(message, "output").for_each(|part| {
                found |= matches!(part["type"].as_str(), Some("text" | "input_text"))
                    && strip(part, &["annotations", "meta", "_meta"])
            });
        }
        Format::Anthropic => {
            found |= strip(message, &["parsed_output"]);
            items(message, "content").for_each(|block| found |= remove_from_block(block));
        }
        Format::Bedrock => {
            // botocore keeps only the name of a block that it does not know, and then refuses that itself.
            if let Some(Value::Array(blocks)) = message.get_mut("content") {
                found = blocks.extract_if(.., |block| block.get("SDK_UNKNOWN_MEMBER").is_some()).count() > 0;
            }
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

fn respell_chunk(chunk: &mut Value) -> bool {
    let names: &[(&str, &str)] = match chunk["type"].as_str().unwrap_or_default() {
        "image_url" => &[("imageUrl", "image_url")],
        "document_url" => &[("documentUrl", "document_url"), ("documentName", "document_name")],
        "input_audio" => &[("inputAudio", "input_audio")],
        "reference" => &[("referenceIds", "reference_ids")],
        "file" | "tool_file" => &[("fileId", "file_id"), ("fileName", "file_name"), ("fileType", "file_type")],
        _ => &[],
    };
    let in_thinking = items(chunk, "thinking").map(respell_chunk).fold(false, |any, one| any | one);
    names.iter().fold(in_thinking, |any, (from, to)| any | respell(chunk, from, to))
}

/// Mistral's SDK for JavaScript has the wire's fields in camelCase.
fn respell(holder: &mut Value, from: &str, to: &str) -> bool {
    let value = holder.as_object_mut().filter(|fields| !fields.contains_key(to)).and_then(|it| it.shift_remove(from));
    value.map(|value| holder[to] = value).is_some()
}

/// OpenAI's helper for Python joins the strings of a stream's deltas, and some servers repeat a name in each.
fn say_once(holder: &mut Value, key: &str) -> bool {
    const LONGEST_NAME: usize = 64;
    let Some(Value::String(text)) = holder.get_mut(key) else { return false };
    let repeats = |length: &usize| text.as_bytes().chunks(*length).all(|it| it == &text.as_bytes()[..*length]);
    let length = (4..=LONGEST_NAME.min(text.len() / 2)).filter(|length| text.is_char_boundary(*length)).find(repeats);
    length.map(|length| text.truncate(length)).is_some()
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
