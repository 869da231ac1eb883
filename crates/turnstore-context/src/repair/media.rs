//! Which media a target takes, and where.

use super::{Request, Target};
use crate::Format;
use crate::formats::bedrock;
use crate::formats::fields::Fields;
use crate::model::{
    Body, COMMON_IMAGES, Edit, Media, MediaKind, Message, Object, Part, Purpose, Report, Rule, Source, Speaker,
};

/// Holds one image, document, audio or video to the target's rules, whatever format it is stored in.
pub(super) fn adapt(
    part: &Part,
    media: &Media,
    speaker: Speaker,
    seq: u64,
    target: &Target,
    report: &mut Report,
) -> Edit {
    let (ids, limits) = (&target.rules.ids, &target.rules.media);
    let native = part.native_in(target.format);
    let is_stored_so =
        native.is_some_and(|native| (limits.reads_spelling)(native) && !is_misencoded(native, media, target.format));
    if native.is_none() && part.field("context").is_some() {
        report.leave_out(Rule::Unsupported, seq, "the context of a document");
    }
    let is_placed = match target.format {
        Format::Gemini => speaker != Speaker::System,
        Format::OpenaiResponses => speaker != Speaker::Assistant,
        _ => speaker == Speaker::User,
    };
    let is_taken = (limits.takes)(media, is_stored_so, target);
    let excess = excess(media, target);
    let (rule, why) =
        if let Some(text) = media.as_text().filter(|_| !(is_stored_so && is_placed && is_taken && excess.is_none())) {
            if native.is_some() {
                report.repair(ids.media_type, seq, "sent a text document as text");
            }
            let name = media.name.as_deref().map_or(String::new(), |name| format!(" {name}"));
            return Edit::Replace(part.replaced_by(format!("[document{name}]\n{text}")));
        } else if !is_placed {
            (ids.misplaced_media, "it is not in a user's message".to_owned())
        } else if media.is_damaged {
            (ids.media_type, "its content is empty, broken, or not what its label says".to_owned())
        } else if !is_taken && is_taken_once_fetched(media, target) {
            return Edit::Keep;
        } else if !is_taken {
            let rule = if native.is_some() && media.kind == MediaKind::Image && !is_common_image(media) {
                ids.media_type
            } else {
                Rule::Unsupported
            };
            (rule, format!("{} does not take it in this form, or not for this model", target.profile))
        } else if let Some(why) = excess {
            (ids.media_limit, why)
        } else if is_stored_so && !media.mislabelled {
            return Edit::Keep;
        } else {
            if is_stored_so {
                report.repair(ids.media_type, seq, format!("labelled a part as the {} that it is", media.label()));
            } else if native.is_some() {
                report.repair(
                    Rule::Shape,
                    seq,
                    format!("wrote a part's {} in the form that {} takes", media.noun(), target.profile),
                );
            }
            return match (limits.spell)(media) {
                Some(spelled) => Edit::Replace(part.clone().with_native(target.format, spelled)),
                None if native.is_some() => Edit::Replace(Part { native: None, ..part.clone() }),
                None => Edit::Keep,
            };
        };
    report.leave_out(rule, seq, format!("{} ({}): {why}", media.noun(), media.label()));
    Edit::Replace(part.replaced_by(stand_in(media)))
}

/// Pydantic AI and the AI SDK download what a provider takes only as bytes, and Pydantic AI sends plain text as text.
fn is_taken_once_fetched(media: &Media, target: &Target) -> bool {
    if !is_on_the_web(media) || !matches!(target.framework, Some(Format::PydanticAi | Format::AiSdk)) {
        return false;
    }
    let fetched = Media { source: Source::Data("".into()), common_image: is_common_image(media), ..media.clone() };
    (target.rules.media.takes)(&fetched, false, target)
        || target.framework == Some(Format::PydanticAi) && media.label() == "text/plain"
}

