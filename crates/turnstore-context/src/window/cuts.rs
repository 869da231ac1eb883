//! Where a window is cut. A read cannot remember its last cuts, so they must come out the same each time.
//!
//! Tokens decide which cuts will do: the newer part, which is sent whole, has from a fifth of the budget to just
//! over half. Among those, the cut after the message whose position in the log is the roundest number wins. It goes on
//! winning while the log grows by over a third of the budget. The older part is then as much as fills the rest.

use std::ops::Range;

use super::Log;
use super::lookback::bytes_for;
use crate::model::{Message, Purpose, standing};

/// What is not history comes out of the budget in steps of this share, so that a small change moves no cut.
const RESERVE_STEPS: u64 = 16;
/// A large newer part takes from the older in steps of this share.
const OVERFLOW_STEPS: u64 = 8;
/// The roundness of a point of the usual grid. Halving the spacing takes one off, and doubling it adds one.
const ON_THE_GRID: u32 = 11;

/// One window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cuts {
    /// Its first message.
    pub start: usize,
    /// Where its newer part begins. Before that, outputs, media and other bulk are placeholders.
    pub whole_from: usize,
    pub dedupe: bool,
    /// Whether the latest user message loses its bulk too.
    pub masks_latest: bool,
}

impl Cuts {
    pub fn new(start: usize, whole_from: usize) -> Self {
        Self { start, whole_from, dedupe: true, masks_latest: false }
    }
}

/// The tokens that a window is planned for.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub total: u64,
    /// The share of the older part and of all that is not history.
    pub older: u64,
    /// All that is not history.
    pub reserved: u64,
}

impl Room {
    pub fn scaled(self, percent: u64) -> Self {
        let scale = |tokens: u64| tokens.saturating_mul(percent) / 100;
        let older = self.reserved + scale(self.older - self.reserved);
        Self { total: older + scale(self.total - self.older), older, ..self }
    }
}

