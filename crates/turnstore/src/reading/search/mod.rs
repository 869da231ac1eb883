//! Full-text search, with an index of its own in ordinary tables, so that both databases give the same results.
//!
//! A write only marks what it changed, and a search catches up first. The index has two levels. A *chunk* lists the
//! terms of a few hundred messages of one conversation. A *segment* says which of a few hundred chunks of one namespace
//! hold each term. Neither holds text, only hashes of words, and a delete erases both.

mod bits;
mod catch_up;
mod chunks;
pub(crate) mod feature;
mod find;
mod language;
mod postings;
mod query;
mod rank;
pub(crate) mod scan;
mod segments;
mod snippet;
pub(crate) mod term;
mod text;
mod words;

use std::ops::RangeInclusive;

pub(crate) use self::catch_up::{catch_up, catch_up_to, discard};
pub(crate) use self::chunks::{Chunk, Indexed};
pub use self::find::{Search, SearchHit};
pub use self::query::Matching;
pub(crate) use self::query::{Clause, Query};
pub(crate) use self::text::{Kind, Reading};
pub(crate) use self::words::words;
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Error, Result};

/// Where the range that appends share ends.
const OPEN_END: u64 = u64::MAX;

/// Marks the messages from a new seq on, unless an earlier append's mark covers them.
fn mark_appended(chat: &mut Locked<'_>, first_seq: u64) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.unindexed (conversation, to_seq, from_seq, namespace) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING",
        args![chat.key, OPEN_END, first_seq, chat.place.namespace],
    )
}

/// Marks the messages in a range as edited or removed. Nothing is written if appends have marked it already.
fn mark_changed(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.unindexed AS marked (conversation, to_seq, from_seq, namespace) SELECT ?1, ?2, ?3, ?4
        WHERE NOT EXISTS (SELECT 1 FROM main.unindexed WHERE conversation = ?1 AND to_seq = ?5 AND from_seq <= ?3)
        ON CONFLICT (conversation, to_seq) DO UPDATE SET from_seq = ?3 WHERE marked.from_seq > ?3",
        args![chat.key, seqs.end(), seqs.start(), chat.place.namespace, OPEN_END],
    )
}

pub(crate) fn damaged_index() -> Error {
    Error::corrupt("the search index is damaged: run index with rebuild to make it again from the messages")
}
