//! Which media a target takes, and where.

use super::Request;
use crate::formats::fields::Fields;
use crate::model::{Body, Edit, Media, MediaKind, Message, Object, Part, Purpose, Report, Rule, Source, Speaker};
use crate::repair::{Maker, Target};
use crate::{Format, Profile};

/// A23.
const MOST_PIXELS_A_SIDE: u64 = 8_000;
const MOST_IMAGE_BASE64: usize = 5 << 20;
const GEMINI_IMAGES: [&str; 5] = ["image/png", "image/jpeg", "image/webp", "image/heic", "image/heif"];

pub(super) fn adapt(
    part: &Part,
    media: &Media,
    speaker: Speaker,
    seq: u64,
    target: &Target,
    report: &mut Report,
) -> Edit {
    let native = part.native_in(target.format);
    let is_mistrals = native.is_some_and(|native| native.str("type") == Some("document_url"));
    let is_misspelled = match is_mistrals {
        true => target.profile != Profile::Mistral && target.maker != Some(Maker::Mistral),
        false => native.is_some_and(|native| is_misencoded(native, media, target.format)),
    };
    let is_native = native.is_some()
        && !is_misspelled
        && (is_mistrals || !matches!(target.profile, Profile::Mistral | Profile::Deepseek));
    if native.is_none() && part.field("context").is_some() {
        report.leave_out(Rule::Unsupported, seq, "the context of a document");
    }
    let is_placed = match target.format {
        Format::Gemini => speaker != Speaker::System,
        Format::OpenaiResponses => speaker != Speaker::Assistant,
        _ => speaker == Speaker::User,
    };
    let is_anthropic_image = target.format == Format::Anthropic && media.kind == MediaKind::Image;
    let (rule, why) = if let Some(text) = media.as_text().filter(|_| !(is_native && is_placed)) {
        let name = media.name.as_deref().map_or(String::new(), |name| format!(" {name}"));
        return Edit::Replace(part.replaced_by(format!("[document{name}]\n{text}")));
    } else if !is_placed {
        (
            target.rule([Rule::C7, Rule::R12, Rule::Unsupported, Rule::Unsupported]),
            "it is not in a user's message".to_owned(),
        )
    } else if is_anthropic_image && matches!(media.source, Source::Data(_)) && !media.common_image {
        (Rule::A22, "it is no JPEG, PNG, GIF or WebP".to_owned())
    } else if is_anthropic_image && is_oversized(media) {
        (Rule::A23, "it is over 8000 pixels a side or 5 MB".to_owned())
    } else if is_anthropic_image && is_native && media.mislabelled {
        report.repair(Rule::A22, seq, format!("labelled an image as the {} that it is", media.label()));
        return Edit::Replace(Part { native: None, ..part.clone() });
    } else if is_misspelled && takes(target, media) {
        report.repair(
            Rule::Shape,
            seq,
            format!("wrote a part's {} in the form that {} takes", media.noun(), target.profile),
        );
        return Edit::Replace(Part { native: None, ..part.clone() });
    } else if is_native || takes(target, media) {
        return Edit::Keep;
    } else {
        (Rule::Unsupported, format!("{} does not take it in this form", target.profile))
    };
    report.leave_out(rule, seq, format!("{} ({}): {why}", media.noun(), media.label()));
    Edit::Replace(part.replaced_by(stand_in(media)))
}

/// Whether a stored part has a data URL where plain base64 belongs or the other way round, a file as an image, or a
/// source that is not of the type that it says.
fn is_misencoded(native: &Object, media: &Media, format: Format) -> bool {
    let stored = |holder, key| native.get(holder).map(|holder| holder.get(key).unwrap_or(holder))?.as_str();
    let has_source =
        |kind, key, value: &str| stored("source", "type") == Some(kind) && stored("source", key) == Some(value);
    match (format, &media.source) {
        (Format::Anthropic, Source::Data(_))
            if native.str("type") == Some("image") && media.kind != MediaKind::Image =>
        {
            true
        }
        (Format::Anthropic, Source::Data(data)) => !has_source("base64", "data", data),
        (Format::Anthropic, Source::Url(url)) => !has_source("url", "url", url),
        (Format::Anthropic, Source::Stored { id, .. }) => !has_source("file", "file_id", id),
        (Format::Anthropic, Source::Text(text)) => !has_source("text", "data", text),
        (Format::Gemini, Source::Data(_)) => stored("inlineData", "data").is_some_and(|data| data.starts_with("data:")),
        (_, Source::Data(_)) => stored("image_url", "url").is_some_and(|url| !url.starts_with("data:")),
        _ => false,
    }
}

