//! The one model that every format decodes into and encodes from.
//!
//! A message keeps its stored text until something edits it, and a part keeps the fields that the model has no place
//! for. So a request in the history's own format loses nothing.

pub(crate) mod calls;
mod content;
mod maker;
mod media;
mod media_ref;
mod part;
mod pdf;
mod recalled;
mod report;
mod rule;
mod shared_parts;
pub(crate) mod sizes;
pub(crate) mod standing;
pub(crate) mod tags;
mod text;

use std::sync::Arc;

use serde_json::{Map, Value};

pub(crate) use maker::{Maker, vendor_on_bedrock};
pub(crate) use media::{COMMON_IMAGES, Media, MediaKind, Source};
pub use media_ref::MediaRef;
pub(crate) use media_ref::split_data_url;
pub(crate) use part::{Arguments, Body, Call, Link, Other, Output, Part, Place};
pub use recalled::{Passage, Recalled};
pub(crate) use report::Report;
pub use report::{LeftOut, Repair};
pub use rule::Rule;
pub(crate) use shared_parts::Parts;
pub(crate) use text::{Text, join_texts, leading_bits};

use crate::{Format, Json};

pub(crate) type Object = Map<String, Value>;

/// A field that is not null. There are few, so looking at each is quicker than hashing.
fn field<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.iter().find(|(name, value)| *name == key && !value.is_null()).map(|(_, value)| value)
}

/// The side of the exchange. Tool results are on the user's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    System,
    User,
    Assistant,
}

/// Why a message is in a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    History,
    Transient,
    Pin,
    Summary,
    Note,
    Filler,
}

/// A broken rule that decoding met, and that encoding mends: the rule's id, and what was done.
pub(crate) type Flaw = (Rule, &'static str);

#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub speaker: Speaker,
    pub parts: Parts,
    /// The format of `raw` and `fields`. It is opaque for a message that turnstore made.
    pub format: Format,
    /// The stored text, for as long as it says the same as the rest.
    pub raw: Option<Json>,
    /// The fields beside the content.
    pub fields: Option<Arc<Object>>,
    pub flaws: Vec<Flaw>,
    /// Whether `raw` spells Gemini's names in snake_case.
    pub snake_case: bool,
    /// The entry that it came from, or 0.
    pub seq: u64,
    pub purpose: Purpose,
    /// Whether it was stored as a user's input. Results that repair turns into text were not.
    pub from_person: bool,
    /// Whether it is a draft, whose reasoning may be unfinished.
    pub is_draft: bool,
    /// Whose model wrote it, where that is known.
    pub maker: Option<Maker>,
}

/// What becomes of a part.
pub(crate) enum Edit {
    Keep,
    Remove,
    Replace(Part),
}

/// The edited parts, or nothing if all were kept.
fn edited(parts: &[Part], edit: &mut impl FnMut(&Part) -> Edit) -> Option<Vec<Part>> {
    let mut changed: Option<Vec<Part>> = None;
    for (index, part) in parts.iter().enumerate() {
        match (edit(part), &mut changed) {
            (Edit::Keep, None) => {}
            (Edit::Keep, Some(changed)) => changed.push(part.clone()),
            (Edit::Remove, changed) => _ = changed.get_or_insert_with(|| parts[..index].to_vec()),
            (Edit::Replace(new), changed) => changed.get_or_insert_with(|| parts[..index].to_vec()).push(new),
        }
    }
    changed
}

impl Message {
    pub fn new(speaker: Speaker, format: Format, parts: Vec<Part>) -> Self {
        Self {
            speaker,
            parts: parts.into(),
            format,
            raw: None,
            fields: None,
            flaws: Vec::new(),
            snake_case: false,
            seq: 0,
            purpose: Purpose::History,
            from_person: false,
            is_draft: false,
            maker: None,
        }
    }

    /// A message that is not in the log.
    pub fn made(speaker: Speaker, purpose: Purpose, parts: Vec<Part>) -> Self {
        Self { purpose, ..Self::new(speaker, Format::Opaque, parts) }
    }

    /// A message from the same entry, with other parts and none of its fields.
    pub fn sibling(&self, speaker: Speaker, parts: Vec<Part>) -> Self {
        let Self { seq, purpose, is_draft, maker, .. } = *self;
        Self { seq, purpose, is_draft, maker, ..Self::new(speaker, self.format, parts) }
    }

    pub fn with_fields(mut self, fields: Object) -> Self {
        self.fields = (!fields.is_empty()).then(|| Arc::new(fields));
        self
    }

    /// The parts, to change them. The stored text no longer stands for the message.
    pub fn edit(&mut self) -> &mut Vec<Part> {
        self.raw = None;
        &mut self.parts
    }

    /// Edits the parts one by one. If all are kept, so is the stored text.
    pub fn edit_each(&mut self, mut edit: impl FnMut(&Part) -> Edit) {
        if let Some(parts) = edited(&self.parts, &mut edit) {
            (self.parts, self.raw) = (parts.into(), None);
        }
    }

    /// Edits the content of each tool output, part by part. `edit` gets the output too.
    pub fn edit_outputs(&mut self, mut edit: impl FnMut(&Part, &Part) -> Edit) {
        self.edit_each(|part| {
            let content = part.output().and_then(|output| edited(&output.content, &mut |inner| edit(part, inner)));
            content.map_or(Edit::Keep, |content| Edit::Replace(part.with_content(content)))
        });
    }

    pub fn remove_field(&mut self, key: &str) {
        if let Some(fields) = self.fields.as_mut().filter(|fields| fields.contains_key(key)) {
            Arc::make_mut(fields).shift_remove(key);
            self.raw = None;
        }
    }

    /// Every part, with those inside tool outputs.
    pub fn all_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().flat_map(|part| part.output().into_iter().flat_map(|output| &output.content).chain([part]))
    }

    /// The entries that it holds something of. Repair can gather the parts of several in one message.
    pub fn seqs(&self) -> impl Iterator<Item = u64> {
        self.parts.iter().map(|part| part.place.seq).filter(|seq| *seq != self.seq).chain([self.seq])
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        field(self.fields.as_ref()?, key)
    }

    /// A copy of the fields, if they belong in `format`.
    pub fn fields_for(&self, format: Format) -> Object {
        self.fields.as_deref().filter(|_| self.format == format).cloned().unwrap_or_default()
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.parts.iter().filter_map(Part::call)
    }

    pub fn has_calls(&self) -> bool {
        self.calls().next().is_some()
    }

    pub fn has_outputs(&self) -> bool {
        self.parts.iter().any(|part| part.output().is_some())
    }

    /// Whether a person says something here, as against tools alone.
    pub fn is_user_input(&self) -> bool {
        let answers = |part: &Part| part.output().is_some() || matches!(part.link(), Some(Link::Closes(_)));
        let speaks = |part: &Part| part.text().is_some_and(|text| !text.is_blank());
        self.speaker == Speaker::User && (!self.parts.iter().any(answers) || self.parts.iter().any(speaks))
    }
}
