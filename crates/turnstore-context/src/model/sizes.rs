//! The sizes that place a message in the log. They are stored, so they depend on no model and no tokenizer.

use crate::model::{Body, Media, MediaKind, Message, Part, Source};

/// A tool output of up to this many bytes is never replaced, since a placeholder would save next to nothing.
pub(crate) const SMALL_OUTPUT: u64 = 120;
/// The same for a document.
const SMALL_FILE: u64 = 1_000;
const PLACEHOLDER: u64 = 50;
/// What a message, a call or a result costs beside its text.
const FRAME: u64 = 16;
const BYTES_PER_TOKEN: u64 = 4;

pub(crate) fn raw(message: &Message) -> u64 {
    FRAME + message.parts.iter().map(of_part).sum::<u64>()
}

/// The size once its outputs and media are placeholders.
pub(crate) fn masked(message: &Message) -> u64 {
    let masked_part = |part: &Part| if is_bulky(part) { FRAME + PLACEHOLDER } else { of_part(part) };
    FRAME + message.parts.iter().map(masked_part).sum::<u64>()
}

/// Whether a part becomes a placeholder when it is old.
pub(crate) fn is_bulky(part: &Part) -> bool {
    match &part.body {
        Body::Media(media) => media.kind == MediaKind::Image || of_media(media) > SMALL_FILE,
        Body::Output(_) => of_part(part) > FRAME + SMALL_OUTPUT,
        _ => false,
    }
}

pub(crate) fn of_part(part: &Part) -> u64 {
    match &part.body {
        Body::Text(text) => text.len() as u64,
        Body::Reasoning(text) => (text.len() as u64).max(sealed(part)),
        Body::Media(media) => of_media(media),
        Body::Call(call) => FRAME + (call.name.len() + call.arguments.len()) as u64,
        Body::Output(output) => FRAME + output.content.iter().map(of_part).sum::<u64>(),
        Body::Other(other) => FRAME + (other.text.len() + other.hidden_size) as u64,
    }
}

/// About how many bytes of reasoning a signature or a ciphertext holds.
pub(crate) fn sealed(part: &Part) -> u64 {
    let keys = ["signature", "data", "encrypted_content", "thoughtSignature"];
    keys.iter().find_map(|key| part.field(key)?.as_str()).map_or(0, |text| text.len() as u64 / 2)
}

fn of_media(media: &Media) -> u64 {
    let bytes = media.bytes().map(|bytes| bytes as u64);
    let tokens = match (media.kind, &media.source) {
        (_, Source::Text(text)) => return text.len() as u64,
        (MediaKind::Image, _) => {
            media.pixels.map_or(1_600, |(w, h)| (w.div_ceil(28) * h.div_ceil(28)).clamp(85, 1_600))
        }
        (MediaKind::Document, Source::Data(_)) if !media.is_pdf() => return bytes.unwrap_or_default(),
        (MediaKind::Document, _) => media.pages * 2_300,
        (MediaKind::Audio | MediaKind::Video, _) => bytes.map_or(4_000, |bytes| bytes / 400 + 32),
    };
    tokens * BYTES_PER_TOKEN
}
