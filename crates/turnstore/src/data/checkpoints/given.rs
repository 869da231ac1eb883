//! A value as a caller gives it, checked and redacted before the conversation is locked.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use turnstore_context::limits::{BATCH_BYTES, check_size};

use super::text;
use crate::kernel::engine::Settings;
use crate::{Error, Format, Json, Result};

/// An item of a list of messages.
#[derive(Clone)]
pub(super) enum Item {
    Numbers(Range<u64>),
    Message(Json),
}

impl Item {
    pub fn list(text: &str) -> Result<Vec<Self>> {
        #[derive(Deserialize)]
        struct Tagged {
            __message__: Json,
        }
        let item = |item: &Json| match item.as_str().starts_with('[') {
            true => {
                item.decode().ok().filter(|(first, past)| first < past).map(|(first, past)| Self::Numbers(first..past))
            }
            false => item.decode().ok().map(|tagged: Tagged| Self::Message(tagged.__message__)),
        };
        let items = serde_json::from_str::<Vec<Json>>(text).ok().and_then(|items| items.iter().map(item).collect());
        items.ok_or_else(|| {
            Error::invalid(r#"__messages__ must be a list of {"__message__": payload} and of ranges of numbers"#)
        })
    }
}

/// One value under its key, where redaction sees both.
pub(super) struct Given {
    /// `{key: value}`, with a 0 for each list of messages.
    pub outline: Json,
    pub lists: Vec<Vec<Item>>,
}

impl Given {
    pub fn new(settings: &Settings, key: &str, value: &Json) -> Result<Self> {
        check_size("the batch", value.as_str().len(), BATCH_BYTES)?;
        let mut lists = Vec::new();
        let storable = |item| match item {
            Item::Message(payload) => settings.storable_message(&payload, Format::Langchain).map(Item::Message),
            numbers => Ok(numbers),
        };
        let outline = text::replace_lists(value.as_str(), |list| {
            lists.push(Item::list(list)?.into_iter().map(storable).collect::<Result<_>>()?);
            Ok("0".into())
        })?;
        let outline = format!("{{{}:{outline}}}", Value::from(key)).parse()?;
        Ok(Self { outline: settings.storable("a value", &outline)?, lists })
    }

    /// Its messages, if it is a list of them and nothing else.
    pub fn as_list(&self) -> Option<&[Item]> {
        match text::only_field(self.outline.as_str()).ok()?.1 {
            "[]" => Some(&[]),
            r#"{"__messages__":0}"# => self.lists.first().map(Vec::as_slice),
            _ => None,
        }
    }
}

/// A LangChain message, as `message_to_dict` gives it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Payload {
    #[serde(rename = "type")]
    pub kind: String,
    pub data: BTreeMap<String, Json>,
    /// A subclass, as the saver's serializer wrote it.
    __serde__: Option<Json>,
}

impl Payload {
    pub fn of(message: &Json) -> Self {
        message.decode().unwrap_or_default()
    }

    pub fn field<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.data.get(name)?.decode().ok()
    }
}

/// Equal for equal messages, whether or not their writers spell out the fields that have defaults.
pub(super) fn message_digest(message: &Json) -> String {
    let Payload { kind, mut data, __serde__ } = Payload::of(message);
    data.retain(|name, value| {
        !matches!(
            (name.as_str(), value.as_str()),
            (_, "null")
                | ("type", _)
                | ("additional_kwargs" | "response_metadata", "{}")
                | ("tool_calls" | "invalid_tool_calls", "[]")
                | ("status", "\"success\"")
        )
    });
    let essence = Json::encode(&(kind, &data, __serde__)).ok().filter(|_| !data.is_empty());
    text::digest(&essence.as_ref().unwrap_or(message).fingerprint())
}
