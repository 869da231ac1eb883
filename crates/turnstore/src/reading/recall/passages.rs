//! Filling a budget with the best messages, and writing them out for a model.

use std::collections::HashSet;
use std::fmt::Write;

use turnstore_context::{Counter, content_key, recall_block};

use super::periods::date_of;
use super::sources::Sources;
use crate::data::entry::Stored;
use crate::data::messages::rows;
use crate::db::Tx;
use crate::kernel::ids::Hash;
use crate::reading::search::{Kind, Reading};
use crate::{Passage, Recalled, Result};

/// The part of the budget that tools' calls and results may take.
const TOOL_SHARE: u64 = 2;
/// A message is read only if it would fit at so many bytes to a token.
const MOST_BYTES_PER_TOKEN: u64 = 6;
/// Once this part of the budget is all that is left, the rest is not worth another read.
const FULL_SHARE: u64 = 50;
const FEWEST_PER_READ: usize = 4;

/// A message that may become a passage.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub conversation: Hash,
    pub seq: u64,
    pub bytes: u64,
    pub is_tool: bool,
    pub score: f32,
}

/// What the passages must fit in.
#[derive(Clone)]
pub(crate) struct Room {
    pub tokens: u64,
    pub counter: Counter,
    /// The [`content_key`] of each message that the model sees anyway.
    pub held: HashSet<u64>,
}

struct Chosen {
    candidate: Candidate,
    /// Its place among the sources.
    source: usize,
    message: Stored,
    text: String,
}

/// Takes the candidates in their order, as far as they fit. Gives those that it took too.
pub(super) fn fill(
    tx: &mut dyn Tx,
    sources: &Sources,
    candidates: &[Candidate],
    room: &Room,
) -> Result<(Recalled, Vec<Candidate>)> {
    if candidates.is_empty() {
        return Ok(Default::default());
    }
    let limit = room.tokens.saturating_sub(room.counter.per_message());
    let mut filling = Filling {
        sources,
        room,
        left: limit.saturating_sub(room.counter.text(&recall_block(""))),
        left_for_tools: limit / TOOL_SHARE,
        chosen: Vec::new(),
        seen: HashSet::new(),
        days: HashSet::new(),
    };
    let (mut rest, mut misfits) = (candidates.iter(), 0);
    while misfits < 2 * FEWEST_PER_READ && (filling.left > limit / FULL_SHARE) {
        let batch = filling.next_batch(&mut rest);
        if batch.is_empty() {
            break;
        }
        let wanted: Vec<_> = batch.iter().map(|candidate| (candidate.conversation, candidate.seq)).collect();
        for (candidate, message) in batch.into_iter().zip(rows::load_each(tx, &wanted)?) {
            let is_too_long = message.is_some_and(|message| filling.offer(candidate, message) == Offer::TooLong);
            misfits = if is_too_long { misfits + 1 } else { misfits };
        }
    }
    // The whole can cost a little more than its lines did.
    let mut chosen = filling.chosen;
    while !chosen.is_empty() {
        let recalled = written(sources, &chosen, &room.counter);
        if recalled.tokens <= limit {
            return Ok((recalled, chosen.iter().map(|chosen| chosen.candidate).collect()));
        }
        chosen.pop();
    }
    Ok(Default::default())
}

#[derive(PartialEq)]
enum Offer {
    Taken,
    Unwanted,
    TooLong,
}

struct Filling<'a> {
    sources: &'a Sources,
    room: &'a Room,
    left: u64,
    left_for_tools: u64,
    chosen: Vec<Chosen>,
    /// The content keys of the chosen, and the headings that they need.
    seen: HashSet<u64>,
    days: HashSet<(usize, jiff::civil::Date)>,
}

