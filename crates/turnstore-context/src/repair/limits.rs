//! The limits of a whole request: how many media it holds, and how large it is.

use super::{Request, Settings, Target, media};
use crate::model::{Body, Edit, Media, MediaKind, Message, Part};
use crate::{Error, Result};

/// What the JSON around a part is taken to add to it.
const FRAME_BYTES: usize = 100;

/// About how many bytes a part takes on the wire, without the parts inside it.
fn wire_bytes(part: &Part) -> usize {
    FRAME_BYTES
        + match &part.body {
            Body::Text(text) | Body::Reasoning(text) => text.len(),
            Body::Media(media) => base64_bytes(media),
            Body::Call(call) => call.arguments.len(),
            Body::Output(_) => 0,
            Body::Other(other) => other.text.len() + other.hidden_size,
        }
}

fn base64_bytes(media: &Media) -> usize {
    media.bytes().unwrap_or(0).div_ceil(3) * 4
}

fn all_parts(request: &Request) -> impl Iterator<Item = &Part> {
    request.system.iter().chain(&request.messages).flat_map(Message::all_parts)
}

/// Refuses a request that is too large even without its media. `body_bytes` is the size of its JSON.
pub(crate) fn check_size(request: &Request, body_bytes: usize, target: &Target) -> Result<()> {
    let (profile, rules, count) = (target.profile, &target.rules, request.messages.len());
    let excess = if count > rules.most_messages {
        format!("{} messages, not {count}", rules.most_messages)
    } else if body_bytes > rules.request_bytes {
        format!("{} bytes in a request, not {body_bytes}", rules.request_bytes)
    } else {
        return Ok(());
    };
    Err(Error::too_large(format!("{profile} takes {excess}: give a budget, or a smaller one")))
}

/// Keeps as many of the newest media as one request may have. The rest become a few words.
pub(super) fn keep_newest_media(request: &mut Request, settings: &Settings) {
    let (rules, limits) = (&settings.target.rules, &settings.target.rules.media);
    let all: Vec<&Media> = request.messages.iter().flat_map(Message::all_parts).filter_map(Part::media).collect();
    if all.is_empty() {
        return;
    }
    let text: usize = all_parts(request).filter(|part| part.media().is_none()).map(wire_bytes).sum();
    // The margin is for escapes, signatures and tools.
    let mut room = (rules.request_bytes - rules.request_bytes / 32).saturating_sub(text + text / 4);
    let (mut images, mut documents, mut pages, mut has_large) = (0, 0, 0, false);
    let (large_side, images_when_large) = limits.images_when_large.unwrap_or((u64::MAX, usize::MAX));
    let mut verdicts: Vec<bool> = Vec::new();
    for media in all.into_iter().rev() {
        let is_large = media.pixels.is_some_and(|(width, height)| width.max(height) > large_side);
        let own_pages = if media.pages_are_counted { media.pages } else { 0 };
        let has_room = match media.kind {
            MediaKind::Image if is_large || has_large => images < limits.images.min(images_when_large),
            MediaKind::Image => images < limits.images,
            MediaKind::Document => documents < limits.documents && pages + own_pages <= limits.pdf_pages,
            MediaKind::Audio | MediaKind::Video => true,
        };
        let stays = has_room && base64_bytes(media) <= room;
        if stays {
            images += usize::from(media.kind == MediaKind::Image);
            documents += usize::from(media.kind == MediaKind::Document);
            (pages, room, has_large) = (pages + own_pages, room - base64_bytes(media), has_large || is_large);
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
    request.report.leave_out_each(rules.ids.media_limit, &seqs, "attachment", "past the limit of one request");
}
