//! How its holder ends an attempt, or keeps it going.

use super::approvals::{Approval, ApprovalState};
use super::record::{TurnInfo, TurnRow, TurnState};
use crate::data::state;
use crate::kernel::engine::Topic;
use crate::kernel::lock::{Fence, Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::work::leases::{Failure, Kind};
use crate::work::outbox;
use crate::work::replies::{self, ReplyEnding};
use crate::{Json, Result, Seconds, Time};

operation! {
    /// Ends the turn. Its deliveries and state changes take effect in the same transaction. A repeat does nothing.
    guarded Turn => commit() -> ();
    Commit {}
}

impl Commit {
    async fn run(self, scope: Scope) -> Result<()> {
        scope.before_change().await?;
        let commit = |chat: &mut Locked<'_>, fence: &Fence| {
            let Some(mut turn) = commit_staged(chat, fence, TurnState::Done)? else { return Ok(()) };
            (turn.attempts.due_at, chat.work.open_seq) = (None, None);
            turn.enter(chat, TurnState::Done, "turn.committed")
        };
        scope.end_lease(Guard::of(&self)?, commit).await
    }
}

operation! {
    /// Waits for a person: commits the deliveries and state changes so far, and frees the lease at no cost of an
    /// attempt. The turn holds the conversation until its calls are decided, or until `resume`, `cancel` or the timeout.
    guarded Turn => suspend() -> ();
    Suspend {
        /// How long before the turn goes on by itself, with `timed_out` set. Calls that still wait are then declined.
        timeout: Seconds,
        /// The ids of the calls that need `approve` or `decline`.
        approvals: Vec<String>,
        /// Anything else that it waits for, such as a question, for `turns` to show.
        waiting_for: Json,
    }
}

impl Suspend {
    async fn run(self, scope: Scope) -> Result<()> {
        scope.before_change().await?;
        let (timeout, calls) = (self.timeout, self.approvals.clone().unwrap_or_default());
        let waiting_for = scope.engine.settings.storable_if_given("waiting_for", self.waiting_for.as_ref())?;
        let suspend = move |chat: &mut Locked<'_>, fence: &Fence| {
            let Some(mut turn) = commit_staged(chat, fence, TurnState::Suspended)? else { return Ok(()) };
            (turn.timed_out, turn.resumed_with, turn.waiting_for) = (false, None, waiting_for.clone());
            for earlier in std::mem::take(&mut turn.approvals) {
                if earlier.state == ApprovalState::Waiting && earlier.open_call(chat)?.is_some() {
                    turn.approvals.push(earlier);
                }
            }
            for id in &calls {
                if !turn.approvals.iter().any(|approval| approval.id == *id) {
                    turn.approvals.push(Approval::ask(chat, id)?);
                }
            }
            turn.attempts.due_at = timeout.map(|timeout| chat.now.plus(timeout));
            turn.enter(chat, TurnState::Suspended, "turn.suspended")
        };
        scope.end_lease(Guard::of(&self)?, suspend).await
    }
}

/// Makes what the attempt staged take effect, unless it has already brought the turn to `goal`.
fn commit_staged(chat: &mut Locked<'_>, fence: &Fence, goal: TurnState) -> Result<Option<TurnRow>> {
    let turn = TurnRow::attempted(chat, fence)?;
    if turn.state == goal {
        return Ok(None);
    }
    turn.check_held(chat, fence)?;
    state::commit_staged(chat)?;
    outbox::commit_staged(chat)?;
    Ok(Some(turn))
}

operation! {
    /// Ends the attempt as a failure, and gives the turn's record. Its messages stay; its deliveries and state changes
    /// do not. It is tried again after a wait, unless this was its last attempt.
    guarded Turn => fail() -> TurnInfo;
    Fail {
        /// What went wrong.
        error: String,
        /// False to make the turn dead at once. Unless set, so does an error of this handle that no retry can mend,
        /// such as `over_budget`, if `error` holds its message.
        retry: bool,
        /// The wait before the next attempt, in place of the backoff.
        delay: Seconds,
    }
}

impl Fail {
    async fn run(self, scope: Scope) -> Result<TurnInfo> {
        let error = scope.engine.settings.storable_text_if_given("the error", self.error.as_deref())?;
        let is_hopeless = self.error.as_ref().is_some_and(|error| scope.lease().would_recur(error));
        let failure = Failure { error, retry: self.retry.unwrap_or(!is_hopeless), delay: self.delay };
        let fail = move |chat: &mut Locked<'_>, fence: &Fence| {
            // If the lease is lost, the refusal undoes this.
            replies::end_with_turn(chat, &fence.id, ReplyEnding::Error, None)?;
            fail(chat, fence, &failure)
        };
        scope.end_lease(Guard::of(&self)?, fail).await
    }
}

pub(super) static TURN_LEASE: Kind = Kind {
    topic: Topic::Turns,
    fences_writes: true,
    renew,
    succeed: |scope| Box::pin(Commit::new().run(scope)),
    release,
    fail: |chat, fence, failure| fail(chat, fence, failure).map(drop),
};

fn fail(chat: &mut Locked<'_>, fence: &Fence, failure: &Failure) -> Result<TurnInfo> {
    let mut turn = TurnRow::held(chat, fence)?;
    turn.fail(chat, failure)?;
    Ok(turn.info())
}

fn release(chat: &mut Locked<'_>, fence: &Fence) -> Result<()> {
    let mut turn = TurnRow::held(chat, fence)?;
    if turn.direct {
        return turn.fail(chat, &Failure { error: Some("its caller gave it up".into()), retry: false, delay: None });
    }
    turn.attempts.due_at = Some(chat.now);
    turn.abandon(chat, TurnState::Waiting, "turn.released")
}

fn renew(chat: &mut Locked<'_>, fence: &Fence, term: Option<Seconds>) -> Result<Time> {
    let mut turn = TurnRow::held(chat, fence)?;
    let until = turn.attempts.renew(chat.now, term);
    turn.save(chat).map(|()| until)
}

/// Ends the lease on the conversation's turn if a worker of this name holds it, and counts it.
pub(crate) fn evict(chat: &mut Locked<'_>, worker: &str) -> Result<u64> {
    match TurnRow::current(chat)? {
        Some(mut turn) if turn.state == TurnState::Running && turn.attempts.worker.as_deref() == Some(worker) => {
            turn.fail(chat, &Failure::expired()).map(|()| 1)
        }
        _ => Ok(0),
    }
}
