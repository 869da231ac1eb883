//! Making an ended conversation active again, as new input does.

use serde_json::json;

use crate::Result;
use crate::data::feature;
use crate::db::args;
use crate::kernel::lock::{Locked, Status};

pub(crate) fn reopen_if_ended(chat: &mut Locked<'_>) -> Result<()> {
    if chat.status == Status::Active {
        return Ok(());
    }
    chat.status = Status::Active;
    chat.tx.execute(
        "UPDATE main.conversations SET status = ?2, ended_at = NULL, reopened_at = ?3 WHERE key = ?1",
        args![chat.key, chat.status, chat.now],
    )?;
    feature::each(|feature| feature.reopened(chat))?;
    chat.emit("conversation.reopened", json!({}))
}

/// Lets a new message in. If the conversation has ended, that is `ended`, unless the write's handle reopens it.
pub(crate) fn admit_message(chat: &mut Locked<'_>) -> Result<()> {
    if chat.defaults.reopen { reopen_if_ended(chat) } else { chat.check_active() }
}
