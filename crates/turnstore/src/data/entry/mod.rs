//! A message with what is kept beside it.

pub(crate) mod metadata;
mod stored;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use self::stored::Stored;
use crate::db::table::TableRow;
use crate::{Format, Json, Result, Role, Time, Usage};

/// A stored message, with what is kept beside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the conversation. Seqs rise, may have gaps, and never repeat.
    pub seq: u64,
    /// The caller's id for it, or one that the store made.
    pub id: String,
    /// Which of the versions in its place it is, from 1.
    #[serde(default = "one")]
    pub version: u64,
    /// How many versions stand in its place.
    #[serde(default = "one")]
    pub version_count: u64,
    /// When it was written or sent.
    pub created_at: Time,
    /// The format of `message`.
    pub format: Format,
    /// Who it is from.
    pub role: Role,
    /// The payload, as it was given.
    pub message: Json,
    /// Whether it is a draft that has had no final update.
    pub partial: bool,
    /// Its tag, if it is transient.
    pub transient: Option<String>,
    /// The turn that wrote it, or took it as input.
    pub turn: Option<String>,
    /// Who sent it.
    pub sender: Option<String>,
    /// Where injected content came from, such as `memory`.
    pub origin: Option<String>,
    /// The caller's own JSON.
    pub metadata: Option<Json>,
    /// An adapter's own JSON, apart from the caller's metadata. An update keeps it.
    pub bookkeeping: Option<Json>,
    /// The text of an opaque message.
    pub text: Option<String>,
    /// The model that made a reply.
    pub model: Option<String>,
    /// The settings that a reply was made with.
    pub settings: Option<Json>,
    /// What a reply was billed, on its last message.
    pub usage: Option<Usage>,
    /// The provider's own usage object, whole.
    pub provider_usage: Option<Json>,
    /// Why the model stopped, in the provider's word.
    pub stop_reason: Option<String>,
    /// The provider's id for the response.
    pub response_id: Option<String>,
    /// The record that it was imported from.
    pub original: Option<Json>,
    /// Whether it could not be read. It is then opaque, and `message` gives the cause and whatever remains of it.
    #[serde(default)]
    pub damaged: bool,
}

fn one() -> u64 {
    1
}

/// A message to append, with what to keep beside it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewEntry {
    /// The payload.
    pub message: Json,
    /// Its format: `openai-chat` unless set.
    pub format: Option<Format>,
    /// An id, which makes a retry harmless.
    pub id: Option<String>,
    /// The id of the message that it follows, or empty text for none, if that is not the end of the current path.
    /// It then begins a branch, and the path moves to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    /// When it was written, if not now.
    pub created_at: Option<Time>,
    /// Whether it is incomplete, until an `update`.
    pub partial: Option<bool>,
    /// A tag. The message replaces the previous one with it.
    pub transient: Option<String>,
    /// Who sent it.
    pub sender: Option<String>,
    /// Where injected content came from, such as `memory`.
    pub origin: Option<String>,
    /// The caller's own JSON.
    pub metadata: Option<Json>,
    /// An adapter's own JSON, apart from the caller's metadata. An update keeps it.
    pub bookkeeping: Option<Json>,
    /// The role of an opaque message.
    pub role: Option<Role>,
    /// The text of an opaque message, for lists and search.
    pub text: Option<String>,
    /// The model that made it.
    pub model: Option<String>,
    /// The settings that it was made with.
    pub settings: Option<Json>,
    /// What it was billed.
    pub usage: Option<Usage>,
    /// The provider's own usage object, whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub provider_usage: Option<Json>,
    /// Why the model stopped, in the provider's word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    /// The provider's id for the response.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub response_id: Option<String>,
    /// The record that it was imported from.
    pub original: Option<Json>,
    /// The receipt of the context that it answers.
    pub receipt: Option<String>,
}

impl NewEntry {
    /// A message with nothing beside it. Set the other fields as needed.
    pub fn new(message: impl Into<Json>) -> Self {
        Self {
            message: message.into(),
            format: None,
            id: None,
            parent: None,
            created_at: None,
            partial: None,
            transient: None,
            sender: None,
            origin: None,
            metadata: None,
            bookkeeping: None,
            role: None,
            text: None,
            model: None,
            settings: None,
            usage: None,
            provider_usage: None,
            stop_reason: None,
            response_id: None,
            original: None,
            receipt: None,
        }
    }
}

/// The fields that most messages lack, stored as one JSON column.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sender: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metadata: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bookkeeping: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usage: Option<Usage>,
    /// Set with `usage`, except by format version 1, which had no ledger.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_ledger: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider_usage: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop_reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub response_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<String>,
    /// Whether it holds the text so far of a reply.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub streaming: bool,
    /// Set when a row cannot be read. It is stored only in a fork's copy of such a row.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub damaged: bool,
}

impl Details {
    /// In format version 1, the LangGraph saver kept its bookkeeping in a message's metadata.
    pub fn upgraded(mut self, format: Format) -> Self {
        const KEY: &str = "langgraph";
        let is_old = format == Format::Langchain && self.bookkeeping.is_none();
        let metadata = self.metadata.as_ref().filter(|_| is_old);
        if let Some(mut fields) = metadata.and_then(|json| json.decode::<BTreeMap<String, Json>>().ok())
            && let Some(Ok(own)) = fields.remove(KEY).map(|own| own.decode::<(u64, Option<String>)>())
        {
            self.bookkeeping = Some(serde_json::json!({ KEY: own }).into());
            self.metadata = Json::encode(&fields).ok().filter(|_| !fields.is_empty());
        }
        self
    }

    pub fn to_column(&self) -> Result<Option<Json>> {
        (*self != Self::default()).then(|| Json::encode(self)).transpose()
    }

    /// Those of an exported row.
    pub fn of_row(row: &TableRow) -> Result<Self> {
        Self::from_column(row.get("details")?).map_err(|error| crate::Error::invalid(error.message()).at("details"))
    }

    pub fn from_column(column: Option<Json>) -> Result<Self> {
        column.map_or_else(
            || Ok(Self::default()),
            |json| json.decode().map_err(|error| crate::Error::corrupt(error.message())),
        )
    }
}
