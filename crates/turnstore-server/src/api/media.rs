//! Media as a file that a browser shows or saves, and never runs.

use std::ops::Range;
use std::sync::OnceLock;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use turnstore::{Conversation, Error, ErrorCode, Media, MediaAs, Result};

use super::arguments::header;
use super::said;
use crate::base::Sight;
use crate::state::{Answer, App};

impl Answer for Media {
    fn bytes(&self) -> &[u8] {
        &self.data
    }
}

/// `sight` is that of a conversation key.
pub(super) async fn answer(
    app: &App,
    namespace: &str,
    chat: &Conversation,
    reference: &str,
    sight: Option<Sight>,
    request: &HeaderMap,
) -> Result<Response> {
    let media_type = OnceLock::new();
    let read = || async {
        let media = read(chat, reference, sight).await?;
        media_type.get_or_init(|| media.media_type.clone());
        Ok(media)
    };
    let bytes = app.answers.read(namespace, Some(chat.id()), read).await?;
    let media_type = media_type.into_inner().unwrap_or_default();
    let is_shown = ["image/", "audio/", "video/", "application/pdf"].iter().any(|start| media_type.starts_with(start));
    let headers = [
        (header::CONTENT_TYPE, media_type.as_str()),
        (header::CONTENT_DISPOSITION, if is_shown { "inline" } else { "attachment" }),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; media-src 'self'; sandbox"),
        // The bytes of a reference never change, but they can be erased.
        (header::CACHE_CONTROL, "private, max-age=600"),
        (header::VARY, "Authorization"),
        (header::ACCEPT_RANGES, "bytes"),
    ];
    Ok(match header(request, "range")?.and_then(|range| part(range, bytes.len())) {
        Some(part) => {
            let range = [(header::CONTENT_RANGE, format!("bytes {}-{}/{}", part.start, part.end - 1, bytes.len()))];
            (StatusCode::PARTIAL_CONTENT, headers, range, Body::from(bytes.slice(part))).into_response()
        }
        None => (headers, Body::from(bytes)).into_response(),
    })
}

/// Media that a key may not see gets the same answer as media that is not there.
async fn read(chat: &Conversation, reference: &str, sight: Option<Sight>) -> Result<Media> {
    let Some(sight) = sight else { return chat.media(reference).await };
    let holders = chat.entries().holding(reference).media(MediaAs::Ref).await?;
    let unsaid = || Error::not_found("nothing that was said holds this media");
    if !holders.into_iter().filter_map(|entry| said::of(entry, sight)).any(|said| said.shows(reference)) {
        return Err(unsaid());
    }
    chat.media(reference).await.map_err(|error| if error.code() == ErrorCode::NotFound { unsaid() } else { error })
}

/// The one range that a player asks for. Any other request gets the whole file.
fn part(range: &str, length: usize) -> Option<Range<usize>> {
    let part = match range.strip_prefix("bytes=")?.split_once('-')? {
        ("", count) => length.saturating_sub(count.parse().ok()?)..length,
        (first, "") => first.parse().ok()?..length,
        (first, last) => first.parse().ok()?..last.parse::<usize>().ok()?.saturating_add(1).min(length),
    };
    Some(part).filter(|part| !part.is_empty())
}
