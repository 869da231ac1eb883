//! OpenRouter's chat completions. It translates for each model's provider, so most rules come from the model's maker.

use serde_json::json;

use super::chat;
use crate::Format;
use crate::formats::fields::into_object;
use crate::formats::reasoning::{GEMINI_DETAILS, Thought, gemini_signature};
use crate::model::{Body, Edit, Maker, Media, MediaKind, Part, Source, Text};
use crate::repair::rules::CacheMarkers;
use crate::repair::{Deployment, Request, Rules, Settings, Target, media};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = chat::rules();
    rules.reasoning.fields = &["reasoning", "reasoning_content", "reasoning_details"];
    rules.reasoning.plain_field = Some("reasoning");
    rules.reasoning.spell_thought = Some(Thought::to_openrouter);
    rules.reasoning.lists_gemini_signatures = true;
    rules.media.takes = takes;
    rules.tools.has_built_in = |_, format| format == Format::OpenaiChat;
    match deployment.maker {
        Some(Maker::Claude) => {
            let (new, may_place) = (|| json!({ "type": "ephemeral" }), |part: &Part| part.text().is_some());
            rules.cache = Some(CacheMarkers { key: "cache_control", new, may_place });
        }
        Some(Maker::Gemini) => {
            // The router's own ids hold the tool's name, and a signature is listed under its call's id.
            rules.calls.ids.iter_mut().for_each(|ids| ids.is_legal = |_| true);
            rules.finally.push(list_signatures);
        }
        _ => {}
    }
    rules
}

/// It reads a PDF for any model, and passes audio and video to those that take them.
fn takes(media: &Media, is_stored_so: bool, target: &Target) -> bool {
    let is_gemini = target.maker == Some(Maker::Gemini);
    let is_deaf = target.maker == Some(Maker::Claude);
    match (media.kind, &media.source) {
        (_, Source::Stored { .. }) => is_stored_so,
        (MediaKind::Image, _) => media::is_common_image(media),
        (MediaKind::Document, _) => is_stored_so || media::is_pdf(media),
        (MediaKind::Audio, _) => {
            is_stored_so && !is_deaf || (is_gemini || target.named(&["audio"])) && media::is_inline_speech(media)
        }
        (MediaKind::Video, _) => is_stored_so && !is_deaf || is_gemini,
    }
}

/// G14. OpenRouter has Gemini's signatures in `reasoning_details`, each with the id of its call.
fn list_signatures(request: &mut Request, _: &Settings) {
    for message in &mut request.messages {
        let mut details = Vec::new();
        message.edit_each(|part| {
            let Some((call, (key, signature))) = part.call().zip(gemini_signature(part)) else { return Edit::Keep };
            details.push(
                json!({ "type": "reasoning.encrypted", "data": signature, "id": &*call.id, "format": GEMINI_DETAILS }),
            );
            let mut unsigned = part.clone();
            unsigned.remove_field(key);
            Edit::Replace(unsigned)
        });
        if !details.is_empty() {
            let field = into_object(json!({ "reasoning_details": details }));
            message
                .edit()
                .insert(0, Part::new(Body::Reasoning(Text::default())).with_native(Format::OpenaiChat, field));
        }
    }
}
