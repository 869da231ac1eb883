//! What has been imported into a conversation. It is kept in state documents, and written with the messages.
//!
//! The messages themselves cannot say it, since they may have been redacted, edited or removed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnstore::{Conversation, Error, Json, Result, Step};

use crate::Source;

/// The name of the head. The pages of marks are under it.
pub(super) const NAME: &str = "turnstore.import";
const PAGE_MARKS: usize = 1024;

/// A 64-bit hash. It is stored, so it must never change.
pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    let hash = blake3::hash(bytes.as_ref());
    u64::from_le_bytes(std::array::from_fn(|at| hash.as_bytes()[at]))
}

/// A message of the source, in digests.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Mark {
    pub id: Option<u64>,
    pub content: u64,
    /// What a rewrite leaves as it was, such as the role.
    pub shape: u16,
    /// Counts the imported messages, and names those that came without an id.
    pub number: u32,
}

impl From<Mark> for String {
    fn from(mark: Mark) -> Self {
        let id = mark.id.map(|id| format!("{id:x}")).unwrap_or_default();
        format!("{id}.{:x}.{:x}.{:x}", mark.content, mark.shape, mark.number)
    }
}

impl TryFrom<String> for Mark {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.split('.').map(|field| u64::from_str_radix(field, 16).ok()).collect::<Vec<_>>()[..] {
            [id, Some(content), Some(shape), Some(number)] => {
                Ok(Self { id, content, shape: shape as u16, number: number as u32 })
            }
            _ => Err("not a message's mark"),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Head {
    pub source: Source,
    /// A digest of the source's path.
    pub location: String,
    pub messages: u32,
    /// A digest of each record as it was last written, by name.
    pub records: BTreeMap<String, String>,
}

pub(super) struct Ledger {
    pub head: Head,
    /// Those that the source had at the last import, in its order, after those with an id that it has dropped.
    pub marks: Vec<Mark>,
    /// Of the head, which keeps two imports from adding the same messages.
    pub revision: u64,
}

impl Ledger {
    pub fn new(source: Source, location: String) -> Self {
        Self { head: Head { source, location, messages: 0, records: BTreeMap::new() }, marks: Vec::new(), revision: 0 }
    }

    pub fn load(chat: &Conversation) -> Result<Option<Self>> {
        let damaged = |error: Error| error.at(format_args!("the state {NAME:?} is damaged"));
        let mut documents = chat.scan_state().prefix(NAME).run()?.into_iter();
        let Some(head) = documents.next().filter(|head| head.name == NAME) else { return Ok(None) };
        let mut marks = Vec::new();
        for page in documents {
            marks.extend(page.value.decode::<Vec<Mark>>().map_err(damaged)?);
        }
        Ok(Some(Self { head: head.value.decode().map_err(damaged)?, marks, revision: head.revision }))
    }

    /// Takes other marks, and gives the writes of the pages that differ.
    pub fn replace_marks(&mut self, chat: &Conversation, marks: Vec<Mark>) -> Result<Vec<Step>> {
        let (mut old, mut new, mut steps) = (self.marks.chunks(PAGE_MARKS), marks.chunks(PAGE_MARKS), Vec::new());
        for page in 0..old.len().max(new.len()) {
            let name = format!("{NAME}/{page:07}");
            match (old.next(), new.next()) {
                (old, new) if old == new => {}
                (_, Some(new)) => steps.push(chat.set_state(name, Json::encode(new)?).step()),
                (_, None) => steps.push(chat.delete_state(name).step()),
            }
        }
        self.marks = marks;
        Ok(steps)
    }

    /// The write of the head, whose result is its next revision.
    pub fn save_head(&self, chat: &Conversation) -> Result<Step> {
        Ok(chat.set_state(NAME, Json::encode(&self.head)?).expect(self.revision).step())
    }
}
