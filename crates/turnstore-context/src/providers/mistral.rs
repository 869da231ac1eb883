//! Mistral's chat completions, and what its models' tokenizers ask for wherever they are served.

use serde_json::json;

use super::chat;
use crate::Format;
use crate::formats::fields::{Fields, into_object, without_nulls};
use crate::model::{Edit, Media, MediaKind, Message, Object, Part, Report, Rule, Source, Speaker};
use crate::repair::rules::{CallIds, SystemTurn};
use crate::repair::{Deployment, Request, Rules, Settings, Target, media};

/// Mistral refuses any field that it does not know. These are the ones that others are known to write.
const REFUSED_FIELDS: &[&str] = &[
    "name",
    "refusal",
    "annotations",
    "audio",
    "function_call",
    "images",
    "model",
    "id",
    "timestamp",
    "metadata",
    "reasoning",
    "reasoning_content",
    "reasoning_details",
    "thinking_blocks",
    "executed_tools",
    "extra_content",
    "provider_specific_fields",
    "cache_control",
    "prompt_cache_breakpoint",
    "citations",
    "channel",
];

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = chat::rules();
    add_makers_rules(&mut rules, deployment);
    add_own_spellings(&mut rules);
    rules.turns.against_opening = |_, _| Some(Rule::M4);
    rules.tools.has_built_in =
        |tool, _| matches!(tool.str("type"), Some("image_generation" | "document_library" | "connector"));
    (rules.calls.takes_empty_list_beside, rules.tools.needs_type) = (true, false);
    rules.each_message.push(drop_empty_answer);
    if is_old(deployment) {
        rules.after_ordering.push(separate_text_from_calls);
    }
    rules
}

pub(super) fn add_makers_rules(rules: &mut Rules, deployment: &Deployment) {
    let is_legal: fn(&str) -> bool = match deployment.format {
        // Bedrock gives the calls of these models ids of its own, and takes those back.
        Format::Bedrock => |id| is_own_id(id) || id.starts_with("tooluse_"),
        _ => is_own_id,
    };
    rules.calls.ids.insert(0, CallIds { is_legal, rule: Rule::M1, unique: true, rule_against_repeats: Rule::M4 });
    rules.turns.against_user_after_result = Some(Rule::M2);
    rules.turns.against_prefill = Some(Rule::M3);
    rules.turns.takes_system_alone = false;
    rules.media.images = rules.media.images.min(8);
    // Bedrock and the chat templates are stricter still.
    if deployment.format == Format::OpenaiChat && rules.turns.against_repeated_role.is_none() {
        rules.turns.against_system = against_system;
    }
}

/// The parts and fields of Mistral's own API, which is also reached with OpenAI's client.
pub(super) fn add_own_spellings(rules: &mut Rules) {
    rules.reasoning.fields = &["thinking"];
    rules.media.takes = takes;
    rules.media.reads_spelling =
        |part| !["file", "input_audio"].iter().any(|key| part.get(*key).is_some_and(|it| it.is_object()));
    rules.media.spell = spell;
    (rules.media.image_bytes, rules.media.document_bytes) = (10 << 20, 50 << 20);
    (rules.refused_fields, rules.refused_parts) = (REFUSED_FIELDS, &[]);
    rules.tools.refused_fields = &["cache_control"];
    rules.each_message.extend([chat::rename_developer, chat::write_refusals_as_text]);
    rules.finally.push(chat::drop_old_prefixes);
}

fn is_own_id(id: &str) -> bool {
    id.len() == 9 && CallIds::has_only(id, "")
}

fn is_old(deployment: &Deployment) -> bool {
    deployment.named(&["7b", "mixtral", "nemo", "-23", "-24"]) || !deployment.named(&["stral", "xtral"])
}

/// M4. A system message follows only a user's, and is not the last.
fn against_system(SystemTurn { before, after, .. }: SystemTurn, _: &Target) -> Option<Rule> {
    let follows_well = before.is_none_or(|before| before.speaker == Speaker::User && !before.has_outputs());
    (!follows_well || after.is_none()).then_some(Rule::M4)
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    match (media.kind, &media.source) {
        (_, Source::Stored { .. }) => is_stored_so,
        (MediaKind::Image, _) => media::is_common_image(media),
        (MediaKind::Document, _) => is_stored_so || media::is_pdf(media),
        (MediaKind::Audio, source) => {
            let is_audio_model = target.named(&["voxtral"]);
            is_audio_model && (is_stored_so || matches!(source, Source::Data(_)))
                || is_stored_so && target.model.is_empty()
        }
        (MediaKind::Video, _) => false,
    }
}

fn spell(media: &Media) -> Option<Object> {
    Some(into_object(match (media.kind, &media.source) {
        (MediaKind::Audio, Source::Data(data)) => json!({ "type": "input_audio", "input_audio": &**data }),
        (MediaKind::Document, _) => without_nulls(
            json!({ "type": "document_url", "document_url": media.address(), "document_name": media.name }),
        ),
        _ => return None,
    }))
}

/// M5. An assistant's message has text or calls.
fn drop_empty_answer(message: &mut Message, target: &Target, report: &mut Report) {
    if message.speaker != Speaker::Assistant || message.has_calls() {
        return;
    }
    let (seq, is_own) = (message.seq, message.format == target.format);
    message.edit_each(|part| match part.text() {
        Some(text) if text.is_empty() => {
            is_own.then(|| report.repair(Rule::M5, seq, "removed blank text"));
            Edit::Remove
        }
        _ => Edit::Keep,
    });
}

/// M5. Older models take text or calls in a message, and not both.
fn separate_text_from_calls(request: &mut Request, _: &Settings) {
    for mut message in std::mem::take(&mut request.messages) {
        let speaks = message.parts.iter().filter_map(Part::text).any(|text| !text.is_empty());
        if speaks && message.has_calls() {
            request.report.repair(Rule::M5, message.seq, "sent text and calls in two messages");
            let said = message.edit().extract_if(.., |part| part.call().is_none()).collect();
            request.messages.push(message.sibling(Speaker::Assistant, said));
        }
        request.messages.push(message);
    }
}
