//! Every call gets one result, straight after it, and every result has its call.

use std::collections::{HashMap, HashSet};

use crate::Format;
use crate::model::calls::{At, Pair, pair};
use crate::model::{Body, Call, Message, Output, Part, Purpose, Report, Rule, Speaker};
use crate::repair::Target;

const INTERRUPTED: &str = "The call was interrupted, and no result was recorded. It may or may not have taken effect.";
const RUNNING: &str = "The call is still running, and has no result yet.";
const APPROVED: &str = "The call was approved, and has no result yet.";
const AWAITING: &str = "The call is awaiting approval, and has not run yet.";

/// Moves late results to their calls, answers calls that have none, and turns results that have no call into text.
/// A call and its result then share a `pair` number, above `earlier_pairs`. It also gives the [`clean_breaks`].
pub(crate) fn pair_up(
    mut messages: Vec<Message>,
    earlier_pairs: usize,
    target: &Target,
    report: &mut Report,
) -> (Vec<Message>, Vec<u64>) {
    let mut pairs = pair(&messages);
    let breaks = clean_breaks(&messages, &pairs);
    pairs.retain(|pair| pair.output.is_some() || !(target.rules.calls.may_stay_open)(&messages, pair.call));
    number(&mut messages, &pairs, earlier_pairs, target, report);

    // In Chat each message opens a run of results. Elsewhere the whole step does.
    let stands_alone =
        |pair: &Pair| target.format == Format::OpenaiChat && messages[pair.call.message].format == target.format;
    let together = |a: &Pair, b: &Pair| {
        a.call.message == b.call.message || a.step == b.step && !stands_alone(a) && !stands_alone(b)
    };
    let (mut inserted, mut taken) = (HashMap::new(), HashSet::new());
    for step in pairs.chunk_by(together) {
        let anchor = anchor(&messages, step, stands_alone(&step[0]));
        let placed = placed_results(&messages, anchor, step);
        if is_settled(&messages, step, &placed, target) {
            continue;
        }
        let results = gather(&messages, step, &placed, target, report);
        taken.extend(step.iter().filter_map(|pair| pair.output));
        inserted.insert(anchor, results);
    }

    let mut paired = Vec::with_capacity(messages.len() + inserted.len());
    for (index, mut message) in messages.into_iter().enumerate() {
        let is_taken = |part| taken.contains(&At { message: index, part });
        let is_orphan = |part: &Part| part.output().is_some_and(|output| output.pair == 0);
        let is_touched = message
            .parts
            .iter()
            .enumerate()
            .any(|(at, part)| part.output().is_some() && is_taken(at) || is_orphan(part));
        if is_touched {
            for (_, part) in std::mem::take(message.edit()).into_iter().enumerate().filter(|(at, _)| !is_taken(*at)) {
                if is_orphan(&part) {
                    report.repair(
                        target.rules.ids.stray_result,
                        message.seq,
                        "turned a result that answers no open call into text",
                    );
                }
                message.parts.extend(if is_orphan(&part) { as_text(&part) } else { vec![part] });
            }
        }
        paired.extend((!is_touched || !message.parts.is_empty()).then_some(message));
        paired.extend(inserted.remove(&index).into_iter().flatten());
    }
    (paired, breaks)
}

/// The seqs at which a step begins while no call is open, so that what follows can be paired by itself.
fn clean_breaks(messages: &[Message], pairs: &[Pair]) -> Vec<u64> {
    let (mut breaks, mut pairs, mut last_result) = (Vec::new(), pairs.iter().peekable(), 0);
    for (index, (before, message)) in (1..).zip(messages.iter().zip(messages.iter().skip(1))) {
        while let Some(pair) = pairs.next_if(|pair| pair.call.message < index) {
            last_result = last_result.max(pair.output.map_or(usize::MAX, |at| at.message));
        }
        let begins_step = message.speaker == Speaker::Assistant && before.speaker != Speaker::Assistant;
        if begins_step && message.purpose == Purpose::History && before.seq < message.seq && last_result < index {
            breaks.push(message.seq);
        }
    }
    breaks
}

fn number(messages: &mut [Message], pairs: &[Pair], earlier_pairs: usize, target: &Target, report: &mut Report) {
    for (number, pair) in (earlier_pairs + 1..).zip(pairs) {
        let Body::Call(call) = &mut messages[pair.call.message].parts[pair.call.part].body else { continue };
        call.pair = number;
        let name = call.name.clone();
        let Some(at) = pair.output else { continue };
        let message = &mut messages[at.message];
        let Body::Output(output) = &mut message.parts[at.part].body else { continue };
        let is_misnamed = output.name != name;
        (output.pair, output.name) = (number, name);
        if is_misnamed && target.format == Format::Gemini && message.format == Format::Gemini {
            message.raw = None;
            report.repair(Rule::G9, message.seq, "gave a response the name of its call");
        }
    }
}

/// The message that a step's results must follow.
fn anchor(messages: &[Message], step: &[Pair], stands_alone: bool) -> usize {
    let last_call = step[step.len() - 1].call.message;
    let goes_on = |message: &&Message| !stands_alone && message.speaker == Speaker::Assistant && !message.has_calls();
    let end = last_call + messages[last_call + 1..].iter().take_while(goes_on).count();
    if step.iter().any(|pair| pair.output.is_some_and(|at| at.message == end + 1)) { end } else { last_call }
}

