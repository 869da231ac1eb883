//! The next request, and what goes into it beside the log: pins, notes and receipts.
//!
//! The rules are in `turnstore-context`. This feature reads what they need, and no more.

mod content;
mod history;
mod notes;
mod outputs;
mod pins;
pub(crate) mod receipts;
mod request;
mod windows;

pub use self::content::Content;
pub use self::notes::{AddNote, Note, Notes, RemoveNote};
pub use self::outputs::{GrepOutput, OutputTools, ReadOutput};
pub use self::pins::{Pin, Pins, SetPin, Unpin};
pub use self::receipts::Spend;
pub use self::request::BuildContext;
pub(crate) use self::windows::Windows;
use crate::Result;
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;

/// Copies the pins and the notes into a fork, whose seqs are `shift` higher.
pub(crate) fn copy(source: Hash, shift: u64, fork: &mut Locked<'_>) -> Result<()> {
    pins::copy(source, fork)?;
    notes::copy(source, shift, fork)
}
