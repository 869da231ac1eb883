//! What turns texts into vectors.

mod openai;

use std::sync::Arc;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::openai::OpenaiEmbedder;
use super::vectors::Vector;
use crate::kernel::engine::Engine;
use crate::{Error, Pending, Result};

/// Lets recall find messages by their meaning. Set it with [`Options::embedder`](crate::Options::embedder).
///
/// It runs outside any transaction, on the caller's task, so it must not block for long.
///
/// ```
/// use turnstore::{Embedder, Options, Pending};
///
/// struct Vowels;
///
/// impl Embedder for Vowels {
///     fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
///         let vector = |text: &String| "aeiou".chars().map(|vowel| text.matches(vowel).count() as f32).collect();
///         Box::pin(std::future::ready(Ok(texts.iter().map(vector).collect())))
///     }
/// }
///
/// let options = Options::default().embedder(Vowels);
/// ```
pub trait Embedder: Send + Sync + 'static {
    /// Gives a vector for each text, in order. There are at most 64 texts, of at most about 2,000 bytes each.
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>>;

    /// The model's name. Vectors that were made under another are made again, as they are when the model's answers change.
    fn name(&self) -> String {
        String::new()
    }
}

/// A built-in embedder.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "EmbedderChoice")]
pub(crate) enum Choice {
    /// Asks a model at any OpenAI-compatible endpoint.
    Openai(OpenaiEmbedder),
    #[serde(skip)]
    Given(Arc<dyn Embedder>),
}

/// The embedder that a store was opened with.
pub(crate) struct Embedding {
    embedder: Arc<dyn Embedder>,
    /// How long a recall waits for it.
    pub(super) patience: Duration,
}

impl Embedding {
    pub fn new(choice: Choice, patience: Duration) -> Self {
        let embedder: Arc<dyn Embedder> = match choice {
            Choice::Openai(embedder) => Arc::new(embedder),
            Choice::Given(embedder) => embedder,
        };
        Self { embedder, patience }
    }

    pub(super) fn name(&self) -> String {
        self.embedder.name()
    }

    /// One for each text, and all of one length.
    pub(super) async fn vectors(&self, texts: Vec<String>) -> Result<Vec<Vector>> {
        let count = texts.len();
        if count == 0 {
            return Ok(Vec::new());
        }
        let vectors = self.embedder.embed(texts).await.map_err(|error| error.at("the embedder failed"))?;
        let fault = match &vectors[..] {
            all if all.len() != count => format!("{} vectors for {count} texts", all.len()),
            [first, ..] if first.is_empty() => "an empty vector".into(),
            all if all.iter().any(|vector| vector.len() != all[0].len()) => "vectors that differ in length".into(),
            all if all.iter().flatten().any(|number| !number.is_finite()) => "a number that is not finite".into(),
            all => return Ok(all.iter().map(|numbers| Vector::of(numbers)).collect()),
        };
        Err(Error::invalid(format!("the embedder gave {fault}")))
    }
}

/// Text is about to leave the process, so this reads the stored rules too: another may have turned redaction on.
pub(super) async fn configured(engine: &Engine) -> Result<Option<Arc<Embedding>>> {
    let Some(embedding) = engine.settings.slots.find() else { return Ok(None) };
    engine.load_rules().await?;
    Ok(Some(embedding))
}
