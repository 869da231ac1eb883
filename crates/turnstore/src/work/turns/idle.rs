//! Whether anybody is at work on a conversation, or is about to be.

use super::begin::settle;
use super::record::{TurnRow, TurnState};
use crate::Result;
use crate::kernel::lock::Locked;
use crate::work::inbox::Waiting;

/// Whether the conversation has a turn that can go on, or input that is ready for one.
pub(crate) fn has_work(chat: &mut Locked<'_>) -> Result<bool> {
    let ready = match TurnRow::current(chat)? {
        // Its caller died, and no worker will retry it.
        Some(turn) if turn.direct && turn.state == TurnState::Running && turn.attempts.is_due(chat.now) => {
            Waiting::load(chat)?.first()
        }
        Some(_) => return Ok(true),
        None => chat.work.ready,
    };
    Ok(ready.is_some_and(|ready| ready.time() <= chat.now))
}

/// Ends the turn whose caller died, in a conversation without work.
pub(crate) fn fail_abandoned(chat: &mut Locked<'_>) -> Result<()> {
    settle(chat).map(drop)
}
