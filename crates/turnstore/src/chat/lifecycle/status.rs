//! The changes of status, each checked and with its event.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;

use crate::data::conversations::reopen_if_ended;
use crate::db::args;
use crate::kernel::engine::Settings;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{ConversationInfo, Error, ErrorCode, Result, Status, Summary, Time};

/// How a conversation ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Ending {
    /// Its namespace, where all of them were asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The conversation's id.
    pub conversation_id: String,
    /// `concluded` or `timed_out`.
    pub status: Status,
    /// When.
    pub ended_at: Time,
    /// The caller's reason, or a sweep's: `idle` or `too_long`.
    pub reason: Option<String>,
    /// The shareable summary that it ended with.
    pub summary: Option<Summary>,
    /// Why the summarizer gave none.
    pub summary_error: Option<String>,
    /// How many inputs are still in the inbox, and so in no summary. The turn that takes them reopens it.
    pub waiting_inputs: u64,
}

/// The end that a conversation is to get.
#[derive(Clone)]
pub(super) struct End {
    pub status: Status,
    pub at: Option<Time>,
    pub reason: Option<String>,
}

impl End {
    pub fn new(settings: &Settings, status: Status, at: Option<Time>, reason: Option<&str>) -> Result<Self> {
        reason.iter().try_for_each(|reason| check_id("the reason", reason))?;
        Ok(Self { status, at, reason: settings.storable_text_if_given("the reason", reason)? })
    }

    /// Fails unless the conversation exists, is active, and has no running turn but this write's own.
    pub fn check(chat: &Locked<'_>) -> Result<()> {
        chat.require()?;
        if chat.status != Status::Active {
            let message = format!("conversation {:?} is {} already", chat.place.id(), chat.status);
            return Err(Error::new(ErrorCode::Ended, message));
        }
        chat.check_not_busy()
    }

    /// What [`apply`](Self::apply) would give.
    pub fn foresee(&self, chat: &mut Locked<'_>) -> Result<Ending> {
        Self::check(chat)?;
        let waiting = chat.tx.value("SELECT count(*) FROM main.inbox WHERE conversation = ?1", args![chat.key])?;
        Ok(Ending {
            namespace: None,
            conversation_id: chat.place.id().to_owned(),
            status: self.status,
            ended_at: self.at.unwrap_or(chat.now),
            reason: self.reason.clone(),
            summary: None,
            summary_error: None,
            waiting_inputs: waiting.unwrap_or_default(),
        })
    }

    pub fn apply(&self, chat: &mut Locked<'_>) -> Result<Ending> {
        let ending = self.foresee(chat)?;
        chat.status = self.status;
        chat.tx.execute(
            "UPDATE main.conversations SET status = ?2, ended_at = ?3 WHERE key = ?1",
            args![chat.key, chat.status, ending.ended_at],
        )?;
        let ConversationInfo { contact, contact_name, .. } = ConversationInfo::load(&mut *chat.tx, chat.place)?;
        let data = json!({
            "reason": self.reason, "waiting_inputs": ending.waiting_inputs,
            "contact": contact, "contact_name": contact_name,
        });
        chat.emit(&format!("conversation.{}", self.status), data)?;
        Ok(ending)
    }
}

operation! {
    /// Gives an active conversation up, without a summary. From outside a running turn it is `busy`.
    change Conversation => time_out() -> Ending;
    TimeOut {
        /// Why, in a few words, for the event.
        reason: String,
        /// When it ended, for history from elsewhere.
        ended_at: Time,
    }
}

impl Change for TimeOut {
    fn prepare(self, scope: &Scope) -> Result<Apply<Ending>> {
        let end = End::new(&scope.engine.settings, Status::TimedOut, self.ended_at, self.reason.as_deref())?;
        Ok(Box::new(move |chat| end.apply(chat)))
    }
}

operation! {
    /// Makes an ended conversation active again, and sets its summaries aside. One that is active is `invalid`.
    change Conversation => reopen() -> ();
    Reopen {}
}

impl Change for Reopen {
    fn prepare(self, _: &Scope) -> Result<Apply<()>> {
        Ok(Box::new(|chat| {
            chat.require()?;
            if chat.status == Status::Active {
                return Err(Error::invalid(format!("conversation {:?} is active already", chat.place.id())));
            }
            reopen_if_ended(chat)
        }))
    }
}
