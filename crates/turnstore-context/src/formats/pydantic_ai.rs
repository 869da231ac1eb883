//! Pydantic AI's `ModelMessage`, as `ModelMessagesTypeAdapter` writes it. A request holds the system's, the user's and
//! the tools' parts, and a response the model's.

use serde_json::{Value, json};

use super::fields::{Fields, into_object, into_text, without_nulls};
use super::reasoning::Thought;
use super::unknown::decode_other;
use super::{gemini, tool_data};
use crate::Format;
use crate::model::{Body, Call, Maker, Media, MediaKind, Message, Object, Output, Part, Source, Speaker};

const FORMAT: Format = Format::PydanticAi;

pub(crate) fn is_message(object: &Object) -> bool {
    matches!(object.str("kind"), Some("request" | "response")) && object.has("parts")
}

pub(crate) fn decode(mut object: Object) -> Vec<Message> {
    let is_response = object.str("kind") == Some("response");
    let (side, maker) = match is_response {
        true => (Speaker::Assistant, object.str("model_name").and_then(Maker::of)),
        false => (Speaker::User, None),
    };
    let provider = object.take_text("provider_name");
    let mut messages: Vec<Message> = Vec::new();
    for part in object.take_list("parts").into_iter().map(into_object) {
        let speaker = if part.str("part_kind") == Some("system-prompt") { Speaker::System } else { side };
        let parts = decode_part(part, &provider);
        match messages.last_mut().filter(|last| last.speaker == speaker) {
            Some(last) => last.parts.extend(parts),
            None => messages.push(Message { maker, ..Message::new(speaker, FORMAT, parts) }),
        }
    }
    if messages.is_empty() {
        messages.push(Message::new(side, FORMAT, Vec::new()));
    }
    messages
}

fn decode_part(mut part: Object, provider: &str) -> Vec<Part> {
    let kind = part.take_text("part_kind");
    let signature = part.get("provider_details").and_then(|details| details.get("thought_signature")).cloned();
    let (id, name) = (part.take_text("tool_call_id"), part.take_text("tool_name"));
    let result = |content, is_error| Part::new(Body::Output(Output { is_error, ..Output::new(&id, &name, content) }));
    let mut decoded = match kind.as_str() {
        "system-prompt" | "text" => Part::from_text(part.take_text("content")),
        "user-prompt" | "file" | "capability" => {
            return part.take_list("content").into_iter().filter_map(decode_content).collect();
        }
        "speech" if part.has("transcript") => Part::from_text(part.take_text("transcript")),
        "speech" => return decode_content(part.take("audio")).into_iter().collect(),
        "thinking" => decode_thinking(part, provider),
        "tool-call" => Part::new(Body::Call(Call::new(&id, &name, arguments(part.take("args"))))),
        "tool-return" => {
            let is_error = matches!(part.str("outcome"), Some("failed" | "retried" | "denied"));
            result(tool_data::decode(part.take("content"), decode_media), is_error)
        }
        "retry-prompt" | "retry-feedback" => {
            let feedback = Part::from_text(format!("{}\n\nCorrect this, and try again.", part.take_text("content")));
            if name.is_empty() { feedback } else { result(vec![feedback], true) }
        }
        // A provider's own tools, and the framework's notes on its state. Only their text means anything elsewhere.
        _ => {
            let name = (!name.is_empty()).then_some(&name);
            let kept =
                json!({ "type": kind, "name": name, "args": part.take("args"), "content": part.take("content") });
            decode_other(into_object(kept), FORMAT)
        }
    };
    if let Some(signature) = signature.filter(|signature| signature.is_string() && !decoded.is_reasoning()) {
        decoded.set_field(Format::Gemini, gemini::SIGNATURE, signature);
    }
    vec![decoded]
}

/// Early versions wrapped the arguments, and a call that takes none may have an empty string.
fn arguments(mut args: Value) -> Value {
    let is_wrapped = args.as_object().is_some_and(|fields| fields.len() == 1);
    match ["args_json", "args_dict"].into_iter().find(|key| is_wrapped && args.get(key).is_some()) {
        Some(key) => args[key].take(),
        None if args == "" => Value::Null,
        None => args,
    }
}

fn decode_content(item: Value) -> Option<Part> {
    let Value::Object(mut item) = item else { return (!item.is_null()).then(|| Part::from_text(into_text(item))) };
    match item.str("kind") {
        Some("cache-point") => None,
        Some("text-content" | "structured-content") => Some(Part::from_text(item.take_text("content"))),
        _ => Some(decode_media(&item).map_or_else(|| decode_other(item, FORMAT), Part::from_media)),
    }
}

fn decode_media(item: &Object) -> Option<Media> {
    let label = item.str("media_type");
    let (kind, address) = match item.str("kind")? {
        "binary" => (MediaKind::Document, "data"),
        "image-url" => (MediaKind::Image, "url"),
        "document-url" => (MediaKind::Document, "url"),
        "audio-url" => (MediaKind::Audio, "url"),
        "video-url" => (MediaKind::Video, "url"),
        "uploaded-file" => {
            let issuer = match item.str("provider_name")? {
                "openai" => Format::OpenaiChat,
                "anthropic" => Format::Anthropic,
                "bedrock" => Format::Bedrock,
                name if name.starts_with("google") => Format::Gemini,
                _ => Format::Opaque,
            };
            let source = Source::Stored { id: item.str("file_id")?.to_owned(), issuer };
            return Some(Media::new(MediaKind::Document, source, label, None));
        }
        _ => return None,
    };
    Some(Media::locate(kind, item.str(address)?, label, item.str("identifier").filter(|name| name.contains('.'))))
}

