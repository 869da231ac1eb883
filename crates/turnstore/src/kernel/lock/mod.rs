//! The lock that every write to a conversation takes, and the conditions that are checked under it.

mod guard;
mod locked;

pub(crate) use self::guard::Guard;
pub(crate) use self::locked::{Apply, Locked};
