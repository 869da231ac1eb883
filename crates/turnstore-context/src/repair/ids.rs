//! Call ids. A legal one is kept, and any other gives way to nine letters and digits made from its place in the log.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Request;
use crate::Format;
use crate::model::calls::made_id;
use crate::model::{Arguments, Body, Call, Edit, Link, Output, Part, Place, Rule, Speaker};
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
        let (seq, is_native) = (message.seq, message.format == target.format);
        message.edit_each(|part| match &part.body {
            Body::Call(call) => {
                let id = if target.format == Format::Gemini {
                    // G12: Gemini gets only the ids that it issued. A framework pairs calls by theirs.
                    if is_native || target.framework.is_some() { call.id.clone() } else { Arc::default() }
                } else if let Some(rule) = broken_rule(&call.id, used.contains(&call.id), target) {
                    let Place { seq: entry, index } = part.place;
                    let mut candidates =
                        (0..).map(|attempt| made_id(&format!("{entry} {index} {} {attempt}", call.id)));
                    let new = candidates.find(|id| !used.contains(id)).unwrap_or_default();
                    if !call.id.is_empty() || is_native {
                        request.report.repair(rule, seq, format!("changed the id of a call of {} to {new}", call.name));
                    }
                    new
                } else {
                    call.id.clone()
                };
                used.insert(id.clone());
                let is_freeform = target.format != Format::Gemini && call.shape == Arguments::Freeform;
                by_pair.insert(call.pair, (id.clone(), is_freeform));
                match id == call.id {
                    true => Edit::Keep,
                    false => Edit::Replace(Part { body: Body::Call(Call { id, ..call.clone() }), ..part.clone() }),
                }
            }
            Body::Output(output) => {
                let Some((id, freeform)) = by_pair.remove(&output.pair) else { return Edit::Keep };
                // An id with a number is ours, for a call that had none.
                let has_none = output.id.is_empty() || id.is_empty() && !output.id.contains('#');
                let may_differ = target.format == Format::Gemini && is_native && has_none;
                let is_mistyped = target.format == Format::OpenaiResponses && output.freeform != freeform;
                if (output.id == id || may_differ) && !is_mistyped {
                    return Edit::Keep;
                }
                Edit::Replace(Part { body: Body::Output(Output { id, freeform, ..output.clone() }), ..part.clone() })
            }
            _ => Edit::Keep,
        });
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
