//! A request, and the account of how it differs from what is stored.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Json;

/// The next request to send to a model.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Context {
    /// The history's keys of the wire body, and `tools` if there are any.
    pub request: Json,
    /// The same as arguments for the provider's SDK. Only Gemini's differ from `request`, so only Python and Node
    /// have them for the other profiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kwargs: Option<Json>,
    /// What the request costs.
    pub tokens: u64,
    /// Whether the model has no public tokenizer, so that `tokens` is an estimate.
    pub estimated: bool,
    /// Where the tokens go.
    pub breakdown: Breakdown,
    /// What was changed to satisfy the provider's rules.
    pub repairs: Vec<Repair>,
    /// What the budget, an option or the provider had no room for.
    pub left_out: Vec<LeftOut>,
    /// How many seconds to wait for the reply.
    pub suggested_timeout: u64,
    /// Whether the history since the last summary nearly fills the budget, or has outgrown it.
    pub compaction_due: bool,
    /// Hand it back with the model's reply. It spends the notes, and records what the reply was made under.
    pub receipt: String,
}

/// A request's tokens by what they carry. They add up to its `tokens`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Breakdown {
    /// The system prompt.
    pub system: u64,
    /// Tool definitions.
    pub tools: u64,
    /// The text of pins and transient messages.
    pub pins: u64,
    /// The compaction summary.
    pub summary: u64,
    /// Users' text.
    pub user: u64,
    /// The model's text.
    pub assistant: u64,
    /// The model's reasoning.
    pub reasoning: u64,
    /// Tool calls.
    pub calls: u64,
    /// Tool results, with their media.
    pub results: u64,
    /// Other images and files.
    pub media: u64,
    /// The text of notes.
    pub notes: u64,
}

impl Breakdown {
    fn shares(&mut self) -> [&mut u64; 11] {
        let Self { system, tools, pins, summary, user, assistant, reasoning, calls, results, media, notes } = self;
        [system, tools, pins, summary, user, assistant, reasoning, calls, results, media, notes]
    }

    pub(crate) fn total(mut self) -> u64 {
        self.shares().into_iter().map(|share| *share).sum()
    }

    pub(crate) fn scaled(mut self, percent: u64) -> Self {
        self.shares().into_iter().for_each(|share| *share = (*share * percent).div_ceil(100));
        self
    }
}

/// One change that a provider's rule called for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Repair {
    /// The rule's id, such as `C1`, or `shape` for a field of the wrong type.
    pub rule: String,
    /// The message that it concerns, if any.
    pub seq: Option<u64>,
    /// What was done, for people.
    pub detail: String,
}

/// Something stored that is not in the request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct LeftOut {
    /// A provider's rule, or one of `budget`, `last`, `summary`, `old_output`, `old_image`, `repeated_output`,
    /// `oversized_output`, `partial`, `unsupported` and `tools`.
    pub rule: String,
    /// The first message that it concerns, if any.
    pub seq: Option<u64>,
    /// The last one.
    pub last_seq: Option<u64>,
    /// What is missing, for people.
    pub detail: String,
}

/// Collects both. The seq 0 stands for no message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub repairs: Vec<Repair>,
    pub left_out: Vec<LeftOut>,
}

impl Report {
    pub fn repair(&mut self, rule: &str, seq: u64, detail: impl Into<String>) {
        let repair = Repair { rule: rule.to_owned(), seq: (seq > 0).then_some(seq), detail: detail.into() };
        if self.repairs.last() != Some(&repair) {
            self.repairs.push(repair);
        }
    }

    pub fn leave_out(&mut self, rule: &str, seq: u64, detail: impl Into<String>) {
        self.leave_out_range(rule, seq, seq, detail);
    }

    pub fn leave_out_range(&mut self, rule: &str, first: u64, last: u64, detail: impl Into<String>) {
        let (seq, last_seq) = ((first > 0).then_some(first), (last > 0).then_some(last));
        self.left_out.push(LeftOut { rule: rule.to_owned(), seq, last_seq, detail: detail.into() });
    }

    /// One record for the same loss in many messages. `what` is in the singular.
    pub fn leave_out_each(&mut self, rule: &str, seqs: &[u64], what: &str, why: &str) {
        if let (Some(first), Some(last)) = (seqs.iter().min(), seqs.iter().max()) {
            let plural = if seqs.len() == 1 { "" } else { "s" };
            self.leave_out_range(rule, *first, *last, format!("{} {what}{plural}, {why}", seqs.len()));
        }
    }

    /// The first message that anything was done to.
    pub fn first_seq(&self) -> Option<u64> {
        let repaired = self.repairs.iter().filter_map(|repair| repair.seq);
        repaired.chain(self.left_out.iter().filter_map(|left| left.seq)).min()
    }

    /// The records that concern no message, or one that `is_sent`.
    pub fn filtered(&self, is_sent: impl Fn(u64) -> bool) -> Self {
        Self {
            repairs: self.repairs.iter().filter(|repair| repair.seq.is_none_or(&is_sent)).cloned().collect(),
            left_out: self.left_out.iter().filter(|left| left.seq.is_none_or(&is_sent)).cloned().collect(),
        }
    }
}
