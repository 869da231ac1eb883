//! The current path through a conversation's tree of messages, as ranges of seqs.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::db::{FromValue, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::{Error, Result};

/// Where a range ends while appends extend it. It is above every seq, and JavaScript reads it exactly.
pub(crate) const OPEN_END: u64 = (1 << 48) - 1;

/// The first and the last seq of each range, in order. A conversation without versions has none, and holds every seq.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(Option<Arc<[(u64, u64)]>>);

impl Path {
    pub const SELECT: &str = "SELECT path FROM main.conversations WHERE key = ?1";

    pub fn load(tx: &mut dyn Tx, key: Hash) -> Result<Self> {
        Ok(tx.value(Self::SELECT, args![key])?.unwrap_or_default())
    }

    /// Joins the ranges that touch, so that there are only as many as the path has jumps.
    pub fn of(ranges: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let mut joined: Vec<(u64, u64)> = Vec::new();
        for (first, last) in ranges {
            match joined.last_mut() {
                Some(before) if before.1 + 1 == first => before.1 = last,
                _ => joined.push((first, last)),
            }
        }
        Self(Some(joined.into()))
    }

    pub fn ranges(&self) -> &[(u64, u64)] {
        self.0.as_deref().unwrap_or(&[(1, OPEN_END)])
    }

    /// Whether the conversation has no branches.
    pub fn is_linear(&self) -> bool {
        self.0.is_none()
    }

    /// The last seq of the last range, or 0.
    pub fn end(&self) -> u64 {
        self.ranges().last().map_or(0, |(_, last)| *last)
    }

    /// Every path holds 0, which stands for the start.
    pub fn contains(&self, seq: u64) -> bool {
        seq == 0 || self.within(seq..=seq).next().is_some()
    }

    /// The parts of its ranges that lie within some seqs.
    pub fn within(&self, seqs: RangeInclusive<u64>) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        let (ranges, (from, to)) = (self.ranges(), seqs.into_inner());
        let rest = &ranges[ranges.partition_point(|(_, last)| *last < from)..];
        let found = &rest[..rest.partition_point(|(first, _)| *first <= to && from <= to)];
        found.iter().map(move |(first, last)| (from.max(*first), to.min(*last)))
    }

    /// Its start, up to a seq.
    pub fn until(&self, seq: u64) -> Self {
        Self::of(self.within(0..=seq))
    }

    /// The last seq that it shares with another path of the same tree, or 0.
    pub fn shared_end(&self, other: &Self) -> u64 {
        let mut shared =
            self.ranges().iter().rev().filter_map(|(first, last)| other.within(*first..=*last).next_back());
        shared.next().map_or(0, |(_, last)| last)
    }
}

impl ToValue for Path {
    fn to_value(&self) -> Value<'_> {
        let Some(ranges) = &self.0 else { return Value::Null };
        let shown: Vec<_> = ranges.iter().map(|(first, last)| (first, (*last < OPEN_END).then_some(last))).collect();
        Value::Blob(serde_json::to_vec(&shown).expect("numbers are JSON").into())
    }
}

impl FromValue for Path {
    fn from_value(value: Value<'static>) -> Result<Self> {
        let Some(bytes) = Option::<Vec<u8>>::from_value(value)? else { return Ok(Self(None)) };
        let damaged = || Error::corrupt("the conversation's path is damaged");
        let shown: Vec<(u64, Option<u64>)> = serde_json::from_slice(&bytes).map_err(|_| damaged())?;
        let ranges: Arc<[_]> = shown.into_iter().map(|(first, last)| (first, last.unwrap_or(OPEN_END))).collect();
        let is_sound = ranges.iter().all(|(first, last)| (1..=*last).contains(first) && *last <= OPEN_END)
            && ranges.windows(2).all(|pair| pair[0].1 < pair[1].0);
        if is_sound { Ok(Self(Some(ranges))) } else { Err(damaged()) }
    }
}
