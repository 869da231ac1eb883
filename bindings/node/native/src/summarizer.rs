//! A JavaScript function as the store's summarizer.

use std::sync::Arc;

use napi::Status;
use napi::bindgen_prelude::Promise;
use napi::threadsafe_function::ThreadsafeFunction;
use turnstore::{Error, Json, Pending, Result, Summarizer, SummaryDraft, SummaryRequest};

use crate::text_of;

/// Takes a request, and gives `{"Ok": draft}` or `{"Err": error}`. It is weak, so an idle store lets the process end.
pub type Callback = ThreadsafeFunction<String, Promise<String>, String, Status, false, true>;

pub struct JsSummarizer(pub Arc<Callback>);

impl Summarizer for JsSummarizer {
    fn summarize(&self, request: SummaryRequest) -> Pending<SummaryDraft> {
        let callback = self.0.clone();
        let gone = |error: napi::Error| Error::unavailable(format!("the summarizer cannot be called: {error}"));
        Box::pin(async move {
            let request = text_of(&request)?;
            let answer = callback.call_async_catch(request).await.map_err(gone)?.await.map_err(gone)?;
            let answer = answer.parse::<Json>()?.decode::<Result<Json>>()??;
            answer.decode().map_err(|error| error.at("the summarizer's result"))
        })
    }
}
