//! Summarizing without ending: for a conversation that goes on, or one whose summary failed.

use super::reading::{count_rows, removed_meanwhile};
use super::{NewSummaries, Reading, Summary, SummaryPurpose, is_repeat, look, record_failure, shareable};
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Json, Result};

operation! {
    /// Has the summarizer read the log as it stands, stores both summaries and gives the shareable one, or none if there
    /// are no messages. The status stays. If the summarizer fails, so does this, and the failure is on record.
    guarded Conversation => summarize() -> Option<Summary>;
    Summarize {
        /// What the summarizer should know of the owner, such as goals and interests. It is not stored.
        owner: Json,
    }
}

impl Summarize {
    async fn run(self, scope: Scope) -> Result<Option<Summary>> {
        let guard = Guard::of(&self)?;
        if is_repeat(&scope, &self).await? {
            return scope.change(guard, Box::new(|chat| Err(removed_meanwhile(chat)))).await;
        }
        let mut reading = Reading::new(&scope, SummaryPurpose::Conclusion, self.owner.as_ref())?;
        let (revision, through, edit_mark) = look(&scope, self.expect, |chat| {
            chat.require().map(|()| (chat.revision(), chat.log.end(), chat.log.edited))
        })
        .await?;
        let made = match reading.summarize(0, through).await {
            Ok(None) => NewSummaries::default(),
            Ok(Some(draft)) => NewSummaries::new(&scope.engine.settings, Some(&draft.text), draft.private.as_ref())?,
            Err(error) => {
                let failure = error.clone();
                let record = move |chat: &mut Locked<'_>| chat.require().and_then(|()| record_failure(chat, &failure));
                return scope.change(Guard::default(), Box::new(record)).await.and(Err(error));
            }
        };
        let (rows_read, edit_mark) = (reading.rows_read, reading.confirm(0, through, edit_mark).await?);
        let store = move |chat: &mut Locked<'_>| {
            let is_on_path = chat.log.path.contains(through);
            if chat.log.edited != edit_mark
                || (chat.revision() != revision && (!is_on_path || count_rows(chat, 0, through)? != rows_read))
            {
                return Err(removed_meanwhile(chat));
            }
            // One that was stored meanwhile, with a conclusion say, may cover messages that this one never read.
            let stored = shareable(&mut *chat.tx, chat.key, false)?;
            if let Some(newer) = stored.filter(|stored| stored.through_seq > through) {
                return Ok(Some(newer));
            }
            made.store(chat, through, chat.now)
        };
        scope.change(guard, Box::new(store)).await
    }
}
