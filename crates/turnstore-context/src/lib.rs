//! The pure core of turnstore: message formats, repair, the window, token counts and redaction. It does no I/O.
//!
//! Programs use the `turnstore` crate, which re-exports what they need. The rest of this crate is internal.

// Until requests are built here.
#![allow(dead_code)]

mod calls;
mod convert;
mod error;
mod format;
mod formats;
mod inspect;
mod json;
pub mod limits;
mod model;
mod named_enum;
mod redact;
mod reply;
mod sizes;
mod split;

pub use calls::{ToolCall, pending_calls};
pub use convert::convert;
pub use error::{Error, ErrorCode, Result};
pub use format::{Format, Role};
pub use inspect::{Facts, inspect, plain_text};
pub use json::Json;
pub use redact::Redactor;
pub use reply::{Reply, Usage, read_reply};
pub use split::split;
