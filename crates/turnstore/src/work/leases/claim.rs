//! Claiming: finding the oldest ready work, waiting for some, and never stranding what was claimed.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{Holder, Kind, Release, Terms};
use crate::db::{Dialect, args};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Fence, Locked};
use crate::kernel::operation::Scope;
use crate::kernel::time::Stamp;
use crate::{Error, ErrorCode, Pending, Result, Seconds};

/// About how long a claim that would find nothing else waits for a conversation's lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// How long work that cannot be read stays out of the way of the rest.
const DAMAGE_DELAY: Seconds = Seconds::new(300);

/// What looking at a ready conversation gave.
pub(crate) type Found<T> = Option<(Fence, T)>;

/// A piece of work, by its conversation and its own id.
type Work = (Arc<Place>, String);

/// Where a worker looks for one kind of work.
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

impl<T> Queue<T> {
    /// Selects the first ready work that meets a condition.
    /// `?1` is the latest stamp that counts as ready, `?2` the worker's namespace and `?3` its channel.
    fn first(&self, columns: &str, join: &str, condition: &str) -> String {
        let here = if self.all_namespaces { "" } else { "AND work.namespace = ?2" };
        let channel = if self.channel.is_some() { "AND channel = ?3" } else { "" };
        format!(
            "SELECT {columns} FROM main.{} AS work {join}
            WHERE work.ready <= ?1 {here} {channel} {condition} ORDER BY work.ready LIMIT 1",
            self.table
        )
    }

    /// Work without a delay sorts before all other. This passes over it if delayed work has been due for longer.
    fn in_order(&self) -> String {
        let (delayed, any) = (self.first("ready", "", "AND ready >= 0"), self.first("ready", "", ""));
        format!("AND work.ready >= CASE WHEN ({delayed}) - {0} < ({any}) THEN 0 ELSE -2 * {0} END", Stamp::UNDELAYED)
    }

    fn is_any_ready(&self, tx: &mut Transaction<'_>, namespace: &str) -> Result<bool> {
        let by = Stamp::last_of(tx.time()?);
        Ok(tx.row(&self.first("ready", "", ""), args![by, namespace, self.channel])?.is_some())
    }

    /// Locks the work that has been ready longest.
    fn oldest(&self, tx: &mut Transaction<'_>, namespace: &str) -> Result<Option<Work>> {
        let (by, (join, lock)) = (Stamp::last_of(tx.time()?), self.locking);
        // The first finds nothing if another worker has just locked the only delayed work.
        for condition in [self.in_order(), String::new()] {
            let sql = format!("{} {lock}", self.first(&format!("work.namespace, {}", self.columns), join, &condition));
            if let Some(mut row) = tx.row(&sql, args![by, namespace, self.channel])? {
                return Ok(Some((Place::new(row.take()?, row.take()?), row.take()?)));
            }
        }
        Ok(None)
    }

