//! Events: each change writes one in its own transaction, and any process can follow them from a cursor.

mod feed;
mod numbering;
mod watch;
mod write;

pub use self::feed::{Event, EventPage, Events, Feed};
pub(crate) use self::numbering::{number, number_soon};
pub(crate) use self::watch::Feeds;
pub(crate) use self::write::erase_content;
