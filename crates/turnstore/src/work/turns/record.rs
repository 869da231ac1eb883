//! A turn's row, and the changes of state that every operation on it is made of.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::named_enum;

use super::approvals::Approval;
use super::schedule;
use crate::data::state;
use crate::db::{Row, Tx, args, stored_as_text};
use crate::kernel::ids::{Hash, new_id};
use crate::kernel::lock::{Fence, Locked};
use crate::kernel::time::Stamp;
use crate::work::leases::{Attempts, Backoff, Failure, Terms};
use crate::work::outbox;
use crate::work::replies::{self, ReplyEnding};
use crate::{Json, Result, Time};

const BACKOFF: Backoff = Backoff { attempts: 8, first: Duration::from_secs(5), longest: Duration::from_secs(300) };
/// The most of an error that its event holds. The turn's record has all of the latest one.
const EVENT_ERROR_CHARS: usize = 10_000;

named_enum! {
    /// Where a turn stands.
    pub enum TurnState as "turn state" {
        /// A worker holds it, or did until its lease ran out.
        Running = "running",
        /// It will be tried again, or go on.
        Waiting = "waiting",
        /// It waits for `approve`, `decline` or `resume`.
        Suspended = "suspended",
        /// It committed.
        Done = "done",
        /// It was cancelled.
        Cancelled = "cancelled",
        /// Its caller began it, and it ended without a commit. It is not tried again.
        Failed = "failed",
        /// It has used up its attempts, and stays until it is requeued or purged.
        Dead = "dead",
    }
}
stored_as_text!(TurnState);

/// A turn's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TurnInfo {
    /// Its namespace, where all of them were asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// Its id, the same for every attempt.
    pub id: String,
    /// The conversation that it is in.
    pub conversation_id: String,
    /// Where it stands.
    pub state: TurnState,
    /// The number of its latest attempt, from 1.
    pub attempt: u32,
    /// The name that the latest worker gave.
    pub worker: Option<String>,
    /// Why an attempt last failed, or why it was cancelled.
    pub error: Option<String>,
    /// When it began.
    pub created_at: Time,
    /// When it came into its state.
    pub updated_at: Time,
    /// When its lease, its wait or its suspension ends.
    pub due_at: Option<Time>,
    /// Whether it is `running` past the end of its lease, so that no worker holds it.
    #[serde(default)]
    pub expired: bool,
    /// The calls that it was suspended for, until it ends.
    #[serde(default)]
    pub approvals: Vec<Approval>,
    /// What else it was suspended for, until it ends.
    pub waiting_for: Option<Json>,
}

/// A row of `turns`. `docs/schema.sql` explains the fields.
pub(super) struct TurnRow {
    pub id: String,
    pub conversation_id: String,
    pub created_at: Time,
    pub first_seq: u64,
    pub direct: bool,
    pub state: TurnState,
    pub changed: Stamp,
    pub timed_out: bool,
    pub resumed_with: Option<Json>,
    pub attempts: Attempts,
    pub approvals: Vec<Approval>,
    pub waiting_for: Option<Json>,
}

impl TurnRow {
    pub fn columns() -> String {
        format!(
            "id, conversation_id, created_at, first_seq, direct, state, changed, timed_out, resumed_with, {},
            approvals, waiting_for",
            Attempts::COLUMNS
        )
    }

