//! Where a request's tokens go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    /// What was recalled.
    pub recall: u64,
}

impl Breakdown {
    fn shares(&mut self) -> [&mut u64; 12] {
        let Self { system, tools, pins, summary, user, assistant, reasoning, calls, results, media, notes, recall } =
            self;
        [system, tools, pins, summary, user, assistant, reasoning, calls, results, media, notes, recall]
    }

    pub(crate) fn total(mut self) -> u64 {
        self.shares().into_iter().map(|share| *share).sum()
    }

    pub(crate) fn scaled(mut self, percent: u64) -> Self {
        self.shares().into_iter().for_each(|share| *share = (*share * percent).div_ceil(100));
        self
    }
}
