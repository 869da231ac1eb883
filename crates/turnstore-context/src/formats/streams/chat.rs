//! Chat Completions, whose deltas add to the fields of one message.

use serde_json::{Value, json};

use super::{Joined, Stream, update};
use crate::Result;
use crate::formats::fields::{Fields, into_object};
use crate::model::Object;

pub(super) const STREAM: Stream = Stream { has, begins, join };

/// Mistral's SDKs and OpenAI's helper for Python have the chunk inside an event.
const WRAPPERS: [&str; 2] = ["data", "chunk"];

/// Fields that come in pieces. Servers repeat the others.
const TEXTS: &[&str] = &[
    "content",
    "refusal",
    "reasoning",
    "reasoning_content",
    "arguments",
    "input",
    "text",
    "thinking",
    "summary",
    "signature",
    "transcript",
    "data",
];

fn chunk_in(event: &Value) -> &Value {
    WRAPPERS.iter().find_map(|key| event.get(key)).unwrap_or(event)
}

fn has(event: &Value) -> bool {
    let is_piece =
        |choice: &Value| choice["delta"].is_object() || choice["message"].is_null() && finish_reason(choice).is_some();
    chunk_in(event)["choices"].as_array().is_some_and(|choices| choices.iter().all(is_piece))
}

/// Some servers name the role in each chunk, and some give each an id of its own.
fn begins(before: &Value, event: &Value) -> bool {
    let (before, chunk) = (chunk_in(before), chunk_in(event));
    let has_role = |chunk: &Value| chunk["choices"][0]["delta"]["role"].is_string();
    let has_ended = finish_reason(&before["choices"][0]).is_some() || before["choices"][0].is_null();
    let has_other_id = is_set(&before["id"]) && is_set(&chunk["id"]) && before["id"] != chunk["id"];
    let is_only_usage = chunk["usage"].is_object() && !is_set(&chunk["choices"][0]["delta"]["content"]);
    has_other_id && has_role(chunk) && !is_only_usage && (has_ended || !has_role(before))
}

/// An answer in audio ends with the time at which it expires.
fn finish_reason(choice: &Value) -> Option<&str> {
    let given =
        ["finish_reason", "finishReason"].iter().find_map(|key| choice[key].as_str().filter(|it| !it.is_empty()));
    given.or(choice["delta"]["audio"]["expires_at"].is_number().then_some("stop"))
}

fn join(events: Vec<Value>) -> Result<Joined> {
    let (mut response, mut message, mut reason) = (json!({}), Object::new(), None);
    for event in events {
        let mut chunk = into_object(chunk_in(&event).clone());
        for choice in chunk.take_list("choices").into_iter().filter(|it| it["index"].as_u64().unwrap_or(0) == 0) {
            reason = finish_reason(&choice).map(str::to_owned).or(reason);
            let mut delta = into_object(choice).take_object("delta");
            let calls = [delta.take_list("tool_calls"), delta.take_list("toolCalls")].concat();
            delta.set("tool_calls", Some(calls).filter(|calls| !calls.is_empty()));
            add(&mut message, delta);
        }
        // Groq has the usage under a field of its own.
        update(&mut response, chunk.take("x_groq").get("usage").map_or(Value::Null, |usage| json!({ "usage": usage })));
        update(&mut response, chunk.into());
    }
    let calls = message.get_mut("tool_calls").and_then(Value::as_array_mut).into_iter().flatten();
    calls.filter_map(Value::as_object_mut).for_each(|call| _ = call.take("index"));
    let mut whole = json!({ "role": "assistant", "content": null });
    update(&mut whole, message.into());
    response["choices"] = json!([{ "message": whole, "finish_reason": reason }]);
    Ok(reason.map(|_| (Vec::new(), response)))
}

fn add(fields: &mut Object, delta: Object) {
    for (key, piece) in delta.into_iter().filter(|(_, piece)| !piece.is_null()) {
        let is_text = TEXTS.contains(&key.as_str());
        match (fields.entry(key).or_insert(Value::Null), piece) {
            (Value::String(text), Value::String(piece)) if is_text || piece.is_empty() => *text += &piece,
            (Value::Object(inner), Value::Object(piece)) => add(inner, piece),
            // Mistral's content is a list while the model thinks, and text before and after.
            (Value::Array(items), Value::String(text)) => items_of(text).for_each(|item| add_item(items, item)),
            (Value::Array(items), Value::Array(pieces)) => pieces.into_iter().for_each(|item| add_item(items, item)),
            (field, Value::Array(pieces)) => {
                let mut items = items_of(field.as_str().unwrap_or_default().to_owned()).collect();
                pieces.into_iter().for_each(|item| add_item(&mut items, item));
                *field = items.into();
            }
            (field, piece) => *field = piece,
        }
    }
}

fn items_of(text: String) -> impl Iterator<Item = Value> {
    (!text.is_empty()).then(|| json!({ "type": "text", "text": text })).into_iter()
}

/// A piece goes on with the last item of its `index`, unless it has another id or type. Some servers number all calls 0.
fn add_item(items: &mut Vec<Value>, piece: Value) {
    let differs = |item: &Value, key| [item, &piece].iter().all(|it| is_set(&it[key])) && item[key] != piece[key];
    let earlier = match piece["index"].is_number() {
        true => items.iter().rposition(|item| item["index"] == piece["index"]),
        false if piece["function"].is_object() => {
            items.len().checked_sub(1).filter(|_| !is_set(&piece["function"]["name"]))
        }
        false => items.len().checked_sub(1).filter(|_| piece["type"] == "text" || piece["type"] == "thinking"),
    };
    // Each piece of encrypted reasoning stands alone, and a signature ends the reasoning that it signs.
    let is_closed = |item: &Value| is_set(&item["data"]) || is_set(&item["signature"]) && !item["function"].is_object();
    let goes_on = |at: &usize| !differs(&items[*at], "id") && !differs(&items[*at], "type") && !is_closed(&items[*at]);
    match (earlier.filter(goes_on).and_then(|at| items[at].as_object_mut()), piece) {
        (Some(item), Value::Object(piece)) => add(item, piece),
        (_, piece) => items.push(piece),
    }
}

fn is_set(field: &Value) -> bool {
    field.as_str().is_some_and(|text| !text.is_empty())
}
