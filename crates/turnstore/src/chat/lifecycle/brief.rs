//! A conversation at a glance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::conversations::last_entries;
use crate::kernel::operation::{Scope, operation};
use crate::reading::summaries;
use crate::{ConversationInfo, Entry, Result, Summary};

const LAST_MESSAGES: usize = 5;

/// A conversation at a glance. It holds nothing of the private summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Brief {
    /// Its record.
    pub conversation: ConversationInfo,
    /// Its shareable summary.
    pub summary: Option<Summary>,
    /// Why the summarizer failed, unless a summary has been stored since.
    pub summary_error: Option<String>,
    /// Its last messages, oldest first.
    pub last_messages: Vec<Entry>,
}

operation! {
    /// Gives the conversation's record, its shareable summary and its last messages, or `not_found`.
    read Conversation => brief() -> Brief;
    GetBrief {
        /// How many messages: 5 unless set.
        last: usize,
    }
}

impl GetBrief {
    async fn run(self, scope: Scope) -> Result<Brief> {
        let last = self.last.unwrap_or(LAST_MESSAGES);
        let read = scope.read(move |tx, place| {
            Ok(Brief {
                conversation: ConversationInfo::load(&mut **tx, place)?,
                summary: summaries::shareable(&mut **tx, place.key, false)?,
                summary_error: summaries::failure(&mut **tx, place.key)?,
                last_messages: last_entries(&mut **tx, &[place.key], last, None)?.pop().unwrap_or_default(),
            })
        });
        read.await
    }
}
