//! Reading a source's files, and never changing them.

pub(crate) mod archive;
mod files;
pub(crate) mod found;
pub(crate) mod records;
pub(crate) mod sqlite;
pub(crate) mod text;

pub(crate) use self::files::{At, FileState, io_error, locate, with_suffix};
pub(crate) use self::found::Found;
