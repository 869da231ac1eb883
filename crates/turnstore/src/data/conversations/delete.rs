//! Erasing a conversation.

use serde_json::json;

use crate::Result;
use crate::data::feature;
use crate::db::args;
use crate::kernel::engine::empty_log;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};

operation! {
    /// Revokes the conversation's turn and erases everything of it. Says whether there was one.
    guarded Conversation => delete() -> bool;
    Delete {}
}

impl Delete {
    async fn run(self, scope: Scope) -> Result<bool> {
        let existed = scope.change(Guard::of(&self)?, Box::new(|chat| chat.erase())).await?;
        // A turn that deletes its conversation has nothing left to commit.
        scope.local.lease.iter().for_each(crate::kernel::lock::Lease::end);
        empty_log(&scope.engine).await?;
        Ok(existed)
    }
}

impl Locked<'_> {
    /// Deletes the conversation's rows, and says whether it existed. SQLite's log holds them until it is emptied.
    pub(crate) fn erase(&mut self) -> Result<bool> {
        if !self.exists() {
            return Ok(false);
        }
        self.erase_rows()?;
        self.leave_tombstone()?;
        if self.place.conversation.is_some() {
            self.emit("conversation.deleted", json!({}))?;
        }
        Ok(true)
    }

    /// Deletes what every feature has under the conversation's key.
    pub(super) fn erase_rows(&mut self) -> Result<()> {
        feature::each(|feature| feature.erasing(self))?;
        for table in feature::conversation_tables() {
            self.tx.execute(&format!("DELETE FROM main.{table} WHERE conversation = ?1"), args![self.key])?;
        }
        Ok(())
    }
}
