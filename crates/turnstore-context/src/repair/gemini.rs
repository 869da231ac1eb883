//! Gemini's own rules on thoughts and their signatures.

use super::Request;
use crate::Format;
use crate::formats::gemini::SIGNATURE;
use crate::model::{Part, Rule, Speaker};
use crate::repair::Target;

/// What Google says to send for a call that Gemini did not make.
const PLACEHOLDER: &str = "skip_thought_signature_validator";

/// A reply that broke off after its thoughts is better made again than continued.
pub(super) fn drop_final_thought(request: &mut Request, target: &Target) {
    let Some(rule) = target.rule_against_prefill() else { return };
    while let Some(last) = request.messages.pop_if(|last| last.parts.iter().all(Part::is_reasoning)) {
        request.report.leave_out(rule, last.seq, "a final turn that holds only thoughts");
    }
}

/// G13 checks only the current turn. Converted calls are signed in every turn, so that the prefix stays the same.
pub(super) fn sign_calls(request: &mut Request, target: &Target) {
    if !target.checks_signatures() {
        return;
    }
    let turn = request.messages.iter().rposition(|message| message.speaker == Speaker::User && !message.has_outputs());
    for (index, message) in request.messages.iter_mut().enumerate() {
        let is_native = message.format == Format::Gemini;
        let Some(first) = message.parts.iter().position(|part| part.call().is_some()) else { continue };
        let is_signed = message.parts[first].field(SIGNATURE).is_some_and(|signature| signature != "");
        if !is_signed && (!is_native || turn.is_none_or(|turn| index > turn)) {
            message.edit()[first].set_field(Format::Gemini, SIGNATURE, PLACEHOLDER.into());
            let rule = if is_native { Rule::G13 } else { Rule::G15 };
            request.report.repair(rule, message.seq, "gave an unsigned call the placeholder signature");
        }
    }
}
