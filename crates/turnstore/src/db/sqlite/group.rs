//! Grouped commits: writes that arrive together share one sync, and each is acknowledged only after it.

use super::connection::Connection;
use crate::Result;
use crate::db::Job;

/// Bounds how long the first write of a group waits, and how long other processes do.
const LARGEST_GROUP: usize = 256;

/// Each job, with how its last run ended.
type Group = Vec<(Box<dyn Job>, Result<()>)>;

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

/// A savepoint copies every page that its job touches, and nearly every refusal comes before the first write. So the
/// jobs run without any, and only if one is refused halfway does the group start again with them.
fn run(connection: &Connection, group: &mut Group, mut next: impl FnMut() -> Option<Box<dyn Job>>) -> Result<()> {
    connection.begin_write()?;
    let (mut at, mut with_savepoints) = (0, false);
    while at < LARGEST_GROUP {
        if at == group.len() {
            let Some(job) = next() else { break };
            group.push((job, Ok(())));
        }
        if with_savepoints {
            connection.command("SAVEPOINT job")?;
        }
        let ((job, outcome), mut tx) = (&mut group[at], connection.tx());
        *outcome = job.run(&mut tx);
        if outcome.is_err() && tx.storage_failed {
            return outcome.clone();
        }
        let is_half_done = outcome.is_err() && tx.has_written;
        at += 1;
        if with_savepoints {
            if is_half_done {
                connection.command("ROLLBACK TO job")?;
            }
            connection.command("RELEASE job")?;
        } else if is_half_done && at == 1 {
            return Ok(());
        } else if is_half_done {
            connection.roll_back()?;
            connection.begin_write()?;
            (at, with_savepoints) = (0, true);
        }
    }
    connection.command("COMMIT")
}
