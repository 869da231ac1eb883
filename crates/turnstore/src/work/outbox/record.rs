//! A delivery's row, its place in its lane, and its changes of state.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::named_enum;

use crate::data::feature;
use crate::db::{Row, Value, args, stored_as_text};
use crate::kernel::engine::Topic;
use crate::kernel::lock::{Fence, Locked};
use crate::kernel::time::Stamp;
use crate::work::leases::{Attempts, Backoff, Failure};
use crate::{Json, Result, Time};

/// A first attempt and ten retries.
const BACKOFF: Backoff = Backoff { attempts: 11, first: Duration::from_secs(1), longest: Duration::from_secs(512) };

named_enum! {
    /// Where a delivery stands.
    pub enum DeliveryState as "delivery state" {
        /// It waits for a worker, for its retry, or for those ahead of it.
        Waiting = "waiting",
        /// A worker holds it, or did until its lease ran out.
        Sending = "sending",
        /// It was acknowledged.
        Sent = "sent",
        /// It was rejected or has used up its retries, and stays until it is requeued or purged.
        Dead = "dead",
    }
}
stored_as_text!(DeliveryState);

/// A delivery's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct DeliveryInfo {
    /// Its namespace, where all of them were asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// Its id, the same for every attempt.
    pub id: String,
    /// The conversation that it is from.
    pub conversation_id: String,
    /// The channel that it goes out on.
    pub channel: String,
    /// The turn that committed it.
    pub turn: Option<String>,
    /// Where it stands.
    pub state: DeliveryState,
    /// The number of its latest attempt, or 0 before the first.
    pub attempt: u32,
    /// Why an attempt last failed.
    pub error: Option<String>,
    /// Why it is dead: `retries_exhausted`, or what `reject` gave.
    pub reason: Option<String>,
    /// When it was committed.
    pub created_at: Time,
    /// When it came into its state.
    pub updated_at: Time,
    /// When its lease or its wait ends.
    pub due_at: Option<Time>,
    /// Whether it is `sending` past the end of its lease, so that no worker holds it.
    #[serde(default)]
    pub expired: bool,
    /// What is to be sent.
    pub payload: Json,
    /// What `ack` gave.
    pub result: Option<Json>,
}

/// A row of `deliveries`. `docs/schema.sql` explains the fields.
pub(super) struct DeliveryRow {
    pub id: String,
    pub conversation_id: String,
    pub channel: String,
    pub turn: Option<String>,
    pub created_at: Time,
    pub payload: Json,
    pub state: DeliveryState,
    pub changed: Stamp,
    pub position: Option<u64>,
    pub ready: Option<Stamp>,
    pub reason: Option<String>,
    pub result: Option<Json>,
    pub attempts: Attempts,
}

impl DeliveryRow {
    const CHANGING: &str = "state, changed, position, ready, reason, result";

    pub fn columns() -> String {
        format!("id, conversation_id, channel, turn, created_at, payload, {}, {}", Self::CHANGING, Attempts::COLUMNS)
    }

