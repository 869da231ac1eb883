//! Deleting what has outlived the age that the caller gave: ended conversations, and records of finished work.

use std::sync::Arc;

use super::Pruned;
use crate::data::feature;
use crate::data::messages;
use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::kernel::time::Stamp;
use crate::{Result, Time};

/// Gives a row if conversation `?1` ended by `?2`, and in it whether it has work waiting.
/// Dead turns and dead letters wait too, for somebody to requeue or purge them.
const ENDED: &str = "
    SELECT c.turn IS NOT NULL OR c.ready IS NOT NULL
        OR EXISTS (SELECT 1 FROM main.inbox WHERE conversation = ?1)
        OR EXISTS (SELECT 1 FROM main.turns WHERE conversation = ?1 AND state NOT IN ('done', 'cancelled', 'failed'))
        OR EXISTS (SELECT 1 FROM main.deliveries WHERE conversation = ?1 AND state <> 'sent')
    FROM main.conversations c WHERE key = ?1 AND status <> 'active' AND ended_at <= ?2";

/// Deletes the conversations that ended by `cutoff` and have no work waiting, and gives the others.
pub(super) async fn delete_ended(
    scope: &Scope,
    places: Vec<Arc<Place>>,
    cutoff: Time,
    dry_run: bool,
    pruned: &mut Pruned,
) -> Result<Vec<Arc<Place>>> {
    let keys: Vec<Hash> = places.iter().map(|place| place.key).collect();
    let has_work = scope.engine.read(move |tx| for_each(&mut **tx, ENDED, &keys, cutoff.millis())).await?;
    let delete = move |chat: &mut Locked<'_>| {
        // Input may have arrived since.
        if chat.tx.value(ENDED, args![chat.key, cutoff])? != Some(false) || feature::is_waiting(chat)? {
            return Ok(None);
        }
        let messages = messages::count_all(&mut *chat.tx, chat.key)?;
        Ok((dry_run || chat.erase()?).then_some(messages))
    };
    let mut kept = Vec::new();
    for (place, has_work) in places.into_iter().zip(has_work) {
        let deleted = match has_work {
            Some(0) => scope.change_at(place.clone(), Box::new(delete)).await?,
            _ => None,
        };
        if let Some(messages) = deleted {
            pruned.conversations_deleted += 1;
            pruned.messages_deleted += messages;
        } else {
            pruned.conversations_kept += u64::from(has_work.is_some());
            kept.push(place);
        }
    }
    Ok(kept)
}

/// A kind of record that is of use only for a while.
#[derive(Clone, Copy)]
pub(super) enum Records {
    Keys,
    Turns,
    Deliveries,
}

impl Records {
    /// Deletes those of some conversations that were finished by `cutoff`, and counts them.
    pub async fn forget(self, scope: &Scope, keys: Vec<Hash>, cutoff: Time, dry_run: bool) -> Result<u64> {
        const ROWS_AT_ONCE: usize = 1000;
        let stamp = Stamp::last_of(cutoff).0;
        let (table, name, old, bound) = match self {
            Self::Keys => ("write_keys", "key", "created_at <= ?2", cutoff.millis()),
            Self::Turns => ("turns", "id", "state IN ('done', 'cancelled', 'failed') AND changed <= ?2", stamp),
            Self::Deliveries => ("deliveries", "id", "state = 'sent' AND changed <= ?2", stamp),
        };
        // `IS TRUE` keeps the planners off the index by state, which spans every conversation.
        let rows = format!("FROM main.{table} WHERE conversation = ?1 AND ({old}) IS TRUE");
        let (count, counted) = (format!("SELECT count(*) {rows}"), keys.clone());
        let counts = scope.engine.read(move |tx| for_each(&mut **tx, &count, &counted, bound)).await?;
        if dry_run {
            return Ok(counts.into_iter().flatten().sum());
        }

        let delete = format!(
            "DELETE FROM main.{table} WHERE conversation = ?1
            AND {name} IN (SELECT {name} {rows} AND {name} > ?3 ORDER BY {name} LIMIT ?4) RETURNING {name}"
        );
        let mut forgotten = 0;
        for (key, _) in keys.into_iter().zip(counts).filter(|(_, count)| *count > Some(0)) {
            let mut after = Some(String::new());
            while let Some(from) = after {
                let sql = delete.clone();
                let step = scope.engine.write(move |tx| {
                    tx.list(&sql, args![key, bound, from, ROWS_AT_ONCE], |mut row| row.take::<String>())
                });
                let names = step.await?;
                forgotten += names.len() as u64;
                after = if names.len() == ROWS_AT_ONCE { names.into_iter().max() } else { None };
            }
        }
        Ok(forgotten)
    }
}

/// Deletes the old keys that have no conversation, and counts them. Those of format version 1 have no namespace.
pub(super) async fn forget_stray_keys(scope: &Scope, all_namespaces: bool, cutoff: Time, dry_run: bool) -> Result<u64> {
    const STRAY: &str = "FROM main.write_keys AS kept WHERE created_at <= ?1 AND (?2 IS NULL OR coalesce(tenant, ?2) = ?2)
        AND NOT EXISTS (SELECT 1 FROM main.conversations AS chat WHERE chat.key = kept.conversation AND chat.id IS NOT NULL)";
    let namespace = Some(scope.place.namespace.clone()).filter(|_| !all_namespaces);
    let find = scope.engine.read(move |tx| {
        tx.list(&format!("SELECT conversation, key {STRAY}"), args![cutoff, namespace], |mut row| {
            Ok((row.take()?, row.take()?))
        })
    });
    let keys: Vec<(Hash, String)> = find.await?;
    for some in keys.chunks(1000).take(if dry_run { 0 } else { usize::MAX }) {
        let (some, sql) =
            (some.to_vec(), "DELETE FROM main.write_keys WHERE conversation = ?1 AND key = ?2 AND created_at <= ?3");
        scope
            .engine
            .write(move |tx| some.iter().try_for_each(|(chat, key)| tx.execute(sql, args![chat, key, cutoff])))
            .await?;
    }
    Ok(keys.len() as u64)
}

/// The number that a query gives for each conversation, if it gives a row, in one round trip.
fn for_each(tx: &mut dyn Tx, sql: &str, keys: &[Hash], bound: i64) -> Result<Vec<Option<u64>>> {
    let args: Vec<[Value<'_>; 2]> = keys.iter().map(|key| [key.to_value(), bound.to_value()]).collect();
    let queries: Vec<Query<'_>> = args.iter().map(|args| (sql, &args[..])).collect();
    tx.query_many(&queries)?.into_iter().map(|mut rows| rows.pop().map(|mut row| row.take()).transpose()).collect()
}
