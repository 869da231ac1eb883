//! The one error type, whose codes are the same in every language.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The result of anything that turnstore does.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure: a stable code for programs, and a message that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Error {
    code: ErrorCode,
    message: String,
}

crate::named_enum! {
    /// The kind of a failure.
    pub enum ErrorCode as "error code" {
        /// The thing that was named does not exist.
        NotFound = "not_found",
        /// The input is malformed, or makes no sense in this state.
        Invalid = "invalid",
        /// The revision differs from `expect`, or an id or key was used before with other content.
        Conflict = "conflict",
        /// A turn holds the conversation.
        Busy = "busy",
        /// The turn or delivery is no longer this worker's.
        LeaseLost = "lease_lost",
        /// The conversation has concluded or timed out.
        Ended = "ended",
        /// What must be in the request does not fit the budget.
        OverBudget = "over_budget",
        /// The input is past a stated limit.
        TooLarge = "too_large",
        /// The key or password is missing or wrong, or lacks the right.
        Unauthorized = "unauthorized",
        /// The database failed. The outcome of a write is unknown, and a retry with the same `key` is safe.
        Unavailable = "unavailable",
        /// Stored data is damaged.
        Corrupt = "corrupt",
        /// The store was written by a newer turnstore.
        UnsupportedVersion = "unsupported_version",
    }
}

macro_rules! constructors {
    ($($name:ident => $code:ident),* $(,)?) => {$(
        #[doc(hidden)]
        pub fn $name(message: impl Into<String>) -> Self {
            Self::new(ErrorCode::$code, message)
        }
    )*};
}

impl Error {
    /// Makes an error.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// The kind of failure.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause and the place, for people.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Puts the place where it happened in front of the message.
    #[doc(hidden)]
    #[must_use]
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self::new(self.code, format!("{place}: {}", self.message))
    }

    constructors! {
        not_found => NotFound, invalid => Invalid, conflict => Conflict, busy => Busy, lease_lost => LeaseLost,
        over_budget => OverBudget, too_large => TooLarge, unavailable => Unavailable, corrupt => Corrupt,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
