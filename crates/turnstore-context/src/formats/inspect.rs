//! What the store needs to know about a payload without building a request.

use std::sync::LazyLock;

use regex::Regex;

use crate::formats::{self, detect, sdk_fields};
use crate::model::standing;
use crate::model::{Body, Message, Part, Speaker, sizes};
use crate::{Format, Json, Result, Role};

const EXCERPT_CHARS: usize = 500;

/// What is stored beside a payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Who the message is from.
    pub role: Role,
    /// Its size in bytes of text, with media by their tokens.
    pub raw_size: u64,
    /// The same, once its tool outputs and media are placeholders.
    pub slim_size: u64,
    /// For a user's message, the start of its text, with marks such as `[image]`.
    pub excerpt: Option<String>,
}

/// Checks and measures a payload. One that is plainly in another format is `invalid`, and a damaged one is accepted.
pub fn inspect(payload: &Json, format: Format) -> Result<Facts> {
    if format == Format::Opaque {
        return Ok(Facts { role: Role::Other, raw_size: 0, slim_size: 0, excerpt: None });
    }
    let mut value = payload.to_value()?;
    sdk_fields::remove(&mut value, format);
    detect::validate(&value, format)?;
    let messages = formats::decode_value(value, format);
    // Pydantic AI keeps a question in one message with the system prompt or with results. That counts as the user's.
    let question = messages.iter().find(|message| format == Format::PydanticAi && message.is_user_input());
    let main = question.or(messages.iter().find(|message| message.speaker != Speaker::System)).or(messages.first());
    let role = main.map_or(Role::Other, role_of);
    Ok(Facts {
        role,
        raw_size: messages.iter().map(sizes::raw).sum(),
        slim_size: messages.iter().map(sizes::masked).sum(),
        excerpt: main.filter(|message| message.is_user_input()).map(excerpt),
    })
}

/// What a payload's standing parts are about, as a short key. Of the messages with one key, the newest stays in requests.
pub fn standing_subject(payload: &Json, format: Format) -> Option<String> {
    static KIND: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("\"({})\"", standing::KINDS.join("|"))).expect("a valid pattern"));
    // Every write asks, and nearly none has such a part, so the text is searched before it is decoded.
    if matches!(format, Format::OpenaiChat | Format::Opaque) || !KIND.is_match(payload.as_str()) {
        return None;
    }
    let subjects: String = formats::decode(payload, format).iter().filter_map(standing::subject).collect();
    (!subjects.is_empty()).then(|| blake3::hash(subjects.as_bytes()).to_hex()[..16].to_owned())
}

fn role_of(message: &Message) -> Role {
    match message.speaker {
        Speaker::System => Role::System,
        Speaker::Assistant => Role::Assistant,
        Speaker::User if message.is_user_input() => Role::User,
        Speaker::User => Role::Tool,
    }
}

fn excerpt(message: &Message) -> String {
    let start = |text: &str| text.chars().take(EXCERPT_CHARS).collect::<String>();
    let pieces = message.parts.iter().take(EXCERPT_CHARS).filter_map(|part| match &part.body {
        Body::Text(text) => Some(start(text)),
        Body::Media(media) => Some(media.mark()),
        Body::Other(other) => Some(format!("[{}]", other.kind)),
        _ => None,
    });
    start(&pieces.collect::<Vec<_>>().join(" "))
}

/// A payload's text, tool names, arguments and results, a part to a line. Reasoning is left out.
pub fn plain_text(payload: &Json, format: Format) -> String {
    let messages = formats::decode(payload, format);
    let parts = messages.iter().flat_map(|message| &message.parts).filter(|part| !part.is_reasoning());
    parts.map(Part::describe).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Whether two payloads show a model the same text and media, whatever else they hold.
pub fn is_same_content(one: (&Json, Format), other: (&Json, Format)) -> bool {
    let content = |(payload, format)| {
        let messages = formats::decode(payload, format);
        let parts = messages.iter().flat_map(Message::all_parts).filter(|part| !part.is_reasoning());
        let shown = parts.map(|part| (part.describe(), part.media().map(|media| media.source.clone())));
        shown.filter(|(text, _)| !text.is_empty()).collect::<Vec<_>>()
    };
    content(one) == content(other)
}
