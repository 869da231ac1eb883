//! State: named JSON documents with revisions, on a conversation or on a namespace.

pub(crate) mod feature;
mod read;
mod write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::read::{GetState, ScanState};
pub use self::write::{DeleteState, SetState};
pub(crate) use self::write::{commit_staged, discard_staged, store};
use crate::{Json, Time};

/// A state document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Document {
    /// Its name.
    pub name: String,
    /// Rises with each write to it, and never repeats. Pass it as `expect`.
    pub revision: u64,
    /// When it was last written.
    pub updated_at: Time,
    /// Its content.
    pub value: Json,
}
