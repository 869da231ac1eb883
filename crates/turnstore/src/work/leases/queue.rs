//! Which ready work a worker takes next: the oldest of a namespace, and the namespaces in turn.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Kind, Terms};
use crate::Result;
use crate::db::args;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Fence, Locked};
use crate::kernel::time::Stamp;

/// What looking at a ready conversation gave.
pub(crate) type Found<T> = Option<(Fence, T)>;

/// A piece of work, by its conversation and its own id.
pub(super) type Work = (Arc<Place>, String);

/// Where a worker looks for one kind of work.
///
/// In its queries `?1` is the latest stamp that counts as ready, `?2` a namespace and `?3` the worker's channel.
pub(crate) struct Queue<T> {
    pub kind: &'static Kind,
    pub terms: Terms,
    /// The table with the `ready` stamps. Queries call it `work`.
    pub table: &'static str,
    /// Its columns with the conversation's id and the work's own.
    pub columns: &'static str,
    /// A join and an ending that make a query lock the conversation, and pass over those that others have locked.
    pub locking: (&'static str, &'static str),
    pub all_namespaces: bool,
    /// Makes work ready only at `?1`, without reading it. `?2` is its conversation's key and `?3` its id.
    pub postpone: &'static str,
    pub channel: Option<String>,
    /// Takes the work with an id. If it cannot after all, it must leave it no longer ready.
    pub take: fn(&mut Locked<'_>, &str, &Terms) -> Result<Found<T>>,
}

/// The namespace that this process last served, for each table and channel.
#[derive(Default)]
struct LastServed(Mutex<HashMap<(&'static str, Option<String>), String>>);

const HERE: &str = "AND work.namespace = ?2";
const ANYWHERE: &str = "";

impl<T> Queue<T> {
    pub(super) fn is_any_ready(&self, tx: &mut Transaction<'_>, namespace: &str) -> Result<bool> {
        let (by, sql) = (Stamp::last_of(tx.time()?), self.first("ready", "", self.reach()));
        Ok(tx.row(&sql, args![by, namespace, self.channel])?.is_some())
    }

    /// Locks the work that is next.
    pub(super) fn next(&self, tx: &mut Transaction<'_>, namespace: &str) -> Result<Option<Work>> {
        if !self.all_namespaces {
            return self.oldest(tx, HERE, namespace);
        }
        let (served, name) = (tx.settings.slots.get::<LastServed>(), (self.table, self.channel.clone()));
        let (last, mut work) = (served.0.lock().get(&name).cloned(), None);
        if let Some(last) = last {
            let Some(namespace) = self.namespace_after(tx, &last)? else { return Ok(None) };
            work = self.oldest(tx, HERE, &namespace)?;
        }
        if work.is_none() {
            work = self.oldest(tx, ANYWHERE, namespace)?;
        }
        served.0.lock().extend(work.as_ref().map(|(place, _)| (name, place.namespace.clone())));
        Ok(work)
    }

    /// The next namespace with ready work, in the order of their names and round again.
    fn namespace_after(&self, tx: &mut Transaction<'_>, last: &str) -> Result<Option<String>> {
        let (by, sql) = (Stamp::last_of(tx.time()?), self.next_namespace());
        for after in [last, ""] {
            if let Some(namespace) = tx.value(&sql, args![by, after, self.channel])? {
                return Ok(Some(namespace));
            }
        }
        Ok(None)
    }

    /// Hops from one namespace to the next in the index, so that work which is not yet due is never read.
    fn next_namespace(&self) -> String {
        let after = |name| {
            format!(
                "SELECT namespace FROM main.{} WHERE ready IS NOT NULL {} AND namespace > {name} ORDER BY namespace LIMIT 1",
                self.table,
                self.on_channel()
            )
        };
        let ready = self.first("ready", "", "AND work.namespace = names.name");
        format!(
            "WITH RECURSIVE names(name) AS (
                SELECT ({}) UNION ALL SELECT ({}) FROM names WHERE name IS NOT NULL AND ({ready}) IS NULL)
            SELECT name FROM names WHERE name IS NULL OR ({ready}) IS NOT NULL",
            after("?2"),
            after("names.name")
        )
    }

    /// Locks the work that has been ready longest.
    fn oldest(&self, tx: &mut Transaction<'_>, reach: &str, namespace: &str) -> Result<Option<Work>> {
        let (by, (join, lock)) = (Stamp::last_of(tx.time()?), self.locking);
        // The first finds nothing if another worker has just locked the only delayed work.
        for condition in [self.in_order(reach), reach.to_owned()] {
            let sql = format!("{} {lock}", self.first(&format!("work.namespace, {}", self.columns), join, &condition));
            if let Some(mut row) = tx.row(&sql, args![by, namespace, self.channel])? {
                return Ok(Some((Place::new(row.take()?, row.take()?), row.take()?)));
            }
        }
        Ok(None)
    }

    /// Work without a delay sorts before all other. This passes over it if delayed work has been due for longer.
    fn in_order(&self, reach: &str) -> String {
        let delayed = self.first("ready", "", &format!("{reach} AND ready >= 0"));
        let (any, shift) = (self.first("ready", "", reach), Stamp::UNDELAYED);
        format!("{reach} AND work.ready >= CASE WHEN ({delayed}) - {shift} < ({any}) THEN 0 ELSE -2 * {shift} END")
    }

    /// Selects the first ready work that meets a condition.
    fn first(&self, columns: &str, join: &str, condition: &str) -> String {
        format!(
            "SELECT {columns} FROM main.{} AS work {join} WHERE work.ready <= ?1 {} {condition} ORDER BY work.ready LIMIT 1",
            self.table,
            self.on_channel()
        )
    }

    fn reach(&self) -> &'static str {
        if self.all_namespaces { ANYWHERE } else { HERE }
    }

    fn on_channel(&self) -> &'static str {
        if self.channel.is_some() { "AND channel = ?3" } else { "" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;
    use crate::kernel::engine::Topic;

    static KIND: Kind = Kind {
        topic: Topic::Turns,
        fences_writes: false,
        renew: |chat, _, _| Ok(chat.now),
        succeed: |_| Box::pin(async { Ok(()) }),
        release: |_, _| Ok(()),
        fail: |_, _, _| Ok(()),
    };

    #[test]
    fn every_kind_of_claim_reads_only_stretches_of_an_index() {
        let engine = Store::open(":memory:").unwrap().scope.engine;
        for (table, channel) in [("conversations", None), ("deliveries", None), ("deliveries", Some("mail"))] {
            let queue = Queue::<()> {
                kind: &KIND,
                terms: Terms::new(None, None, None, None).unwrap(),
                table,
                columns: "id",
                locking: ("", ""),
                all_namespaces: true,
                postpone: "",
                channel: channel.map(str::to_owned),
                take: |_, _, _| Ok(None),
            };
            let [here, anywhere] = [HERE, ANYWHERE].map(|reach| queue.first("id", "", &queue.in_order(reach)));
            for (sql, stretches) in [(here, 3), (anywhere, 3), (queue.next_namespace(), 2)] {
                let sql = format!("EXPLAIN QUERY PLAN {sql}");
                let plan = pollster::block_on(engine.read(move |tx| tx.rows(&sql, args![0_u64, "default", "mail"])));
                let plan = format!("{:?}", plan.unwrap());
                assert!(plan.matches("ready<?").count() == stretches && !plan.contains("TEMP B-TREE"), "{plan}");
            }
        }
    }
}
