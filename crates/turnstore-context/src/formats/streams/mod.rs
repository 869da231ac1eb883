//! The whole response that a provider's stream amounts to. Gemini's, Mistral's and AWS's SDKs give only its chunks.

mod anthropic;
mod bedrock;
mod chat;
mod gemini;
mod responses;

use serde_json::Value;

use super::chunks::text_of;
use super::fields::{into_object, without_nulls};
use super::reply::{Reply, read_reply};
use crate::base::json::member;
use crate::base::long_integers::{LongIntegers, may_be_rounded};
use crate::{Error, Format, Json, Result, formats};

/// The steps that an SDK ran by itself within the stream, and the response after them. None if the stream did not end.
type Joined = Option<(Vec<Value>, Value)>;

/// One provider's way to stream.
struct Stream {
    has: fn(&Value) -> bool,
    /// Whether an event begins another response than the one before it, as after a tool or a retry.
    begins: fn(&Value, &Value) -> bool,
    join: fn(Vec<Value>) -> Result<Joined>,
}

const STREAMS: [Stream; 5] = [chat::STREAM, gemini::STREAM, anthropic::STREAM, bedrock::STREAM, responses::STREAM];

/// The response that some chunks hold. None if their text is all that there is to keep.
pub fn read_stream(chunks: &[Json]) -> Result<Option<Reply>> {
    let events = chunks.iter().filter(|chunk| chunk.as_str() != r#""[DONE]""#).map(Json::to_value);
    let events = events.collect::<Result<Vec<_>>>()?;
    let Some(stream) = events.iter().find_map(|event| STREAMS.iter().find(|stream| (stream.has)(event))) else {
        return Ok(None);
    };
    if let Some(cause) = events.last().and_then(failure) {
        return Err(Error::invalid(format!("the stream ended with an error: {cause}")));
    }
    let (own, others): (Vec<_>, Vec<_>) = events.into_iter().partition(stream.has);
    // A stream helper repeats each delta in an event with a snapshot.
    let others: Vec<Json> = others.iter().filter(|event| event.get("snapshot").is_none()).map(Json::from).collect();

    let mut integers = LongIntegers::of(chunks.iter().map(Json::as_str));
    let (mut whole, mut has_ended) = (Vec::new(), false);
    for events in responses_in(own, stream) {
        let joined = (stream.join)(events)?;
        has_ended = joined.is_some();
        let Some((steps, response)) = joined else { continue };
        let steps: Vec<Json> = steps.iter().map(|step| integers.encode(step)).collect();
        let mut reply = read_reply(&integers.encode(&response), None)?;
        reply.messages.splice(..0, steps);
        whole.push(reply);
    }
    match whole.len() {
        1 if has_ended && text_of(&others).is_empty() => Ok(whole.pop()),
        _ if whole.iter().any(says_more_than_text) => Err(not_one_response()),
        _ => Ok(None),
    }
}

fn responses_in(events: Vec<Value>, stream: &Stream) -> Vec<Vec<Value>> {
    let mut responses = Vec::<Vec<Value>>::new();
    for event in events {
        match responses.last_mut().filter(|last| last.last().is_some_and(|before| !(stream.begins)(before, &event))) {
            Some(last) => last.push(event),
            None => responses.push(vec![event]),
        }
    }
    responses
}

fn says_more_than_text(reply: &Reply) -> bool {
    let mut parts = reply.messages.iter().flat_map(|it| formats::decode(it, reply.format)).flat_map(|it| it.parts);
    parts.any(|part| part.text().is_none() && !part.is_reasoning())
}

fn not_one_response() -> Error {
    Error::invalid(
        "the chunks hold calls and more than one response or text: save after each step, or give the messages",
    )
}

fn cannot_join(what: &str) -> Error {
    Error::invalid(format!("the chunks hold {what}, which cannot be joined: give the response or the message"))
}

/// What an event says went wrong. Not every SDK raises for one.
fn failure(event: &Value) -> Option<String> {
    let of_aws = event.as_object()?.iter().find(|(kind, it)| kind.ends_with("Exception") && it.is_object());
    let error = match event["type"].as_str() {
        _ if event["error"].is_object() => &event["error"],
        Some("response.failed") => &event["response"]["error"],
        Some("error") => event,
        _ => of_aws?.1,
    };
    Some(error["message"].as_str().map_or_else(|| error.to_string(), str::to_owned))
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
    let (own, streamed) = (text_of(std::slice::from_ref(response)), text_of(chunks));
    if !says_more_than_text(&reply) && streamed.trim().len() > own.trim().len() && streamed.ends_with(&own) {
        return Err(Error::invalid(
            "the response is only the last chunk of a stream: write each chunk as it is, and then give no response",
        ));
    }
    Ok(reply)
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
