//! Chat channels: which conversation a chat's line goes to, and whether it is answered.
//!
//! It is built on the inbox.

mod accounts;
pub(crate) mod contacts;
pub(crate) mod feature;
mod receive;
mod routes;
mod rules;
mod scenes;

pub use self::accounts::{Account, Accounts, GetAccount, SetAccount};
pub use self::receive::{Receive, Received};
pub use self::routes::{ChatKind, FindConversation, GetRoute, RemoveRoute, Route, SetRoute};
pub use self::rules::{Admission, LineOutcome, LineReason, ReplyMode};
pub use self::scenes::{DeleteScene, GetScene, Scene, Scenes, SetScene};
use crate::Result;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::kernel::lock::Locked;

/// Writes an event that belongs to a namespace, and to none of its conversations.
fn emit(tx: &mut Transaction<'_>, namespace: &Place, kind: &str, data: serde_json::Value) -> Result<()> {
    Locked::with(tx, namespace, |namespace| namespace.emit(kind, data))
}
