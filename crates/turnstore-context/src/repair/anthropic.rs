//! Anthropic's own rules on thinking, prefill, compaction and the number of images.

use super::{Request, media};
use crate::model::{Body, Edit, MediaKind, Message, Part, Rule, Speaker};
use crate::repair::{Maker, Target};

/// Over this many images, each may have at most `SIDE_AMONG_MANY` pixels a side.
const FEW_IMAGES: usize = 20;
const SIDE_AMONG_MANY: u64 = 2_000;
/// The media of a request, leaving room for its text under the limit of 32 MB.
const MOST_MEDIA_BYTES: usize = 21_000_000;

pub(super) fn mend(request: &mut Request, target: &Target) {
    request.system.iter_mut().for_each(|message| {
        let seq = message.seq;
        message.edit_each(|part| match part.text() {
            Some(_) => Edit::Keep,
            None => {
                request.report.leave_out(Rule::A27, seq, "a part of the system prompt that is not text");
                Edit::Remove
            }
        });
    });
    drop_trailing_thinking(request);
    place_compaction(request);
    limit_media(request, target);
}

/// A15. The server joins neighbouring assistant messages, so only the end of a run counts.
fn drop_trailing_thinking(request: &mut Request) {
    let mut is_end = true;
    let count = request.messages.len();
    for (index, message) in request.messages.iter_mut().enumerate().rev() {
        if message.speaker != Speaker::Assistant {
            is_end = true;
            continue;
        }
        while is_end && message.parts.last().is_some_and(Part::is_reasoning) {
            message.edit().pop();
            request.report.leave_out(Rule::A15, message.seq, "thinking that nothing follows in its turn");
        }
        // An empty turn is legal only as it was stored, and only at the very end.
        if is_empty(message) && (index + 1 < count || message.raw.is_none()) {
            message.edit().clear();
        }
        is_end &= is_empty(message);
    }
    request.messages.retain(|message| !message.parts.is_empty() || message.raw.is_some());
}

fn is_empty(message: &Message) -> bool {
    message.parts.iter().all(|part| part.text().is_some_and(|text| text.is_empty()))
}

/// A29. A signed compaction block stands first or not at all.
fn place_compaction(request: &mut Request) {
    let mut is_first = true;
    for message in &mut request.messages {
        let seq = message.seq;
        message.edit_each(|part| {
            let is_signed_compaction = matches!(&part.body, Body::Other(other) if other.kind == "compaction")
                && part.field("signature").is_some();
            if std::mem::take(&mut is_first) || !is_signed_compaction {
                return Edit::Keep;
            }
            request.report.repair(Rule::A29, seq, "wrote a compaction block that is not first as text");
            Edit::Replace(part.replaced_by(part.describe()))
        });
    }
}

/// A23. The newest media stay.
fn limit_media(request: &mut Request, target: &Target) {
    let has_long_context = target.version_of(Maker::Claude).is_some_and(|version| version >= (4, 6));
    let most_images = if has_long_context { 600 } else { 100 };
    let all: Vec<_> = request.messages.iter().flat_map(Message::all_parts).filter_map(Part::media).collect();
    let (mut images, mut bytes, mut has_large) = (0, 0, false);
    let mut verdicts: Vec<bool> = Vec::new();
    for media in all.into_iter().rev() {
        let is_image = media.kind == MediaKind::Image;
        let is_large = media.pixels.is_some_and(|(width, height)| width.max(height) > SIDE_AMONG_MANY);
        let limit = if is_large || has_large { FEW_IMAGES } else { most_images };
        let size = media.bytes().unwrap_or(0);
        let stays = (!is_image || images < limit) && bytes + size <= MOST_MEDIA_BYTES;
        if stays {
            (images, bytes, has_large) = (images + usize::from(is_image), bytes + size, has_large || is_large);
        }
        verdicts.push(stays);
    }
    if !verdicts.contains(&false) {
        return;
    }
    let mut seqs = Vec::new();
    for message in &mut request.messages {
        let seq = message.seq;
        let mut judge = |part: &Part| match part.media() {
            Some(media) if verdicts.pop() == Some(false) => {
                seqs.push(seq);
                Edit::Replace(part.replaced_by(media::stand_in(media)))
            }
            _ => Edit::Keep,
        };
        // Results come first in their message, so this is the order in which the media were listed.
        message.edit_outputs(|_, part| judge(part));
        message.edit_each(judge);
    }
    request.report.leave_out_each(Rule::A23, &seqs, "older attachment", "past the limit of one request");
}

/// A10.
pub(super) fn trim_prefill(request: &mut Request) {
    let speaks = |message: &&mut Message| !is_empty(message);
    let final_turn = request.messages.iter_mut().rev().take_while(|message| message.speaker == Speaker::Assistant);
    let Some(last) = final_turn.into_iter().find(speaks) else { return };
    let is_space = |c: char| c.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(&c);
    let Some(text) = last.parts.last().and_then(Part::text).filter(|text| text.ends_with(is_space)) else { return };
    let trimmed = Body::Text(text.trim_end_matches(is_space).into());
    if let Some(part) = last.edit().last_mut() {
        part.body = trimmed;
    }
    request.report.repair(Rule::A10, last.seq, "trimmed whitespace from the end of the final assistant turn");
}
