//! The transcripts that the Claude Agent SDK keeps in a `SessionStore`.
//!
//! A transcript is a list of lines, and is one conversation. What its lines say is in the log, as `anthropic`
//! messages, and the rest of such a line is its message's bookkeeping. The other lines and the order of all of them
//! are state documents, which `layout.rs` describes.

mod append;
mod layout;
mod load;
mod plan;
mod sessions;

pub use self::append::AppendClaudeLines;
pub use self::load::{ClaudeLines, ClaudeTranscript};
pub use self::sessions::{ClaudeSession, ClaudeSessions, DeleteClaudeSession, SetClaudeSummary};