    pub fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            conversation_id: row.take()?,
            created_at: row.take()?,
            first_seq: row.take()?,
            direct: row.take()?,
            state: row.take()?,
            changed: row.take()?,
            timed_out: row.take()?,
            resumed_with: row.take()?,
            attempts: Attempts::from_row(&mut row)?,
            approvals: row.take::<Option<Json>>()?.map_or(Ok(Vec::new()), |all| all.decode())?,
            waiting_for: row.take()?,
        })
    }

    /// A turn that is yet to start and be saved.
    pub fn new(chat: &Locked<'_>, direct: bool) -> Result<Self> {
        Ok(Self {
            id: new_id("turn")?,
            conversation_id: chat.place.id().to_owned(),
            created_at: chat.now,
            first_seq: chat.log.last_seq + 1,
            direct,
            state: TurnState::Waiting,
            changed: Stamp::default(),
            timed_out: false,
            resumed_with: None,
            attempts: Attempts::default(),
            approvals: Vec::new(),
            waiting_for: None,
        })
    }

    pub fn load(chat: &mut Locked<'_>, id: &str) -> Result<Option<Self>> {
        Self::read(&mut *chat.tx, chat.key, id)
    }

    pub fn read(tx: &mut dyn Tx, key: Hash, id: &str) -> Result<Option<Self>> {
        let sql = format!("SELECT {} FROM main.turns WHERE conversation = ?1 AND id = ?2", Self::columns());
        tx.row(&sql, args![key, id])?.map(Self::from_row).transpose()
    }

    /// The turn that holds the conversation: running, waiting or suspended.
    pub fn current(chat: &mut Locked<'_>) -> Result<Option<Self>> {
        chat.work.turn.clone().map_or(Ok(None), |id| Self::load(chat, &id))
    }

    /// The turn, if the fence's attempt is its latest. It may have ended since.
    pub fn attempted(chat: &mut Locked<'_>, fence: &Fence) -> Result<Self> {
        let turn = Self::load(chat, &fence.id)?.filter(|turn| turn.attempts.token == fence.token);
        turn.ok_or_else(|| fence.lost("turn", chat.place))
    }

    /// The turn, if the fence's attempt still runs.
    pub fn held(chat: &mut Locked<'_>, fence: &Fence) -> Result<Self> {
        let turn = Self::attempted(chat, fence)?;
        turn.check_held(chat, fence).map(|()| turn)
    }

    pub fn check_held(&self, chat: &Locked<'_>, fence: &Fence) -> Result<()> {
        let runs = self.state == TurnState::Running && !self.attempts.is_due(chat.now);
        if runs { Ok(()) } else { Err(fence.lost("turn", chat.place)) }
    }

    /// When a worker will find something to do with it.
    pub fn ready(&self) -> Option<Stamp> {
        self.attempts.due_at.map(|due| self.changed.ready_at(due))
    }

    /// Whether it waits for a claim, and for nothing else.
    pub fn is_claimable(&self, now: Time) -> bool {
        self.state == TurnState::Waiting && self.ready().is_some_and(|ready| ready.time() <= now)
    }

    pub fn info(&self) -> TurnInfo {
        let Attempts { attempt, worker, error, due_at, .. } = self.attempts.clone();
        let (id, conversation_id) = (self.id.clone(), self.conversation_id.clone());
        let (state, created_at, updated_at) = (self.state, self.created_at, self.changed.time());
        let (approvals, waiting_for) = (self.approvals.clone(), self.waiting_for.clone());
        TurnInfo {
            id,
            conversation_id,
            state,
            attempt,
            worker,
            error,
            created_at,
            updated_at,
            due_at,
            approvals,
            waiting_for,
            namespace: None,
            expired: false,
        }
    }

    /// Whether it has said what it was suspended for.
    pub fn has_asked(&self) -> bool {
        !self.approvals.is_empty() || self.waiting_for.is_some()
    }

    /// Gives it to a worker, and makes it the conversation's turn.
    pub fn start(&mut self, chat: &mut Locked<'_>, terms: &Terms) -> Result<Fence> {
        self.attempts.grant(terms, chat.ticket(), chat.now);
        chat.work.turn = Some(self.id.clone());
        chat.work.open_seq.get_or_insert(self.first_seq);
        self.enter(chat, TurnState::Running, "turn.started")?;
        Ok(Fence { id: self.id.clone(), token: self.attempts.token })
    }

    /// Ends the attempt as a failure. The turn waits for another, or ends.
    pub fn fail(&mut self, chat: &mut Locked<'_>, failure: &Failure) -> Result<()> {
        let failure = Failure { retry: failure.retry && !self.direct, ..failure.clone() };
        match self.attempts.fail(&failure, &BACKOFF, chat.now) {
            true => self.abandon(chat, TurnState::Waiting, "turn.retrying"),
            false if self.direct => self.abandon(chat, TurnState::Failed, "turn.failed"),
            false => self.abandon(chat, TurnState::Dead, "turn.dead"),
        }
    }

    pub fn cancel(&mut self, chat: &mut Locked<'_>, reason: Option<String>) -> Result<()> {
        (self.attempts.error, self.attempts.due_at) = (reason, None);
        // What is staged belongs to the conversation's turn, which a requeued one is not yet.
        match chat.work.turn.as_ref() == Some(&self.id) {
            true => self.abandon(chat, TurnState::Cancelled, "turn.cancelled"),
            false => self.enter(chat, TurnState::Cancelled, "turn.cancelled"),
        }
    }

    /// Enters a state without what the attempt staged.
    pub fn abandon(&mut self, chat: &mut Locked<'_>, state: TurnState, event: &str) -> Result<()> {
        state::discard_staged(chat)?;
        outbox::discard_staged(chat)?;
        self.enter(chat, state, event)
    }

    /// Enters a state and writes its event.
    pub fn enter(&mut self, chat: &mut Locked<'_>, state: TurnState, event: &str) -> Result<()> {
        if self.state == TurnState::Running {
            let (ending, reason) = match state {
                TurnState::Done | TurnState::Suspended => (ReplyEnding::Finished, None),
                TurnState::Cancelled => (ReplyEnding::Cancelled, self.attempts.error.as_deref()),
                _ => (ReplyEnding::Interrupted, None),
            };
            replies::end_with_turn(chat, &self.id, ending, reason)?;
        }
        (self.state, self.changed) = (state, chat.stamp());
        let has_ended = !matches!(state, TurnState::Running | TurnState::Waiting | TurnState::Suspended);
        let left = if has_ended { std::mem::take(&mut self.approvals) } else { Vec::new() };
        self.waiting_for.take_if(|_| has_ended);
        self.save(chat)?;
        // Without a result, the model would be told that they may have run.
        let reason = self.attempts.error.as_deref().filter(|_| state == TurnState::Cancelled);
        left.into_iter().filter(Approval::is_open).try_for_each(|mut approval| approval.decline(chat, reason))?;
        let Attempts { attempt, worker, error, .. } = &self.attempts;
        let error = error.as_ref().filter(|_| !matches!(state, TurnState::Running | TurnState::Done));
        let error = error.map(|text| match text.char_indices().nth(EVENT_ERROR_CHARS) {
            Some((end, _)) => format!("{}… ({} more characters)", &text[..end], text[end..].chars().count()),
            None => text.clone(),
        });
        chat.emit(event, json!({ "id": self.id, "attempt": attempt, "worker": worker, "error": error }))
    }

    /// Writes the row, and keeps the conversation's in step with it.
    pub fn save(&self, chat: &mut Locked<'_>) -> Result<()> {
        let sql = format!(
            "INSERT INTO main.turns (conversation, namespace, {})
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20,
                ?21, ?22)
            ON CONFLICT (conversation, id) DO UPDATE SET (state, changed, timed_out, resumed_with, {}, approvals, waiting_for)
                = (?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22)",
            Self::columns(),
            Attempts::COLUMNS
        );
        let Self {
            id, conversation_id, created_at, first_seq, direct, state, changed, timed_out, resumed_with, ..
        } = self;
        let approvals = (!self.approvals.is_empty()).then(|| Json::encode(&self.approvals)).transpose()?;
        chat.tx.execute(
            &sql,
            &[
                args![chat.key, chat.place.namespace, id, conversation_id, created_at, first_seq, direct],
                args![state, changed, timed_out, resumed_with],
                &self.attempts.values(),
                args![approvals, self.waiting_for],
            ]
            .concat(),
        )?;
        schedule::follow(chat, self)
    }
}
