//! Estimates against the real counts of public tokenizers. `bench/token_error.py` records those.

use serde_json::{Value, json};
use turnstore_context::{Options, Profile};

use crate::support::*;

/// What a text adds to a request.
fn estimate(model: &str, text: &str) -> u64 {
    let tokens = |text: &str| request(&chat([user(text)]), &target(Profile::OpenaiChat, model)).tokens;
    tokens(text) + 1 - tokens("a")
}

#[test]
fn an_estimate_is_never_short_in_any_script_and_seldom_far_over() {
    let recorded: Value = serde_json::from_str(include_str!("token_counts.json")).unwrap();
    let (mut short, mut ratios) = (Vec::new(), Vec::new());
    for sample in recorded["samples"].as_array().unwrap() {
        let text = sample["text"].as_str().unwrap();
        for (model, real) in recorded["models"].as_array().unwrap().iter().zip(sample["tokens"].as_array().unwrap()) {
            let (model, real) = (model.as_str().unwrap(), real.as_u64().unwrap());
            // A model that turnstore has never heard of may have any of these tokenizers.
            for model in [model, "a-new-model"].into_iter().filter(|model| estimate(model, text) < real) {
                short.push(format!("{model}: {} for {real} in {text}", estimate(model, text)));
            }
            ratios.push(estimate(model, text) * 100 / real);
        }
    }
    assert!(short.is_empty(), "{short:#?}");
    ratios.sort_unstable();
    assert!(ratios[ratios.len() / 2] < 135, "{ratios:?}");
}

#[test]
fn what_a_provider_adds_to_every_request_is_counted() {
    let tools = json!([{"name": "ping", "parameters": {"type": "object", "properties": {}}}]);
    let tokens = |model, tools: Option<&Value>| {
        let options = Options { tools: tools.map(Into::into), ..target(Profile::OpenaiChat, model) };
        request(&chat([user("Hi")]), &options).tokens
    };
    for (model, least) in [("grok-4.3", 199), ("openai/gpt-oss-120b", 72), ("llama-3.3-70b-versatile", 36)] {
        assert!(tokens(model, None) >= least, "{model}");
    }
    for (model, least) in [("deepseek-v4-flash", 270), ("meta-llama/llama-4-scout", 660), ("amazon.nova-2-lite", 850)] {
        assert!(tokens(model, Some(&tools)) >= least, "{model}");
    }
}
