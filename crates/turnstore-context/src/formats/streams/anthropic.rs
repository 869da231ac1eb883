//! Anthropic's Messages, whose events begin blocks and add to them.

use serde_json::{Value, json};

use super::{Events, Joined, Stream, add_text, arguments, update};
use crate::formats::fields::{Fields, into_object};
use crate::model::Object;

pub(super) const STREAM: Stream = Stream { has, join };

fn has(event: &Value) -> bool {
    event["type"].as_str().is_some_and(|kind| kind.starts_with("message_") || kind.starts_with("content_block_"))
}

fn join(events: Events) -> Option<Joined> {
    let mut message = events.next()?.get_mut("message").filter(|message| message.is_object())?.take();
    let mut blocks = Vec::<Object>::new();
    loop {
        let mut event = into_object(events.next()?);
        match event.take_text("type").as_str() {
            "content_block_start" => blocks.push(event.take_object("content_block")),
            "content_block_delta" => {
                let index = usize::try_from(event.take("index").as_u64()?).ok()?;
                add(blocks.get_mut(index)?, event.take_object("delta"));
            }
            "message_delta" => {
                update(&mut message, event.take("delta"));
                update(&mut message["usage"], event.take("usage"));
            }
            "message_start" => return None,
            "message_stop" => break,
            _ => {}
        }
    }
    for block in &mut blocks {
        if let Some(text) = block.take("partial_json").as_str() {
            block.set("input", arguments(text));
        }
    }
    message["content"] = json!(blocks);
    events.next().is_none().then_some((Vec::new(), message))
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
