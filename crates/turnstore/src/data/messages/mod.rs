//! The log of a conversation: appending, reading, editing and streaming into it.

mod annotate;
mod append;
mod blocks;
pub(crate) mod compress;
mod copy;
mod drafts;
pub(crate) mod exported;
pub(crate) mod feature;
pub(crate) mod known_ids;
pub(crate) mod log;
pub(crate) mod media;
mod prepared;
mod read;
pub(crate) mod receipt;
mod remove;
pub(crate) mod rows;
mod scan;
mod select;
pub(crate) mod tree;
mod update;
pub(crate) mod window;

pub use self::annotate::Annotate;
pub use self::append::{Append, AppendEntries, AppendReply, Appended};
pub(crate) use self::append::{Writer, append};
pub(crate) use self::copy::Copying;
pub(crate) use self::drafts::DRAFTS;
pub use self::drafts::{Draft, Flush};
pub use self::media::{Bytes, GetMedia, Media, MediaAs, Upload, Uploaded};
pub(crate) use self::prepared::{Placement, Prepared, entries_of, prepare_all};
pub use self::read::{Entries, GetEntry, Messages};
pub use self::remove::{Clear, Edited, Pop, Remove, RemoveTransient, Replace, Truncate};
pub(crate) use self::scan::{count_all, each_message, each_on_path, each_within, has_bookkeeping_after, page};
pub(crate) use self::select::{Only, Paths, Select};
pub use self::tree::{Edit, Moved, Regenerate, Switch, Tree, TreeEntry, Versions};
pub use self::update::Update;
