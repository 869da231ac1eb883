//! LangChain's messages for one provider. Its packages take reasoning and cache markers as their provider's own blocks.

use serde_json::{Value, json};

use super::marker;
use crate::Format;
use crate::formats::reasoning::{Thought, gemini_signature};
use crate::formats::{self, chat, langchain};
use crate::model::{Body, Message, Part};
use crate::repair::Target;

pub(super) fn encode(message: &Message, target: &Target, wire: &mut Vec<Value>) {
    let (results, rest): (Vec<Part>, Vec<Part>) =
        message.parts.iter().cloned().partition(|part| part.output().is_some());
    for parts in results.into_iter().map(|result| vec![result]).chain((!rest.is_empty()).then_some(rest)) {
        let piece = message.sibling(message.speaker, parts);
        formats::encode(&piece, Format::Langchain, wire);
        let Some(data) = wire.last_mut().map(|encoded| &mut encoded["data"]) else { continue };
        data["content"] = content(&piece.parts, target);
        for part in &piece.parts {
            if let (Some(call), Some((_, signature))) = (part.call(), gemini_signature(part)) {
                data["additional_kwargs"][langchain::GEMINI_SIGNATURES][&*call.id] = signature.into();
            } else if let Some(native) = part.native_in(Format::OpenaiChat).filter(|_| part.is_reasoning()) {
                for (key, value) in native.iter().filter(|(key, _)| langchain::REASONING_FIELDS.contains(&key.as_str()))
                {
                    match &mut data["additional_kwargs"][key] {
                        Value::Array(earlier) => earlier.extend(value.as_array().into_iter().flatten().cloned()),
                        field => *field = value.clone(),
                    }
                }
            }
        }
    }
}

fn content(parts: &[Part], target: &Target) -> Value {
    let mut blocks: Vec<Value> = Vec::new();
    for part in parts {
        match &part.body {
            Body::Output(output) => blocks.extend(output.content.iter().filter_map(|inner| block(inner, target))),
            _ => blocks.extend(block(part, target)),
        }
        let (Some(marker), Some(cache)) = (marker(part, target), target.rules.cache) else { continue };
        match blocks.last_mut() {
            _ if target.format == Format::Bedrock => blocks.push(json!({ cache.key: marker })),
            Some(last) => last[cache.key] = marker.clone(),
            None => {}
        }
    }
    let is_bare_text = |block: &Value| block["type"] == "text" && block.as_object().is_some_and(|keys| keys.len() == 2);
    match blocks.as_mut_slice() {
        [] => "".into(),
        [only] if is_bare_text(only) => only["text"].take(),
        _ => blocks.into(),
    }
}

fn block(part: &Part, target: &Target) -> Option<Value> {
    let native = || part.native_in(target.format).or(part.native_in(Format::Langchain)).cloned().map(Value::Object);
    match &part.body {
        Body::Call(_) => None,
        Body::Text(text) if text.is_empty() => None,
        Body::Media(media) => Some(chat::encode_media(media)),
        Body::Reasoning(_) => match (target.format, Thought::in_part(part).as_slice()) {
            (Format::Bedrock, [Thought::Signed { text, signature }]) if part.native_in(Format::Langchain).is_none() => {
                Some(json!({
                    "type": "reasoning_content", "reasoning_content": { "text": text, "signature": signature },
                }))
            }
            _ => native().filter(|block| block["type"].is_string()),
        },
        Body::Other(_) if native().is_some() => native(),
        _ => Some(json!({ "type": "text", "text": part.describe() })),
    }
}
