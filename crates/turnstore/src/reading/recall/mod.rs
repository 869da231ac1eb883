//! Recall: the earlier messages that bear on a question, from one conversation and the others of its contact.
//!
//! `sources` says which messages may be drawn on. `corpus` finds the question's words in the search index, and
//! `meaning` compares its vector with theirs. `rank` blends the two, and `passages` fills the budget with the best.

mod corpus;
pub(crate) mod embedder;
pub(crate) mod feature;
mod find;
mod meaning;
mod operations;
mod passages;
mod periods;
mod rank;
mod sources;
mod subject;
mod vectors;

pub use self::embedder::{Embedder, OpenaiEmbedder};
pub(crate) use self::find::{Found, find, find_again};
pub(crate) use self::meaning::embed_all;
pub use self::operations::{Recall, RecallTool};
pub(crate) use self::passages::Room;
pub(crate) use self::sources::Standpoint;
pub(crate) use self::vectors::erase as erase_vectors;
