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

// The layers, from the bottom. Each imports only those before it.
mod db;

mod kernel;

mod data;

mod reading;

mod work;

mod chat;

mod admin;

mod api;

pub use turnstore_context::{
    Breakdown, Context, Difference, LeftOut, OutputMatches, OutputPage, Passage, Profile, ProfileChoice, Recalled,
    Repair, Section,
};
pub use turnstore_context::{Error, ErrorCode, Format, Json, Result, Role, ToolCall, Usage};

pub use self::admin::backup::Copied;
pub use self::admin::export::{DamagedLine, ExportRow, Exported, Mirrored, Restored};
pub use self::admin::health::{Damage, ModelUsage, Stats, Verified};
#[doc(hidden)]
pub use self::admin::keys::new_secret;
pub use self::admin::keys::{KeyInfo, NewKey};
pub use self::admin::retention::Pruned;
pub use self::api::catalog::Step;
#[doc(hidden)]
pub use self::api::catalog::dynamic;
pub use self::api::catalog::operations;
pub use self::api::defaults::Defaults;
pub use self::api::options::{Durability, Options};
pub use self::chat::channels::{
    Account, Admission, ChatKind, LineOutcome, LineReason, Received, ReplyMode, Route, Scene,
};
pub use self::chat::lifecycle::{Brief, Ending};
pub use self::data::checkpoints::{Checkpoint, PendingWrite, TaskWrite};
pub use self::data::claude_sessions::{ClaudeSession, ClaudeTranscript};
pub use self::data::conversations::{ContactInfo, ConversationInfo, Direction, Started};
pub use self::data::entry::{Entry, NewEntry};
pub use self::data::feed::{Cursor, Event, EventPage, Feed};
pub use self::data::items::Item;
pub use self::data::ledger::UsagePurpose;
pub use self::data::messages::{Appended, Bytes, Edited, Media, MediaAs, Moved, TreeEntry, Uploaded};
pub use self::data::state::Document;
#[doc(hidden)]
pub use self::db::sqlite::locks::Protection as LockProtection;
pub use self::kernel::engine::Pending;
pub use self::kernel::engine::Rules;
pub use self::kernel::handles::{Contact, Conversation, Store};
pub use self::kernel::lock::Status;
pub use self::kernel::operation::{Argument, Call, Operation};
pub use self::kernel::page::Page;
pub use self::kernel::time::{Seconds, Time};
pub use self::reading::context::{Content, Note, PastRequest, Pin};
pub use self::reading::recall::{Embedder, OpenaiEmbedder};
pub use self::reading::search::{Matching, SearchHit};
pub use self::reading::summaries::{
    Compaction, ExtractiveSummarizer, OpenaiSummarizer, PrivateSummary, Summarizer, Summary, SummaryDraft,
    SummaryMessage, SummaryPurpose, SummaryRequest,
};
pub use self::reading::usage::{UsageGroup, UsageRow};
pub use self::work::inbox::{Input, Sent};
pub use self::work::outbox::{Delivery, DeliveryClaim, DeliveryInfo, DeliveryState};
pub use self::work::replies::{Replied, Reply, ReplyClaim, ReplyEnding, ReplyFollower, ReplyPage};
pub use self::work::turns::{Approval, ApprovalState, IfBusy, Turn, TurnClaim, TurnInfo, TurnState};

/// The Rust examples in the manual are tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
