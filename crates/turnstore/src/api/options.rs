//! The settings of a store.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use turnstore_context::named_enum;

use crate::db::Clock;
use crate::reading::recall::embedder;
use crate::reading::summaries::Choice;
use crate::{Embedder, Format, Seconds, Summarizer, Time};

named_enum! {
    /// What a commit survives.
    pub enum Durability as "durability" {
        /// A kill or a power cut.
        Full = "full",
        /// A kill. A power cut can lose the last commits, and leaves the file sound. PostgreSQL follows its own setting.
        Normal = "normal",
    }
}

/// How to open a store.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The namespace that the handle starts in.
    pub(crate) namespace: String,
    /// Whether to make the store if there is none. Otherwise that is `not_found`.
    pub(crate) create: bool,
    /// The format of new messages where a call names none: `openai-chat` unless set.
    pub(crate) format: Option<Format>,
    /// What a commit survives: `full` unless set.
    pub(crate) durability: Option<Durability>,
    /// Whether to replace known credential shapes before they are stored. Once on, it stays on for every writer.
    pub(crate) redact: bool,
    /// Values to replace before they are stored, by name. Any of them turns `redact` on. The store remembers the names.
    pub(crate) secrets: BTreeMap<String, String>,
    /// How many events each namespace keeps: 100,000 in a new store. The store remembers it.
    pub(crate) event_retention: Option<u64>,
    /// How long to wait for the database, before giving up with `unavailable`.
    pub(crate) timeout: Seconds,
    /// The most connections to PostgreSQL, or readers of a SQLite file.
    pub(crate) pool_size: usize,
    /// The PostgreSQL schema that holds the tables: `turnstore` unless set here or in the URL.
    pub(crate) schema: Option<String>,
    /// What makes the summaries of conclusions and compactions. There is none unless set.
    pub(crate) summarizer: Option<Choice>,
    /// What lets recall find messages by their meaning too. There is none unless set.
    pub(crate) embedder: Option<embedder::Choice>,
    /// How long a recall waits for the embedder, before it goes on with words.
    pub(crate) embedder_timeout: Seconds,
    #[serde(skip)]
    pub(crate) clock: Option<Clock>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            namespace: "default".into(),
            create: true,
            format: None,
            durability: None,
            redact: false,
            secrets: BTreeMap::new(),
            event_retention: None,
            timeout: Seconds::new(30),
            pool_size: 8,
            schema: None,
            summarizer: None,
            embedder: None,
            embedder_timeout: Seconds::new(3),
            clock: None,
        }
    }
}

impl Options {
    /// The namespace that the handle starts in. It is `default` unless set.
    pub fn namespace(self, name: impl Into<String>) -> Self {
        Self { namespace: name.into(), ..self }
    }

    /// Whether to make the store if there is none, as it does unless set. Otherwise that is `not_found`.
    pub fn create(self, create: bool) -> Self {
        Self { create, ..self }
    }

    /// The format of new messages where a call names none: `openai-chat` unless set.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// What a commit survives.
    pub fn durability(self, durability: Durability) -> Self {
        Self { durability: Some(durability), ..self }
    }

    /// Whether to replace known credential shapes before they are stored. Once on, it stays on for every writer.
    pub fn redact(self, redact: bool) -> Self {
        Self { redact, ..self }
    }

    /// Registers a value to replace before it is stored, and turns `redact` on.
    pub fn secret(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.secrets.insert(name.into(), value.into());
        self
    }

    /// How many events each namespace keeps: 100,000 in a new store. The store remembers it.
    pub fn event_retention(self, events: u64) -> Self {
        Self { event_retention: Some(events), ..self }
    }

    /// How long to wait for the database, before giving up with `unavailable`: 30 s unless set.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.into(), ..self }
    }

    /// The most connections to PostgreSQL, or readers of a SQLite file: 8 unless set.
    pub fn pool_size(self, pool_size: usize) -> Self {
        Self { pool_size, ..self }
    }

    /// The PostgreSQL schema that holds the tables: `turnstore` unless set here or in the URL.
    pub fn schema(self, name: impl Into<String>) -> Self {
        Self { schema: Some(name.into()), ..self }
    }

    /// What makes the summaries of conclusions and compactions. There is none unless set.
    pub fn summarizer(self, summarizer: impl Summarizer) -> Self {
        Self { summarizer: Some(Choice::Given(Arc::new(summarizer))), ..self }
    }

    /// What lets recall find messages by their meaning too. There is none unless set.
    pub fn embedder(self, embedder: impl Embedder) -> Self {
        Self { embedder: Some(embedder::Choice::Given(Arc::new(embedder))), ..self }
    }

    /// How long a recall waits for the embedder, before it goes on with words: 3 s unless set.
    pub fn embedder_timeout(self, timeout: Duration) -> Self {
        Self { embedder_timeout: timeout.into(), ..self }
    }

    /// A clock in place of the database's, for tests. It decides times, delays and leases, and not how long `wait` is.
    pub fn clock(self, now: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(move || now().millis())), ..self }
    }
}

impl fmt::Debug for Options {
    // The secrets stay out of logs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("namespace", &self.namespace).finish_non_exhaustive()
    }
}
