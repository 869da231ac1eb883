//! The stated limits. Input past one is refused at once, with `too_large`.

use crate::{Error, Result};

/// The most bytes in one message, or in any other single JSON value.
pub const MESSAGE_BYTES: usize = 32 << 20;
/// The most bytes in one write.
pub const BATCH_BYTES: usize = 256 << 20;
/// The most messages in one write, and the most steps in a batch. Each takes memory, however short it is.
pub const BATCH_ITEMS: usize = 1_000_000;
/// The deepest nesting of arrays and objects in one value.
pub const NESTING: usize = 128;
/// The most bytes in an id or a name.
pub const ID_BYTES: usize = 512;

/// Refuses `what` if its `bytes` exceed `limit`.
pub fn check_size(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    let limit = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{limit} bytes") };
    Err(Error::too_large(format!("{what} has {bytes} bytes, and the limit is {limit}")))
}

/// Refuses a write with too many `items`, such as messages.
pub fn check_count(items: &str, count: usize) -> Result<()> {
    if count <= BATCH_ITEMS {
        return Ok(());
    }
    Err(Error::too_large(format!("one write has more than {BATCH_ITEMS} {items}: split it into several")))
}

/// Refuses an id or a name that is empty or too long. Any other text will do.
pub fn check_id(what: &str, id: &str) -> Result<()> {
    if id.is_empty() {
        return Err(Error::invalid(format!("{what} is empty")));
    }
    check_size(what, id.len(), ID_BYTES)
}
