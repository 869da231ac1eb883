//! Choosing the part of the log that a budget has room for, so that it changes seldom and a prompt cache hits.

mod compaction;
mod frame;
mod grid;
mod injected;
mod input;
pub(crate) mod load;
mod log;
pub(crate) mod outputs;
pub(crate) mod receipt;
mod repaired;
mod shrink;

pub use compaction::safe_cut;
pub(crate) use frame::{Assembled, Frame};
pub use grid::Reach;
pub use injected::{check_block, default_pin_place, is_users_own};
pub use input::{Entry, History, Note, Options, Pin, SkipReason, Skipped};
pub(crate) use log::{Log, exchange_starts};
pub use receipt::Receipt;
pub(crate) use receipt::leading_bits;
pub use repaired::Repaired;
pub(crate) use shrink::keep_last_images;

use crate::model::Purpose;
use crate::model::sizes;
use crate::{Error, Result};
use log::Plan;

/// What is not history comes out of the budget in steps of this share, so that a small change moves no cut.
const RESERVE_STEPS: u64 = 16;

impl Log<'_> {
    /// The first plan that fits, from the most complete to the barest.
    pub fn fit(mut self) -> Result<Assembled> {
        let whole = Plan { start: self.first, slim_before: 0, dedupe: self.frame.options.dedupe, slim_latest: false };
        let Some(budget) = self.frame.options.budget else { return Ok(self.assemble(whole)) };
        let reach = Reach::new(budget, &self.frame.meter);
        let is_all_read = self.frame.history.skipped.is_none_or(|skipped| skipped.reason != SkipReason::Budget);
        if is_all_read && self.messages.iter().map(sizes::raw).sum::<u64>() <= reach.whole {
            let mut plans = [whole, Plan { dedupe: true, ..whole }].into_iter();
            if let Some(found) = plans.find_map(|plan| self.try_plan(plan, budget)) {
                return Ok(found);
            }
        }
        self.clip_oversized_results(budget);
        self.fit_on_grid(budget).map_or_else(|| self.fit_tightly(budget), Ok)
    }

    fn try_plan(&self, plan: Plan, budget: u64) -> Option<Assembled> {
        let most_bytes = budget.saturating_mul(shrink::MOST_BYTES_PER_TOKEN);
        let unslimmed = &self.messages[plan.start.max(plan.slim_before).min(self.messages.len())..];
        if unslimmed.iter().any(|message| sizes::raw(message) > most_bytes.max(1 << 20)) {
            return None;
        }
        Some(self.assemble(plan)).filter(|assembled| assembled.breakdown.total() <= budget)
    }

    /// The budget in the meter's own tokens.
    fn uncorrected(&self, budget: u64) -> u64 {
        budget.saturating_mul(100) / self.frame.correction
    }

    fn fit_on_grid(&self, budget: u64) -> Option<Assembled> {
        let meter = &self.frame.meter;
        let transient = self.messages.iter().filter(|message| message.purpose == Purpose::Transient);
        let fixed = self.frame.tokens() + transient.map(|message| meter.message(message)).sum::<u64>();
        let taken = budget.saturating_add(fixed).saturating_sub(self.uncorrected(budget));
        let reserve = taken.checked_next_multiple_of((budget / RESERVE_STEPS).max(1))?;
        // Large pins would take the whole older half, so they shrink the grid instead.
        let (size, older) = match reserve > budget / 3 {
            true => (budget.checked_sub(reserve)?, budget.checked_sub(reserve)? / 2),
            false => (budget, budget / 2 - reserve),
        };
        let raw_end = self.frame.history.entries.last().map_or(0, |entry| entry.raw_end);
        let mut tried = Vec::new();
        // Text that is denser than usual overflows the newer half. It first takes from the older, then gets a finer grid.
        for fineness in [1, 2, 4, 16] {
            let slim_before = self.index_at(Reach::new(size / fineness, meter).cut(raw_end)).min(self.unseen());
            for share in [older, older.saturating_sub(size / 8), older.saturating_sub(size / 4)] {
                let plan = Plan {
                    start: self.start_before(slim_before, share),
                    slim_before,
                    dedupe: true,
                    slim_latest: false,
                };
                if !tried.contains(&plan) {
                    tried.push(plan);
                    if let Some(found) = self.try_plan(plan, budget) {
                        return Some(found);
                    }
                }
            }
        }
        None
    }

    /// Gives up stability: everything that may be a placeholder is one, and as many exchanges stay as there is room for.
    fn fit_tightly(&self, budget: u64) -> Result<Assembled> {
        let last = self.starts.last().copied().unwrap_or(self.first);
        let unseen = self.unseen().min(last);
        for (slim_before, slim_latest) in [(unseen, false), (last, false), (last, true)] {
            let starts = &self.starts[..self.starts.partition_point(|start| *start <= slim_before)];
            let attempt =
                |start: &usize| self.try_plan(Plan { start: *start, slim_before, dedupe: true, slim_latest }, budget);
            let earliest = starts.partition_point(|start| attempt(start).is_none());
            if let Some(found) = starts.get(earliest).and_then(attempt) {
                return Ok(found);
            }
        }
        let fixed = (self.frame.tokens() * self.frame.correction).div_ceil(100);
        let barest = Plan { start: last, slim_before: last, dedupe: true, slim_latest: true };
        let bytes: u64 = self.messages[last..].iter().map(sizes::raw).sum();
        let needs = match bytes > 1 << 20 {
            true => format!("has {bytes} bytes of text"),
            false => format!("needs {} tokens", self.assemble(barest).breakdown.total()),
        };
        Err(Error::over_budget(format!(
            "the budget is {budget} tokens, and the smallest request {needs}: it holds the latest user message, the last \
             exchange, and {fixed} tokens of system prompt, pins, notes and tools"
        )))
    }

    /// Results that the model has not seen are cut only if they do not fit even alone. They then get half of the
    /// room, so that some history can stay.
    fn clip_oversized_results(&mut self, budget: u64) {
        let start = self.unseen();
        let alone = Plan { start, slim_before: start, dedupe: true, slim_latest: false };
        if !self.messages[start..].iter().any(|message| message.has_outputs()) {
            return;
        }
        let newest: u64 = self.messages[start..].iter().map(sizes::raw).sum();
        if newest <= sizes::SMALL_OUTPUT || self.try_plan(alone, budget).is_some() {
            return;
        }
        let latest_is_unseen = self.latest_input.is_some_and(|latest| latest >= start);
        let without = Plan { slim_before: self.messages.len(), slim_latest: !latest_is_unseen, ..alone };
        let room = self.uncorrected(budget).saturating_sub(self.assemble(without).estimate);
        let has_history = self.messages[..start].iter().map(sizes::slim).sum::<u64>() > room / 4;
        self.clip(start, if has_history { room / 2 } else { room - room / 5 });
    }
}
