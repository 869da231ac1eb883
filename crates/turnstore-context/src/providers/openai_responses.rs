//! OpenAI's Responses: its rules on item ids, and on reasoning and the items that were made with it.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{chat, openai_chat};
use crate::Format;
use crate::formats::responses::is_item;
use crate::model::calls::At;
use crate::model::{Arguments, Body, Link, Maker, Media, MediaKind, Message, Part, Report, Rule, Source, Speaker};
use crate::repair::rules::{CallIds, Names, RuleIds};
use crate::repair::{Deployment, Request, Rules, Settings, Target, media, reasoning};

const FORMAT: Format = Format::OpenaiResponses;

const IDS: RuleIds = RuleIds {
    unanswered_call: Rule::R1,
    unanswered_server_call: Rule::R1,
    late_result: Rule::R1,
    stray_result: Rule::R2,
    tool_name: Rule::R3,
    empty_message: Rule::Shape,
    empty_request: Rule::Shape,
    reasoning: Rule::R11,
    misplaced_media: Rule::R12,
    ..chat::IDS
};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = format_rules();
    openai_chat::add_makers_rules(&mut rules, deployment);
    rules.calls.own_names = Names::words(usize::MAX);
    (rules.calls.takes_own_malformed_arguments, rules.calls.takes_freeform) = (true, true);
    rules.calls.echoed_fields = &["caller"];
    rules.calls.may_stay_open = is_still_running;
    rules.turns.takes_system_alone = true;
    rules.reasoning.has_dependents = true;
    rules.media.takes = takes;
    rules.media.takes_in_result = |_, _, _| true;
    rules.tools.has_built_in =
        |tool, format| format == FORMAT && tool.get("type").is_some_and(|kind| kind != "x_search");
    rules.before_ordering.push(mend_items);
    rules
}

/// What any server that speaks this format asks for.
pub(super) fn format_rules() -> Rules {
    let mut rules = Rules::new(IDS);
    rules.calls.ids =
        vec![CallIds { is_legal: |id| id.len() <= 64, rule: Rule::R4, unique: true, rule_against_repeats: Rule::R5 }];
    (rules.calls.names, rules.calls.own_names, rules.tools.names) =
        (Names::words(64), Names::words(64), Names::words(64));
    rules
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    let is_unreadable = ["/octet-stream", "zip", "/x-tar"].iter().any(|end| media.label().ends_with(end));
    match (media.kind, &media.source) {
        (_, Source::Stored { issuer, .. }) => *issuer == Format::OpenaiChat,
        (MediaKind::Image, _) => media::is_common_image(media) && !openai_chat::is_blind(target),
        (MediaKind::Document, Source::Data(_)) if is_unreadable => false,
        (MediaKind::Document | MediaKind::Audio, _) if is_stored_so => true,
        // It tells an office file's type by its name.
        (MediaKind::Document, Source::Data(_)) if media.label().contains("officedocument") => media.name.is_some(),
        (MediaKind::Document, _) => media::is_pdf(media),
        (MediaKind::Audio | MediaKind::Video, _) => false,
    }
}

/// R1. An `async` call stays open while the conversation goes on, and a program until its own calls are answered.
fn is_still_running(messages: &[Message], at: At) -> bool {
    let part = &messages[at.message].parts[at.part];
    let is_program =
        matches!(part.link(), Some(Link::Opens(_))) && part.field("type").is_some_and(|kind| kind == "program");
    part.native_in(FORMAT).is_some()
        && (part.field("async").is_some_and(|flag| flag == true)
            || is_program && !messages[at.message..].iter().any(Message::is_user_input))
}

