//! The native module of the Node package: handles that run operations by name, with JSON text in and out.
//!
//! Every future is polled on napi's threads, so nothing here parses or waits on the event loop.
//! `../src/native.ts` declares what JavaScript sees of it.

mod handle;

use napi_derive::napi;
use schemars::schema_for;
use turnstore::{Error, ErrorCode, Json, Options, Store, dynamic};

pub use self::handle::{Cancellation, Handle};

/// Opens a store.
#[napi]
pub async fn open(location: String, options: String) -> napi::Result<Handle> {
    let options: Options = options.parse::<Json>().and_then(|json| json.decode()).map_err(rejection)?;
    Store::open_async(location, options).await.map(Handle::from).map_err(rejection)
}

/// The catalog, with the types of what is wrapped by hand. The package's typed methods are generated from it.
#[napi]
pub fn describe() -> String {
    let mut description = dynamic::describe();
    description["$defs"]["ErrorCode"] = schema_for!(ErrorCode).into();
    description.to_string()
}

/// Carries an error to JavaScript as JSON, since napi's own has no place for its code.
fn rejection(error: Error) -> napi::Error {
    napi::Error::from_reason(serde_json::json!(error).to_string())
}
