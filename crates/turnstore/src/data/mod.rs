//! What a conversation holds: its record, its messages and its state.

pub(crate) mod conversations;
pub(crate) mod messages;
pub(crate) mod state;
