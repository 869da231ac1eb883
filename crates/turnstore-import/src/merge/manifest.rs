//! What has been imported into a conversation. It is kept in state documents, and written with the messages.
//!
//! The messages themselves cannot say it, since they may have been redacted, edited or removed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnstore::{Conversation, Error, Json, Result, Step};

use crate::Source;
use crate::base::digest::{Fingerprint, digest};

/// The name of the head. The pages of fingerprints are under it.
pub(super) const NAME: &str = "turnstore.import";
const PAGE_LENGTH: usize = 1024;

pub(super) fn digest_of(step: &Step) -> Result<String> {
    Ok(format!("{:x}", digest(Json::encode(step)?.rounded_fingerprint())))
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

pub(super) struct Manifest {
    pub head: Head,
    /// Those that the source had at the last import, in its order, after those with an id that it has dropped.
    pub fingerprints: Vec<Fingerprint>,
    /// Of the head, which keeps two imports from adding the same messages.
    pub revision: u64,
}

impl Manifest {
    pub fn new(source: Source, location: String) -> Self {
        Self {
            head: Head { source, location, messages: 0, records: BTreeMap::new() },
            fingerprints: Vec::new(),
            revision: 0,
        }
    }

    pub fn load(chat: &Conversation) -> Result<Option<Self>> {
        let damaged = |error: Error| error.at(format_args!("the state {NAME:?} is damaged"));
        let mut documents = chat.scan_state().prefix(NAME).run()?.into_iter();
        let Some(head) = documents.next().filter(|head| head.name == NAME) else { return Ok(None) };
        let mut fingerprints = Vec::new();
        for page in documents {
            fingerprints.extend(page.value.decode::<Vec<Fingerprint>>().map_err(damaged)?);
        }
        Ok(Some(Self { head: head.value.decode().map_err(damaged)?, fingerprints, revision: head.revision }))
    }

    /// Takes other fingerprints, and gives the writes of the pages that differ.
    pub fn replace_fingerprints(&mut self, chat: &Conversation, fingerprints: Vec<Fingerprint>) -> Result<Vec<Step>> {
        let (mut old, mut new, mut steps) =
            (self.fingerprints.chunks(PAGE_LENGTH), fingerprints.chunks(PAGE_LENGTH), Vec::new());
        for page in 0..old.len().max(new.len()) {
            let name = format!("{NAME}/{page:07}");
            match (old.next(), new.next()) {
                (old, new) if old == new => {}
                (_, Some(new)) => steps.push(chat.set_state(name, Json::encode(new)?).step()),
                (_, None) => steps.push(chat.delete_state(name).step()),
            }
        }
        self.fingerprints = fingerprints;
        Ok(steps)
    }

    /// The write of the head, whose result is its next revision.
    pub fn save_head(&self, chat: &Conversation) -> Result<Step> {
        Ok(chat.set_state(NAME, Json::encode(&self.head)?).expect(self.revision).step())
    }
}
