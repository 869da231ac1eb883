//! What the servers that speak Chat Completions have in common. Each of their files starts from this.

use crate::base::json::{children, member};
use crate::formats::chat::is_mistral_spelling;
use crate::model::{Message, Report, Rule, Speaker};
use crate::repair::rules::{CallIds, Names, RuleIds};
use crate::repair::{Request, Rules, Settings, Target, media, turns};

pub(super) const IDS: RuleIds = RuleIds {
    unanswered_call: Rule::C1,
    unanswered_server_call: Rule::C1,
    late_result: Rule::C1,
    stray_result: Rule::C2,
    arguments: Rule::C10,
    tool_name: Rule::C8,
    empty_message: Rule::C6,
    empty_request: Rule::C4,
    reasoning: Rule::Unsupported,
    misplaced_media: Rule::C7,
    media_in_result: Rule::C7,
    media_type: Rule::C14,
    media_limit: Rule::C15,
};

/// Where the servers and routers put reasoning in a message.
pub(super) const REASONING_FIELDS: &[&str] =
    &["reasoning_content", "reasoning", "reasoning_details", "thinking_blocks"];

pub(super) fn rules() -> Rules {
    let mut rules = Rules::new(IDS);
    rules.calls.ids =
        vec![CallIds { is_legal: |id| id.len() <= 40, rule: Rule::C5, unique: false, rule_against_repeats: Rule::C3 }];
    (rules.calls.names, rules.calls.own_names, rules.tools.names) =
        (Names::words(64), Names::words(64), Names::words(64));
    rules.turns.join = join_steps;
    rules.media.takes = |media, _, _| media::is_common_image(media);
    rules.media.reads_spelling = |part| !is_mistral_spelling(part);
    // Mistral's citations.
    rules.refused_parts = &["reference", "tool_reference", "tool_file"];
    rules.each_message.push(drop_empty_list_beside_calls);
    rules
}

/// C4. A message with only calls has no list of content.
fn drop_empty_list_beside_calls(message: &mut Message, target: &Target, report: &mut Report) {
    let is_judged =
        message.format == target.format && !target.rules.calls.takes_empty_list_beside && message.has_calls();
    let content = message.raw.as_ref().filter(|_| is_judged).and_then(|raw| member(raw.as_str(), "content"));
    if content.is_some_and(|content| content.starts_with('[') && children(content).next().is_none()) {
        report.repair(Rule::C4, message.seq, "removed an empty list");
        message.edit();
    }
}

/// Other formats spread one step of the model over several messages, and Chat keeps it in one.
fn join_steps(request: &mut Request, settings: &Settings) {
    let is_foreign = |message: &Message| message.format != settings.target.format;
    turns::join(&mut request.messages, is_foreign, |last, _, has_foreign| {
        has_foreign && last.speaker == Speaker::Assistant
    });
}

/// Only OpenAI and the routers know the role `developer`.
pub(super) fn rename_developer(message: &mut Message, target: &Target, report: &mut Report) {
    if message.field("role").is_some_and(|role| role == "developer") {
        message.remove_field("role");
        if message.format == target.format {
            report.repair(Rule::Shape, message.seq, "changed the role developer to system");
        }
    }
}

/// Only OpenAI and the routers know a part of the type `refusal`. It is decoded as text, and so is encoded as that.
pub(super) fn write_refusals_as_text(message: &mut Message, target: &Target, report: &mut Report) {
    let stored = message.raw.as_ref().filter(|raw| message.format == target.format && raw.as_str().contains("refusal"));
    let stored = stored.and_then(|raw| raw.to_value().ok()).unwrap_or_default();
    if stored["content"].as_array().is_some_and(|parts| parts.iter().any(|part| part["type"] == "refusal")) {
        report.repair(Rule::Shape, message.seq, "wrote a refusal as text");
        message.edit();
    }
}

/// M6. `prefix` asks the model to go on with a message, so only the last can have it.
pub(super) fn drop_old_prefixes(request: &mut Request, _: &Settings) {
    for message in request.messages.iter_mut().rev().skip(1) {
        if message.field("prefix").is_some_and(|prefix| prefix == true) {
            request.report.repair(Rule::M6, message.seq, "removed prefix from a message that is not the last");
            message.remove_field("prefix");
        }
    }
}
