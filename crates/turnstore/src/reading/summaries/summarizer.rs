//! What a summarizer is given, and what it gives back.

use std::sync::mpsc::Sender;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::named_enum;

use super::PrivateSummary;
use crate::{Json, Pending, Role, Time, Usage};

/// About 25,000 tokens.
pub(super) const PART_BYTES: usize = 100_000;

/// Takes the model and the usage of each call.
pub(super) type Bills = Sender<(Option<String>, Usage)>;

/// Makes summaries for `conclude`, `summarize`, `sweep` and `compact`. Set it with
/// [`Options::summarizer`](crate::Options::summarizer).
///
/// A long conversation comes in parts, in order, each with the draft of those before it. The last draft is stored.
/// It runs outside any transaction, on the caller's task, so it may use the store and must not block for long.
///
/// ```
/// use turnstore::{Options, Pending, Summarizer, SummaryDraft, SummaryRequest};
///
/// struct Counter;
///
/// impl Summarizer for Counter {
///     fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
///         Box::pin(async move { Ok(SummaryDraft::new(format!("{} messages", request.message_count))) })
///     }
/// }
///
/// let options = Options::default().summarizer(Counter);
/// ```
pub trait Summarizer: Send + Sync + 'static {
    /// Summarizes everything up to the end of this part.
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft>;

    /// The same, for a summarizer that makes several calls or can be billed for one that fails. It reports each.
    #[doc(hidden)]
    fn summarize_and_bill(&self, request: SummaryRequest, _bills: Bills) -> Pending<SummaryDraft> {
        self.summarize(request)
    }

    /// About how many bytes of text a part may hold: 100,000 unless the summarizer says otherwise.
    fn part_bytes(&self) -> usize {
        PART_BYTES
    }
}

named_enum! {
    /// What a summary is for.
    pub enum SummaryPurpose as "purpose" {
        /// For people to read what the conversation came to.
        Conclusion = "conclusion",
        /// For the model to go on from, in place of the messages.
        Compaction = "compaction",
    }
}

/// One part of a conversation, to summarize.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SummaryRequest {
    /// What the summary is for.
    pub purpose: SummaryPurpose,
    /// The conversation's namespace.
    pub namespace: String,
    /// The conversation's id.
    pub conversation_id: String,
    /// The messages of this part, oldest first.
    pub messages: Vec<SummaryMessage>,
    /// How many messages there are up to the end of this part.
    pub message_count: u64,
    /// The summary of everything before this part, which the new one replaces.
    pub previous: Option<SummaryDraft>,
    /// Whether no part follows.
    pub is_last: bool,
    /// The caller's JSON about the owner.
    pub owner: Option<Json>,
}

/// A message of any format, as text. One that is longer than a part comes in pieces, each with its seq.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SummaryMessage {
    /// Its place in the conversation.
    pub seq: u64,
    /// Who it is from.
    pub role: Role,
    /// Who sent it.
    pub sender: Option<String>,
    /// When it was written.
    pub created_at: Time,
    /// Its text, tool calls and results, with marks such as `[image]`.
    pub text: String,
}

impl SummaryMessage {
    /// The sender, or else the role.
    pub(super) fn speaker(&self) -> &str {
        self.sender.as_deref().unwrap_or(self.role.as_str())
    }
}

/// What a summarizer gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SummaryDraft {
    /// The shareable summary, or that of a compaction.
    pub text: String,
    /// The owner's private summary. A compaction keeps none.
    pub private: Option<PrivateSummary>,
    /// The model that wrote it, for the usage ledger.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// What that model billed for this part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usage: Option<Usage>,
}

impl SummaryDraft {
    /// A draft with no private summary.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), private: None, model: None, usage: None }
    }
}
