//! Long runs of opaque messages, which a read for a model passes over in one step.
//!
//! A run is a range of seqs that holds no other message. Reads are right without any, so it can always be forgotten.
//! An index would do the same, and would cost every append one more page.

use std::ops::RangeInclusive;

use crate::data::entry::Stored;
use crate::db::{Row, Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{OPEN_END, Path};
use crate::{Format, Result};

/// A run grows by so many seqs at a time. The migration to version 2 has the same number.
const STEP: u64 = 64;

/// The runs of conversation `?1`, for [`skip`].
pub(crate) const SELECT: &str =
    "SELECT first_seq, last_seq FROM main.opaque_runs WHERE conversation = ?1 ORDER BY first_seq";

/// Call it once a message has been stored, after all those before it.
pub(super) fn extend(tx: &mut dyn Tx, key: Hash, row: &Stored) -> Result<()> {
    if row.format != Format::Opaque || !row.seq.is_multiple_of(STEP) {
        return Ok(());
    }
    tx.execute(
        "INSERT INTO main.opaque_runs (conversation, first_seq, last_seq)
        SELECT ?1, coalesce((
            SELECT CASE WHEN last_seq + 1 = ?2 THEN first_seq END FROM main.opaque_runs
            WHERE conversation = ?1 AND first_seq < ?2 ORDER BY first_seq DESC LIMIT 1
        ), ?2), ?3
        WHERE NOT EXISTS (
            SELECT 1 FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3 AND format <> 'opaque'
        ) ON CONFLICT (conversation, first_seq) DO UPDATE SET last_seq = ?3",
        args![key, row.seq + 1 - STEP, row.seq],
    )
}

/// Takes seqs out of their runs. Call it before messages of any format take seqs that were given before.
pub(super) fn forget(tx: &mut dyn Tx, key: Hash, seqs: RangeInclusive<u64>) -> Result<()> {
    let sql = "DELETE FROM main.opaque_runs WHERE conversation = ?1 AND last_seq >= ?2 AND first_seq <= ?3
        RETURNING first_seq, last_seq";
    for mut run in tx.rows(sql, args![key, seqs.start(), seqs.end()])? {
        let sides = [(run.take()?, seqs.start().saturating_sub(1)), (seqs.end().saturating_add(1), run.take()?)];
        for (first, last) in sides.into_iter().filter(|(first, last)| last.saturating_sub(*first) + 1 >= STEP) {
            let sql = "INSERT INTO main.opaque_runs (conversation, first_seq, last_seq) VALUES (?1, ?2, ?3)";
            tx.execute(sql, args![key, first, last])?;
        }
    }
    Ok(())
}

/// A path without the runs that [`SELECT`] gave.
pub(crate) fn skip(path: &Path, runs: Vec<Row>) -> Result<Path> {
    let (mut ranges, mut next) = (Vec::new(), 1);
    for mut run in runs {
        let (first, last): (u64, u64) = (run.take()?, run.take()?);
        ranges.extend(path.within(next..=first.saturating_sub(1)));
        next = next.max(last + 1);
    }
    Ok(Path::of(ranges.into_iter().chain(path.within(next..=OPEN_END))))
}
