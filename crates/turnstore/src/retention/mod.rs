//! Keeping a store small: compressing old messages, and deleting what the caller no longer wants.

mod compress;
mod expire;
mod prune;
mod walk;

pub use self::prune::{Prune, Pruned};
pub(crate) use self::walk::Walk;
