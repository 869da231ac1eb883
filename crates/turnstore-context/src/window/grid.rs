//! Where the cuts go. A read cannot remember its last cut, so they come from positions in the log.
//!
//! With a budget of B, in bytes, outputs become placeholders before the last multiple of B/3 that is at least B/6
//! from the end. So the newest B/6 to B/2 stay whole, and the cut moves once in every B/3.

use crate::Options;
use crate::repair::Target;
use crate::tokens::Meter;

/// No budget is larger, which keeps the arithmetic within a database's integers.
const MOST_TOKENS: u64 = 1 << 40;

/// How much of a log a budget can use, in the stored sizes. The store reads that much and no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// A log up to this raw size may fit whole, and is read whole.
    pub whole: u64,
    /// The cut is at a multiple of this raw size.
    pub step: u64,
    /// The raw size that always follows the cut.
    pub margin: u64,
    /// The slim size to read before the entry that holds the cut.
    pub slim: u64,
}

impl Reach {
    /// The reach of these options, if they have a budget.
    pub fn of(options: &Options) -> Option<Self> {
        let meter = Meter::new(&Target::new(options.profile, options.model.as_deref()));
        options.budget.map(|budget| Self::new(budget, &meter))
    }

    pub(crate) fn new(tokens: u64, meter: &Meter) -> Self {
        let bytes = tokens.min(MOST_TOKENS) * meter.bytes_per_hundred_tokens() / 100;
        // Half of the budget goes before the cut. That half is measured in tokens, and prose has more bytes to a token.
        Self { whole: 2 * bytes, step: (bytes / 3).max(1), margin: bytes / 6, slim: bytes * 2 / 3 }
    }

    /// The raw position of the cut, in a log that ends at `raw_end`.
    pub fn cut(&self, raw_end: u64) -> u64 {
        raw_end.saturating_sub(self.margin) / self.step * self.step
    }
}
