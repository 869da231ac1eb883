//! Finding the media in a payload of any format, by its text, so that the rest of the payload stays as it was written.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::model::{Body, Message, Source, split_data_url};
use crate::{Format, Json, MediaRef, formats};

/// Shorter base64 stays in its payload.
pub const SMALLEST_LIFTED: usize = 4096;

/// Media that can be stored apart from its payload.
pub struct Lifted {
    /// Where its base64 is in the payload's text.
    pub span: Range<usize>,
    /// What stands there instead.
    pub reference: MediaRef,
    /// What the base64 decodes to.
    pub bytes: Vec<u8>,
    /// The type to serve them with.
    pub media_type: String,
}

/// The large media of a payload, in order. What a model reads as text is none, however much it looks like base64.
pub fn lift(payload: &Json, format: Format) -> Vec<Lifted> {
    let text = payload.as_str();
    let decode = |(span, label): (Range<usize>, _)| {
        // Nearly all long strings are prose, which shows at once.
        let mut start = text[span.clone()].bytes().take(64);
        start.all(|byte| byte.is_ascii_alphanumeric() || b"+/-_\\".contains(&byte)).then_some(())?;
        MediaRef::of_base64(&text[span.clone()]).map(|(reference, bytes)| (span, label, reference, bytes))
    };
    let found: Vec<_> = addresses(text, SMALLEST_LIFTED).filter_map(decode).collect();
    if found.is_empty() {
        return Vec::new();
    }
    let lightened = splice(text, found.iter().map(|(span, _, reference, _)| (span.clone(), reference.to_string())));
    let Ok(lightened) = lightened.parse() else { return Vec::new() };
    let roles = Roles::in_payload(&lightened, format);
    let keep = |(span, own_label, reference, bytes): (_, Option<&str>, MediaRef, _)| {
        let part = roles.media.get(&reference.digest);
        let is_media = part.is_some() || own_label.is_some() || reference.is_known_kind();
        let label = part.cloned().flatten().or(own_label.map(|label| label.replace("\\/", "/")));
        let media_type = reference.safe_type(label.as_deref());
        (is_media && !roles.text.contains(&reference.digest)).then_some(Lifted { span, reference, bytes, media_type })
    };
    found.into_iter().filter_map(keep).collect()
}

/// The references that a caller put in a payload in place of base64. One that a model would read as text stays text.
pub fn given_references(payload: &Json, format: Format) -> Vec<(Range<usize>, MediaRef)> {
    let text = payload.as_str();
    if MediaRef::find_all(text).next().is_none() {
        return Vec::new();
    }
    let roles = Roles::in_payload(payload, format);
    let found = addresses(text, 0).filter_map(|(span, _)| Some((span.clone(), MediaRef::parse(&text[span])?)));
    found.filter(|(_, it)| roles.media.contains_key(&it.digest) || !roles.text.contains(&it.digest)).collect()
}

/// Text with other text in some places, which are in order.
pub fn splice(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut spliced, mut kept_to) = (String::new(), 0);
    for (span, replacement) in edits {
        spliced.extend([&text[kept_to..span.start], &replacement]);
        kept_to = span.end;
    }
    spliced + &text[kept_to..]
}

/// The strings of JSON text that have at least so many bytes. Of a data URL, it gives the base64 and the label.
fn addresses(text: &str, shortest: usize) -> impl Iterator<Item = (Range<usize>, Option<&str>)> {
    let (bytes, mut at) = (if text.len() < shortest { &[] } else { text.as_bytes() }, 0);
    let strings = std::iter::from_fn(move || {
        let start = at + memchr::memchr(b'"', &bytes[at..])? + 1;
        at = start;
        loop {
            at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)? + 1;
            if bytes[at - 1] == b'"' {
                return Some(start..at - 1);
            }
            at += 1;
        }
    });
    strings.filter_map(move |string| {
        let (label, data) = split_data_url(&text[string.clone()]);
        (data.len() >= shortest).then_some((string.end - data.len()..string.end, label))
    })
}

/// What the references in a payload are to a model.
#[derive(Default)]
struct Roles {
    /// Those that are an image, a file, audio or video, each with its label.
    media: HashMap<[u8; 32], Option<String>>,
    text: HashSet<[u8; 32]>,
}

impl Roles {
    fn in_payload(payload: &Json, format: Format) -> Self {
        let (mut roles, messages) = (Self::default(), formats::decode(payload, format));
        for part in messages.iter().flat_map(Message::all_parts) {
            let text = match &part.body {
                Body::Text(text) | Body::Reasoning(text) => text,
                Body::Call(call) => &call.arguments,
                Body::Other(other) => &other.text,
                Body::Media(media) => {
                    roles.media.extend(media.lifted.map(|lifted| (lifted.digest, media.media_type.clone())));
                    let Source::Text(text) = &media.source else { continue };
                    text
                }
                Body::Output(_) => continue,
            };
            roles.text.extend(MediaRef::find_all(text).map(|(_, reference)| reference.digest));
        }
        roles
    }
}
