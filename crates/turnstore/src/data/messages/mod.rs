//! The log of a conversation: appending, reading, editing and streaming into it.

mod append;
mod blocks;
pub(crate) mod compress;
mod copy;
mod drafts;
mod edit;
pub(crate) mod exported;
pub(crate) mod feature;
pub(crate) mod known_ids;
pub(crate) mod log;
mod prepared;
mod read;
pub(crate) mod receipt;
pub(crate) mod rows;
mod scan;
mod update;
pub(crate) mod window;

pub use self::append::{Append, AppendEntries, AppendReply, Appended};
pub(crate) use self::append::{Writer, append};
pub(crate) use self::copy::{copy, has_bookkeeping_after};
pub(crate) use self::drafts::DRAFTS;
pub use self::drafts::{Draft, Flush};
pub use self::edit::{Clear, Edited, Pop, Remove, RemoveTransient, Replace, Truncate};
pub(crate) use self::prepared::{Prepared, entries_of, prepare_all};
pub use self::read::{Entries, GetEntry, Messages};
pub(crate) use self::scan::each_message;
pub use self::update::Update;
