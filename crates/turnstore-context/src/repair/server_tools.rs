//! The calls and results of a provider's own tools, which turnstore can neither answer nor give another id.

use std::collections::{HashMap, HashSet};

use super::{Request, Target};
use crate::Format;
use crate::formats::unknown::CALLS_WITH_RESULTS;
use crate::model::calls::At;
use crate::model::{Body, Edit, Link, Message, Purpose, Speaker};

/// Writes as text one half of a pair whose other half is missing, and a pair whose id was used before. A call that
/// the server is still to finish stays, and so does one of a kind that is not known.
pub(super) fn settle(request: &mut Request, target: &Target) {
    if !request.messages.iter().flat_map(|message| &message.parts).any(|part| part.link().is_some()) {
        return;
    }
    keep_open_turn_last(&mut request.messages, target);
    // Text after an open call ends it, so what one pass writes can be work for the next.
    while write_halves_as_text(request, target) {}
}

/// Says whether it found any.
fn write_halves_as_text(request: &mut Request, target: &Target) -> bool {
    let mut found = false;
    let (open, mut whole) = match_halves(&request.messages);
    let is_new_kind = |at: &At| {
        let body = &request.messages[at.message].parts[at.part].body;
        matches!(body, Body::Other(other) if !CALLS_WITH_RESULTS.contains(&other.kind.as_str()))
    };
    let may_stay_open = |at: &At| is_new_kind(at) || (target.rules.calls.may_stay_open)(&request.messages, *at);
    whole.extend(open.into_iter().filter(may_stay_open));
    for (index, message) in request.messages.iter_mut().enumerate() {
        let (seq, mut positions) = (message.seq, 0..);
        message.edit_each(|part| {
            let at = At { message: index, part: positions.next().unwrap_or_default() };
            if part.link().is_none() || whole.contains(&at) {
                return Edit::Keep;
            }
            found = true;
            let detail = "wrote a built-in tool's unpaired or repeated call or result as text";
            request.report.repair(target.rules.ids.unanswered_server_call, seq, detail);
            let state = if matches!(part.link(), Some(Link::Opens(_))) { "[Interrupted] " } else { "" };
            Edit::Replace(part.replaced_by(format!("{state}{}", part.describe())))
        });
    }
    found
}

/// A call that a program made is refused without that program, so once that is left out it becomes the model's own.
pub(super) fn drop_lost_callers(request: &mut Request, target: &Target) {
    if !matches!(target.format, Format::Anthropic | Format::OpenaiResponses) {
        return;
    }
    let mut programs = HashSet::new();
    for message in &mut request.messages {
        let seq = message.seq;
        message.edit_each(|part| {
            if let Some(Link::Opens(id)) = part.link() {
                programs.insert(id.clone());
            }
            let caller = part.native_in(target.format).and_then(|native| native.get("caller"));
            let program = caller.and_then(|caller| caller["tool_id"].as_str().or(caller["caller_id"].as_str()));
            if program.is_none_or(|id| programs.contains(id)) {
                return Edit::Keep;
            }
            request.report.repair(target.rules.ids.unanswered_server_call, seq, "removed a caller that is not sent");
            let mut direct = part.clone();
            direct.remove_field("caller");
            Edit::Replace(direct)
        });
    }
}

/// The calls that have no result, and the halves of the pairs that are whole.
fn match_halves(messages: &[Message]) -> (Vec<At>, HashSet<At>) {
    let (mut open, mut used, mut whole) = (HashMap::new(), HashSet::new(), HashSet::new());
    for (message, holder) in messages.iter().enumerate() {
        for (part, link) in holder.parts.iter().enumerate().filter_map(|(at, part)| Some((at, part.link()?))) {
            match link {
                Link::Opens(id) => _ = open.insert(id, At { message, part }),
                Link::Closes(id) => {
                    let opening = open.remove(id).filter(|_| !id.is_empty() && used.insert(id));
                    whole.extend(opening.into_iter().flat_map(|opening| [opening, At { message, part }]))
                }
            }
        }
    }
    (open.into_iter().filter(|(id, _)| !id.is_empty() && !used.contains(id)).map(|(_, at)| at).collect(), whole)
}

/// A note or a tail pin after a call that the server is still to finish would end it, so they go before its turn.
fn keep_open_turn_last(messages: &mut [Message], target: &Target) {
    let is_added = |message: &&Message| matches!(message.purpose, Purpose::Note | Purpose::Pin);
    let added = messages.iter().rev().take_while(is_added).count();
    let history = &messages[..messages.len() - added];
    let open = match_halves(history).0.into_iter().filter(|at| (target.rules.calls.may_stay_open)(history, *at));
    if let Some(call) = open.min() {
        let before = history[..call.message].iter().rposition(|message| message.speaker != Speaker::Assistant);
        messages[before.map_or(0, |before| before + 1)..].rotate_right(added);
    }
}