/// The step's results that follow the anchor with nothing in between.
fn placed_results(messages: &[Message], anchor: usize, step: &[Pair]) -> Vec<At> {
    let mut own: Vec<At> = step.iter().filter_map(|pair| pair.output).collect();
    own.sort_unstable();
    let following = (anchor + 1..messages.len())
        .flat_map(|message| (0..messages[message].parts.len().max(1)).map(move |part| At { message, part }));
    own.into_iter().zip(following).take_while(|(own, next)| own == next).map(|(own, _)| own).collect()
}

fn is_settled(messages: &[Message], step: &[Pair], placed: &[At], target: &Target) -> bool {
    let is_native = |at: At| messages[at.message].format == target.format;
    let all_native = step.iter().all(|pair| is_native(pair.call) && pair.output.is_some_and(is_native));
    match target.format {
        Format::OpenaiResponses if all_native => true,
        // Converted calls lose their ids, so only the order pairs them.
        Format::Gemini => {
            all_native && placed.len() == step.len() && placed.iter().all(|at| at.message == placed[0].message)
        }
        _ => placed.len() == step.len(),
    }
}

/// A step's results in the order of its calls.
fn gather(messages: &[Message], step: &[Pair], placed: &[At], target: &Target, report: &mut Report) -> Vec<Message> {
    let mut results: Vec<Message> = Vec::new();
    for pair in step {
        let caller = &messages[pair.call.message];
        let Some(call) = caller.parts[pair.call.part].call() else { continue };
        let Some(at) = pair.output else {
            let (result, state) = made_result(&caller.parts[pair.call.part], call, target);
            let detail = format!("answered a call of {} with a result saying that it {state}", call.name);
            report.repair(target.rules.ids.unanswered_call, caller.seq, detail);
            results.push(caller.sibling(Speaker::User, vec![result]));
            continue;
        };
        let holder = &messages[at.message];
        let is_split = target.format == Format::Gemini
            && holder.format == target.format
            && placed.first().is_some_and(|first| first.message != at.message);
        if placed.binary_search(&at).is_err() || is_split {
            report.repair(
                target.rules.ids.late_result,
                holder.seq,
                format!("moved a result of {} up to its call", call.name),
            );
        }
        results.push(if holder.parts.len() == 1 {
            holder.clone()
        } else {
            holder.sibling(Speaker::User, vec![holder.parts[at.part].clone()])
        });
    }
    if results.len() > 1 && matches!(target.format, Format::Anthropic | Format::Gemini | Format::Bedrock) {
        let rest = results.split_off(1);
        results[0].edit().extend(rest.into_iter().flat_map(|message| message.parts));
    }
    results
}

/// A result for a call that has none, and what it says of the call.
fn made_result(part: &Part, call: &Call, target: &Target) -> (Part, &'static str) {
    let (text, state) = match part.field("async") {
        _ if call.is_approved => (APPROVED, "was approved"),
        _ if call.awaiting_approval => (AWAITING, "is awaiting approval"),
        Some(flag) if flag == true => (RUNNING, "is still running"),
        _ => (INTERRUPTED, "was interrupted"),
    };
    let output = Output::new(&call.id, &call.name, vec![Part::from_text(text)]);
    let mut echoed = part.fields_for(target.format);
    echoed.retain(|key, value| target.rules.calls.echoed_fields.contains(&key.as_str()) && !value.is_null());
    let result = Part::new(Body::Output(Output { pair: call.pair, is_error: text == INTERRUPTED, ..output }));
    (result.with_native(target.format, echoed), state)
}

/// A call or a result as parts that any message can hold.
pub(crate) fn as_text(part: &Part) -> Vec<Part> {
    let Body::Output(output) = &part.body else {
        let text =
            part.call().map_or_else(|| part.describe(), |call| format!("[Call of {}] {}", call.name, call.arguments));
        return vec![part.replaced_by(text)];
    };
    let (media, rest): (Vec<&Part>, Vec<&Part>) = output.content.iter().partition(|inner| inner.media().is_some());
    let kind = if output.is_error { "Error from" } else { "Result of" };
    let name = if output.name.is_empty() { "a tool" } else { &output.name };
    let text = rest.into_iter().map(Part::describe).collect::<Vec<_>>().join("\n");
    let media = media.into_iter().map(|inner| Part { place: part.place, ..inner.clone() });
    std::iter::once(part.replaced_by(format!("[{kind} {name}] {text}"))).chain(media).collect()
}

/// For where no tool can be called: in a system prompt, or with a model that has none.
pub(crate) fn tools_to_text(messages: &mut [Message]) {
    let is_tool = |part: &Part| part.call().is_some() || part.output().is_some() || part.link().is_some();
    for message in messages.iter_mut().filter(|message| message.parts.iter().any(is_tool)) {
        let parts = std::mem::take(message.edit()).into_iter();
        *message.edit() = parts.flat_map(|part| if is_tool(&part) { as_text(&part) } else { vec![part] }).collect();
    }
}
