//! Replies: an answer as a durable stream of chunks, which any process can follow.
//!
//! Chunks are only ever appended. A draft in the log holds their text, and is written again less often as it grows.

mod chunks;
mod draft;
mod ending;
pub(crate) mod feature;
mod follow;
mod handle;
mod operations;
mod record;
mod writer;

pub(crate) use self::ending::{cancel_all, end_with_turn, forget_ended, settle_for_claim};
pub use self::follow::{ReplyChunks, ReplyFollower, ReplyPage, ReplyStopped};
pub use self::handle::{BeginReply, Reply, ReplyClaim};
pub use self::operations::{CancelReply, EndReply, FailReply, FinishReply, Replied, SaveReply, WriteChunks};
pub use self::record::ReplyEnding;
pub(crate) use self::writer::REPLIES;
