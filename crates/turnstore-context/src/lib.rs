//! The pure core of turnstore: message formats, repair, the window, token counts and redaction. It does no I/O.
//!
//! Programs use the `turnstore` crate, which re-exports what they need. The rest of this crate is hidden: it is no
//! part of the API, and may change with any release.

mod blocks;
mod calls;
mod compaction;
mod convert;
mod error;
mod format;
mod formats;
mod inspect;
mod json;
#[doc(hidden)]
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

pub use self::calls::ToolCall;
pub use self::error::{Error, ErrorCode, Result};
pub use self::format::{Format, Role};
pub use self::json::Json;
pub use self::outputs::{OutputMatches, OutputPage};
pub use self::profile::Profile;
pub use self::reply::Usage;
pub use self::request::{Breakdown, Context, LeftOut, Repair};

// For turnstore's own crates.
#[doc(hidden)]
pub use self::{
    blocks::{Block, blocks},
    calls::pending_calls,
    compaction::safe_cut,
    convert::convert,
    inspect::{Facts, inspect, plain_text},
    outputs::{Grep, Reference, StoredOutput, output_tools},
    redact::Redactor,
    reply::{Reply, read_reply},
    request::{Entry, History, Note, Options, Pin, Receipt, SkipReason, Skipped},
    request::{build, build_on, check_block, default_pin_place, is_users_own},
    split::split,
    window::{Reach, Repaired},
};
