//! A place among a namespace's events.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::{Argument, Error, Json, Result};

/// An event's cursor: the number, or the same as text, as a browser sends it in `Last-Event-ID`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
pub struct Cursor(pub(super) u64);

impl FromStr for Cursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.trim().parse().map_err(|_| Error::invalid(format!("{text:?} is not an event's cursor")));
        number.map(Self)
    }
}

impl TryFrom<Json> for Cursor {
    type Error = Error;

    fn try_from(given: Json) -> Result<Self> {
        given.decode::<String>().as_deref().unwrap_or(given.as_str()).parse()
    }
}

impl Argument<Option<Cursor>> for u64 {
    fn into_argument(self) -> Option<Cursor> {
        Some(Cursor(self))
    }
}

impl Argument<Option<Cursor>> for Option<u64> {
    fn into_argument(self) -> Option<Cursor> {
        self.map(Cursor)
    }
}

impl JsonSchema for Cursor {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Cursor".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["integer", "string"] })
    }
}
