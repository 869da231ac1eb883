//! Making a history obey its target's [`Rules`]. `docs/provider-rules.md` lists them by id.
//!
//! Repair is deterministic, keeps text, and touches no message that breaks no rule. It has two stages: `adapt` and
//! `pair_up` run once on all that was read, and `finish` on each window that is tried.

mod binding;
mod cache;
mod gemini_chunks;
mod ids;
mod limits;
pub(crate) mod media;
mod pairing;
pub(crate) mod parts;
pub(crate) mod reasoning;
mod schemas;
mod server_tools;
mod strict;
mod target;
mod tools;
pub(crate) mod turns;

pub(crate) use limits::check_size;
pub(crate) use pairing::{as_text, pair_up, tools_to_text};
pub(crate) use parts::adapt;
pub(crate) use schemas::CHOICES;
pub(crate) use target::rules::Rules;
pub(crate) use target::{Deployment, Target, rules};

use crate::formats::tools::Tools;
pub(crate) use crate::model::Maker;
use crate::model::{Message, Report};

/// A request in the making.
#[derive(Default)]
pub(crate) struct Request {
    pub system: Vec<Message>,
    pub messages: Vec<Message>,
    pub report: Report,
    /// Whether earlier messages were left out.
    pub is_cut: bool,
    /// Whether some of the history is in another format. Rules that are not certain apply only then.
    pub is_converted: bool,
    /// For Claude, a hash of all that the model will see.
    pub prefix: u64,
    /// What is sent as the tools, where the caller gave none and the provider needs some.
    pub stand_in_tools: Option<Tools>,
}

/// What repair needs to know beside the messages.
pub(crate) struct Settings<'a> {
    pub target: &'a Target,
    pub tools: &'a Tools,
    pub tools_as_text: bool,
    pub merge: bool,
    pub place_cache_markers: bool,
    /// Whether the steps of earlier turns were sent after recalled text that is no longer there.
    pub has_recall: bool,
    /// Whether the caller tells a Responses endpoint not to store what it makes.
    pub is_unstored: bool,
    /// Whether the Agents SDK for Python makes the request from these items.
    pub is_for_agents_sdk: bool,
    /// For the seq of a reply, the hash of the request that it answered.
    pub prefix_of: &'a dyn Fn(u64) -> Option<u64>,
    /// Where a past request's prefix cannot be built again: the first and last seq whose thinking it left out.
    pub unbound: Option<(u64, u64)>,
}

/// Applies the rules that depend on a message's neighbours.
pub(crate) fn finish(request: &mut Request, settings: &Settings) {
    let (target, rules) = (settings.target, &settings.target.rules);
    if settings.tools_as_text {
        tools_to_text(&mut request.messages);
    }
    gemini_chunks::join(&mut request.messages, target);
    turns::separate_results(request, target);
    media::move_out_of_results(request, target);
    server_tools::settle(request, target);
    server_tools::drop_lost_callers(request, target);
    if settings.merge {
        turns::merge_neighbours(request, target);
    }
    limits::keep_newest_media(request, settings);
    rules.before_ordering.iter().for_each(|rule| rule(request, settings));
    ids::mend(request, target);
    turns::arrange(request, settings);
    rules.finally.iter().for_each(|rule| rule(request, settings));
    if rules.reasoning.takes_thoughts {
        binding::check(request, settings);
    }
    cache::mend_markers(request, settings);
}
