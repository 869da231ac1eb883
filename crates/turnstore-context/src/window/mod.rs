//! Choosing the part of the log that a budget has room for, so that it changes seldom and a prompt cache hits.
//!
//! Entries become messages (`load`) and are mended (`repaired`). `fit` tries the whole of them, and then the `cuts` that
//! leave an older part with placeholders (`mask`) and a newer part whole. `select` takes those messages, and `frame` puts
//! the pins, notes and tools around them.

mod compaction;
mod cuts;
mod exchanges;
mod fit;
mod frame;
mod injected;
mod input;
pub(crate) mod load;
mod log;
mod lookback;
mod mask;
pub(crate) mod outputs;
pub(crate) mod recall;
pub(crate) mod receipt;
mod recipe;
mod repaired;
mod sections;
mod select;
mod shrink;

pub use compaction::safe_cut;
pub(crate) use frame::{Assembled, Frame};
pub use injected::{check_block, default_pin_place, is_users_own};
pub use input::{Entry, History, Note, Options, Pin, SkipReason, Skipped};
pub(crate) use log::Log;
pub use lookback::Lookback;
pub use receipt::Receipt;
pub(crate) use recipe::Mark;
pub use recipe::{Digest, Recipe, Section};
pub use repaired::Repaired;
pub(crate) use shrink::keep_last_images;
