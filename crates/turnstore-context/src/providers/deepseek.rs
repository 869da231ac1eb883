//! DeepSeek's chat completions.

use serde_json::json;

use super::chat;
use crate::formats::fields::{Fields, into_object};
use crate::model::{Body, Maker, Media, MediaKind, Part, Rule, Source, Text};
use crate::repair::{Deployment, Request, Rules, Settings, Target, media};
use crate::{Format, Profile};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = chat::rules();
    rules.turns.against_repeated_role = Some(Rule::D2);
    rules.turns.against_opening = match deployment.named(&["-v4", "flash"]) {
        true => |_, request| (request.is_cut || request.is_converted).then_some(Rule::D2),
        false => |_, _| Some(Rule::D2),
    };
    rules.reasoning.fields = &["reasoning_content"];
    rules.reasoning.plain_field = Some("reasoning_content");
    rules.media.takes = takes;
    rules.media.reads_spelling = |part| part.has("file_id") || part.has("image_url");
    rules.media.image_bytes = 32 << 20;
    rules.request_bytes = 48 << 20;
    (rules.tools.most, rules.tools.needs_unique_names) = (128, true);
    rules.refused_fields = &["audio"];
    rules.each_message.extend([chat::rename_developer, chat::write_refusals_as_text]);
    rules.finally.push(chat::drop_old_prefixes);
    if !deployment.named(&["deepseek-chat"]) {
        rules.turns.against_prefill = Some(Rule::D2);
        rules.after_ordering.push(restore_reasoning_field);
    }
    rules
}

/// DeepSeek's and Kimi's own APIs are often reached with OpenAI's client. Routers add the field themselves, and the
/// names that they and the open weights have hold a slash.
pub(super) fn add_makers_rules(rules: &mut Rules, deployment: &Deployment) {
    let thinks = match deployment.maker {
        Some(Maker::Kimi) => !deployment.named(&["instruct", "-preview", "latest"]),
        _ => deployment.named(&["reasoner", "-v4", "flash", "-pro"]),
    };
    if thinks && deployment.profile == Profile::OpenaiChat && !deployment.named(&["/"]) {
        rules.reasoning.plain_field = Some("reasoning_content");
        rules.after_ordering.push(restore_reasoning_field);
    }
}

fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    let sees = target.named(&["vision", "-vl", "deepseek-flash", "v4.1-flash"]);
    let is_own_file = is_stored_so && matches!(media.source, Source::Stored { .. });
    sees && (is_own_file || media.kind == MediaKind::Image && media::is_common_image(media))
}

/// D1. In thinking mode, a message with calls has `reasoning_content`, even if that is empty.
fn restore_reasoning_field(request: &mut Request, _: &Settings) {
    let is_field = |part: &Part| part.is_reasoning() && part.field("reasoning_content").is_some();
    for message in
        request.messages.iter_mut().filter(|message| message.has_calls() && !message.parts.iter().any(is_field))
    {
        request.report.repair(Rule::D1, message.seq, "added an empty reasoning_content");
        let field = into_object(json!({ "reasoning_content": "" }));
        message.edit().insert(0, Part::new(Body::Reasoning(Text::default())).with_native(Format::OpenaiChat, field));
    }
}
