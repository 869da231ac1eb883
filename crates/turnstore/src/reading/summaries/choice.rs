//! The summarizer in a store's options.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{ExtractiveSummarizer, OpenaiSummarizer, Summarizer};
use crate::kernel::operation::Scope;

/// A built-in summarizer.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "SummarizerChoice")]
pub(crate) enum Choice {
    /// Quotes the conversation's first, last and weightiest sentences, with no model.
    Extractive,
    /// Asks a model at any OpenAI-compatible endpoint.
    Openai(OpenaiSummarizer),
    #[serde(skip)]
    Given(Arc<dyn Summarizer>),
}

impl Choice {
    pub fn summarizer(self) -> Arc<dyn Summarizer> {
        match self {
            Self::Extractive => Arc::new(ExtractiveSummarizer::new()),
            Self::Openai(summarizer) => Arc::new(summarizer),
            Self::Given(summarizer) => summarizer,
        }
    }
}

/// The handle's summarizer, or else the one that the store was opened with.
pub(crate) fn configured(scope: &Scope) -> Option<Arc<dyn Summarizer>> {
    scope.setting::<Arc<dyn Summarizer>>().as_deref().cloned()
}
