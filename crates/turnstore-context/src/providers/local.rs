//! vLLM, llama.cpp and Ollama. The server takes nearly anything, and the model's chat template makes the rules.

use super::chat;
use crate::model::{Maker, Media, MediaKind, Rule};
use crate::repair::{Deployment, Request, Rules, Settings, Target, media, turns};
use crate::{Format, Profile};

pub(super) fn rules(deployment: &Deployment) -> Rules {
    let mut rules = chat::rules();
    rules.reasoning.fields = &["reasoning", "reasoning_content"];
    rules.media.takes = takes;
    rules.tools.has_built_in = |_, format| format == Format::OpenaiChat;
    rules.refused_fields = &["audio"];
    rules.each_message.extend([chat::rename_developer, chat::write_refusals_as_text]);
    if deployment.maker == Some(Maker::Mistral) || deployment.named(&["llama-2", "llama2"]) {
        add_strict_template(&mut rules);
    } else if deployment.named(&["qwen3.", "qwen4"]) {
        add_one_system_message(&mut rules);
    }
    rules
}

/// Gemma's template is the same on any server that renders it. Routers and hosts arrange the turns themselves.
pub(super) fn add_gemmas_rules(rules: &mut Rules, deployment: &Deployment) {
    let renders_template = matches!(deployment.profile, Profile::Local | Profile::OpenaiChat);
    if renders_template {
        add_strict_template(rules);
    }
    // Before version 3 the template has no system role, and before version 4 Google's own API has none for it.
    let is_early = deployment.named(&["gemma-2", "gemma2", "gemma-1", "gemma-7b", "codegemma"]);
    if renders_template && is_early || deployment.profile == Profile::Gemini && deployment.named(&["gemma-3"]) {
        rules.before_ordering.push(turns::move_system_prompt_into_history);
    }
}

/// L1. One system message at most, and then the user and the model in turn.
pub(super) fn add_strict_template(rules: &mut Rules) {
    add_one_system_message(rules);
    rules.turns.against_repeated_role = Some(Rule::L1);
    rules.turns.against_user_after_result = Some(Rule::L1);
    rules.turns.against_opening = |_, _| Some(Rule::L1);
    rules.turns.takes_system_alone = false;
}

fn add_one_system_message(rules: &mut Rules) {
    rules.turns.against_system = |_, _| Some(Rule::L1);
    rules.before_ordering.push(join_system_prompt);
}

fn join_system_prompt(request: &mut Request, _: &Settings) {
    if let Some(second) = request.system.get(1) {
        request.report.repair(Rule::L1, second.seq, "joined the leading system messages");
        turns::join(&mut request.system, |_| false, |_, _, _| true);
    }
}

/// Whether a model reads images, audio or video cannot be told from its name. None of the servers reads a document.
fn takes(media: &Media, is_stored_so: bool, _: &Target) -> bool {
    match media.kind {
        // vLLM also reads a `file:` link.
        MediaKind::Image => media::is_common_image(media) || is_stored_so && media.bytes().is_none(),
        MediaKind::Audio | MediaKind::Video => is_stored_so,
        MediaKind::Document => false,
    }
}
