//! The calls that still wait for a result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::calls::{Pair, pair};
use crate::model::{Arguments, Call, Message};
use crate::{Format, Json, formats};

/// A call that the model made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ToolCall {
    /// Its id. If the model gave none, as Gemini may, it is the tool's name, and `NAME#2` for a step's second such call.
    pub id: String,
    /// The tool's name.
    pub name: String,
    /// An object, or a string for a custom tool and for arguments that do not parse.
    pub arguments: Json,
}

impl ToolCall {
    #[doc(hidden)]
    pub fn new(id: String, name: String, arguments: Json) -> Self {
        Self { id, name, arguments }
    }

    pub(crate) fn of(call: &Call, pair: &Pair) -> Self {
        let object = call.arguments.parse().ok().filter(|_| call.shape == Arguments::Object);
        let arguments = object.unwrap_or_else(|| serde_json::Value::from(&*call.arguments).into());
        Self::new(pair.name_of(call), call.name.to_string(), arguments)
    }
}

/// The calls in `messages` that have no result, oldest first.
pub fn pending_calls(messages: &[(Format, Json)]) -> Vec<ToolCall> {
    let messages: Vec<Message> =
        messages.iter().flat_map(|(format, payload)| formats::decode(payload, *format)).collect();
    let unanswered = pair(&messages).into_iter().filter(|pair| pair.output.is_none());
    let call_of = |pair: Pair| Some(ToolCall::of(messages[pair.call.message].parts[pair.call.part].call()?, &pair));
    unanswered.filter_map(call_of).collect()
}
