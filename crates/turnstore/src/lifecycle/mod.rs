//! Whether a conversation is going on or has ended.

use serde_json::json;
use turnstore_context::named_enum;

use crate::Result;
use crate::conversations::Locked;
use crate::db::{args, stored_as_text};

named_enum! {
    /// Whether a conversation has ended, and how.
    pub enum Status as "status" {
        /// It takes appends.
        Active = "active",
        /// It was brought to an end.
        Concluded = "concluded",
        /// It was given up.
        TimedOut = "timed_out",
    }
}
stored_as_text!(Status);

/// Makes an ended conversation active again, as new input does.
pub(crate) fn reopen_if_ended(chat: &mut Locked<'_>) -> Result<()> {
    if chat.status == Status::Active {
        return Ok(());
    }
    chat.status = Status::Active;
    chat.tx.execute("UPDATE main.conversations SET status = ?2 WHERE key = ?1", args![chat.key, chat.status])?;
    chat.emit("conversation.reopened", json!({}))
}
