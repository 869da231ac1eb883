//! Exchanges: the runs of messages that stay or go together.

use foldhash::{HashMap, HashMapExt};

use crate::model::{Body, Link, Message, Part, Speaker};

/// The positions that split no reply of the model's, and no call from its result. The first is always 0.
pub(crate) fn exchange_starts(messages: &[Message]) -> Vec<usize> {
    let answered_at = last_results(messages);
    let (mut starts, mut open_until) = (vec![0], 0);
    for (index, message) in messages.iter().enumerate() {
        let closes = matches!(message.parts.first().and_then(Part::link), Some(Link::Closes(_)));
        if index > open_until && !closes && !is_one_reply(&messages[index - 1], message) {
            starts.push(index);
        }
        open_until = open_until.max(answered_at[index]);
    }
    starts
}

/// For each message, the position of the last result of its calls, or 0. A result that came only after the user had
/// spoken again does not count, since it would tie all the turns in between together.
fn last_results(messages: &[Message]) -> Vec<usize> {
    let (mut callers, mut answered_at) = (HashMap::new(), vec![0; messages.len()]);
    for (index, message) in messages.iter().enumerate() {
        for part in &message.parts {
            match &part.body {
                Body::Call(call) if call.pair > 0 => _ = callers.insert(call.pair, index),
                Body::Output(output) => callers.remove(&output.pair).into_iter().for_each(|at| answered_at[at] = index),
                _ => {}
            }
        }
        if message.from_person {
            callers.clear();
        }
    }
    answered_at
}

/// Some formats store a reply as several messages: its reasoning, then its text, then its calls.
fn is_one_reply(before: &Message, after: &Message) -> bool {
    let thinks_anew = after.parts.first().is_some_and(Part::is_reasoning);
    let is_unfinished = before.parts.last().is_some_and(|last| {
        last.is_reasoning() && !thinks_anew || last.call().is_some() || matches!(last.link(), Some(Link::Opens(_)))
    });
    let goes_on = !thinks_anew && after.parts.iter().any(|part| part.call().is_some() || part.link().is_some());
    before.speaker == Speaker::Assistant && after.speaker == Speaker::Assistant && (is_unfinished || goes_on)
}
