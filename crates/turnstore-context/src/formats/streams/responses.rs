//! OpenAI's Responses, whose last event holds the whole.

use serde_json::Value;

use super::{Joined, Stream};
use crate::Result;
use crate::formats::fields::{Fields, into_object};

pub(super) const STREAM: Stream = Stream { has, begins: |_, event| event["type"] == "response.created", join };

fn has(event: &Value) -> bool {
    event["type"].as_str().is_some_and(|kind| kind.starts_with("response."))
}

fn join(mut events: Vec<Value>) -> Result<Joined> {
    let is_last = |event: &Value| event["type"] == "response.completed" || event["type"] == "response.incomplete";
    let last = events.iter().position(is_last).map(|at| events.remove(at));
    let mut response = last.map(|last| into_object(last).take_object("response"));
    // Without storage, some servers give the items only one by one.
    if let Some(response) = response.as_mut().filter(|it| it.get("output").is_none_or(|output| output[0].is_null())) {
        let done = events.into_iter().filter(|event| event["type"] == "response.output_item.done");
        response.set("output", done.map(|event| into_object(event).take("item")).collect::<Vec<_>>());
    }
    Ok(response.map(|response| (Vec::new(), Value::from(response))).filter(|(_, it)| !it["output"][0].is_null()))
}
