//! Finding the messages that hold a query's terms, and ordering them by BM25.

use std::fmt;

use super::chunks::{self, message_count};
use super::damaged_index;
use super::postings::{Table, in_all};
use super::segments::{Counts, InSegments};
use super::words::Term;
use crate::db::{Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::{Error, Result};

/// BM25's usual constants.
const SATURATION: f64 = 1.2;
const LENGTH_EFFECT: f64 = 0.75;
/// Fixed, so that a message's score does not move as others are written.
const USUAL_WORDS: f64 = 100.0;
/// Scores and weights are whole numbers of this part of 1, so that a cursor holds them exactly.
pub(super) const SCORE_UNIT: u32 = 10_000;
/// Bounds the memory of a search.
const CHUNKS_AT_ONCE: usize = 128;

/// A query for chunks, for [`visit_rows`].
macro_rules! select_chunks {
    ($rest:literal) => {
        concat!(
            "SELECT conversation, first_seq, (SELECT postings FROM main.search_postings p ",
            "WHERE p.conversation = k.conversation AND p.first_seq = k.first_seq) FROM main.search_chunks k WHERE ",
            $rest
        )
    };
}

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
    pub fn parse(text: &str, terms: &[Term]) -> Result<Self> {
        let read = || {
            let mut parts = text.split('.');
            let last = Rank {
                score: parts.next()?.parse().ok()?,
                millis: parts.next()?.parse().ok()?,
                conversation: u128::from_str_radix(parts.next()?, 16).ok()?.to_be_bytes(),
                seq: parts.next()?.parse().ok()?,
            };
            let weights: Vec<u32> = parts.map(|weight| weight.parse().ok()).collect::<Option<_>>()?;
            (weights.len() == terms.len()).then_some(Self { weights, last })
        };
        read().ok_or_else(|| Error::invalid("cursor is not one that an earlier page of this search gave"))
    }
}

type Visit<'a> = dyn FnMut(Hash, &Table<'_>) -> Result<()> + 'a;

/// One search's view of the index of a namespace, or of a conversation.
pub(super) struct Ranking<'a> {
    place: &'a Place,
    terms: &'a [Term],
    in_segments: InSegments,
}

impl<'a> Ranking<'a> {
    pub fn new(tx: &mut dyn Tx, place: &'a Place, terms: &'a [Term]) -> Result<Self> {
        let in_segments = match place.conversation {
            Some(_) => InSegments::nothing(terms),
            None => InSegments::look_up(tx, &place.namespace, terms)?,
        };
        Ok(Self { place, terms, in_segments })
    }

    /// How much each term counts: the rarer where the search looks, the more.
    pub fn weights(&self, tx: &mut dyn Tx) -> Result<Vec<u32>> {
        if self.terms.len() == 1 {
            return Ok(vec![SCORE_UNIT]);
        }
        let Counts { mut messages, mut by_term } = self.in_segments.counts.clone();
        self.visit_direct(tx, &mut |_, chunk| {
            messages = messages.saturating_add(message_count(chunk)?);
            for (term, count) in self.terms.iter().zip(&mut by_term) {
                *count += chunk.postings(*term)?.len() as u64;
            }
            Ok(())
        })?;
        let rarity = |count: u64| ((messages as f64 + 1.0) / (count as f64 + 0.5)).ln();
        Ok(by_term.into_iter().map(|count| ((rarity(count) * f64::from(SCORE_UNIT)) as u32).max(1)).collect())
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
        let mut visit = |conversation, chunk: &Table<'_>| {
            let lists = self.terms.iter().map(|term| chunk.postings(*term)).collect::<Result<Vec<_>>>()?;
            if lists.iter().any(Vec::is_empty) {
                return Ok(());
            }
            let messages = chunks::messages(chunk)?;
            for (place, counts) in in_all(&lists) {
                let message = messages.get(place as usize).ok_or_else(damaged_index)?;
                let score = score(weights, &counts, message.words);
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
        self.visit_direct(tx, &mut visit)?;
        self.visit_segments(tx, &mut visit)?;
        keep_best(&mut best);
        Ok(best)
    }

    /// Visits the chunks that no segment speaks for: all of a conversation's, or the loose ones of a namespace.
    fn visit_direct(&self, tx: &mut dyn Tx, visit: &mut Visit<'_>) -> Result<()> {
        let mut after = (Hash::default(), 0);
        loop {
            let rows = match self.place.conversation {
                Some(_) => tx.rows(
                    select_chunks!("conversation = ?1 AND first_seq > ?2 ORDER BY first_seq LIMIT ?3"),
                    args![self.place.key, after.1, CHUNKS_AT_ONCE],
                ),
                None => tx.rows(
                    select_chunks!(
                        "namespace = ?1 AND shelf = 0 AND slot = 0 AND (conversation, first_seq) > (?2, ?3)
                        ORDER BY conversation, first_seq LIMIT ?4"
                    ),
                    args![self.place.namespace, after.0, after.1, CHUNKS_AT_ONCE],
                ),
            }?;
            let more = rows.len() == CHUNKS_AT_ONCE;
            match visit_rows(rows, visit)? {
                Some(last) if more => after = last,
                _ => return Ok(()),
            }
        }
    }

    fn visit_segments(&self, tx: &mut dyn Tx, visit: &mut Visit<'_>) -> Result<()> {
        const SQL: &str = select_chunks!("namespace = ?1 AND shelf = ?2 AND slot = ?3");
        let namespace = &self.place.namespace;
        for batch in self.in_segments.candidates.chunks(CHUNKS_AT_ONCE) {
            let args: Vec<[Value<'_>; 3]> = batch
                .iter()
                .map(|(segment, slot)| [namespace.to_value(), segment.to_value(), slot.to_value()])
                .collect();
            let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
            visit_rows(tx.query_many(&queries)?.into_iter().flatten(), visit)?;
        }
        Ok(())
    }
}

/// Visits the result of [`select_chunks`], and gives the key of the last chunk.
fn visit_rows(rows: impl IntoIterator<Item = Row>, visit: &mut Visit<'_>) -> Result<Option<(Hash, u64)>> {
    let mut last = None;
    for mut row in rows {
        let (conversation, first_seq) = (row.take()?, row.take()?);
        visit(conversation, &Table::new(&row.take::<Vec<u8>>().map_err(|_| damaged_index())?)?)?;
        last = Some((conversation, first_seq));
    }
    Ok(last)
}

fn score(weights: &[u32], counts: &[u32], words: u64) -> u64 {
    let damping = SATURATION * (1.0 - LENGTH_EFFECT + LENGTH_EFFECT * words as f64 / USUAL_WORDS);
    let part = |(weight, count): (&u32, &u32)| {
        f64::from(*weight) * f64::from(*count) * (SATURATION + 1.0) / (f64::from(*count) + damping)
    };
    weights.iter().zip(counts).map(part).sum::<f64>() as u64
}
