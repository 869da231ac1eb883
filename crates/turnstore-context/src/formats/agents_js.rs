//! The items of the OpenAI Agents SDK for JavaScript: Responses items under other names.

use serde_json::{Value, json};

use super::fields::{Fields, with_fields, without_nulls};
use super::parts::decode_content;
use super::reasoning::Thought;
use super::responses;
use super::unknown::decode_other;
use crate::Format;
use crate::model::{Body, MediaKind, Message, Object, Output, Part, Source, Speaker, join_texts};

const FORMAT: Format = Format::OpenaiAgentsJs;

pub(crate) fn decode(mut item: Object) -> Message {
    let mut provider = item.take_object("providerData");
    let id = item.take("id");
    let responses_item = match item.str("type").unwrap_or("message") {
        "message" => {
            let speaker = super::speaker_of(item.str("role").unwrap_or("user"));
            let mut parts = decode_content(item.take("content"), FORMAT);
            parts.iter_mut().for_each(|part| part.native = None);
            let fields =
                json!({ "type": "message", "id": id, "status": item.take("status"), "phase": item.take("phase") });
            let fields = if id.is_null() || speaker != Speaker::Assistant { json!({}) } else { without_nulls(fields) };
            return Message::new(speaker, Format::OpenaiResponses, parts)
                .with_fields(super::fields::into_object(fields));
        }
        "function_call_result" => {
            let mut content = decode_content(item.take("output"), FORMAT);
            content.iter_mut().for_each(|part| part.native = None);
            let output = Output::new(&item.take_text("callId"), &item.take_text("name"), content);
            return Message::new(Speaker::User, Format::OpenaiResponses, vec![Part::new(Body::Output(output))]);
        }
        "function_call" => json!({
            "type": "function_call", "id": id, "call_id": item.take("callId"), "name": item.take("name"),
            "arguments": item.take_text("arguments"), "namespace": item.take("namespace"),
        }),
        // Claude's, by way of the AI SDK.
        "reasoning" if provider.has("anthropic") => {
            let text = item.take_list("content").iter().filter_map(|part| part["text"].as_str()).collect();
            return Message::new(
                Speaker::Assistant,
                FORMAT,
                vec![super::ai_sdk::reasoning_part(text, &provider.into())],
            );
        }
        "reasoning" => {
            let summary = item.take_list("content").into_iter();
            let key = if provider.has("encryptedContent") { "encryptedContent" } else { "encrypted_content" };
            let summary: Value = summary.map(|part| json!({ "type": "summary_text", "text": part["text"] })).collect();
            json!({ "type": "reasoning", "id": id, "summary": summary, "encrypted_content": provider.take(key) })
        }
        "compaction" => json!({ "type": "compaction", "id": id, "encrypted_content": item.take("encrypted_content") }),
        // For these the SDK keeps OpenAI's whole item, but for its status, beside whatever else a caller put there.
        "hosted_tool_call" if matches!(provider.str("type"), Some("web_search_call" | "file_search_call")) => {
            provider.retain(|key, _| matches!(key.as_str(), "type" | "action" | "queries" | "results"));
            with_fields(json!({ "id": id, "status": item.take("status") }), provider)
        }
        kind => {
            let answers = kind.ends_with("_result") || kind.ends_with("_output");
            let speaker = if answers { Speaker::User } else { Speaker::Assistant };
            item.take("callId");
            return Message::new(speaker, FORMAT, vec![decode_other(item, FORMAT)]);
        }
    };
    responses::decode(super::fields::into_object(without_nulls(responses_item)))
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let is_item = |part: &Part| matches!(part.body, Body::Call(_) | Body::Output(_) | Body::Reasoning(_));
    for run in message.parts.chunk_by(|a, b| !is_item(a) && !is_item(b)) {
        let native = run[0].fields_for(Format::OpenaiResponses);
        let item = match &run[0].body {
            Body::Call(call) => json!({
                "type": "function_call", "id": native.get("id"), "callId": &*call.id, "name": &*call.name,
                "arguments": &*call.arguments, "status": "completed",
            }),
            Body::Output(output) => {
                let content = match output.content.iter().any(|part| part.media().is_some()) {
                    true => output.content.iter().map(encode_input).collect(),
                    false => json!({ "type": "text", "text": output.text() }),
                };
                json!({
                    "type": "function_call_result", "callId": &*output.id, "name": &*output.name,
                    "status": "completed", "output": content,
                })
            }
            Body::Reasoning(text) => {
                let content =
                    if text.is_empty() { json!([]) } else { json!([{ "type": "input_text", "text": &**text }]) };
                let sealed = match Thought::in_part(&run[0]).pop() {
                    Some(Thought::Signed { signature, .. }) => Some(json!({ "anthropic": { "signature": signature } })),
                    Some(Thought::Redacted(data)) => Some(json!({ "anthropic": { "redactedData": data } })),
                    None => native.get("encrypted_content").map(|sealed| json!({ "encrypted_content": sealed })),
                };
                json!({ "type": "reasoning", "id": native.get("id"), "content": content, "providerData": sealed })
            }
            _ => encode_message(message, run),
        };
        wire.push(without_nulls(item));
    }
}

fn encode_message(message: &Message, parts: &[Part]) -> Value {
    let text = || join_texts(parts.iter().map(Part::describe));
    let item = match message.speaker {
        Speaker::System => json!({ "role": "system", "content": text() }),
        Speaker::User if parts.iter().all(|part| part.media().is_none()) => {
            json!({ "role": "user", "content": text() })
        }
        Speaker::User => json!({ "role": "user", "content": parts.iter().map(encode_input).collect::<Value>() }),
        Speaker::Assistant => json!({
            "id": message.fields_for(Format::OpenaiResponses).get("id"), "role": "assistant", "status": "completed",
            "content": [{ "type": "output_text", "text": text() }],
        }),
    };
    with_fields(json!({ "type": "message" }), super::fields::into_object(item))
}

fn encode_input(part: &Part) -> Value {
    let Some(media) = part.media() else { return json!({ "type": "input_text", "text": part.describe() }) };
    let address =
        if let Source::Stored { id, .. } = &media.source { json!({ "id": id }) } else { media.address().into() };
    without_nulls(match media.kind {
        MediaKind::Image => json!({ "type": "input_image", "image": address, "detail": media.detail }),
        _ => json!({ "type": "input_file", "file": address, "filename": media.name }),
    })
}
