//! What the writer of a reply calls: storing its steps, and ending it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::{AutomaticCalls, StreamEnd, may_be_chunk, pending_calls, read_after_chunks, read_stream};

use super::record::{ReplyEnding, ReplyRow};
use super::writer::Writer;
use super::{draft, ending};
use crate::data::entry::NewEntry;
use crate::data::ledger::{self, Bill};
use crate::data::messages::{Response, entries_of, known_steps};
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Appended, Error, ErrorCode, Format, Json, Result, ToolCall, Usage, UsagePurpose};

/// What a reply stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replied {
    /// The seq of each message.
    pub seqs: Vec<u64>,
    /// The id of each message.
    pub ids: Vec<String>,
    /// The calls in them that wait for a result.
    pub calls: Vec<ToolCall>,
    /// The conversation's revision.
    pub revision: u64,
}

operation! {
    /// Adds chunks as `write` does, and waits until they are stored. With none, it only shows that the writer is alive.
    write Reply => write_chunks(
        /// Each is text, or any JSON.
        chunks: Vec<Json>
    ) -> ();
    WriteChunks {}
}

impl WriteChunks {
    async fn run(self, scope: Scope) -> Result<()> {
        let writer = scope.writer();
        let write = async move { writer.push_and_flush(&self.chunks).await };
        scope.engine.background.shield(Box::pin(write), |rest| rest).await
    }
}

