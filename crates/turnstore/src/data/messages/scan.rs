//! Reading all the messages of a conversation, in bounded memory.

use std::ops::RangeInclusive;

use super::{media, rows};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::table::{PAGE_BYTES, PAGE_ROWS};
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{OPEN_END, Path};

/// Reads the messages of every version, in the order of their seqs.
pub(crate) fn each_message(tx: &mut dyn Tx, key: Hash, take: impl FnMut(Stored) -> Result<()>) -> Result<()> {
    each_within(tx, key, &[(0, OPEN_END)], take)
}

/// Reads the messages of the current path, in order.
pub(crate) fn each_on_path(tx: &mut dyn Tx, key: Hash, take: impl FnMut(Stored) -> Result<()>) -> Result<()> {
    let path = Path::load(tx, key)?;
    each_within(tx, key, path.ranges(), take)
}

/// Counts the messages of every version.
pub(crate) fn count_all(tx: &mut dyn Tx, key: Hash) -> Result<u64> {
    Ok(tx.value("SELECT count(*) FROM main.messages WHERE conversation = ?1", args![key])?.unwrap_or(0))
}

/// Reads the messages in some ranges of seqs, in order.
pub(crate) fn each_within(
    tx: &mut dyn Tx,
    key: Hash,
    ranges: &[(u64, u64)],
    mut take: impl FnMut(Stored) -> Result<()>,
) -> Result<()> {
    for &(mut from, to) in ranges {
        let mut limit = *PAGE_ROWS.end();
        while from <= to {
            let (mut messages, reached) = page(tx, key, from..=to, limit)?;
            media::put_back(tx, key, &mut messages)?;
            // Few large messages fill a page, so few sizes need to be read for the next.
            (from, limit) = (reached + 1, (messages.len() * 2).clamp(*PAGE_ROWS.start(), *PAGE_ROWS.end()));
            messages.into_iter().try_for_each(&mut take)?;
        }
    }
    Ok(())
}

/// The first messages of a range that fit a page, without their media, and the last seq that the page covers.
pub(crate) fn page(tx: &mut dyn Tx, key: Hash, seqs: RangeInclusive<u64>, limit: usize) -> Result<(Vec<Stored>, u64)> {
    let sizes = rows::sizes(tx, key, seqs.clone(), limit)?;
    let mut bytes = 0_usize;
    let fits = |(_, size): &&(u64, usize)| {
        bytes = bytes.saturating_add(*size);
        bytes <= PAGE_BYTES
    };
    let count = sizes.iter().take_while(fits).count().max(1);
    let Some(&(last, _)) = sizes.get(count - 1) else { return Ok((Vec::new(), *seqs.end())) };
    let is_all = count == sizes.len() && count < limit;
    Ok((rows::load_range(tx, key, *seqs.start()..=last)?, if is_all { *seqs.end() } else { last }))
}
