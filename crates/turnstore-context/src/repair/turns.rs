//! The order of roles: what is split, what is joined, and where a filler turn goes.

use super::rules::SystemTurn;
use super::{Request, Settings};
use crate::Format;
use crate::model::{Body, Edit, Link, Message, Part, Purpose, Rule, Speaker, standing, tags};
use crate::repair::{Maker, Target};

const OPENING_AFTER_CUT: &str = "[Earlier messages were left out.]";
const OPENING: &str = "[The conversation starts here.]";
const CONTINUE: &str = "Continue.";
const ACKNOWLEDGEMENT: &str = "Noted.";

/// Only Anthropic's and Bedrock's formats let results share a turn with anything else.
pub(super) fn separate_results(request: &mut Request, target: &Target) {
    let is_mixed = |message: &Message| {
        // Media beside responses is known to have failed, and to have passed. A named model gets what it was sent before.
        let is_tolerated = |part: &Part| {
            part.media().is_some()
                && message.format == Format::Gemini
                && target.format == Format::Gemini
                && target.version_of(Maker::Gemini).is_some()
        };
        message.has_outputs() && message.parts.iter().any(|part| part.output().is_none() && !is_tolerated(part))
    };
    let may_share = matches!(target.format, Format::Anthropic | Format::Bedrock)
        && target.rules.turns.against_user_after_result.is_none();
    if may_share || !request.messages.iter().any(is_mixed) {
        return;
    }
    for mut message in std::mem::take(&mut request.messages) {
        if is_mixed(&message) {
            if target.format == Format::Gemini && message.format == Format::Gemini {
                request.report.repair(
                    Rule::G6,
                    message.seq,
                    "moved what shared a turn with responses to a turn of its own",
                );
            }
            let results = message.edit().extract_if(.., |part| part.output().is_some()).collect();
            request.messages.push(message.sibling(Speaker::User, results));
        }
        request.messages.push(message);
    }
}

/// The `merge` option.
pub(super) fn merge_neighbours(request: &mut Request, target: &Target) {
    let is_plain = |message: &Message| {
        !message.parts.is_empty()
            && message.parts.iter().all(|part| matches!(part.body, Body::Text(_) | Body::Media(_)))
    };
    join(&mut request.messages, |_| false, |last, next, _| is_plain(last) && is_plain(next));
    // The other formats have one system prompt anyway.
    if matches!(target.format, Format::OpenaiChat | Format::OpenaiResponses) {
        join(&mut request.system, |_| false, |last, next, _| is_plain(last) && is_plain(next));
    }
}

/// Joins each message to the one before it, if they have one speaker and `should`. That is also told whether any
/// message in the speaker's run is `notable`.
pub(crate) fn join(
    messages: &mut Vec<Message>,
    notable: impl Fn(&Message) -> bool,
    mut should: impl FnMut(&Message, &Message, bool) -> bool,
) {
    let mut verdicts = Vec::new();
    for run in messages.chunk_by(|a, b| a.speaker == b.speaker) {
        let has_notable = run.iter().any(&notable);
        verdicts.extend(run.windows(2).map(|pair| should(&pair[0], &pair[1], has_notable)));
    }
    let mut verdicts = verdicts.into_iter();
    messages.dedup_by(|next, last| {
        let joins = last.speaker == next.speaker && verdicts.next() == Some(true);
        if joins {
            last.edit().append(&mut next.parts);
        }
        joins
    });
}

/// Puts the turns in an order that the target takes.
pub(super) fn arrange(request: &mut Request, settings: &Settings) {
    let (target, rules) = (settings.target, &settings.target.rules);
    open_before_instruction(request, target);
    demote_system(request, target);
    if let Some(rule) = rules.turns.against_user_after_result {
        acknowledge_results(request, rule);
    }
    (rules.turns.join)(request, settings);
    if let Some(rule) = rules.turns.against_repeated_role {
        alternate(request, rule, target);
    }
    open_on_user(request, target);
    rules.after_ordering.iter().for_each(|rule| rule(request, settings));
    end_on_user(request, target);
}

/// For a format whose system prompt is a field of the request, and holds only text.
pub(crate) fn keep_only_text_in_system(request: &mut Request, rule: Rule) {
    for message in &mut request.system {
        let seq = message.seq;
        if message.parts.is_empty() {
            request.report.leave_out(rule, seq, "a system turn with no text, before the first user turn");
        }
        message.edit_each(|part| match part.text() {
            Some(_) => Edit::Keep,
            None => {
                request.report.leave_out(rule, seq, "a part of the system prompt that is not text");
                Edit::Remove
            }
        });
    }
}

/// For a model without a system role. Its rule against system turns then makes a user's message of the prompt.
pub(crate) fn move_system_prompt_into_history(request: &mut Request, _: &Settings) {
    request.messages.splice(..0, request.system.drain(..));
}

