//! Finding and reading the messages of one request. No query here walks further than the window.
//!
//! Each says `format <> 'opaque'` in just these words, which lets it use the index that skips opaque messages.

use turnstore_context::Skipped;

use super::rows::{self, select_messages};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;

/// The size of the log up to the seq `?2`.
pub(crate) const LOG_BYTES: &str =
    "SELECT raw_end FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1";

/// The seq of the first message after the leading system messages.
pub(crate) const FIRST_SEQ: &str = "
    SELECT seq FROM main.messages
    WHERE conversation = ?1 AND role <> 'system' AND format <> 'opaque' AND transient IS NULL ORDER BY seq LIMIT 1";

/// The seq of the message before the last `?3`, up to the seq `?2`.
pub(crate) const BEFORE_LAST: &str = "
    SELECT seq FROM main.messages
    WHERE conversation = ?1 AND seq <= ?2 AND format <> 'opaque' AND transient IS NULL ORDER BY seq DESC LIMIT 1 OFFSET ?3";

/// The seq of the last message before a `Lookback`, whose three fields are `?3` to `?5`, in the log up to the seq `?2`.
pub(crate) const BEFORE_LOOKBACK: &str = "
    WITH anchor AS MATERIALIZED (
        SELECT seq, raw_end, slim_end FROM main.messages
        WHERE conversation = ?1 AND seq <= ?2 AND format <> 'opaque' AND raw_end <= (
            SELECT raw_end / ?3 * ?3 FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1
        ) ORDER BY seq DESC LIMIT 1
    )
    SELECT seq FROM main.messages
    WHERE conversation = ?1 AND seq <= (SELECT seq FROM anchor) AND format <> 'opaque'
        AND raw_end <= (SELECT raw_end - ?4 FROM anchor) AND slim_end <= (SELECT slim_end - ?5 FROM anchor)
    ORDER BY seq DESC LIMIT 1";

const RANGE: &str = select_messages!("AND seq > ?2 AND seq <= ?3 AND format <> 'opaque' ORDER BY seq");

/// With `+ 0` the planner takes the index of transient messages, and does not walk the skipped ones.
const TRANSIENT: &str =
    select_messages!("AND transient IS NOT NULL AND seq + 0 BETWEEN ?2 AND ?3 AND format <> 'opaque'");

/// The newest message on each subject.
const STANDING: &str = select_messages!(
    "AND seq IN (
        SELECT max(seq) FROM main.messages
        WHERE conversation = ?1 AND standing IS NOT NULL AND seq + 0 BETWEEN ?2 AND ?3 GROUP BY standing
    )"
);

const LAST_USER_MESSAGE: &str = select_messages!(
    "AND seq > ?2 AND seq <= ?3 AND role = 'user' AND transient IS NULL AND format <> 'opaque' ORDER BY seq DESC LIMIT 1"
);

/// The seqs among which a user message is looked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Seqs {
    pub after: u64,
    pub to: u64,
}

/// The messages for a model after one seq and up to another.
pub(crate) fn range(tx: &mut dyn Tx, key: Hash, seqs: Seqs) -> Result<Vec<Stored>> {
    rows::load(tx, key, RANGE, args![seqs.after, seqs.to])
}

/// The messages around the skipped ones, and of those the transient ones, the standing ones and the last user message
/// in `question`.
pub(crate) fn around(tx: &mut dyn Tx, key: Hash, skipped: Skipped, question: Seqs, until: u64) -> Result<Vec<Stored>> {
    let Skipped { seq, last_seq, .. } = skipped;
    let found = tx.pipeline([
        (RANGE, args![key, 0_u64, seq - 1]),
        (TRANSIENT, args![key, seq, last_seq]),
        (STANDING, args![key, seq, last_seq]),
        (LAST_USER_MESSAGE, args![key, question.after, question.to]),
        (RANGE, args![key, last_seq, until]),
    ])?;
    let mut stored = rows::decode(tx, key, found.into_iter().flatten().collect())?;
    stored.sort_by_key(|row| row.seq);
    stored.dedup_by_key(|row| row.seq);
    Ok(stored)
}
