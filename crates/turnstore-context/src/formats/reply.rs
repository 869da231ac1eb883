//! A provider's whole response: its messages, its model and what it billed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::json::{children, member};
use crate::base::limits::{BATCH_BYTES, check_size};
use crate::formats::split::items;
use crate::{Error, Format, Json, Result};

/// What is kept of a response.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The format of `messages`.
    pub format: Format,
    /// What the model said, ready to be sent back.
    pub messages: Vec<Json>,
    /// The model that answered.
    pub model: Option<String>,
    /// The tokens that were billed.
    pub usage: Option<Usage>,
}

/// The tokens that a provider billed for one reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Usage {
    /// The whole request, cached tokens included.
    pub input_tokens: u64,
    /// The reply, reasoning included.
    pub output_tokens: u64,
    /// The input tokens that were read from the prompt cache.
    pub cache_read_tokens: u64,
    /// The input tokens that were written to the prompt cache.
    pub cache_write_tokens: u64,
}

impl Usage {
    /// The tokens of a request and of its reply.
    pub fn new(input_tokens: u64, output_tokens: u64) -> Self {
        Self { input_tokens, output_tokens, ..Self::default() }
    }

    /// Says how many of the input tokens were read from the prompt cache, and how many were written to it.
    #[must_use]
    pub fn with_cache(self, read_tokens: u64, write_tokens: u64) -> Self {
        Self { cache_read_tokens: read_tokens, cache_write_tokens: write_tokens, ..self }
    }
}

/// Reads a response of Chat Completions, Responses, Messages or generateContent. Its shape tells which.
pub fn read_reply(response: &Json, format: Option<Format>) -> Result<Reply> {
    let text = response.as_str();
    check_size("the response", text.len(), BATCH_BYTES)?;
    let output = items(member(text, "output").unwrap_or("[]"))?;
    let value = response.to_value()?;
    let said_nothing = value["output"].as_array().is_none_or(Vec::is_empty);
    if let Some(error) = value.get("error").filter(|error| !error.is_null() && said_nothing) {
        let cause = error["message"].as_str().map_or_else(|| error.to_string(), str::to_owned);
        return Err(Error::invalid(format!("the response is an error, not a reply: {cause}")));
    }
    let found = detect(&value).ok_or_else(|| {
        Error::invalid("not a provider's response: it has no \"choices\", \"output\", \"content\" or \"candidates\"")
    })?;
    if let Some(format) = format.filter(|format| *format != found) {
        return Err(Error::invalid(format!("not a response in the format {format}. It looks like {found}")));
    }
    let first = |key| member(text, key).and_then(|list| children(list).next());
    let messages = match found {
        Format::OpenaiChat => match first("choices").map(|choice| member(choice, "message")) {
            Some(None) => {
                return Err(Error::invalid("the first choice has no \"message\": is it a chunk of a stream?"));
            }
            message => message.flatten().map(str::to_owned).into_iter().collect(),
        },
        Format::OpenaiResponses => output.iter().map(Json::to_string).collect(),
        Format::Anthropic => {
            vec![format!(r#"{{"role":"assistant","content":{}}}"#, member(text, "content").unwrap_or("[]"))]
        }
        _ => {
            // A blocked or cut reply has no content, or no role.
            let content = first("candidates").and_then(|candidate| member(candidate, "content"));
            match content.filter(|content| member(content, "role").is_some()) {
                Some(content) => vec![content.to_owned()],
                None => {
                    let parts = content.and_then(|content| member(content, "parts")).unwrap_or("[]");
                    vec![format!(r#"{{"role":"model","parts":{parts}}}"#)]
                }
            }
        }
    };
    let model = ["model", "modelVersion", "model_version"].iter().find_map(|key| value[key].as_str());
    Ok(Reply {
        format: found,
        messages: messages.iter().map(|message: &String| message.parse()).collect::<Result<_>>()?,
        model: model.map(str::to_owned),
        usage: read_usage(&value, found),
    })
}

fn detect(response: &Value) -> Option<Format> {
    let is_blocked = ["promptFeedback", "prompt_feedback"].iter().any(|key| response[key].is_object());
    if response["choices"].is_array() {
        Some(Format::OpenaiChat)
    } else if response["output"].is_array() {
        Some(Format::OpenaiResponses)
    } else if response["candidates"].is_array() || is_blocked {
        Some(Format::Gemini)
    } else {
        (response["content"].is_array() && response["role"] != "user").then_some(Format::Anthropic)
    }
}

fn read_usage(response: &Value, format: Format) -> Option<Usage> {
    let usage = ["usage", "usageMetadata", "usage_metadata"]
        .iter()
        .map(|key| &response[key])
        .find(|usage| usage.is_object())?;
    let usage = match format {
        Format::Gemini => crate::formats::gemini::camel_case(usage.clone()),
        _ => usage.clone(),
    };
    let counts = |paths: &[&str]| paths.iter().filter_map(|path| usage.pointer(path)?.as_u64()).collect::<Vec<_>>();
    let sum = |paths: &[&str]| counts(paths).into_iter().fold(0, u64::saturating_add);
    let any = |paths: &[&str]| counts(paths).into_iter().max().unwrap_or(0);
    Some(Usage {
        // Anthropic alone leaves cached tokens out of its input figure.
        input_tokens: match format {
            Format::Anthropic => sum(&["/input_tokens", "/cache_read_input_tokens", "/cache_creation_input_tokens"]),
            _ => any(&["/prompt_tokens", "/input_tokens", "/promptTokenCount"]),
        },
        output_tokens: sum(&["/completion_tokens", "/output_tokens", "/candidatesTokenCount", "/thoughtsTokenCount"]),
        cache_read_tokens: any(&[
            "/prompt_tokens_details/cached_tokens",
            "/prompt_cache_hit_tokens",
            "/input_tokens_details/cached_tokens",
            "/cache_read_input_tokens",
            "/cachedContentTokenCount",
        ]),
        cache_write_tokens: any(&[
            "/prompt_tokens_details/cache_write_tokens",
            "/input_tokens_details/cache_write_tokens",
            "/cache_creation_input_tokens",
        ]),
    })
}