impl Filling<'_> {
    fn left_for(&self, candidate: &Candidate) -> u64 {
        if candidate.is_tool { self.left.min(self.left_for_tools) } else { self.left }
    }

    /// About as many as will use up what is left.
    fn next_batch<'c>(&self, rest: &mut impl Iterator<Item = &'c Candidate>) -> Vec<Candidate> {
        let (mut batch, mut tokens) = (Vec::new(), 0);
        for candidate in rest.filter(|candidate| candidate.bytes / MOST_BYTES_PER_TOKEN < self.left_for(candidate)) {
            batch.push(*candidate);
            tokens += candidate.bytes / 4 + 3;
            if tokens > self.left && batch.len() >= FEWEST_PER_READ {
                break;
            }
        }
        batch
    }

    fn offer(&mut self, candidate: Candidate, message: Stored) -> Offer {
        // The ranking may be older than this read, so the message is checked against the log as it is now.
        let source = self.sources.all.iter().position(|it| it.key == candidate.conversation && it.holds(message.seq));
        let (text, kind) = Reading::default().next(&message);
        let Some(source) = source.filter(|_| kind != Kind::Excluded) else { return Offer::Unwanted };
        let key = content_key(&message.payload, message.format);
        if self.room.held.contains(&key) || self.seen.contains(&key) {
            return Offer::Unwanted;
        }
        let chosen = Chosen { candidate, source, message, text };
        let mut tokens = self.room.counter.text(&chosen.line());
        if !self.days.contains(&chosen.day()) {
            tokens += self.room.counter.text(&chosen.heading(self.sources));
        }
        if tokens > self.left_for(&candidate) {
            return Offer::TooLong;
        }
        self.left -= tokens;
        self.left_for_tools -= if candidate.is_tool { tokens } else { 0 };
        self.seen.insert(key);
        self.days.insert(chosen.day());
        self.chosen.push(chosen);
        Offer::Taken
    }
}

impl Chosen {
    fn day(&self) -> (usize, jiff::civil::Date) {
        (self.source, date_of(self.message.created_at.millis()))
    }

    fn heading(&self, sources: &Sources) -> String {
        let place = if sources.own == Some(self.source) { ", this conversation" } else { "" };
        format!("[{}{place}]\n", self.day().1)
    }

    /// Its later lines are indented, so that none can pass for another message.
    fn line(&self) -> String {
        let is_break = |it: char| matches!(it, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let mut line = if self.candidate.is_tool { "tool" } else { self.message.role.as_str() }.to_owned();
        if let Some(sender) = &self.message.details.sender {
            _ = write!(line, " {}", sender.replace(is_break, " "));
        }
        let text = self.text.trim().replace("\r\n", "\n").replace(is_break, "\n  ");
        line + ": " + &text + "\n"
    }
}

fn written(sources: &Sources, chosen: &[Chosen], counter: &Counter) -> Recalled {
    let mut ordered: Vec<&Chosen> = chosen.iter().collect();
    ordered.sort_by_key(|chosen| (chosen.day(), chosen.message.seq));
    // What one conversation said on one day stays together, under one heading.
    let mut days: Vec<&[&Chosen]> = ordered.chunk_by(|one, next| one.day() == next.day()).collect();
    days.sort_by_key(|day| day[0].message.created_at);

    let (mut recalled, mut quotations) = (Recalled::default(), String::new());
    for day in days {
        quotations += &day[0].heading(sources);
        for chosen in day {
            quotations += &chosen.line();
            recalled.passages.push(Passage {
                conversation: sources.all[chosen.source].id.clone(),
                seq: chosen.message.seq,
                id: chosen.message.id.clone(),
                role: chosen.message.role,
                sender: chosen.message.details.sender.clone(),
                created_at: chosen.message.created_at.to_string(),
                text: chosen.text.clone(),
                score: (f64::from(chosen.candidate.score) * 1000.0).round() / 1000.0,
            });
        }
    }
    recalled.text = recall_block(quotations.trim_end());
    recalled.tokens = counter.text(&recalled.text);
    recalled
}
