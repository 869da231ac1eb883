//! Finding the messages that hold a query's terms, and ordering them by BM25.

use std::fmt;

use super::chunks::Chunk;
use super::postings::{count_at, places};
use super::query::{Matching, Query};
use super::segments::{Counts, SegmentMatches};
use super::{damaged_index, scan};
use crate::db::Tx;
use crate::kernel::ids::{Hash, Place};
use crate::{Error, Result};

/// BM25's usual constants.
const SATURATION: f64 = 1.2;
const LENGTH_EFFECT: f64 = 0.75;
/// Fixed, so that a message's score does not move as others are written.
const USUAL_WORDS: f64 = 100.0;
/// Scores and weights are whole numbers of this part of 1, so that a cursor holds them exactly.
pub(super) const SCORE_UNIT: u32 = 10_000;

/// A message's place among the results, the greatest first. Of equal scores the newer message wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub score: u64,
    millis: i64,
    pub conversation: Hash,
    pub seq: u64,
}

/// Where a page ended. It keeps the first page's weights, so that later writes cannot reorder what follows.
pub(super) struct Cursor {
    pub weights: Vec<u32>,
    pub last: Rank,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rank { score, millis, conversation, seq } = self.last;
        write!(f, "{score}.{millis}.{:x}.{seq}", u128::from_be_bytes(conversation))?;
        self.weights.iter().try_for_each(|weight| write!(f, ".{weight}"))
    }
}

impl Cursor {
    pub fn parse(text: &str, query: &Query) -> Result<Self> {
        let read = || {
            let mut parts = text.split('.');
            let last = Rank {
                score: parts.next()?.parse().ok()?,
                millis: parts.next()?.parse().ok()?,
                conversation: u128::from_str_radix(parts.next()?, 16).ok()?.to_be_bytes(),
                seq: parts.next()?.parse().ok()?,
            };
            let weights: Vec<u32> = parts.map(|weight| weight.parse().ok()).collect::<Option<_>>()?;
            (weights.len() == query.clauses.len()).then_some(Self { weights, last })
        };
        read().ok_or_else(|| Error::invalid("cursor is not one that an earlier page of this search gave"))
    }
}

/// One search's view of the index of a namespace, a contact or a conversation.
pub(super) struct Ranking<'a> {
    place: &'a Place,
    query: &'a Query,
    segments: SegmentMatches,
}

impl<'a> Ranking<'a> {
    pub fn new(tx: &mut dyn Tx, place: &'a Place, query: &'a Query) -> Result<Self> {
        let segments = match place.is_namespace() {
            true => SegmentMatches::look_up(tx, &place.namespace, query)?,
            false => SegmentMatches::nothing(query),
        };
        Ok(Self { place, query, segments })
    }

    /// How much each word counts: the rarer where the search looks, the more.
    pub fn weights(&self, tx: &mut dyn Tx) -> Result<Vec<u32>> {
        if self.query.clauses.len() == 1 {
            return Ok(vec![SCORE_UNIT]);
        }
        let Counts { mut messages, mut by_clause } = self.segments.counts.clone();
        scan::direct(tx, self.place, &mut |_, chunk| {
            messages = messages.saturating_add(chunk.message_count()?);
            for (clause, count) in self.query.clauses.iter().zip(&mut by_clause) {
                *count += chunk.matching(clause, &[])?.len() as u64;
            }
            Ok(())
        })?;
        let rarity = |count: u64| ((messages as f64 + 1.0) / (count as f64 + 0.5)).ln();
        Ok(by_clause.into_iter().map(|count| ((rarity(count) * f64::from(SCORE_UNIT)) as u32).max(1)).collect())
    }

    /// The best `count` messages that rank below `below`, the best first.
    pub fn best(&self, tx: &mut dyn Tx, weights: &[u32], below: Option<Rank>, count: usize) -> Result<Vec<Rank>> {
        let mut best = Vec::new();
        let keep_best = |best: &mut Vec<Rank>| {
            best.sort_unstable_by(|one, other| other.cmp(one));
            best.truncate(count);
        };
        // Once there are enough, the rank that a newcomer has to beat.
        let mut floor = None;
        let mut visit = |conversation, chunk: &Chunk<'_>| {
            let lists =
                self.query.clauses.iter().map(|clause| chunk.matching(clause, &[])).collect::<Result<Vec<_>>>()?;
            let places = places(&lists, self.query.matching == Matching::Loose);
            if places.is_empty() {
                return Ok(());
            }
            let messages = chunk.messages()?;
            for place in places {
                let message = messages.get(place as usize).ok_or_else(damaged_index)?;
                let score = score(weights, lists.iter().map(|list| count_at(list, place)), message.words);
                let rank = Rank { score, millis: message.millis, conversation, seq: message.seq };
                if Some(rank) > floor && below.is_none_or(|below| rank < below) {
                    best.push(rank);
                }
            }
            if best.len() / 2 > count {
                keep_best(&mut best);
                floor = best.last().copied();
            }
            Ok(())
        };
        scan::direct(tx, self.place, &mut visit)?;
        scan::in_segments(tx, &self.place.namespace, &self.segments.candidates, &mut visit)?;
        keep_best(&mut best);
        Ok(best)
    }
}

fn score(weights: &[u32], counts: impl Iterator<Item = u32>, words: u32) -> u64 {
    let damping = SATURATION * (1.0 - LENGTH_EFFECT + LENGTH_EFFECT * f64::from(words) / USUAL_WORDS);
    let part = |(weight, count): (&u32, u32)| {
        f64::from(*weight) * f64::from(count) * (SATURATION + 1.0) / (f64::from(count) + damping)
    };
    weights.iter().zip(counts).map(part).sum::<f64>() as u64
}
