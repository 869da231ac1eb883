//! Concluding: the summary is made first, outside any transaction, and stored with the end if nothing came between.

use std::sync::Arc;

use super::status::{End, Ending};
use crate::db::args;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::reading::summaries::{self, NewSummaries, Reading};
use crate::{Error, ErrorCode, Json, PrivateSummary, Result, Status, SummaryPurpose, Time};

/// How often a summary is brought up to date, before a conversation that keeps changing is left active.
const ROUNDS: usize = 3;

operation! {
    /// Brings an active conversation to an end, with a summary if the store has a summarizer. If that fails it ends
    /// all the same, and the failure is on record. From outside a running turn it is `busy`.
    ///
    /// Messages that are appended meanwhile are summarized too. Input that is sent meanwhile keeps the conversation
    /// active, and makes this a `conflict`.
    guarded Conversation => conclude() -> Ending;
    Conclude {
        /// The shareable summary, in place of the summarizer's work.
        summary: String,
        /// The owner's private summary, in place of the summarizer's.
        private_summary: PrivateSummary,
        /// What the summarizer should know of the owner, such as goals and interests. It is not stored.
        owner: Json,
        /// False to leave the summarizer out.
        summarize: bool,
        /// Why, in a few words, for the event.
        reason: String,
        /// When it ended, for history from elsewhere.
        ended_at: Time,
    }
}

/// A further condition on a conclusion, checked before the summary and again with the end.
pub(super) type Condition = Arc<dyn Fn(&mut Locked<'_>) -> Result<()> + Send + Sync>;

/// How far a conversation had come when it was looked at.
#[derive(Clone, Copy)]
struct Seen {
    revision: u64,
    last_seq: u64,
    last_ticket: u64,
}

impl Conclude {
    async fn run(self, scope: Scope) -> Result<Ending> {
        let end = End::new(&scope.engine.settings, Status::Concluded, self.ended_at, self.reason.as_deref())?;
        self.run_if(scope, end, Arc::new(|_| Ok(()))).await
    }

    pub(super) async fn run_if(self, scope: Scope, end: End, condition: Condition) -> Result<Ending> {
        let settings = &scope.engine.settings;
        let conclusion = Conclusion {
            end,
            given: NewSummaries::new(settings, self.summary.as_deref(), self.private_summary.as_ref())?,
            condition,
        };
        let is_wanted =
            self.summary.is_none() && self.summarize != Some(false) && summaries::configured(&scope).is_some();
        if !is_wanted || summaries::is_repeat(&scope, &self).await? {
            return scope.change(Guard::of(&self)?, Box::new(move |chat| conclusion.apply(chat, None))).await;
        }

        let mut reading = Reading::new(&scope, SummaryPurpose::Conclusion, self.owner.as_ref())?;
        let first = conclusion.look(&scope, self.expect, None).await?;
        let (mut seen, mut round) = (first, 1);
        loop {
            let made = reading.summarize(0, seen.last_seq).await.and_then(|draft| match draft {
                Some(draft) => NewSummaries::new(settings, Some(&draft.text), draft.private.as_ref()),
                None => Ok(NewSummaries::default()),
            });
            let finishing = conclusion.clone();
            let finish = move |chat: &mut Locked<'_>| {
                finishing.check(chat, Some(first))?;
                if made.is_ok() && chat.revision() != seen.revision {
                    let id = chat.place.id();
                    return Err(Error::conflict(format!("conversation {id:?} kept changing while it was summarized")));
                }
                finishing.apply(chat, Some(&made))
            };
            match scope.change(Guard::of(&self)?, Box::new(finish)).await {
                // Any conflict but a changed log is met again by the look.
                Err(error) if error.code() == ErrorCode::Conflict && round < ROUNDS => round += 1,
                outcome => return outcome,
            }
            seen = conclusion.look(&scope, self.expect, Some(first)).await?;
        }
    }
}

#[derive(Clone)]
struct Conclusion {
    end: End,
    given: NewSummaries,
    condition: Condition,
}

impl Conclusion {
    /// Makes the checks ahead, so that no summary is paid for in vain.
    async fn look(&self, scope: &Scope, expect: Option<u64>, first: Option<Seen>) -> Result<Seen> {
        let conclusion = self.clone();
        let look = summaries::look(scope, expect, move |chat| {
            conclusion.check(chat, first)?;
            (conclusion.condition)(chat)?;
            Ok((chat.revision(), chat.log.end(), chat.work.last_ticket))
        });
        look.await.map(|(revision, last_seq, last_ticket)| Seen { revision, last_seq, last_ticket })
    }

    fn check(&self, chat: &mut Locked<'_>, first: Option<Seen>) -> Result<()> {
        End::check(chat)?;
        // Under a turn, input always waits for the next one.
        let Some(first) = first.filter(|_| chat.fence.is_none()) else { return Ok(()) };
        let sql = "SELECT position FROM main.inbox WHERE conversation = ?1 AND position > ?2 LIMIT 1";
        match chat.tx.row(sql, args![chat.key, first.last_ticket])? {
            None => Ok(()),
            Some(_) => Err(Error::conflict(format!(
                "input was sent to conversation {:?} while it was summarized, so it stays active",
                chat.place.id()
            ))),
        }
    }

    fn apply(&self, chat: &mut Locked<'_>, made: Option<&Result<NewSummaries>>) -> Result<Ending> {
        (self.condition)(chat)?;
        let mut ending = self.end.apply(chat)?;
        let summaries = match made {
            Some(Ok(made)) => self.given.clone().or(made),
            _ => self.given.clone(),
        };
        ending.summary = summaries.store(chat, chat.log.end(), ending.ended_at)?;
        if let Some(Err(error)) = made {
            ending.summary_error = Some(summaries::record_failure(chat, error)?);
        }
        Ok(ending)
    }
}
