//! Versions: a conversation's messages form a tree, and one path through it is current.
//!
//! Seqs rise along every path, and messages that were appended one after another have neighbouring seqs. So the tree
//! is kept as *branches*, which are ranges of seqs, and no message changes when the path does. A branch is named by
//! its last seq, and other branches follow it only there: one is split where a version is added within it.

mod branches;
mod erase;
mod moves;
mod operations;
mod rebuild;

pub(super) use self::branches::begin;
pub(crate) use self::branches::{descendants, path_last_through, path_through};
pub(crate) use self::erase::remove_one;
pub(super) use self::erase::{remove_after, remove_from};
pub(crate) use self::moves::{end_at, step_back};
pub use self::operations::{Edit, Moved, Regenerate, Switch, Tree, TreeEntry, Versions};
pub(super) use self::rebuild::{Added, check, rebuild};
