//! The account of what was recalled.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::Role;

/// What was recalled, and from where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Recalled {
    /// The passages as a model gets them, in their tag. It is empty if there are none.
    pub text: String,
    /// What `text` costs.
    pub tokens: u64,
    /// The messages, oldest first.
    pub passages: Vec<Passage>,
    /// Whether the embedder had a part in choosing them. Otherwise words alone did.
    pub by_meaning: bool,
    /// Why the embedder had no part, or not for every message.
    pub warning: Option<String>,
}

/// A recalled message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Passage {
    /// The id of its conversation.
    pub conversation: String,
    /// Its place there.
    pub seq: u64,
    /// Its own id.
    pub id: String,
    /// Who it is from.
    pub role: Role,
    /// Who sent it.
    pub sender: Option<String>,
    /// When it was written or sent, in RFC 3339.
    #[schemars(with = "TimeText")]
    pub created_at: String,
    /// All of its text.
    pub text: String,
    /// How well it fits, beside the other passages.
    pub score: f64,
}

/// Has the schema of the store's `Time`, so that the bindings give their own type for a time.
struct TimeText;

impl JsonSchema for TimeText {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "date-time", "description": "An RFC 3339 time." })
    }
}
