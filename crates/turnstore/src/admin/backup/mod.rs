//! Whole stores: a backup of a SQLite file, and a copy into another database.

mod copy;
mod file;

pub use self::copy::{Copied, CopyStore};
pub use self::file::Backup;
