//! The names under which things are stored, and the ids that the store makes up.

use std::sync::Arc;

use turnstore_context::limits::check_id;

use crate::{Error, Json, Result};

/// A 128-bit hash.
pub(crate) type Hash = [u8; 16];

/// A conversation, a contact, or a namespace as a whole.
#[derive(Debug)]
pub(crate) struct Place {
    pub namespace: String,
    pub conversation: Option<String>,
    /// Set only where the place is a contact, and so is no conversation.
    pub contact: Option<String>,
    /// What its rows are keyed by. A hash needs no look-up, is short whatever the id, and shards evenly.
    pub key: Hash,
}

impl Place {
    pub fn new(namespace: String, conversation: Option<String>) -> Arc<Self> {
        let key = hash(&[namespace.as_bytes(), conversation.as_deref().unwrap_or_default().as_bytes()]);
        Arc::new(Self { namespace, conversation, contact: None, key })
    }

    pub fn of_contact(namespace: String, contact: String) -> Arc<Self> {
        let key = hash(&[namespace.as_bytes(), &[], contact.as_bytes()]);
        Arc::new(Self { namespace, conversation: None, contact: Some(contact), key })
    }

    pub fn is_namespace(&self) -> bool {
        self.conversation.is_none() && self.contact.is_none()
    }

    /// Making a handle cannot fail, so its names are checked by each operation.
    pub fn check(&self) -> Result<()> {
        check_id("the namespace's name", &self.namespace)?;
        self.contact.iter().try_for_each(|id| check_id("the contact", id))?;
        self.conversation.as_deref().map_or(Ok(()), |id| check_id("the conversation's id", id))
    }

    /// The conversation's id; empty for a namespace.
    pub fn id(&self) -> &str {
        self.conversation.as_deref().unwrap_or_default()
    }

    pub fn not_found(&self) -> Error {
        Error::not_found(format!("there is no conversation {:?} in namespace {:?}", self.id(), self.namespace))
    }
}

/// The hash of a sequence of byte strings. It is stored, so it must never change.
pub(crate) fn hash(parts: &[&[u8]]) -> Hash {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
    }
    shorten(hasher.finalize().into())
}

/// A hash that is equal for equal JSON.
pub(crate) fn content_hash(json: &Json) -> Hash {
    hash(&[b"exact", &json.fingerprint()])
}

/// The [`content_hash`] that format version 1 stored.
pub(crate) fn content_hash_in_version_1(json: &Json) -> Hash {
    shorten(json.rounded_fingerprint())
}

fn shorten(hash: [u8; 32]) -> Hash {
    std::array::from_fn(|at| hash[at])
}

/// A new id, such as `turn_4f0c…`.
pub(crate) fn new_id(prefix: &str) -> Result<String> {
    let mut bytes = Hash::default();
    // The system's generator, since a forked child would repeat its parent's.
    getrandom::fill(&mut bytes).map_err(|error| Error::unavailable(format!("no random numbers: {error}")))?;
    Ok(id_from(prefix, bytes))
}

/// The id that a hash stands for.
pub(crate) fn id_from(prefix: &str, hash: Hash) -> String {
    format!("{prefix}_{:024x}", u128::from_be_bytes(hash) >> 32)
}
