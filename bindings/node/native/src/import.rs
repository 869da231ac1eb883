//! Bringing in the history of other stores.

use std::ops::ControlFlow;

use napi::Status;
use napi::threadsafe_function::ThreadsafeFunction;
use napi::tokio::{runtime, task};
use napi_derive::napi;
use turnstore::{Error, Json, Result, Store};
use turnstore_import::Progress;

use crate::{rejection, text_of};

/// Takes the progress, and says whether to go on.
pub type OnProgress = ThreadsafeFunction<String, bool, String, Status, false>;

/// Imports on a thread of its own, and gives the report.
pub async fn import(store: Store, options: String, on_progress: OnProgress) -> Result<String> {
    let runtime = runtime::Handle::current();
    let tell = move |progress: &Progress| {
        let asking = on_progress.call_async_catch(serde_json::json!(progress).to_string());
        // An error means that JavaScript is gone.
        if runtime.block_on(asking).unwrap_or(false) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let run = move || text_of(&turnstore_import::import(&store, options.parse::<Json>()?.decode()?, tell)?);
    task::spawn_blocking(run).await.map_err(|error| Error::unavailable(format!("the import stopped: {error}")))?
}

/// Converts another store's records to entries.
#[napi]
pub async fn convert_messages(source: String, records: String) -> napi::Result<String> {
    let convert = || text_of(&turnstore_import::convert_messages(source.parse()?, &records.parse()?)?);
    convert().map_err(rejection)
}
