//! Comparing what is to be sent with what is stored. A framework gets back whole what nothing has changed, with the
//! fields that only it knows.

use crate::model::{Body, Media, Message, Object, Part, Source, Speaker};
use crate::window::load;
use crate::{Entry, Format, History};

/// An entry, as decoding gave it.
pub(super) struct Stored<'a> {
    pub entry: &'a Entry,
    pub parts: Vec<(Speaker, Part)>,
    id: Option<serde_json::Value>,
    is_sound: bool,
}

impl<'a> Stored<'a> {
    /// The entry with this seq, if it is stored in `format`.
    pub fn find(history: &'a History, seq: u64, format: Format) -> Option<Self> {
        let entry = &history.entries[history.entries.binary_search_by_key(&seq, |entry| entry.seq).ok()?];
        let messages = (entry.format == format).then(|| load::decoded(entry))?;
        let parts =
            messages.iter().flat_map(|message| message.parts.iter().map(|part| (message.speaker, part.clone())));
        Some(Self {
            entry,
            parts: parts.collect(),
            id: messages.first().and_then(|message| message.field("id")).cloned(),
            is_sound: messages.iter().all(|message| message.flaws.is_empty()),
        })
    }

    /// The part as it is stored, if it still says the same.
    pub fn original(&self, part: &Part, speaker: Speaker) -> Option<&Part> {
        let (said_by, original) = self.parts.get(part.place.index).filter(|_| part.place.seq == self.entry.seq)?;
        (*said_by == speaker && says_the_same(original, part)).then_some(original)
    }

    /// Whether these messages are the entry: all of it, nothing else, and unchanged.
    pub fn is_whole_in(&self, messages: &[Message]) -> bool {
        // An empty text is a framework's way to say that there is none.
        let counts = |part: &Part| part.text().is_none_or(|text| !text.is_empty());
        let mut stored = self.parts.iter().map(|(_, part)| part).filter(|part| counts(part));
        let sent = messages.iter().flat_map(|message| message.parts.iter().map(|part| (message.speaker, part)));
        let is_unchanged = sent.filter(|(_, part)| counts(part)).all(|(speaker, part)| {
            let is_next = stored.next().is_some_and(|next| next.place.index == part.place.index);
            is_next && self.original(part, speaker).is_some_and(|original| fields(original) == fields(part))
        });
        self.is_sound && is_unchanged && stored.next().is_none() && self.id.as_ref() == messages[0].field("id")
    }
}

fn fields(part: &Part) -> Option<&Object> {
    part.native.as_ref().map(|native| &native.object)
}

fn says_the_same(a: &Part, b: &Part) -> bool {
    match (&a.body, &b.body) {
        (Body::Text(a), Body::Text(b)) | (Body::Reasoning(a), Body::Reasoning(b)) => **a == **b,
        (Body::Media(a), Body::Media(b)) => is_same_media(a, b),
        (Body::Call(a), Body::Call(b)) => (&a.id, &a.name, &*a.arguments) == (&b.id, &b.name, &*b.arguments),
        (Body::Output(a), Body::Output(b)) => {
            let mut pairs = a.content.iter().zip(&b.content);
            a.id == b.id && a.content.len() == b.content.len() && pairs.all(|(a, b)| says_the_same(a, b))
        }
        (Body::Other(a), Body::Other(b)) => a.kind == b.kind && *a.text == *b.text,
        _ => false,
    }
}

fn is_same_media(a: &Media, b: &Media) -> bool {
    let is_same_source = match (&a.source, &b.source) {
        (Source::Data(a), Source::Data(b)) | (Source::Text(a), Source::Text(b)) => a.digest() == b.digest(),
        _ => a.address() == b.address(),
    };
    is_same_source && !a.mislabelled && (&a.media_type, &a.name) == (&b.media_type, &b.name)
}
