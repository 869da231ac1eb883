//! The rules of OpenAI's Responses on item ids, and on reasoning and the items that were made with it.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Request;
use crate::Format;
use crate::formats::responses::is_item;
use crate::model::{Body, Message, Part, Report, Rule, Speaker};

const FORMAT: Format = Format::OpenaiResponses;

pub(super) fn mend(request: &mut Request, is_unstored: bool) {
    let Request { system, messages, report, is_cut, .. } = request;
    split_into_items(messages);
    let mut seen = HashSet::new();
    system.iter_mut().chain(messages.iter_mut()).for_each(|item| check_id(item, &mut seen, report));

    // A group is some reasoning items and what the model made after them.
    let is_one_group = |a: &Message, b: &Message| {
        a.speaker == Speaker::Assistant && b.speaker == Speaker::Assistant && (is_reasoning(a) || !is_reasoning(b))
    };
    let mut may_have_lost_reasoning = *is_cut;
    for group in messages.chunk_by_mut(is_one_group).filter(|group| group[0].speaker == Speaker::Assistant) {
        let (reasoning, made) = group.split_at_mut(group.iter().take_while(|item| is_reasoning(item)).count());
        let is_headless = std::mem::take(&mut may_have_lost_reasoning) && reasoning.is_empty();
        let fault = reasoning.iter_mut().find_map(|item| fault(item, made.first(), is_unstored));
        for item in reasoning {
            match fault {
                Some((rule, why)) => {
                    report.leave_out(rule, item.seq, why);
                    item.edit().clear();
                }
                None => tidy(item, report),
            }
        }
        if fault.is_some() || is_headless {
            for item in made.iter_mut().filter(|item| id_of(item).is_some()) {
                report.repair(Rule::R7, item.seq, "removed the id of an item whose reasoning is not sent");
                remove_id(item);
            }
        }
    }
    messages.retain(|item| !item.parts.is_empty() || item.raw.is_some());
}

fn split_into_items(messages: &mut Vec<Message>) {
    let is_several = |message: &Message| message.parts.len() > 1 && message.parts.iter().any(is_item);
    for message in std::mem::take(messages) {
        if !is_several(&message) {
            messages.push(message);
            continue;
        }
        let runs = message.parts.chunk_by(|a, b| !is_item(a) && !is_item(b));
        let stale_reasoning = message.stale_reasoning;
        messages.extend(runs.map(|run| Message { stale_reasoning, ..message.sibling(message.speaker, run.to_vec()) }));
    }
}

fn is_reasoning(item: &Message) -> bool {
    item.parts.first().is_some_and(Part::is_reasoning)
}

fn id_of(item: &Message) -> Option<&Value> {
    match item.parts.first().filter(|part| is_item(part)) {
        Some(part) => part.native_in(FORMAT)?.get("id").filter(|id| !id.is_null()),
        None => item.field("id").filter(|_| item.format == FORMAT),
    }
}

fn remove_id(item: &mut Message) {
    item.remove_field("id");
    item.remove_field("status");
    for part in item.edit().iter_mut().filter(|part| is_item(part)) {
        let is_server_item =
            matches!(&part.body, Body::Other(other) if other.link.is_none() && other.kind != "compaction");
        if is_server_item {
            // It is nothing without its id.
            *part = part.replaced_by(part.describe());
        } else {
            part.remove_field("id");
        }
    }
}

/// R8 and R9.
fn check_id(item: &mut Message, seen: &mut HashSet<String>, report: &mut Report) {
    let Some(id) = id_of(item) else { return };
    let prefix = match item.parts.first().map(|part| &part.body) {
        Some(Body::Reasoning(_)) => "rs",
        Some(Body::Call(call)) if call.shape != crate::model::Arguments::Freeform => "fc",
        Some(Body::Call(_) | Body::Output(_) | Body::Other(_)) => "",
        _ => "msg",
    };
    let id = id.as_str().unwrap_or_default();
    let is_legal = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    let (rule, detail) = if id.is_empty() || !id.starts_with(prefix) || !is_legal {
        (Rule::R8, "removed an item id that OpenAI did not issue")
    } else if !seen.insert(id.to_owned()) {
        (Rule::R9, "removed an item id that was used before")
    } else {
        return;
    };
    report.repair(rule, item.seq, detail);
    remove_id(item);
}

/// Why a reasoning item cannot be sent.
fn fault(item: &mut Message, follower: Option<&Message>, is_unstored: bool) -> Option<(Rule, &'static str)> {
    let is_encrypted = item.parts[0].field("encrypted_content").is_some_and(|content| content != "");
    // Frameworks keep the reasoning's id and lose the others. Encrypted, it can do without.
    if is_encrypted && item.raw.is_none() && follower.is_some_and(|follower| id_of(follower).is_none()) {
        remove_id(item);
    }
    let has_id = id_of(item).is_some();
    if item.stale_reasoning {
        Some((Rule::R11, "reasoning that is unfinished, or that another vendor's model made"))
    } else if !is_encrypted && (is_unstored || !has_id) {
        Some((Rule::R10, "reasoning that the server cannot look up"))
    } else if follower.is_none_or(|follower| has_id && id_of(follower).is_none()) {
        Some((Rule::R6, "reasoning without the item that it was made with"))
    } else {
        None
    }
}

/// R13 and R14.
fn tidy(item: &mut Message, report: &mut Report) {
    if !item.parts[0].field("summary").is_some_and(Value::is_array) {
        report.repair(Rule::R13, item.seq, "gave reasoning an empty summary");
        item.edit()[0].set_field(FORMAT, "summary", json!([]));
    }
    if item.parts[0].field("content").is_some_and(|content| *content != json!([])) {
        report.leave_out(Rule::R14, item.seq, "the plain content of a reasoning item");
        item.edit()[0].remove_field("content");
    }
}