    pub fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            conversation_id: row.take()?,
            channel: row.take()?,
            turn: row.take()?,
            created_at: row.take()?,
            payload: row.take()?,
            state: row.take()?,
            changed: row.take()?,
            position: row.take()?,
            ready: row.take()?,
            reason: row.take()?,
            result: row.take()?,
            attempts: Attempts::from_row(&mut row)?,
        })
    }

    /// A delivery that is yet to join its lane.
    pub fn new(chat: &Locked<'_>, id: String, channel: String, payload: Json) -> Self {
        Self {
            id,
            conversation_id: chat.place.id().to_owned(),
            channel,
            turn: None,
            created_at: chat.now,
            payload,
            state: DeliveryState::Waiting,
            changed: Stamp::default(),
            position: None,
            ready: None,
            reason: None,
            result: None,
            attempts: Attempts::default(),
        }
    }

    /// The conversation's deliveries that meet a condition. `more` are its parameters from `?2` on.
    pub fn select(chat: &mut Locked<'_>, condition: &str, more: &[Value<'_>]) -> Result<Vec<Self>> {
        let sql = format!("SELECT {} FROM main.deliveries WHERE conversation = ?1 AND {condition}", Self::columns());
        chat.tx.list(&sql, &[args![chat.key], more].concat(), Self::from_row)
    }

    pub fn load(chat: &mut Locked<'_>, id: &str) -> Result<Option<Self>> {
        Ok(Self::select(chat, "id = ?2", args![id])?.pop())
    }

    /// The delivery, if the fence's attempt still runs or has brought it to `goal`.
    pub fn held(chat: &mut Locked<'_>, fence: &Fence, goal: Option<DeliveryState>) -> Result<Self> {
        let delivery = Self::load(chat, &fence.id)?.filter(|delivery| {
            let runs = delivery.state == DeliveryState::Sending && !delivery.attempts.is_due(chat.now);
            delivery.attempts.token == fence.token && (runs || Some(delivery.state) == goal)
        });
        delivery.ok_or_else(|| fence.lost("delivery", chat.place))
    }

    pub fn info(self) -> DeliveryInfo {
        let Self { id, conversation_id, channel, turn, created_at, payload, state, reason, result, .. } = self;
        let (Attempts { attempt, error, due_at, .. }, updated_at) = (self.attempts, self.changed.time());
        DeliveryInfo {
            namespace: None,
            id,
            conversation_id,
            channel,
            turn,
            state,
            attempt,
            error,
            reason,
            created_at,
            updated_at,
            due_at,
            expired: false,
            payload,
            result,
        }
    }

    /// Puts it at the back of its lane, with a fresh set of attempts.
    pub fn enqueue(&mut self, chat: &mut Locked<'_>, event: &str) -> Result<()> {
        let sql = "SELECT max(position) FROM main.deliveries WHERE conversation = ?1 AND channel = ?2 AND position IS NOT NULL";
        let last: Option<u64> = chat.tx.value(sql, args![chat.key, self.channel])?;
        self.attempts.requeue(chat.now);
        (self.position, self.reason) = (Some(last.map_or(1, |last| last + 1)), None);
        self.ready = last.is_none().then(Stamp::default);
        self.enter(chat, DeliveryState::Waiting, event)
    }

    /// Ends the attempt as a failure. The delivery waits for another, or is dead.
    pub fn fail(&mut self, chat: &mut Locked<'_>, failure: &Failure) -> Result<()> {
        if self.attempts.fail(failure, &BACKOFF, chat.now) {
            return self.enter(chat, DeliveryState::Waiting, "delivery.retrying");
        }
        self.reason.get_or_insert_with(|| "retries_exhausted".into());
        self.leave_lane(chat, DeliveryState::Dead, "delivery.dead")
    }

    /// Records that it was sent, unless that is on record.
    pub fn mark_sent(&mut self, chat: &mut Locked<'_>, result: Option<Json>) -> Result<()> {
        if self.state == DeliveryState::Sent {
            return Ok(());
        }
        (self.result, self.reason) = (result, None);
        feature::each(|feature| feature.delivered(chat))?;
        self.leave_lane(chat, DeliveryState::Sent, "delivery.sent")
    }

    /// Enters a last state, and lets the next in the lane go.
    pub fn leave_lane(&mut self, chat: &mut Locked<'_>, state: DeliveryState, event: &str) -> Result<()> {
        (self.position, self.ready, self.attempts.due_at) = (None, None, None);
        self.enter(chat, state, event)?;
        chat.tx.wake(Topic::Deliveries);
        chat.tx.execute(
            "UPDATE main.deliveries SET ready = changed - ?3 WHERE conversation = ?1 AND ready IS NULL AND id = (
                SELECT id FROM main.deliveries WHERE conversation = ?1 AND channel = ?2 AND position IS NOT NULL
                ORDER BY position LIMIT 1)",
            args![chat.key, self.channel, Stamp::UNDELAYED],
        )
    }

    /// Enters a state and writes its event.
    pub fn enter(&mut self, chat: &mut Locked<'_>, state: DeliveryState, event: &str) -> Result<()> {
        (self.state, self.changed) = (state, chat.stamp());
        self.save(chat)?;
        if state == DeliveryState::Waiting {
            chat.tx.wake(Topic::Deliveries);
        }
        chat.emit(event, json!({ "id": self.id, "channel": self.channel, "attempt": self.attempts.attempt }))
    }

    /// Writes the row. If it is the first of its lane, it is ready when it is due.
    pub fn save(&mut self, chat: &mut Locked<'_>) -> Result<()> {
        self.ready = self.ready.and(self.attempts.due_at).map(|due| self.changed.ready_at(due));
        let sql = format!(
            "INSERT INTO main.deliveries (conversation, namespace, {})
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23)
            ON CONFLICT (conversation, id) DO UPDATE SET ({}, {})
                = (?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23)",
            Self::columns(),
            Self::CHANGING,
            Attempts::COLUMNS
        );
        let Self { id, conversation_id, channel, turn, created_at, payload, state, changed, position, ready, .. } =
            &*self;
        chat.tx.execute(
            &sql,
            &[
                args![chat.key, chat.place.namespace, id, conversation_id, channel, turn, created_at, payload],
                args![state, changed, position, ready, self.reason, self.result],
                &self.attempts.values(),
            ]
            .concat(),
        )
    }
}
