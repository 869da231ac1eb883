//! Anthropic's Messages, and what Claude asks for wherever it is served.

use std::collections::HashSet;

use serde_json::json;

use crate::Format;
use crate::formats::reasoning::Thought;
use crate::model::calls::At;
use crate::model::{Body, Edit, Link, Maker, Media, MediaKind, Message, Part, Report, Rule, Source, Speaker};
use crate::repair::rules::{CacheMarkers, CallIds, Names, RuleIds, SchemaLimits, StrictLimits, SystemTurn};
use crate::repair::{CHOICES, Deployment, Request, Rules, Settings, Target, media, parts, turns};

const IDS: RuleIds = RuleIds {
    unanswered_call: Rule::A1,
    unanswered_server_call: Rule::A18,
    late_result: Rule::A3,
    stray_result: Rule::A2,
    arguments: Rule::A7,
    tool_name: Rule::A28,
    empty_message: Rule::A9,
    empty_request: Rule::A9,
    reasoning: Rule::A12,
    misplaced_media: Rule::Unsupported,
    media_in_result: Rule::A20,
    media_type: Rule::A22,
    media_limit: Rule::A23,
};

/// Anthropic refuses any field that it does not know. These are the ones that other formats are known to bring.
const REFUSED_FIELDS: &[&str] = &[
    "id",
    "name",
    "timestamp",
    "meta",
    "_meta",
    "metadata",
    "refusal",
    "annotations",
    "logprobs",
    "audio",
    "function_call",
    "tool_calls",
    "reasoning_content",
    "provider_specific_fields",
];

const PROPERTY_NAMES: Names = Names { punctuation: Some("_.-"), longest: 64, starts_with_letter: false };

const STRICT: StrictLimits = StrictLimits {
    tools: 20,
    optional_properties: 24,
    unions: 16,
    refused_keywords: &[
        "minimum",
        "maximum",
        "exclusiveMinimum",
        "exclusiveMaximum",
        "multipleOf",
        "minLength",
        "maxLength",
        "maxItems",
        "uniqueItems",
        "oneOf",
        "not",
    ],
    formats: &["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid", "uri"],
    takes_recursion: false,
};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = Rules::new(IDS);
    (rules.calls.names, rules.calls.own_names) = (Names::words(200), Names::any(200));
    rules.calls.flags_errors = true;
    rules.calls.echoed_fields = &["toolset_name"];
    rules.calls.may_stay_open = is_server_still_to_finish;

    rules.turns.against_system = against_system;
    rules.turns.against_opening = |_, request| (request.is_cut || request.is_converted).then_some(Rule::A17);
    rules.turns.join = join_converted_turns;

    rules.reasoning.spell_thought = Some(Thought::to_anthropic);
    rules.media.takes = takes;
    rules.media.takes_in_result =
        |result, inner, _| inner.text().is_some() || !result.output().is_some_and(|output| output.is_error);
    rules.tools.names = Names::words(128);
    rules.tools.has_built_in = |_, format| format == Format::Anthropic;
    rules.cache =
        Some(CacheMarkers { key: "cache_control", new: || json!({ "type": "ephemeral" }), may_place: |_| true });
    rules.most_messages = 100_000;
    rules.refused_fields = REFUSED_FIELDS;
    // What an MCP server lists beside a tool's schema.
    rules.tools.refused_fields = &["annotations", "outputSchema", "output_schema", "_meta"];

    rules.each_message.push(|message, _, report| parts::fill_empty_errors(message, Rule::A19, report));
    rules.each_message.push(drop_status_of_errors);
    rules.before_ordering.push(|request, _| turns::keep_only_text_in_system(request, Rule::A27));
    rules.before_ordering.push(place_compaction);
    add_makers_rules(&mut rules, deployment);
    // Bedrock's and Vertex's names for the models. The limits are on the base64: 5 MB there, and 10 MB here.
    if !deployment.named(&["anthropic.", "@"]) {
        rules.media.image_bytes = (10 << 20) / 4 * 3;
    }
    if !deployment.is_other_maker(Some(Maker::Claude)) {
        rules.each_message.push(drop_foreign_server_tools);
    }
    rules
}

