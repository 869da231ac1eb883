//! Reasoning and signatures go to their maker, by whichever endpoint, and to no other.

use std::collections::HashMap;

use super::Target;
use crate::formats::reasoning::{
    GEMINI_DETAILS, Thought, gemini_signature, is_openai_ciphertext, maker_of, set_gemini_signature,
};
use crate::model::{Edit, Maker, Message, Part, Report, Rule, Speaker};
use crate::{Format, Profile};

pub(super) fn route(message: &mut Message, target: &Target, report: &mut Report) {
    let rules = &target.rules.reasoning;
    if rules.takes_gemini_signatures && !rules.lists_gemini_signatures {
        sign_calls_from_details(message);
    }
    route_signatures(message, target, report);
    if !message.parts.iter().any(Part::is_reasoning) {
        return;
    }
    let plain_field = plain_field(message, target);
    let (mut parts, mut losses) = (Vec::new(), Vec::new());
    let (mut is_changed, mut is_respelled) = (false, false);
    for part in &message.parts {
        let is_own = message.speaker == Speaker::Assistant && is_spelled_for(part, target);
        let is_frameworks = (target.is_frameworks(part) || may_go_elsewhere(part, message, target))
            && fault(part, message, target).is_none();
        if !part.is_reasoning() || is_frameworks || is_own && rules.has_dependents {
            parts.push(part.clone());
            continue;
        }
        let thoughts = Thought::in_part(part);
        let fault = fault(part, message, target).or_else(|| signature_fault(part, &thoughts, is_own, target));
        let spell = rules.spell_thought.filter(|_| rules.takes_thoughts && !thoughts.is_empty());
        match (fault, spell) {
            (None, _) if is_own => {
                parts.push(part.clone());
                continue;
            }
            (None, Some(spell)) if message.speaker == Speaker::Assistant => {
                parts.extend(thoughts.iter().map(|thought| Part { place: part.place, ..spell(thought) }));
                is_respelled = true;
            }
            (None, None) if plain_field.is_some() && !part.describe().is_empty() => {
                let native = plain_field.map(|field| (field.to_owned(), part.describe().into())).into_iter().collect();
                parts.push(part.clone().with_native(Format::OpenaiChat, native));
                is_respelled = true;
            }
            (fault, _) => losses.push((fault, thoughts.is_empty())),
        }
        is_changed = true;
    }
    // Routers repeat the text of signed thinking in a plain field, so that one is no loss.
    for (fault, _) in losses.into_iter().filter(|(_, is_plain)| !(is_respelled && *is_plain)) {
        report.leave_out(
            target.rules.ids.reasoning,
            message.seq,
            fault.unwrap_or("reasoning in a form that this provider does not take"),
        );
    }
    if is_changed {
        *message.edit() = parts;
    }
}

/// A framework's name for OpenAI does not say whether it calls Responses, and the Agents SDK for JavaScript does not
/// say whom it calls. So their own reasoning is theirs to send or drop.
fn may_go_elsewhere(part: &Part, message: &Message, target: &Target) -> bool {
    let is_theirs = |format: Format| {
        format == Format::OpenaiAgentsJs
            || format == message.format && part.native_in(Format::OpenaiResponses).is_some()
    };
    target.profile == Profile::OpenaiChat && target.framework.is_some_and(is_theirs)
}

/// The field in which an open model gets its own reasoning back, if the message has none that the endpoint reads.
fn plain_field(message: &Message, target: &Target) -> Option<&'static str> {
    let is_open =
        matches!(target.maker, Some(Maker::Deepseek | Maker::Kimi | Maker::Minimax | Maker::Glm | Maker::Qwen));
    let is_its_own = is_open && message.maker == target.maker && message.speaker == Speaker::Assistant;
    let is_spelled = |part: &Part| part.is_reasoning() && is_spelled_for(part, target);
    target.rules.reasoning.plain_field.filter(|_| is_its_own && !message.parts.iter().any(is_spelled))
}

