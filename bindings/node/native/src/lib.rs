//! The native module of the Node package: handles that run operations by name, with JSON text in and out.
//!
//! Every future is polled on napi's threads, so nothing here parses or waits on the event loop.
//! `../src/native.ts` declares what JavaScript sees of it.

mod embedder;
mod handle;
mod import;
mod summarizer;

use std::sync::Arc;

use napi_derive::napi;
use schemars::generate::SchemaSettings;
use turnstore::{Error, ErrorCode, Json, Options, Store, SummaryDraft, SummaryRequest, dynamic};
use turnstore_import::{ImportOptions, ImportReport, Progress};

use self::embedder::JsEmbedder;
pub use self::handle::{Cancellation, Handle};
pub use self::import::convert_messages;
use self::summarizer::{Callback, JsSummarizer};

/// Opens a store.
#[napi]
pub async fn open(
    location: String,
    options: String,
    summarizer: Option<Arc<Callback>>,
    embedder: Option<Arc<Callback>>,
    embedder_name: String,
) -> napi::Result<Handle> {
    let mut options: Options = options.parse::<Json>().and_then(|json| json.decode()).map_err(rejection)?;
    if let Some(callback) = summarizer {
        options = options.summarizer(JsSummarizer(callback));
    }
    if let Some(callback) = embedder {
        options = options.embedder(JsEmbedder { callback, name: embedder_name });
    }
    Store::open_async(location, options).await.map(Handle::from).map_err(rejection)
}

/// The catalog, with the types of what is wrapped by hand. The package's typed methods are generated from it.
#[napi]
pub fn describe() -> String {
    let mut outputs = SchemaSettings::draft2020_12().for_serialize().into_generator();
    outputs.subschema_for::<(ErrorCode, SummaryRequest, ImportReport, Progress)>();
    let mut inputs = SchemaSettings::draft2020_12().for_deserialize().into_generator();
    inputs.subschema_for::<(SummaryDraft, ImportOptions)>();

    // As in the catalog, a type that is both given and returned is described as it is given.
    let mut description = dynamic::describe();
    for (name, schema) in inputs.take_definitions(true).into_iter().chain(outputs.take_definitions(true)) {
        if description["$defs"].get(&name).is_none() {
            description["$defs"][name] = schema;
        }
    }
    description.to_string()
}

fn text_of(value: &impl serde::Serialize) -> turnstore::Result<String> {
    Ok(Json::encode(value)?.as_str().to_owned())
}

/// Carries an error to JavaScript as JSON, since napi's own has no place for its code.
fn rejection(error: Error) -> napi::Error {
    napi::Error::from_reason(serde_json::json!(error).to_string())
}