pub(super) fn add_makers_rules(rules: &mut Rules, deployment: &Deployment) {
    let version = deployment.version_of(Maker::Claude);
    let is_legal = |id: &str| CallIds::has_only(id, "_-");
    rules.calls.ids.push(CallIds { is_legal, rule: Rule::A6, unique: true, rule_against_repeats: Rule::A5 });
    rules.calls.takes_freeform = false;
    rules.turns.against_prefill = version.is_none_or(|version| version >= (4, 6)).then_some(Rule::A11);
    rules.turns.takes_system_alone = false;

    let first_to_bind = if deployment.named(&["fable", "mythos"]) { (5, 1) } else { (5, 5) };
    rules.reasoning.takes_thoughts = true;
    rules.reasoning.binds_thoughts = version.is_none_or(|version| version >= first_to_bind);

    let per_request = if version.is_some_and(|version| version >= (4, 6)) { 600 } else { 100 };
    let media = &mut rules.media;
    (media.images, media.pdf_pages) = (media.images.min(per_request), per_request as u64);
    (media.image_bytes, media.image_side) = ((5 << 20) / 4 * 3, 8_000);
    media.images_when_large = Some((2_000, 20));
    rules.request_bytes = rules.request_bytes.min(32_000_000);

    rules.tools.needs_unique_names = true;
    rules.tools.schemas = SchemaLimits {
        may_be_empty: false,
        refused_at_root: &CHOICES,
        property_names: (!deployment.is_other_maker(Some(Maker::Claude))).then_some(PROPERTY_NAMES),
        needs_properties: false,
        needs_items: false,
        needs_draft_2020: true,
    };
    rules.tools.strict = Some(STRICT);

    rules.each_message.push(|message, target, report| parts::drop_blank_text(message, Rule::A8, target, report));
    if deployment.format != Format::OpenaiChat {
        rules.before_ordering.insert(0, drop_trailing_thinking);
    }
    rules.finally.push(trim_prefill);
}

fn takes(media: &Media, is_stored_so: bool, _: &Target) -> bool {
    match (media.kind, &media.source) {
        (_, Source::Stored { issuer, .. }) => *issuer == Format::Anthropic,
        (MediaKind::Image, _) => media::is_common_image(media),
        (MediaKind::Document, Source::Data(_)) => media.is_pdf(),
        (MediaKind::Document, _) => is_stored_so || media::is_pdf(media),
        (MediaKind::Audio | MediaKind::Video, _) => false,
    }
}

/// A27. Only newer models take a system turn: after a user's turn or a server tool's result, and before the model's.
/// One that only changes a setting may stand anywhere.
pub(super) fn against_system(place: SystemTurn, target: &Target) -> Option<Rule> {
    let SystemTurn { before, run, after } = place;
    let firsts = [("opus", (4, 8)), ("fable", (5, 0)), ("mythos", (5, 0))];
    let first = firsts.into_iter().find(|(name, _)| target.named(&[name])).map_or((5, 5), |(_, first)| first);
    let is_taken = target.version_of(Maker::Claude).is_some_and(|version| version >= first);
    let ends_on_server_tool =
        |message: &Message| matches!(message.parts.last().and_then(Part::link), Some(Link::Closes(_)));
    let follows_well = before.is_some_and(|before| before.speaker == Speaker::User || ends_on_server_tool(before));
    let leads_well = after.is_none_or(|after| after.speaker == Speaker::Assistant);
    (!(is_taken && (follows_well && leads_well || run.iter().all(|message| message.parts.is_empty()))))
        .then_some(Rule::A27)
}

/// The server joins turns itself. Converted results are joined here, which is how its own SDK sends them.
fn join_converted_turns(request: &mut Request, _: &Settings) {
    let is_foreign = |message: &Message| message.format != Format::Anthropic;
    turns::join(&mut request.messages, is_foreign, |last, next, has_foreign| {
        has_foreign && (last.speaker == Speaker::Assistant || next.has_outputs())
    });
}

/// A18. The server goes on with its own tool if it paused the turn there, or if it is waiting for the caller's results:
/// for calls beside it, or for those that its code made.
fn is_server_still_to_finish(messages: &[Message], at: At) -> bool {
    let (holder, later) = (&messages[at.message], &messages[at.message + 1..]);
    let Some(Link::Opens(id)) = holder.parts[at.part].link().filter(|_| holder.speaker == Speaker::Assistant) else {
        return false;
    };
    let is_its_call = |part: &Part| part.field("caller").is_some_and(|caller| caller["tool_id"] == **id);
    let goes_on = |message: &Message| match message.speaker {
        Speaker::Assistant => message.parts.iter().any(is_its_call),
        _ => message.has_outputs() && message.parts.iter().all(|part| part.output().is_some()),
    };
    match later.is_empty() {
        true => holder.parts[at.part..].iter().all(|part| part.link().is_some()),
        false => later.iter().all(goes_on),
    }
}

