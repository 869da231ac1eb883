//! bncr: chat lines that wait for an agent, the outbox, and what it knows of each chat.

mod channels;
mod keys;
mod lines;
mod load;
mod outbox;
mod read;

pub(super) use self::lines::convert;
pub(super) use self::read::read;
