//! Google's SDKs keep each chunk of a streamed answer as a message of its own, and a chunk can end within a word. Gemini
//! reads them as one text, and other providers do not.

use super::Target;
use crate::Format;
use crate::model::{Message, Part, Speaker, Text};

/// Joins the chunks that are only white space, before a provider's rules remove them. The rest wait for the window,
/// which can then still begin within a long run of the model's messages.
pub(super) fn join_blanks(messages: &mut Vec<Message>, target: &Target) {
    join_where(messages, target, Text::is_blank);
}

pub(super) fn join(messages: &mut Vec<Message>, target: &Target) {
    join_where(messages, target, |_| true);
}

fn join_where(messages: &mut Vec<Message>, target: &Target, may_join: fn(&Text) -> bool) {
    let is_answer = |message: &Message| {
        target.format != Format::Gemini && message.format == Format::Gemini && message.speaker == Speaker::Assistant
    };
    let goes_on = |before: &Part, after: &Part| {
        before
            .text()
            .zip(after.text())
            .is_some_and(|(before, after)| may_join(after) && !is_new_sentence(before, after))
    };
    messages.dedup_by(|next, last| {
        let is_one = is_answer(last) && is_answer(next) && (last.purpose, last.maker) == (next.purpose, next.maker);
        let joins = is_one && last.parts.last().zip(next.parts.first()).is_some_and(|(a, b)| goes_on(a, b));
        if joins {
            last.edit().append(&mut next.parts);
        }
        joins
    });
    let joined = |run: &[Part]| match run {
        [only] => only.clone(),
        _ => run[0].replaced_by(run.iter().map(Part::describe).collect::<String>()),
    };
    for message in messages.iter_mut().filter(|message| is_answer(message)) {
        if message.parts.windows(2).any(|pair| goes_on(&pair[0], &pair[1])) {
            *message.edit() = message.parts.chunk_by(goes_on).map(joined).collect();
        }
    }
}

/// A chunk that begins a sentence has a space before it. One without is a message of its own, unless it is code.
fn is_new_sentence(before: &str, after: &str) -> bool {
    let word = after.split_whitespace().next().unwrap_or_default();
    let letters = word.trim_end_matches(['.', ',', '!', '?', ':']);
    let is_word = letters.chars().all(|c| c.is_alphabetic() || "'’-".contains(c));
    let is_initial = word.len() == 2 && word.ends_with('.');
    before.ends_with(['.', '!', '?']) && after.starts_with(char::is_uppercase) && is_word && !is_initial
}
