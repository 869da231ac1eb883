//! Summaries of whole conversations, the summarizers that make them, and compaction.
//!
//! A summarizer can take minutes, so it runs between two short transactions: a [`look`], and the write that checks that
//! what it read still stands.

mod choice;
mod compaction;
mod cut;
mod extractive;
pub(crate) mod feature;
mod openai;
mod reading;
mod stored;
mod summarize;
mod summarizer;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::choice::{Choice, configured};
pub(crate) use self::compaction::COMPACTION_BEFORE;
pub use self::compaction::{Compact, Compaction, CompactionCut, GetCompaction, UndoCompaction};
pub use self::extractive::ExtractiveSummarizer;
pub use self::openai::OpenaiSummarizer;
pub(crate) use self::reading::Reading;
pub use self::stored::{GetPrivateSummary, GetSummary, PrivateSummary, SetSummary, Summary};
pub(crate) use self::stored::{NewSummaries, failure, record_failure, shareable};
pub use self::summarize::Summarize;
pub use self::summarizer::{Summarizer, SummaryDraft, SummaryMessage, SummaryPurpose, SummaryRequest};
use crate::Result;
use crate::db::args;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Guarded, Scope};

/// Whether the operation's key has been used, so that its guard will answer and no summary is needed.
pub(crate) async fn is_repeat(scope: &Scope, operation: &impl Guarded) -> Result<bool> {
    let Some(key) = operation.expect_and_key().1.map(str::to_owned) else { return Ok(false) };
    let sql = "SELECT created_at FROM main.write_keys WHERE conversation = ?1 AND key = ?2";
    scope.read(move |tx, place| Ok(tx.row(sql, args![place.key, key])?.is_some())).await
}

/// Looks at the conversation under its lock, after the checks of the turn and the revision that the write will meet.
pub(crate) async fn look<T: Serialize + DeserializeOwned + Send + 'static>(
    scope: &Scope,
    expect: Option<u64>,
    look: impl Fn(&mut Locked<'_>) -> Result<T> + Send + 'static,
) -> Result<T> {
    scope.change(Guard { expect, ..Guard::default() }, Box::new(look)).await
}
