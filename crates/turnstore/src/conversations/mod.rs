//! Conversations as wholes: their records, the lock that every write takes, batches, forks and deletion.

mod batch;
mod contact;
mod delete;
mod fork;
mod guard;
mod list;
mod locked;
mod record;

pub use self::batch::{Batch, Step};
pub(crate) use self::contact::Contact;
pub use self::contact::SetContact;
pub use self::delete::Delete;
pub use self::fork::Fork;
pub(crate) use self::guard::Guard;
pub use self::list::List;
pub(crate) use self::list::last_entries;
pub(crate) use self::locked::{Apply, Locked};
pub use self::record::{ConversationInfo, Info, SetMetadata, Start, Started};
