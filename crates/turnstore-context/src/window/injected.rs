//! Injected blocks: pins, notes and the summary, each in a tag that names its origin and that its text cannot close.

use serde_json::{Value, json};

use crate::formats::{self, parts::decode_content};
use crate::model::tags::{PINS, tag_of, wrap};
use crate::model::{Body, Message, Part, Purpose, Speaker};
use crate::{Error, Format, Json, Note, Pin, Result};

/// A pin's default order, and whether it goes to the tail. Other names come after the well-known ones.
pub fn default_pin_place(name: &str) -> (i64, bool) {
    let order = (0..).step_by(10).zip(PINS).find(|(_, (known, _))| *known == name).map_or(100, |(order, _)| order);
    (order, name == "memory")
}

/// Refuses content that cannot be a pin or a note. `pin` is the pin's name.
pub fn check_block(content: &Json, pin: Option<&str>) -> Result<()> {
    let parts = parts_of(content)?;
    if parts.iter().any(|part| !matches!(part.body, Body::Text(_) | Body::Media(_))) {
        return Err(Error::invalid("a pin or a note holds text, images and files, and no other parts"));
    }
    if parts.is_empty() {
        return Err(Error::invalid("the content is empty"));
    }
    if pin == Some("system") && parts.iter().any(|part| part.media().is_some()) {
        return Err(Error::invalid("the pin \"system\" holds only text: put images and files in another pin"));
    }
    Ok(())
}

/// The parts in text, a list of any format's parts, or a message. Any other value stands as its JSON.
fn parts_of(content: &Json) -> Result<Vec<Part>> {
    let is_gemini = |part: &Value| {
        let keys = ["text", "inlineData", "inline_data", "fileData", "file_data"];
        part.get("type").is_none() && keys.iter().any(|key| part.get(key).is_some())
    };
    let content = match content.to_value()? {
        mut message if message["parts"].is_array() => message["parts"].take(),
        mut message if message["role"].is_string() && message.get("content").is_some() => message["content"].take(),
        content => content,
    };
    let mut parts = if content.as_array().is_some_and(|parts| parts.iter().all(is_gemini)) {
        formats::decode_value(json!({ "parts": content }), Format::Gemini)
            .into_iter()
            .flat_map(|one| one.parts)
            .collect()
    } else if content.is_object() {
        let part = formats::parts::decode_part(content.clone(), Format::Opaque);
        vec![if matches!(part.body, Body::Other(_)) { Part::from_text(content.to_string()) } else { part }]
    } else {
        decode_content(content, Format::Opaque)
    };
    parts.retain(|part| part.text().is_none_or(|text| !text.is_blank()));
    Ok(parts)
}

pub(crate) fn is_system_prompt(pin: &Pin) -> bool {
    pin.name == "system" && !pin.tail
}

pub(crate) fn pin(pin: &Pin) -> Result<Message> {
    let parts = parts_of(&pin.content)?;
    if is_system_prompt(pin) {
        return Ok(Message::made(Speaker::System, Purpose::Pin, parts));
    }
    let parts = match PINS.iter().find(|(name, _)| *name == pin.name) {
        Some((_, tag)) => wrap(parts, tag, None),
        None => wrap(parts, "pinned-block", Some(("name", &pin.name))),
    };
    Ok(Message::made(Speaker::User, Purpose::Pin, parts))
}

pub(crate) fn note(note: &Note) -> Result<Message> {
    let (parts, origin) = (parts_of(&note.content)?, note.origin.as_deref().unwrap_or("system_note"));
    let parts = match tag_of(origin) {
        Some(tag) => wrap(parts, tag, None),
        None => wrap(parts, "one-time-note", Some(("origin", origin))),
    };
    Ok(Message::made(Speaker::User, Purpose::Note, parts))
}

pub(crate) fn text_block(text: String, tag: &str, purpose: Purpose) -> Message {
    Message::made(Speaker::User, purpose, wrap(vec![Part::from_text(text)], tag, None))
}

/// Whether a user-role message is the user's own, which the model is to answer, and no aside of the program's.
/// What a turn took as input always is.
pub fn is_users_own(origin: Option<&str>, input_group: Option<u64>) -> bool {
    let is_aside = |origin| tag_of(origin).is_some() && !matches!(origin, "correspondent" | "self_wake");
    input_group.is_some() || !origin.is_some_and(is_aside)
}
