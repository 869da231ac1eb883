//! Writing items.

use std::time::Duration;

use turnstore_context::limits::{ID_BYTES, check_size};

use super::{path_text, vectors};
use crate::db::args;
use crate::kernel::operation::{Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Error, Json, Result, Seconds, Time};

operation! {
    /// Stores an item of LangGraph's long-term store, in place of any with its path and name.
    write Store => put_item(
        /// Its labels. None may hold a dot.
        path: Vec<String>,
        /// Its name.
        name: String,
        /// Its content: an object.
        value: Json,
    ) -> ();
    PutItem {
        /// How long it lasts after it was written or renewed. For ever unless set.
        ttl: Seconds,
        /// The vectors by which a search finds it.
        vectors: Vec<Vec<f64>>,
        /// When it was first written, if not now.
        created_at: Time,
        /// When it was last written, if not now.
        updated_at: Time,
    }
}

impl PutItem {
    async fn run(self, scope: Scope) -> Result<()> {
        let (path, namespace) = (path_text(&self.path)?, scope.place.namespace.clone());
        check_size("the name", self.name.len(), ID_BYTES)?;
        let value = scope.engine.settings.storable("the value", &self.value)?;
        if path.is_empty() || !value.as_str().starts_with('{') {
            return Err(Error::invalid("an item needs a path with at least one label, and an object as its value"));
        }
        let vectors = vectors::encode(&self.vectors.unwrap_or_default())?;
        let write = scope.write(move |tx| {
            let now = tx.time()?;
            let updated = self.updated_at.map_or_else(|| tx.settings.stamp(now), Stamp::first_of);
            let (ttl, expires_at) = (self.ttl.map(milliseconds), self.ttl.map(|ttl| now.plus(ttl)));
            tx.execute("DELETE FROM main.items WHERE namespace = ?1 AND expires_at <= ?2", args![namespace, now])?;
            tx.execute(
                "INSERT INTO main.items (namespace, path, name, created_at, updated, ttl, expires_at, value, vectors)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (namespace, path, name)
                DO UPDATE SET updated = ?5, ttl = ?6, expires_at = ?7, value = ?8, vectors = ?9",
                args![
                    namespace,
                    path,
                    self.name,
                    self.created_at.unwrap_or(now),
                    updated,
                    ttl,
                    expires_at,
                    value,
                    vectors
                ],
            )
        });
        write.await
    }
}

fn milliseconds(span: Seconds) -> u64 {
    // About 9,000 years, so that adding it to a time cannot overflow.
    Duration::from(span).as_millis().min(1 << 48) as u64
}

operation! {
    /// Erases an item, and says whether there was one.
    write Store => delete_item(
        /// Its labels.
        path: Vec<String>,
        /// Its name.
        name: String,
    ) -> bool;
    DeleteItem {}
}

impl DeleteItem {
    async fn run(self, scope: Scope) -> Result<bool> {
        let (path, namespace) = (path_text(&self.path)?, scope.place.namespace.clone());
        let sql = "DELETE FROM main.items WHERE namespace = ?1 AND path = ?2 AND name = ?3 RETURNING 1";
        scope.write(move |tx| Ok(tx.row(sql, args![namespace, path, self.name])?.is_some())).await
    }
}

operation! {
    /// Starts an item's time to live again, and says whether it has one.
    write Store => renew_item(
        /// Its labels.
        path: Vec<String>,
        /// Its name.
        name: String,
    ) -> bool;
    RenewItem {}
}

impl RenewItem {
    async fn run(self, scope: Scope) -> Result<bool> {
        let (path, namespace) = (path_text(&self.path)?, scope.place.namespace.clone());
        let sql = "UPDATE main.items SET expires_at = ttl + ?4
            WHERE namespace = ?1 AND path = ?2 AND name = ?3 AND expires_at > ?4 RETURNING 1";
        let write = scope.write(move |tx| {
            let now = tx.time()?;
            Ok(tx.row(sql, args![namespace, path, self.name, now])?.is_some())
        });
        write.await
    }
}
