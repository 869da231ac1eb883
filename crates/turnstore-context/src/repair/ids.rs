//! Call ids. A legal one is kept, and any other gives way to nine letters and digits made from its place in the log.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Request;
use crate::Format;
use crate::model::calls::made_id;
use crate::model::{Arguments, Body, Link, Rule, Speaker};
use crate::repair::Target;

pub(super) fn mend(request: &mut Request, target: &Target) {
    // Some providers are only known to need ids that differ within one message.
    let may_recur = !request.is_converted && target.rules.calls.ids.iter().all(|ids| !ids.unique);
    let mut used: HashSet<Arc<str>, foldhash::fast::RandomState> = HashSet::default();
    if target.format == Format::OpenaiResponses {
        // Built-in tools keep their ids.
        for part in request.messages.iter().flat_map(|message| &message.parts) {
            if let Some(Link::Opens(id)) = part.link() {
                used.insert(id.as_str().into());
            }
        }
    }
    let mut by_pair = HashMap::with_hasher(foldhash::fast::RandomState::default());
    for message in &mut request.messages {
        if may_recur && message.speaker != Speaker::Assistant {
            used.clear();
        }
        let is_native = message.format == target.format;
        for part in &mut message.parts {
            let (place, mut is_changed) = (part.place, false);
            match &mut part.body {
                // G12: Gemini gets only the ids that it issued. A framework pairs calls by theirs.
                Body::Call(call) if target.format == Format::Gemini => {
                    call.id = if is_native || target.framework.is_some() { call.id.clone() } else { Arc::default() };
                    by_pair.insert(call.pair, (call.id.clone(), false));
                }
                Body::Call(call) => {
                    if let Some(rule) = broken_rule(&call.id, used.contains(&call.id), target) {
                        let candidates = (0..)
                            .map(|attempt| made_id(&format!("{} {} {} {attempt}", place.seq, place.index, call.id)));
                        let new = candidates.into_iter().find(|id| !used.contains(id)).unwrap_or_default();
                        if !call.id.is_empty() || is_native {
                            request.report.repair(
                                rule,
                                message.seq,
                                format!("changed the id of a call of {} to {new}", call.name),
                            );
                        }
                        (call.id, is_changed) = (new, true);
                    }
                    used.insert(call.id.clone());
                    by_pair.insert(call.pair, (call.id.clone(), call.shape == Arguments::Freeform));
                }
                Body::Output(output) => {
                    let Some((id, freeform)) = by_pair.remove(&output.pair) else { continue };
                    // An id with a number is ours, for a call that had none.
                    let has_none = output.id.is_empty() || id.is_empty() && !output.id.contains('#');
                    let may_differ = target.format == Format::Gemini && is_native && has_none;
                    let is_mistyped = target.format == Format::OpenaiResponses && output.freeform != freeform;
                    if (output.id != id && !may_differ) || is_mistyped {
                        (output.id, output.freeform, is_changed) = (id, freeform, true);
                    }
                }
                _ => {}
            }
            if is_changed {
                message.raw = None;
            }
        }
    }
}

fn broken_rule(id: &str, is_used: bool, target: &Target) -> Option<Rule> {
    let all = &target.rules.calls.ids;
    let for_shape = all.iter().find(|ids| id.is_empty() || !(ids.is_legal)(id)).map(|ids| ids.rule);
    for_shape.or(all
        .iter()
        .find(|ids| ids.unique)
        .or(all.first())
        .filter(|_| is_used)
        .map(|ids| ids.rule_against_repeats))
}
