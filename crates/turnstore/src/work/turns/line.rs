//! The callers that wait for a conversation's turn. They stand in a table, so that they go in order across processes.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::db::args;
use crate::kernel::engine::Topic;
use crate::kernel::ids::new_id;
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Result, Seconds, Time};

/// How long the others wait for a caller that has stopped looking. If it was only slow, it gets its place back.
const PATIENCE: Seconds = Seconds::new(4);
/// How often a caller shows that it is still there.
const HEARTBEAT: Seconds = Seconds::new(1);

/// One caller's place in the line.
pub(super) struct Waiter {
    id: String,
    /// Set while it may have a row.
    position: Mutex<Option<u64>>,
}

struct Standing {
    id: String,
    position: u64,
    seen_at: Time,
}

impl Standing {
    /// Either way, since a clock can step back.
    fn was_seen_within(&self, span: Seconds, now: Time) -> bool {
        (now.minus(span)..=now.plus(span)).contains(&self.seen_at)
    }
}

impl Waiter {
    pub fn new() -> Result<Self> {
        Ok(Self { id: new_id("caller")?, position: Mutex::default() })
    }

    pub fn has_joined(&self) -> bool {
        self.position.lock().is_some()
    }

    /// Whether nobody is ahead. It then clears the line of those that have gone.
    pub fn is_first(&self, chat: &mut Locked<'_>) -> Result<bool> {
        let line = if chat.exists() { load(chat)? } else { Vec::new() };
        let own = (self.position.lock().unwrap_or(u64::MAX), &self.id);
        if line.iter().any(|other| (other.position, &other.id) < own && other.was_seen_within(PATIENCE, chat.now)) {
            return Ok(false);
        }
        if !line.is_empty() {
            let sql = "DELETE FROM main.turn_waiters WHERE conversation = ?1 AND seen_at NOT BETWEEN ?2 AND ?3";
            chat.tx.execute(sql, args![chat.key, chat.now.minus(PATIENCE), chat.now.plus(PATIENCE)])?;
        }
        Ok(true)
    }

    /// Joins the end of the line, or keeps its place.
    pub fn stay(&self, chat: &mut Locked<'_>) -> Result<()> {
        let line = load(chat)?;
        if line.iter().any(|own| own.id == self.id && own.was_seen_within(HEARTBEAT, chat.now)) {
            return Ok(());
        }
        let last = line.iter().map(|other| other.position).max().unwrap_or_default();
        let position = *self.position.lock().get_or_insert(last + 1);
        chat.tx.execute(
            "INSERT INTO main.turn_waiters (conversation, id, position, seen_at) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (conversation, id) DO UPDATE SET seen_at = ?4",
            args![chat.key, self.id, position, chat.now],
        )
    }

    /// Gives up its place.
    pub fn leave(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.wake(Topic::Turns);
        chat.tx.execute("DELETE FROM main.turn_waiters WHERE conversation = ?1 AND id = ?2", args![chat.key, self.id])
    }
}

fn load(chat: &mut Locked<'_>) -> Result<Vec<Standing>> {
    let sql = "SELECT id, position, seen_at FROM main.turn_waiters WHERE conversation = ?1";
    chat.tx.list(sql, args![chat.key], |mut row| {
        Ok(Standing { id: row.take()?, position: row.take()?, seen_at: row.take()? })
    })
}

/// Takes a caller out of the line when it stops waiting without a turn, however it stops.
pub(super) struct InLine(pub Option<(Scope, Arc<Waiter>)>);

impl InLine {
    pub async fn give_up(mut self) {
        if let Some((scope, waiter)) = self.0.take() {
            leave(scope, waiter).await;
        }
    }
}

impl Drop for InLine {
    fn drop(&mut self) {
        let is_in_line =
            |(scope, waiter): &(Scope, Arc<Waiter>)| scope.engine.check_process().is_ok() && waiter.has_joined();
        if let Some((scope, waiter)) = self.0.take().filter(is_in_line) {
            scope.engine.background.spawn(leave(scope.clone(), waiter));
        }
    }
}

async fn leave(scope: Scope, waiter: Arc<Waiter>) {
    if waiter.has_joined() {
        // If this fails, the others lose patience by themselves.
        let _ = scope.change_at(scope.place.clone(), Box::new(move |chat| waiter.leave(chat))).await;
    }
}
