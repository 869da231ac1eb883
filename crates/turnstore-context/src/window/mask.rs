//! An old message with placeholders for its bulk. Each has a reference that `read_output` resolves.

use super::Frame;
use super::outputs::{Reference, SHORT_TEXT};
use crate::model::{Arguments, Body, Call, MediaKind, Message, Part, Rule, sizes, standing};

/// Text, arguments and a server tool's results are bulk if one alone takes this share of the budget.
const LARGE_SHARE: u64 = 4;
/// How much of a large text's start and of its end stays.
const EXCERPT_BYTES: usize = 200;

#[derive(Clone)]
pub(super) struct Masked {
    /// None if it has no bulk.
    pub message: Option<Message>,
    /// The kind and the seq of each part that became a placeholder.
    pub losses: Vec<(Rule, u64)>,
    pub tokens: u64,
}

/// Without a `budget`, only outputs and media are bulk.
pub(super) fn masked(message: &Message, frame: &Frame, budget: Option<u64>) -> Masked {
    let most_tokens = budget.unwrap_or(u64::MAX) / LARGE_SHARE;
    let is_large = |part: &Part| {
        let may_go = part.output().is_none() && !standing::is_standing(part);
        may_go && sizes::of_part(part) > SHORT_TEXT as u64 && frame.meter.part(part) > most_tokens
    };
    // Thinking that is bound to its prefix would not outlast the next cut, so it goes before any message does.
    let is_bound = |part: &Part| budget.is_some() && part.is_reasoning() && frame.target.binds_thinking();
    let is_bulk = |part: &Part| part.place.seq > 0 && (sizes::is_bulky(part) || is_large(part) || is_bound(part));
    let (mut losses, mut masked) = (Vec::new(), None);
    if message.parts.iter().any(is_bulk) {
        // A server tool's call may not stand without its result, so both become text.
        let unlinks = message.parts.iter().any(|part| part.link().is_some() && is_bulk(part));
        let replace = |part: &Part| match is_bulk(part) {
            true => {
                let (rule, placeholder) = placeholder(part);
                losses.push((rule, part.place.seq));
                placeholder
            }
            false if unlinks && part.link().is_some() => Some(part.replaced_by(part.describe())),
            false => Some(part.clone()),
        };
        *masked.insert(message.clone()).edit() = message.parts.iter().filter_map(replace).collect();
    }
    let tokens = frame.meter.message(masked.as_ref().unwrap_or(message));
    Masked { message: masked, losses, tokens }
}

fn placeholder(part: &Part) -> (Rule, Option<Part>) {
    let mark = |what: &str| format!("[old {what} left out; ref={}]", Reference::from(part.place));
    let placeholder = match &part.body {
        Body::Output(_) => return (Rule::OldOutput, Some(part.with_content(vec![Part::from_text(mark("output"))]))),
        Body::Media(media) if media.kind == MediaKind::Image => return (Rule::OldImage, Some(old_image(part, part))),
        Body::Reasoning(_) => return (Rule::OldPart, None),
        Body::Media(media) => part.replaced_by(mark(&match &media.name {
            Some(name) => format!("{} {}", media.noun(), &name[..name.floor_char_boundary(EXCERPT_BYTES)]),
            None => media.noun().to_owned(),
        })),
        Body::Other(other) => part.replaced_by(mark(&other.kind)),
        Body::Text(text) => {
            let start = &text[..text.floor_char_boundary(EXCERPT_BYTES)];
            let end = &text[text.ceil_char_boundary(text.len() - EXCERPT_BYTES)..];
            part.replaced_by(format!("{start}\n{}\n{end}", mark("text")))
        }
        Body::Call(call) => {
            let arguments = match call.shape {
                Arguments::Freeform => mark("input"),
                _ => serde_json::json!({ "arguments": mark("arguments") }).to_string(),
            };
            let mut shorter =
                Part { body: Body::Call(Call { arguments: arguments.into(), ..call.clone() }), ..part.clone() };
            // It is no longer the item that a provider may hold under its id.
            shorter.remove_field("id");
            shorter
        }
    };
    (Rule::OldPart, Some(placeholder))
}

/// `holder` is the output that holds the image, or else the image.
pub(super) fn old_image(holder: &Part, image: &Part) -> Part {
    image.replaced_by(format!("[old image left out; ref={}]", Reference::from(holder.place)))
}
