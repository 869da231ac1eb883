//! The providers' rules, checked on the wire body. It shares no code with the crate.

mod anthropic;
mod bedrock;
mod chat;
mod gemini;
mod responses;

use serde_json::Value;
use turnstore_context::{Json, Profile};

/// The ids of the rules that a request breaks. `strictest` adds those that only some models have.
pub fn faults(profile: Profile, strictest: bool, request: &Json) -> Vec<&'static str> {
    let Ok(body) = serde_json::from_str::<Value>(request.as_str()) else { return vec!["A21"] };
    let mut verdict = Verdict { faults: Vec::new(), strictest };
    match profile {
        Profile::OpenaiResponses | Profile::Xai => {
            responses::check(&body, profile == Profile::OpenaiResponses, &mut verdict)
        }
        Profile::Bedrock => bedrock::check(&body, &mut verdict),
        Profile::Anthropic => anthropic::check(&body, &mut verdict),
        Profile::Gemini => gemini::check(&body, &mut verdict),
        _ => chat::check(&body, profile, &mut verdict),
    }
    verdict.faults
}

struct Verdict {
    faults: Vec<&'static str>,
    strictest: bool,
}

impl Verdict {
    fn require(&mut self, rule: &'static str, holds: bool) {
        self.faults.extend((!holds).then_some(rule));
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    sorted(items).windows(2).all(|pair| pair[0] != pair[1])
}
