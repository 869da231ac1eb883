//! LangGraph's checkpoints. A thread is a conversation, whose current path shows the newest checkpoint's `messages`.
//!
//! A value is any JSON, in which `{"__messages__": [...]}` is a list of LangChain messages. Each item of such a list is
//! `{"__message__": payload}`, or a range `[first, past_last]` of the numbers that the store has given to messages.
//! A message of the log is stored there alone, and any other long text once for the thread.

mod drop;
pub(crate) mod feature;
mod given;
mod load;
mod numbered;
mod pack;
mod pauses;
mod read;
mod rows;
mod save;
mod show;
mod text;
pub(crate) mod upgrade;

pub use self::drop::DropCheckpoints;
pub use self::read::{Checkpoint, Checkpoints, PendingWrite};
pub use self::save::{SaveCheckpoint, SaveWrites, ShowMessages, TaskWrite};

/// The channel that the log shows.
const SHOWN_CHANNEL: &str = "messages";