/// A system message that cannot stand where it is becomes a tagged user message.
fn demote_system(request: &mut Request, target: &Target) {
    let Request { messages, report, .. } = request;
    let mut index = 0;
    while index < messages.len() {
        let length = messages[index..].iter().take_while(|message| message.speaker == Speaker::System).count();
        let (before, after) = (index.checked_sub(1).map(|before| &messages[before]), messages.get(index + length));
        let place = SystemTurn { before, run: &messages[index..index + length], after };
        if let Some(rule) = (length > 0).then(|| (target.rules.turns.against_system)(place, target)).flatten() {
            for message in &mut messages[index..index + length] {
                let parts: Vec<Part> = message.parts.iter().map(|part| part.replaced_by(part.describe())).collect();
                *message = if parts.is_empty() {
                    report.leave_out(rule, message.seq, "a system turn that only changes a setting");
                    message.sibling(Speaker::User, parts)
                } else {
                    report.repair(rule, message.seq, "sent a system message as a tagged user message");
                    message.sibling(Speaker::User, tags::wrap(parts, "system-note", None))
                };
            }
        }
        index += length.max(1);
    }
    messages.retain(|message| !message.parts.is_empty() || message.raw.is_some() || message.fields.is_some());
}

/// Puts a short turn of the model's between a result and a user's message.
fn acknowledge_results(request: &mut Request, rule: Rule) {
    for message in std::mem::take(&mut request.messages) {
        let follows_result = request.messages.last().is_some_and(Message::has_outputs);
        if follows_result && message.speaker == Speaker::User && !message.has_outputs() {
            request.report.repair(rule, message.seq, "put a short assistant turn between a result and a user message");
            request.messages.push(filler(Speaker::Assistant, ACKNOWLEDGEMENT));
        }
        request.messages.push(message);
    }
}

/// Joins neighbours of one role. In Chat, results have a role of their own.
fn alternate(request: &mut Request, rule: Rule, target: &Target) {
    let Request { messages, report, .. } = request;
    let is_result = |message: &Message| target.format == Format::OpenaiChat && message.has_outputs();
    let is_history = |message: &Message| message.purpose == Purpose::History;
    join(
        messages,
        |_| false,
        |last, next, _| {
            let joins = last.speaker != Speaker::System && !is_result(last) && !is_result(next);
            // Joining another format's results to their turn is part of converting them.
            let is_conversion =
                next.format != target.format && (last.has_outputs() || last.speaker == Speaker::Assistant);
            if joins && !is_conversion && is_history(last) && is_history(next) {
                report.repair(rule, next.seq, "joined two messages of one role");
            }
            joins
        },
    );
}

fn filler(speaker: Speaker, text: &str) -> Message {
    Message::made(speaker, Purpose::Filler, vec![Part::from_text(text)])
}

/// Claude takes a standing instruction only after a user's turn. As text it would have no effect.
fn open_before_instruction(request: &mut Request, target: &Target) {
    let is_instruction =
        |first: &&Message| first.speaker == Speaker::System && first.parts.iter().any(standing::is_standing);
    if let Some(first) =
        request.messages.first().filter(is_instruction).filter(|_| request.is_cut && target.format == Format::Anthropic)
    {
        request.report.repair(Rule::A17, first.seq, "put a short user turn before a system turn");
        request.messages.insert(0, filler(Speaker::User, OPENING_AFTER_CUT));
    }
}

fn open_on_user(request: &mut Request, target: &Target) {
    let start = request.messages.iter().take_while(|message| message.speaker == Speaker::System).count();
    let Some(first) = request.messages.get(start).filter(|first| first.speaker == Speaker::Assistant) else { return };
    let Some(rule) = (target.rules.turns.against_opening)(first, request) else { return };
    request.report.repair(rule, first.seq, "put a short user turn before the model's first");
    request.messages.insert(start, filler(Speaker::User, if request.is_cut { OPENING_AFTER_CUT } else { OPENING }));
}

fn end_on_user(request: &mut Request, target: &Target) {
    let rule = match request.messages.last() {
        None if target.rules.turns.takes_system_alone && !request.system.is_empty() => None,
        None => Some(target.rules.ids.empty_request),
        Some(last) if last.speaker != Speaker::Assistant => None,
        Some(last) => {
            let is_paused = matches!(last.parts.last().and_then(Part::link), Some(Link::Opens(_)));
            let is_prefix = !target.model.is_empty()
                && last.format == target.format
                && last.field("prefix").is_some_and(|prefix| prefix == true);
            target.rules.turns.against_prefill.filter(|_| !is_paused && !is_prefix)
        }
    };
    if let Some(rule) = rule {
        let seq = request.messages.last().map_or(0, |last| last.seq);
        request.report.repair(rule, seq, "ended the request on a short user turn");
        request.messages.push(filler(Speaker::User, CONTINUE));
    }
}
