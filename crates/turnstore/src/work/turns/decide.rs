//! Deciding the calls that a suspended turn waits for.

use serde_json::json;

use super::approvals::{Approval, ApprovalState};
use super::begin::settle;
use super::record::{TurnInfo, TurnState};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::reading::context::add_note;
use crate::{Error, Result};

operation! {
    /// Lets a call that waits for approval run, once, and gives the turn's record. When none waits any more, a worker
    /// gets the turn from `next_turn`, and a program without workers from `turn` with no input.
    /// A second decision on a call is a `conflict`.
    change Conversation => approve() -> TurnInfo;
    Approve {
        /// The call's id. Without it, every call that waits.
        call: String,
        /// Something to tell the model, as a note.
        reason: String,
        /// The id of the turn that the decision is for, so that a late one cannot reach another.
        turn: String,
    }
}

impl Change for Approve {
    fn prepare(self, scope: &Scope) -> Result<Apply<TurnInfo>> {
        prepare(scope, self.call, self.turn, self.reason, approve)
    }
}

operation! {
    /// Refuses a call that waits for approval, stores a result that says so, and gives the turn's record.
    /// The turn goes on as after `approve`.
    change Conversation => decline() -> TurnInfo;
    Decline {
        /// The call's id. Without it, every call that waits.
        call: String,
        /// Why, which the model reads in the result.
        reason: String,
        /// The id of the turn that the decision is for, so that a late one cannot reach another.
        turn: String,
    }
}

impl Change for Decline {
    fn prepare(self, scope: &Scope) -> Result<Apply<TurnInfo>> {
        prepare(scope, self.call, self.turn, self.reason, Approval::decline)
    }
}

fn approve(approval: &mut Approval, chat: &mut Locked<'_>, reason: Option<&str>) -> Result<()> {
    if approval.arguments.as_str().contains("</secret>") {
        let id = &approval.id;
        return Err(Error::invalid(format!("call {id:?} can only be declined: redaction has changed its arguments")));
    }
    // The holder of the turn approves only what it is about to run.
    let state = if chat.fence.is_some() { ApprovalState::Started } else { ApprovalState::Approved };
    (approval.state, approval.reason) = (state, reason.map(str::to_owned));
    let Some(reason) = reason else { return Ok(()) };
    let note = json!(format!("The call of {} was approved. {reason}", approval.name));
    add_note(chat, &note.into(), Some("approval".to_owned())).map(drop)
}

fn prepare(
    scope: &Scope,
    call: Option<String>,
    turn_id: Option<String>,
    reason: Option<String>,
    decide: fn(&mut Approval, &mut Locked<'_>, Option<&str>) -> Result<()>,
) -> Result<Apply<TurnInfo>> {
    let reason = reason.filter(|reason| !reason.trim().is_empty());
    let reason = scope.engine.settings.storable_text_if_given("the reason", reason.as_deref())?;
    Ok(Box::new(move |chat| {
        let is_meant = |approval: &Approval| call.as_ref().is_none_or(|id| *id == approval.id);
        let which = call.as_ref().map_or("a call".to_owned(), |id| format!("call {id:?}"));
        let turn = settle(chat)?.filter(|turn| turn_id.as_ref().is_none_or(|id| *id == turn.id));
        let Some(mut turn) = turn.filter(|turn| turn.approvals.iter().any(is_meant)) else {
            return Err(Error::not_found(format!("conversation {:?} does not wait for {which}", chat.place.id())));
        };
        let waits = |approval: &Approval| approval.state == ApprovalState::Waiting;
        if !turn.approvals.iter().any(|approval| is_meant(approval) && waits(approval)) {
            return Err(Error::conflict(format!("{which} has been decided already")));
        }
        chat.check_not_busy()?;
        for approval in turn.approvals.iter_mut().filter(|approval| is_meant(approval) && waits(approval)) {
            decide(approval, chat, reason.as_deref())?;
            chat.emit("call.decided", json!({ "turn": turn.id, "seq": approval.seq, "state": approval.state }))?;
        }
        if turn.state == TurnState::Suspended && !turn.approvals.iter().any(waits) {
            turn.attempts.due_at = Some(chat.now);
            turn.enter(chat, TurnState::Waiting, "turn.resumed")?;
        } else {
            turn.save(chat)?;
        }
        Ok(turn.info())
    }))
}
