//! Claiming: finding the oldest ready work, waiting for some, and never stranding what was claimed.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::queue::{Queue, Work};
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

impl<T> Queue<T> {
    fn take_oldest(
        &self,
        tx: &mut Transaction<'_>,
        namespace: &str,
        damaged: &Mutex<Option<Work>>,
    ) -> Result<Option<(Arc<Place>, Fence, T)>> {
        while let Some((place, id)) = self.next(tx, namespace)? {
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
    let held = claim_once(scope, queue.kind, &queue.terms, take).await;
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
    terms: &Terms,
    claim: impl Fn(&mut Transaction<'_>) -> Result<Option<(Arc<Place>, Fence, T)>> + Send + 'static,
) -> Result<Option<(Holder, T)>> {
    scope.engine.background.check_open()?;
    let (owned, terms) = (scope.clone(), terms.clone());
    let claiming = async move {
        let Some((place, fence, work)) = owned.write(claim).await? else { return Ok(None) };
        Ok(Some((Holder::keeping(owned.leased(place, kind, fence), &terms), work)))
    };
    let hand_back = |rest: Pending<Option<(Holder, T)>>| -> Pending<()> {
        Box::pin(async move {
            let Some((holder, _)) = rest.await? else { return Ok(()) };
            Release::new().run(holder.scope.clone()).await
        })
    };
    scope.engine.background.shield(Box::pin(claiming), hand_back).await
}
