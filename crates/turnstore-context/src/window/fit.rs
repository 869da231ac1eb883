//! Finding the window that a budget has room for.

use foldhash::{HashSet, HashSetExt};

use super::cuts::Cuts;
use super::{Assembled, Log, shrink};
use crate::model::{Body, Part, sizes};
use crate::{Error, Result};

/// How often to plan for more or for fewer tokens, before giving up on a stable prefix.
const ATTEMPTS: usize = 8;

/// A window within the budget.
struct Fit {
    cuts: Cuts,
    assembled: Assembled,
    /// The tokens that are paid for by recall's share.
    recalled: u64,
}

impl Fit {
    fn tokens(&self) -> u64 {
        self.assembled.breakdown.total() - self.recalled
    }
}

impl Log<'_> {
    /// The request's window. There is none if it may begin among the messages that the store has not read.
    pub fn fit(mut self) -> Result<Option<Assembled>> {
        let whole = Cuts { dedupe: self.frame.options.dedupe, ..Cuts::new(self.first, 0) };
        let Some(budget) = self.frame.options.budget else { return Ok(Some(self.assemble(whole))) };
        if self.has_unread() && (self.repaired.begins_with_results || self.starts.len() == 1) {
            return Ok(None);
        }
        let found = match self.fit_whole(whole, budget) {
            Some(found) => found,
            None => {
                self.clip_oversized_results(budget);
                self.fit_cut(budget)?
            }
        };
        Ok((!self.needs_unread(&found)).then_some(found.assembled))
    }

    fn needs_unread(&self, found: &Fit) -> bool {
        self.has_unread() && found.cuts.start == self.first
    }

    fn attempt(&self, cuts: Cuts, budget: u64) -> Option<Fit> {
        let assembled = self.assemble(cuts);
        let recalled = assembled.breakdown.recall.min(self.frame.options.recall.as_ref().map_or(0, |it| it.tokens));
        Some(Fit { cuts, assembled, recalled }).filter(|fit| fit.tokens() <= budget)
    }

    fn fit_whole(&self, whole: Cuts, budget: u64) -> Option<Fit> {
        // Text is sent whatever the provider and the options. Adding it up rules out most long histories quickly.
        let (meter, room) = (&self.frame.meter, self.uncorrected(budget));
        let (mut least, mut outputs, mut has_repeats) = (0, HashSet::new(), false);
        let text_tokens = |part: &Part| part.text().map_or(0, |text| meter.text(text).saturating_sub(1));
        for part in self.messages[self.first..].iter().rev().flat_map(|message| &message.parts) {
            let is_repeat = shrink::repeatable(part).is_some_and(|text| !outputs.insert(text.digest()));
            has_repeats |= is_repeat;
            least += match &part.body {
                Body::Output(output) if !is_repeat => output.content.iter().map(text_tokens).sum(),
                Body::Call(call) => meter.text(&call.arguments).saturating_sub(1),
                _ => text_tokens(part),
            };
            if least > room {
                return None;
            }
        }
        let deduped = Some(Cuts { dedupe: true, ..whole }).filter(|_| has_repeats && !whole.dedupe);
        self.attempt(whole, budget).or_else(|| self.attempt(deduped?, budget))
    }

    fn fit_cut(&self, budget: u64) -> Result<Fit> {
        match self.fit_stably(budget) {
            Some(found) if self.is_full_enough(&found, budget) => Ok(found),
            Some(found) => Ok(self.fit_tightly(budget).ok().filter(|it| it.tokens() > found.tokens()).unwrap_or(found)),
            None => self.fit_tightly(budget),
        }
    }

    /// Whether it uses half of the budget, or all that can be used beside one message that is too large.
    fn is_full_enough(&self, found: &Fit, budget: u64) -> bool {
        let Cuts { start, whole_from, .. } = found.cuts;
        let is_blocked = || start == self.first && whole_from > start && self.whole_tokens(whole_from - 1) > budget / 2;
        found.tokens() >= budget.div_ceil(2) || self.needs_unread(found) || is_blocked()
    }

    /// A request can cost more or less than its messages do one by one: repeats become pointers, and a provider's rules
    /// add and remove things. So a plan that misses is made again for more or for fewer tokens, in fixed steps.
    fn fit_stably(&self, budget: u64) -> Option<Fit> {
        let room = self.room(budget)?;
        let (mut percent, mut too_little, mut too_much) = (100, 0, None);
        let mut best: Option<Fit> = None;
        for _ in 0..ATTEMPTS {
            match self.attempt(self.cuts_for(room.scaled(percent)), budget) {
                Some(found) if self.is_full_enough(&found, budget) => return Some(found),
                Some(found) => {
                    too_little = percent;
                    best = best.filter(|best| best.tokens() > found.tokens()).or(Some(found));
                }
                None => too_much = Some(percent),
            }
            percent = match too_much {
                None => percent * 3 / 2,
                Some(most) if too_little == 0 => most * 5 / 6,
                Some(most) => too_little.midpoint(most),
            };
        }
        best
    }

    /// Gives up stability. As many exchanges stay as there is room for with placeholders, and if that is all of them,
    /// as many as there is room for are whole.
    fn fit_tightly(&self, budget: u64) -> Result<Fit> {
        let last = self.starts[self.starts.len() - 1];
        let unseen = self.unseen().min(last);
        for (whole_from, masks_latest) in [(unseen, false), (last, false), (last, true)] {
            let starts = &self.starts[..self.starts.partition_point(|start| *start <= whole_from)];
            let cuts = |start, whole_from| Cuts { masks_latest, ..Cuts::new(start, whole_from) };
            let Some(found) = self.earliest(starts, budget, |start| cuts(start, whole_from)) else { continue };
            if found.cuts.start > self.first || self.has_unread() {
                return Ok(found);
            }
            let positions: Vec<usize> = (self.first..=whole_from).collect();
            return Ok(self.earliest(&positions, budget, |whole_from| cuts(self.first, whole_from)).unwrap_or(found));
        }
        let fixed = (self.frame.tokens() * self.frame.correction).div_ceil(100);
        let barest = self.assemble(Cuts { masks_latest: true, ..Cuts::new(last, last) });
        let about = if self.frame.meter.is_rough(barest.estimate) { "about " } else { "" };
        let beside =
            self.frame.options.recall.as_ref().map_or(String::new(), |it| format!(" beside recall's {}", it.tokens));
        Err(Error::over_budget(format!(
            "the budget is {budget} tokens{beside}, and the smallest request needs {about}{} tokens: it holds the latest user \
             message, the last exchange, and {fixed} tokens of system prompt, pins, notes and tools",
            barest.breakdown.total() - barest.breakdown.recall
        )))
    }

    /// The window of the earliest position that fits.
    fn earliest(&self, positions: &[usize], budget: u64, cuts: impl Fn(usize) -> Cuts) -> Option<Fit> {
        let attempt = |position: &usize| self.attempt(cuts(*position), budget);
        positions.get(positions.partition_point(|position| attempt(position).is_none())).and_then(attempt)
    }

    /// Results that the model has not seen are cut only if they do not fit even alone. They then get half of the
    /// room, so that some history can stay.
    fn clip_oversized_results(&mut self, budget: u64) {
        let start = self.unseen();
        let alone = Cuts::new(start, start);
        let is_bulky_output = |part: &Part| part.output().is_some() && sizes::is_bulky(part);
        let has_outputs = self.messages[start..].iter().flat_map(|message| &message.parts).any(is_bulky_output);
        if !has_outputs || self.attempt(alone, budget).is_some() {
            return;
        }
        let mut without = Cuts { masks_latest: self.latest_input.is_none_or(|latest| latest < start), ..alone };
        without.whole_from = self.messages.len();
        // The outputs alone make way. Whatever else is bulk in these messages is sent whole.
        let other_bulk = |index: usize| {
            let others = self.messages[index].parts.iter().filter(|part| part.output().is_none());
            let is_masked = self.masked(index).losses.iter().any(|(rule, _)| *rule != crate::Rule::OldOutput);
            let is_spared = self.latest_input == Some(index);
            others.filter(|_| is_masked && !is_spared).map(|part| self.frame.meter.part(part)).sum::<u64>()
        };
        let Assembled { estimate, breakdown, .. } = self.assemble(without);
        let window = estimate.saturating_sub(self.uncorrected(breakdown.recall));
        let taken = window + (start..self.messages.len()).map(other_bulk).sum::<u64>();
        let room = self.uncorrected(budget).saturating_sub(taken);
        let has_history = self.messages[..start].iter().map(sizes::masked).sum::<u64>() > room / 4;
        self.clip(start, if has_history { room / 2 } else { room - room / 5 });
    }
}
