//! The lock that every write to a conversation takes, and the conditions that are checked under it.

mod guard;
mod lease;
mod locked;
mod path;
mod status;
mod write_keys;

pub(crate) use self::guard::{Guard, WriteDefaults};
pub(crate) use self::lease::{Fence, Lease};
pub(crate) use self::locked::{Apply, DiscardReserved, Locked, LogHead};
pub(crate) use self::path::{OPEN_END, Path};
pub use self::status::Status;
pub(crate) use self::write_keys::WriteKey;
