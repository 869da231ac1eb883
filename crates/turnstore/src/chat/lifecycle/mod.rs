//! Whether a conversation is going on or has ended, and the ways from one to the other.

mod brief;
mod conclude;
mod status;
mod sweep;

use turnstore_context::named_enum;

pub use self::brief::{Brief, GetBrief};
pub use self::conclude::Conclude;
pub(crate) use self::status::reopen_if_ended;
pub use self::status::{Ending, Reopen, TimeOut};
pub use self::sweep::Sweep;
use crate::db::stored_as_text;

named_enum! {
    /// Whether a conversation has ended, and how.
    pub enum Status as "status" {
        /// It takes appends.
        Active = "active",
        /// It was brought to an end.
        Concluded = "concluded",
        /// It was given up.
        TimedOut = "timed_out",
    }
}

named_enum! {
    /// Which side began a conversation.
    pub enum Direction as "direction" {
        /// The contact.
        Inbound = "inbound",
        /// The agent.
        Outbound = "outbound",
    }
}

stored_as_text!(Status, Direction);
