//! The hashes by which an import recognizes what it has met before.

use serde::{Deserialize, Serialize};

/// A 64-bit hash. It is stored, so it must never change.
pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    let hash = blake3::hash(bytes.as_ref());
    u64::from_le_bytes(std::array::from_fn(|at| hash.as_bytes()[at]))
}

/// A message of the source, in digests.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Fingerprint {
    pub id: Option<u64>,
    pub content: u64,
    /// What a rewrite leaves as it was, such as the role.
    pub shape: u16,
    /// Counts the imported messages, and names those that came without an id.
    pub number: u32,
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        let id = fingerprint.id.map(|id| format!("{id:x}")).unwrap_or_default();
        format!("{id}.{:x}.{:x}.{:x}", fingerprint.content, fingerprint.shape, fingerprint.number)
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.split('.').map(|field| u64::from_str_radix(field, 16).ok()).collect::<Vec<_>>()[..] {
            [id, Some(content), Some(shape), Some(number)] => {
                Ok(Self { id, content, shape: shape as u16, number: number as u32 })
            }
            _ => Err("not a message's fingerprint"),
        }
    }
}
