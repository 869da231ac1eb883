//! Reading state. A turn sees its own changes, which nobody else does until it commits.

use super::Document;
use crate::Result;
use crate::db::{Row, Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Fence;
use crate::kernel::operation::{Scope, operation};

/// The documents as a reader sees them. `?2` is its fencing token, if it is a turn.
/// Each half gets the `tail`, or PostgreSQL would read a whole range before it applied a limit.
fn visible(condition: &str, tail: &str) -> String {
    format!(
        "SELECT * FROM (
            SELECT name, revision, updated_at, value FROM main.state WHERE conversation = ?1 AND {condition}
            AND NOT EXISTS (SELECT 1 FROM main.staged_state AS staged, main.conversations
                WHERE staged.conversation = ?1 AND staged.name = state.name AND key = ?1 AND token = ?2) {tail}
        ) AS committed UNION ALL SELECT * FROM (
            SELECT name, revision, updated_at, value FROM main.staged_state WHERE conversation = ?1 AND {condition}
            AND value IS NOT NULL AND EXISTS (SELECT 1 FROM main.conversations WHERE key = ?1 AND token = ?2) {tail}
        ) AS own {tail}"
    )
}

fn document(mut row: Row) -> Result<Document> {
    Ok(Document { name: row.take()?, revision: row.take()?, updated_at: row.take()?, value: row.take()? })
}

pub(super) fn load(tx: &mut dyn Tx, key: Hash, fence: Option<&Fence>, name: &str) -> Result<Option<Document>> {
    tx.row(&visible("name = ?3", ""), args![key, fence.map(|fence| fence.token), name])?.map(document).transpose()
}

operation! {
    /// Gives a state document, if there is one.
    read Store | Contact | Conversation => get_state(
        /// Its name.
        name: String
    ) -> Option<Document>;
    GetState {}
}

impl GetState {
    async fn run(self, scope: Scope) -> Result<Option<Document>> {
        let fence = scope.fence();
        scope.read(move |tx, place| load(&mut **tx, place.key, fence.as_ref(), &self.name)).await
    }
}

operation! {
    /// Gives state documents in the order of their names' bytes.
    read Store | Contact | Conversation => scan_state() -> Vec<Document>;
    ScanState {
        /// Only names that start with this.
        prefix: String,
        /// Only names after this one.
        after: String,
        /// Only names before this one.
        before: String,
        /// Last name first.
        reverse: bool,
        /// The most to give.
        limit: usize,
    }
}

impl ScanState {
    async fn run(self, scope: Scope) -> Result<Vec<Document>> {
        let prefix = self.prefix.unwrap_or_default();
        // One range, so that the index does all the work. NUL makes the very next name.
        let from = self.after.map_or(String::new(), |after| after + "\0").max(prefix.clone());
        let past_prefix = prefix + &char::MAX.to_string().repeat(turnstore_context::limits::ID_BYTES / 4 + 1);
        let to = self.before.filter(|before| *before < past_prefix).unwrap_or(past_prefix);
        let order = if self.reverse == Some(true) { "DESC" } else { "ASC" };
        let sql = visible("name >= ?3 AND name < ?4", &format!("ORDER BY name {order} LIMIT ?5"));
        let (token, limit) = (scope.fence().map(|fence| fence.token), self.limit.unwrap_or(usize::MAX));
        scope.read(move |tx, place| tx.list(&sql, args![place.key, token, from, to, limit], document)).await
    }
}
