//! How the store calls a Python function: the task gives its caller a question in place of a reply.
//!
//! So the function runs on the caller's own thread or loop, where Ctrl-C and cancellation reach it, and no thread of
//! the store's ever takes the GIL.

use std::cell::RefCell;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};
use turnstore::{Embedder, Error, Json, Pending, Result, Summarizer, SummaryDraft, SummaryRequest};

#[pyclass(frozen, module = "turnstore._native")]
pub struct Question {
    json: Json,
    reply: Mutex<Option<oneshot::Sender<Result<Json>>>>,
}

#[pymethods]
impl Question {
    fn json(&self) -> &str {
        self.json.as_str()
    }

    /// Whether it is a list of texts for the embedder.
    fn wants_vectors(&self) -> bool {
        self.json.as_str().starts_with('[')
    }

    fn answer(&self, json: &[u8]) {
        self.send(crate::parse(json));
    }

    fn fail(&self, message: &str) {
        self.send(Err(Error::unavailable(message)));
    }
}

impl Question {
    fn send(&self, answer: Result<Json>) {
        if let Some(reply) = self.reply.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = reply.send(answer);
        }
    }
}

/// Asks the caller of one task.
#[derive(Clone)]
pub struct Caller(pub mpsc::UnboundedSender<Question>);

thread_local!(static POLLING: RefCell<Option<Caller>> = const { RefCell::new(None) });

impl Caller {
    /// The caller of the task that this thread is polling.
    pub fn current() -> Result<Self> {
        POLLING.with_borrow(Clone::clone).ok_or_else(gone)
    }

    pub fn while_polling<T>(&self, poll: impl FnOnce() -> T) -> T {
        POLLING.set(Some(self.clone()));
        let polled = poll();
        POLLING.set(None);
        polled
    }

    pub async fn ask(&self, question: &impl Serialize) -> Result<Json> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Question { json: Json::encode(question)?, reply: Mutex::new(Some(reply)) }).map_err(|_| gone())?;
        answer.await.map_err(|_| gone())?
    }
}

fn gone() -> Error {
    Error::unavailable("no Python caller is waiting for this call")
}

pub struct PythonSummarizer;

impl Summarizer for PythonSummarizer {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        Box::pin(async move { Caller::current()?.ask(&request).await?.decode() })
    }
}

/// It has the function's name.
pub struct PythonEmbedder(pub String);

impl Embedder for PythonEmbedder {
    fn embed(&self, texts: Vec<String>) -> Pending<Vec<Vec<f32>>> {
        Box::pin(async move { Caller::current()?.ask(&texts).await?.decode() })
    }

    fn name(&self) -> String {
        self.0.clone()
    }
}
