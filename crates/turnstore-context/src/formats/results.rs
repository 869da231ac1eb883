//! A tool's result, written in the format of its call.

use std::sync::Arc;

use serde_json::{Value, json};

use super::fields::{Fields, into_object, into_text, without_nulls};
use super::pending::ToolCall;
use super::{bedrock, gemini, parts, tool_data};
use crate::base::long_integers::LongIntegers;
use crate::model::calls::pair;
use crate::model::{Arguments, Body, Message, Object, Output, Part, Speaker};
use crate::{Error, Format, Json, Result, formats};

/// How a call ended.
#[derive(Clone, Debug)]
pub enum CallOutcome {
    /// The tool gave this.
    Result(Json),
    /// The tool failed with this.
    Error(Json),
    /// It did not run, for this reason.
    Declined(Option<String>),
}

/// A call among some messages.
pub struct FoundCall {
    /// The call.
    pub call: ToolCall,
    /// The index of the message that holds it.
    pub message: usize,
    /// Whether a later one holds its result.
    pub is_answered: bool,
    is_freeform: bool,
    /// A result without an id answers the first call of its tool, so that one's needs none.
    needs_id: bool,
}

/// What to store for a result.
pub enum Answer {
    /// A message to append.
    Message(Json),
    /// The call's own message, with the result inside it.
    InPlace(Json),
}

/// The calls in `messages`, oldest first.
pub fn find_calls(messages: &[(Format, Json)]) -> Vec<FoundCall> {
    let decoded = messages.iter().map(|(format, payload)| formats::decode(payload, *format));
    let numbered = decoded.enumerate().flat_map(|(index, own)| own.into_iter().map(move |message| (index, message)));
    let (sources, decoded): (Vec<usize>, Vec<Message>) = numbered.unzip();
    let found = pair(&decoded).into_iter().filter_map(|pair| {
        let call = decoded[pair.call.message].parts[pair.call.part].call()?;
        Some(FoundCall {
            call: ToolCall::of(call, &pair),
            message: sources[pair.call.message],
            is_answered: pair.output.is_some(),
            is_freeform: call.shape == Arguments::Freeform,
            needs_id: pair.ordinal != 1,
        })
    });
    found.collect()
}

impl FoundCall {
    /// Its result. `payload` is the message that holds the call.
    pub fn answer(&self, format: Format, payload: &Json, outcome: &CallOutcome) -> Result<Answer> {
        let given = match outcome {
            CallOutcome::Result(value) | CallOutcome::Error(value) => value.as_str(),
            CallOutcome::Declined(_) => "",
        };
        if format == Format::AiSdk {
            let filled = fill_part(payload, &self.call.id, outcome)?;
            return Ok(Answer::InPlace(LongIntegers::of([payload.as_str(), given]).encode(&filled)));
        }
        let has_error_flag = !matches!(format, Format::OpenaiChat | Format::OpenaiResponses | Format::OpenaiAgentsJs);
        let value = match outcome {
            CallOutcome::Result(value) => value.to_value()?,
            CallOutcome::Error(value) if has_error_flag => value.to_value()?,
            CallOutcome::Error(value) => format!("Error: {}", into_text(value.to_value()?)).into(),
            CallOutcome::Declined(reason) => {
                format!("The call was declined, and did not run. {}", reason.as_deref().unwrap_or_default())
                    .trim_end()
                    .into()
            }
        };
        let is_error = !matches!(outcome, CallOutcome::Result(_)) || tool_data::is_error(&value);
        let mut content = own_parts(&value, format).unwrap_or_else(|| tool_data::decode(value.clone(), |_| None));
        if tool_data::is_error(&value) && !has_error_flag {
            content.insert(0, Part::from_text("Error: "));
        }
        // Gemini takes an object as it is.
        let response = Some(value).filter(|value| value.is_object() && !is_error && content.len() == 1).map(Arc::new);
        let (id, name) = (if self.needs_id { self.call.id.as_str() } else { "" }, &self.call.name);
        let output = Output { is_error, response, freeform: self.is_freeform, ..Output::new(id, name, content) };
        let message = Message::new(Speaker::User, Format::Opaque, vec![Part::new(Body::Output(output))]);
        let mut wire = Vec::new();
        formats::encode(&message, format, &mut wire);
        let result = wire.into_iter().next().ok_or_else(|| Error::invalid(format!("{format} has no tool results")))?;
        Ok(Answer::Message(LongIntegers::of([given]).encode(&result)))
    }
}

/// The parts of a result that is a list of texts and media, by itself or as MCP's result, or a list of the format's own
/// blocks. A tool's data may look a little like those, and stays JSON.
fn own_parts(result: &Value, format: Format) -> Option<Vec<Part>> {
    let part = |item: &Value| {
        let fields = into_object(without_nulls(item.clone()));
        let has_only = |keys: &[&str]| fields.keys().all(|key| keys.contains(&key.as_str()));
        let is_claudes = |kind| match kind {
            "text" => item["text"].is_string() && has_only(&["type", "text", "cache_control"]),
            "image" | "document" => item["source"]["type"].is_string(),
            "search_result" => item["source"].is_string() && item["content"].is_array(),
            "tool_reference" => item["tool_name"].is_string(),
            _ => false,
        };
        match (format, fields.str("type")) {
            (_, Some("text" | "input_text")) if has_only(&["type", "text"]) => {
                item["text"].as_str().map(Part::from_text)
            }
            (Format::Anthropic, Some(kind)) if is_claudes(kind) => parts::decode_content(json!([fields]), format).pop(),
            (_, Some("image_url" | "input_image" | "input_file")) => parts::decode_media(&fields).map(Part::from_media),
            (Format::Bedrock, None) if bedrock::is_result_block(item) => {
                Some(bedrock::decode_block(item.clone(), &mut Vec::new()))
            }
            (Format::Gemini, None) if fields.len() == 1 => match item["text"].as_str() {
                Some(text) => Some(Part::from_text(text)),
                None => gemini::decode_media(&into_object(gemini::camel_case(item.clone()))).map(Part::from_media),
            },
            _ => None,
        }
    };
    let is_of_mcp =
        |fields: &&Object| fields.iter().all(|(key, value)| key == "content" || key == "isError" || value.is_null());
    let items = result.as_object().filter(is_of_mcp).map_or(Some(result), |fields| fields.get("content"))?;
    items.as_array().filter(|items| !items.is_empty())?.iter().map(part).collect()
}

/// The AI SDK keeps a result in its call's part.
fn fill_part(payload: &Json, id: &str, outcome: &CallOutcome) -> Result<Value> {
    let mut message = payload.to_value()?;
    let is_open = |part: &&mut Value| {
        part["toolCallId"] == id && !part["state"].as_str().is_some_and(|state| state.starts_with("output-"))
    };
    let Some(part) = message["parts"].as_array_mut().into_iter().flatten().find(is_open) else {
        return Err(Error::invalid(format!("call {id:?} is in a part that is too old a kind to take a result")));
    };
    let (state, key, value) = match outcome {
        CallOutcome::Result(value) => ("output-available", "output", value.to_value()?),
        CallOutcome::Error(value) => ("output-error", "errorText", into_text(value.to_value()?).into()),
        CallOutcome::Declined(reason) => {
            let mut approval = json!({ "id": part["approval"]["id"].as_str().unwrap_or(id), "approved": false });
            reason.iter().for_each(|reason| approval["reason"] = reason.as_str().into());
            ("output-denied", "approval", approval)
        }
    };
    if part["approval"].is_object() {
        part["approval"]["approved"] = true.into();
    }
    part["state"] = state.into();
    part[key] = value;
    Ok(message)
}
