//! On PostgreSQL, giving committed events their positions. Readers do it first, and writers soon after they write.
//!
//! A sequence alone would let a reader pass an event that commits late, and waiting for `xmin` would stall behind any
//! long transaction of another program.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::write::{last_position, trim};
use crate::Result;
use crate::db::{Dialect, args};
use crate::engine::{Engine, Transaction};

const EVENTS_AT_ONCE: u64 = 10_000;
/// Without readers, numbering only has to keep retention going.
const DELAY: Duration = Duration::from_secs(1);

/// Numbers the events of a namespace that have committed by now.
pub(crate) async fn number(engine: &Engine, namespace: &str) -> Result<()> {
    while engine.dialect == Dialect::Postgres {
        let namespace = namespace.to_owned();
        if engine.write(move |tx| number_some(tx, &namespace)).await? < EVENTS_AT_ONCE {
            break;
        }
    }
    Ok(())
}

fn number_some(tx: &mut Transaction<'_>, namespace: &str) -> Result<u64> {
    if tx.row("SELECT 1 FROM main.unnumbered_events WHERE namespace = ?1 LIMIT 1", args![namespace])?.is_none() {
        return Ok(0);
    }
    tx.execute(
        "INSERT INTO main.feeds (namespace) VALUES (?1) ON CONFLICT (namespace) DO UPDATE SET namespace = ?1",
        args![namespace],
    )?;
    let last = last_position(tx, namespace)?;
    let numbered = tx.value(
        "WITH moved AS (
            DELETE FROM main.unnumbered_events WHERE namespace = ?1 AND arrival <= (
                SELECT max(arrival) FROM (
                    SELECT arrival FROM main.unnumbered_events WHERE namespace = ?1 ORDER BY arrival LIMIT ?3) AS oldest)
            RETURNING *
        ), added AS (
            INSERT INTO main.events (namespace, position, conversation, conversation_id, kind, created_at, data)
            SELECT namespace, ?2 + row_number() OVER (ORDER BY arrival), conversation, conversation_id, kind, created_at, data
            FROM moved
        )
        SELECT count(*) FROM moved",
        args![namespace, last, EVENTS_AT_ONCE],
    )?;
    let numbered = numbered.unwrap_or(0);
    trim(tx, namespace, last + numbered)?;
    Ok(numbered)
}

/// Has every namespace's events numbered shortly, whether or not anybody reads them.
pub(crate) fn number_soon(engine: &Arc<Engine>) {
    if engine.dialect != Dialect::Postgres || engine.feeds.numbering_due.swap(true, Ordering::AcqRel) {
        return;
    }
    let owned = engine.clone();
    engine.background.spawn(async move {
        let _ = owned.background.sleep(DELAY).await;
        owned.feeds.numbering_due.store(false, Ordering::Release);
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
