//! A reply's row.

use turnstore_context::named_enum;

use crate::db::{Row, Tx, args, stored_as_text};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Fence, Locked};
use crate::{Error, Format, Result, Seconds, Time};

/// How long a reply without a turn outlives its last write.
pub(super) const LEASE: Seconds = Seconds::new(30);
/// How long the chunks outlive their reply, for those who have begun to read them.
pub(super) const LINGER: Seconds = Seconds::new(60);

named_enum! {
    /// How a reply ended.
    pub enum ReplyEnding as "ending" {
        /// Its answer is whole.
        Finished = "finished",
        /// It was stopped. The text so far stays in requests, since the user saw it.
        Cancelled = "cancelled",
        /// Its writer met an error. The text so far is left out of requests.
        Error = "error",
        /// Its writer died or gave up. The text so far is left out of requests.
        Interrupted = "interrupted",
    }
}
stored_as_text!(ReplyEnding);

/// A row of `replies`. `docs/schema.sql` explains the fields.
pub(super) struct ReplyRow {
    pub id: String,
    pub fence: Option<Fence>,
    pub format: Format,
    pub model: Option<String>,
    pub receipt: Option<String>,
    pub message_id: Option<String>,
    pub first_seq: u64,
    pub last_seq: u64,
    pub draft_seq: Option<u64>,
    pub chunk_count: u64,
    pub drafted_count: u64,
    pub saved_count: u64,
    pub redraft_at: Time,
    pub due_at: Time,
    pub ending: Option<ReplyEnding>,
    pub reason: Option<String>,
    /// When the lease of its turn ends, if its attempt is still the conversation's.
    turn_until: Option<Time>,
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT r.id, r.turn, r.token, r.format, r.model, r.receipt, r.message_id, r.first_seq, r.last_seq,
                r.draft_seq, r.chunk_count, r.drafted_count, r.saved_count, r.redraft_at, r.due_at, r.ending,
                r.reason,
                (SELECT c.lease_until FROM main.conversations c WHERE c.key = ?1 AND c.turn = r.turn AND c.token = r.token)
            FROM main.replies r WHERE r.conversation = ?1 ",
            $rest
        )
    };
}

impl ReplyRow {
    fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            fence: row.take::<Option<String>>()?.zip(row.take::<Option<u64>>()?).map(|(id, token)| Fence { id, token }),
            format: row.take()?,
            model: row.take()?,
            receipt: row.take()?,
            message_id: row.take()?,
            first_seq: row.take()?,
            last_seq: row.take()?,
            draft_seq: row.take()?,
            chunk_count: row.take()?,
            drafted_count: row.take()?,
            saved_count: row.take()?,
            redraft_at: row.take()?,
            due_at: row.take()?,
            ending: row.take()?,
            reason: row.take()?,
            turn_until: row.take()?,
        })
    }

    pub fn load(tx: &mut dyn Tx, key: Hash, id: &str) -> Result<Option<Self>> {
        tx.row(select!("AND r.id = ?2"), args![key, id])?.map(Self::from_row).transpose()
    }

    /// Those that have not ended, oldest first. Their writers may be dead.
    pub fn open(tx: &mut dyn Tx, key: Hash) -> Result<Vec<Self>> {
        tx.list(select!("AND r.ending IS NULL ORDER BY r.ticket"), args![key], Self::from_row)
    }

    /// The reply, if its writer may go on. The write then goes through the reply's turn.
    pub fn held(chat: &mut Locked<'_>, id: &str) -> Result<Self> {
        match Self::load(&mut *chat.tx, chat.key, id)? {
            // Without a turn nobody has taken its place, so a writer that was only slow loses nothing.
            Some(mut reply) if reply.ending.is_none() && (reply.fence.is_none() || reply.is_alive(chat.now)) => {
                chat.fence = reply.fence.clone();
                reply.due_at = chat.now.plus(LEASE);
                Ok(reply)
            }
            reply => {
                let why = why_stopped(reply.as_ref());
                Err(Error::lease_lost(format!("reply {id:?} of conversation {:?} has ended: {why}", chat.place.id())))
            }
        }
    }

    pub fn is_alive(&self, now: Time) -> bool {
        let until = if self.fence.is_some() { self.turn_until } else { Some(self.due_at) };
        self.ending.is_none() && until.is_some_and(|until| now < until)
    }

    pub fn save(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.execute(
            "UPDATE main.replies SET message_id = ?3, first_seq = ?4, last_seq = ?5, draft_seq = ?6, chunk_count = ?7,
                drafted_count = ?8, redraft_at = ?9, due_at = ?10, ending = ?11, reason = ?12, saved_count = ?13
            WHERE conversation = ?1 AND id = ?2",
            args![
                chat.key,
                self.id,
                self.message_id,
                self.first_seq,
                self.last_seq,
                self.draft_seq,
                self.chunk_count,
                self.drafted_count,
                self.redraft_at,
                self.due_at,
                self.ending,
                self.reason,
                self.saved_count,
            ],
        )
    }
}

/// Why a reply that is no longer alive takes no more.
pub(super) fn why_stopped(reply: Option<&ReplyRow>) -> String {
    let why = match reply {
        None => "it was removed",
        Some(ReplyRow { reason: Some(reason), .. }) if !reason.is_empty() => reason,
        Some(ReplyRow { ending: Some(ReplyEnding::Finished), .. }) => "it was finished",
        Some(ReplyRow { ending: Some(ReplyEnding::Cancelled), .. }) => "it was cancelled",
        Some(ReplyRow { ending: Some(ReplyEnding::Error), .. }) => "it failed",
        Some(_) => "it was interrupted",
    };
    why.to_owned()
}
