//! The pure core of turnstore: message formats, repair, the window, token counts and redaction. It does no I/O.
//!
//! Programs use the `turnstore` crate, which re-exports what they need. The rest of this crate is internal.

mod blocks;
mod calls;
mod compaction;
mod convert;
mod error;
mod format;
mod formats;
mod inspect;
mod json;
pub mod limits;
mod memo;
mod model;
mod named_enum;
mod outputs;
mod profile;
mod redact;
mod repair;
mod reply;
mod request;
mod sizes;
mod split;
mod tokens;
mod window;

pub use blocks::{Block, blocks};
pub use calls::{ToolCall, pending_calls};
pub use compaction::safe_cut;
pub use convert::convert;
pub use error::{Error, ErrorCode, Result};
pub use format::{Format, Role};
pub use inspect::{Facts, inspect, plain_text};
pub use json::Json;
pub use outputs::{Grep, OutputMatches, OutputPage, Reference, StoredOutput, output_tools};
pub use profile::Profile;
pub use redact::Redactor;
pub use reply::{Reply, Usage, read_reply};
pub use request::{
    Breakdown, Context, Entry, History, LeftOut, Note, Options, Pin, Receipt, Repair, SkipReason, Skipped, build,
    check_block, default_pin_place, is_users_own,
};
pub use split::split;
pub use window::Reach;
