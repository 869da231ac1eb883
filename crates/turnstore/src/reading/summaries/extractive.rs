//! A summarizer that needs no model: it quotes.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Summarizer, SummaryDraft, SummaryMessage, SummaryPurpose, SummaryRequest};
use crate::{Pending, Role};

const QUOTE_CHARS: usize = 200;
/// A sentence with less weight, such as "Thanks, will do.", is no point.
const LEAST_WEIGHT: usize = 4;

const STARTED: &str = "Started: ";
const POINT: &str = "- ";
const ENDED: &str = "Ended: ";

/// Counts the messages, and quotes the first, the last and the weightiest sentences between them. It needs no model,
/// gives the same for the same messages, and makes no private summary.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExtractiveSummarizer;

impl ExtractiveSummarizer {
    /// Makes one.
    pub fn new() -> Self {
        Self
    }
}

impl Summarizer for ExtractiveSummarizer {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        Box::pin(async move {
            let previous = request.previous.as_ref().map_or("", |draft| &draft.text);
            let mut extract = Extract::from_text(previous);
            // Instructions and tools' results are not what was said.
            let said = request.messages.iter().filter(|message| matches!(message.role, Role::User | Role::Assistant));
            said.for_each(|message| extract.add(message));
            extract.keep_weightiest(if request.purpose == SummaryPurpose::Compaction { 30 } else { 5 });
            Ok(SummaryDraft::new(extract.to_text(request.message_count)))
        })
    }
}

/// The lines of a summary, each a speaker and a quote. The next part reads them back from its text.
#[derive(Default)]
struct Extract {
    /// An earlier summary from somebody else, which is kept whole.
    preface: String,
    started: Option<String>,
    points: Vec<String>,
    ended: Option<String>,
}

impl Extract {
    fn from_text(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let is_quote = |line: &&&str| [STARTED, POINT, ENDED].iter().any(|label| line.starts_with(label));
        let (before, quotes) = lines.split_at(lines.len() - lines.iter().rev().take_while(is_quote).count());
        let Some((_, preface)) = before.split_last().filter(|(line, _)| is_heading(line)) else {
            return Self { preface: text.to_owned(), ..Self::default() };
        };
        let labelled = |label| quotes.iter().filter_map(move |line| line.strip_prefix(label).map(str::to_owned));
        Self {
            preface: preface.join("\n"),
            started: labelled(STARTED).next(),
            points: labelled(POINT).collect(),
            ended: labelled(ENDED).next(),
        }
    }

    fn add(&mut self, message: &SummaryMessage) {
        if message.text.trim().is_empty() {
            return;
        }
        let speaker = one_line(message.speaker());
        let quote = |text: &str| format!("{speaker}: {}", one_line(text));
        let place = if self.started.is_none() { &mut self.started } else { &mut self.ended };
        *place = Some(quote(&message.text));
        self.points.extend(sentences(&message.text).map(quote));
    }

    /// Keeps at most so many points, in their order, and none twice.
    fn keep_weightiest(&mut self, count: usize) {
        let mut seen = HashSet::new();
        let fresh = self.points.iter().enumerate().filter(|(_, point)| seen.insert(*point) && !self.shows(point));
        let mut ranked: Vec<_> = fresh.map(|(at, point)| (Reverse(weight(point)), at)).collect();
        ranked.retain(|(weight, _)| weight.0 >= LEAST_WEIGHT);
        ranked.sort_unstable();
        ranked.truncate(count);
        ranked.sort_unstable_by_key(|(_, at)| *at);
        self.points = ranked.into_iter().map(|(_, at)| self.points[at].clone()).collect();
    }

    fn shows(&self, point: &str) -> bool {
        self.started.iter().chain(&self.ended).any(|line| line.contains(words_of(point)))
    }

    fn to_text(&self, message_count: u64) -> String {
        let heading = format!("{message_count} message{}.", if message_count == 1 { "" } else { "s" });
        let mut lines: Vec<String> =
            [self.preface.clone(), heading].into_iter().filter(|line| !line.is_empty()).collect();
        lines.extend(self.started.iter().map(|line| format!("{STARTED}{line}")));
        lines.extend(self.points.iter().map(|line| format!("{POINT}{line}")));
        lines.extend(self.ended.iter().map(|line| format!("{ENDED}{line}")));
        lines.join("\n")
    }
}

fn is_heading(line: &str) -> bool {
    line.split_once(' ')
        .is_some_and(|(count, rest)| count.parse::<u64>().is_ok() && ["message.", "messages."].contains(&rest))
}

/// A quote without its speaker.
fn words_of(quote: &str) -> &str {
    quote.split_once(": ").map_or(quote, |(_, words)| words)
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut last = ' ';
    let ends_here = move |next: char| {
        let ends = "\n。！？".contains(next) || (next == ' ' && ".!?".contains(last));
        last = next;
        ends
    };
    text.split_inclusive(ends_here).filter(|sentence| !sentence.trim().is_empty())
}

fn one_line(text: &str) -> String {
    let mut chars = text.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    let mut line: String = chars.by_ref().take(QUOTE_CHARS).collect();
    line.extend(chars.next().map(|_| '…'));
    line
}

/// How much a quote tells: its different words by their length, and a little more for figures such as dates and prices.
fn weight(quote: &str) -> usize {
    let text = words_of(quote).to_lowercase();
    // Code, logs and tools' arguments are full of long words and figures, and are no prose.
    let signs = text.chars().filter(|next| !next.is_alphanumeric() && *next != ' ').count();
    if signs * 10 > text.chars().count() + 20 || text.contains(|next: char| next.is_control() || "{=".contains(next)) {
        return 0;
    }
    let words: HashSet<&str> = text.split(|next: char| !next.is_alphanumeric()).collect();
    let (figures, words): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| word.contains(char::is_numeric));
    figures.len().min(2) * 3 + words.iter().map(|word| word.len() / 4).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_alone_has_weight() {
        for prose in ["Bo can deliver 5 kg each Friday, for $18.", "送货地址改为海港街十二号。"] {
            assert!(weight(&format!("user: {prose}")) >= LEAST_WEIGHT, "{prose}");
        }
        for other in
            ["\x1b[38;2;136;136;136m Context Usage", "look_up {\"order\": 1042}", "at /usr/lib/a.js:10:5 (node:1:2)"]
        {
            assert_eq!(weight(&format!("user: {other}")), 0, "{other}");
        }
    }
}
