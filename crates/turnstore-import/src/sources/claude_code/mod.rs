//! Claude Code's session logs. A reply is split over a line for each block, and a side thread is a subagent's work.

mod read;
mod replies;
mod rewinds;

pub(super) use self::read::read;
pub(super) use self::replies::Replies;
