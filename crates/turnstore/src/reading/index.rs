//! The `index` operation.

use super::{recall, search};
use crate::Result;
use crate::kernel::operation::{Scope, operation};

operation! {
    /// Brings the search index and, with an embedder, the vectors up to date, and says how many messages it read.
    /// Search and recall do that themselves, so this only spares them the wait: call it after an import, or on a timer.
    write Store | Contact | Conversation => index() -> u64;
    Index {
        /// Throw the index and the vectors away first, as damaged ones need.
        rebuild: bool,
    }
}

impl Index {
    async fn run(self, scope: Scope) -> Result<u64> {
        if self.rebuild == Some(true) {
            search::discard(&scope, recall::erase_vectors).await?;
        }
        let indexed = search::catch_up(&scope).await?;
        Ok(recall::embed_all(&scope).await?.max(indexed))
    }
}
