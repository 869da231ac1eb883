//! How much of the log to read for a budget.
//!
//! Stored sizes only hint at what a message will cost, since they count what a request may never hold. So this is a
//! first guess, and the store doubles it for as long as the window reaches back to the first message that was read.

use crate::Options;
use crate::repair::Target;
use crate::tokens::Meter;

/// No budget is larger, which keeps the arithmetic within a database's integers.
const MOST_TOKENS: u64 = 1 << 40;

/// The stored bytes that a budget usually covers.
pub(super) fn bytes_for(tokens: u64, meter: &Meter) -> u64 {
    (tokens.min(MOST_TOKENS) * meter.bytes_per_hundred_tokens() / 100).max(3)
}

/// How far before the end of a log its reading begins.
///
/// It is measured from an anchor, which is the last position in the log that is a multiple of `step`. So it holds
/// still while the log grows, and what was read for one request serves the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookback {
    /// The distance between anchors.
    pub step: u64,
    /// The bytes to read before the anchor, at the least.
    pub whole_bytes: u64,
    /// The same, with outputs and media counted as their placeholders.
    pub masked_bytes: u64,
}

impl Lookback {
    /// The first guess for these options, if they have a budget.
    pub fn of(options: &Options) -> Option<Self> {
        let meter = Meter::new(&Target::new(options.profile, options.model.as_deref()), None);
        let bytes = bytes_for(options.budget?, &meter);
        Some(Self { step: bytes / 3, whole_bytes: bytes * 3 / 2, masked_bytes: bytes * 3 / 4 })
    }

    /// The guess after it has proved too short so many times.
    #[must_use]
    pub fn doubled(self, times: u32) -> Self {
        let double = |bytes: u64| bytes.saturating_mul(2_u64.saturating_pow(times)).min(1 << 62);
        Self { step: double(self.step), whole_bytes: double(self.whole_bytes), masked_bytes: double(self.masked_bytes) }
    }

    /// The anchor of a log that has so many bytes.
    pub fn anchor(&self, log_bytes: u64) -> u64 {
        log_bytes / self.step * self.step
    }
}
