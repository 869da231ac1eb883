//! Beginning a reply, and the handle that writes it.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;

use super::operations::stop;
use super::record::{LEASE, ReplyEnding};
use super::writer::Writer;
use super::{chunks, ending};
use crate::data::messages::{Only, Select, known_ids};
use crate::data::reopen::admit_message;
use crate::db::args;
use crate::kernel::ids::new_id;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Conversation, Error, Format, Json, Pending, Result};

/// What the writer of a reply is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReplyClaim {
    /// The reply's id, by which a reader follows it.
    pub id: String,
    /// The conversation's id.
    pub conversation_id: String,
}

operation! {
    /// Begins an answer that streams. Readers in any process can follow it, and its text so far survives a stop or a
    /// crash. Through a turn it ends when the turn does, and takes the receipt of the turn's last context.
    write Conversation => reply() -> Reply;
    BeginReply {
        /// An id for its first message.
        id: String,
        /// The format of its text so far. Unless set, it is the handle's, or else that of the last message.
        format: Format,
        /// The model that makes it.
        model: String,
        /// The receipt of the context that it answers.
        receipt: String,
        /// The id of the message that it answers. If that has been removed or its conversation deleted, this is `not_found`.
        /// A reply to it that has stored nothing yet is cancelled.
        answers: String,
    }
}

impl BeginReply {
    async fn run(mut self, scope: Scope) -> Result<Reply> {
        self.id.iter().try_for_each(|id| check_id("the id", id))?;
        self.model.iter().try_for_each(|model| check_id("the model", model))?;
        self.receipt = self.receipt.map_or(Ok(None), |receipt| scope.receipt_for(Some(receipt)))?;
        if self.format == Some(Format::Opaque) {
            return Err(Error::invalid("a reply's text cannot be opaque: give another format"));
        }
        let engine = scope.engine.clone();
        let begin: Pending<Reply> = Box::pin(async move {
            let id = scope.change(Guard::default(), Box::new(move |chat| self.apply(chat))).await?;
            Ok(Reply::new(Writer::begin(&scope, id), true))
        });
        // If the caller stops waiting, dropping the handle ends the reply.
        engine.background.shield(begin, |rest| Box::pin(async { rest.await.map(drop) })).await
    }

    fn apply(&self, chat: &mut Locked<'_>) -> Result<String> {
        chat.check_not_busy()?;
        if let Some(question) = &self.answers {
            let seq = known_ids::locate(&mut *chat.tx, chat.place, question)?.seq;
            if chat.work.replying && Select::on(&chat.log.path).next_after(&mut *chat.tx, chat.key, seq)?.is_none() {
                ending::cancel_answers_to(chat, seq, "another reply answers its question")?;
            }
        }
        admit_message(chat)?;
        chat.create()?;
        ending::settle_for_claim(chat, true)?;
        let condition = "conversation = ?1 AND ending IS NOT NULL AND due_at <= ?2";
        chunks::forget(&mut *chat.tx, condition, args![chat.key, chat.now])?;
        let format = match self.format.or(chat.defaults.format.filter(|format| *format != Format::Opaque)) {
            Some(format) => format,
            None => Select::on(&chat.log.path).only(Only::History).last_format(&mut *chat.tx, chat.key)?,
        };
        let (id, ticket, end, due_at) = (new_id("reply")?, chat.ticket(), chat.log.end(), chat.now.plus(LEASE));
        let (turn, token) = chat.fence.clone().map(|fence| (fence.id, fence.token)).unzip();
        chat.tx.execute(
            "INSERT INTO main.replies (conversation, id, ticket, turn, token, format, model, receipt, message_id,
                first_seq, last_seq, due_at, chunk_count, drafted_count, saved_count, redraft_at)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10, ?11, 0, 0, 0, 0)",
            args![chat.key, id, ticket, turn, token, format, self.model, self.receipt, self.id, end, due_at],
        )?;
        chat.work.replying = true;
        chat.emit("reply.started", json!({ "id": id })).map(|()| id)
    }
}

/// An answer that is streaming. End it with `finish`, `fail` or `cancel`: dropping it ends it as interrupted.
pub struct Reply {
    scope: Scope,
    claim: ReplyClaim,
    ends_when_dropped: bool,
}

impl Reply {
    fn new(writer: Arc<Writer>, ends_when_dropped: bool) -> Self {
        let scope = Scope::new(writer.owner.engine.clone(), writer.owner.place.clone(), None);
        let claim = ReplyClaim { id: writer.id.clone(), conversation_id: scope.place.id().to_owned() };
        scope.local.slots.set(writer);
        Self { scope, claim, ends_when_dropped }
    }

    /// Adds a chunk, which is text or any JSON, and returns at once. It reaches disk within 100 ms.
    /// Once the reply has been stopped, this fails with `lease_lost`.
    pub fn write(&self, chunk: &(impl Serialize + ?Sized)) -> Result<()> {
        self.scope.writer().push(&[Json::encode(chunk)?])
    }

    /// The reply's id, by which a reader follows it.
    pub fn id(&self) -> &str {
        &self.claim.id
    }

    /// Its names.
    pub fn claim(&self) -> &ReplyClaim {
        &self.claim
    }

    /// Whether this handle has ended the reply, or was told on trying that it had been stopped.
    pub fn has_ended(&self) -> bool {
        self.scope.writer().has_ended()
    }

    /// Leaves the reply to somebody else, who writes and ends it through [`Conversation::attach_reply`].
    pub fn detach(mut self) -> ReplyClaim {
        self.ends_when_dropped = false;
        self.scope.writer().detach();
        self.claim.clone()
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.scope
    }
}

impl Conversation {
    /// A handle on a reply that was begun elsewhere. Dropping it does not end the reply. Without a turn, the reply
    /// counts as interrupted 30 seconds after its last write. This does no I/O.
    pub fn attach_reply(&self, id: impl Into<String>) -> Reply {
        Reply::new(Writer::attach(&self.scope, id.into()), false)
    }
}

impl Drop for Reply {
    fn drop(&mut self) {
        if self.ends_when_dropped && !self.has_ended() && self.scope.engine.check_process().is_ok() {
            let stopping = stop(self.scope.writer(), ReplyEnding::Interrupted, None);
            // If this fails, its lease or its turn's runs out.
            self.scope.engine.background.spawn(async move { drop(stopping.await) });
        }
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReplyClaim { id, conversation_id } = &self.claim;
        f.debug_struct("Reply").field("id", id).field("conversation_id", conversation_id).finish()
    }
}