impl Log<'_> {
    /// The budget in the meter's own tokens.
    pub(super) fn uncorrected(&self, budget: u64) -> u64 {
        budget.saturating_mul(100) / self.frame.correction
    }

    /// None if the pins, the tools and the like leave no room to plan with.
    pub(super) fn room(&self, budget: u64) -> Option<Room> {
        let transient = self.messages.iter().filter(|message| message.purpose == Purpose::Transient);
        let transient: u64 = transient.map(|message| self.frame.meter.message(message)).sum();
        let fixed = self.frame.tokens() + transient + self.kept_images.unwrap_or(0);
        let taken = budget.saturating_add(fixed).saturating_sub(self.uncorrected(budget));
        let reserved = taken.checked_next_multiple_of((budget / RESERVE_STEPS).max(1))?;
        Some(match reserved > budget / 3 {
            // Large pins would take the whole older part, so both parts share what they leave.
            true => Room { total: budget, older: reserved + budget.checked_sub(reserved)? / 2, reserved },
            false => Room { total: budget, older: budget / 2 - budget / 16, reserved },
        })
    }

    pub(super) fn cuts_for(&self, room: Room) -> Cuts {
        let (whole_from, overflow) = self.newer_part(room);
        let overflow = overflow.next_multiple_of((room.total / OVERFLOW_STEPS).max(1));
        Cuts::new(self.start_before(whole_from, (room.older - room.reserved).saturating_sub(overflow)), whole_from)
    }

    /// Where the newer part begins, and the tokens that the older part must give up for it.
    fn newer_part(&self, room: Room) -> (usize, u64) {
        let (share, unseen) = (room.total - room.older, self.unseen());
        let older_sums = self.older_sums(room);
        let mut newer: u64 = (unseen..self.messages.len()).map(|index| self.whole_tokens(index)).sum();
        let (mut too_short, mut best) = (None, None);
        for cut in (self.first..=unseen).rev() {
            newer += if cut < unseen { self.whole_tokens(cut) } else { 0 };
            // A short older part leaves its room to the newer one.
            let total = older_sums.get(cut - self.first).copied().unwrap_or(room.older) + newer;
            if total > room.total {
                // If one large message has passed over all the cuts that would do, it stays while some history can.
                let overflow = newer.saturating_sub(share);
                let after_it = too_short.filter(|_| overflow > (room.older - room.reserved) / 2);
                return best.map(|(_, cut)| cut).or(after_it).map_or((cut, overflow), |cut| (cut, 0));
            }
            let roundness = self.roundness(cut, share);
            // In dense text the range can fall between two points of the grid. The next point is then taken early,
            // since a point in between would not last.
            let rank = match total.saturating_sub(room.older) {
                tokens if tokens >= share / 3 => Some(2 * roundness),
                tokens if tokens >= share / 4 && roundness >= ON_THE_GRID => Some(2 * ON_THE_GRID - 1),
                _ => None,
            };
            match rank {
                Some(rank) => best = best.max(Some((rank, cut))),
                None => too_short = Some(cut),
            }
        }
        (best.map(|(_, cut)| cut).or(too_short).unwrap_or(self.first), 0)
    }

    /// What is sent before each cut, for as long as that is less than the older part's share.
    fn older_sums(&self, room: Room) -> Vec<u64> {
        if self.has_unread() {
            return Vec::new();
        }
        let mut sums = vec![room.reserved];
        for index in self.first..self.messages.len() {
            match sums[sums.len() - 1] + self.masked_tokens(index) {
                sum if sum < room.older => sums.push(sum),
                _ => break,
            }
        }
        sums
    }

    /// The higher, the rounder the roundest position is that the entry before a cut covers. A large entry covers a round
    /// one, so the cut that makes it a placeholder lasts.
    fn roundness(&self, cut: usize, share: u64) -> u32 {
        let step = u128::from(bytes_for(share * 3 / 4, &self.frame.meter));
        let Range { start, end } = self.position_before(cut);
        let [start, end] = [start, end].map(|position| (u128::from(position) << (ON_THE_GRID - 1)) / step);
        u128::BITS - (start ^ end).leading_zeros()
    }

    /// The stored bytes of the log that the entry before a cut covers. A cut within an entry has none.
    fn position_before(&self, cut: usize) -> Range<u64> {
        let entries = &self.frame.history.entries;
        let Some(message) = self.messages[..cut].last().filter(|_| cut > self.first + 1) else { return 0..0 };
        let is_whole = self.messages.get(cut).is_none_or(|next| next.seq != message.seq);
        let at = entries.partition_point(|entry| entry.seq < message.seq);
        match (at.checked_sub(1).map(|before| &entries[before]), entries.get(at)) {
            (Some(before), Some(entry)) if is_whole => before.raw_end..entry.raw_end,
            _ => 0..0,
        }
    }

    /// The earliest start from which the masked messages before `cut` have at most `tokens`.
    fn start_before(&self, cut: usize, tokens: u64) -> usize {
        let (mut best, mut counted_from, mut sum) = (self.start_at_or_before(cut), cut, 0);
        let mut question = Some(usize::MAX);
        let standing: Vec<usize> = self.standing_before(cut).collect();
        let mut standing_tokens: u64 = standing.iter().map(|index| self.standing_tokens(*index)).sum();
        let mut standing = standing.into_iter().peekable();
        for &start in self.starts.iter().rev().skip_while(|start| **start > cut) {
            sum += (start..counted_from).map(|index| self.masked_tokens(index)).sum::<u64>();
            counted_from = start;
            if sum > tokens {
                break;
            }
            while let Some(index) = standing.next_if(|index| *index >= start) {
                standing_tokens -= self.standing_tokens(index);
            }
            if question.is_some_and(|question| question >= start) {
                question = self.input_before(start);
            }
            let kept = question.filter(|question| self.keeps_question(start, *question));
            if sum + standing_tokens + kept.map_or(0, |index| self.masked_tokens(index)) <= tokens {
                best = start;
            }
        }
        best
    }

    fn standing_tokens(&self, index: usize) -> u64 {
        self.frame.meter.message(&standing_part(&self.messages[index]))
    }
}

/// A message with its standing parts alone.
pub(super) fn standing_part(message: &Message) -> Message {
    let mut kept = message.clone();
    if !message.parts.iter().all(standing::is_standing) {
        kept.edit().retain(standing::is_standing);
    }
    kept
}
