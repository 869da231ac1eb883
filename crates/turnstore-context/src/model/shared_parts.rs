//! A message's parts. Each request copies its whole window and changes little of it, so the copies share their parts,
//! and what those were encoded as, until one is changed.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use super::{Message, Object, Part, Speaker};
use crate::{Format, Json};

#[derive(Clone, Debug, Default)]
pub(crate) struct Parts(Arc<Shared>);

#[derive(Clone, Debug, Default)]
struct Shared {
    parts: Vec<Part>,
    encoded: OnceLock<Box<Encoded>>,
}

/// A message on the wire, with all that this depends on beside its parts.
#[derive(Clone, Debug)]
struct Encoded {
    from: (Speaker, Format),
    fields: Option<Arc<Object>>,
    to: Format,
    wire: Vec<Json>,
}

impl Message {
    /// What `encode` gave when it first saw this message. None if that was in another format or with other fields.
    pub fn encoded_once(&self, to: Format, encode: impl FnOnce() -> Vec<Json>) -> Option<&[Json]> {
        let (from, fields) = ((self.speaker, self.format), &self.fields);
        let first =
            self.parts.0.encoded.get_or_init(|| Box::new(Encoded { from, fields: fields.clone(), to, wire: encode() }));
        // Equal objects can differ in their order, which a prompt cache would notice.
        let has_same_fields = first.fields.as_ref().map(Arc::as_ptr) == fields.as_ref().map(Arc::as_ptr);
        (first.from == from && first.to == to && has_same_fields).then_some(&first.wire)
    }
}

impl Deref for Parts {
    type Target = Vec<Part>;

    fn deref(&self) -> &Vec<Part> {
        &self.0.parts
    }
}

impl DerefMut for Parts {
    fn deref_mut(&mut self) -> &mut Vec<Part> {
        let own = Arc::make_mut(&mut self.0);
        own.encoded.take();
        &mut own.parts
    }
}

impl From<Vec<Part>> for Parts {
    fn from(parts: Vec<Part>) -> Self {
        Self(Arc::new(Shared { parts, encoded: OnceLock::new() }))
    }
}

impl IntoIterator for Parts {
    type Item = Part;
    type IntoIter = std::vec::IntoIter<Part>;

    fn into_iter(self) -> Self::IntoIter {
        Arc::unwrap_or_clone(self.0).parts.into_iter()
    }
}

impl<'a> IntoIterator for &'a Parts {
    type Item = &'a Part;
    type IntoIter = std::slice::Iter<'a, Part>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
