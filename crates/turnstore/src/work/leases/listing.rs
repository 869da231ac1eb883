//! Listing and purging turns and deliveries, whose tables have the same shape.

use serde_json::json;

use crate::db::{Query, Row, ToValue, Value, args};
use crate::kernel::ids::Place;
use crate::kernel::operation::Scope;
use crate::kernel::page::Paging;
use crate::kernel::time::Stamp;
use crate::kernel::walk;
use crate::{Page, Result, Seconds, Time};

/// Which rows of a table are wanted.
#[derive(Clone)]
pub(crate) struct Filter {
    pub table: &'static str,
    pub states: Vec<&'static str>,
    /// Only those whose last change is at least this old.
    pub older_than: Option<Seconds>,
    /// Only those whose last change is more recent than this.
    pub newer_than: Option<Seconds>,
    /// Columns that must have these values.
    pub equal: Vec<(&'static str, String)>,
    pub all_namespaces: bool,
}

impl Filter {
    /// Gives a page of the namespace's rows or the conversation's, the most recently changed first.
    /// In a list of all namespaces, `read` is told that of each row.
    pub async fn page<T: Send + 'static>(
        &self,
        scope: &Scope,
        columns: &str,
        paging: Paging,
        read: fn(Row, Time, Option<String>) -> Result<T>,
    ) -> Result<Page<T>> {
        let wanted = match scope.place.conversation {
            Some(_) => "conversation = ?2 AND state = ?3",
            None => "namespace = ?1 AND state = ?3",
        };
        let equal: String =
            self.equal.iter().enumerate().map(|(at, (name, _))| format!(" AND {name} = ?{}", at + 9)).collect();
        let sql = format!(
            "SELECT changed, id, namespace, {columns} FROM main.{} WHERE {wanted} AND (changed, id) < (?4, ?5)
            AND changed > ?6 AND changed <= ?7{equal} ORDER BY changed DESC, id DESC LIMIT ?8",
            self.table
        );
        let filter = self.clone();
        let page = scope.read(move |tx, place| {
            let now = tx.time()?;
            let aged =
                |age: Option<Seconds>, unbounded| age.map_or(Stamp(unbounded), |age| Stamp::last_of(now.minus(age)));
            let (from, to, fetch) =
                (aged(filter.newer_than, i64::MIN), aged(filter.older_than, i64::MAX), paging.fetch());
            // A query for each state, so that each reads one stretch of the index.
            let namespaces = walk::namespaces(&mut **tx, place, filter.all_namespaces)?;
            let args_for = |(at, state): (usize, &'static str)| -> Vec<Value<'_>> {
                let owner = [namespaces[at].to_value(), place.key.to_value(), Value::Text(state.into())];
                let range =
                    [paging.stamp.to_value(), paging.id.to_value(), from.to_value(), to.to_value(), fetch.to_value()];
                owner.into_iter().chain(range).chain(filter.equal.iter().map(|(_, value)| value.to_value())).collect()
            };
            let lists = (0..namespaces.len()).flat_map(|at| filter.states.iter().map(move |state| (at, *state)));
            let args: Vec<_> = lists.map(args_for).collect();
            let queries: Vec<Query<'_>> = args.iter().map(|args| (sql.as_str(), &args[..])).collect();
            let rows = tx.query_many(&queries)?.into_iter().flatten().map(|mut row| {
                let (changed, id, namespace) = (row.take()?, row.take()?, row.take()?);
                Ok((changed, id, read(row, now, filter.all_namespaces.then_some(namespace))?))
            });
            Ok(paging.page(rows.collect::<Result<_>>()?))
        });
        page.await
    }

    /// Deletes the rows, or only counts them, and writes an event of this kind for each.
    pub async fn purge(&self, scope: &Scope, dry_run: bool, event: &'static str) -> Result<u64> {
        let (mut count, mut cursor) = (0, None);
        loop {
            let read = |mut row: Row, _, _| Ok((row.take::<String>()?, row.take::<String>()?, row.take::<Stamp>()?));
            let page = self
                .page(scope, "conversation_id, id, changed", Paging::new(cursor.as_deref(), Some(500))?, read)
                .await?;
            let deletions = page.items.into_iter().map(|(conversation, id, changed)| async move {
                if dry_run {
                    return Ok(1);
                }
                // It stays if it has been requeued since it was read.
                let sql = format!("DELETE FROM main.{} WHERE conversation = ?1 AND id = ?2 AND changed = ?3 AND state || '' = 'dead' RETURNING id", self.table);
                let place = Place::new(scope.place.namespace.clone(), Some(conversation));
                let delete = scope.change_at(place, Box::new(move |chat| match chat.tx.row(&sql, args![chat.key, id, changed])? {
                    Some(_) => chat.emit(event, json!({ "id": id })).map(|()| 1),
                    None => Ok(0),
                }));
                delete.await
            });
            count += futures_util::future::try_join_all(deletions).await?.into_iter().sum::<u64>();
            cursor = page.cursor;
            if cursor.is_none() {
                return Ok(count);
            }
        }
    }
}
