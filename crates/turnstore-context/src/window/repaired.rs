//! The log after the repairs that no window changes. The next request need only repair what was added since.

use std::cell::OnceCell;

use super::load::{Labels, load};
use super::mask::Masked;
use crate::model::{Body, Message, Part, Purpose, Report, Speaker};
use crate::repair::Target;
use crate::{History, Options, repair};

/// What [`build_on`](crate::build_on) keeps from one request for the next.
#[derive(Default)]
pub struct Repaired {
    made_for: Option<(Target, Labels)>,
    /// Whatever is appended, the messages before this seq are repaired in the same way.
    settled_before: Option<u64>,
    pub(crate) leading_system: Vec<Message>,
    pub(crate) report: Report,
    pub(super) messages: Vec<Message>,
    /// Where the unbroken part begins. Before it stand only messages that were read on their own.
    pub(super) first: usize,
    /// The last seq that was skipped, or that was read and has lost its call.
    pub(super) skipped_to: u64,
    /// Whether all that was read are results, whose calls were not.
    pub(super) begins_with_results: bool,
    /// One for each message.
    pub(super) measures: Vec<Measures>,
    measured_for: Option<u64>,
}

/// What is worked out about a message when a window first needs it. It depends on the budget.
#[derive(Clone, Default)]
pub(super) struct Measures {
    pub tokens: OnceCell<u64>,
    pub masked: OnceCell<Masked>,
}

impl Repaired {
    pub(crate) fn catch_up(&mut self, history: &History, options: &Options, target: &Target) {
        let labels = Labels::new(history, options);
        let made_for = Some((target.clone(), labels));
        let added = match self.settled_before.filter(|_| self.made_for == made_for) {
            Some(seq) => {
                self.forget_from(seq);
                load(history, seq, labels, target, &mut self.report).1
            }
            None => {
                *self = Self { made_for, ..Self::default() };
                let (system, messages) = load(history, 0, labels, target, &mut self.report);
                self.leading_system = system;
                self.begin(messages, history, target)
            }
        };
        let added = repair::adapt(added, target, &mut self.report);
        let earlier_pairs = self.messages.iter().rev().find_map(|message| message.calls().last()).map(|call| call.pair);
        let (paired, settled) = repair::pair_up(added, earlier_pairs.unwrap_or(0), target, &mut self.report);
        self.messages.extend(paired);
        if std::mem::replace(&mut self.measured_for, options.budget) != options.budget {
            self.measures.clear();
        }
        self.measures.resize(self.messages.len(), Measures::default());
        // The last entry may be a draft, which the store reads again.
        let last_seq = history.entries.last().map_or(0, |entry| entry.seq);
        self.settled_before = settled.into_iter().rfind(|seq| *seq < last_seq).or(self.settled_before);
    }

    fn forget_from(&mut self, seq: u64) {
        self.messages.truncate(self.messages.partition_point(|message| message.seq < seq));
        self.measures.truncate(self.messages.len());
        self.report = self.report.filtered(|concerned| concerned < seq);
    }

    /// Takes the messages that were read on their own, and gives the unbroken rest.
    fn begin(&mut self, mut messages: Vec<Message>, history: &History, target: &Target) -> Vec<Message> {
        self.skipped_to = history.skipped.map_or(0, |skipped| skipped.last_seq);
        let mut unbroken = messages.split_off(messages.partition_point(|message| message.seq <= self.skipped_to));
        // Results whose calls were skipped go with them, unless they are all there is.
        let is_result = |message: &&Message| {
            message.speaker == Speaker::User && !message.is_user_input() && message.purpose == Purpose::History
        };
        let stranded = unbroken.iter().take_while(is_result).count();
        self.begins_with_results = stranded == unbroken.len();
        if self.skipped_to > 0 && stranded < unbroken.len() {
            self.skipped_to = unbroken.drain(..stranded).next_back().map_or(self.skipped_to, |last| last.seq);
        }
        self.messages = repair::adapt(messages.iter().map(detached).collect(), target, &mut self.report);
        self.first = self.messages.len();
        unbroken
    }
}

/// A message as it can stand without its neighbours.
pub(super) fn detached(message: &Message) -> Message {
    let stands_alone = |part: &Part| {
        matches!(&part.body, Body::Text(_) | Body::Media(_))
            || matches!(&part.body, Body::Other(other) if other.link.is_none())
    };
    let mut detached = message.clone();
    if !message.parts.iter().all(stands_alone) {
        let is_transient = message.purpose == Purpose::Transient;
        let keep = |part: &Part| match stands_alone(part) {
            true => vec![part.clone()],
            false if is_transient && !part.is_reasoning() => repair::as_text(part),
            false => Vec::new(),
        };
        *detached.edit() = message.parts.iter().flat_map(keep).collect();
    }
    detached
}
