//! On PostgreSQL, giving committed events their positions. Readers do it first, and writers soon after they write.
//!
//! A sequence alone would let a reader pass an event that commits late, and waiting for `xmin` would stall behind any
//! long transaction of another program.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::write::{file, trim};
use crate::Result;
use crate::db::{Dialect, args};
use crate::kernel::engine::{Engine, Transaction};

const EVENTS_AT_ONCE: u64 = 10_000;
/// Without readers, numbering only has to keep retention going.
const DELAY: Duration = Duration::from_secs(1);

/// Numbers the events of a namespace that have committed by now.
pub(crate) async fn number(engine: &Engine, namespace: &str) -> Result<()> {
    let mut more = engine.dialect == Dialect::Postgres;
    while more {
        let namespace = namespace.to_owned();
        more = engine.write(move |tx| number_some(tx, &namespace)).await? == EVENTS_AT_ONCE;
    }
    Ok(())
}

/// Says how many were waiting. The writes travel with the commit, so no client can stall while it holds the feed.
fn number_some(tx: &mut Transaction<'_>, namespace: &str) -> Result<u64> {
    let waiting = tx.row(
        "SELECT count(*), max(arrival) FROM (
            SELECT arrival FROM main.unnumbered_events WHERE namespace = ?1 ORDER BY arrival LIMIT ?2) AS oldest",
        args![namespace, EVENTS_AT_ONCE],
    )?;
    let Some(mut waiting) = waiting else { return Ok(0) };
    let (count, Some(newest)) = (waiting.take()?, waiting.take::<Option<u64>>()?) else { return Ok(0) };
    tx.execute(
        "INSERT INTO main.feeds (namespace) VALUES (?1) ON CONFLICT (namespace) DO UPDATE SET namespace = ?1",
        args![namespace],
    )?;
    // A copy of a SQLite store brings some that are not filed.
    file(tx, namespace)?;
    tx.execute(
        "WITH moved AS (DELETE FROM main.unnumbered_events WHERE namespace = ?1 AND arrival <= ?2 RETURNING *)
        INSERT INTO main.events (namespace, position, conversation, conversation_id, kind, created_at, data, filed)
        SELECT namespace,
            (SELECT coalesce(max(position), 0) FROM main.events WHERE namespace = ?1) + row_number() OVER (ORDER BY arrival),
            conversation, conversation_id, kind, created_at, data, 1
        FROM moved",
        args![namespace, newest],
    )?;
    trim(tx, namespace)?;
    Ok(count)
}

/// Whether a task is waiting to number the events.
#[derive(Default)]
struct NumberingDue(AtomicBool);

/// Has every namespace's events numbered shortly, whether or not anybody reads them.
pub(crate) fn number_soon(engine: &Arc<Engine>) {
    if engine.dialect != Dialect::Postgres || engine.shared::<NumberingDue>().0.swap(true, Ordering::AcqRel) {
        return;
    }
    let owned = engine.clone();
    engine.background.spawn(async move {
        let _ = owned.background.sleep(DELAY).await;
        owned.shared::<NumberingDue>().0.store(false, Ordering::Release);
        if let Err(error) = number_all(&owned).await {
            tracing::debug!(%error, "events stay unnumbered until the next read or write");
        }
    });
}

async fn number_all(engine: &Engine) -> Result<()> {
    let sql = "SELECT DISTINCT namespace FROM main.unnumbered_events";
    for namespace in engine.read(move |tx| tx.list(sql, &[], |mut row| row.take::<String>())).await? {
        number(engine, &namespace).await?;
    }
    Ok(())
}
