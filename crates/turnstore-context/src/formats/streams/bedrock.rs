//! Bedrock's ConverseStream, whose events add to numbered blocks. Only a call's block has a start.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Joined, Stream, add_text, arguments, cannot_join, update};
use crate::Result;
use crate::formats::fields::{Fields, into_object, without_nulls};

pub(super) const STREAM: Stream = Stream { has, begins: |_, event| event["messageStart"].is_object(), join };

fn has(event: &Value) -> bool {
    let kinds = ["messageStart", "contentBlockStart", "contentBlockDelta", "messageStop"];
    kinds.iter().any(|kind| event[kind].is_object())
        || event["metadata"]["usage"].is_object() && event["type"].is_null()
}

fn join(events: Vec<Value>) -> Result<Joined> {
    let (mut response, mut blocks) = (json!({}), BTreeMap::<u64, Value>::new());
    for (kind, event) in events.into_iter().map(without_nulls).flat_map(into_object) {
        let index = event["contentBlockIndex"].as_u64().unwrap_or(0);
        match kind.as_str() {
            "contentBlockStart" => _ = blocks.insert(index, without_nulls(event["start"].clone())),
            "contentBlockDelta" => add(blocks.entry(index).or_insert_with(|| json!({})), &event["delta"])
                .ok_or_else(|| cannot_join("a delta of an unknown kind"))?,
            "messageStop" | "metadata" => update(&mut response, event),
            _ => {}
        }
    }
    for call in blocks.values_mut().filter_map(|block| block.get_mut("toolUse")?.as_object_mut()) {
        let input = arguments(&call.take_text("input"));
        call.set("input", input);
    }
    let content: Vec<Value> = blocks.into_values().map(with_citations).filter(|block| *block != json!({})).collect();
    response["output"] = json!({ "message": { "role": "assistant", "content": content } });
    Ok(response["stopReason"].is_string().then_some((Vec::new(), response)))
}

/// Gives nothing for a delta that is not known.
fn add(block: &mut Value, delta: &Value) -> Option<()> {
    for (kind, piece) in delta.as_object()?.iter().filter(|(_, piece)| !piece.is_null()) {
        match kind.as_str() {
            "text" => add_text(&mut block["text"], piece),
            "toolUse" => add_text(
                block.get_mut("toolUse")?.as_object_mut()?.entry("input").or_insert(Value::Null),
                &piece["input"],
            ),
            "reasoningContent" if piece["redactedContent"].is_string() => block[kind] = without_nulls(piece.clone()),
            "reasoningContent" => {
                let reasoning = field(field(block, kind)?, "reasoningText")?;
                add_text(field(reasoning, "text")?, &json!(piece["text"].as_str().unwrap_or_default()));
                piece["signature"].is_string().then(|| add_text(&mut reasoning["signature"], &piece["signature"]));
            }
            "citation" => match &mut block["citations"] {
                Value::Array(citations) => citations.push(piece.clone()),
                citations => *citations = json!([piece]),
            },
            "toolResult" => {
                let result = block.get_mut("toolResult")?.as_object_mut()?;
                let content = [result.take_list("content"), piece.as_array()?.clone()].concat();
                result.set("content", content);
            }
            _ => return None,
        }
    }
    Some(())
}

/// A field of an object, or of one that is yet to be made.
fn field<'a>(holder: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    (holder.is_object() || holder.is_null()).then(|| &mut holder[key])
}

fn with_citations(block: Value) -> Value {
    match block.get("citations") {
        Some(citations) => {
            let text = block["text"].as_str().unwrap_or_default();
            json!({ "citationsContent": { "content": [{ "text": text }], "citations": citations } })
        }
        None => block,
    }
}
