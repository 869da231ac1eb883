//! Full-text search. A write only marks what it changed, and indexing stays off the commit path.

use std::ops::RangeInclusive;

use crate::Result;
use crate::conversations::Locked;
use crate::db::args;

/// Marks the messages in a range as added, edited or removed.
pub(crate) fn mark_changed(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.unindexed AS marked (conversation, to_seq, from_seq, namespace) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (conversation, to_seq) DO UPDATE SET from_seq = ?3 WHERE marked.from_seq > ?3",
        args![chat.key, seqs.end(), seqs.start(), chat.place.namespace],
    )
}
