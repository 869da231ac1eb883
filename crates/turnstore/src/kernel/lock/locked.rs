//! A conversation under its lock. Every write goes through one, and changes the conversation's row through it.

use super::{Fence, Path};
use crate::db::{Row, args};
use crate::kernel::engine::Transaction;
use crate::kernel::events;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::time::Stamp;
use crate::{Error, ErrorCode, Result, Status, Time};

/// What a write does under the lock. It may be run again after a deadlock.
pub(crate) type Apply<T> = Box<dyn Fn(&mut Locked<'_>) -> Result<T> + Send>;

pub(crate) struct Locked<'a> {
    pub tx: Transaction<'a>,
    pub place: &'a Place,
    pub key: Hash,
    pub now: Time,
    /// The turn that this write goes through.
    pub fence: Option<Fence>,
    /// Whether this write's result holds a message that it removed.
    pub has_popped: bool,
    /// Those of the handle that this write goes through.
    pub defaults: super::WriteDefaults,
    /// Read with the lock. Whoever changes it also writes it.
    pub status: Status,
    /// Saved when the write ends.
    pub log: LogHead,
    /// Saved when the write ends.
    pub work: WorkHead,
    presence: Presence,
    saved: (LogHead, WorkHead),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Never,
    Deleted,
    Present,
}

/// The end of the log. `docs/schema.sql` explains the fields.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct LogHead {
    pub updated: Stamp,
    pub revision: u64,
    pub last_seq: u64,
    pub message_count: u64,
    pub raw_end: u64,
    pub slim_end: u64,
    pub last_user_seq: Option<u64>,
    pub last_user_text: Option<String>,
    pub edited: u64,
    pub path: Path,
}

impl LogHead {
    /// The seq at which the current path ends. Its message may have been removed.
    pub fn end(&self) -> u64 {
        self.path.end().min(self.last_seq)
    }
}

