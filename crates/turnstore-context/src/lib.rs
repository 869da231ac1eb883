//! The pure core of turnstore: message formats, repair, the window, token counts and redaction. It does no I/O.
//!
//! Programs use the `turnstore` crate, which re-exports what they need. The rest of this crate is hidden: it is no
//! part of the API, and may change with any release.

// The layers, lowest first. Each imports only those before it.
mod base;

mod model;

mod formats;
mod redact;

mod repair;

mod providers;

mod tokens;

mod window;

mod request;

pub use self::base::error::{Error, ErrorCode, Result};
pub use self::base::format::{Format, Role};
pub use self::base::json::Json;
pub use self::base::profile::Profile;
pub use self::formats::pending::ToolCall;
pub use self::formats::usage::Usage;
pub use self::model::{LeftOut, Passage, Recalled, Repair};
pub use self::providers::choice::ProfileChoice;
pub use self::request::{Context, Difference};
pub use self::tokens::Breakdown;
pub use self::window::Section;
pub use self::window::outputs::{OutputMatches, OutputPage};

// For turnstore's own crates.
#[doc(hidden)]
pub use self::{
    base::limits,
    formats::automatic_calls::AutomaticCalls,
    formats::blocks::{Block, blocks},
    formats::chunks::{Delta, DeltaKind, text_message, text_of},
    formats::claude_code,
    formats::convert::{Converter, convert, convert_placed},
    formats::inspect::{Facts, inspect, is_same_content, plain_text, standing_subject},
    formats::lift::{Lifted, SMALLEST_LIFTED, given_references, lift, splice},
    formats::pending::pending_calls,
    formats::readable::{Readable, readable},
    formats::reply::{Reply, read_reply},
    formats::results::{Answer, CallOutcome, FoundCall, find_calls},
    formats::split::split,
    formats::streams::{may_be_chunk, read_after_chunks, read_stream},
    model::{MediaRef, Rule},
    redact::{Redactor, StreamEnd},
    request::{Counter, build, build_on},
    window::outputs::{Grep, Reference, StoredOutput, output_tools},
    window::recall::{Question, RecallShare, content_key, recall_block, recall_tool},
    window::{Digest, Recipe},
    window::{Entry, History, Lookback, Note, Options, Pin, Receipt, Repaired, SkipReason, Skipped},
    window::{check_block, default_pin_place, is_users_own, safe_cut},
};
