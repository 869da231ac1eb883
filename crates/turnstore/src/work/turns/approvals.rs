//! The calls that a turn was suspended for, and what was decided of each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::{CallOutcome, named_enum};

use crate::kernel::lock::Locked;
use crate::work::calls::OpenCall;
use crate::{ErrorCode, Json, Result, ToolCall};

named_enum! {
    /// Where an approval stands.
    pub enum ApprovalState as "approval state" {
        /// Nobody has decided.
        Waiting = "waiting",
        /// The turn's next holder is to run the call.
        Approved = "approved",
        /// The call does not run, and its result says so.
        Declined = "declined",
        /// It was approved, and a holder has been given it. No other will be.
        Started = "started",
    }
}

/// A call that needs a person's decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Approval {
    /// The call's id, as `open_calls` gives it.
    pub id: String,
    /// The tool's name.
    pub name: String,
    /// The call's arguments.
    pub arguments: Json,
    /// The seq of the message that holds the call.
    pub seq: u64,
    /// Where it stands.
    pub state: ApprovalState,
    /// Why it was decided so.
    pub reason: Option<String>,
}

impl Approval {
    /// Asks for one for a call that has no result.
    pub(super) fn ask(chat: &mut Locked<'_>, id: &str) -> Result<Self> {
        let OpenCall { found, message } = OpenCall::find(chat, id)?;
        let ToolCall { name, arguments, .. } = found.call;
        Ok(Self { id: id.to_owned(), name, arguments, seq: message.seq, state: ApprovalState::Waiting, reason: None })
    }

    pub(super) fn call(&self) -> ToolCall {
        ToolCall::new(self.id.clone(), self.name.clone(), self.arguments.clone())
    }

    pub(super) fn is_for(&self, call: &ToolCall) -> bool {
        self.id == call.id
    }

    /// Whether its call has surely not run, and still may.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.state, ApprovalState::Waiting | ApprovalState::Approved)
    }

    /// Stores the result that tells the model, unless somebody has stored another.
    pub(super) fn decline(&mut self, chat: &mut Locked<'_>, reason: Option<&str>) -> Result<()> {
        (self.state, self.reason) = (ApprovalState::Declined, reason.map(str::to_owned));
        let outcome = CallOutcome::Declined(self.reason.clone());
        let call = self.open_call(chat)?.filter(|_| chat.check_active().is_ok());
        call.map_or(Ok(()), |call| call.answer(chat, &outcome, None).map(drop))
    }

    /// Its call, unless that has a result or has left the path.
    pub(super) fn open_call(&self, chat: &mut Locked<'_>) -> Result<Option<OpenCall>> {
        match OpenCall::find(chat, &self.id) {
            Err(error) if matches!(error.code(), ErrorCode::Conflict | ErrorCode::NotFound) => Ok(None),
            found => found.map(Some),
        }
    }
}
