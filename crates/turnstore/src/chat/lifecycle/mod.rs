//! Whether a conversation is going on or has ended, and the ways from one to the other.

mod brief;
mod conclude;
mod status;
mod sweep;

pub use self::brief::{Brief, GetBrief};
pub use self::conclude::Conclude;
pub use self::status::{Ending, Reopen, TimeOut};
pub use self::sweep::Sweep;
