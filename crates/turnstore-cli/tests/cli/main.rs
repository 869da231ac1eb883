//! The command, run as a user runs it.

mod support;

mod channels;
mod lifecycle;
mod messages;
mod search;
mod transfer;
mod turns;
