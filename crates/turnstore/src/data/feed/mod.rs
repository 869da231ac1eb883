//! Following events from a cursor, in any process.

pub(crate) mod feature;
mod read;
mod watch;

pub use self::read::{Event, EventPage, Events, Feed};
