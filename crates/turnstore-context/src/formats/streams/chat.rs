//! Chat Completions, whose deltas add to the fields of one message.

use serde_json::{Value, json};

use super::{Events, Joined, Stream, update};
use crate::formats::fields::{Fields, into_object};
use crate::model::Object;

pub(super) const STREAM: Stream = Stream { has, join };

/// Fields that some servers repeat in each delta.
const NAMES: [&str; 5] = ["role", "id", "type", "name", "format"];

/// Mistral's SDKs have the chunk under `data`.
fn has(event: &Value) -> bool {
    let choices = event.get("data").unwrap_or(event)["choices"].as_array();
    choices.is_some_and(|choices| choices.iter().all(|choice| choice["delta"].is_object()))
}

fn join(events: Events) -> Option<Joined> {
    let (mut response, mut message, mut finish_reason) = (json!({}), Object::new(), Value::Null);
    for mut event in events {
        let mut chunk = into_object(if event.get("data").is_some() { event["data"].take() } else { event });
        let is_first = |choice: &Value| choice["index"].as_u64().unwrap_or(0) == 0;
        for mut choice in chunk.take_list("choices").into_iter().filter(is_first).map(into_object) {
            let mut delta = choice.take_object("delta");
            let calls = [delta.take_list("tool_calls"), delta.take_list("toolCalls")].concat();
            if !finish_reason.is_null() && (delta.str("content").is_some() || !calls.is_empty()) {
                return None;
            }
            delta.set("tool_calls", Some(calls).filter(|calls| !calls.is_empty()));
            add(&mut message, delta);
            let reasons = [choice.take("finish_reason"), choice.take("finishReason")];
            finish_reason = reasons.into_iter().find(Value::is_string).unwrap_or(finish_reason);
        }
        // Groq has the usage under a field of its own.
        update(&mut response, chunk.take("x_groq").get("usage").map_or(Value::Null, |usage| json!({ "usage": usage })));
        update(&mut response, chunk.into());
    }
    finish_reason.as_str()?;
    for call in message.get_mut("tool_calls").and_then(Value::as_array_mut).into_iter().flatten() {
        call.as_object_mut()?.take("index");
    }
    let mut whole = json!({ "role": "assistant", "content": null });
    update(&mut whole, message.into());
    response["choices"] = json!([{ "message": whole, "finish_reason": finish_reason }]);
    Some((Vec::new(), response))
}

fn add(fields: &mut Object, delta: Object) {
    for (key, piece) in delta.into_iter().filter(|(_, piece)| !piece.is_null()) {
        let is_name = NAMES.contains(&key.as_str());
        match (fields.entry(key).or_insert(Value::Null), piece) {
            (Value::String(name), _) if is_name && !name.is_empty() => {}
            (Value::String(text), Value::String(piece)) => *text += &piece,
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
