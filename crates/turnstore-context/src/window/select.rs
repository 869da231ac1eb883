//! The messages of one window, and the account of those that it leaves out.

use foldhash::{HashSet, HashSetExt};

use super::cuts::{Cuts, standing_part};
use super::repaired::detached;
use super::{Assembled, Log, mask, shrink};
use crate::model::{Message, Part, Purpose, Report, Rule, Speaker, standing};
use crate::repair::as_text;
use crate::{Entry, SkipReason};

impl Log<'_> {
    pub(super) fn assemble(&self, cuts: Cuts) -> Assembled {
        let mut losses = Vec::new();
        let mut as_sent = |index: usize| {
            let message = &self.messages[index];
            let is_latest = self.latest_input == Some(index);
            let is_spared = message.purpose == Purpose::Transient || is_latest && !cuts.masks_latest;
            if index >= cuts.whole_from || is_spared {
                return message.clone();
            }
            // The latest user message may lose its media, and never its words.
            let media_only = is_latest.then(|| mask::masked(message, self.frame, None));
            let masked = media_only.as_ref().unwrap_or_else(|| self.masked(index));
            losses.extend_from_slice(&masked.losses);
            masked.message.as_ref().unwrap_or(message).clone()
        };
        let (question, standing) = (self.question(cuts), self.standing_before(cuts.start).collect::<Vec<_>>());
        let mut early = Vec::new();
        for (index, message) in self.messages[..cuts.start].iter().enumerate() {
            if question == Some(index) || message.purpose == Purpose::Transient {
                early.push((index, detached(&as_sent(index))));
            } else if standing.contains(&index) {
                early.push((index, standing_part(message)));
            }
        }
        early.retain(|(_, message)| !message.parts.is_empty());
        let mut window: Vec<Message> = (cuts.start..self.messages.len()).map(as_sent).collect();

        let mut report = self.report_for(cuts.start, &early);
        for (rule, what) in
            [(Rule::OldOutput, "old tool output"), (Rule::OldImage, "old image"), (Rule::OldPart, "old part")]
        {
            let seqs: Vec<u64> = losses.iter().filter(|(kind, _)| *kind == rule).map(|(_, seq)| *seq).collect();
            report.leave_out_each(rule, &seqs, what, "replaced by a reference");
        }
        let last_call = self.messages[..cuts.start].iter().rev().find_map(|message| message.calls().last());
        results_to_text(&mut window, last_call.map_or(0, |call| call.pair), &mut report);
        put_before(early.into_iter().map(|(_, message)| message).collect(), &mut window);
        if cuts.dedupe {
            shrink::point_to_repeats(&mut window, &mut report);
        }
        self.frame.assemble(window, cuts.start > self.first || self.repaired.skipped_to > 0, report)
    }

    /// The user message before the window that is sent with it.
    fn question(&self, cuts: Cuts) -> Option<usize> {
        let question = self.input_before(cuts.start).filter(|question| self.keeps_question(cuts.start, *question));
        // The barest window makes no room for a message that it can do without.
        let is_barest = cuts.masks_latest && self.starts.last() == Some(&cuts.start);
        question.filter(|question| !is_barest || self.latest_input == Some(*question))
    }

    /// What was done to the messages that are sent, and which ones are not.
    fn report_for(&self, start: usize, early: &[(usize, Message)]) -> Report {
        let history = self.frame.history;
        if start == 0 && history.skipped.is_none() {
            return self.report.clone();
        }
        let kept = early.iter().map(|(_, message)| message).chain(&self.messages[start..]);
        let sent: HashSet<u64> = kept.chain(&self.repaired.leading_system).flat_map(Message::seqs).collect();
        let mut dropped = HashSet::new();
        for (index, message) in self.messages[..start].iter().enumerate() {
            let is_whole = |(at, kept): &(usize, Message)| *at == index && kept.parts.len() >= message.parts.len();
            if message.purpose != Purpose::Transient && !early.iter().any(is_whole) {
                dropped.extend(message.seqs());
            }
        }
        let first_sent = self.messages.get(start).map_or(u64::MAX, |message| message.seq);
        let mut gaps = Gaps::default();
        let (mut previous, mut partly): (Option<(&Entry, bool)>, _) = (None, Vec::new());
        for entry in &history.entries {
            // An entry with no message of its own was joined to the input before it, or had nothing in it.
            let is_sent = match previous {
                _ if sent.contains(&entry.seq) || dropped.contains(&entry.seq) => sent.contains(&entry.seq),
                Some((before, is_sent)) if self.is_joined(before, entry) => is_sent,
                _ => entry.seq > first_sent,
            };
            if let Some(skipped) = history.skipped {
                let unread_from = previous.map_or(0, |(before, _)| before.seq + 1).max(skipped.seq);
                gaps.add(self.reason(unread_from), unread_from, skipped.last_seq.min(entry.seq - 1));
            }
            match is_sent {
                true => gaps.close(),
                false => gaps.add(self.reason(entry.seq), entry.seq, entry.seq),
            }
            partly.extend(Some(entry.seq).filter(|seq| is_sent && dropped.contains(seq)));
            previous = Some((entry, is_sent));
        }
        if let Some(skipped) = history.skipped {
            let unread_from = previous.map_or(0, |(before, _)| before.seq + 1).max(skipped.seq);
            gaps.add(self.reason(unread_from), unread_from, skipped.last_seq);
        }

        let mut report = self.report.filtered(|seq| !gaps.holds(seq));
        for (rule, first, last) in gaps.ranges {
            let what = match rule {
                Rule::Summary => "messages that the summary stands for",
                Rule::Last => "messages before the last ones",
                _ => "old messages that the budget has no room for",
            };
            report.leave_out_messages(rule, first, last, what);
        }
        report.leave_out_each(Rule::OldPart, &partly, "message", "sent only in part");
        report
    }

    fn is_joined(&self, before: &Entry, entry: &Entry) -> bool {
        self.frame.options.combine_inputs && entry.input_group.is_some() && entry.input_group == before.input_group
    }

    /// Why a message before the window is not sent.
    fn reason(&self, seq: u64) -> Rule {
        match self.frame.history.skipped.filter(|_| seq <= self.repaired.skipped_to).map(|skipped| skipped.reason) {
            Some(SkipReason::Summary) => Rule::Summary,
            Some(SkipReason::Last) => Rule::Last,
            Some(SkipReason::Budget) | None => Rule::Budget,
        }
    }
}

