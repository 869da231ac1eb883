//! Pages of a list, newest first.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kernel::time::Stamp;
use crate::{Error, Result};

const DEFAULT_LIMIT: usize = 50;

/// Part of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Page")]
#[non_exhaustive]
pub struct Page<T> {
    /// The items.
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. There is none after the last.
    pub cursor: Option<String>,
}

/// The rows that a page wants: those below a stamp and an id.
#[derive(Clone)]
pub(crate) struct Paging {
    pub stamp: Stamp,
    pub id: String,
    limit: usize,
}

impl Paging {
    pub fn new(cursor: Option<&str>, limit: Option<usize>) -> Result<Self> {
        let limit = match limit {
            Some(0) => return Err(Error::invalid("limit must be at least 1")),
            limit => limit.unwrap_or(DEFAULT_LIMIT),
        };
        let Some(cursor) = cursor else { return Ok(Self { stamp: Stamp(i64::MAX), id: String::new(), limit }) };
        cursor
            .split_once(':')
            .and_then(|(stamp, id)| Some(Self { stamp: Stamp(stamp.parse().ok()?), id: id.to_owned(), limit }))
            .ok_or_else(|| Error::invalid("cursor is not one that an earlier page gave"))
    }

    /// How many rows to read: one more than the page holds shows whether another follows.
    pub fn fetch(&self) -> usize {
        self.limit.saturating_add(1)
    }

    /// Makes the page from rows in any order, each with its stamp and id.
    pub fn page<T>(&self, mut rows: Vec<(Stamp, String, T)>) -> Page<T> {
        rows.sort_by(|a, b| (b.0, &b.1).cmp(&(a.0, &a.1)));
        let more = rows.len() > self.limit;
        rows.truncate(self.limit);
        let cursor = rows.last().filter(|_| more).map(|(stamp, id, _)| format!("{}:{id}", stamp.0));
        Page { items: rows.into_iter().map(|(_, _, item)| item).collect(), cursor }
    }
}
