//! One chat completion. It blocks.

use serde_json::{Value, json};

use super::prompts::Prompt;
use crate::reading::endpoint::Client;
use crate::reading::summaries::summarizer::Bills;
use crate::{Error, Result};

/// The text of the model's answer.
pub(super) fn complete(client: &Client, prompt: &Prompt, bills: &Bills) -> Result<String> {
    let messages = json!([
        { "role": "system", "content": prompt.instructions },
        { "role": "user", "content": prompt.input.to_string() },
    ]);
    let response = client.send("messages", messages, prompt.is_private)?;
    if let Ok(usage) = serde_json::from_value(response["usage"].clone()) {
        let _ = bills.send((response["model"].as_str().or(client.model()).map(str::to_owned), usage));
    }
    answer_of(&response)
}

fn answer_of(response: &Value) -> Result<String> {
    let choice = &response["choices"][0];
    let text = choice["message"]["content"].as_str().unwrap_or_default();
    // Some servers leave a model's reasoning in front of its answer.
    let reasoned = text.trim_start().strip_prefix("<think>").and_then(|rest| rest.split_once("</think>"));
    let text = reasoned.map_or(text, |(_, answer)| answer).trim();
    let fault = match choice["finish_reason"].as_str() {
        _ if !choice["message"].is_object() => "the endpoint's answer is no chat completion",
        Some("length") => "the model's answer was cut off at its limit of tokens",
        Some("content_filter") => "the provider's content filter stopped the answer",
        _ if choice["message"]["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty()) => "the model refused",
        _ if text.is_empty() => "the model's answer has no text",
        _ => return Ok(text.to_owned()),
    };
    Err(Error::invalid(fault))
}
