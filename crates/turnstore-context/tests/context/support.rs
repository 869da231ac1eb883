//! Histories from JSON, and requests as JSON.

use serde_json::{Value, json};
use turnstore_context::{Context, Entry, Format, History, Json, Options, Profile, build, inspect};

use crate::judge;

/// A PNG of 16 by 16 pixels.
pub const PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAFklEQVR42mM4ISdHEmIY1TCqYfhqAADkYgQQ6ZuA8QAAAABJRU5ErkJggg==";
/// The start of a PDF with one page.
pub const PDF: &str = "JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvUGFnZT4+ZW5kb2Jq";

/// The header of a PNG of this size.
pub fn png(width: u32, height: u32) -> String {
    use base64::Engine;
    let bytes =
        [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &width.to_be_bytes(), &height.to_be_bytes(), &[8, 2, 0, 0, 0, 0]];
    base64::engine::general_purpose::STANDARD.encode(bytes.concat())
}

/// Appends a payload as the store would.
pub fn push(history: &mut History, format: Format, payload: impl Into<Json>) -> &mut Entry {
    let payload = payload.into();
    let facts = inspect(&payload, format).unwrap_or_else(|error| panic!("{error}: {payload}"));
    let (seq, raw_end) = history.entries.last().map_or((0, 0), |last| (last.seq, last.raw_end));
    history.entries.push(Entry::new(seq + 1, format, payload, raw_end + facts.raw_size));
    history.entries.last_mut().unwrap()
}

pub fn history(format: Format, messages: impl IntoIterator<Item = Value>) -> History {
    let mut history = History::default();
    messages.into_iter().for_each(|message| _ = push(&mut history, format, message));
    history
}

pub fn chat(messages: impl IntoIterator<Item = Value>) -> History {
    history(Format::OpenaiChat, messages)
}

/// An empty name is no model.
pub fn target(profile: Profile, model: &str) -> Options {
    Options { profile, model: (!model.is_empty()).then(|| model.to_owned()), ..Options::default() }
}

/// Builds a request, and has it judged.
#[track_caller]
pub fn request(history: &History, options: &Options) -> Context {
    let context = build(history, options).unwrap();
    let faults = judge::faults(options.profile, options.model.is_none(), &context.request);
    assert!(faults.is_empty(), "{faults:?} for {} in {}", options.profile, context.request);
    context
}

pub fn body(context: &Context) -> Value {
    context.request.to_value().unwrap()
}

/// The request's history, under whichever key its format has for that.
pub fn sent(context: &Context) -> Vec<Value> {
    let body = body(context);
    ["messages", "input", "contents"].iter().find_map(|key| body[key].as_array()).unwrap().clone()
}

/// The ids of the rules that were applied, each once.
pub fn rules(context: &Context) -> Vec<&str> {
    let repaired = context.repairs.iter().map(|repair| repair.rule.as_str());
    let mut rules: Vec<&str> = repaired.chain(context.left_out.iter().map(|left| left.rule.as_str())).collect();
    rules.sort_unstable();
    rules.dedup();
    rules
}

pub fn holds(context: &Context, text: &str) -> bool {
    context.request.as_str().contains(text)
}

pub fn system(text: &str) -> Value {
    json!({"role": "system", "content": text})
}

pub fn user(content: impl Into<Value>) -> Value {
    json!({"role": "user", "content": content.into()})
}

pub fn assistant(content: impl Into<Value>) -> Value {
    json!({"role": "assistant", "content": content.into()})
}

pub fn call(id: &str, name: &str, arguments: &str) -> Value {
    let call = json!({"id": id, "type": "function", "function": {"name": name, "arguments": arguments}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

pub fn result(id: &str, content: impl Into<Value>) -> Value {
    json!({"role": "tool", "tool_call_id": id, "content": content.into()})
}

pub fn text(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

pub fn image(base64: &str) -> Value {
    json!({"type": "image_url", "image_url": {"url": format!("data:image/png;base64,{base64}")}})
}
