//! Taking a summarizer through a log, a part at a time, so that memory follows the part and not the log.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use turnstore_context::plain_text;

use super::{Summarizer, SummaryDraft, SummaryMessage, SummaryPurpose, SummaryRequest};
use crate::data::ledger::{self, Bill, UsagePurpose};
use crate::data::messages::{Only, Select, tree};
use crate::db::args;
use crate::kernel::ids::{Hash, content_hash, hash};
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Error, Format, Json, Result};

const ROWS_AT_ONCE: usize = 64;
const SMALLEST_PART: usize = 1000;
/// What a message takes of a part beside its text, so that empty ones fill it too.
const MESSAGE_OVERHEAD: usize = 32;

/// A summarizer at work on one conversation.
pub(crate) struct Reading<'a> {
    scope: &'a Scope,
    summarizer: Arc<dyn Summarizer>,
    /// The request for a first part with no messages.
    blank: SummaryRequest,
    /// The hash and the answer of the last request that had a part after it, and of what led to it.
    /// A second reading of a log that has only grown goes on from there.
    checkpoint: Option<Checkpoint>,
    /// How many messages the latest reading met, those without text too.
    pub rows_read: u64,
    /// The hash of all that it read.
    digest: Hash,
}

#[derive(Clone)]
struct Checkpoint {
    parts: usize,
    digest: Hash,
    draft: SummaryDraft,
}

impl<'a> Reading<'a> {
    pub fn new(scope: &'a Scope, purpose: SummaryPurpose, owner: Option<&Json>) -> Result<Self> {
        let summarizer = super::configured(scope)
            .ok_or_else(|| Error::invalid("the store has no summarizer: open it with one, or supply the summary"))?;
        let blank = SummaryRequest {
            purpose,
            namespace: scope.place.namespace.clone(),
            conversation_id: scope.place.id().to_owned(),
            messages: Vec::new(),
            message_count: 0,
            previous: None,
            is_last: false,
            owner: owner.map(|owner| owner.checked("the owner")).transpose()?,
        };
        Ok(Self { scope, summarizer, blank, checkpoint: None, rows_read: 0, digest: Hash::default() })
    }

    /// Goes on from the summary of so many earlier messages.
    pub fn follow(&mut self, summary: String, message_count: u64) {
        (self.blank.previous, self.blank.message_count) = (Some(SummaryDraft::new(summary)), message_count);
    }

    /// Summarizes the messages after one seq and up to another, if there are any for a model to read.
    pub async fn summarize(&mut self, after: u64, through: u64) -> Result<Option<SummaryDraft>> {
        let mut parts = Parts::new(self.scope, after, through, &self.blank, self.summarizer.part_bytes());
        let mut previous = self.blank.previous.clone();
        if let Some(checkpoint) = self.checkpoint.take() {
            let mut ahead = parts.clone();
            while ahead.given < checkpoint.parts && ahead.next().await?.is_some() {}
            if ahead.digest == checkpoint.digest {
                (parts, previous) = (ahead, Some(checkpoint.draft.clone()));
                self.checkpoint = Some(checkpoint);
            }
        }
        while let Some(part) = parts.next().await? {
            let is_last = part.is_last;
            let draft = self.ask(SummaryRequest { previous: previous.take(), ..part }).await?;
            if !is_last {
                self.checkpoint = Some(Checkpoint { parts: parts.given, digest: parts.digest, draft: draft.clone() });
            }
            previous = Some(draft);
        }
        (self.rows_read, self.digest) = (parts.rows_read, parts.digest);
        Ok(previous)
    }

    /// Reads the messages again if the log has been edited since `edit_mark`, and gives an edit mark at which they
    /// were as the summarizer saw them.
    pub async fn confirm(&self, after: u64, through: u64, edit_mark: u64) -> Result<u64> {
        let sql = "SELECT edit_mark FROM main.conversations WHERE key = ?1";
        let latest = self.scope.read(|tx, place| tx.value::<u64>(sql, args![place.key])).await?.unwrap_or_default();
        if latest == edit_mark {
            return Ok(edit_mark);
        }
        let mut parts = Parts::new(self.scope, after, through, &self.blank, self.summarizer.part_bytes());
        while parts.next().await?.is_some() {}
        Ok(if parts.digest == self.digest { latest } else { edit_mark })
    }