/// R6 and R7. Reasoning and the items that were made with it go together, or the items go without their ids.
fn mend_items(request: &mut Request, settings: &Settings) {
    let Request { system, messages, report, is_cut, .. } = request;
    split_into_items(messages);
    let mut seen = HashSet::new();
    // The Agents SDK spells other endpoints' replies as items with this id, and knows what each endpoint takes back.
    let is_sdks = |item: &Message| settings.is_for_agents_sdk && id_of(item).is_some_and(|id| id == "__fake_id__");
    for item in system.iter_mut().chain(messages.iter_mut()).filter(|item| !is_sdks(item)) {
        check_id(item, &mut seen, report);
    }

    // A group is some reasoning items and what the model made after them.
    let is_one_group = |a: &Message, b: &Message| {
        a.speaker == Speaker::Assistant && b.speaker == Speaker::Assistant && (is_reasoning(a) || !is_reasoning(b))
    };
    let mut may_have_lost_reasoning = *is_cut;
    for group in messages.chunk_by_mut(is_one_group).filter(|group| group[0].speaker == Speaker::Assistant) {
        if is_sdks(&group[0]) {
            continue;
        }
        let (reasoning, made) = group.split_at_mut(group.iter().take_while(|item| is_reasoning(item)).count());
        let is_headless = std::mem::take(&mut may_have_lost_reasoning) && reasoning.is_empty();
        let fault = reasoning.iter_mut().find_map(|item| fault(item, made.first(), settings));
        for item in reasoning {
            match fault {
                Some((rule, why)) => {
                    report.leave_out(rule, item.seq, why);
                    item.edit().clear();
                }
                None => {
                    add_summary(item, report);
                    drop_plain_content(item, settings.target, report);
                }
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

pub(super) fn split_into_items(messages: &mut Vec<Message>) {
    let is_several = |message: &Message| message.parts.len() > 1 && message.parts.iter().any(is_item);
    for message in std::mem::take(messages) {
        if !is_several(&message) {
            messages.push(message);
            continue;
        }
        let runs = message.parts.chunk_by(|a, b| !is_item(a) && !is_item(b));
        messages.extend(runs.map(|run| message.sibling(message.speaker, run.to_vec())));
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

/// R8 and R9. An item's id has the prefix of its type, and is used once.
fn check_id(item: &mut Message, seen: &mut HashSet<String>, report: &mut Report) {
    let Some(id) = id_of(item) else { return };
    let prefix = match item.parts.first().filter(|part| is_item(part)).map(|part| &part.body) {
        Some(Body::Reasoning(_)) => "rs",
        Some(Body::Call(call)) if call.shape != Arguments::Freeform => "fc",
        Some(Body::Call(_) | Body::Output(_) | Body::Other(_)) => "",
        _ => "msg",
    };
    let id = id.as_str().unwrap_or_default();
    let is_legal = id.len() <= 64 && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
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
fn fault(item: &mut Message, follower: Option<&Message>, settings: &Settings) -> Option<(Rule, &'static str)> {
    let is_encrypted = item.parts[0].field("encrypted_content").is_some_and(|content| content != "");
    // Frameworks keep the reasoning's id and lose the others. Encrypted, it can do without.
    if is_encrypted && item.raw.is_none() && follower.is_some_and(|follower| id_of(follower).is_none()) {
        remove_id(item);
    }
    let has_id = id_of(item).is_some();
    let is_whole = is_encrypted || has_plain_content(item) && settings.target.maker == Some(Maker::GptOss);
    if let Some(why) = reasoning::fault(&item.parts[0], item, settings.target) {
        Some((Rule::R11, why))
    } else if !is_whole && (settings.is_unstored || !has_id) {
        Some((Rule::R10, "reasoning that the server cannot look up"))
    } else if follower.is_none_or(|follower| has_id && id_of(follower).is_none()) {
        Some((Rule::R6, "reasoning without the item that it was made with"))
    } else {
        None
    }
}

/// R13. Reasoning has a summary, even if that is empty.
pub(super) fn add_summary(item: &mut Message, report: &mut Report) {
    if !item.parts[0].field("summary").is_some_and(Value::is_array) {
        report.repair(Rule::R13, item.seq, "gave reasoning an empty summary");
        item.edit()[0].set_field(FORMAT, "summary", json!([]));
    }
}

fn has_plain_content(item: &Message) -> bool {
    item.parts[0].field("content").is_some_and(|content| *content != json!([]))
}

/// R14. Reasoning goes back without its plain content, except to gpt-oss, which has no other.
fn drop_plain_content(item: &mut Message, target: &Target, report: &mut Report) {
    if has_plain_content(item) && target.maker != Some(Maker::GptOss) {
        report.leave_out(Rule::R14, item.seq, "the plain content of a reasoning item");
        item.edit()[0].remove_field("content");
    }
}
