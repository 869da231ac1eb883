//! Compaction: a summary that stands for the start of the log in requests. The log itself stays whole.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::cut::CutRequest;
use super::reading::{count_rows, removed_meanwhile};
use super::stored::storable_summary;
use super::{Reading, SummaryPurpose, is_repeat, look};
use crate::data::messages::{Only, Select};
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Apply, Guard, Locked, Path};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Result, Time};

/// For `context`: the latest compaction that ends before seq `?2`, and the running size at its end.
pub(crate) const COMPACTION_BEFORE: &str = "
    SELECT through_seq, summary FROM main.compactions WHERE conversation = ?1 AND through_seq < ?2 ORDER BY through_seq DESC LIMIT 1";

/// A summary that requests hold in place of the start of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Compaction {
    /// What the model is given.
    pub summary: String,
    /// The last seq that it stands for.
    pub through_seq: u64,
    /// How many messages it stands for. The leading system messages are not among them, and are still sent.
    pub message_count: u64,
    /// When it was made.
    pub created_at: Time,
}

impl Compaction {
    /// The last seq of each compaction that a path holds, in order.
    fn ends_on(tx: &mut dyn Tx, key: Hash, path: &Path) -> Result<Vec<u64>> {
        let sql = "SELECT through_seq FROM main.compactions WHERE conversation = ?1 ORDER BY through_seq";
        Ok(tx.list(sql, args![key], |mut row| row.take())?.into_iter().filter(|seq| path.contains(*seq)).collect())
    }

    fn latest(tx: &mut dyn Tx, key: Hash) -> Result<Option<Self>> {
        let path = Path::load(tx, key)?;
        Self::latest_on(tx, key, &path)
    }

    pub(crate) fn latest_on(tx: &mut dyn Tx, key: Hash, path: &Path) -> Result<Option<Self>> {
        let Some(end) = Self::ends_on(tx, key, path)?.pop() else { return Ok(None) };
        let sql = "SELECT summary, through_seq, message_count, created_at FROM main.compactions
            WHERE conversation = ?1 AND through_seq = ?2";
        let Some(mut row) = tx.row(sql, args![key, end])? else { return Ok(None) };
        Ok(Some(Self {
            summary: row.take()?,
            through_seq: row.take()?,
            message_count: row.take()?,
            created_at: row.take()?,
        }))
    }
}

/// What a compaction adds to the one before: the messages after one seq and up to another.
#[derive(Clone, Serialize, Deserialize)]
struct Extension {
    earlier: Option<Compaction>,
    after: u64,
    through: u64,
}

impl Extension {
    fn new(tx: &mut dyn Tx, key: Hash, wanted: CutRequest) -> Result<Option<Self>> {
        let earlier = Compaction::latest(tx, key)?;
        let after = match &earlier {
            Some(earlier) => earlier.through_seq,
            None => Select::current()
                .only(Only::Dialogue)
                .oldest(1)
                .seqs(tx, key)?
                .pop()
                .map_or(u64::MAX, |first| first - 1),
        };
        Ok(wanted.cut(tx, key, after)?.map(|through| Self { earlier, after, through }))
    }

    /// Whether the messages that were read are all still there, and so is the one that the cut was made at.
    fn stands(&self, chat: &mut Locked<'_>, rows_read: u64) -> Result<bool> {
        Ok(count_rows(chat, self.after, self.through)? == rows_read
            && count_rows(chat, self.through - 1, self.through)? == 1)
    }

    /// Stores the summary, which adds so many messages to the earlier one.
    fn store(&self, chat: &mut Locked<'_>, summary: &str, added: u64) -> Result<Compaction> {
        let message_count = self.earlier.as_ref().map_or(0, |earlier| earlier.message_count) + added;
        chat.tx.execute(
            "INSERT INTO main.compactions (conversation, through_seq, created_at, message_count, summary)
            VALUES (?1, ?2, ?3, ?4, ?5)",
            args![chat.key, self.through, chat.now, message_count, summary],
        )?;
        chat.emit("compaction.made", json!({ "through_seq": self.through }))?;
        Ok(Compaction { summary: summary.to_owned(), through_seq: self.through, message_count, created_at: chat.now })
    }
}

operation! {
    /// Summarizes the log up to a cut that splits no call from its result. `context` then sends the summary and
    /// everything after the cut. It gives none if there is nothing new to summarize. Every message stays in the log.
    guarded Conversation => compact() -> Option<Compaction>;
    Compact {
        /// The summary of everything up to the cut, in place of the summarizer's work.
        summary: String,
        /// The fewest messages to leave after the cut: 10 unless set.
        keep: usize,
        /// The last seq to summarize, in place of `keep`. If a cut there is not safe, it comes earlier.
        through: u64,
    }
}

