//! What each provider accepts is sent as it is stored, and what it refuses is mended, whatever the history's format.

mod endpoints;
mod limits;
mod reasoning;
mod sdks;
mod tools;
mod unchanged;

use serde_json::Value;
use turnstore_context::{Context, Format, Profile};

use crate::support::{history, request, rules, sent, target};

#[track_caller]
fn built(format: Format, profile: Profile, model: &str, messages: &Value) -> Context {
    request(&history(format, messages.as_array().unwrap().clone()), &target(profile, model))
}

/// Checks that a history in the profile's own format gets exactly these rules applied, and gives what is sent.
#[track_caller]
fn applies(expected: &[&str], profile: Profile, model: &str, messages: Value) -> Vec<Value> {
    let context = built(profile.format(), profile, model, &messages);
    assert_eq!(rules(&context), expected, "{}", context.request);
    if expected.is_empty() {
        assert_eq!(Value::from(sent(&context)), messages);
    }
    sent(&context)
}

fn base64(bytes: impl AsRef<[u8]>) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
}
