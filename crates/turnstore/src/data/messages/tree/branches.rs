//! The rows of `branches`, and walks over them. A walk costs as much as the branches that it meets.

use std::ops::RangeInclusive;

use crate::data::messages::Select;
use crate::db::{Row, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Locked, OPEN_END, Path};
use crate::{Error, Result};

/// A row of `branches`. `docs/schema.sql` explains the fields.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Branch {
    pub first_seq: u64,
    pub last_seq: u64,
    pub parent: u64,
    pub version: u64,
    pub chosen: bool,
    pub gaps: u64,
}

const COLUMNS: &str = "b.first_seq, b.last_seq, b.parent, b.version, b.chosen, b.gaps";

impl Branch {
    fn from_row(mut row: Row) -> Result<Self> {
        let (first_seq, last_seq, parent) = (row.take()?, row.take()?, row.take()?);
        Ok(Self { first_seq, last_seq, parent, version: row.take()?, chosen: row.take()?, gaps: row.take()? })
    }

    /// How many messages it has, in a log that has given the seqs up to `last_seq`.
    pub fn count(&self, last_seq: u64) -> u64 {
        (self.last_seq.min(last_seq) + 1).saturating_sub(self.first_seq).saturating_sub(self.gaps)
    }

    pub fn save(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.execute(
            "INSERT INTO main.branches (conversation, last_seq, first_seq, parent, version, chosen, gaps)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (conversation, last_seq)
            DO UPDATE SET first_seq = ?3, parent = ?4, version = ?5, chosen = ?6, gaps = ?7",
            args![chat.key, self.last_seq, self.first_seq, self.parent, self.version, self.chosen, self.gaps],
        )
    }

    pub fn delete(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.execute(
            "DELETE FROM main.branches WHERE conversation = ?1 AND last_seq = ?2",
            args![chat.key, self.last_seq],
        )
    }
}

