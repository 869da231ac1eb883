//! Removing messages from a tree. Each function counts what it removed.

use super::branches::{self, Branch};
use super::moves::follow;
use crate::Result;
use crate::data::messages::{Select, log};
use crate::db::args;
use crate::kernel::lock::{Locked, OPEN_END, Path};

/// Removes one message, of any version. What followed it takes its place.
pub(crate) fn remove_one(chat: &mut Locked<'_>, seq: u64) -> Result<u64> {
    if chat.log.path.is_linear() {
        return log::remove(chat, seq..=seq);
    }
    let branch = branches::holding(&mut *chat.tx, chat.key, seq)?;
    if seq > branch.first_seq {
        let removed = log::remove(chat, seq..=seq)?;
        return Branch { gaps: branch.gaps + removed, ..branch }.save(chat).map(|()| removed);
    }
    let removed = log::erase(chat, seq..=seq)?;
    let mut end = chat.log.path.end();
    if let Some(next) = branches::next_in(&mut *chat.tx, chat.key, &branch, seq)? {
        Branch { first_seq: next, gaps: branch.gaps.saturating_sub(next - seq - 1), ..branch }.save(chat)?;
    } else {
        branch.delete(chat)?;
        chat.tx.execute(
            "UPDATE main.branches SET parent = ?3, chosen = chosen * ?4 WHERE conversation = ?1 AND parent = ?2",
            args![chat.key, branch.last_seq, branch.parent, u64::from(branch.chosen)],
        )?;
        branches::renumber(chat, branch.parent)?;
        end = if end == branch.last_seq { branch.parent } else { end };
    }
    settle(chat, end).map(|()| removed)
}

/// Removes a message of the path and all that comes after it, in every version. Its own other versions stay.
pub(crate) fn remove_from(chat: &mut Locked<'_>, seq: u64) -> Result<u64> {
    if chat.log.path.is_linear() {
        return log::remove(chat, seq..=OPEN_END);
    }
    let branch = branches::beginning_at(chat, seq)?;
    let below = branches::below(&mut *chat.tx, chat.key, branch.last_seq)?;
    let removed = erase_all(chat, &[vec![branch], below].concat())?;
    branches::renumber(chat, branch.parent)?;
    settle(chat, branch.parent).map(|()| removed)
}

/// Removes all that comes after the path's messages up to a seq, in every version.
pub(crate) fn remove_after(chat: &mut Locked<'_>, seq: u64) -> Result<u64> {
    if chat.log.path.is_linear() {
        return log::remove(chat, seq.saturating_add(1)..=OPEN_END);
    }
    let last_kept = Select::on(&chat.log.path).through(seq).newest(1).seqs(&mut *chat.tx, chat.key)?.pop();
    let end = branches::ending_at(chat, last_kept.unwrap_or(0))?;
    let below = branches::below(&mut *chat.tx, chat.key, end)?;
    if below.is_empty() {
        return Ok(0);
    }
    let removed = erase_all(chat, &below)?;
    settle(chat, end).map(|()| removed)
}

/// Erases some branches, with which all that follows them must go.
fn erase_all(chat: &mut Locked<'_>, doomed: &[Branch]) -> Result<u64> {
    let mut removed = 0;
    for (first, last) in branches::path_of(doomed).ranges() {
        removed += log::erase_branch(chat, *first..=*last)?;
    }
    doomed.iter().try_for_each(|branch| branch.delete(chat)).map(|()| removed)
}

/// Ends the path with a branch that is left. An empty conversation starts again without branches.
fn settle(chat: &mut Locked<'_>, end: u64) -> Result<()> {
    follow(chat, end)?;
    if end == 0 && branches::select(&mut *chat.tx, chat.key, "LIMIT 1", &[])?.is_empty() {
        chat.log.path = Path::default();
    }
    Ok(())
}
