//! A16: newer Claude models bind each thinking block to everything that came before it.
//!
//! A receipt holds a hash of the request that a reply answered. The same hash, taken again on the way through this
//! request, shows whether the reply still stands behind that prefix. It covers content alone, so moving a cache marker
//! or joining two turns changes nothing.

use blake3::Hasher;

use super::{Request, Settings};
use crate::model::{Message, Part, Purpose, Rule, Speaker, leading_bits};
use crate::{Format, formats};

pub(super) fn check(request: &mut Request, settings: &Settings) {
    let is_stored = |message: &Message| is_stored(message, settings.target.format);
    let mut prefix = Hasher::new();
    for tool in settings.tools.wire.iter().filter(|tool| tool["cachePoint"].is_null()) {
        let mut tool = tool.clone();
        tool.as_object_mut().map(|fields| fields.shift_remove("cache_control"));
        prefix.update(tool.to_string().as_bytes());
    }
    request.system.iter().for_each(|message| absorb(&mut prefix, message));

    // The model never saw the fields that an SDK added.
    let repaired =
        request.report.repairs.iter().filter(|repair| repair.rule != Rule::Field.as_str()).map(|repair| repair.seq);
    let first_changed =
        repaired.chain(request.report.left_out.iter().map(|left| left.seq)).flatten().min().unwrap_or(u64::MAX);
    let mut is_as_stored = !request.is_cut && request.system.iter().all(is_stored);
    let binds = settings.target.binds_thinking();
    for message in &mut request.messages {
        if binds && message.parts.iter().any(Part::is_reasoning) {
            let is_bound_here = match (settings.prefix_of)(message.seq) {
                _ if let Some((first, last)) = settings.unbound => !(first..=last).contains(&message.seq),
                Some(answered) => answered == leading_bits(prefix.finalize()),
                None => is_as_stored && message.seq <= first_changed,
            };
            if !is_bound_here {
                request.report.leave_out(
                    Rule::A16,
                    message.seq,
                    "thinking that is bound to a prefix which has changed",
                );
                message.edit().retain(|part| !part.is_reasoning());
                is_as_stored = false;
            }
        }
        is_as_stored &= is_stored(message);
        absorb(&mut prefix, message);
    }
    request
        .messages
        .retain(|message| !message.parts.is_empty() || message.raw.is_some() || message.speaker == Speaker::System);
    request.prefix = leading_bits(prefix.finalize());
}

/// Whether the model can be taken to have seen the message in this form, with no receipt to say so.
fn is_stored(message: &Message, format: Format) -> bool {
    let is_unedited = message.format == format && message.raw.is_some();
    let is_from_framework = !formats::is_wire(message.format) && message.format != Format::Opaque;
    message.purpose == Purpose::History && (is_unedited || is_from_framework)
}

fn absorb(prefix: &mut Hasher, message: &Message) {
    let mut content = Vec::new();
    message.all_parts().for_each(|part| part.write_content(message.speaker, &mut content));
    prefix.update(&content);
}
