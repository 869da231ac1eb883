//! The repaired log as one request sees it: where a window may begin, and what each message would cost in it.

use std::borrow::Cow;
use std::collections::HashSet;

use super::exchanges::exchange_starts;
use super::mask::{self, Masked};
use super::{Frame, Repaired, shrink};
use crate::SkipReason;
use crate::model::{MediaKind, Message, Part, Purpose, Report, Speaker, standing};

/// An earlier user message may take this share of the budget, to say what the window's first steps are about.
const QUESTION_SHARE: u64 = 8;

pub(crate) struct Log<'a> {
    pub(super) frame: &'a Frame<'a>,
    pub(super) repaired: &'a Repaired,
    /// The repaired ones, unless a result had to be cut.
    pub(super) messages: Cow<'a, [Message]>,
    /// Where the unbroken part begins.
    pub(super) first: usize,
    /// Where a window may begin.
    pub(super) starts: Vec<usize>,
    pub(super) latest_input: Option<usize>,
    pub(super) report: Report,
    /// What the images that `last_images` keeps cost, if that is so little that they are best counted like pins.
    pub(super) kept_images: Option<u64>,
    clipped_from: usize,
}

impl<'a> Log<'a> {
    pub fn new(repaired: &'a Repaired, frame: &'a Frame<'a>, report: Report) -> Self {
        let Repaired { ref messages, first, .. } = *repaired;
        let starts = exchange_starts(&messages[first..]).into_iter().map(|start| first + start).collect();
        let latest_input = messages.iter().rposition(|message| message.from_person);
        let kept_images = frame.options.last_images.zip(frame.options.budget).and_then(|(most, budget)| {
            let newest = messages.iter().rev().flat_map(images).take(usize::try_from(most).unwrap_or(usize::MAX));
            Some(newest.map(|image| frame.meter.part(image)).sum()).filter(|tokens| *tokens <= budget / 4)
        });
        let clipped_from = messages.len();
        Self {
            frame,
            repaired,
            messages: messages.into(),
            first,
            starts,
            latest_input,
            report,
            kept_images,
            clipped_from,
        }
    }

    /// Whether the store has earlier messages that a window could hold.
    pub(super) fn has_unread(&self) -> bool {
        self.frame.history.skipped.is_some_and(|skipped| skipped.reason == SkipReason::Budget)
    }

    /// Where the messages begin that the model has not answered, with the step that their results belong to.
    pub(super) fn unseen(&self) -> usize {
        let last_step = self.messages.iter().rposition(|message| message.speaker == Speaker::Assistant);
        let Some(step) = last_step.filter(|step| *step >= self.first) else { return self.first };
        let is_answered_next =
            self.messages.get(step + 1).is_none_or(|next| !next.is_user_input() || next.has_outputs());
        self.start_at_or_before(if is_answered_next { step } else { step + 1 })
    }

    pub(super) fn start_at_or_before(&self, index: usize) -> usize {
        self.starts[self.starts.partition_point(|start| *start <= index).saturating_sub(1)]
    }

    /// What a message adds to a window that holds it whole. A transient one is counted with the pins.
    pub(super) fn whole_tokens(&self, index: usize) -> u64 {
        let (message, meter) = (&self.messages[index], &self.frame.meter);
        let tokens = match message.purpose {
            Purpose::Transient => return 0,
            _ if index >= self.clipped_from => meter.message(message),
            _ => *self.repaired.measures[index].tokens.get_or_init(|| meter.message(message)),
        };
        match self.kept_images {
            Some(_) => tokens.saturating_sub(images(message).map(|image| meter.part(image)).sum()),
            None => tokens,
        }
    }

    /// What it adds to the older part of a window.
    pub(super) fn masked_tokens(&self, index: usize) -> u64 {
        match self.messages[index].purpose {
            Purpose::Transient => 0,
            _ if self.latest_input == Some(index) => self.whole_tokens(index),
            _ => self.masked(index).tokens,
        }
    }

    pub(super) fn masked(&self, index: usize) -> &'a Masked {
        self.repaired.measures[index]
            .masked
            .get_or_init(|| mask::masked(&self.repaired.messages[index], self.frame, self.frame.options.budget))
    }

    pub(super) fn input_before(&self, start: usize) -> Option<usize> {
        self.messages[..start].iter().rposition(|message| message.from_person)
    }

    /// Whether a window that begins at `start` keeps the last user message before it. The latest one always stays. An
    /// earlier one stays while the window begins among the steps that answer it, so that the prefix does not change
    /// when the next one arrives.
    pub(super) fn keeps_question(&self, start: usize, question: usize) -> bool {
        let is_cut_by_option = start == self.first && self.frame.history.skipped.is_some() && !self.has_unread();
        let is_short = |budget: u64| self.masked(question).tokens <= budget / QUESTION_SHARE;
        let is_mid_turn = self.messages.get(start).is_some_and(|message| !message.from_person);
        self.latest_input == Some(question)
            || is_mid_turn && !is_cut_by_option && self.frame.options.budget.is_some_and(is_short)
    }

    /// The messages before `end` whose standing parts no later one before `end` replaces, the newest first.
    pub(super) fn standing_before(&self, end: usize) -> impl Iterator<Item = usize> {
        let mut subjects = HashSet::new();
        let is_newest =
            move |index: &usize| standing::subject(&self.messages[*index]).is_some_and(|it| subjects.insert(it));
        (0..end).rev().filter(is_newest)
    }

    /// Cuts the outputs from `start` on, so that together they have about `room` tokens.
    pub(super) fn clip(&mut self, start: usize, room: u64) {
        shrink::clip_outputs(&mut self.messages.to_mut()[start..], room, &self.frame.meter, &mut self.report);
        self.clipped_from = start;
    }
}

fn images(message: &Message) -> impl Iterator<Item = &Part> {
    message.all_parts().filter(|part| part.media().is_some_and(|media| media.kind == MediaKind::Image))
}
