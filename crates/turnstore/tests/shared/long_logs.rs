//! Logs of any length whose next request is the same size, for the tests that count what a request reads.

use serde_json::{Value, json};
use turnstore::{Conversation, Format, Profile};

/// Each kind of log, by what it repeats.
pub const KINDS: [&str; 7] =
    ["talk", "tools", "posts", "thoughtful posts", "opaque after", "opaque before", "opaque, one edited"];

pub fn write(chat: &Conversation, kind: &str, length: usize) {
    let said =
        |role: &str, n: usize| json!({"role": role, "content": format!("Check {n:06}: all is well on the farm.")});
    let blocks = |role: &str, blocks: Value| json!({"role": role, "content": blocks});
    let message = |n: usize| match kind {
        "talk" => said(["assistant", "user"][n % 2], n),
        "tools" if n.is_multiple_of(2) => {
            blocks("assistant", json!([{"type": "tool_use", "id": "a", "name": "f", "input": {}}]))
        }
        "tools" => blocks("user", json!([{"type": "tool_result", "tool_use_id": "a", "content": format!("{n:0200}")}])),
        "thoughtful posts" => {
            blocks("assistant", json!([{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Well."}]))
        }
        _ => said("assistant", n),
    };
    let append =
        |count, format| drop(chat.append((0..count).map(message).collect::<Vec<_>>()).format(format).run().unwrap());
    if kind == "opaque before" {
        append(length, Format::Opaque);
    }
    chat.append(said("user", 0)).run().unwrap();
    append(if kind.starts_with("opaque") { 200 } else { length }, Format::Anthropic);
    if kind == "opaque after" {
        append(length, Format::Opaque);
    }
    if kind == "opaque, one edited" {
        let ids = chat.append(vec![json!({}); length]).format(Format::Opaque).run().unwrap().ids;
        chat.update(&ids[length / 2], said("assistant", 0)).format(Format::Anthropic).run().unwrap();
    }
}

/// A first request, and the next one after an append.
pub fn ask_twice(chat: &Conversation) {
    for _ in 0..2 {
        let tokens = chat.context(Profile::OpenaiChat).budget(500u64).run().unwrap().tokens;
        assert!((250..=500).contains(&tokens), "{tokens}");
        chat.append(json!({"role": "assistant", "content": "One more."})).run().unwrap();
    }
}