/// The limit that one piece of media is past.
fn excess(media: &Media, target: &Target) -> Option<String> {
    let limits = &target.rules.media;
    let (width, height) = media.pixels.unwrap_or_default();
    let most_bytes = match media.kind {
        MediaKind::Image => limits.image_bytes,
        MediaKind::Document => limits.document_bytes,
        MediaKind::Audio | MediaKind::Video => usize::MAX,
    };
    let measures = [
        (media.bytes().unwrap_or(0) as u64, most_bytes as u64, "bytes"),
        (width.max(height), limits.image_side, "pixels a side"),
        (width.saturating_mul(height), limits.image_pixels, "pixels"),
        (if media.pages_are_counted { media.pages } else { 0 }, limits.pdf_pages, "pages"),
    ];
    let (side, pixels) = limits.smallest_image;
    if media.pixels.is_some() && (width.min(height) < side || width.saturating_mul(height) < pixels) {
        return Some(format!("at {width} by {height} pixels it is too small"));
    }
    let (has, most, unit) = measures.into_iter().find(|(has, most, _)| has > most)?;
    Some(format!("it has {has} {unit}, and the limit is {most}"))
}

fn is_on_the_web(media: &Media) -> bool {
    matches!(&media.source, Source::Url(url) if url.starts_with("http"))
}

/// Whether it is a PNG, JPEG, GIF or WebP, or a link that may be to one.
pub(crate) fn is_common_image(media: &Media) -> bool {
    media.common_image
        || media.kind == MediaKind::Image && is_on_the_web(media) && COMMON_IMAGES.contains(&media.label())
}

/// Whether it is a PDF, or a link that may be to one.
pub(crate) fn is_pdf(media: &Media) -> bool {
    match media.source {
        Source::Data(_) => media.is_pdf(),
        _ => is_on_the_web(media) && media.label() == "application/pdf",
    }
}

/// Whether it is a WAV or an MP3 that the message holds, which is all that Chat's `input_audio` can be.
pub(crate) fn is_inline_speech(media: &Media) -> bool {
    matches!(media.source, Source::Data(_))
        && ["audio/wav", "audio/x-wav", "audio/mpeg", "audio/mp3"].contains(&media.label())
}

/// Whether a stored part has a data URL where plain base64 belongs or the other way round, a file as an image or
/// without a name, or a source that is not of the type that it says.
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
        (Format::Gemini, Source::Data(_)) => {
            stored("inlineData", "data").is_none_or(|data| data.starts_with("data:"))
                || !native["inlineData"]["mimeType"].is_string()
        }
        (Format::Bedrock, Source::Data(data)) => {
            bedrock::media_in(native, media.noun()).is_none_or(|block| block["source"]["bytes"] != **data)
        }
        // An image as a file, a file as an image, or audio or video as either.
        (Format::OpenaiChat | Format::OpenaiResponses, Source::Data(_)) if is_in_wrong_part(native, media) => true,
        (Format::OpenaiResponses, Source::Url(_)) => {
            native.has("file_url") && matches!(media.kind, MediaKind::Audio | MediaKind::Video)
        }
        (_, Source::Data(_)) => {
            let file = stored("file", "file_data").or(native.str("file_data"));
            let lacks_name = file.is_some() && media.name.is_none();
            lacks_name || stored("image_url", "url").or(file).is_some_and(|url| !url.starts_with("data:"))
        }
        _ => false,
    }
}

fn is_in_wrong_part(native: &Object, media: &Media) -> bool {
    match native.str("type") {
        Some("image_url" | "input_image") => media.kind != MediaKind::Image,
        Some("file" | "input_file") => media.kind != MediaKind::Document,
        _ => false,
    }
}

/// Tells the model what it cannot see.
pub(super) fn stand_in(media: &Media) -> String {
    let link = if let Source::Url(url) = &media.source { Some(url) } else { None };
    let name = link.or(media.name.as_ref()).map_or(String::new(), |name| format!(": {name}"));
    format!("[{} that cannot be shown here{name}]", media.noun())
}

/// Moves what a result may not hold into a user message after the whole run of results.
pub(super) fn move_out_of_results(request: &mut Request, target: &Target) {
    let must_move = |result: &Part, inner: &Part| !(target.rules.media.takes_in_result)(result, inner, target);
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
                target.rules.ids.media_in_result,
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
