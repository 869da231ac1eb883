//! Lists of messages, as data sets, fine-tuning files and frameworks' dumps have them.

mod message;
mod read;

pub(super) use self::message::Turns;
pub(crate) use self::read::{kind_of, read};