    fn take_oldest(
        &self,
        tx: &mut Transaction<'_>,
        namespace: &str,
        damaged: &Mutex<Option<Work>>,
    ) -> Result<Option<(Arc<Place>, Fence, T)>> {
        while let Some((place, id)) = self.oldest(tx, namespace)? {
            match Locked::with(tx, &place, |chat| (self.take)(chat, &id, &self.terms)) {
                Ok(None) => {}
                Ok(Some((fence, work))) => return Ok(Some((place, fence, work))),
                // Nothing here comes from the caller, so what is invalid is stored.
                Err(error) if matches!(error.code(), ErrorCode::Corrupt | ErrorCode::Invalid) => {
                    let error = Error::corrupt(error.message()).at(format_args!("conversation {:?}", place.id()));
                    *damaged.lock() = Some((place, id));
                    return Err(error);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// Claims the oldest ready work. If that is damaged it is put back, since every claim would fail on it.
async fn claim_oldest<T: Send + 'static>(scope: &Scope, queue: &Arc<Queue<T>>) -> Result<Option<(Holder, T)>> {
    let damaged = Arc::new(Mutex::new(None));
    let (claiming, namespace, found) = (queue.clone(), scope.place.namespace.clone(), damaged.clone());
    let take = move |tx: &mut Transaction<'_>| claiming.take_oldest(tx, &namespace, &found);
    let held = claim_once(scope, queue.kind, queue.terms.lease, take).await;
    let (sql, damaged) = (queue.postpone, damaged.lock().take());
    if let Some((place, id)) = damaged.filter(|_| held.is_err()) {
        let postpone = move |tx: &mut Transaction<'_>| {
            let ready = Stamp::first_of(tx.time()?.plus(DAMAGE_DELAY));
            tx.execute(sql, args![ready, place.key, id])
        };
        scope.write(postpone).await?;
    }
    held
}

/// Claims the oldest ready work, waiting for some if need be.
pub(crate) async fn claim_next<T: Send + 'static>(
    scope: &Scope,
    queue: Queue<T>,
    wait: Seconds,
) -> Result<Option<(Holder, T)>> {
    let (topic, queue) = (queue.kind.topic, &Arc::new(queue));
    let is_any_ready = || async move {
        let peeking = queue.clone();
        scope.read(move |tx, place| peeking.is_any_ready(tx, &place.namespace)).await
    };
    let claim = || claim_oldest(scope, queue);
    // An idle worker only reads, and so is in no writer's way.
    let look = |first: bool| async move { if first || is_any_ready().await? { claim().await } else { Ok(None) } };
    let mut held = scope.engine.wait_for(topic, wait, look).await?;

    // A claim passes over a conversation that any write has locked. That is no reason to say that nothing is ready.
    let mut pause = Duration::from_millis(1);
    while held.is_none() && scope.engine.dialect == Dialect::Postgres && pause < LOCK_PATIENCE && is_any_ready().await?
    {
        scope.engine.background.sleep(pause).await?;
        (held, pause) = (claim().await?, pause * 2);
    }
    Ok(held)
}

/// Runs a transaction that may take a lease. If the caller stops waiting meanwhile, the work is handed back.
pub(crate) async fn claim_once<T: Send + 'static>(
    scope: &Scope,
    kind: &'static Kind,
    lease: Seconds,
    claim: impl Fn(&mut Transaction<'_>) -> Result<Option<(Arc<Place>, Fence, T)>> + Send + 'static,
) -> Result<Option<(Holder, T)>> {
    scope.engine.background.check_open()?;
    let owned = scope.clone();
    let claiming = async move {
        let Some((place, fence, work)) = owned.write(claim).await? else { return Ok(None) };
        Ok(Some((Holder::keeping(owned.leased(place, kind, fence), lease), work)))
    };
    let hand_back = |rest: Pending<Option<(Holder, T)>>| -> Pending<()> {
        Box::pin(async move {
            let Some((holder, _)) = rest.await? else { return Ok(()) };
            Release::new().run(holder.scope.clone()).await
        })
    };
    scope.engine.background.shield(Box::pin(claiming), hand_back).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;

    #[test]
    fn every_kind_of_claim_reads_only_stretches_of_an_index() {
        let engine = Store::open(":memory:").unwrap().scope.engine;
        for (table, channel) in [("conversations", None), ("deliveries", None), ("deliveries", Some("mail"))] {
            for all_namespaces in [false, true] {
                let queue = Queue::<()> {
                    kind: Kind::Turn,
                    terms: Terms::new(None, None, None, None).unwrap(),
                    table,
                    columns: "id",
                    locking: ("", ""),
                    all_namespaces,
                    postpone: "",
                    channel: channel.map(str::to_owned),
                    take: |_, _, _| Ok(None),
                };
                let sql = format!("EXPLAIN QUERY PLAN {}", queue.first("id", "", &queue.in_order()));
                let plan = pollster::block_on(engine.read(move |tx| tx.rows(&sql, args![0_u64, "default", "mail"])));
                let plan = format!("{:?}", plan.unwrap());
                assert!(plan.matches("ready<?").count() == 3 && !plan.contains("TEMP B-TREE"), "{plan}");
            }
        }
    }
}
