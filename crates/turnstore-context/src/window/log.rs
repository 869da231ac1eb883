//! The windows that can be cut from the repaired log.

use std::borrow::Cow;
use std::collections::HashSet;

use super::repaired::{Repaired, detached};
use super::shrink;
use super::{Assembled, Frame};
use crate::SkipReason;
use crate::model::{Body, Link, Message, Part, Purpose, Report, Rule, Speaker, sizes};

/// An earlier user message may take this share of the budget, to say what the window's first steps are about.
const OPENER_SHARE: u64 = 8;

pub(crate) struct Log<'a> {
    pub(super) frame: &'a Frame<'a>,
    repaired: &'a Repaired,
    /// The repaired ones, unless a result had to be cut.
    pub(super) messages: Cow<'a, [Message]>,
    pub(super) first: usize,
    /// Where a window may begin.
    pub(super) starts: Vec<usize>,
    pub(super) latest_input: Option<usize>,
    skipped_to: u64,
    report: Report,
}

/// One window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub start: usize,
    /// Outputs and images before this message are placeholders.
    pub slim_before: usize,
    pub dedupe: bool,
    /// Whether that goes for the latest user message too.
    pub slim_latest: bool,
}

impl<'a> Log<'a> {
    pub fn new(repaired: &'a Repaired, frame: &'a Frame<'a>, report: Report) -> Self {
        let Repaired { ref messages, first, skipped_to, .. } = *repaired;
        let starts = exchange_starts(&messages[first..]).into_iter().map(|start| first + start).collect();
        let latest_input = messages.iter().rposition(|message| message.from_person);
        Self { frame, repaired, messages: messages.into(), first, starts, latest_input, skipped_to, report }
    }

    /// Where the messages begin that the model has not answered, with the step that their results belong to.
    pub(super) fn unseen(&self) -> usize {
        let last_step = self.messages.iter().rposition(|message| message.speaker == Speaker::Assistant);
        let Some(step) = last_step.filter(|step| *step >= self.first) else { return self.first };
        let is_answered_next =
            self.messages.get(step + 1).is_none_or(|next| !next.is_user_input() || next.has_outputs());
        self.start_at_or_before(if is_answered_next { step } else { step + 1 })
    }

    fn start_at_or_before(&self, index: usize) -> usize {
        self.starts[self.starts.partition_point(|start| *start <= index).saturating_sub(1)]
    }

    /// The message that holds a raw position.
    pub(super) fn index_at(&self, position: u64) -> usize {
        let entries = &self.frame.history.entries;
        let seq =
            entries.get(entries.partition_point(|entry| entry.raw_end <= position)).map_or(u64::MAX, |entry| entry.seq);
        let unbroken = &self.messages[self.first..];
        self.first + unbroken.iter().position(|message| message.seq >= seq).unwrap_or(unbroken.len())
    }

    /// The earliest start from which the messages before `cut`, slimmed, have at most `tokens`.
    pub(super) fn start_before(&self, cut: usize, tokens: u64) -> usize {
        let meter = &self.frame.meter;
        let cost = |index: usize| match &self.messages[index] {
            message if message.purpose == Purpose::Transient => 0,
            message if sizes::slim(message) > tokens.saturating_mul(shrink::MOST_BYTES_PER_TOKEN) => tokens + 1,
            _ => meter.message(self.slim(index)),
        };
        let (mut best, mut counted_from, mut sum) = (self.start_at_or_before(cut), cut, 0);
        let mut opener = Some(usize::MAX);
        for &start in self.starts.iter().rev().skip_while(|start| **start > cut) {
            sum += (start..counted_from).map(cost).sum::<u64>();
            counted_from = start;
            if sum > tokens {
                break;
            }
            if opener.is_some_and(|opener| opener >= start) {
                opener = self.input_before(start);
            }
            let needed = opener.filter(|opener| self.needs_opener(start, *opener));
            if sum + needed.map_or(0, cost) <= tokens {
                best = start;
            }
        }
        best
    }

    fn input_before(&self, start: usize) -> Option<usize> {
        self.messages[..start].iter().rposition(|message| message.from_person)
    }

    /// The latest user message always stays. An earlier one stays while the window begins among the steps that answer
    /// it, so that the prefix does not change when the next one arrives.
    fn needs_opener(&self, start: usize, opener: usize) -> bool {
        let is_cut_by_option =
            start == self.first && self.frame.history.skipped.is_some_and(|gap| gap.reason != SkipReason::Budget);
        let is_small = |budget: u64| {
            let most = budget / OPENER_SHARE;
            sizes::slim(&self.messages[opener]) <= most.saturating_mul(shrink::MOST_BYTES_PER_TOKEN)
                && self.frame.meter.message(self.slim(opener)) <= most
        };
        let is_mid_turn = self.messages.get(start).is_some_and(|message| !message.from_person);
        self.latest_input == Some(opener)
            || is_mid_turn && !is_cut_by_option && self.frame.options.budget.is_some_and(is_small)
    }

