//! Telling the holder of a turn that it was stopped.

use super::record::{TurnRow, TurnState};
use crate::kernel::operation::{Scope, operation};
use crate::{Result, Seconds};

operation! {
    /// Says why the turn was stopped, from any process, or nothing if it is still held or this handle has ended it.
    /// A cancel stops it, and so do a delete and the end of its lease.
    read Turn => stopped() -> Option<String>;
    Stopped {
        /// How long to wait for a stop. The wait ends early when the turn does.
        wait: Seconds,
    }
}

impl Stopped {
    async fn run(self, scope: Scope) -> Result<Option<String>> {
        let (key, lease) = (scope.place.key, scope.lease());
        let mut pace = scope.engine.pace(self.wait.unwrap_or_default());
        loop {
            let id = lease.fence.id.clone();
            let (turn, now) =
                scope.engine.read(move |tx| Ok((TurnRow::read(&mut **tx, key, &id)?, tx.time()?))).await?;
            let Some(turn) = turn else { return Ok(Some("its conversation was deleted".to_owned())) };
            let is_own = turn.attempts.token == lease.fence.token;
            match turn.state {
                TurnState::Running if is_own && !turn.attempts.is_due(now) => {}
                TurnState::Cancelled => {
                    let reason = turn.attempts.error.filter(|reason| !reason.is_empty());
                    return Ok(reason.or(Some("it was cancelled".to_owned())));
                }
                TurnState::Done | TurnState::Suspended if is_own => return Ok(None),
                _ if lease.has_ended() => return Ok(None),
                _ => return Ok(Some("its lease has ended".to_owned())),
            }
            if !pace.next().await? {
                return Ok(None);
            }
        }
    }
}