fn decode_thinking(mut part: Object, provider: &str) -> Part {
    let (text, signature, id) = (part.take_text("content"), part.take_text("signature"), part.take_text("id"));
    let mut detail = part.take_object("provider_details");
    let (format, native) = match part.str("provider_name").unwrap_or(provider) {
        // One of OpenRouter's `reasoning_details`, taken apart.
        _ if detail.str("type").is_some_and(|kind| kind.starts_with("reasoning.")) => {
            let fields = match detail.str("type") {
                Some("reasoning.encrypted") => json!({ "data": signature }),
                Some("reasoning.summary") => json!({ "summary": text }),
                _ => json!({ "text": text, "signature": (!signature.is_empty()).then_some(&signature) }),
            };
            detail.extend(into_object(fields));
            detail.set("id", (!id.is_empty()).then_some(id));
            (Format::OpenaiChat, json!({ "reasoning_details": [without_nulls(detail.into())] }))
        }
        _ if matches!(id.as_str(), "reasoning" | "reasoning_content") => (Format::OpenaiChat, json!({ id: text })),
        _ if signature.is_empty() => (FORMAT, json!({ "part_kind": "thinking" })),
        "anthropic" | "bedrock" if id.starts_with("redacted") => return Thought::Redacted(signature).to_anthropic(),
        "anthropic" | "bedrock" => return Thought::Signed { text, signature }.to_anthropic(),
        "openai" | "azure" | "xai" => {
            let summary = if text.is_empty() { json!([]) } else { json!([{ "type": "summary_text", "text": text }]) };
            (
                Format::OpenaiResponses,
                json!({ "type": "reasoning", "summary": summary, "encrypted_content": signature }),
            )
        }
        _ => (FORMAT, json!({ "part_kind": "thinking" })),
    };
    Part::new(Body::Reasoning(text.into())).with_native(format, into_object(native))
}

pub(crate) fn encode(message: &Message, wire: &mut Vec<Value>) {
    let mut parts = Vec::new();
    let is_said = |part: &Part| message.speaker == Speaker::User && part.output().is_none();
    for run in message.parts.chunk_by(|a, b| is_said(a) && is_said(b)) {
        parts.push(match (&run[0].body, message.speaker) {
            (Body::Output(output), _) => json!({
                "part_kind": "tool-return", "tool_name": &*output.name, "tool_call_id": &*output.id,
                "content": encode_content(&output.content), "outcome": if output.is_error { "failed" } else { "success" },
            }),
            (_, Speaker::User) => json!({ "part_kind": "user-prompt", "content": encode_content(run) }),
            (_, Speaker::System) => json!({ "part_kind": "system-prompt", "content": run[0].describe() }),
            (_, Speaker::Assistant) => encode_models_part(&run[0]),
        });
    }
    // The framework keeps a result in a request, whichever turn another format had it in.
    let is_response = |part: &Value| message.speaker == Speaker::Assistant && part["part_kind"] != "tool-return";
    for run in parts.chunk_by(|a, b| is_response(a) == is_response(b)) {
        wire.push(json!({ "kind": if is_response(&run[0]) { "response" } else { "request" }, "parts": run }));
    }
}

fn encode_models_part(part: &Part) -> Value {
    let mut encoded = match (&part.body, Thought::in_part(part).as_slice()) {
        (Body::Call(call), _) => json!({
            "part_kind": "tool-call", "tool_name": &*call.name, "tool_call_id": &*call.id, "args": call.input(),
        }),
        (_, [Thought::Signed { text, signature }]) => {
            json!({ "part_kind": "thinking", "content": text, "signature": signature, "provider_name": "anthropic" })
        }
        (Body::Reasoning(text), _) => json!({ "part_kind": "thinking", "content": &**text }),
        (Body::Media(media), _) if matches!(media.source, Source::Data(_)) => {
            json!({ "part_kind": "file", "content": encode_media(media) })
        }
        _ => json!({ "part_kind": "text", "content": part.describe() }),
    };
    if let Some(signature) = part.field(gemini::SIGNATURE) {
        encoded["provider_details"] = json!({ "thought_signature": signature });
    }
    encoded
}

fn encode_content(parts: &[Part]) -> Value {
    match parts {
        [] => "".into(),
        [only] if only.media().is_none() => only.describe().into(),
        _ => parts.iter().map(|part| part.media().map_or_else(|| part.describe().into(), encode_media)).collect(),
    }
}

fn encode_media(media: &Media) -> Value {
    let label = media.label();
    without_nulls(match &media.source {
        Source::Data(data) => {
            json!({ "kind": "binary", "data": &**data, "media_type": label, "identifier": media.name })
        }
        Source::Text(text) => return (**text).into(),
        Source::Stored { id, issuer: issuer @ (Format::OpenaiChat | Format::Anthropic | Format::Bedrock) } => {
            let provider = issuer.as_str().trim_end_matches("-chat");
            json!({ "kind": "uploaded-file", "file_id": id, "provider_name": provider, "media_type": label })
        }
        Source::Url(url) | Source::Stored { id: url, .. } => {
            json!({ "kind": format!("{}-url", media.noun()), "url": url, "media_type": label })
        }
    })
}
