//! Events: each change writes one in its own transaction. `data/feed` reads them.

mod numbering;
mod write;

pub(crate) use self::numbering::{number, number_soon};
pub(crate) use self::write::{LAST_POSITION, UNFILED, erase_content, erase_matching, last_position, write};
