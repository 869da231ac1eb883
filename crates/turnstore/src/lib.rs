//! A crash-safe conversation store for AI agents, on SQLite or PostgreSQL.
//!
//! Every operation gives a [`Call`]. Set its options, then block on it with `.run()`, or `.await` it on any runtime.
//!
//! ```
//! use serde_json::json;
//! use turnstore::Store;
//!
//! let store = Store::open(":memory:")?;
//! let chat = store.conversation("support-42");
//! chat.send(json!({"role": "user", "content": "Where is my order?"})).id("telegram-8812").run()?;
//!
//! let turn = store.next_turn().run()?.expect("an input is waiting");
//! turn.append(json!({"role": "assistant", "content": "It ships today."})).run()?;
//! turn.deliver(json!({"text": "It ships today."})).run()?;
//! turn.commit().run()?;
//!
//! assert_eq!(chat.messages().run()?.len(), 2);
//! # Ok::<(), turnstore::Error>(())
//! ```
//!
//! What is hidden from these pages serves turnstore's own packages, and so do the implementations of `JsonSchema`.
//! They are no part of the API, and may change with any release.

// The machinery.
mod db;
mod engine;
mod ids;
mod operation;
pub mod operations;
mod options;
mod page;
mod schema;
mod store;
mod tables;
mod time;

// The features.
mod backup;
mod channels;
mod context;
mod conversations;
mod events;
mod export;
mod health;
mod inbox;
mod keys;
mod leases;
mod lifecycle;
mod messages;
mod outbox;
mod retention;
mod search;
mod space;
mod state;
mod summaries;
mod turns;

pub use turnstore_context::{Breakdown, Context, LeftOut, OutputMatches, OutputPage, Profile, Repair};
pub use turnstore_context::{Error, ErrorCode, Format, Json, Result, Role, ToolCall, Usage};

pub use self::backup::Copied;
pub use self::channels::{Account, Admission, ChatKind, LineOutcome, LineReason, Received, ReplyMode, Route, Scene};
pub use self::context::{Content, Note, Pin};
pub use self::conversations::{ConversationInfo, Started, Step};
pub use self::events::{Event, EventPage, Feed};
pub use self::export::{DamagedLine, ExportRow, Exported, Mirrored, Restored};
pub use self::health::{Damage, ModelUsage, Stats, Verified};
pub use self::inbox::{Input, Sent};
#[doc(hidden)]
pub use self::keys::new_secret;
pub use self::keys::{KeyInfo, NewKey};
pub use self::lifecycle::{Brief, Direction, Ending, Status};
pub use self::messages::{Appended, Edited, Entry, NewEntry};
#[doc(hidden)]
pub use self::operation::dynamic;
pub use self::operation::{Argument, Call, Operation, Pending};
pub use self::options::{Durability, Options};
pub use self::outbox::{Delivery, DeliveryClaim, DeliveryInfo, DeliveryState};
pub use self::page::Page;
pub use self::retention::Pruned;
pub use self::search::SearchHit;
pub use self::state::Document;
pub use self::store::{Conversation, Store};
pub use self::summaries::{
    Compaction, ExtractiveSummarizer, OpenaiSummarizer, PrivateSummary, Summarizer, Summary, SummaryDraft,
    SummaryMessage, SummaryPurpose, SummaryRequest,
};
pub use self::time::{Seconds, Time};
pub use self::turns::{IfBusy, Turn, TurnClaim, TurnInfo, TurnState};

/// The Rust examples in the manual are tests.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../../docs/lifecycle.md"), include_str!("../../../docs/channels.md"))]
#[doc = concat!(include_str!("../../../docs/messages.md"), include_str!("../../../docs/turns.md"))]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
