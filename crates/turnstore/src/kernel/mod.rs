//! What every feature is built on: the engine, operations, the lock on a conversation, and events.

pub(crate) mod engine;
pub(crate) mod events;
pub(crate) mod handles;
pub(crate) mod ids;
pub(crate) mod lock;
pub(crate) mod operation;
pub(crate) mod page;
pub(crate) mod time;
pub(crate) mod walk;
