//! The chunks of a streamed reply: what each adds, and the message that their text makes.

use serde_json::{Value, json};

use crate::model::{Message, Part, Speaker};
use crate::{Format, Json, Result, formats};

/// What a chunk adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeltaKind {
    /// What the assistant says.
    Text,
    /// Its reasoning.
    Reasoning,
    /// A call's arguments, or text whose purpose is not known.
    Other,
}

/// The piece of text that a chunk carries.
#[derive(Clone, Debug)]
pub struct Delta {
    /// What it adds to.
    pub kind: DeltaKind,
    /// The piece.
    pub text: String,
    /// Where it is in the chunk.
    pointers: Vec<String>,
    /// Where the chunk has it again, if that was looked for.
    copies: Vec<String>,
}

/// Where each stream keeps its text, if the place alone says what it is.
const PLACES: &[(&str, DeltaKind)] = &[
    ("", DeltaKind::Text),
    // Chat Completions.
    ("/choices/0/delta/content", DeltaKind::Text),
    ("/choices/0/delta/refusal", DeltaKind::Text),
    ("/choices/0/delta/audio/transcript", DeltaKind::Text),
    ("/choices/0/delta/reasoning_content", DeltaKind::Reasoning),
    ("/choices/0/delta/reasoning", DeltaKind::Reasoning),
    ("/choices/0/delta/reasoning_details/0/text", DeltaKind::Reasoning),
    ("/choices/0/delta/reasoning_details/0/summary", DeltaKind::Reasoning),
    ("/arguments_delta", DeltaKind::Other),
    ("/choices/0/delta/tool_calls/0/function/arguments", DeltaKind::Other),
    ("/choices/0/delta/toolCalls/0/function/arguments", DeltaKind::Other),
    // Ollama's own API.
    ("/message/content", DeltaKind::Text),
    ("/message/thinking", DeltaKind::Reasoning),
    // Anthropic.
    ("/delta/text", DeltaKind::Text),
    ("/delta/thinking", DeltaKind::Reasoning),
    ("/delta/partial_json", DeltaKind::Other),
    // Bedrock.
    ("/contentBlockDelta/delta/text", DeltaKind::Text),
    ("/contentBlockDelta/delta/reasoningContent/text", DeltaKind::Reasoning),
    ("/contentBlockDelta/delta/toolUse/input", DeltaKind::Other),
];
/// Where it is in the others, whose `type` says what it is.
const TYPED_PLACES: &[&str] = &["/delta", "/inputTextDelta", "/text", "/content", "/content/0/text"];

impl Delta {
    /// What a chunk carries: a string, or a delta of a provider, the AI SDK or LangChain.
    pub fn of(chunk: &Json) -> Option<Self> {
        let chunk = chunk.to_value().ok()?;
        // Mistral's SDKs have the chunk under `data`.
        let within = if chunk["data"]["choices"].is_array() { "/data" } else { "" };
        let inner = chunk.pointer(within)?;
        let typed = TYPED_PLACES.iter().map(|pointer| (*pointer, kind_by_type(inner)));
        let single = PLACES.iter().copied().chain(typed).filter(|(pointer, _)| inner.pointer(pointer).is_some());
        let found = single.map(|(pointer, kind)| (vec![pointer.to_owned()], kind)).chain(in_lists(inner));
        let found = found.filter_map(|(pointers, kind)| {
            let text = pointers.iter().map(|pointer| inner.pointer(pointer)?.as_str()).collect::<Option<String>>()?;
            let pointers = pointers.iter().map(|pointer| format!("{within}{pointer}")).collect();
            Some(Self { kind, text, pointers, copies: Vec::new() })
        });
        // A chunk of Chat Completions may have an empty `content` beside its reasoning.
        found.filter(|delta| !delta.pointers.is_empty()).min_by_key(|delta| delta.text.is_empty())
    }

    /// The same, with the other fields that hold its text. Routers give reasoning in two or three.
    pub(crate) fn with_copies(mut self, chunk: &Json) -> Self {
        if !self.text.is_empty() {
            find_text(&chunk.to_value().unwrap_or_default(), &self.text, "", &mut self.copies);
        }
        self
    }

    /// The chunk with other text in this one's places.
    pub(crate) fn replaced(&self, chunk: &Json, text: &str) -> Result<Json> {
        let mut chunk = chunk.to_value()?;
        let own =
            self.pointers.iter().enumerate().map(|(index, pointer)| (pointer, if index == 0 { text } else { "" }));
        for (pointer, text) in self.copies.iter().map(|pointer| (pointer, text)).chain(own) {
            chunk.pointer_mut(pointer).into_iter().for_each(|place| *place = text.into());
        }
        Ok(chunk.into())
    }
}

fn find_text(value: &Value, text: &str, at: &str, found: &mut Vec<String>) {
    match value {
        Value::String(own) if own == text => found.push(at.to_owned()),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| find_text(item, text, &format!("{at}/{index}"), found));
        }
        Value::Object(fields) => {
            let others = fields.iter().filter(|(key, _)| !matches!(key.as_str(), "type" | "id" | "role"));
            others.for_each(|(key, field)| find_text(field, text, &format!("{at}/{key}"), found));
        }
        _ => {}
    }
}

/// What the assistant says in some chunks.
pub fn text_of(chunks: &[Json]) -> String {
    chunks.iter().filter_map(Delta::of).filter(|delta| delta.kind == DeltaKind::Text).map(|delta| delta.text).collect()
}

/// The places of the text and of the reasoning in a chunk of Gemini's or Mistral's, which has a list of parts.
fn in_lists(chunk: &Value) -> [(Vec<String>, DeltaKind); 2] {
    let (mut text, mut reasoning) = (Vec::new(), Vec::new());
    for list in ["/candidates/0/content/parts", "/choices/0/delta/content"] {
        for (index, part) in chunk.pointer(list).and_then(Value::as_array).into_iter().flatten().enumerate() {
            match (&part["text"], &part["thinking"][0]["text"]) {
                (Value::String(_), _) if part["thought"] == true => reasoning.push(format!("{list}/{index}/text")),
                (Value::String(_), _) => text.push(format!("{list}/{index}/text")),
                (_, Value::String(_)) => reasoning.push(format!("{list}/{index}/thinking/0/text")),
                _ => {}
            }
        }
    }
    [(text, DeltaKind::Text), (reasoning, DeltaKind::Reasoning)]
}

fn kind_by_type(chunk: &Value) -> DeltaKind {
    match chunk["type"].as_str().unwrap_or_default() {
        "text-delta" | "content.delta" | "AIMessageChunk" => DeltaKind::Text,
        "response.output_text.delta" | "response.refusal.delta" => DeltaKind::Text,
        // Anthropic's helper repeats each delta in this form, with a snapshot.
        "text" if chunk.get("snapshot").is_none() => DeltaKind::Text,
        "reasoning-delta" | "response.reasoning_summary_text.delta" | "response.reasoning_text.delta" => {
            DeltaKind::Reasoning
        }
        _ => DeltaKind::Other,
    }
}

/// The assistant's message that says `text`. `id` goes inside it, in a format whose messages have one.
pub fn text_message(text: &str, format: Format, id: &str) -> Json {
    let message = Message::new(Speaker::Assistant, Format::Opaque, vec![Part::from_text(text)]);
    let mut wire = Vec::new();
    formats::encode(&message, format, &mut wire);
    let mut message = wire.pop().unwrap_or_else(|| json!({ "role": "assistant", "content": text }));
    if format == Format::AiSdk {
        message["id"] = id.into();
    }
    message.into()
}
