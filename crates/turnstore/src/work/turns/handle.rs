//! A held turn, and what its worker is told about it.

use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::pending_calls;

use super::approvals::{Approval, ApprovalState};
use super::finish::TURN_LEASE;
use super::record::TurnRow;
use crate::data::messages::Select;
use crate::kernel::lock::{Fence, Locked};
use crate::kernel::operation::Scope;
use crate::work::leases::Holder;
use crate::{Conversation, Entry, Json, Result, Time, ToolCall};

/// What a worker is told when it gets a turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TurnClaim {
    /// The turn's id, the same for every attempt.
    pub id: String,
    /// The conversation's namespace.
    pub namespace: String,
    /// The conversation's id.
    pub conversation_id: String,
    /// The number of this attempt, from 1.
    pub attempt: u32,
    /// The fencing token, higher for each holder.
    pub token: u64,
    /// When the lease ends unless it is renewed.
    pub lease_until: Time,
    /// The payloads of its input, which is in the log already.
    pub inputs: Vec<Json>,
    /// The same input, with senders, ids and the rest.
    pub input_entries: Vec<Entry>,
    /// The payloads that earlier attempts wrote.
    pub appended: Vec<Json>,
    /// The calls that have no result since the last committed turn. Each tool may or may not have run.
    pub pending_calls: Vec<ToolCall>,
    /// The calls that were approved, for this holder to run. No other holder is given them.
    #[serde(default)]
    pub approved: Vec<ToolCall>,
    /// The calls that it was suspended for, with what was decided of each.
    #[serde(default)]
    pub approvals: Vec<Approval>,
    /// The value that `resume` gave, if it was suspended.
    pub resumed_with: Option<Json>,
    /// Whether it was suspended, and its timeout came first.
    pub timed_out: bool,
}

impl TurnClaim {
    pub(super) fn load(chat: &mut Locked<'_>, turn: &TurnRow, approvals: Vec<Approval>) -> Result<Self> {
        let open_seq = chat.work.open_seq.unwrap_or(turn.first_seq);
        let open_seq = approvals.iter().map(|approval| approval.seq).fold(open_seq, u64::min);
        let (tx, path) = (&mut *chat.tx, &chat.log.path);
        // A requeued turn may have begun before others that have committed since.
        let earlier = Select::on(path).after(turn.first_seq.saturating_sub(1)).through(open_seq.saturating_sub(1));
        let mut rows = earlier.of_turn(&turn.id).load_numbered(tx, chat.key)?;
        rows.extend(Select::on(path).after(open_seq.saturating_sub(1)).load_numbered(tx, chat.key)?);
        // A draft's arguments may parse and still be unfinished.
        let complete: Vec<_> =
            rows.iter().filter(|row| !row.partial).map(|row| (row.format, row.payload.clone())).collect();
        let (inputs, appended): (Vec<_>, Vec<_>) = rows
            .into_iter()
            .filter(|row| row.turn.as_ref() == Some(&turn.id))
            .partition(|row| row.input_group.is_some());
        let has_not_run =
            |call: &ToolCall| approvals.iter().any(|approval| approval.is_open() && approval.is_for(call));
        let (not_run, pending_calls): (Vec<_>, Vec<_>) = pending_calls(&complete).into_iter().partition(has_not_run);
        // Somebody may have stored the result of one meanwhile.
        let approved = approvals.iter().filter(|approval| {
            approval.state == ApprovalState::Approved && not_run.iter().any(|call| approval.is_for(call))
        });
        Ok(Self {
            id: turn.id.clone(),
            namespace: chat.place.namespace.clone(),
            conversation_id: turn.conversation_id.clone(),
            attempt: turn.attempts.attempt,
            token: turn.attempts.token,
            lease_until: turn.attempts.due_at.unwrap_or_default(),
            inputs: inputs.iter().map(|row| row.payload.clone()).collect(),
            input_entries: inputs.into_iter().map(Entry::from).collect(),
            appended: appended.into_iter().map(|row| row.payload).collect(),
            pending_calls,
            approved: approved.map(Approval::call).collect(),
            approvals,
            resumed_with: turn.resumed_with.clone(),
            timed_out: turn.timed_out,
        })
    }
}

/// A held turn. It has every operation of its conversation, and its writes stop with `lease_lost` once it is not held.
///
/// It renews its own lease. End it with `commit`, `fail`, `suspend`, `release` or `cancel`: dropping it fails the attempt.
pub struct Turn {
    holder: Holder,
    conversation: Conversation,
    claim: TurnClaim,
}

impl Turn {
    pub(super) fn new((holder, claim): (Holder, TurnClaim)) -> Self {
        Self { conversation: Conversation { scope: holder.scope.clone() }, holder, claim }
    }

    /// The turn's id, the same for every attempt.
    pub fn id(&self) -> &str {
        &self.claim.id
    }

    /// Its input, and what earlier attempts left, as they were when it was claimed.
    pub fn claim(&self) -> &TurnClaim {
        &self.claim
    }

    /// Whether this handle has ended the turn, or was told on trying that its lease is lost.
    pub fn has_ended(&self) -> bool {
        self.holder.has_ended()
    }

    /// Leaves the lease to somebody else, who renews and ends it through [`Conversation::attach_turn`].
    pub fn detach(self) -> TurnClaim {
        self.holder.detach();
        self.claim
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.holder.scope
    }
}

impl Conversation {
    /// A handle on a turn that was claimed elsewhere, by its id and token. It neither renews the lease nor ends it
    /// when dropped, and its `claim` holds only these names. This does no I/O.
    pub fn attach_turn(&self, id: impl Into<String>, token: u64) -> Turn {
        let (id, namespace, conversation_id) = (id.into(), self.scope.place.namespace.clone(), self.id().to_owned());
        let holder = Holder::detached(&self.scope, &TURN_LEASE, Fence { id: id.clone(), token });
        Turn::new((holder, TurnClaim { id, namespace, conversation_id, token, ..TurnClaim::default() }))
    }
}

impl Deref for Turn {
    type Target = Conversation;

    fn deref(&self) -> &Conversation {
        &self.conversation
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TurnClaim { id, conversation_id, attempt, .. } = &self.claim;
        f.debug_struct("Turn")
            .field("id", id)
            .field("conversation_id", conversation_id)
            .field("attempt", attempt)
            .finish()
    }
}
