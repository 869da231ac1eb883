//! Visiting every conversation once, in short reads.

use std::sync::Arc;

use crate::Result;
use crate::db::args;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::operation::Scope;

const ROWS_AT_ONCE: usize = 256;

/// Goes by key, the one order in which no write moves a conversation.
pub(crate) struct Walk {
    scope: Scope,
    all_namespaces: bool,
    after: Vec<u8>,
}

impl Walk {
    pub fn new(scope: &Scope, all_namespaces: bool) -> Self {
        Self { scope: scope.clone(), all_namespaces, after: Vec::new() }
    }

    /// The next places, in the order of their keys, or none at the end. A namespace that has state is a place too.
    pub async fn next_page(&mut self) -> Result<Option<Vec<Arc<Place>>>> {
        let after = self.after.clone();
        let read = self.scope.engine.read(move |tx| {
            let sql = "SELECT key, namespace, id FROM main.conversations WHERE key > ?1 ORDER BY key LIMIT ?2";
            tx.list(sql, args![after, ROWS_AT_ONCE], |mut row| {
                let key: Hash = row.take()?;
                let place = match (row.take()?, row.take()?) {
                    (Some(namespace), id) => Some(Place::new(namespace, id)),
                    (None, name) => name.map(|name| Place::new(name, None)),
                };
                Ok((key, place))
            })
        });
        let rows = read.await?;
        let Some((last, _)) = rows.last() else { return Ok(None) };
        self.after = last.to_vec();
        let wanted = |place: &Arc<Place>| self.all_namespaces || place.namespace == self.scope.place.namespace;
        Ok(Some(rows.into_iter().filter_map(|(_, place)| place).filter(wanted).collect()))
    }
}
