//! The account of how a request differs from what is stored.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rule;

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
    /// A provider's rule, or one of `budget`, `last`, `summary`, `old_output`, `old_image`, `old_part`,
    /// `repeated_output`, `oversized_output`, `partial`, `unsupported` and `tools`.
    pub rule: String,
    /// The first message that it concerns, if any.
    pub seq: Option<u64>,
    /// The last one.
    pub last_seq: Option<u64>,
    /// The messages that it concerns, where that is not every one from `seq` to `last_seq`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seqs: Option<Vec<u64>>,
    /// Whether the request holds nothing of these messages. Otherwise it lacks only a part of each.
    pub whole: bool,
    /// What is missing, for people.
    pub detail: String,
}

impl LeftOut {
    fn new(rule: Rule, first: u64, last: u64, detail: String) -> Self {
        let (seq, last_seq) = ((first > 0).then_some(first), (last > 0).then_some(last));
        Self { rule: rule.to_string(), seq, last_seq, seqs: None, whole: false, detail }
    }
}

/// Collects both. The seq 0 stands for no message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub repairs: Vec<Repair>,
    pub left_out: Vec<LeftOut>,
}

impl Report {
    pub fn repair(&mut self, rule: Rule, seq: u64, detail: impl Into<String>) {
        let repair = Repair { rule: rule.to_string(), seq: (seq > 0).then_some(seq), detail: detail.into() };
        if self.repairs.last() != Some(&repair) {
            self.repairs.push(repair);
        }
    }

    pub fn leave_out(&mut self, rule: Rule, seq: u64, detail: impl Into<String>) {
        self.left_out.push(LeftOut::new(rule, seq, seq, detail.into()));
    }

    /// For a run of messages of which nothing is sent.
    pub fn leave_out_messages(&mut self, rule: Rule, first: u64, last: u64, detail: &str) {
        self.left_out.push(LeftOut { whole: true, ..LeftOut::new(rule, first, last, detail.to_owned()) });
    }

    /// One record for the same loss in many messages. `what` is in the singular.
    pub fn leave_out_each(&mut self, rule: Rule, seqs: &[u64], what: &str, why: &str) {
        let detail = || format!("{} {what}{}, {why}", seqs.len(), if seqs.len() == 1 { "" } else { "s" });
        let mut distinct = seqs.to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        if let (Some(&first), Some(&last)) = (distinct.first(), distinct.last()) {
            let seqs = (last - first >= distinct.len() as u64).then_some(distinct);
            self.left_out.push(LeftOut { seqs, ..LeftOut::new(rule, first, last, detail()) });
        }
    }

    /// The records that concern no message, or one that `is_sent`.
    pub fn filtered(&self, is_sent: impl Fn(u64) -> bool) -> Self {
        Self {
            repairs: self.repairs.iter().filter(|repair| repair.seq.is_none_or(&is_sent)).cloned().collect(),
            left_out: self.left_out.iter().filter(|left| left.seq.is_none_or(&is_sent)).cloned().collect(),
        }
    }
}
