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
    pointer: &'static str,
}

const GEMINI_TEXT: &str = "/candidates/0/content/parts/0/text";

/// Where each stream keeps its text, if the place alone says what it is.
const PLACES: &[(&str, DeltaKind)] = &[
    ("", DeltaKind::Text),
    // Chat Completions.
    ("/choices/0/delta/content", DeltaKind::Text),
    ("/choices/0/delta/refusal", DeltaKind::Text),
    ("/choices/0/delta/reasoning_content", DeltaKind::Reasoning),
    ("/choices/0/delta/reasoning", DeltaKind::Reasoning),
    ("/choices/0/delta/tool_calls/0/function/arguments", DeltaKind::Other),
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
const TYPED_PLACES: &[&str] = &["/delta", "/inputTextDelta", "/text", "/content", "/content/0/text", GEMINI_TEXT];

impl Delta {
    /// What a chunk carries: a string, or a delta of a provider, the AI SDK or LangChain.
    pub fn of(chunk: &Json) -> Option<Self> {
        let chunk = chunk.to_value().ok()?;
        let typed = TYPED_PLACES.iter().map(|pointer| (*pointer, kind_by_type(&chunk, pointer)));
        // A chunk of Chat Completions may have an empty `content` beside its reasoning.
        let found = PLACES.iter().copied().chain(typed).filter_map(|(pointer, kind)| {
            Some(Self { kind, text: chunk.pointer(pointer)?.as_str()?.to_owned(), pointer })
        });
        found.min_by_key(|delta| delta.text.is_empty())
    }

    /// The chunk with other text in this one's place.
    pub(crate) fn replaced(&self, chunk: &Json, text: &str) -> Result<Json> {
        let mut chunk = chunk.to_value()?;
        chunk.pointer_mut(self.pointer).into_iter().for_each(|place| *place = text.into());
        Ok(chunk.into())
    }
}

fn kind_by_type(chunk: &Value, pointer: &str) -> DeltaKind {
    let is_thought = chunk["candidates"][0]["content"]["parts"][0]["thought"] == true;
    match chunk["type"].as_str().unwrap_or_default() {
        _ if pointer == GEMINI_TEXT && is_thought => DeltaKind::Reasoning,
        _ if pointer == GEMINI_TEXT => DeltaKind::Text,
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
