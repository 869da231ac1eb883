//! What one handle assumes where a call does not say.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;

use crate::kernel::engine::Slots;
use crate::reading::summaries::Choice;
use crate::{Conversation, Format, Summarizer};

/// What a handle assumes where a call does not say. Give it to [`Conversation::using`].
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Defaults {
    format: Option<Format>,
    reopen: Option<bool>,
    summarizer: Option<Choice>,
}

impl Defaults {
    /// The format of new messages. Reads still give each message as it is stored.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether a new message reopens a conversation that has ended. Otherwise that is `ended`.
    pub fn reopen(self, reopen: bool) -> Self {
        Self { reopen: Some(reopen), ..self }
    }

    /// What `conclude`, `summarize` and `compact` use, in place of the store's summarizer.
    pub fn summarizer(self, summarizer: impl Summarizer) -> Self {
        Self { summarizer: Some(Choice::Given(Arc::new(summarizer))), ..self }
    }
}

impl fmt::Debug for Defaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Defaults").field("format", &self.format).field("reopen", &self.reopen).finish_non_exhaustive()
    }
}

impl Conversation {
    /// The same conversation, with these defaults over the handle's own. This does no I/O.
    ///
    /// A turn that is begun on it has them too. On a turn, the new handle's writes still go through that turn.
    pub fn using(&self, defaults: Defaults) -> Self {
        let mut scope = self.scope.clone();
        scope.defaults.format = scope.format_or(defaults.format);
        scope.defaults.reopen = defaults.reopen.unwrap_or(scope.defaults.reopen);
        if let Some(choice) = defaults.summarizer {
            scope.settings.insert(Arc::new(Slots::default())).set(choice.summarizer());
        }
        Self { scope }
    }
}
