//! The whole response that a provider's stream amounts to. Gemini's, Mistral's and AWS's SDKs give only its chunks.

mod anthropic;
mod bedrock;
mod chat;
mod gemini;

use serde_json::Value;

use super::chunks::{Delta, DeltaKind, text_of};
use super::fields::{into_object, without_nulls};
use super::reply::{Reply, read_reply};
use crate::base::json::member;
use crate::base::long_integers::{LongIntegers, may_be_rounded};
use crate::{Error, Format, Json, Result, formats};

type Events<'a> = &'a mut dyn Iterator<Item = Value>;

/// The steps that an SDK ran by itself within the stream, and the response after them.
type Joined = (Vec<Value>, Value);

struct Stream {
    has: fn(&Value) -> bool,
    /// Gives nothing for a stream that did not end, or that went on after its end.
    join: fn(Events) -> Option<Joined>,
}

const STREAMS: [Stream; 5] = [
    chat::STREAM,
    gemini::STREAM,
    anthropic::STREAM,
    bedrock::STREAM,
    Stream { has: is_of_responses, join: last_response },
];

/// The response, if the chunks hold one whole stream and no other text.
pub fn read_stream(chunks: &[Json]) -> Result<Option<Reply>> {
    let values = || chunks.iter().filter(|chunk| !chunk.as_str().starts_with('"')).flat_map(Json::to_value);
    let Some(stream) = values().find_map(|event| STREAMS.iter().find(|stream| (stream.has)(&event))) else {
        return Ok(None);
    };
    let is_other_text = |chunk: &Json| {
        let says = Delta::of(chunk).is_some_and(|delta| delta.kind == DeltaKind::Text && !delta.text.is_empty());
        says && !chunk.to_value().is_ok_and(|event| (stream.has)(&event))
    };
    let joined = (stream.join)(&mut values().filter(stream.has)).filter(|_| !chunks.iter().any(is_other_text));
    let Some((steps, response)) = joined else { return Ok(None) };
    let mut integers = LongIntegers::of(chunks.iter().map(Json::as_str));
    let steps: Vec<Json> = steps.iter().map(|step| integers.encode(step)).collect();
    let mut reply = read_reply(&integers.encode(&response), None)?;
    reply.messages.splice(..0, steps);
    Ok(Some(reply))
}

/// Whether a response may be only a chunk. Gemini's chunks have the type of a whole response.
pub fn may_be_chunk(response: &Json) -> bool {
    member(response.as_str(), "candidates").is_some()
}

/// Reads a response that is given after these chunks, and may be just the last of them.
pub fn read_after_chunks(response: &Json, format: Option<Format>, chunks: &[Json]) -> Result<Reply> {
    let is_last_chunk = chunks.last().is_some_and(|last| last.to_value().ok() == response.to_value().ok());
    if is_last_chunk && let Some(whole) = read_stream(chunks)? {
        return Ok(whole);
    }
    let reply = read_reply(response, format)?;
    let has_calls = reply.messages.iter().flat_map(|it| formats::decode(it, reply.format)).any(|it| it.has_calls());
    let (own, streamed) = (text_of(std::slice::from_ref(response)), text_of(chunks));
    if !has_calls && streamed.trim().len() > own.trim().len() && streamed.ends_with(&own) {
        return Err(Error::invalid(
            "the response is only the last chunk of a stream: write each chunk as it is, and then give no response",
        ));
    }
    Ok(reply)
}

fn is_of_responses(event: &Value) -> bool {
    event["type"].as_str().is_some_and(|kind| kind.starts_with("response."))
}

/// The last event of Responses holds the whole.
fn last_response(mut events: Events) -> Option<Joined> {
    let is_last = |event: &Value| event["type"] == "response.completed" || event["type"] == "response.incomplete";
    let response = (&mut events).find(is_last)?["response"].take();
    let has_output = response["output"].as_array().is_some_and(|output| !output.is_empty());
    (has_output && events.next().is_none()).then_some((Vec::new(), response))
}

/// Adds a piece to a text, which may not be there yet.
fn add_text(text: &mut Value, piece: &Value) {
    match (text, piece) {
        (Value::String(text), Value::String(piece)) => *text += piece,
        (text, Value::String(_)) => *text = piece.clone(),
        _ => {}
    }
}

/// Takes over the fields that a later event has.
fn update(fields: &mut Value, later: Value) {
    let later = into_object(without_nulls(later));
    match fields {
        Value::Object(fields) => fields.extend(later),
        other => *other = later.into(),
    }
}

/// The JSON text of a call's arguments as an object. Text that was cut short, or whose integers an object would
/// round, stays text, which a request mends.
fn arguments(text: &str) -> Value {
    match text.parse::<Value>() {
        _ if text.is_empty() => serde_json::json!({}),
        Ok(object) if !may_be_rounded(&object) => object,
        _ => text.into(),
    }
}