fn is_spelled_for(part: &Part, target: &Target) -> bool {
    let is_taken = |key: &&str| part.field(key).is_some();
    part.native_in(target.format).is_some()
        && (target.format != Format::OpenaiChat || target.rules.reasoning.fields.iter().any(is_taken))
}

/// Why this reasoning can go to the target in no spelling.
pub(crate) fn fault(part: &Part, message: &Message, target: &Target) -> Option<&'static str> {
    if message.is_draft {
        return Some("reasoning that is unfinished");
    }
    target
        .is_other_maker(message.maker.or_else(|| maker_of(part)))
        .then_some("reasoning that another vendor's model made")
}

fn signature_fault(part: &Part, thoughts: &[Thought], is_own: bool, target: &Target) -> Option<&'static str> {
    if !target.rules.reasoning.takes_thoughts {
        return None;
    }
    // Gateways put another vendor's JSON or ciphertext where Claude's base64 belongs.
    let is_foreign =
        |seal: &str| seal.starts_with(['{', '[']) || seal.contains(['|', ' ', '"']) || is_openai_ciphertext(seal);
    let is_claude = !target.is_other_maker(Some(Maker::Claude));
    if is_claude && thoughts.iter().any(|thought| is_foreign(thought.seal())) {
        return Some("thinking whose signature is not Anthropic's");
    }
    // Google's ADK keeps Claude's thinking in Gemini's parts.
    let is_block = is_own && !matches!(target.format, Format::OpenaiChat | Format::Gemini);
    let is_mistyped = part.field("type").is_some_and(|kind| kind == "reasoning");
    (is_block && (thoughts.is_empty() || is_mistyped)).then_some("thinking without a signature")
}

/// OpenRouter lists Gemini's signatures beside the calls, each with the id of its call.
fn sign_calls_from_details(message: &mut Message) {
    let details = message.parts.iter().filter_map(|part| part.field("reasoning_details")?.as_array()).flatten();
    let signatures: HashMap<String, String> = details
        .filter(|detail| detail["format"] == GEMINI_DETAILS)
        .filter_map(|detail| Some((detail["id"].as_str()?.to_owned(), detail["data"].as_str()?.to_owned())))
        .collect();
    message.edit_each(|part| match part.call().and_then(|call| signatures.get(&*call.id)) {
        Some(signature) if gemini_signature(part).is_none() => {
            let mut signed = part.clone();
            set_gemini_signature(&mut signed, Format::OpenaiChat, signature);
            Edit::Replace(signed)
        }
        _ => Edit::Keep,
    });
}

/// Gemini's signatures on texts and calls.
fn route_signatures(message: &mut Message, target: &Target, report: &mut Report) {
    let seq = message.seq;
    let is_usable = !message.is_draft && !target.is_other_maker(message.maker);
    let is_taken = is_usable && target.rules.reasoning.takes_gemini_signatures;
    // A model whose name says nothing may be Gemini.
    let may_be_taken = is_taken || is_usable && target.maker.is_none() && !target.is_other_maker(Some(Maker::Gemini));
    if !may_be_taken && message.field("extra_content").is_some_and(|extra| extra["google"].is_object()) {
        report.leave_out(Rule::G14, seq, "a thought signature, which only its issuer can check");
        message.remove_field("extra_content");
    }
    message.edit_each(|part| {
        let Some((key, signature)) = gemini_signature(part).filter(|_| !part.is_reasoning()) else { return Edit::Keep };
        if may_be_taken && part.native_in(target.format).is_some() {
            return Edit::Keep;
        }
        let mut moved = part.clone();
        moved.remove_field(key);
        // Chat has a place for one only on a call.
        if is_taken && (part.call().is_some() || target.format == Format::Gemini && part.text().is_some()) {
            set_gemini_signature(&mut moved, target.format, signature);
        } else {
            report.leave_out(Rule::G14, seq, "a thought signature, which only its issuer can check");
        }
        Edit::Replace(moved)
    });
}