impl Compact {
    async fn run(self, scope: Scope) -> Result<Option<Compaction>> {
        let (guard, wanted, settings) =
            (Guard::of(&self)?, CutRequest::new(self.keep, self.through)?, &scope.engine.settings);
        if let Some(summary) = &self.summary {
            let summary = storable_summary(settings, summary)?;
            return scope.change(guard, Box::new(move |chat| compact_as_given(chat, wanted, &summary).map(Some))).await;
        }
        if is_repeat(&scope, &self).await? {
            return scope.change(guard, Box::new(|chat| Err(removed_meanwhile(chat)))).await;
        }

        let mut reading = Reading::new(&scope, SummaryPurpose::Compaction, None)?;
        let (revision, edit_mark, plan) = look(&scope, self.expect, move |chat| {
            chat.require()?;
            Ok((chat.revision(), chat.log.edited, Extension::new(&mut *chat.tx, chat.key, wanted)?))
        })
        .await?;
        let Some(plan) = plan else { return scope.change(guard, Box::new(|_| Ok(None))).await };
        if let Some(earlier) = &plan.earlier {
            reading.follow(earlier.summary.clone(), earlier.message_count);
        }
        let draft = reading.summarize(plan.after, plan.through).await?;
        let summary = draft.map(|draft| storable_summary(settings, &draft.text)).transpose()?;
        let (added, edit_mark) = (reading.rows_read, reading.confirm(plan.after, plan.through, edit_mark).await?);

        let store = move |chat: &mut Locked<'_>| {
            if Compaction::latest(&mut *chat.tx, chat.key)? != plan.earlier {
                let id = chat.place.id();
                return Err(Error::conflict(format!(
                    "the compaction of conversation {id:?} changed while it was summarized"
                )));
            }
            match &summary {
                Some(summary)
                    if chat.log.edited == edit_mark && (chat.revision() == revision || plan.stands(chat, added)?) =>
                {
                    plan.store(chat, summary, added).map(Some)
                }
                _ => Err(removed_meanwhile(chat)),
            }
        };
        scope.change(guard, Box::new(store)).await
    }
}

fn compact_as_given(chat: &mut Locked<'_>, wanted: CutRequest, summary: &str) -> Result<Compaction> {
    chat.require()?;
    let Some(plan) = Extension::new(&mut *chat.tx, chat.key, wanted)? else {
        let id = chat.place.id();
        return Err(Error::invalid(format!(
            "conversation {id:?} has no new messages before the cut for a summary to stand for"
        )));
    };
    let added = count_rows(chat, plan.after, plan.through)?;
    plan.store(chat, summary, added)
}

operation! {
    /// Gives the last seq that `compact` would summarize now, if any. To write the summary yourself, summarize up to
    /// there and pass it as `through`.
    read Conversation => compaction_cut() -> Option<u64>;
    CompactionCut {
        /// The fewest messages to leave after the cut: 10 unless set.
        keep: usize,
    }
}

impl CompactionCut {
    async fn run(self, scope: Scope) -> Result<Option<u64>> {
        let wanted = CutRequest::new(self.keep, None)?;
        scope.read(move |tx, place| Ok(Extension::new(&mut **tx, place.key, wanted)?.map(|plan| plan.through))).await
    }
}

operation! {
    /// Gives the compaction that requests hold, if there is one.
    read Conversation => compaction() -> Option<Compaction>;
    GetCompaction {}
}

impl GetCompaction {
    async fn run(self, scope: Scope) -> Result<Option<Compaction>> {
        scope.read(|tx, place| Compaction::latest(&mut **tx, place.key)).await
    }
}

operation! {
    /// Undoes the latest compaction, so that the one before it counts again, and says whether there was one.
    change Conversation => undo_compaction() -> bool;
    UndoCompaction {
        /// Undo all that the current path holds.
        all: bool,
    }
}

impl Change for UndoCompaction {
    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        Ok(Box::new(move |chat| {
            let (all, ends) = (self.all == Some(true), Compaction::ends_on(&mut *chat.tx, chat.key, &chat.log.path)?);
            let Some(latest) = ends.last() else { return Ok(false) };
            for end in ends.iter().filter(|end| all || *end == latest) {
                let sql = "DELETE FROM main.compactions WHERE conversation = ?1 AND through_seq = ?2";
                chat.tx.execute(sql, args![chat.key, end])?;
            }
            chat.emit("compaction.undone", json!({ "through_seq": latest, "all": all }))?;
            Ok(true)
        }))
    }
}
