//! Keeping a store small: compressing old messages, and deleting what the caller no longer wants.

mod expire;
mod prune;

pub use self::prune::{Prune, Pruned};
