//! A JavaScript function as the store's summarizer.

use std::sync::Arc;

use napi::Status;
use napi::bindgen_prelude::Promise;
use napi::threadsafe_function::ThreadsafeFunction;
use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstore::{Error, Json, Pending, Result, Summarizer, SummaryDraft, SummaryRequest};

use crate::text_of;

/// Takes a request, and gives `{"Ok": result}` or `{"Err": error}`. It is weak, so an idle store lets the process end.
pub type Callback = ThreadsafeFunction<String, Promise<String>, String, Status, false, true>;

pub struct JsSummarizer(pub Arc<Callback>);

impl Summarizer for JsSummarizer {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        Box::pin(ask(self.0.clone(), "the summarizer", request))
    }
}

pub async fn ask<T: DeserializeOwned>(
    callback: Arc<Callback>,
    who: &'static str,
    request: impl Serialize,
) -> Result<T> {
    let gone = |error: napi::Error| Error::unavailable(format!("{who} cannot be called: {error}"));
    let request = text_of(&request)?;
    let answer = callback.call_async_catch(request).await.map_err(gone)?.await.map_err(gone)?;
    let answer = answer.parse::<Json>()?.decode::<Result<Json>>()??;
    answer.decode().map_err(|error| error.at(format_args!("{who}'s result")))
}
