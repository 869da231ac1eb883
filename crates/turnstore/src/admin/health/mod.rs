//! Looking a store over: whether it is sound, and what it holds.

mod stats;
mod verify;

pub use self::stats::{GetStats, ModelUsage, Stats};
pub use self::verify::{Damage, Verified, Verify};
