//! Adding to the store what a transcript has and the store lacks.

mod align;
mod conversation;
mod manifest;
mod path;
mod steps;
mod transcript;
mod tree;
mod write;

pub(crate) use self::conversation::{merge, merge_record, was_imported};
pub(crate) use self::steps::{Write, merge_writes};
pub(crate) use self::transcript::{Transcript, without_nulls};
pub(crate) use self::tree::Tree;
