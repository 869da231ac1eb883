//! Copying a log into a fork.

use super::rows::{self, select_messages};
use super::{known_ids, log};
use crate::Result;
use crate::db::{Tx, args};
use crate::kernel::ids::{Hash, content_hash};
use crate::kernel::lock::Locked;

/// Bounds the memory of a copy.
const ROWS_AT_ONCE: usize = 200;

/// Whether an adapter keeps track of any message after a seq.
pub(crate) fn has_bookkeeping_after(tx: &mut dyn Tx, key: Hash, mut seq: u64) -> Result<bool> {
    loop {
        let page =
            rows::load(tx, key, select_messages!("AND seq > ?2 ORDER BY seq LIMIT ?3"), args![seq, ROWS_AT_ONCE])?;
        let Some(last) = page.last() else { return Ok(false) };
        if page.iter().any(|row| row.details.bookkeeping.is_some()) {
            return Ok(true);
        }
        seq = last.seq;
    }
}

/// Copies the messages up to a seq, and their ids, with `shift` added to each seq.
pub(crate) fn copy(source: Hash, until: u64, shift: u64, fork: &mut Locked<'_>) -> Result<()> {
    fork.tx.execute(
        "INSERT INTO main.message_ids (conversation, id, seq, first_hash, last_hash)
        SELECT ?2, id, seq + ?4, first_hash, last_hash FROM main.message_ids WHERE conversation = ?1 AND seq <= ?3",
        args![source, fork.key, until, shift],
    )?;
    let mut after = 0;
    loop {
        let sql = select_messages!("AND seq > ?2 AND seq <= ?3 ORDER BY seq LIMIT ?4");
        let page = rows::load(&mut *fork.tx, source, sql, args![after, until, ROWS_AT_ONCE])?;
        let Some(last) = page.last() else { break };
        after = last.seq;
        for mut row in page {
            // A made id no longer tells its seq once that is shifted.
            if shift > 0 && known_ids::seq_within(&row.id) == Some(row.seq) {
                known_ids::forget_if_after(fork, &row.id, 0)?;
                known_ids::remember(fork, &row.id, Some(row.seq + shift), content_hash(&row.payload))?;
            }
            row.seq += shift;
            row.input_group = row.input_group.map(|seq| seq + shift);
            log::push_row(fork, &row)?;
        }
    }
    log::find_last_user_message(fork, u64::MAX)?;
    if after > 0 {
        log::emit_appended(fork, shift + 1)?;
    }
    // The ids of removed messages came too, and their seqs must stay empty.
    fork.log.last_seq = until + shift;
    Ok(())
}
