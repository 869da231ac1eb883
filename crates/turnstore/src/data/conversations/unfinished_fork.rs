//! The rows of a large fork while it is being copied.
//!
//! They lie under the new conversation's key, which does not exist yet and has an empty path, so no read finds them.
//! They are discarded when anything else locks that key, when a message of the source is erased, and by `prune` if the
//! process died.

use std::sync::Arc;

use crate::db::{Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::{Locked, LogHead};
use crate::kernel::operation::Scope;
use crate::kernel::time::Stamp;
use crate::{Result, Seconds};

/// A fork that has taken this long is taken for dead.
const LONGEST: Seconds = Seconds::new(3600);

/// Reserves the fork's key, and gives the stamp of this attempt.
pub(super) fn begin(fork: &mut Locked<'_>, source: Hash) -> Result<Stamp> {
    fork.reserve()?;
    let (started, place) = (fork.stamp(), fork.place);
    fork.tx.execute(
        "INSERT INTO main.unfinished_forks (conversation, namespace, conversation_id, source, started, shift)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        args![fork.key, place.namespace, place.conversation, source, started, fork.log.last_seq],
    )?;
    Ok(started)
}

/// Whether an attempt's rows are still there.
pub(super) fn stands(fork: &mut Locked<'_>, source: Hash, started: Stamp) -> Result<bool> {
    let sql = "SELECT 1 FROM main.unfinished_forks WHERE conversation = ?1 AND source = ?2 AND started = ?3";
    Ok(fork.tx.row(sql, args![fork.key, source, started])?.is_some())
}

/// Ends the reservation, and keeps the rows.
pub(super) fn end(fork: &mut Locked<'_>) -> Result<()> {
    fork.tx.execute("DELETE FROM main.unfinished_forks WHERE conversation = ?1", args![fork.key])
}

/// Erases what has been copied. No caller has seen its seqs, so they are given again.
pub(crate) fn discard(fork: &mut Locked<'_>) -> Result<()> {
    let shift = fork.tx.value("SELECT shift FROM main.unfinished_forks WHERE conversation = ?1", args![fork.key])?;
    fork.erase_rows()?;
    let LogHead { revision, last_seq, edited, .. } = fork.log;
    fork.log = LogHead { revision, last_seq: shift.unwrap_or(last_seq), edited, ..LogHead::default() };
    Ok(())
}

/// Discards the unfinished copies of a conversation.
pub(super) fn discard_copies(source: &mut Locked<'_>) -> Result<()> {
    for place in places(&mut *source.tx, "source = ?1", args![source.key])? {
        Locked::with(&mut source.tx, &place, |_| Ok(()))?;
    }
    Ok(())
}

/// Discards the forks that dead processes left in a namespace, or in all of them.
pub(crate) async fn discard_abandoned(scope: &Scope, all_namespaces: bool) -> Result<()> {
    let found = scope.read(move |tx, place| {
        let before = Stamp::first_of(tx.time()?.minus(LONGEST));
        places(&mut **tx, "started < ?1 AND (?2 = 1 OR namespace = ?3)", args![before, all_namespaces, place.namespace])
    });
    for place in found.await? {
        scope.change_at(place, Box::new(|_| Ok(()))).await?;
    }
    Ok(())
}

fn places(tx: &mut dyn Tx, condition: &str, args: &[Value<'_>]) -> Result<Vec<Arc<Place>>> {
    let sql =
        format!("SELECT namespace, conversation_id FROM main.unfinished_forks WHERE {condition} ORDER BY conversation");
    tx.list(&sql, args, |mut row| Ok(Place::new(row.take()?, row.take()?)))
}