/// The branches that meet a condition, in which `?1` is the conversation's key and `more` are the other parameters.
pub(super) fn select(tx: &mut dyn Tx, key: Hash, condition: &str, more: &[Value<'_>]) -> Result<Vec<Branch>> {
    let sql = format!("SELECT {COLUMNS} FROM main.branches b WHERE conversation = ?1 {condition}");
    tx.list(&sql, &[args![key], more].concat(), Branch::from_row)
}

/// The branch of a message, in a conversation that has branches.
pub(super) fn holding(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Branch> {
    let found = select(tx, key, "AND last_seq >= ?2 ORDER BY last_seq LIMIT 1", args![seq])?.pop();
    found.filter(|branch| branch.first_seq <= seq).ok_or_else(|| Error::corrupt(format!("no branch holds seq {seq}")))
}

/// The branches that follow one, oldest first.
pub(super) fn children(tx: &mut dyn Tx, key: Hash, parent: u64) -> Result<Vec<Branch>> {
    let mut found = select(tx, key, "AND parent = ?2", args![parent])?;
    found.sort_by_key(|branch| branch.first_seq);
    Ok(found)
}

/// A branch and all before it, from the start.
pub(super) fn ancestors(tx: &mut dyn Tx, key: Hash, last_seq: u64) -> Result<Vec<Branch>> {
    let parent = "SELECT parent FROM main.branches WHERE conversation = ?1 AND last_seq = seq AND parent < seq";
    let sql = format!(
        "WITH RECURSIVE walk (seq) AS (SELECT CAST(?2 AS BIGINT) UNION ALL SELECT ({parent}) FROM walk WHERE seq > 0)
        SELECT {COLUMNS} FROM walk CROSS JOIN main.branches b WHERE conversation = ?1 AND last_seq = seq ORDER BY seq"
    );
    tx.list(&sql, args![key, last_seq], Branch::from_row)
}

/// The branch at which the path ended when it last went through one.
pub(super) fn last_chosen_end(tx: &mut dyn Tx, key: Hash, last_seq: u64) -> Result<u64> {
    let sql = "WITH RECURSIVE walk (seq) AS (
            SELECT CAST(?2 AS BIGINT) UNION ALL SELECT (
                SELECT last_seq FROM main.branches
                WHERE conversation = ?1 AND parent = seq AND chosen = 1 AND last_seq + 0 > seq LIMIT 1
            ) FROM walk WHERE seq IS NOT NULL
        ) SELECT max(seq) FROM walk";
    Ok(tx.value(sql, args![key, last_seq])?.unwrap_or(last_seq))
}

/// Every branch that comes after one, on any path, in the order of their seqs.
pub(super) fn below(tx: &mut dyn Tx, key: Hash, last_seq: u64) -> Result<Vec<Branch>> {
    // A child's seqs are above its parent's, so one pass in their order finds them all.
    let (mut found, mut reached) =
        (select(tx, key, "AND last_seq > ?2 ORDER BY last_seq", args![last_seq])?, vec![last_seq]);
    found.retain(|branch| {
        let is_below = reached.binary_search(&branch.parent).is_ok();
        reached.extend(is_below.then_some(branch.last_seq));
        is_below
    });
    Ok(found)
}

pub(super) fn path_of(branches: &[Branch]) -> Path {
    Path::of(branches.iter().map(|branch| (branch.first_seq, branch.last_seq)))
}

/// The path from the start to a message, on whichever branch that is.
pub(crate) fn path_through(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Path> {
    let current = Path::load(tx, key)?;
    if current.contains(seq) {
        return Ok(current.until(seq));
    }
    let found = select(tx, key, "AND last_seq >= ?2 ORDER BY last_seq LIMIT 1", args![seq])?.pop();
    let end = found.filter(|branch| branch.first_seq <= seq).map_or(0, |branch| branch.last_seq);
    Ok(path_of(&ancestors(tx, key, end)?).until(seq))
}

/// The whole path as it was when it last went through a message.
pub(crate) fn path_last_through(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Path> {
    let current = Path::load(tx, key)?;
    if current.contains(seq) {
        return Ok(current);
    }
    let branch = holding(tx, key, seq)?;
    let end = last_chosen_end(tx, key, branch.last_seq)?;
    Ok(path_of(&ancestors(tx, key, end)?))
}

/// The seqs of a message and of all that come after it, on any path.
pub(crate) fn descendants(chat: &mut Locked<'_>, seq: u64) -> Result<Vec<RangeInclusive<u64>>> {
    if chat.log.path.is_linear() {
        return Ok(vec![seq..=OPEN_END]);
    }
    let own = Branch { first_seq: seq, ..holding(&mut *chat.tx, chat.key, seq)? };
    let all = [vec![own], below(&mut *chat.tx, chat.key, own.last_seq)?].concat();
    Ok(path_of(&all).ranges().iter().map(|(first, last)| *first..=*last).collect())
}

/// Begins a branch for the next message, unless the path ends in the one that appends extend. It reads nothing.
pub(crate) fn begin(chat: &mut Locked<'_>) -> Result<()> {
    let (parent, first_seq) = (chat.log.path.end(), chat.log.last_seq + 1);
    if parent == OPEN_END {
        return Ok(());
    }
    chat.log.path = Path::of(chat.log.path.ranges().iter().copied().chain([(first_seq, OPEN_END)]));
    chat.tx.execute(
        "INSERT INTO main.branches (conversation, last_seq, first_seq, parent, version, chosen, gaps)
        SELECT ?1, ?2, ?3, ?4, coalesce(max(version), 0) + 1, 1, 0 FROM main.branches WHERE conversation = ?1 AND parent = ?4",
        args![chat.key, OPEN_END, first_seq, parent],
    )
}

/// Ends the branch that appends extend, before the path leaves it. A log without branches gets its first.
pub(super) fn close(chat: &mut Locked<'_>) -> Result<()> {
    let (path, last_seq) = (chat.log.path.clone(), chat.log.last_seq);
    if path.is_linear() {
        let Some(first_seq) = Select::on(&path).oldest(1).seqs(&mut *chat.tx, chat.key)?.pop() else { return Ok(()) };
        let gaps = (last_seq + 1).saturating_sub(first_seq).saturating_sub(chat.log.message_count);
        chat.log.path = Path::of([(first_seq, last_seq)]);
        return Branch { first_seq, last_seq, parent: 0, version: 1, chosen: true, gaps }.save(chat);
    }
    if path.end() < OPEN_END {
        return Ok(());
    }
    chat.log.path = path.until(last_seq);
    let sql = "UPDATE main.branches SET last_seq = ?3 WHERE conversation = ?1 AND last_seq = ?2";
    chat.tx.execute(sql, args![chat.key, OPEN_END, last_seq])
}

/// The message after one in its branch.
pub(super) fn next_in(tx: &mut dyn Tx, key: Hash, branch: &Branch, seq: u64) -> Result<Option<u64>> {
    Select::on(&path_of(&[*branch])).next_after(tx, key, seq)
}

/// The closed branch that begins with a message. If none does, the message's own is split there.
pub(super) fn beginning_at(chat: &mut Locked<'_>, seq: u64) -> Result<Branch> {
    close(chat)?;
    let whole = holding(&mut *chat.tx, chat.key, seq)?;
    if whole.first_seq == seq {
        return Ok(whole);
    }
    let mut earlier = Branch { last_seq: seq - 1, gaps: 0, ..whole };
    let mut later = Branch { first_seq: seq, parent: seq - 1, version: 1, chosen: true, gaps: 0, ..whole };
    if whole.gaps > 0 {
        // Only the shorter part is counted.
        let is_earlier = seq - whole.first_seq < whole.last_seq - seq;
        let (short, long) = if is_earlier { (&mut earlier, &mut later) } else { (&mut later, &mut earlier) };
        let count = Select::on(&path_of(&[*short])).count(&mut *chat.tx, chat.key)?;
        short.gaps = short.count(OPEN_END).saturating_sub(count);
        long.gaps = whole.gaps.saturating_sub(short.gaps);
    }
    earlier.save(chat)?;
    later.save(chat).map(|()| later)
}

/// The name of the closed branch that ends with a message. If none does, the message's own is split there.
pub(super) fn ending_at(chat: &mut Locked<'_>, seq: u64) -> Result<u64> {
    close(chat)?;
    if seq == 0 {
        return Ok(0);
    }
    let branch = holding(&mut *chat.tx, chat.key, seq)?;
    match next_in(&mut *chat.tx, chat.key, &branch, seq)? {
        Some(next) => Ok(beginning_at(chat, next)?.parent),
        None => Ok(branch.last_seq),
    }
}

/// Records that the path does not go on from a branch.
pub(super) fn choose_none(chat: &mut Locked<'_>, parent: u64) -> Result<()> {
    let sql = "UPDATE main.branches SET chosen = 0 WHERE conversation = ?1 AND parent = ?2 AND chosen = 1";
    chat.tx.execute(sql, args![chat.key, parent])
}

/// Numbers the versions that follow a branch anew, once some have come or gone.
pub(super) fn renumber(chat: &mut Locked<'_>, parent: u64) -> Result<()> {
    let numbered = children(&mut *chat.tx, chat.key, parent)?.into_iter().zip(1..);
    numbered
        .filter(|(child, version)| child.version != *version)
        .try_for_each(|(child, version)| Branch { version, ..child }.save(chat))
}
