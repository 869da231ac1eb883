//! The log of a conversation: appending, reading, editing and streaming into it.

mod append;
pub(crate) mod blocks;
mod copy;
mod drafts;
mod edit;
mod entry;
pub(crate) mod known_ids;
pub(crate) mod log;
mod prepared;
mod read;
pub(crate) mod rows;
mod update;

pub use self::append::{Append, AppendEntries, AppendReply, Appended};
pub(crate) use self::append::{Writer, append};
pub(crate) use self::copy::copy;
pub use self::drafts::{Draft, Flush};
pub(crate) use self::drafts::{Drafts, Streams};
pub use self::edit::{Clear, Edited, Pop, Remove, RemoveTransient, Replace, Truncate};
pub(crate) use self::entry::Details;
pub use self::entry::{Entry, NewEntry};
pub(crate) use self::prepared::{Prepared, WriteSize, entries_of, prepare_all};
pub use self::read::{Entries, GetEntry, Messages};
pub use self::update::Update;
