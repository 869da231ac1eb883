//! The AI SDK's `ModelMessage`s. Its provider packages take reasoning and cache markers in `providerOptions`.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::marker;
use super::stored::Stored;
use crate::formats::fields::{Fields, into_object, without_nulls};
use crate::formats::reasoning::{Thought, gemini_signature};
use crate::model::{Body, Maker, Media, Message, Output, Part, Source, Speaker, join_texts, tags};
use crate::repair::Target;
use crate::{Format, History};

pub(super) fn encode(messages: &[Message], history: &History, target: &Target) -> Vec<Value> {
    let ui_parts = UiParts::of(messages, history, target);
    let mut wire: Vec<Value> = Vec::new();
    for message in messages {
        // Any package takes a marker on a message for one on its last part.
        for run in message.parts.split_inclusive(|part| marker(part, target).is_some()) {
            let parts = match message.speaker {
                Speaker::System if wire.last().is_none_or(|last| last["role"] == "system") => {
                    wire.push(json!({ "role": "system", "content": join_texts(run.iter().map(Part::describe)) }));
                    Vec::new()
                }
                // The SDK takes system messages only before the others.
                Speaker::System => tags::wrap(run.to_vec(), "system-note", None),
                _ => run.to_vec(),
            };
            parts.iter().for_each(|part| add(part, message.speaker, &ui_parts, &mut wire));
            if let (Some(marker), Some(last)) = (run.last().and_then(|part| marker(part, target)), wire.last_mut()) {
                last["providerOptions"] = match target.format {
                    Format::Bedrock => json!({ "bedrock": { "cachePoint": marker } }),
                    _ => json!({ target.profile.as_str(): { "cacheControl": marker } }),
                };
            }
        }
    }
    wire
}

fn add(part: &Part, speaker: Speaker, ui_parts: &UiParts, wire: &mut Vec<Value>) {
    let is_providers = ui_parts.is_run_by_provider(part);
    let role = match (&part.body, speaker) {
        (Body::Output(_), _) if !is_providers => "tool",
        (Body::Output(_), _) | (_, Speaker::Assistant) => "assistant",
        _ => "user",
    };
    let encoded = encode_part(part, ui_parts.get(part), is_providers);
    let open = wire.last_mut().filter(|last| last["role"] == role && last.get("providerOptions").is_none());
    match open.and_then(|last| last["content"].as_array_mut()) {
        Some(content) => content.push(encoded),
        None => wire.push(json!({ "role": role, "content": [encoded] })),
    }
}

/// The parts of stored `UIMessage`s that are sent unchanged, by their places.
struct UiParts {
    parts: HashMap<(u64, usize), Value>,
    /// The calls that the provider ran, and that it can have back as such: their results are unchanged.
    run_by_provider: HashSet<String>,
}

impl UiParts {
    fn of(messages: &[Message], history: &History, target: &Target) -> Self {
        let (mut parts, mut run_by_provider) = (HashMap::new(), HashSet::new());
        for run in messages.chunk_by(|a, b| a.seq == b.seq) {
            let Some(stored) = Stored::find(history, run[0].seq, Format::AiSdk) else { continue };
            let is_others = target.is_other_maker(stored.entry.model.as_deref().and_then(Maker::of));
            let mut sources = sources(&stored);
            for (speaker, part) in run.iter().flat_map(|one| one.parts.iter().map(|part| (one.speaker, part))) {
                let source = stored.original(part, speaker).and_then(|_| sources.get_mut(part.place.index)?.take());
                let Some(source) = source else { continue };
                if let Some(output) = part.output().filter(|_| source["providerExecuted"] == true && !is_others) {
                    run_by_provider.insert(output.id.to_string());
                }
                parts.insert((part.place.seq, part.place.index), source);
            }
        }
        Self { parts, run_by_provider }
    }

    fn get(&self, part: &Part) -> Option<&Value> {
        self.parts.get(&(part.place.seq, part.place.index))
    }

    fn is_run_by_provider(&self, part: &Part) -> bool {
        let id = part.call().map(|call| &call.id).or(part.output().map(|output| &output.id));
        id.is_some_and(|id| self.run_by_provider.contains(&**id))
    }
}

/// For each decoded part, the stored part that it came from. Texts, reasoning and files are matched by their order.
fn sources(stored: &Stored) -> Vec<Option<Value>> {
    let mut message = into_object(stored.entry.payload.to_value().unwrap_or_default());
    let all = message.take_list("parts");
    let tools: HashMap<&str, &Value> =
        all.iter().filter_map(|part| Some((part["toolCallId"].as_str()?, part))).collect();
    let [mut texts, mut thoughts, mut files] =
        ["text", "reasoning", "file"].map(|kind| all.iter().filter(move |part| part["type"] == kind));
    // What the user said while the model worked is nested in the model's message.
    let is_nested = |speaker| speaker == Speaker::User && message.str("role") == Some("assistant");
    let source = |(speaker, part): &(Speaker, Part)| match &part.body {
        Body::Call(call) => tools.get(&*call.id).copied(),
        Body::Output(output) => tools.get(&*output.id).copied(),
        _ if is_nested(*speaker) => None,
        Body::Text(_) => texts.next(),
        Body::Reasoning(_) => thoughts.next(),
        Body::Media(_) => files.next(),
        Body::Other(_) => None,
    };
    stored.parts.iter().map(source).map(Option::<&Value>::cloned).collect()
}