/// `save` and `finish` take the same arguments.
macro_rules! storing_operation {
    ($(#[doc = $doc:literal])* $method:ident, $name:ident, $ending:expr) => {
        operation! {
            $(#[doc = $doc])*
            guarded Reply => $method() -> Replied;
            $name {
                /// The provider's whole response, as `append_reply` takes it.
                response: Json,
                /// A message or an array of them, in place of a response. With neither, a provider's chunks are joined into
                /// its response, and any others give their text.
                message: Json,
                /// An id for the first message. If the log has it, that message is updated.
                id: String,
                /// The format of `message`: the reply's unless set.
                format: Format,
                /// The model, in place of the one that the response names.
                model: String,
                /// The settings that it was made with, such as the temperature.
                settings: Json,
                /// What it was billed, in place of what the response says.
                usage: Usage,
                /// Why the model stopped, in place of what the response says.
                stop_reason: String,
                /// The receipt of the context that it answers.
                receipt: String,
                /// The caller's own JSON, kept beside each message.
                metadata: Json,
            }
        }

        impl $name {
            async fn run(self, scope: Scope) -> Result<Replied> {
                let guard = Guard::of(&self)?;
                let Self { id, format, model, settings, usage, stop_reason, receipt, metadata, .. } = self;
                let blank = NewEntry::new(serde_json::Value::Null);
                let template = NewEntry { id, format, model, settings, usage, stop_reason, receipt, metadata, ..blank };
                store(scope.writer(), guard, Given { response: self.response, message: self.message, template }, $ending)
                    .await
            }
        }
    };
}

storing_operation! {
    /// Stores one complete step of the answer, such as the one that calls a tool, in place of its text so far.
    /// The reply goes on, and later text begins a new message.
    save, SaveReply, None
}

storing_operation! {
    /// Stores the complete answer in place of its text so far, and ends the reply. An empty one leaves nothing.
    finish, FinishReply, Some(ReplyEnding::Finished)
}

struct Given {
    response: Option<Json>,
    message: Option<Json>,
    template: NewEntry,
}

impl Given {
    /// Whether what is to be stored depends on the chunks.
    fn needs_chunks(&self) -> bool {
        self.message.is_none() && self.response.as_ref().is_none_or(may_be_chunk)
    }

    /// Its messages, unless they are to be the text so far.
    fn entries(&mut self, chunks: &[Json]) -> Result<(Option<Vec<NewEntry>>, AutomaticCalls)> {
        let plain = NewEntry { id: None, usage: None, stop_reason: None, ..self.template.clone() };
        let reply = match (&self.response, &self.message) {
            (Some(_), Some(_)) => return Err(Error::invalid("give a response or a message, not both")),
            (Some(response), None) => Some(read_after_chunks(response, plain.format, chunks)?),
            (None, _) => read_stream(chunks)?,
        };
        let (mut entries, automatic) = match (reply, self.message.take()) {
            (None, None) => return Ok(Default::default()),
            (None, Some(message)) => (entries_of(NewEntry { message, ..plain }, None)?, AutomaticCalls::default()),
            (Some(reply), _) => {
                let Response { entries, bill, automatic } =
                    Response::of(reply, NewEntry { usage: self.template.usage, ..plain }, None)?;
                if let Some(bill) = bill {
                    (self.template.usage, self.template.model) = (Some(bill.usage), bill.model);
                }
                (entries, automatic)
            }
        };
        if let Some(last) = entries.last_mut() {
            last.usage = self.template.usage;
            last.stop_reason = self.template.stop_reason.clone().or(last.stop_reason.take());
        }
        Ok((Some(entries), automatic))
    }
}

async fn store(writer: Arc<Writer>, guard: Guard, mut given: Given, ending: Option<ReplyEnding>) -> Result<Replied> {
    given.template.receipt = writer.owner.receipt_for(given.template.receipt.take())?;
    writer.owner.before_change().await?;
    let _writing = writer.writing.lock().await;
    writer.flush_waiting(StreamEnd::Whole).await?;
    let chunks = if given.needs_chunks() { writer.chunks_of_step().await? } else { Vec::new() };
    let (entries, automatic) = given.entries(&chunks)?;
    // From the messages as they were given, since a tool needs the arguments that redaction would change.
    let as_given: Vec<_> = entries.iter().flatten().map(|entry| (entry.format, entry.message.clone())).collect();

    let (id, template) = (writer.id.clone(), given.template);
    let apply = move |chat: &mut Locked<'_>| {
        let mut reply = ReplyRow::held(chat, &id)?;
        let known = known_steps(chat, &automatic, None)?;
        let new = entries.as_deref().map(|entries| &entries[known..]);
        let (appended, format) = (draft::replace(chat, &mut reply, new, &template)?, reply.format);
        // A model can spend all its tokens and say nothing.
        if let Some(usage) = template.usage.filter(|_| appended.seqs.is_empty()) {
            let model = template.model.clone().or_else(|| reply.model.clone());
            ledger::add_call(chat, &Bill { purpose: UsagePurpose::Reply, model, usage })?;
        }
        match ending {
            Some(ending) => ending::end(chat, reply, ending, None)?,
            None => reply.save(chat)?,
        }
        Ok((appended, format))
    };
    let (Appended { seqs, ids, revision, .. }, format) =
        writer.owner.change_through(None, guard, Box::new(apply)).await?;
    writer.end_step();
    if ending.is_some() {
        writer.mark_ended();
    }
    let messages: Vec<_> = as_given.into_iter().map(|(own, message)| (own.unwrap_or(format), message)).collect();
    Ok(Replied { seqs, ids, calls: pending_calls(&messages), revision })
}

operation! {
    /// Ends the reply after an error, such as the provider's. Its text so far stays in the log, and out of requests.
    /// If it has ended already, this does nothing.
    write Reply => fail() -> ();
    FailReply {
        /// What went wrong.
        error: String,
    }
}

impl FailReply {
    async fn run(self, scope: Scope) -> Result<()> {
        stop(scope.writer(), ReplyEnding::Error, self.error).await
    }
}

operation! {
    /// Stops the reply, as its user asked. Its text so far stays in the log and in requests.
    /// If it has ended already, this does nothing.
    write Reply => cancel() -> ();
    CancelReply {
        /// Why.
        reason: String,
    }
}

impl CancelReply {
    async fn run(self, scope: Scope) -> Result<()> {
        stop(scope.writer(), ReplyEnding::Cancelled, self.reason).await
    }
}

operation! {
    /// Ends the reply as the block of code that wrote it ended, unless it has ended already. A block that ran to its end
    /// finishes it with what was written.
    write Reply => end() -> ();
    EndReply {
        /// The error that the block ended with.
        error: String,
        /// Whether the block was interrupted, as by a shutdown.
        interrupted: bool,
    }
}

impl EndReply {
    async fn run(self, scope: Scope) -> Result<()> {
        let writer = scope.writer();
        match self.error {
            _ if writer.has_ended() => Ok(()),
            _ if self.interrupted == Some(true) => stop(writer, ReplyEnding::Interrupted, None).await,
            Some(error) => stop(writer, ReplyEnding::Error, Some(error)).await,
            None => match FinishReply::new().run(scope).await {
                // Its chunks make no answer, and nobody is left to give one.
                Err(error) if error.code() == ErrorCode::Invalid => {
                    stop(writer, ReplyEnding::Error, Some(error.to_string())).await.and(Err(error))
                }
                outcome => unless_ended(&writer, outcome.map(drop)),
            },
        }
    }
}

pub(super) async fn stop(writer: Arc<Writer>, ending: ReplyEnding, reason: Option<String>) -> Result<()> {
    let reason = writer.owner.engine.settings.storable_text_if_given("the reason", reason.as_deref())?;
    writer.clone().catch_up(StreamEnd::Cut).await;
    let id = writer.id.clone();
    let end = move |chat: &mut Locked<'_>| {
        let reply = ReplyRow::held(chat, &id)?;
        ending::end(chat, reply, ending, reason.as_deref())
    };
    let outcome = writer.owner.change_through(None, Guard::default(), Box::new(end)).await;
    // Even after a failure, so that its lease is no longer renewed.
    writer.mark_ended();
    unless_ended(&writer, outcome)
}

fn unless_ended(writer: &Writer, outcome: Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.code() != ErrorCode::LeaseLost => return Err(error),
        _ => writer.mark_ended(),
    }
    Ok(())
}
