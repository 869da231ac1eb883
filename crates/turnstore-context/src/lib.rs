//! The pure core of turnstore: message formats, repair, the window, token counts and redaction. It does no I/O.
//!
//! Programs use the `turnstore` crate, which re-exports what they need. The rest of this crate is internal.

mod error;
mod format;
mod json;
pub mod limits;
mod named_enum;

pub use error::{Error, ErrorCode, Result};
pub use format::{Format, Role};
pub use json::Json;
