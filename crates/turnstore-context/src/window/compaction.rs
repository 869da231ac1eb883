//! Where a summary may end.

use crate::model::calls::pair;
use crate::model::{Body, Message, Speaker};
use crate::window::exchanges::exchange_starts;
use crate::{Format, Json, formats};

/// The seq of the last message that a summary can stand for, while at least `keep` of `entries` stay after it.
///
/// The cut splits no step and no call from its result, and leaves a call that may still be answered. It comes just
/// before a user's message where that keeps no more than twice `keep`. There is none if it would cover only system
/// messages. `entries` are a seq, a format and a payload each, oldest first, up to the end of the log.
pub fn safe_cut(entries: &[(u64, Format, Json)], keep: usize) -> Option<u64> {
    let mut messages: Vec<Message> = Vec::new();
    for (seq, format, payload) in entries {
        messages.extend(formats::decode(payload, *format).into_iter().map(|message| Message { seq: *seq, ..message }));
    }
    let last_step = messages.iter().rposition(|message| message.speaker == Speaker::Assistant);
    let mut end = messages.len();
    for (number, pair) in (1..).zip(pair(&messages)) {
        let Some(output) = pair.output else {
            let is_in_last_step = last_step.is_some_and(|last| {
                messages[pair.call.message..=last].iter().all(|message| message.speaker == Speaker::Assistant)
            });
            end = if is_in_last_step { end.min(pair.call.message) } else { end };
            continue;
        };
        for at in [pair.call, output] {
            match &mut messages[at.message].parts[at.part].body {
                Body::Call(call) => call.pair = number,
                Body::Output(output) => output.pair = number,
                _ => {}
            }
        }
    }
    let leading = messages.iter().take_while(|message| message.speaker == Speaker::System).count();
    let kept = |start: usize| entries.len() - entries.partition_point(|(seq, ..)| *seq <= messages[start - 1].seq);
    let is_between_entries = |start: usize| messages.get(start).is_none_or(|next| next.seq != messages[start - 1].seq);
    let starts = exchange_starts(&messages).into_iter().chain([messages.len()]);
    let cuts: Vec<usize> = starts
        .filter(|&start| start > leading && start <= end && is_between_entries(start) && kept(start) >= keep)
        .collect();
    let near = cuts.iter().rev().take_while(|start| kept(**start) <= keep.saturating_mul(2));
    let before_input = near.into_iter().find(|start| messages.get(**start).is_none_or(Message::is_user_input));
    before_input.or(cuts.last()).map(|start| messages[start - 1].seq)
}
