//! Ending the conversations that are idle or too long. It reads only the database, so a restart forgets none.

use std::sync::Arc;

use futures_util::future::join_all;

use super::Conclude;
use super::status::{End, Ending};
use crate::data::feature;
use crate::db::{Row, args};
use crate::kernel::ids::Place;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::kernel::time::Stamp;
use crate::kernel::walk;
use crate::reading::summaries;
use crate::work::turns;
use crate::{Error, ErrorCode, Json, Result, Seconds, Status, Time};

/// How many are ended side by side, so that they share commits.
const AT_ONCE: usize = 32;
/// The same where each takes a summary, which a provider may count against a rate limit.
const SUMMARIES_AT_ONCE: usize = 4;

operation! {
    /// Concludes the conversations that are idle or too long, the longest idle first, and says how each ended.
    /// It leaves those with a turn, ready input or a paused LangGraph run. Give `idle`, `max_duration` or both.
    write Store => sweep() -> Vec<Ending>;
    Sweep {
        /// End those that have had no message and no input for this long.
        idle: Seconds,
        /// End those that began, or were last reopened, this long ago.
        max_duration: Seconds,
        /// Time them out, in place of concluding them.
        time_out: bool,
        /// What the summarizer should know of the owner. It is not stored.
        owner: Json,
        /// False to leave the summarizer out.
        summarize: bool,
        /// The most to end.
        limit: usize,
        /// Only say which would end.
        dry_run: bool,
        /// Sweep every namespace of the store, one after another.
        all_namespaces: bool,
    }
}

/// The times at or before which a conversation is due.
#[derive(Clone, Copy)]
struct Cutoffs {
    idle: Option<Time>,
    began: Option<Time>,
}

/// An active conversation, and the times that decide whether it is due.
struct Candidate {
    id: String,
    updated: Stamp,
    began: Time,
}

impl Candidate {
    const COLUMNS: &str = "id, updated, coalesce(reopened_at, created_at)";

    fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self { id: row.take()?, updated: row.take()?, began: row.take()? })
    }

    fn reason(&self, cutoffs: Cutoffs) -> Option<&'static str> {
        if cutoffs.idle.is_some_and(|cutoff| self.updated.time().max(self.began) <= cutoff) {
            return Some("idle");
        }
        cutoffs.began.is_some_and(|cutoff| self.began <= cutoff).then_some("too_long")
    }
}

impl Sweep {
    async fn run(self, scope: Scope) -> Result<Vec<Ending>> {
        if self.idle.is_none() && self.max_duration.is_none() {
            return Err(Error::invalid("a sweep needs idle, max_duration or both"));
        }
        let (all, mut endings) = (self.all_namespaces == Some(true), Vec::new());
        for name in scope.read(move |tx, place| walk::namespaces(&mut **tx, place, all)).await? {
            let room = self.limit.unwrap_or(usize::MAX) - endings.len();
            let ended = self.sweep(scope.at(Place::new(name.clone(), None)), room).await?;
            endings.extend(ended.into_iter().map(|ending| Ending { namespace: all.then(|| name.clone()), ..ending }));
        }
        Ok(endings)
    }

    async fn sweep(&self, scope: Scope, limit: usize) -> Result<Vec<Ending>> {
        let now = scope.read(|tx, _| tx.time()).await?;
        let cutoffs = Cutoffs {
            idle: self.idle.map(|span| now.minus(span)),
            began: self.max_duration.map(|span| now.minus(span)),
        };
        let summarizes =
            summaries::configured(&scope).is_some() && self.summarize != Some(false) && self.time_out != Some(true);
        let at_once = if summarizes { SUMMARIES_AT_ONCE } else { AT_ONCE };

        let (mut endings, mut after) = (Vec::new(), (Stamp(i64::MIN), String::new()));
        while endings.len() < limit {
            let candidates = candidates(&scope, cutoffs, after, at_once.min(limit - endings.len())).await?;
            let Some(last) = candidates.last() else { break };
            after = (last.updated, last.id.clone());
            let due = candidates.into_iter().filter_map(|candidate| Some((candidate.reason(cutoffs)?, candidate.id)));
            for outcome in join_all(due.map(|(reason, id)| self.end(scope.conversation(id), cutoffs, reason))).await {
                match outcome {
                    Ok(ending) => endings.push(ending),
                    Err(error) if has_moved_on(&error) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(endings)
    }

    async fn end(&self, scope: Scope, cutoffs: Cutoffs, reason: &str) -> Result<Ending> {
        let status = if self.time_out == Some(true) { Status::TimedOut } else { Status::Concluded };
        let (end, dry_run) = (End { status, at: None, reason: Some(reason.to_owned()) }, self.dry_run == Some(true));
        if status == Status::Concluded && !dry_run {
            let conclude = Conclude { owner: self.owner.clone(), summarize: self.summarize, ..Conclude::new() };
            return conclude.run_if(scope, end, Arc::new(move |chat| check_due(chat, cutoffs, false))).await;
        }
        let apply = move |chat: &mut Locked<'_>| {
            check_due(chat, cutoffs, dry_run)?;
            if dry_run { end.foresee(chat) } else { end.apply(chat) }
        };
        scope.change(Guard::default(), Box::new(apply)).await
    }
}

async fn candidates(scope: &Scope, cutoffs: Cutoffs, after: (Stamp, String), limit: usize) -> Result<Vec<Candidate>> {
    let sql = format!(
        "SELECT {} FROM main.conversations
        WHERE namespace = ?1 AND status = 'active' AND (updated, id) > (?2, ?3) AND updated <= ?4
            AND (updated <= ?5 OR coalesce(reopened_at, created_at) <= ?6)
        ORDER BY updated, id LIMIT ?7",
        Candidate::COLUMNS
    );
    let idle = cutoffs.idle.map_or(Stamp(i64::MIN), Stamp::last_of);
    // One that is too long may have been updated at any time.
    let latest = if cutoffs.began.is_some() { Stamp(i64::MAX) } else { idle };
    let began = cutoffs.began.map_or(i64::MIN, Time::millis);
    let read = scope.read(move |tx, place| {
        tx.list(&sql, args![place.namespace, after.0, after.1, latest, idle, began, limit], Candidate::from_row)
    });
    read.await
}

/// Fails unless the conversation is due, now that it is locked.
fn check_due(chat: &mut Locked<'_>, cutoffs: Cutoffs, dry_run: bool) -> Result<()> {
    chat.require()?;
    let sql = format!("SELECT {} FROM main.conversations WHERE key = ?1", Candidate::COLUMNS);
    let candidate = chat.tx.list(&sql, args![chat.key], Candidate::from_row)?.pop();
    if candidate.and_then(|candidate| candidate.reason(cutoffs)).is_none()
        || turns::has_work(chat)?
        || feature::is_waiting(chat)?
    {
        return Err(Error::busy(format!("conversation {:?} is in use", chat.place.id())));
    }
    if dry_run { Ok(()) } else { turns::fail_abandoned(chat) }
}

/// Whether somebody else wrote to the conversation, ended it or deleted it since it was found.
fn has_moved_on(error: &Error) -> bool {
    matches!(error.code(), ErrorCode::Busy | ErrorCode::Conflict | ErrorCode::Ended | ErrorCode::NotFound)
}
