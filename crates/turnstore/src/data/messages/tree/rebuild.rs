//! Working out the branches from the messages that are really there, for a fork, an import and `verify`.

use std::collections::{HashMap, HashSet};

use super::branches::{self, Branch};
use super::moves::follow;
use crate::data::entry::Stored;
use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Locked, OPEN_END, Path};
use crate::{Error, Result};

/// Messages that were added to a log whose branches were sound.
#[derive(Clone, Copy)]
pub(crate) struct Added<'a> {
    /// In the order of their seqs.
    pub messages: &'a [Stored],
    /// The log's last seq before.
    pub last_seq: u64,
}

/// The first seq, if there is one, and the number of the messages that a branch takes.
type Contents = (Option<u64>, u64);

/// The stored branches, and one for any messages after the last.
fn with_open_end(stored: &[Branch]) -> Vec<Branch> {
    let last = stored.last().filter(|last| last.last_seq < OPEN_END);
    let open = last.map(|last| Branch { last_seq: OPEN_END, parent: last.last_seq, chosen: false, ..*last });
    stored.iter().copied().chain(open).collect()
}

/// A branch takes all the messages since the one before it.
fn count(tx: &mut dyn Tx, key: Hash, stored: &[Branch]) -> Result<Vec<Contents>> {
    const SQL: &str = "SELECT min(seq), count(*) FROM main.messages WHERE conversation = ?1 AND seq > ?2 AND seq <= ?3";
    let starts: Vec<u64> = [0].into_iter().chain(with_open_end(stored).iter().map(|branch| branch.last_seq)).collect();
    let args: Vec<[Value<'_>; 3]> =
        starts.windows(2).map(|span| [key.to_value(), span[0].to_value(), span[1].to_value()]).collect();
    let found = tx.query_many(&args.iter().map(|args| (SQL, &args[..])).collect::<Vec<Query<'_>>>())?;
    found.into_iter().flatten().map(|mut row| Ok((row.take()?, row.take()?))).collect()
}

/// The same without reading the log, which an import would otherwise do again for each of its pieces.
fn count_added(stored: &[Branch], Added { mut messages, last_seq }: Added<'_>) -> Vec<Contents> {
    let contents = |(at, branch): (usize, Branch)| {
        let own;
        (own, messages) = messages.split_at(messages.partition_point(|message| message.seq <= branch.last_seq));
        let first = stored.get(at).map(|old| old.first_seq).into_iter().chain(own.first().map(|new| new.seq)).min();
        (first, stored.get(at).map_or(0, |old| old.count(last_seq)) + own.len() as u64)
    };
    with_open_end(stored).into_iter().enumerate().map(contents).collect()
}

/// What the branches should be, and the name of the one that holds the seq `end`, or stands in for it.
/// A branch without messages is dropped.
fn derive(stored: &[Branch], contents: Vec<Contents>, last_seq: u64, end: u64) -> (Vec<Branch>, u64) {
    let candidates = with_open_end(stored);
    let end = candidates.iter().map(|branch| branch.last_seq).find(|last| end > 0 && *last >= end).unwrap_or(0);
    let (mut sound, mut names) = (Vec::<Branch>::new(), HashMap::from([(0, 0)]));
    let (mut versions, mut with_choice) = (HashMap::<u64, u64>::new(), HashSet::new());
    for (branch, (first_seq, count)) in candidates.iter().zip(contents) {
        let previous = sound.last().map_or(0, |previous| previous.last_seq);
        let parent = names.get(&branch.parent).copied().unwrap_or(previous);
        let Some(first_seq) = first_seq else {
            names.insert(branch.last_seq, parent);
            continue;
        };
        // Only the end of the path is open.
        let is_open = branch.last_seq == OPEN_END && end == OPEN_END;
        let name = if is_open { OPEN_END } else { branch.last_seq.min(last_seq) };
        let version = *versions.entry(parent).and_modify(|version| *version += 1).or_insert(1);
        let chosen = branch.chosen && with_choice.insert(parent);
        let gaps = (name.min(last_seq) + 1).saturating_sub(first_seq).saturating_sub(count);
        names.insert(branch.last_seq, name);
        sound.push(Branch { first_seq, last_seq: name, parent, version, chosen, gaps });
    }
    (sound, names[&end])
}

/// Mends the branches of a conversation that has some, and ends its path with the one that holds the seq `end`.
/// `added` may be given if nothing else has changed.
pub(crate) fn rebuild(chat: &mut Locked<'_>, end: u64, added: Option<Added<'_>>) -> Result<()> {
    let mut stored = branches::select(&mut *chat.tx, chat.key, "ORDER BY last_seq", &[])?;
    if stored.is_empty() && chat.log.path.is_linear() {
        return Ok(());
    }
    let known = added.filter(|_| !stored.is_empty()).map(|added| count_added(&stored, added));
    if stored.is_empty() {
        stored.push(Branch { first_seq: 1, last_seq: OPEN_END, parent: 0, version: 1, chosen: true, gaps: 0 });
    }
    let contents = known.map_or_else(|| count(&mut *chat.tx, chat.key, &stored), Ok)?;
    let (sound, end) = derive(&stored, contents, chat.log.last_seq, end);
    chat.tx.execute("DELETE FROM main.branches WHERE conversation = ?1", args![chat.key])?;
    sound.iter().try_for_each(|branch| branch.save(chat))?;
    follow(chat, end)?;
    if sound.is_empty() {
        chat.log.path = Path::default();
    }
    Ok(())
}

/// Fails with `corrupt` unless a conversation's branches, path and count fit its messages.
pub(crate) fn check(tx: &mut dyn Tx, key: Hash) -> Result<()> {
    let sql = "SELECT path, last_seq, message_count FROM main.conversations WHERE key = ?1 AND path IS NOT NULL";
    let Some(mut row) = tx.row(sql, args![key])? else { return Ok(()) };
    let (path, last_seq, message_count): (Path, u64, u64) = (row.take()?, row.take()?, row.take()?);
    let stored = branches::select(tx, key, "ORDER BY last_seq", &[])?;
    let (sound, end) = derive(&stored, count(tx, key, &stored)?, last_seq, path.end());
    if sound != stored {
        return Err(Error::corrupt("its branches do not fit its messages"));
    }
    let on_path = branches::ancestors(tx, key, end)?;
    if stored.is_empty() || branches::path_of(&on_path) != path || on_path.iter().any(|branch| !branch.chosen) {
        return Err(Error::corrupt("its path does not follow its branches"));
    }
    if on_path.iter().map(|branch| branch.count(last_seq)).sum::<u64>() != message_count {
        return Err(Error::corrupt("its count of messages is not the number on its path"));
    }
    Ok(())
}
