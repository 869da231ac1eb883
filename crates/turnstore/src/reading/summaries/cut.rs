//! Where a compaction may end. Only the messages near that place are read.

use turnstore_context::safe_cut;

use crate::data::entry::Stored;
use crate::data::messages::{Only, Select};
use crate::db::Tx;
use crate::kernel::ids::Hash;
use crate::{Error, Result, Role};

const KEEP: usize = 10;
/// How much more to read at first than what is to be kept.
const MARGIN: usize = 64;

/// Where the caller wants the cut.
#[derive(Clone, Copy)]
pub(super) enum CutRequest {
    /// Before at least so many messages.
    Keep(usize),
    /// At a seq, or as little before it as is safe.
    Through(u64),
}

impl CutRequest {
    pub fn new(keep: Option<usize>, through: Option<u64>) -> Result<Self> {
        match (keep, through) {
            (Some(_), Some(_)) => Err(Error::invalid("give keep or through, not both")),
            (_, Some(seq)) => Ok(Self::Through(seq)),
            (keep, None) => Ok(Self::Keep(keep.unwrap_or(KEEP))),
        }
    }

    /// The last seq that a new summary would stand for, if there is one after `after`.
    pub fn cut(self, tx: &mut dyn Tx, key: Hash, after: u64) -> Result<Option<u64>> {
        let (through, keep) = match self {
            Self::Keep(keep) => (u64::MAX, keep),
            Self::Through(seq) => past_the_step(tx, key, seq)?.map_or((seq, 0), |next| (next, 1)),
        };
        let mut limit = keep.saturating_mul(2).saturating_add(MARGIN);
        loop {
            let newest_first = Select::current()
                .only(Only::History)
                .without_media()
                .after(after)
                .through(through)
                .newest(limit)
                .load(tx, key)?;
            let is_all = newest_first.len() < limit;
            // A draft at the end is still being written.
            let drafts = newest_first.iter().take_while(|row| row.partial).count();
            // The calls of results at the start have not been read.
            let is_stranded = |row: &Stored| !is_all && row.role == Role::Tool;
            let complete = newest_first.into_iter().skip(drafts).rev().skip_while(is_stranded);
            let entries: Vec<_> = complete.map(|row| (row.seq, row.format, row.payload)).collect();
            match safe_cut(&entries, keep.saturating_sub(drafts)) {
                None if !is_all => limit = limit.saturating_mul(4),
                cut => return Ok(cut),
            }
        }
    }
}

/// The message after a seq, if the model wrote both. Only that one shows whether they are one step.
fn past_the_step(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<u64>> {
    let history = Select::current().only(Only::History).without_media();
    let mut pair = history.clone().through(seq).newest(1).load(tx, key)?;
    pair.extend(history.after(seq).oldest(1).load(tx, key)?);
    Ok(pair.get(1).filter(|_| pair.iter().all(|row| row.role == Role::Assistant)).map(|later| later.seq))
}