fn encode_part(part: &Part, source: Option<&Value>, is_providers: bool) -> Value {
    let stored = |key: &str| source.and_then(|source| source.get(key));
    let (mut encoded, metadata) = match &part.body {
        Body::Call(call) => {
            let mut encoded =
                json!({ "type": "tool-call", "toolCallId": &*call.id, "toolName": &*call.name, "input": call.input() });
            is_providers.then(|| encoded["providerExecuted"] = true.into());
            (encoded, stored("callProviderMetadata"))
        }
        Body::Output(output) => (
            encode_result(output, source, is_providers),
            stored("resultProviderMetadata").or(stored("callProviderMetadata")),
        ),
        Body::Reasoning(text) => (json!({ "type": "reasoning", "text": &**text }), stored("providerMetadata")),
        Body::Other(other) if other.kind == "custom" && part.native_in(Format::AiSdk).is_some() => {
            let options = part.field("providerMetadata");
            return without_nulls(json!({ "type": "custom", "kind": part.field("kind"), "providerOptions": options }));
        }
        _ => (encode_content(part), stored("providerMetadata")),
    };
    let mut options = metadata.and_then(Value::as_object).cloned().unwrap_or_default();
    // With an item's id, the server would read its own copy in place of ours, and need the reasoning before it.
    for of_provider in options.values_mut().filter_map(Value::as_object_mut).filter(|_| !is_providers) {
        of_provider.shift_remove("itemId");
    }
    for (provider, key, value) in seals(part) {
        let of_provider = options.entry(provider).or_insert(Value::Null);
        *of_provider = Value::Object(into_object(of_provider.take()));
        of_provider[key] = value;
    }
    if !options.is_empty() {
        encoded["providerOptions"] = options.into();
    }
    encoded
}

/// What proves that a model made this part, under the names that each provider's package has for it.
fn seals(part: &Part) -> Vec<(&'static str, &'static str, Value)> {
    if let Some((_, signature)) = gemini_signature(part) {
        return ["google", "vertex"].map(|host| (host, "thoughtSignature", signature.into())).into();
    }
    if let Some(details) = part.field("reasoning_details") {
        return vec![("openrouter", "reasoning_details", details.clone())];
    }
    if let Some(sealed) = part.field("encrypted_content").filter(|_| part.is_reasoning()) {
        return ["openai", "azure", "xai"].map(|host| (host, "reasoningEncryptedContent", sealed.clone())).into();
    }
    let host = if part.native_in(Format::Bedrock).is_some() { "bedrock" } else { "anthropic" };
    let seal = |thought: Thought| match thought {
        Thought::Signed { signature, .. } => (host, "signature", signature.into()),
        Thought::Redacted(data) => (host, "redactedData", data.into()),
    };
    Thought::in_part(part).into_iter().map(seal).collect()
}

/// An unchanged result has its tool's whole output as `stored`, since only the caller has the tool's `toModelOutput`.
fn encode_result(output: &Output, source: Option<&Value>, is_providers: bool) -> Value {
    let stored = source.filter(|source| source["state"] == "output-available").map(|source| &source["output"]);
    let for_model = match stored {
        Some(value) if is_providers => json!({ "type": "json", "value": value }),
        _ if output.content.iter().any(|part| part.media().is_some()) => {
            json!({ "type": "content", "value": output.content.iter().map(encode_content).collect::<Value>() })
        }
        _ => json!({ "type": if output.is_error { "error-text" } else { "text" }, "value": output.text() }),
    };
    let mut result =
        json!({ "type": "tool-result", "toolCallId": &*output.id, "toolName": &*output.name, "output": for_model });
    if let Some(stored) = stored.filter(|_| !is_providers) {
        result["stored"] = stored.clone();
    }
    result
}

fn encode_content(part: &Part) -> Value {
    part.media().map_or_else(|| json!({ "type": "text", "text": part.describe() }), encode_file)
}

fn encode_file(media: &Media) -> Value {
    let data = match &media.source {
        Source::Data(data) => json!({ "type": "data", "data": &**data }),
        Source::Text(text) => json!({ "type": "text", "text": &**text }),
        Source::Url(url) => json!({ "type": "url", "url": url }),
        Source::Stored { id, issuer } => {
            let provider = if *issuer == Format::Gemini { "google" } else { issuer.as_str().trim_end_matches("-chat") };
            json!({ "type": "reference", "reference": { provider: id } })
        }
    };
    without_nulls(json!({ "type": "file", "mediaType": media.label(), "filename": media.name, "data": data }))
}
