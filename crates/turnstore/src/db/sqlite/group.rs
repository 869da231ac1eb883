//! Grouped commits: writes that arrive together share one sync, and each is acknowledged only after it.

use super::connection::Connection;
use crate::Result;
use crate::db::Job;

/// Bounds how long the first write of a group waits, and how long other processes do.
const LARGEST_GROUP: usize = 256;

/// Runs `first`, and the writes that `next` has ready, in one transaction.
pub(super) fn commit(connection: &Connection, first: Box<dyn Job>, next: impl FnMut() -> Option<Box<dyn Job>>) {
    let mut group = vec![(first, Ok(()))];
    let committed = run(connection, &mut group, next);
    let ended = committed.and(connection.roll_back());
    for (job, outcome) in group {
        // A refusal may rest on a neighbour's write, so it stands only if that committed.
        job.finish(ended.clone().and(outcome));
    }
}

fn run(
    connection: &Connection,
    group: &mut Vec<(Box<dyn Job>, Result<()>)>,
    mut next: impl FnMut() -> Option<Box<dyn Job>>,
) -> Result<()> {
    connection.begin_write()?;
    for at in 0..LARGEST_GROUP {
        if at > 0 {
            let Some(job) = next() else { break };
            group.push((job, Ok(())));
        }
        let (job, outcome) = &mut group[at];
        if at > 0 {
            connection.command("SAVEPOINT job")?;
        }
        let mut tx = connection.tx();
        *outcome = job.run(&mut tx);
        if outcome.is_err() && tx.storage_failed {
            return outcome.clone();
        }
        if at == 0 && outcome.is_err() {
            // The first job needs no savepoint, since undoing it undoes nobody else.
            return Ok(());
        }
        if outcome.is_err() {
            connection.command("ROLLBACK TO job")?;
        }
        if at > 0 {
            connection.command("RELEASE job")?;
        }
    }
    connection.command("COMMIT")
}
