//! A summarizer that asks a model, through the Chat Completions API of OpenAI or of a server like it.

mod completion;
mod prompts;

use std::fmt;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

use self::completion::complete;
use super::summarizer::{Bills, PART_BYTES};
use super::{Summarizer, SummaryDraft, SummaryRequest};
use crate::kernel::engine::on_a_thread;
use crate::reading::endpoint::{Client, Endpoint};
use crate::{Json, Pending, Result, Seconds};

const TIMEOUT: Duration = Duration::from_secs(600);

/// Asks a model at any OpenAI-compatible endpoint.
///
/// Where there is an owner, a second request makes the private summary, so the model that writes the shareable one
/// knows nothing that it could leak.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenaiSummarizer {
    /// The model's name.
    model: String,
    /// The URL before `/chat/completions`: `OPENAI_BASE_URL` unless set, or else OpenAI's.
    base_url: Option<String>,
    /// The key: `OPENAI_API_KEY` unless set. An empty one is not sent.
    api_key: Option<String>,
    /// How long one attempt may take: 10 minutes unless set.
    timeout: Option<Seconds>,
    /// How often a request is tried again: 2 unless set.
    retries: Option<u32>,
    /// About how many bytes of the conversation a request may hold: 100,000 unless set.
    part_bytes: Option<usize>,
    /// More fields for the body of each request, such as `temperature`.
    settings: Option<Json>,
}

impl OpenaiSummarizer {
    /// A summarizer that asks this model.
    pub fn new(model: impl Into<String>) -> Self {
        let model = model.into();
        Self { model, base_url: None, api_key: None, timeout: None, retries: None, part_bytes: None, settings: None }
    }

    /// The URL before `/chat/completions`: `OPENAI_BASE_URL` unless set, or else OpenAI's.
    pub fn base_url(self, url: impl Into<String>) -> Self {
        Self { base_url: Some(url.into()), ..self }
    }

    /// The key: `OPENAI_API_KEY` unless set. An empty one is not sent.
    pub fn api_key(self, key: impl Into<String>) -> Self {
        Self { api_key: Some(key.into()), ..self }
    }

    /// How long one attempt may take: 10 minutes unless set.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout.into()), ..self }
    }

    /// How often a request is tried again: 2 unless set.
    pub fn retries(self, retries: u32) -> Self {
        Self { retries: Some(retries), ..self }
    }

    /// About how many bytes of the conversation a request may hold: 100,000 unless set.
    pub fn part_bytes(self, bytes: usize) -> Self {
        Self { part_bytes: Some(bytes), ..self }
    }

    /// More fields for the body of each request, such as `temperature`.
    pub fn settings(self, settings: impl Into<Json>) -> Self {
        Self { settings: Some(settings.into()), ..self }
    }

    fn draft(&self, request: &SummaryRequest, bills: Bills) -> Result<SummaryDraft> {
        let client = Client::new(Endpoint {
            path: "/chat/completions",
            model: &self.model,
            base_url: self.base_url.clone(),
            api_key: self.api_key.clone(),
            timeout: self.timeout.map_or(TIMEOUT, Duration::from),
            retries: self.retries,
            settings: self.settings.as_ref(),
        })?;
        let mut draft = SummaryDraft::new(complete(&client, &prompts::shareable(request), &bills)?);
        if request.owner.is_some() {
            draft.private = Some(prompts::read_private(&complete(&client, &prompts::private(request), &bills)?)?);
        }
        Ok(draft)
    }
}

impl Summarizer for OpenaiSummarizer {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        let (bills, billed) = std::sync::mpsc::channel();
        let drafting = self.summarize_and_bill(request, bills);
        // A summarizer that wraps this one hands its draft on, and the bill with it.
        Box::pin(async move {
            let mut draft = drafting.await?;
            for (model, usage) in billed.try_iter() {
                (draft.model, draft.usage) = (model, Some(draft.usage.unwrap_or_default().plus(usage)));
            }
            Ok(draft)
        })
    }

    fn summarize_and_bill(&self, request: SummaryRequest, bills: Bills) -> Pending<SummaryDraft> {
        let summarizer = self.clone();
        Box::pin(on_a_thread(move || summarizer.draft(&request, bills)))
    }

    fn part_bytes(&self) -> usize {
        self.part_bytes.unwrap_or(PART_BYTES)
    }
}

impl fmt::Debug for OpenaiSummarizer {
    // The key stays out of logs, and so does the URL, which may hold one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpenaiSummarizer").field("model", &self.model).finish_non_exhaustive()
    }
}
