//! A tool's return value as a framework stores it: any JSON, which may have a screenshot or a file somewhere in it.

use serde_json::Value;

use super::fields::{Fields, into_text};
use super::parts;
use crate::model::{Media, MediaKind, MediaRef, Object, Part, Source};

/// A shorter string is cheap as text, whatever it is.
const SHORTEST_BARE_MEDIA: usize = 64;

/// The value as text, and the media that were in it. `own_media` reads the framework's own spelling of a file.
pub(crate) fn decode(mut value: Value, own_media: fn(&Object) -> Option<Media>) -> Vec<Part> {
    let read = |value: &Value| match value {
        Value::Object(object) => own_media(object).or_else(|| parts::decode_media(object).filter(is_inline)),
        Value::String(text) if text.len() >= SHORTEST_BARE_MEDIA => bare_media(text),
        _ => None,
    };
    let part = |item: &Value| {
        let text = item.as_str().or(item["text"].as_str().filter(|_| item["type"] == "text"));
        read(item).map(Part::from_media).or(text.map(Part::from_text))
    };
    let parts: Option<Vec<Part>> = list_of_parts(&value).iter().map(part).collect();
    if let Some(parts) = parts.filter(|parts| parts.iter().any(|part| part.media().is_some())) {
        return parts;
    }
    let mut media = Vec::new();
    lift(&mut value, &read, &mut media);
    std::iter::once(Part::from_text(into_text(value))).chain(media).collect()
}

/// The items of a value that says nothing else: a list, one item, MCP's result or the AI SDK's.
fn list_of_parts(value: &Value) -> &[Value] {
    let is_wrapper = |key: &String| matches!(key.as_str(), "content" | "isError" | "type" | "value");
    let wrapper = value.as_object().filter(|fields| fields.keys().all(is_wrapper));
    let wrapped = wrapper.and_then(|fields| fields.get("content").or(fields.get("value")));
    wrapped.unwrap_or(value).as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Takes the media out of a value, and leaves a mark where each was.
fn lift(value: &mut Value, read: &impl Fn(&Value) -> Option<Media>, found: &mut Vec<Part>) {
    if let Some(media) = read(value) {
        *value = media.mark().into();
        return found.push(Part::from_media(media));
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| lift(item, read, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| lift(field, read, found)),
        _ => {}
    }
}

fn is_inline(media: &Media) -> bool {
    matches!(media.source, Source::Data(_)) && media.media_type.is_some() && !media.is_damaged
}

/// A data URL, or base64 that begins as a PNG, JPEG, GIF, WebP or PDF does.
fn bare_media(text: &str) -> Option<Media> {
    let may_be = ["data:", "iVBORw0K", "/9j/", "R0lGOD", "UklGR", "JVBERi"].iter().any(|start| text.starts_with(start));
    (may_be || MediaRef::parse(text).is_some())
        .then(|| Media::locate(MediaKind::Document, text, None, None))
        .filter(is_inline)
}

/// Whether an MCP server marked its result as a failure.
pub(crate) fn is_error(value: &Value) -> bool {
    value.as_object().is_some_and(|fields| fields.has("content")) && value["isError"] == true
}
