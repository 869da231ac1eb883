//! Listing a namespace's conversations.

use super::ConversationInfo;
use crate::db::args;
use crate::operation::{Scope, operation};
use crate::page::Paging;
use crate::{Page, Result};

operation! {
    /// Lists the conversations, the most recently updated first.
    read Store => list() -> Page<ConversationInfo>;
    List {
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
    }
}

impl List {
    async fn run(self, scope: Scope) -> Result<Page<ConversationInfo>> {
        let paging = Paging::new(self.cursor.as_deref(), self.limit)?;
        let sql = format!(
            "SELECT {} FROM main.conversations WHERE namespace = ?1 AND (updated, id) < (?2, ?3)
            ORDER BY updated DESC, id DESC LIMIT ?4",
            ConversationInfo::COLUMNS
        );
        let read = scope.read(move |tx, place| {
            let rows = tx.list(&sql, args![place.namespace, paging.stamp, paging.id, paging.fetch()], |row| {
                ConversationInfo::from_row(row).map(|(stamp, info)| (stamp, info.id.clone(), info))
            })?;
            Ok(paging.page(rows))
        });
        read.await
    }
}
