//! What the models were billed: sums over the ledger, and the catching up on replies that are older than it.

mod backlog;
pub(crate) mod feature;
mod sums;

pub(crate) use self::backlog::{catch_up, catch_up_at_once};
pub use self::sums::{GetUsage, UsageGroup, UsageRow};