/// The runs of messages that are not sent, in order, each with its reason and its first and last seq.
#[derive(Default)]
struct Gaps {
    ranges: Vec<(Rule, u64, u64)>,
    is_open: bool,
}

impl Gaps {
    fn add(&mut self, rule: Rule, first: u64, last: u64) {
        if first > last {
            return;
        }
        match self.ranges.last_mut().filter(|(earlier, ..)| self.is_open && *earlier == rule) {
            Some((.., end)) => *end = last,
            None => self.ranges.push((rule, first, last)),
        }
        self.is_open = true;
    }

    fn close(&mut self) {
        self.is_open = false;
    }

    fn holds(&self, seq: u64) -> bool {
        let next = self.ranges.get(self.ranges.partition_point(|(.., last)| *last < seq));
        next.is_some_and(|(_, first, _)| *first <= seq)
    }
}

/// Writes as text the late results whose calls are left out, which are those up to the pair `last_left_out`.
fn results_to_text(window: &mut [Message], last_left_out: usize, report: &mut Report) {
    let is_stranded = |part: &Part| part.output().is_some_and(|output| (1..=last_left_out).contains(&output.pair));
    for message in window.iter_mut().filter(|message| message.parts.iter().any(is_stranded)) {
        report.repair(Rule::Budget, message.seq, "turned a late result into text, since its call is left out");
        let parts = std::mem::take(message.edit()).into_iter();
        *message.edit() = parts.flat_map(|part| if is_stranded(&part) { as_text(&part) } else { vec![part] }).collect();
    }
}

/// Puts the messages that were kept from before a window where providers take them: their own summary first, and a
/// system turn between the user's turn and the model's.
fn put_before(mut early: Vec<Message>, window: &mut Vec<Message>) {
    let is_directive = |message: &Message| message.speaker == Speaker::System && message.purpose == Purpose::History;
    let directives: Vec<Message> = early.extract_if(.., |message| is_directive(message)).collect();
    let first_step = window.iter().position(|message| message.speaker != Speaker::User).unwrap_or(window.len());
    window.splice(first_step..first_step, directives);
    early.sort_by_key(|message| !message.parts.iter().any(standing::is_compaction));
    window.splice(..0, early);
}
