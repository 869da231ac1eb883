//! Copying a conversation into an independent one.
//!
//! A small one is copied in one transaction. A large one takes many short ones, so that other writers get their turn,
//! and appears with the last.

use std::sync::{Arc, OnceLock};

use serde_json::json;

use super::{ConversationInfo, unfinished_fork};
use crate::data::feature::{self, ForkSource};
use crate::data::messages::Copying;
use crate::kernel::ids::{Place, new_id};
use crate::kernel::lock::{Guard, Locked, Path};
use crate::kernel::operation::{Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Error, Result};

/// How often a copy starts over because the source was edited, before it holds the source's lock to the end.
const ATTEMPTS: u32 = 3;

operation! {
    /// Copies the conversation's messages in every version, and its pins, notes, metadata and state, into a new one, and
    /// gives its record. The inbox, the turn and the outbox stay behind. The fork appears whole or not at all.
    guarded Conversation => fork() -> ConversationInfo;
    Fork {
        /// The new conversation's id. A new one is made if none is given.
        id: String,
        /// The last seq to copy. The fork's path ends there.
        until: u64,
    }
}

impl Fork {
    async fn run(self, scope: Scope) -> Result<ConversationInfo> {
        let id = self.id.clone().map_or_else(|| new_id("chat"), Ok)?;
        let target = Place::new(scope.place.namespace.clone(), Some(id));
        target.check()?;
        for _ in 0..ATTEMPTS {
            // The first write checks the key and the revision. If one step is not enough, it fails, which undoes it.
            let large = Arc::new(OnceLock::new());
            let (place, until, found) = (target.clone(), self.until, large.clone());
            let whole = move |source: &mut Locked<'_>| {
                let plan = ForkPlan::new(source, place.clone(), until)?;
                plan.copy_within(source, 1)?.ok_or_else(|| {
                    found.get_or_init(|| plan);
                    Error::unavailable("the fork needs more transactions")
                })
            };
            let outcome = scope.change(Guard::of(&self)?, Box::new(whole)).await;
            let Some(plan) = large.get().filter(|_| outcome.is_err()) else { return outcome };
            let outcome = plan.copy_in_steps(&scope, Guard { expect: None, ..Guard::of(&self)? }).await;
            if outcome.is_ok() {
                return outcome;
            }
            // Locking its key discards what was copied.
            scope.change_at(target.clone(), Box::new(|_| Ok(()))).await?;
            if plan.disturbed.get().is_none() {
                return outcome;
            }
        }
        let until = self.until;
        let whole = move |source: &mut Locked<'_>| {
            let plan = ForkPlan::new(source, target.clone(), until)?;
            plan.copy_within(source, u64::MAX)?.ok_or_else(|| plan.disturbed())
        };
        scope.change(Guard::of(&self)?, Box::new(whole)).await
    }
}

/// What is copied: the source as it was at one moment. Later appends do not disturb it.
#[derive(Clone)]
struct ForkPlan {
    target: Arc<Place>,
    until: u64,
    /// Whether the caller chose `until`.
    is_cut: bool,
    edited: u64,
    path: Path,
    /// Set once the source has been edited, or the copy discarded.
    disturbed: Arc<OnceLock<()>>,
}

/// The copy so far, the shift of its seqs, and the stamp of the attempt.
#[derive(Clone)]
struct Attempt {
    copying: Copying,
    shift: u64,
    started: Stamp,
}

impl ForkPlan {
    fn new(source: &mut Locked<'_>, target: Arc<Place>, until: Option<u64>) -> Result<Self> {
        source.require()?;
        let cut = until.filter(|until| *until <= source.log.last_seq);
        let (until, is_cut) = (cut.unwrap_or(source.log.last_seq), cut.is_some());
        feature::each(|feature| feature.check_fork(source, until))?;
        let log = &source.log;
        Ok(Self { target, until, is_cut, edited: log.edited, path: log.path.clone(), disturbed: Arc::default() })
    }

    /// Makes the fork in this transaction, unless that takes more than so many steps.
    fn copy_within(&self, source: &mut Locked<'_>, steps: u64) -> Result<Option<ConversationInfo>> {
        let from = source.place;
        let is_made = Locked::with(&mut source.tx, &self.target, |fork| {
            let (mut copying, shift) = self.start(from, fork)?;
            for _ in 0..steps {
                copying.step(fork)?;
                if copying.is_done() {
                    return self.finish(from, fork, &copying, shift).map(|()| true);
                }
            }
            Ok(false)
        })?;
        is_made.then(|| ConversationInfo::load(&mut *source.tx, &self.target)).transpose()
    }

    async fn copy_in_steps(&self, scope: &Scope, guard: Guard) -> Result<ConversationInfo> {
        let (plan, from) = (self.clone(), scope.place.clone());
        let begin = move |fork: &mut Locked<'_>| {
            let (copying, shift) = plan.start(&from, fork)?;
            Ok(Attempt { copying, shift, started: unfinished_fork::begin(fork, from.key)? })
        };
        let mut attempt = scope.change_at(self.target.clone(), Box::new(begin)).await?;
        while !attempt.copying.is_done() {
            let plan = self.clone();
            let step = move |source: &mut Locked<'_>| {
                let mut next = attempt.clone();
                plan.resume(source, attempt.started, |fork| next.copying.step(fork)).map(|()| next)
            };
            attempt = scope.change_at(scope.place.clone(), Box::new(step)).await?;
        }
        let plan = self.clone();
        let finish = move |source: &mut Locked<'_>| {
            let from = source.place;
            plan.resume(source, attempt.started, |fork| {
                unfinished_fork::end(fork)?;
                plan.finish(from, fork, &attempt.copying, attempt.shift)
            })?;
            ConversationInfo::load(&mut *source.tx, &plan.target)
        };
        scope.change(guard, Box::new(finish)).await
    }

    /// Goes on with an attempt, if the source and the copy are as it left them.
    fn resume(
        &self,
        source: &mut Locked<'_>,
        started: Stamp,
        work: impl FnOnce(&mut Locked<'_>) -> Result<()>,
    ) -> Result<()> {
        let (key, is_unchanged) = (source.key, source.exists() && source.log.edited == self.edited);
        Locked::with_reserved(&mut source.tx, &self.target, |fork| {
            if is_unchanged && unfinished_fork::stands(fork, key, started)? {
                work(fork)
            } else {
                Err(self.disturbed())
            }
        })
    }

    fn disturbed(&self) -> Error {
        self.disturbed.get_or_init(|| ());
        Error::conflict("the conversation changed while it was forked")
    }

    fn start(&self, source: &Place, fork: &Locked<'_>) -> Result<(Copying, u64)> {
        if fork.exists() {
            return Err(Error::conflict(format!("conversation {:?} exists already", fork.place.id())));
        }
        // Seqs are kept, unless the id belonged to a deleted conversation, whose seqs must not come again.
        let shift = fork.log.last_seq;
        Ok((Copying::new(source.key, self.until, shift), shift))
    }

    fn finish(&self, source: &Place, fork: &mut Locked<'_>, copying: &Copying, shift: u64) -> Result<()> {
        fork.create()?;
        copying.finish(fork, &self.path, self.is_cut)?;
        feature::each(|feature| feature.forked(fork, &ForkSource { place: source, until: self.until, shift }))?;
        fork.revise();
        fork.emit("conversation.forked", json!({ "from": source.id(), "until": self.until }))
    }
}
