//! The AI SDK's `UIMessage`. One of them holds a whole turn: its steps, their calls, and the results inside the calls.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::fields::{Fields, into_object, without_nulls};
use super::parts::{decode_part, take_text};
use super::reasoning::GEMINI_DETAILS;
use super::tool_data;
use super::unknown::decode_other;
use crate::Format;
use crate::model::{Body, Call, Message, Object, Output, Part, Speaker};

const FORMAT: Format = Format::AiSdk;

pub(crate) fn decode(mut object: Object) -> Vec<Message> {
    let speaker = super::speaker_of(object.str("role").unwrap_or("user"));
    let mut messages = Vec::new();
    let (mut said, mut results) = (Vec::new(), Vec::new());
    let parts = object.take_list("parts").into_iter().chain([json!({ "type": "step-start" })]);
    for mut part in parts.map(into_object) {
        let kind = part.str("type").unwrap_or_default().to_owned();
        // Text after a result belongs to a later step, even where no step was marked.
        if kind == "step-start" || kind == "steering-message" || (kind == "text" && !results.is_empty()) {
            for (speaker, parts) in [(speaker, &mut said), (Speaker::User, &mut results)] {
                messages.extend((!parts.is_empty()).then(|| Message::new(speaker, FORMAT, std::mem::take(parts))));
            }
        }
        match kind.as_str() {
            "text" => said.push(Part::from_text(take_text(&mut part))),
            "file" => said.push(decode_part(part.into(), FORMAT)),
            "reasoning" => said.push(decode_reasoning(part)),
            "steering-message" => {
                let mut inner = if part.has("message") { part.take_object("message") } else { part };
                inner.set("role", "user");
                messages.extend(decode(inner));
            }
            "tool-invocation" if part.has("toolInvocation") => {
                decode_tool(from_version_4(part.take_object("toolInvocation")), "dynamic-tool", &mut said, &mut results)
            }
            _ if kind == "dynamic-tool" || kind.starts_with("tool-") => {
                decode_tool(part, &kind, &mut said, &mut results)
            }
            // Sources and data parts are for the page, and the SDK does not send them to a model either.
            _ if ["source", "data-", "step-"].iter().any(|start| kind.starts_with(start)) => {}
            _ => said.push(decode_other(part, FORMAT)),
        }
    }
    if messages.is_empty() {
        messages.push(Message::new(speaker, FORMAT, Vec::new()));
    }
    messages
}

fn decode_reasoning(mut part: Object) -> Part {
    reasoning_part(part.take_text("text"), &part.take("providerMetadata"))
}

/// Reasoning with what one of the SDK's provider packages said of it.
pub(super) fn reasoning_part(text: String, metadata: &Value) -> Part {
    let claudes = ["anthropic", "bedrock", "amazonBedrock"].iter().find_map(|host| metadata.get(host));
    let anthropic = claudes.unwrap_or(&Value::Null);
    let sealed =
        ["openai", "azure", "xai"].iter().find_map(|host| metadata[host]["reasoningEncryptedContent"].as_str());
    let details = &metadata["openrouter"]["reasoning_details"];
    let (format, native) = if anthropic["signature"].is_string() {
        (Format::Anthropic, json!({ "type": "thinking", "thinking": text, "signature": anthropic["signature"] }))
    } else if anthropic["redactedData"].is_string() {
        (Format::Anthropic, json!({ "type": "redacted_thinking", "data": anthropic["redactedData"] }))
    } else if anthropic["redactedContent"].is_string() {
        (Format::Bedrock, json!({ "reasoningContent": { "redactedContent": anthropic["redactedContent"] } }))
    } else if details[0].is_object() {
        (Format::OpenaiChat, json!({ "reasoning_details": details }))
    } else if let Some(sealed) = sealed {
        // Encrypted reasoning stands by itself. With its id it would need the ids of what follows it too.
        let summary = if text.is_empty() { json!([]) } else { json!([{ "type": "summary_text", "text": text }]) };
        (Format::OpenaiResponses, json!({ "type": "reasoning", "summary": summary, "encrypted_content": sealed }))
    } else {
        (FORMAT, json!({ "type": "reasoning" }))
    };
    Part::new(Body::Reasoning(text.into())).with_native(format, into_object(native))
}

/// A tool's part as version 4 of the SDK stored it, in today's words.
fn from_version_4(mut invocation: Object) -> Object {
    let state = match invocation.str("state") {
        Some("partial-call") => "input-streaming",
        Some("result") => "output-available",
        _ => "input-available",
    };
    let (input, output) = (invocation.take("args"), invocation.take("result"));
    invocation.extend(into_object(json!({ "state": state, "input": input, "output": output })));
    invocation
}