fn is_oversized(media: &Media) -> bool {
    media.pixels.is_some_and(|(width, height)| width.max(height) > MOST_PIXELS_A_SIDE)
        || matches!(&media.source, Source::Data(data) if data.len() > MOST_IMAGE_BASE64)
}

/// Tells the model what it cannot see.
pub(super) fn stand_in(media: &Media) -> String {
    let link = if let Source::Url(url) = &media.source { Some(url) } else { None };
    let name = link.or(media.name.as_ref()).map_or(String::new(), |name| format!(": {name}"));
    format!("[{} that cannot be shown here{name}]", media.noun())
}

fn takes(target: &Target, media: &Media) -> bool {
    let is_image = media.kind == MediaKind::Image;
    let is_pdf = media.kind == MediaKind::Document && media.label() == "application/pdf";
    let is_common = match &media.source {
        Source::Url(url) if !url.starts_with("http") => return false,
        Source::Url(_) => is_image,
        Source::Data(_) => media.common_image,
        Source::Text(_) => return false,
        Source::Stored { issuer, .. } => {
            return match target.profile {
                Profile::OpenaiChat => *issuer == Format::OpenaiChat && !is_image,
                Profile::OpenaiResponses => *issuer == Format::OpenaiChat,
                Profile::Anthropic | Profile::Gemini => *issuer == target.format,
                Profile::Mistral | Profile::Deepseek => false,
            };
        }
    };
    let is_inline = media.bytes().is_some();
    let is_speech = ["audio/wav", "audio/x-wav", "audio/mpeg", "audio/mp3"].contains(&media.label());
    match target.profile {
        Profile::OpenaiChat if target.named(&["audio"]) => is_inline && is_speech,
        Profile::OpenaiChat => is_common || is_inline && is_pdf,
        Profile::OpenaiResponses | Profile::Anthropic => is_common || is_pdf,
        Profile::Gemini if is_image => GEMINI_IMAGES.contains(&media.label()),
        Profile::Gemini => is_pdf || media.kind != MediaKind::Document,
        Profile::Mistral => is_common,
        Profile::Deepseek => is_common && target.named(&["vision", "-vl"]),
    }
}

/// Moves what a result may not hold into a user message after the whole run of results.
pub(super) fn move_out_of_results(request: &mut Request, target: &Target) {
    let must_move = |result: &Part, inner: &Part| {
        let is_media = inner.media().is_some();
        match (target.format, inner.media()) {
            (Format::Anthropic, _) => inner.text().is_none() && result.output().is_some_and(|output| output.is_error),
            (Format::OpenaiResponses, _) => false,
            (Format::Gemini, Some(media)) if target.nests_media_in_responses() => {
                let is_plain = media.bytes().is_some() && (media.kind == MediaKind::Image || media.is_pdf());
                !is_plain && inner.native_in(Format::Gemini).is_none()
            }
            _ => is_media,
        }
    };
    let has_any = |message: &Message| {
        message
            .parts
            .iter()
            .any(|part| part.output().is_some_and(|output| output.content.iter().any(|inner| must_move(part, inner))))
    };
    if !request.messages.iter().any(has_any) {
        return;
    }
    let (mut moved, mut seq) = (Vec::new(), 0);
    let carrier = |parts, seq| Message { seq, ..Message::made(Speaker::User, Purpose::History, parts) };
    for mut message in std::mem::take(&mut request.messages) {
        if !message.has_outputs() && !moved.is_empty() {
            request.messages.push(carrier(std::mem::take(&mut moved), seq));
        }
        message.edit_outputs(|result, inner| {
            let (Some(output), true) = (result.output(), must_move(result, inner)) else { return Edit::Keep };
            seq = result.place.seq;
            request.report.repair(
                target.rule([Rule::C7, Rule::C7, Rule::A20, Rule::G11]),
                seq,
                "moved media from a result to a message after it",
            );
            let Body::Media(media) = &inner.body else { return Edit::Replace(inner.replaced_by(inner.describe())) };
            moved.extend([
                Part::from_text(format!("[{} from the result of {}]", media.noun(), output.name)),
                inner.clone(),
            ]);
            Edit::Replace(inner.replaced_by(format!("[{} in the next user message]", media.noun())))
        });
        request.messages.push(message);
    }
    request.messages.extend((!moved.is_empty()).then(|| carrier(moved, seq)));
}
