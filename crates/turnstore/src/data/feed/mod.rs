//! Following events from a cursor, in any process.

mod cursor;
mod emit;
mod event;
pub(crate) mod feature;
mod read;
mod watch;

pub use self::cursor::Cursor;
pub use self::emit::Emit;
pub use self::event::Event;
pub use self::read::{EventPage, Events, Feed};
