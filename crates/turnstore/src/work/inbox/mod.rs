//! The inbox: input that has arrived, and that no turn has taken yet.

pub(crate) mod feature;
mod queue;
mod ready;
mod send;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::queue::{ClearInbox, Inbox, RemoveInput};
pub(crate) use self::queue::{discard, move_to_log};
pub(crate) use self::ready::{Waiting, reschedule};
pub(crate) use self::send::send;
pub use self::send::{SendInput, Sent};
use crate::{Format, Json, Time};

/// A message that waits for a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Input {
    /// Its id, which it keeps in the log.
    pub id: String,
    /// When it was sent.
    pub created_at: Time,
    /// When a turn may take it, if it is delayed.
    pub due_at: Option<Time>,
    /// Whether it makes the conversation ready for a turn.
    pub wake: bool,
    /// The format of `message`.
    pub format: Format,
    /// The payload.
    pub message: Json,
    /// Who sent it.
    pub sender: Option<String>,
    /// Where injected content came from.
    pub origin: Option<String>,
    /// The caller's own JSON.
    pub metadata: Option<Json>,
    /// The record that it was made from.
    pub original: Option<Json>,
}
