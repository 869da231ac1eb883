//! Groq's chat completions.

use super::chat;
use crate::formats::fields::{Fields, into_object};
use crate::model::{Media, Message, Report, Rule};
use crate::repair::{Deployment, Rules, Target, media};

/// Groq refuses any field that it does not know. These are the ones that others, and its own replies, are known to have.
const REFUSED_FIELDS: &[&str] = &[
    "refusal",
    "annotations",
    "audio",
    "images",
    "model",
    "id",
    "index",
    "channel",
    "timestamp",
    "metadata",
    "prefix",
    "executed_tools",
    "reasoning_content",
    "reasoning_details",
    "thinking_blocks",
    "extra_content",
    "provider_specific_fields",
    "cache_control",
    "prompt_cache_breakpoint",
];

pub(super) fn rules(_: &Deployment) -> Rules {
    let mut rules = chat::rules();
    rules.refused_fields = REFUSED_FIELDS;
    rules.reasoning.fields = &["reasoning"];
    rules.media.takes = takes;
    rules.media.smallest_image = (2, 0);
    // The limit of 4 MB is on the base64.
    (rules.media.images, rules.media.image_bytes, rules.media.image_pixels) = (5, 3 << 20, 33_177_600);
    (rules.tools.most, rules.tools.refused_fields) = (128, &["cache_control"]);
    rules.each_message.extend([drop_null_fields, chat::write_refusals_as_text]);
    rules.tools.has_built_in =
        |tool, _| matches!(tool.str("type"), Some("browser_search" | "code_interpreter" | "mcp"));
    rules
}

/// Most of its models read only text, and refuse a message that has anything else.
fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    let is_blind = target.named(&[
        "llama-3.1",
        "llama-3.3",
        "llama3",
        "gpt-oss",
        "qwen3-32b",
        "kimi-k2-",
        "deepseek",
        "compound",
        "allam",
    ]);
    let sees = target.named(&["llama-4", "vision", "-vl"]) || is_stored_so && !is_blind;
    sees && media::is_common_image(media)
}

/// Only `content` may be null. A reply that was stored with `model_dump()` has every unused field as null.
fn drop_null_fields(message: &mut Message, target: &Target, report: &mut Report) {
    let stored = match &message.raw {
        _ if message.format != target.format => return,
        Some(raw) if !raw.as_str().contains("null") => return,
        Some(raw) => into_object(raw.to_value().unwrap_or_default()),
        None => message.fields_for(target.format),
    };
    for (key, _) in stored.iter().filter(|(key, value)| value.is_null() && *key != "content") {
        report.repair(Rule::Field, message.seq, "removed fields that are null");
        message.remove_field(key);
        message.edit();
    }
}
