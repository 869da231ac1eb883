//! Conversations as wholes: their records, the list of them, forks and deletion.

mod contact;
mod delete;
pub(crate) mod feature;
mod fork;
mod list;
mod people;
mod record;
pub(crate) mod unfinished_fork;

pub(crate) use self::contact::ContactFields;
pub use self::contact::{Direction, SetContact};
pub use self::delete::Delete;
pub use self::fork::Fork;
pub use self::list::List;
pub(crate) use self::list::last_entries;
pub use self::people::{ContactInfo, Contacts};
pub(crate) use self::people::{is_personal, of_contact, owner, with_own_rows, within};
pub use self::record::{ConversationInfo, Info, SetMetadata, Start, Started};
pub(crate) use crate::data::reopen::reopen_if_ended;
