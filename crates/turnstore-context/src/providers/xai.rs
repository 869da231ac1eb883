//! xAI's Responses. It has OpenAI's items, and none of OpenAI's rules on their ids.

use super::openai_responses;
use crate::Format;
use crate::formats::fields::Fields;
use crate::model::{Edit, Media, MediaKind, Message, Report, Rule, Source};
use crate::repair::{Deployment, Request, Rules, Settings, Target, media};

/// The items of the tools and settings that only OpenAI has.
const OPENAIS_ITEMS: &[&str] = &[
    "additional_tools",
    "configuration_update",
    "apply_patch_call",
    "apply_patch_call_output",
    "computer_call",
    "computer_call_output",
    "local_shell_call",
    "local_shell_call_output",
    "program",
    "program_output",
];

pub(super) fn rules(_: &Deployment) -> Rules {
    let mut rules = openai_responses::format_rules();
    rules.refused_parts = OPENAIS_ITEMS;
    rules.media.takes = takes;
    rules.media.takes_in_result = |_, inner, _| inner.media().is_none();
    rules.media.smallest_image = (8, 512);
    (rules.media.image_bytes, rules.media.image_side) = (20 << 20, 8_000);
    (rules.tools.most, rules.tools.needs_unique_names) = (200, true);
    rules.tools.has_built_in = |tool, format| {
        let openais = [
            "custom",
            "namespace",
            "web_search_preview",
            "computer",
            "computer_use_preview",
            "local_shell",
            "apply_patch",
        ];
        format == Format::OpenaiResponses && !openais.contains(&tool.str("type").unwrap_or_default())
    };
    rules.each_message.push(drop_empty_text);
    rules.before_ordering.push(mend_reasoning);
    rules
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    match (media.kind, &media.source) {
        (_, Source::Stored { .. }) => is_stored_so,
        (MediaKind::Image, source) => {
            let is_readable = matches!(source, Source::Url(_)) || matches!(media.label(), "image/png" | "image/jpeg");
            media::is_common_image(media) && is_readable && !target.named(&["grok-3", "grok-code"])
        }
        (MediaKind::Document, _) => is_stored_so || media::is_pdf(media),
        (MediaKind::Audio | MediaKind::Video, _) => false,
    }
}

/// xAI refuses a message with nothing in it.
fn drop_empty_text(message: &mut Message, _: &Target, _: &mut Report) {
    message.edit_each(|part| if part.text().is_some_and(|text| text.is_empty()) { Edit::Remove } else { Edit::Keep });
    if message.parts.is_empty() {
        message.edit();
    }
}

/// R10 and R13. Reasoning that is not encrypted must be stored, and all reasoning has a summary.
fn mend_reasoning(request: &mut Request, settings: &Settings) {
    openai_responses::split_into_items(&mut request.messages);
    let Request { messages, report, .. } = request;
    messages.retain_mut(|item| {
        let Some(reasoning) = item.parts.first().filter(|part| part.is_reasoning()) else { return true };
        let is_lost = settings.is_unstored && reasoning.field("encrypted_content").is_none();
        match is_lost {
            true => report.leave_out(Rule::R10, item.seq, "reasoning that the server cannot look up"),
            false => openai_responses::add_summary(item, report),
        }
        !is_lost
    });
}