fn decode_tool(mut part: Object, kind: &str, said: &mut Vec<Part>, results: &mut Vec<Part>) {
    let name = kind.strip_prefix("tool-").or(part.str("toolName")).unwrap_or_default().to_owned();
    let (id, state) = (part.take_text("toolCallId"), part.take_text("state"));
    let said_alone = |text: String| Some(vec![Part::from_text(text)]);
    let (content, is_error) = match state.as_str() {
        "input-streaming" => return,
        "output-available" => {
            let output = part.take("output");
            let is_error = tool_data::is_error(&output);
            (Some(tool_data::decode(output, |_| None)), is_error)
        }
        "output-error" => (said_alone(part.take_text("errorText")), true),
        "output-denied" => {
            let reason = part.take_object("approval").take_text("reason");
            (said_alone(format!("The call was denied. {reason}").trim_end().to_owned()), true)
        }
        _ => (None, false),
    };
    let input = if part.has("input") { part.take("input") } else { part.take("rawInput") };
    let call = Call { awaiting_approval: state == "approval-requested", ..Call::new(&id, &name, input) };
    let mut call = Part::new(Body::Call(call));
    let metadata = part.take("callProviderMetadata");
    let mut details = metadata["openrouter"]["reasoning_details"].as_array().into_iter().flatten();
    let listed = details.find(|detail| detail["format"] == GEMINI_DETAILS && detail["id"] == id);
    let own = ["google", "vertex"].iter().find_map(|host| metadata[host].get(super::gemini::SIGNATURE));
    if let Some(signature) = own.or(listed.and_then(|detail| detail.get("data"))) {
        call.set_field(Format::Gemini, super::gemini::SIGNATURE, signature.clone());
    }
    said.push(call);
    let output = content.map(|content| Output { is_error, ..Output::new(&id, &name, content) });
    results.extend(output.map(|output| Part::new(Body::Output(output))));
}

/// Adds a message to `wire`. A result goes into its call, and an assistant's step into the turn that it continues.
pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let mut parts = Vec::new();
    let is_placed = fill_calls(&message.parts, wire);
    for (part, _) in message.parts.iter().zip(is_placed).filter(|(_, is_placed)| !is_placed) {
        parts.push(match &part.body {
            Body::Call(call) => json!({
                "type": "dynamic-tool", "toolName": &*call.name, "toolCallId": &*call.id,
                "state": "input-available", "input": call.input(),
            }),
            Body::Media(media) => without_nulls(json!({
                "type": "file", "mediaType": media.label(), "url": media.address(), "filename": media.name,
            })),
            Body::Reasoning(text) => json!({ "type": "reasoning", "text": &**text }),
            _ => json!({ "type": "text", "text": part.describe() }),
        });
    }
    if parts.is_empty() {
        return;
    }
    let role = match message.speaker {
        Speaker::System => "system",
        Speaker::User => "user",
        Speaker::Assistant => "assistant",
    };
    if role == "assistant" {
        parts.insert(0, json!({ "type": "step-start" }));
        let turn = wire.last_mut().filter(|last| last["role"] == role);
        if let Some(earlier) = turn.and_then(|last| last["parts"].as_array_mut()) {
            return earlier.extend(parts);
        }
    }
    wire.push(json!({ "id": format!("message-{}-{}", message.seq, wire.len()), "role": role, "parts": parts }));
}

/// Puts results into the last message's open calls, in one walk back through it, and says which parts found theirs.
fn fill_calls(parts: &[Part], wire: &mut [Value]) -> Vec<bool> {
    let mut waiting: HashMap<&str, Vec<(usize, &Output)>> = HashMap::new();
    for (at, output) in parts.iter().enumerate().filter_map(|(at, part)| Some((at, part.output()?))) {
        waiting.entry(&output.id).or_default().push((at, output));
    }
    let mut left: usize = waiting.values().map(Vec::len).sum();
    let mut is_placed = vec![false; parts.len()];
    let earlier = wire.last_mut().and_then(|message| message["parts"].as_array_mut());
    let mut earlier = earlier.into_iter().flatten().rev();
    while left > 0
        && let Some(call) = earlier.next()
    {
        let open_id = call["toolCallId"].as_str().filter(|_| call["state"] == "input-available");
        let Some((at, output)) = open_id.and_then(|id| waiting.get_mut(id)?.pop()) else { continue };
        let (state, key) = if output.is_error { ("output-error", "errorText") } else { ("output-available", "output") };
        (call["state"], call[key]) = (state.into(), output.text().into());
        (is_placed[at], left) = (true, left - 1);
    }
    is_placed
}
