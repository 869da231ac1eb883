//! Erasing a conversation.

use serde_json::json;

use crate::Result;
use crate::admin::vacuum;
use crate::db::args;
use crate::db::schema::CONVERSATION_TABLES;
use crate::kernel::engine::Topic;
use crate::kernel::events;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::reading::search;

operation! {
    /// Revokes the conversation's turn and erases everything of it. Says whether there was one.
    guarded Conversation => delete() -> bool;
    Delete {}
}

impl Delete {
    async fn run(self, scope: Scope) -> Result<bool> {
        let existed = scope.change(Guard::of(&self)?, Box::new(|chat| chat.erase())).await?;
        // A turn that deletes its conversation has nothing left to commit.
        scope.local.lease.iter().for_each(crate::work::leases::Lease::end);
        vacuum::empty_log(&scope.engine).await?;
        Ok(existed)
    }
}

impl Locked<'_> {
    /// Deletes the conversation's rows, and says whether it existed. SQLite's log holds them until it is emptied.
    pub(crate) fn erase(&mut self) -> Result<bool> {
        if !self.exists() {
            return Ok(false);
        }
        search::erase(self)?;
        for table in CONVERSATION_TABLES {
            self.tx.execute(&format!("DELETE FROM main.{table} WHERE conversation = ?1"), args![self.key])?;
        }
        events::erase_content(self)?;
        self.bury()?;
        self.tx.wake(Topic::Turns);
        self.emit("conversation.deleted", json!({}))?;
        Ok(true)
    }
}
