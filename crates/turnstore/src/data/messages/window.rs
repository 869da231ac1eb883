//! Finding and reading the messages of one request. No query here walks further than the window.
//!
//! Messages come without their media. Each path here is one that [`super::opaque_runs::skip`] gave.

use std::collections::HashMap;

use turnstore_context::{Lookback, Skipped};

use super::rows::{self, select_messages};
use super::select::{if_linear, number};
use super::{Only, Select};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::{Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Path;

/// Whether conversation `?1` has no branches and no runs of opaque messages.
macro_rules! if_unbroken {
    () => {
        concat!(if_linear!(), " AND NOT EXISTS (SELECT 1 FROM main.opaque_runs WHERE conversation = ?1)")
    };
}

/// Like [`Select::only`], but spares the round trip for the runs.
fn only(path: &Path, only: Only) -> Select<'_> {
    Select::on(path).such_that(only.condition(), &[])
}

/// The places in the log, up to a seq, by which a request chooses its window.
pub(crate) struct Landmarks {
    /// The size of the log.
    pub log_bytes: u64,
    /// The seq of the first message after the leading system messages.
    pub first: Option<u64>,
    /// The seq of the message before the last so many.
    pub before_last: Option<u64>,
    /// The seq of the last message before a lookback.
    pub before_lookback: Option<u64>,
}

impl Landmarks {
    /// Finds them all within the request's first round trip, unless the conversation has branches or runs. `?2` is the seq, `?3`
    /// the number of last messages and `?4` to `?6` a lookback. `?7` and `?8` repeat the seq, or are 0 to skip those two.
    pub const IF_UNBROKEN: &str = concat!(
        "WITH anchor AS MATERIALIZED (
            SELECT seq, raw_end, slim_end FROM main.messages
            WHERE conversation = ?1 AND seq <= ?8 AND format <> 'opaque' AND raw_end <= (
                SELECT raw_end / ?4 * ?4 FROM main.messages WHERE conversation = ?1 AND seq <= ?8 ORDER BY seq DESC LIMIT 1
            ) AND ",
        if_unbroken!(),
        " ORDER BY seq DESC LIMIT 1
        )
        SELECT (SELECT raw_end FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1),
            (SELECT seq FROM main.messages
            WHERE conversation = ?1 AND role <> 'system' AND format <> 'opaque' AND transient IS NULL ORDER BY seq LIMIT 1),
            (SELECT seq FROM main.messages WHERE conversation = ?1 AND seq <= ?7 AND format <> 'opaque' AND transient IS NULL
            ORDER BY seq DESC LIMIT 1 OFFSET ?3),
            (SELECT seq FROM main.messages WHERE conversation = ?1 AND seq <= (SELECT seq FROM anchor) AND format <> 'opaque'
                AND raw_end <= (SELECT raw_end - ?5 FROM anchor) AND slim_end <= (SELECT slim_end - ?6 FROM anchor)
            ORDER BY seq DESC LIMIT 1)
        WHERE ",
        if_unbroken!()
    );

    pub fn args(key: &Hash, until: u64, last: Option<u64>, lookback: Option<Lookback>) -> Vec<Value<'_>> {
        let until_if = |is_needed: bool| if is_needed { until } else { 0 };
        let (step, whole, masked) = lookback.map_or((1, 0, 0), |it| (it.step, it.whole_bytes, it.masked_bytes));
        let numbers =
            [until, last.unwrap_or(0), step, whole, masked, until_if(last.is_some()), until_if(lookback.is_some())];
        [key.to_value()].into_iter().chain(numbers.map(number)).collect()
    }

    pub fn from_row(mut row: Row) -> Result<Self> {
        let log_bytes = row.take::<Option<u64>>()?.unwrap_or(0);
        Ok(Self { log_bytes, first: row.take()?, before_last: row.take()?, before_lookback: row.take()? })
    }

    /// Finds them along a path, which ends where the request does.
    pub fn on(tx: &mut dyn Tx, key: Hash, path: &Path, last: Option<u64>, lookback: Option<Lookback>) -> Result<Self> {
        let end = Select::on(path).newest(1).columns(tx, key, "raw_end")?.pop();
        let log_bytes = end.map_or(Ok(0), |mut row| row.take())?;
        let first = only(path, Only::Dialogue).oldest(1).seqs(tx, key)?.pop();
        let before_last = match last.map(|last| usize::try_from(last).unwrap_or(usize::MAX)) {
            Some(last) => only(path, Only::History).newest(last.saturating_add(1)).seqs(tx, key)?.get(last).copied(),
            None => None,
        };
        let before_lookback = lookback.map_or(Ok(None), |lookback| before(tx, key, path, lookback, log_bytes))?;
        Ok(Self { log_bytes, first, before_last, before_lookback })
    }
}

