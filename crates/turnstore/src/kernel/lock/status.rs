//! Whether a conversation takes appends.

use turnstore_context::named_enum;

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

stored_as_text!(Status);