    fn slim(&self, index: usize) -> &Message {
        self.repaired.slimmed(index).unwrap_or(&self.messages[index])
    }

    pub(super) fn clip(&mut self, start: usize, room: u64) {
        shrink::clip_outputs(&mut self.messages.to_mut()[start..], room, &self.frame.meter, &mut self.report);
    }

    pub(super) fn assemble(&self, plan: Plan) -> Assembled {
        let is_last = plan.start == self.starts[self.starts.len() - 1];
        let opener = self.input_before(plan.start).filter(|opener| self.needs_opener(plan.start, *opener));
        // The barest window makes no room for a message that it can do without.
        let opener = opener.filter(|opener| !(is_last && plan.slim_latest) || self.latest_input == Some(*opener));
        let is_kept = |index: &usize| Some(*index) == opener || self.messages[*index].purpose == Purpose::Transient;
        let early: Vec<usize> = (0..plan.start).filter(is_kept).collect();

        let (mut outputs, mut images) = (Vec::new(), Vec::new());
        let mut window = Vec::with_capacity(early.len() + self.messages.len() - plan.start);
        for index in early.iter().copied().chain(plan.start..self.messages.len()) {
            let mut message = &self.messages[index];
            let is_spared =
                message.purpose == Purpose::Transient || self.latest_input == Some(index) && !plan.slim_latest;
            if index < plan.slim_before && !is_spared {
                for part in message.parts.iter().filter(|part| sizes::is_bulky(part) && part.place.seq > 0) {
                    if part.output().is_some() { &mut outputs } else { &mut images }.push(part.place.seq);
                }
                message = self.slim(index);
            }
            window.extend(if index < plan.start {
                Some(detached(message)).filter(|kept| !kept.parts.is_empty())
            } else {
                Some(message.clone())
            });
        }

        let mut report = self.report_for(plan.start, &early);
        report.leave_out_each(Rule::OldOutput, &outputs, "old tool output", "replaced by a reference");
        report.leave_out_each(Rule::OldImage, &images, "old image", "replaced by a reference");
        if plan.dedupe {
            shrink::point_to_repeats(&mut window, &mut report);
        }
        self.frame.assemble(window, plan.start > self.first || self.skipped_to > 0, report)
    }

    /// What was done to the messages that are sent, and which ones are not.
    fn report_for(&self, start: usize, early: &[usize]) -> Report {
        let dropped = &self.messages[self.first..start];
        let skipped = self.frame.history.skipped;
        let first_dropped = skipped.map(|skipped| skipped.seq).or(dropped.first().map(|message| message.seq));
        let first_sent = self.messages.get(start).map_or(u64::MAX, |message| message.seq);
        let last_dropped =
            dropped.iter().map(|message| message.seq).filter(|seq| *seq <= first_sent).max().unwrap_or(self.skipped_to);
        let early: HashSet<u64> = early.iter().map(|index| self.messages[*index].seq).collect();
        let is_sent =
            |seq: u64| seq > last_dropped || first_dropped.is_none_or(|first| seq < first) || early.contains(&seq);
        let mut report = self.report.filtered(is_sent);

        let kept = if early.is_empty() { "" } else { ", but for the latest input among them" };
        let mut budget_from = first_dropped;
        if let Some(skipped) = skipped.filter(|skipped| skipped.reason != SkipReason::Budget) {
            let (rule, why) = match skipped.reason {
                SkipReason::Summary => (Rule::Summary, "the messages that the summary stands for"),
                _ => (Rule::Last, "the messages before the last ones"),
            };
            report.leave_out_range(rule, skipped.seq, self.skipped_to, format!("{why}{kept}"));
            budget_from = dropped.first().map(|message| message.seq);
        }
        if let Some(first) = budget_from {
            report.leave_out_range(Rule::Budget, first, last_dropped.max(first), format!("the oldest messages{kept}"));
        }
        report
    }
}

/// The positions that split no step, and no call from its result. The first is always 0.
pub(crate) fn exchange_starts(messages: &[Message]) -> Vec<usize> {
    let (mut starts, mut open) = (vec![0], 0_usize);
    for (index, message) in messages.iter().enumerate() {
        let continues =
            index > 0 && message.speaker == Speaker::Assistant && messages[index - 1].speaker == Speaker::Assistant;
        let closes = matches!(message.parts.first().and_then(Part::link), Some(Link::Closes(_)));
        let is_step =
            |message: &Message| message.parts.iter().any(|part| part.text().is_none()) || message.field("id").is_some();
        let splits_step = continues && (is_step(message) || is_step(&messages[index - 1]));
        if index > 0 && open == 0 && !splits_step && !closes {
            starts.push(index);
        }
        for part in &message.parts {
            match &part.body {
                Body::Call(call) if call.pair > 0 => open += 1,
                Body::Output(output) if output.pair > 0 => open = open.saturating_sub(1),
                _ => {}
            }
        }
    }
    starts
}
