//! Recall outside a request, and the tool with which a model asks for it.

use std::collections::HashSet;

use turnstore_context::{Counter, recall_tool};

use super::{Room, Standpoint, find};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Json, Profile, Recalled, Result};

const DEFAULT_BUDGET: u64 = 2000;

operation! {
    /// Gives the messages that bear on a text, as `context` recalls them. A conversation draws on itself and on the
    /// others of its contact, and a contact on all of theirs.
    read Contact | Conversation => recall(
        /// A question, or some words.
        text: String
    ) -> Recalled;
    Recall {
        /// The most tokens in the result's `text`, as OpenAI counts them: 2,000 unless set.
        budget: u64,
    }
}

impl Recall {
    async fn run(self, scope: Scope) -> Result<Recalled> {
        scope.place.check()?;
        let tokens = self.budget.unwrap_or(DEFAULT_BUDGET);
        if tokens == 0 {
            return Err(Error::invalid("the budget is 0: give a number of tokens, or none"));
        }
        let counter = Counter::new(Profile::OpenaiChat, Some("gpt-4o"), &[]);
        Ok(find(&scope, &self.text, Standpoint::End, Room { tokens, counter, held: HashSet::new() }).await?.0)
    }
}

operation! {
    /// Gives the definition of `recall`, as a tool that a model can call. Answer a call with the result's `text`.
    read Conversation => recall_tool(
        /// The provider whose format it is in.
        profile: Profile
    ) -> Vec<Json>;
    RecallTool {}
}

impl RecallTool {
    async fn run(self, _: Scope) -> Result<Vec<Json>> {
        recall_tool(self.profile)
    }
}
