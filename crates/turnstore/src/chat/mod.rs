//! Conversations with people: chat channels, and how a conversation ends.

pub(crate) mod channels;
pub(crate) mod lifecycle;
