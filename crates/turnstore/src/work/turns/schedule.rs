//! What a turn's state means for its conversation's row.

use super::record::{TurnRow, TurnState};
use crate::Result;
use crate::kernel::engine::Topic;
use crate::kernel::lock::Locked;
use crate::work::inbox::reschedule;

/// Brings the conversation's row in step with a turn that has just been saved.
pub(super) fn follow(chat: &mut Locked<'_>, turn: &TurnRow) -> Result<()> {
    if chat.work.turn.as_ref() != Some(&turn.id) {
        return reschedule(chat);
    }
    let running = turn.state == TurnState::Running;
    chat.work.token = running.then_some(turn.attempts.token);
    chat.work.lease_until = turn.attempts.due_at.filter(|_| running);
    chat.work.ready = turn.ready();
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
