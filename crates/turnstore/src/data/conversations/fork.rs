//! Copying a conversation into an independent one.

use serde_json::json;

use super::ConversationInfo;
use crate::data::feature::{self, ForkSource};
use crate::data::messages;
use crate::kernel::ids::{Place, new_id};
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result};

operation! {
    /// Copies the conversation's messages, pins, notes, metadata and state into a new one, and gives its record.
    /// The inbox, the turn and the outbox stay behind.
    guarded Conversation => fork() -> ConversationInfo;
    Fork {
        /// The new conversation's id. A new one is made if none is given.
        id: String,
        /// The last seq to copy.
        until: u64,
    }
}

impl Fork {
    async fn run(self, scope: Scope) -> Result<ConversationInfo> {
        let guard = Guard::of(&self)?;
        let target = Place::new(scope.place.namespace.clone(), Some(self.id.map_or_else(|| new_id("chat"), Ok)?));
        target.check()?;
        let apply = move |source: &mut Locked<'_>| {
            source.require()?;
            let until = self.until.unwrap_or(u64::MAX).min(source.log.last_seq);
            crate::data::state::langgraph::check_fork(source, until)?;
            let place = source.place;
            Locked::with(&mut source.tx, &target, |fork| copy(place, until, fork))?;
            ConversationInfo::load(&mut *source.tx, &target)
        };
        scope.change(guard, Box::new(apply)).await
    }
}

fn copy(source: &Place, until: u64, fork: &mut Locked<'_>) -> Result<()> {
    if fork.exists() {
        return Err(Error::conflict(format!("conversation {:?} exists already", fork.place.id())));
    }
    fork.create()?;
    // Seqs are kept, unless the id belonged to a deleted conversation, whose seqs must not come again.
    let shift = fork.log.last_seq;
    messages::copy(source.key, until, shift, fork)?;
    feature::each(|feature| feature.forked(fork, &ForkSource { place: source, until, shift }))?;
    fork.revise();
    fork.emit("conversation.forked", json!({ "from": source.id(), "until": until }))
}
