//! The next request, and what goes into it beside the log: pins, notes and receipts.
//!
//! The rules are in `turnstore-context`. This feature reads what they need, and no more.

mod content;
pub(crate) mod feature;
mod given;
mod history;
mod imported_outputs;
mod notes;
mod outline;
mod outputs;
mod past;
mod pins;
mod recalling;
mod receipts;
mod request;
mod spent_notes;
mod windows;

pub use self::content::Content;
pub(crate) use self::notes::add_note;
pub use self::notes::{AddNote, Note, Notes, RemoveNote};
pub use self::outputs::{GrepOutput, OutputTools, ReadOutput};
pub use self::past::{PastRequest, RequestOf};
pub use self::pins::{Pin, Pins, SetPin, Unpin};
pub use self::receipts::Spend;
pub use self::request::BuildContext;