/// A29. A result has `status` or `is_error`, and not both.
fn drop_status_of_errors(message: &mut Message, _: &Target, report: &mut Report) {
    let seq = message.seq;
    message.edit_each(|part| {
        if !part.output().is_some_and(|output| output.is_error) || part.field("status").is_none() {
            return Edit::Keep;
        }
        report.repair(Rule::A29, seq, "removed the status of an error result");
        let mut mended = part.clone();
        mended.remove_field("status");
        Edit::Replace(mended)
    });
}

/// A30. Other vendors answer in this format too, with ids that Anthropic refuses for a server tool.
fn drop_foreign_server_tools(message: &mut Message, _: &Target, report: &mut Report) {
    let (seq, mut foreign) = (message.seq, HashSet::new());
    message.edit_each(|part| {
        let Body::Other(other) = &part.body else { return Edit::Keep };
        match &other.link {
            Some(Link::Opens(id)) if other.kind == "server_tool_use" && !id.starts_with("srvtoolu_") => {
                foreign.insert(id.clone());
            }
            Some(Link::Closes(id)) if foreign.contains(id) => {}
            _ => return Edit::Keep,
        }
        report.repair(Rule::A30, seq, "wrote another vendor's server tool as text");
        Edit::Replace(part.replaced_by(part.describe()))
    });
}

/// A15. A turn does not end on thinking. The server joins neighbouring assistant messages, so only the end of a run counts.
fn drop_trailing_thinking(request: &mut Request, _: &Settings) {
    let mut is_end = true;
    let count = request.messages.len();
    for (index, message) in request.messages.iter_mut().enumerate().rev() {
        if message.speaker != Speaker::Assistant {
            is_end = true;
            continue;
        }
        while is_end && message.parts.last().is_some_and(Part::is_reasoning) {
            message.edit().pop();
            request.report.leave_out(Rule::A15, message.seq, "thinking that nothing follows in its turn");
        }
        // An empty turn is legal only as it was stored, and only at the very end.
        if is_empty(message) && (index + 1 < count || message.raw.is_none()) {
            message.edit().clear();
        }
        is_end &= is_empty(message);
    }
    request.messages.retain(|message| !message.parts.is_empty() || message.raw.is_some());
}

fn is_empty(message: &Message) -> bool {
    message.parts.iter().all(|part| part.text().is_some_and(|text| text.is_empty()))
}

/// A29. A signed compaction block stands first or not at all.
fn place_compaction(request: &mut Request, _: &Settings) {
    let mut is_first = true;
    for message in &mut request.messages {
        let seq = message.seq;
        message.edit_each(|part| {
            let is_signed_compaction = matches!(&part.body, Body::Other(other) if other.kind == "compaction")
                && part.field("signature").is_some();
            if std::mem::take(&mut is_first) || !is_signed_compaction {
                return Edit::Keep;
            }
            request.report.repair(Rule::A29, seq, "wrote a compaction block that is not first as text");
            Edit::Replace(part.replaced_by(part.describe()))
        });
    }
}

/// A10. A final turn of the model's does not end in whitespace.
fn trim_prefill(request: &mut Request, _: &Settings) {
    let speaks = |message: &&mut Message| !is_empty(message);
    let final_turn = request.messages.iter_mut().rev().take_while(|message| message.speaker == Speaker::Assistant);
    let Some(last) = final_turn.into_iter().find(speaks) else { return };
    let is_space = |c: char| c.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(&c);
    let Some(text) = last.parts.last().and_then(Part::text).filter(|text| text.ends_with(is_space)) else { return };
    let trimmed = Body::Text(text.trim_end_matches(is_space).into());
    if let Some(part) = last.edit().last_mut() {
        part.body = trimmed;
    }
    request.report.repair(Rule::A10, last.seq, "trimmed whitespace from the end of the final assistant turn");
}
