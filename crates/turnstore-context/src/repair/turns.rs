//! The order of roles: what is split, what is joined, and where a filler turn goes.

use super::Request;
use crate::formats::fields::into_object;
use crate::model::{Body, Link, Message, Part, Purpose, Rule, Speaker, Text, tags};
use crate::repair::{Maker, Target};
use crate::{Format, Profile};

const OPENING_AFTER_CUT: &str = "[Earlier messages were left out.]";
const OPENING: &str = "[The conversation starts here.]";
const CONTINUE: &str = "Continue.";
const ACKNOWLEDGEMENT: &str = "Noted.";

/// Only Anthropic lets results share a turn with anything else.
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
    if target.format == Format::Anthropic || !request.messages.iter().any(is_mixed) {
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
pub(super) fn merge_neighbours(messages: &mut Vec<Message>) {
    let is_plain =
        |message: &Message| message.parts.iter().all(|part| matches!(part.body, Body::Text(_) | Body::Media(_)));
    join(messages, |_| false, |last, next, _| is_plain(last) && is_plain(next));
}

/// Joins each message to the one before it, if they have one speaker and `should`. That is also told whether any
/// message in the speaker's run is `notable`.
fn join(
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

pub(super) fn arrange(request: &mut Request, target: &Target) {
    demote_system(request, target);
    join_for_target(request, target);
    open_on_user(request, target);
    match target.profile {
        Profile::Mistral => arrange_for_mistral(request, target),
        Profile::Deepseek if target.wants_reasoning_back() => restore_reasoning_field(request),
        _ => {}
    }
    end_on_user(request, target);
}

/// A system message that cannot stand where it is becomes a tagged user message.
fn demote_system(request: &mut Request, target: &Target) {
    if target.is_openai() && target.named(&["o1-mini", "o1-preview"]) {
        request.messages.splice(..0, request.system.drain(..));
    }
    let messages = &mut request.messages;
    let mut index = 0;
    while index < messages.len() {
        let length = messages[index..].iter().take_while(|message| message.speaker == Speaker::System).count();
        let (before, after) = (index.checked_sub(1).map(|before| &messages[before]), messages.get(index + length));
        let rule = match target.profile {
            _ if length == 0 => None,
            Profile::Anthropic => {
                let ends_on_server_tool =
                    |message: &Message| matches!(message.parts.last().and_then(Part::link), Some(Link::Closes(_)));
                let follows_well =
                    before.is_some_and(|before| before.speaker == Speaker::User || ends_on_server_tool(before));
                let leads_well = after.is_none_or(|after| after.speaker == Speaker::Assistant);
                (!(target.takes_system_turns() && follows_well && leads_well)).then_some(Rule::A27)
            }
            Profile::Gemini => Some(Rule::G17),
            Profile::Mistral => {
                let follows_well = before.is_none_or(|before| before.speaker == Speaker::User && !before.has_outputs());
                (!follows_well || after.is_none()).then_some(Rule::M4)
            }
            _ => target.named(&["o1-mini", "o1-preview"]).then_some(Rule::Shape),
        };
        if let Some(rule) = rule {
            for message in &mut messages[index..index + length] {
                request.report.repair(rule, message.seq, "sent a system message as a tagged user message");
                let parts = message.parts.iter().map(|part| part.replaced_by(part.describe())).collect();
                *message = message.sibling(Speaker::User, tags::wrap(parts, "system-note", None));
            }
        }
        index += length.max(1);
    }
}

fn join_for_target(request: &mut Request, target: &Target) {
    let Request { messages, report, is_converted, .. } = request;
    let is_foreign = |message: &Message| message.format != target.format;
    let is_history = |message: &Message| message.purpose == Purpose::History;
    match target.profile {
        Profile::OpenaiResponses => {}
        // The server joins turns itself. Results are joined here too, which is how its own SDK sends them.
        Profile::Anthropic => join(messages, is_foreign, |last, next, has_foreign| {
            has_foreign && (last.speaker == Speaker::Assistant || next.has_outputs())
        }),
        Profile::Gemini => join(messages, Message::has_calls, |last, next, has_calls| {
            if has_calls && !is_foreign(next) {
                report.repair(Rule::G3, next.seq, "joined the model turns of one step");
            }
            let is_plain = !last.has_outputs() && !next.has_outputs() && is_history(last) && is_history(next);
            has_calls || *is_converted && is_plain
        }),
        _ => join(messages, is_foreign, |last, next, has_foreign| {
            let is_one_step = has_foreign && last.speaker == Speaker::Assistant;
            let is_plain = last.speaker != Speaker::System && !last.has_outputs() && !next.has_outputs();
            let must_alternate = target.profile == Profile::Deepseek && is_plain;
            if must_alternate && !is_one_step && is_history(last) && is_history(next) {
                report.repair(Rule::D2, next.seq, "joined two messages of one role");
            }
            is_one_step || must_alternate
        }),
    }
}

fn filler(speaker: Speaker, text: &str) -> Message {
    Message::made(speaker, Purpose::Filler, vec![Part::from_text(text)])
}

fn open_on_user(request: &mut Request, target: &Target) {
    let start = request.messages.iter().take_while(|message| message.speaker == Speaker::System).count();
    let Some(first) = request.messages.get(start).filter(|first| first.speaker == Speaker::Assistant) else { return };
    let is_unsure = request.is_cut || request.is_converted;
    let rule = match target.profile {
        Profile::Gemini if first.has_calls() => Rule::G3,
        Profile::Gemini if is_unsure => Rule::G4,
        Profile::Anthropic if is_unsure => Rule::A17,
        Profile::Mistral => Rule::M4,
        Profile::Deepseek => Rule::D2,
        _ => return,
    };
    request.report.repair(rule, first.seq, "put a short user turn before the model's first");
    request.messages.insert(start, filler(Speaker::User, if request.is_cut { OPENING_AFTER_CUT } else { OPENING }));
}

fn end_on_user(request: &mut Request, target: &Target) {
    let rule = match request.messages.last() {
        None if target.is_openai() && !request.system.is_empty() => None,
        None => Some(target.rule([Rule::C4, Rule::Shape, Rule::A9, Rule::G7])),
        Some(last) if last.speaker != Speaker::Assistant => None,
        Some(last) => {
            let is_paused = matches!(last.parts.last().and_then(Part::link), Some(Link::Opens(_)));
            let is_prefix = !target.model.is_empty()
                && last.format == target.format
                && last.field("prefix").is_some_and(|prefix| prefix == true);
            target.rule_against_prefill().filter(|_| !is_paused && !is_prefix)
        }
    };
    if let Some(rule) = rule {
        request.report.repair(
            rule,
            request.messages.last().map_or(0, |last| last.seq),
            "ended the request on a short user turn",
        );
        request.messages.push(filler(Speaker::User, CONTINUE));
    }
}

fn arrange_for_mistral(request: &mut Request, target: &Target) {
    for mut message in std::mem::take(&mut request.messages) {
        let follows_result = request.messages.last().is_some_and(Message::has_outputs);
        if follows_result && message.speaker == Speaker::User && !message.has_outputs() {
            request.report.repair(
                Rule::M2,
                message.seq,
                "put a short assistant turn between a result and a user message",
            );
            request.messages.push(filler(Speaker::Assistant, ACKNOWLEDGEMENT));
        }
        let speaks = message.parts.iter().filter_map(Part::text).any(|text| !text.is_empty());
        if speaks && message.has_calls() && target.parts_text_from_calls() {
            request.report.repair(Rule::M5, message.seq, "sent text and calls in two messages");
            let said = message.edit().extract_if(.., |part| part.call().is_none()).collect();
            request.messages.push(message.sibling(Speaker::Assistant, said));
        }
        request.messages.push(message);
    }
}

fn restore_reasoning_field(request: &mut Request) {
    let is_field = |part: &Part| part.is_reasoning() && part.field("reasoning_content").is_some();
    let has_field = |message: &Message| message.parts.iter().any(is_field);
    for message in request.messages.iter_mut().filter(|message| message.has_calls() && !has_field(message)) {
        request.report.repair(Rule::D1, message.seq, "added an empty reasoning_content");
        let field = into_object(serde_json::json!({ "reasoning_content": "" }));
        message.edit().insert(0, Part::new(Body::Reasoning(Text::default())).with_native(Format::OpenaiChat, field));
    }
}
