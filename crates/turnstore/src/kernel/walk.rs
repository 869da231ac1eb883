//! Visiting every conversation once, in short reads.

use std::sync::Arc;

use crate::db::{Tx, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::operation::Scope;
use crate::{Error, Result};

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

    /// The next places, in the order of their keys, or none at the end. A namespace or a contact that has state is a place too.
    pub async fn next_page(&mut self) -> Result<Option<Vec<Arc<Place>>>> {
        let after = self.after.clone();
        let read = self.scope.engine.read(move |tx| {
            let sql = "SELECT key, namespace, id, contact FROM main.conversations WHERE key > ?1 ORDER BY key LIMIT ?2";
            tx.list(sql, args![after, ROWS_AT_ONCE], |mut row| {
                let key: Hash = row.take()?;
                let place = match (row.take()?, row.take()?, row.take()?) {
                    (Some(namespace), id, _) => Some(Place::new(namespace, id)),
                    (None, name, Some(contact)) => name.map(|name| Place::of_contact(name, contact)),
                    (None, name, None) => name.map(|name| Place::new(name, None)),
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

/// The namespace of a place or, with `all`, each one that has a conversation, at the cost of a look-up for each.
pub(crate) fn namespaces(tx: &mut dyn Tx, place: &Place, all: bool) -> Result<Vec<String>> {
    const SQL: &str = "WITH RECURSIVE names (name) AS (
            SELECT min(namespace) FROM main.conversations WHERE namespace IS NOT NULL
            UNION ALL
            SELECT (SELECT min(namespace) FROM main.conversations WHERE namespace > name) FROM names WHERE name IS NOT NULL
        ) SELECT name FROM names WHERE name IS NOT NULL";
    match (all, place.is_namespace()) {
        (false, _) => Ok(vec![place.namespace.clone()]),
        (true, true) => tx.list(SQL, &[], |mut row| row.take()),
        (true, false) => Err(Error::invalid("all_namespaces is for the store, and not for one conversation")),
    }
}
