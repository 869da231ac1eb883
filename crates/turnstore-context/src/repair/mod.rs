//! Making a history obey its target's rules. `docs/provider-rules.md` lists them by id.
//!
//! Repair is deterministic, keeps text, and touches no message that breaks no rule. It has two stages: `adapt` and
//! `pair_up` run once on all that was read, and `finish` on each window that is tried.

mod anthropic;
mod binding;
mod cache;
mod gemini;
mod ids;
mod media;
mod pairing;
mod parts;
mod responses;
mod target;
mod turns;

pub(crate) use cache::mend_tool_markers;
pub(crate) use pairing::{as_text, pair_up, tools_to_text};
pub(crate) use parts::adapt;
pub(crate) use target::{Maker, Target};

use crate::Profile;
use crate::model::Message;
use crate::model::Report;
use crate::window::Frame;

/// A request in the making.
pub(crate) struct Request {
    pub system: Vec<Message>,
    pub messages: Vec<Message>,
    pub report: Report,
    /// Whether earlier messages were left out.
    pub is_cut: bool,
    /// Whether some of the history is in another format. Rules that are not certain apply only then.
    pub is_converted: bool,
    /// For Anthropic, a hash of all that the model will see.
    pub prefix: u64,
}

/// Applies the rules that depend on a message's neighbours.
pub(crate) fn finish(request: &mut Request, frame: &Frame) {
    let (target, options) = (frame.target, frame.options);
    if options.tools_as_text {
        tools_to_text(&mut request.messages);
    }
    turns::separate_results(request, target);
    media::move_out_of_results(request, target);
    pairing::unlink_halves(request, target);
    if options.merge {
        turns::merge_neighbours(&mut request.messages);
    }
    match target.profile {
        Profile::Anthropic => anthropic::mend(request, target),
        Profile::OpenaiResponses => responses::mend(request, options.store == Some(false)),
        Profile::Gemini => gemini::drop_final_thought(request, target),
        _ => {}
    }
    ids::mend(request, target);
    turns::arrange(request, target);
    match target.profile {
        Profile::Gemini => gemini::sign_calls(request, target),
        Profile::Anthropic => {
            anthropic::trim_prefill(request);
            binding::check(request, frame);
            cache::mend_markers(request, &frame.tools.wire, options.cache.unwrap_or(options.budget.is_some()));
        }
        _ => {}
    }
}
