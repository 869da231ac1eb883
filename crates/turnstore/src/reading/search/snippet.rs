//! The part of a message that a hit shows.

use std::collections::HashSet;
use std::ops::Range;

use super::query::Match;

/// Characters before the first match that is shown, and from there on.
const BEFORE: usize = 40;
const AFTER: usize = 160;
/// How many bytes an end may move to fall between two words.
const LEEWAY: usize = 16;

pub(super) struct Snippet {
    pub text: String,
    /// What matched in it, as it is spelled there.
    pub matches: Vec<String>,
}

/// Shows the earliest place where the most of the query's phrases come together.
pub(super) fn snippet(text: &str, matches: &[Match]) -> Snippet {
    let around = |first: usize| {
        let window = window(text, &matches[first].place);
        let within = matches[first..].iter().take_while(move |found| found.place.end <= window.end);
        (window, within)
    };
    let variety = |first: &usize| around(*first).1.map(|found| found.phrase).collect::<HashSet<_>>().len();
    let Some((window, within)) = (0..matches.len()).rev().max_by_key(variety).map(around) else {
        return Snippet { text: String::new(), matches: Vec::new() };
    };
    let mut seen = HashSet::new();
    let matches = within.map(|found| one_line(&text[found.place.clone()])).filter(|it| seen.insert(it.clone()));
    let mark = |left_out: &str| if left_out.trim().is_empty() { "" } else { "…" };
    Snippet {
        text: format!(
            "{}{}{}",
            mark(&text[..window.start]),
            one_line(&text[window.clone()]),
            mark(&text[window.end..])
        ),
        matches: matches.collect(),
    }
}

fn window(text: &str, first: &Range<usize>) -> Range<usize> {
    let start = text[..first.start].char_indices().rev().nth(BEFORE).map_or(0, |(cut, _)| {
        let space = text[cut..first.start].find(char::is_whitespace);
        cut + space.filter(|space| *space <= LEEWAY).unwrap_or(0)
    });
    let end = text[first.start..].char_indices().nth(AFTER).map_or(text.len(), |(length, _)| {
        let space = text[first.start..][..length].rfind(char::is_whitespace);
        first.start + space.filter(|space| length - space <= LEEWAY).unwrap_or(length)
    });
    start..end
}

fn one_line(text: &str) -> String {
    let pieces = text.split(|character: char| character.is_whitespace() || character.is_control());
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}
