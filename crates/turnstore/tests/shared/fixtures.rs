//! Opening a committed store, and comparing what it holds.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use turnstore::{Options, Result, Store, Time};

/// When the newest rows were written.
pub const LATER: &str = "2026-03-04T09:00:00.000Z";

/// The folder with the files of a format version.
pub fn folder(version: u32) -> String {
    format!("{}/../turnstore/tests/format_{version}/store", env!("CARGO_MANIFEST_DIR"))
}

/// Opens a store some time after its last write.
pub fn open(location: &str, after: Duration) -> Store {
    let now = Time::from_millis(LATER.parse::<Time>().unwrap().millis() + after.as_millis() as i64);
    Store::open_with(location, Options::default().clock(move || now)).unwrap()
}

/// Asserts that a result is as expected. It may have further fields, as a later version's will.
#[track_caller]
pub fn has(result: Result<impl Serialize>, expected: Value) {
    fn like(actual: &Value, expected: &Value) -> Value {
        match (actual, expected) {
            (Value::Object(_), Value::Object(fields)) => {
                fields.iter().map(|(name, field)| (name, like(&actual[name], field))).collect()
            }
            (Value::Array(items), Value::Array(wanted)) if items.len() == wanted.len() => {
                items.iter().zip(wanted).map(|(item, wanted)| like(item, wanted)).collect()
            }
            _ => actual.clone(),
        }
    }
    let actual = like(&serde_json::to_value(result.unwrap()).unwrap(), &expected);
    assert!(actual == expected, "\n     got {actual}\nexpected {expected}");
}

pub fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}
