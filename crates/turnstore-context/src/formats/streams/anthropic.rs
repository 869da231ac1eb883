//! Anthropic's Messages, whose events begin blocks and add to them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Joined, Stream, add_text, arguments, update};
use crate::Result;
use crate::formats::fields::{Fields, into_object};
use crate::model::Object;

pub(super) const STREAM: Stream = Stream { has, begins: |_, event| event["type"] == "message_start", join };

fn has(event: &Value) -> bool {
    event["type"].as_str().is_some_and(|kind| kind.starts_with("message_") || kind.starts_with("content_block_"))
}

fn join(events: Vec<Value>) -> Result<Joined> {
    let (mut message, mut blocks, mut has_ended) = (json!({}), BTreeMap::<u64, Object>::new(), false);
    for mut event in events.into_iter().map(into_object) {
        let index = event.take("index").as_u64().unwrap_or(0);
        match event.take_text("type").as_str() {
            // A call that a running program makes is there from the start.
            "message_start" => {
                let mut start = event.take_object("message");
                blocks.extend((0..).zip(start.take_list("content").into_iter().map(into_object)));
                update(&mut message, start.into());
            }
            "content_block_start" => {
                let block = event.take("content_block");
                if block["type"] == "fallback" {
                    update(&mut message, json!({ "model": block["to"]["model"] }));
                }
                blocks.insert(index, into_object(block));
            }
            "content_block_delta" => add(blocks.entry(index).or_default(), event.take_object("delta")),
            "content_block_stop" if event.take("incomplete") == true => _ = blocks.remove(&index),
            "message_delta" => {
                update(&mut message, event.take("delta"));
                update(&mut message["usage"], event.take("usage"));
            }
            "message_stop" => has_ended = true,
            _ => {}
        }
    }
    for block in blocks.values_mut() {
        if let Some(text) = block.take("partial_json").as_str() {
            block.set("input", arguments(text));
        }
    }
    message["content"] = blocks.into_values().collect();
    Ok(has_ended.then_some((Vec::new(), message)))
}

/// A delta names the field that it adds to, except for a citation.
fn add(block: &mut Object, mut delta: Object) {
    delta.take("type");
    if delta.has("citation") {
        let citations = [block.take_list("citations"), delta.take_list("citation")].concat();
        block.set("citations", citations);
    }
    for (key, piece) in delta.into_iter().filter(|(_, piece)| piece.is_string()) {
        add_text(block.entry(key).or_insert(Value::Null), &piece);
    }
}
