//! Writing events, filing them by conversation, and dropping old ones.

use std::sync::LazyLock;

use crate::db::{Dialect, args};
use crate::kernel::engine::{Topic, Transaction};
use crate::kernel::ids::Place;
use crate::{Json, Result, Time};

/// Only so many of a namespace's last events can be missing from the index by conversation.
const FILING_BATCH: u64 = 1024;

/// The condition for the events of namespace `?1` that are not in that index yet.
pub(crate) static UNFILED: LazyLock<String> =
    LazyLock::new(|| format!("namespace = ?1 AND filed IS NULL AND position > ({LAST_POSITION}) - {FILING_BATCH}"));

/// Writes an event of a place that is locked.
pub(crate) fn write(tx: &mut Transaction<'_>, place: &Place, now: Time, kind: &str, data: Json) -> Result<()> {
    let namespace = &place.namespace;
    tx.wake(Topic::Events);
    if tx.dialect() == Dialect::Postgres {
        return tx.execute(
            "INSERT INTO main.unnumbered_events (namespace, conversation, conversation_id, kind, created_at, data)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            args![namespace, place.key, place.conversation, kind, now, data],
        );
    }
    let position = last_position(tx, namespace)? + 1;
    tx.execute(
        "INSERT INTO main.events (namespace, conversation, conversation_id, kind, created_at, data, position)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        args![namespace, place.key, place.conversation, kind, now, data, position],
    )?;
    // In batches, so that most commits leave the old pages alone.
    if position % FILING_BATCH == 0 {
        file(tx, namespace)?;
    }
    if position % (tx.settings.rules.event_retention() / 16).clamp(1, FILING_BATCH) == 0 {
        trim(tx, namespace)?;
    }
    Ok(())
}

pub(crate) const LAST_POSITION: &str = "SELECT max(position) FROM main.events WHERE namespace = ?1";

pub(crate) fn last_position(tx: &mut Transaction<'_>, namespace: &str) -> Result<u64> {
    Ok(tx.value(LAST_POSITION, args![namespace])?.unwrap_or(0))
}

/// Adds the last events to the index by conversation.
pub(super) fn file(tx: &mut Transaction<'_>, namespace: &str) -> Result<()> {
    tx.execute(&format!("UPDATE main.events SET filed = 1 WHERE {}", *UNFILED), args![namespace])
}

/// Drops the events that are past retention.
pub(super) fn trim(tx: &mut Transaction<'_>, namespace: &str) -> Result<()> {
    let retention = tx.settings.rules.event_retention();
    tx.execute(
        "DELETE FROM main.events WHERE namespace = ?1
        AND position <= (SELECT max(position) FROM main.events WHERE namespace = ?1) - ?2",
        args![namespace, retention],
    )
}

/// Empties a conversation's events. They keep their positions, so that no reader finds a gap.
pub(crate) fn erase_content(tx: &mut Transaction<'_>, place: &Place) -> Result<()> {
    if tx.dialect() == Dialect::Postgres {
        // First, since it waits for a transaction that is moving them.
        tx.execute(
            "UPDATE main.unnumbered_events SET data = NULL WHERE namespace = ?2 AND conversation = ?1",
            args![place.key, place.namespace],
        )?;
    }
    let unfiled = format!("UPDATE main.events SET data = NULL WHERE {} AND conversation = ?2", *UNFILED);
    tx.execute(&unfiled, args![place.namespace, place.key])?;
    tx.execute("UPDATE main.events SET data = NULL WHERE conversation = ?1 AND filed IS NOT NULL", args![place.key])
}

/// Empties those of a namespace's events of one kind whose data `holds` something. It reads all that are retained.
pub(crate) fn erase_matching(
    tx: &mut Transaction<'_>,
    namespace: &str,
    kind: &str,
    holds: impl Fn(&serde_json::Value) -> bool,
) -> Result<()> {
    let unnumbered = (tx.dialect() == Dialect::Postgres).then_some("unnumbered_events");
    let mut found = Vec::new();
    for table in unnumbered.into_iter().chain(["events"]) {
        let sql =
            format!("SELECT DISTINCT data FROM main.{table} WHERE namespace = ?1 AND kind = ?2 AND data IS NOT NULL");
        let all: Vec<Vec<u8>> = tx.list(&sql, args![namespace, kind], |mut row| row.take())?;
        found.extend(all.into_iter().filter(|data| serde_json::from_slice(data).is_ok_and(|data| holds(&data))));
        for data in &found {
            let sql = format!("UPDATE main.{table} SET data = NULL WHERE namespace = ?1 AND kind = ?2 AND data = ?3");
            tx.execute(&sql, args![namespace, kind, *data])?;
        }
    }
    Ok(())
}