    async fn ask(&self, request: SummaryRequest) -> Result<SummaryDraft> {
        let (bills, billed) = std::sync::mpsc::channel();
        let asking = async { self.summarizer.summarize_and_bill(request, bills).await };
        let mut answer = AssertUnwindSafe(asking).catch_unwind().await;
        let mut calls: Vec<_> = billed.try_iter().collect();
        if let Ok(Ok(draft)) = &mut answer {
            let model = draft.model.take();
            calls.extend(draft.usage.take().map(|usage| (model, usage)));
        }
        for (model, usage) in calls {
            let bill = Bill { purpose: UsagePurpose::Summary, model, usage };
            self.scope.change_at(self.scope.place.clone(), Box::new(move |chat| ledger::add_call(chat, &bill))).await?;
        }
        let draft = answer.unwrap_or_else(|_| Err(Error::unavailable("it panicked"))).and_then(|draft| {
            if draft.text.trim().is_empty() { Err(Error::invalid("its summary is empty")) } else { Ok(draft) }
        });
        draft.map_err(|error| error.at("the summarizer failed"))
    }
}

/// Counts the messages in a range as a [`Reading`] does. Seqs never repeat, so a lower count shows a removal.
pub(super) fn count_rows(chat: &mut Locked<'_>, after: u64, through: u64) -> Result<u64> {
    Select::on(&chat.log.path).only(Only::Lasting).after(after).through(through).count(&mut *chat.tx, chat.key)
}

pub(super) fn removed_meanwhile(chat: &Locked<'_>) -> Error {
    Error::conflict(format!(
        "messages of conversation {:?} were changed, or left its current path, while it was summarized",
        chat.place.id()
    ))
}

/// A log as a series of requests.
#[derive(Clone)]
struct Parts<'a> {
    scope: &'a Scope,
    after: u64,
    through: u64,
    part_bytes: usize,
    /// The request that the next part is put in.
    request: SummaryRequest,
    /// What has been read and is in no part yet, last first.
    unplaced: Vec<SummaryMessage>,
    last_counted: u64,
    rows_read: u64,
    /// How many parts have been given, and their hash.
    given: usize,
    digest: Hash,
}

impl<'a> Parts<'a> {
    fn new(scope: &'a Scope, after: u64, through: u64, blank: &SummaryRequest, part_bytes: usize) -> Self {
        Self {
            scope,
            after,
            through,
            part_bytes: part_bytes.max(SMALLEST_PART),
            request: blank.clone(),
            unplaced: Vec::new(),
            last_counted: 0,
            rows_read: 0,
            given: 0,
            digest: Hash::default(),
        }
    }

    async fn next(&mut self) -> Result<Option<SummaryRequest>> {
        let (mut messages, mut bytes) = (Vec::new(), 0);
        while let Some(size) = self.peek().await? {
            if bytes > 0 && bytes + size > self.part_bytes {
                break;
            }
            bytes += size;
            messages.extend(self.unplaced.pop());
        }
        if messages.is_empty() {
            return Ok(None);
        }
        for message in &messages {
            self.request.message_count += u64::from(message.seq != self.last_counted);
            self.last_counted = message.seq;
        }
        let request = SummaryRequest { messages, is_last: self.unplaced.is_empty(), ..self.request.clone() };
        self.given += 1;
        self.digest = hash(&[&self.digest, &content_hash(&Json::encode(&request)?)]);
        Ok(Some(request))
    }

    /// The size of the next message, if there is one.
    async fn peek(&mut self) -> Result<Option<usize>> {
        while self.unplaced.is_empty() && self.after < self.through {
            self.read_on().await?;
        }
        Ok(self.unplaced.last().map(|message| message.text.len() + MESSAGE_OVERHEAD))
    }

    async fn read_on(&mut self) -> Result<()> {
        let (after, through) = (self.after, self.through);
        let read = self.scope.read(move |tx, place| {
            // The current path may move between two reads, and this one cannot.
            let path = tree::path_through(&mut **tx, place.key, through)?;
            Select::on(&path)
                .only(Only::Lasting)
                .after(after)
                .oldest(ROWS_AT_ONCE)
                .without_media()
                .load(&mut **tx, place.key)
        });
        let rows = read.await?;
        self.after = rows.get(ROWS_AT_ONCE - 1).map_or(through, |row| row.seq);
        self.rows_read += rows.len() as u64;
        // An opaque message is never sent to a model.
        for row in rows.into_iter().rev().filter(|row| row.format != Format::Opaque) {
            let text = plain_text(&row.payload, row.format);
            for piece in pieces(&text, self.part_bytes - MESSAGE_OVERHEAD).into_iter().rev() {
                let (seq, role, sender, created_at) = (row.seq, row.role, row.details.sender.clone(), row.created_at);
                self.unplaced.push(SummaryMessage { seq, role, sender, created_at, text: piece.to_owned() });
            }
        }
        Ok(())
    }
}

/// At least one piece, each of at most `bytes`.
fn pieces(mut text: &str, bytes: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while text.len() > bytes {
        let (piece, rest) = text.split_at(text.floor_char_boundary(bytes));
        pieces.push(piece);
        text = rest;
    }
    pieces.push(text);
    pieces
}
