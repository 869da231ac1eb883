//! When a conversation is ready for a worker. One stamp on its row says so, which keeps a claim's cost flat.

use super::record::{TurnRow, TurnState};
use crate::Result;
use crate::db::args;
use crate::kernel::engine::Topic;
use crate::kernel::lock::Locked;
use crate::kernel::time::Stamp;
use crate::work::inbox;

/// What a conversation without a turn has waiting, and since when.
pub(super) struct Waiting {
    pub input: Option<Stamp>,
    /// A requeued turn, and its id.
    pub turn: Option<(Stamp, String)>,
}

impl Waiting {
    pub fn load(chat: &mut Locked<'_>) -> Result<Self> {
        let [mut input, mut turn] = chat.tx.pipeline([
            (inbox::FIRST_READY, args![chat.key]),
            (
                "SELECT changed, id FROM main.turns WHERE conversation = ?1 AND state = 'waiting' ORDER BY changed LIMIT 1",
                args![chat.key],
            ),
        ])?;
        Ok(Self {
            input: input.pop().map(|mut row| row.take()).transpose()?,
            turn: turn.pop().map(|mut row| Ok((row.take()?, row.take()?))).transpose()?,
        })
    }

    pub fn first(&self) -> Option<Stamp> {
        self.input.into_iter().chain(self.turn.as_ref().map(|(stamp, _)| *stamp)).min()
    }
}

/// Makes the conversation ready by a stamp, unless a turn holds it.
pub(crate) fn offer(chat: &mut Locked<'_>, ready: Stamp) {
    if chat.work.turn.is_none() {
        chat.work.ready = Some(chat.work.ready.map_or(ready, |earlier| earlier.min(ready)));
        chat.tx.wake(Topic::Turns);
    }
}

/// Works out again when the conversation is ready, unless a turn holds it.
pub(crate) fn reschedule(chat: &mut Locked<'_>) -> Result<()> {
    if chat.work.turn.is_none() {
        chat.work.ready = Waiting::load(chat)?.first();
        chat.tx.wake(Topic::Turns);
    }
    Ok(())
}

/// Brings the conversation's row in step with a turn that has just been saved.
pub(super) fn follow(chat: &mut Locked<'_>, turn: &TurnRow) -> Result<()> {
    if chat.work.turn.as_ref() != Some(&turn.id) {
        return reschedule(chat);
    }
    let running = turn.state == TurnState::Running;
    chat.work.token = running.then_some(turn.attempts.token);
    chat.work.lease_until = turn.attempts.due_at.filter(|_| running);
    chat.work.ready = turn.attempts.due_at.map(|due| Stamp::first_of(due).max(turn.changed));
    match turn.state {
        TurnState::Running | TurnState::Suspended => {}
        TurnState::Waiting => chat.tx.wake(Topic::Turns),
        TurnState::Done | TurnState::Cancelled | TurnState::Failed | TurnState::Dead => {
            chat.work.turn = None;
            reschedule(chat)?;
        }
    }
    Ok(())
}
