//! An embedder that asks the Embeddings API of OpenAI, or of a server like it.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Embedder;
use crate::kernel::engine::on_a_thread;
use crate::reading::endpoint::{Client, Endpoint};
use crate::{Error, ErrorCode, Json, Pending, Result, Seconds};

const TIMEOUT: Duration = Duration::from_secs(60);
/// A text that is refused at this length is not refused for its length.
const SHORT_BYTES: usize = 250;

/// Asks a model at any OpenAI-compatible endpoint.
///
/// What it sends is far within OpenAI's limits. Other servers take as few as 10 texts or 512 tokens, so a request that
/// is refused is sent again with half of the texts, or half of the text.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenaiEmbedder {
    /// The model's name.
    model: String,
    /// The URL before `/embeddings`: `OPENAI_BASE_URL` unless set, or else OpenAI's.
    base_url: Option<String>,
    /// The key: `OPENAI_API_KEY` unless set. An empty one is not sent.
    api_key: Option<String>,
    /// How long one attempt may take: a minute unless set.
    timeout: Option<Seconds>,
    /// How often a request is tried again: 2 unless set.
    retries: Option<u32>,
    /// More fields for the body of each request, such as `dimensions`.
    settings: Option<Json>,
    #[serde(skip)]
    connection: Arc<Connection>,
}

/// What one request leaves for the next.
#[derive(Default)]
struct Connection {
    client: OnceLock<Result<Client>>,
    /// The most texts in a request, once the server has refused more. Until then 0.
    most_texts: AtomicUsize,
}

impl OpenaiEmbedder {
    /// An embedder that asks this model.
    pub fn new(model: impl Into<String>) -> Self {
        let (model, connection) = (model.into(), Arc::default());
        Self { model, base_url: None, api_key: None, timeout: None, retries: None, settings: None, connection }
    }

    /// The URL before `/embeddings`: `OPENAI_BASE_URL` unless set, or else OpenAI's.
    pub fn base_url(self, url: impl Into<String>) -> Self {
        Self { base_url: Some(url.into()), ..self.unconnected() }
    }

    /// The key: `OPENAI_API_KEY` unless set. An empty one is not sent.
    pub fn api_key(self, key: impl Into<String>) -> Self {
        Self { api_key: Some(key.into()), ..self.unconnected() }
    }

    /// How long one attempt may take: a minute unless set.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout.into()), ..self.unconnected() }
    }

    /// How often a request is tried again: 2 unless set.
    pub fn retries(self, retries: u32) -> Self {
        Self { retries: Some(retries), ..self.unconnected() }
    }

    /// More fields for the body of each request, such as `dimensions`.
    pub fn settings(self, settings: impl Into<Json>) -> Self {
        Self { settings: Some(settings.into()), ..self.unconnected() }
    }

    fn unconnected(self) -> Self {
        Self { connection: Arc::default(), ..self }
    }

    fn embed_now(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let client = self.connection.client.get_or_init(|| {
            Client::new(Endpoint {
                path: "/embeddings",
                model: &self.model,
                base_url: self.base_url.clone(),
                api_key: self.api_key.clone(),
                timeout: self.timeout.map_or(TIMEOUT, Duration::from),
                retries: self.retries,
                settings: self.settings.as_ref(),
            })
        });
        let client = client.as_ref().map_err(Error::clone)?;
        let known = Some(self.connection.most_texts.load(Ordering::Relaxed)).filter(|most| *most > 0);
        let (mut vectors, mut most, mut was_too_long) = (Vec::new(), known.unwrap_or(texts.len()), false);
        let mut bytes = usize::MAX;
        while vectors.len() < texts.len() {
            let batch = texts[vectors.len()..].iter().take(most);
            let batch: Vec<&str> = batch.map(|text| &text[..text.floor_char_boundary(bytes)]).collect();
            match client.send("input", json!(batch), false) {
                Ok(response) => {
                    vectors.extend(vectors_of(response, batch.len())?);
                    bytes = usize::MAX;
                }
                Err(error) if error.code() != ErrorCode::Invalid => return Err(error),
                Err(_) if batch.len() > 1 => most = batch.len() / 2,
                Err(_) if batch[0].len() > SHORT_BYTES => (bytes, was_too_long) = (batch[0].len() / 2, true),
                Err(error) => return Err(error),
            }
        }
        if most < texts.len() && !was_too_long {
            self.connection.most_texts.store(most, Ordering::Relaxed);
        }
        Ok(vectors)
    }
}

fn vectors_of(response: Value, count: usize) -> Result<Vec<Vec<f32>>> {
    #[derive(Deserialize)]
    struct Response {
        data: Vec<Item>,
    }
    #[derive(Deserialize)]
    struct Item {
        /// Some servers leave out that of the first.
        index: Option<usize>,
        embedding: Vec<f32>,
    }
    let data = serde_json::from_value(response).map(|Response { data }| data).ok().filter(|data| data.len() == count);
    let mut data =
        data.ok_or_else(|| Error::invalid("the endpoint's answer is not one list of numbers for each text"))?;
    data.sort_by_key(|item| item.index.unwrap_or(0));
    Ok(data.into_iter().map(|item| item.embedding).collect())
}

impl Embedder for OpenaiEmbedder {
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
        let embedder = self.clone();
        Box::pin(on_a_thread(move || embedder.embed_now(&texts)))
    }

    fn name(&self) -> String {
        self.model.clone()
    }
}

impl fmt::Debug for OpenaiEmbedder {
    // The key stays out of logs, and so does the URL, which may hold one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpenaiEmbedder").field("model", &self.model).finish_non_exhaustive()
    }
}