/// The seq of the last message before a lookback, on a path of so many bytes.
pub(crate) fn before(
    tx: &mut dyn Tx,
    key: Hash,
    path: &Path,
    lookback: Lookback,
    log_bytes: u64,
) -> Result<Option<u64>> {
    let last_within = |raw_end: u64, slim_end: u64| {
        let condition = "AND format <> 'opaque' AND raw_end <= ?5 AND slim_end <= ?6";
        Select::on(path).such_that(condition, &[number(raw_end), number(slim_end)]).newest(1)
    };
    let anchor = last_within(lookback.anchor(log_bytes), u64::MAX).columns(tx, key, "seq, raw_end, slim_end")?.pop();
    let Some(mut anchor) = anchor else { return Ok(None) };
    let (seq, raw_end, slim_end): (u64, u64, u64) = (anchor.take()?, anchor.take()?, anchor.take()?);
    match raw_end.checked_sub(lookback.whole_bytes).zip(slim_end.checked_sub(lookback.masked_bytes)) {
        Some((raw_end, slim_end)) => Ok(last_within(raw_end, slim_end).through(seq).seqs(tx, key)?.pop()),
        None => Ok(None),
    }
}

const RANGE: &str = select_messages!("AND seq BETWEEN ?2 AND ?3 AND format <> 'opaque' ORDER BY seq");

/// With `+ 0` the planner takes the index of transient messages, and does not walk the skipped ones.
const TRANSIENT: &str =
    select_messages!("AND transient IS NOT NULL AND seq + 0 BETWEEN ?2 AND ?3 AND format <> 'opaque'");

/// Pydantic AI keeps the system prompt in the first user message.
const WITH_SYSTEM_PROMPT: &str = select_messages!("AND seq BETWEEN ?2 AND ?3 AND format = 'pydantic-ai'");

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

/// The messages of a path for a model, after a seq.
pub(crate) fn after(tx: &mut dyn Tx, key: Hash, path: &Path, seq: u64) -> Result<Vec<Stored>> {
    only(path, Only::ForModel).after(seq).without_media().load(tx, key)
}

/// The messages of a path around the skipped ones, and of those the transient ones, the standing ones and the last user
/// message in `question`.
pub(crate) fn around(tx: &mut dyn Tx, key: Hash, path: &Path, skipped: Skipped, question: Seqs) -> Result<Vec<Stored>> {
    let Skipped { seq, last_seq, .. } = skipped;
    let ranges = path.within(0..=seq - 1).chain(path.within(last_seq + 1..=u64::MAX));
    let mut wanted: Vec<_> = ranges.map(|seqs| (RANGE, seqs)).collect();
    wanted.extend([(TRANSIENT, (seq, last_seq)), (WITH_SYSTEM_PROMPT, (seq, seq))]);
    // Where no other branch lies among the skipped ones, one round trip is enough.
    if path.within(question.after.min(seq)..=last_seq).count() == 1 {
        wanted.extend([(STANDING, (seq, last_seq)), (LAST_USER_MESSAGE, (question.after.max(seq - 1), question.to))]);
    } else {
        let user = only(path, Only::UserForModel).after(question.after).through(question.to).newest(1);
        let seqs = [user.seqs(tx, key)?, standing(tx, key, path, skipped)?].concat();
        wanted.extend(seqs.into_iter().map(|seq| (RANGE, (seq, seq))));
    }
    let args: Vec<_> =
        wanted.iter().map(|(_, (first, last))| [key.to_value(), number(*first), number(*last)]).collect();
    let queries: Vec<Query<'_>> = wanted.iter().zip(&args).map(|((sql, _), args)| (*sql, &args[..])).collect();
    let found = tx.query_many(&queries)?.into_iter().flatten().collect();
    let mut stored = rows::decode_without_media(tx, key, found)?;
    stored.retain(|row| path.contains(row.seq));
    stored.sort_by_key(|row| row.seq);
    stored.dedup_by_key(|row| row.seq);
    Ok(stored)
}

/// The seq of the newest skipped message of a path on each subject.
fn standing(tx: &mut dyn Tx, key: Hash, path: &Path, skipped: Skipped) -> Result<Vec<u64>> {
    let sql = "SELECT standing, seq FROM main.messages
        WHERE conversation = ?1 AND standing IS NOT NULL AND seq + 0 BETWEEN ?2 AND ?3 ORDER BY standing, seq";
    let all: Vec<(String, u64)> =
        tx.list(sql, args![key, skipped.seq, skipped.last_seq], |mut row| Ok((row.take()?, row.take()?)))?;
    let newest: HashMap<_, _> = all.into_iter().filter(|(_, seq)| path.contains(*seq)).collect();
    Ok(newest.into_values().collect())
}
