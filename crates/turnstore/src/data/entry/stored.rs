//! A message as it is stored.

use std::ops::Range;

use turnstore_context::MediaRef;

use super::{Details, Entry};
use crate::{Format, Json, Role, Time};

/// A row of `messages`. The schema explains the fields.
#[derive(Clone)]
pub(crate) struct Stored {
    pub seq: u64,
    pub id: String,
    pub created_at: Time,
    pub format: Format,
    pub role: Role,
    pub partial: bool,
    pub transient: Option<String>,
    pub turn: Option<String>,
    pub input_group: Option<u64>,
    pub raw_size: u64,
    pub slim_size: u64,
    pub raw_end: u64,
    pub slim_end: u64,
    /// The block that it was read from, if it is compressed.
    pub block: Option<u64>,
    pub details: Details,
    pub payload: Json,
    /// The references in the payload with their places, if it was read without its media.
    pub references: Vec<(Range<usize>, MediaRef)>,
    /// Its number among its versions and their count, if the query asked and it begins a branch.
    pub version: Option<(u64, u64)>,
}

impl Stored {
    /// Whether it is a reply's text so far, and no user chose to stop there.
    pub fn is_half_answer(&self) -> bool {
        self.details.streaming && self.details.stop_reason.as_deref() != Some("cancelled")
    }
}

impl From<Stored> for Entry {
    fn from(row: Stored) -> Self {
        let Stored { seq, id, created_at, format, role, partial, transient, turn, payload: message, .. } = row;
        let Details {
            sender,
            origin,
            metadata,
            bookkeeping,
            text,
            model,
            settings,
            usage,
            provider_usage,
            stop_reason,
            response_id,
            original,
            damaged,
            receipt: _,
            streaming: _,
            in_ledger: _,
        } = row.details;
        let (version, version_count) = row.version.unwrap_or((1, 1));
        Self {
            seq,
            id,
            version,
            version_count,
            created_at,
            format,
            role,
            message,
            partial,
            transient,
            turn,
            sender,
            origin,
            metadata,
            bookkeeping,
            text,
            model,
            settings,
            usage,
            provider_usage,
            stop_reason,
            response_id,
            original,
            damaged,
        }
    }
}