/// Erases the rows that lie under a key that was [reserved](Locked::reserve).
pub(crate) struct DiscardReserved(pub fn(&mut Locked<'_>) -> Result<()>);

/// The counters and the current turn. `docs/schema.sql` explains the fields.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct WorkHead {
    pub last_ticket: u64,
    pub state_revision: u64,
    pub turn: Option<String>,
    pub token: Option<u64>,
    pub lease_until: Option<Time>,
    pub open_seq: Option<u64>,
    pub ready: Option<Stamp>,
    pub replying: bool,
}

impl<'a> Locked<'a> {
    pub(super) const ROW: &'static str = "
        SELECT id, status, updated, revision, last_seq, message_count, raw_end, slim_end, last_user_seq, last_user_text,
            coalesce(edit_mark, 0), path, last_ticket, state_revision, turn, token, lease_until, open_seq, ready,
            coalesce(replying, 0)
        FROM main.conversations WHERE key = ?1";

    /// Locks a conversation, which need not exist, changes it and saves its row.
    pub fn with<T>(
        tx: &mut Transaction<'_>,
        place: &Place,
        apply: impl FnOnce(&mut Locked<'_>) -> Result<T>,
    ) -> Result<T> {
        Self::with_reserved(tx, place, |chat| chat.cancel_reservation().and_then(|()| apply(chat)))
    }

    /// The same, for whoever has reserved its key.
    pub fn with_reserved<T>(
        tx: &mut Transaction<'_>,
        place: &Place,
        apply: impl FnOnce(&mut Locked<'_>) -> Result<T>,
    ) -> Result<T> {
        let row = tx.lock(&place.key, (Self::ROW, args![place.key]), &[])?.into_iter().flatten().next();
        let mut chat = Locked::from_row(tx.reborrow(), place, row)?;
        let value = apply(&mut chat)?;
        chat.save()?;
        Ok(value)
    }

    pub(super) fn from_row(mut tx: Transaction<'a>, place: &'a Place, row: Option<Row>) -> Result<Self> {
        let (presence, status, log, work) = match row {
            None => (Presence::Never, Status::Active, LogHead::default(), WorkHead::default()),
            Some(mut row) => (
                if row.take::<Option<String>>()?.is_some() { Presence::Present } else { Presence::Deleted },
                row.take()?,
                LogHead {
                    updated: row.take()?,
                    revision: row.take()?,
                    last_seq: row.take()?,
                    message_count: row.take()?,
                    raw_end: row.take()?,
                    slim_end: row.take()?,
                    last_user_seq: row.take()?,
                    last_user_text: row.take()?,
                    edited: row.take()?,
                    path: row.take()?,
                },
                WorkHead {
                    last_ticket: row.take()?,
                    state_revision: row.take()?,
                    turn: row.take()?,
                    token: row.take()?,
                    lease_until: row.take()?,
                    open_seq: row.take()?,
                    ready: row.take()?,
                    replying: row.take()?,
                },
            ),
        };
        let (now, saved) = (tx.time()?, (log.clone(), work.clone()));
        Ok(Self {
            tx,
            place,
            key: place.key,
            now,
            fence: None,
            has_popped: false,
            defaults: Default::default(),
            status,
            log,
            work,
            presence,
            saved,
        })
    }

    pub(super) fn save(&mut self) -> Result<()> {
        let Self { tx, key, log, work, saved, .. } = self;
        // Apart, so that a write touches only the indexes of the part that it changed.
        if *log != saved.0 {
            tx.execute(
                "UPDATE main.conversations SET updated = ?2, revision = ?3, last_seq = ?4, message_count = ?5,
                    raw_end = ?6, slim_end = ?7, last_user_seq = ?8, last_user_text = ?9, edit_mark = ?10, path = ?11
                WHERE key = ?1",
                args![
                    *key,
                    log.updated,
                    log.revision,
                    log.last_seq,
                    log.message_count,
                    log.raw_end,
                    log.slim_end,
                    log.last_user_seq,
                    log.last_user_text,
                    log.edited,
                    log.path,
                ],
            )?;
        }
        if *work != saved.1 {
            tx.execute(
                "UPDATE main.conversations SET last_ticket = ?2, state_revision = ?3, turn = ?4, token = ?5,
                    lease_until = ?6, open_seq = ?7, ready = ?8, replying = ?9 WHERE key = ?1",
                args![
                    *key,
                    work.last_ticket,
                    work.state_revision,
                    work.turn,
                    work.token,
                    work.lease_until,
                    work.open_seq,
                    work.ready,
                    work.replying.then_some(true),
                ],
            )?;
        }
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Fails with `not_found` unless the conversation exists.
    pub fn require(&self) -> Result<()> {
        if self.exists() { Ok(()) } else { Err(self.place.not_found()) }
    }

    /// Makes the conversation unless it exists.
    pub fn create(&mut self) -> Result<()> {
        self.create_at(self.now)
    }

    /// Makes the conversation unless it exists, as if at `time`.
    pub fn create_at(&mut self, time: Time) -> Result<()> {
        let sql = match self.presence {
            Presence::Present => return Ok(()),
            Presence::Never => {
                "INSERT INTO main.conversations (key, namespace, id, status, created_at, contact) VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            }
            Presence::Deleted => {
                "UPDATE main.conversations SET namespace = ?2, id = ?3, status = ?4, created_at = ?5, contact = ?6 WHERE key = ?1"
            }
        };
        let Place { namespace, conversation, contact, key } = self.place;
        let (id, owner) = conversation.as_ref().map_or((namespace, None), |id| (id, Some(namespace)));
        self.tx.execute(sql, args![key, owner, id, self.status, time, contact])?;
        self.presence = Presence::Present;
        // Activity only ever raises it, so a time in the future would stay.
        self.log.updated = self.tx.settings.stamp(time.min(self.now));
        if conversation.is_some() { self.emit("conversation.created", serde_json::json!({})) } else { Ok(()) }
    }

    /// Lets rows be stored under the key of a conversation that does not exist yet. Its empty path hides them.
    pub fn reserve(&mut self) -> Result<()> {
        self.log.path = Path::of([]);
        if std::mem::replace(&mut self.presence, Presence::Deleted) == Presence::Deleted {
            return Ok(());
        }
        let sql = "INSERT INTO main.conversations (key, status, created_at) VALUES (?1, ?2, 0)";
        self.tx.execute(sql, args![self.key, self.status])
    }

    pub(super) fn cancel_reservation(&mut self) -> Result<()> {
        if self.exists() || self.log.path.is_linear() {
            return Ok(());
        }
        self.tx.settings.slots.find::<DiscardReserved>().map_or(Ok(()), |discard| discard.0(self))
    }

    /// Leaves of the row only its key and its counters.
    pub fn leave_tombstone(&mut self) -> Result<()> {
        self.revise();
        let LogHead { revision, last_seq, edited, .. } = self.log;
        self.log = LogHead { revision, last_seq, edited, ..LogHead::default() };
        self.mark_edited();
        let WorkHead { last_ticket, state_revision, .. } = self.work;
        self.work = WorkHead { last_ticket, state_revision, ..WorkHead::default() };
        (self.presence, self.status) = (Presence::Deleted, Status::Active);
        self.tx.execute(
            "UPDATE main.conversations SET namespace = NULL, id = NULL, status = ?2, created_at = 0, metadata = NULL,
                ended_at = NULL, reopened_at = NULL, contact = NULL, contact_name = NULL, direction = NULL
            WHERE key = ?1",
            args![self.key, self.status],
        )
    }

    /// Records a change as an event. `data` says where it is, and holds no text of messages.
    pub fn emit(&mut self, kind: &str, mut data: serde_json::Value) -> Result<()> {
        if let Some(contact) = &self.place.contact {
            data["contact"] = contact.as_str().into();
        }
        events::write(&mut self.tx, self.place, self.now, kind, data.into())
    }

    /// Raises the revision, once however much this write changes.
    pub fn revise(&mut self) {
        self.log.revision = self.saved.0.revision + 1;
    }

    /// Outdates what any process has read of the log. A plain count would repeat once a backup is put back.
    pub fn mark_edited(&mut self) {
        self.log.edited = (self.log.edited + 1).max(self.now.millis().try_into().unwrap_or(0));
    }

    /// Records activity at `time`, for the order of `list`.
    pub fn touch(&mut self, time: Time) {
        self.log.updated = self.log.updated.max(self.tx.settings.stamp(time));
    }

    /// A stamp for now.
    pub fn stamp(&self) -> Stamp {
        self.tx.settings.stamp(self.now)
    }

    /// A number that this conversation has never given before.
    pub fn ticket(&mut self) -> u64 {
        self.work.last_ticket += 1;
        self.work.last_ticket
    }

    /// The revision that a caller sees. A conversation that does not exist has 0, whatever came before.
    pub fn revision(&self) -> u64 {
        if self.exists() { self.log.revision } else { 0 }
    }

    pub fn check_revision(&self, expect: Option<u64>) -> Result<()> {
        match expect {
            Some(expect) if expect != self.revision() => Err(Error::conflict(format!(
                "conversation {:?} is at revision {}, and the write expected {expect}",
                self.place.id(),
                self.revision()
            ))),
            _ => Ok(()),
        }
    }

    fn has_running_turn(&self) -> bool {
        self.work.lease_until.is_some_and(|until| self.now < until)
    }

    /// Fails with `lease_lost` unless the write's turn, if it has one, still runs.
    pub(super) fn check_fence(&self) -> Result<()> {
        match &self.fence {
            Some(fence) if !self.holds(fence) => Err(fence.lost("turn", self.place)),
            _ => Ok(()),
        }
    }

    fn holds(&self, fence: &Fence) -> bool {
        self.has_running_turn() && self.work.token == Some(fence.token) && self.work.turn.as_ref() == Some(&fence.id)
    }

    /// Fails with `busy` if a turn is running and this write is not its own.
    pub fn check_not_busy(&self) -> Result<()> {
        if self.fence.is_none() && self.has_running_turn() {
            return Err(Error::busy(format!("a turn is running in conversation {:?}", self.place.id())));
        }
        Ok(())
    }

    /// Fails with `ended` unless the conversation is active.
    pub fn check_active(&self) -> Result<()> {
        if self.status == Status::Active {
            return Ok(());
        }
        let message = format!("conversation {:?} is {}: reopen it, or send to it", self.place.id(), self.status);
        Err(Error::new(ErrorCode::Ended, message))
    }
}
