//! What a conversation holds: its record, its messages and its state.

pub(crate) mod checkpoints;
pub(crate) mod claude_sessions;
pub(crate) mod conversations;
pub(crate) mod entry;
pub(crate) mod feature;
pub(crate) mod feed;
pub(crate) mod items;
pub(crate) mod ledger;
pub(crate) mod messages;
pub(crate) mod reopen;
pub(crate) mod secrets;
pub(crate) mod state;
