//! A provider's whole response: its messages, its model and what it billed.

use serde_json::{Value, json};

use crate::base::json::{children, member};
use crate::base::limits::{BATCH_BYTES, check_size};
use crate::formats::automatic_calls::{self, AutomaticCalls};
use crate::formats::split::items;
use crate::{Error, Format, Json, Result, Usage};

/// What is kept of a response.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The format of `messages`.
    pub format: Format,
    /// What the model said, ready to be sent back, after the steps of `automatic`.
    pub messages: Vec<Json>,
    /// The calls that the provider's SDK ran by itself.
    pub automatic: AutomaticCalls,
    /// The model that answered.
    pub model: Option<String>,
    /// The tokens that were billed.
    pub usage: Option<Usage>,
    /// The usage object that those were read from.
    pub provider_usage: Option<Json>,
    /// The provider's id for the response.
    pub id: Option<String>,
    /// Why the model stopped, in the provider's word.
    pub stop_reason: Option<String>,
}

/// Where each provider puts a response's id, and why it stopped. The first that is there counts.
const ID: &[&str] = &[
    "/id",
    "/responseId",
    "/response_id",
    "/provider_response_id",
    "/ResponseMetadata/RequestId",
    "/$metadata/requestId",
];
const STOP_REASON: &[&str] = &[
    "/choices/0/finish_reason",
    "/choices/0/finishReason",
    "/stop_reason",
    "/stopReason",
    "/finish_reason",
    "/candidates/0/finishReason",
    "/candidates/0/finish_reason",
    "/promptFeedback/blockReason",
    "/prompt_feedback/block_reason",
    "/incomplete_details/reason",
    "/status",
];

const BESIDE_CONTENT: &[&str] = &[
    "tool_calls",
    "toolCalls",
    "function_call",
    "reasoning",
    "reasoning_content",
    "reasoning_details",
    "thinking_blocks",
    "refusal",
    "audio",
];

/// Reads a response of Chat Completions, Responses, Messages, generateContent, Converse or Pydantic AI. Its shape tells which.
pub fn read_reply(response: &Json, format: Option<Format>) -> Result<Reply> {
    let text = response.as_str();
    check_size("the response", text.len(), BATCH_BYTES)?;
    let output = items(member(text, "output").filter(|output| output.starts_with('[')).unwrap_or("[]"))?;
    let value = response.to_value()?;
    let said_nothing = value["output"].as_array().is_none_or(Vec::is_empty);
    if let Some(error) = value.get("error").filter(|error| !error.is_null() && said_nothing) {
        let cause = error["message"].as_str().map_or_else(|| error.to_string(), str::to_owned);
        return Err(Error::invalid(format!("the response is an error, not a reply: {cause}")));
    }
    let found = detect(&value).ok_or_else(|| {
        Error::invalid(match value["role"].is_string() || !value["content"].is_null() {
            true => "this is a message, and not a provider's whole response: give the response, or use append (in a reply, message)",
            false => "not a provider's response: it has no \"choices\", \"output\", \"content\" or \"candidates\"",
        })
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
        Format::Bedrock => {
            member(text, "output").and_then(|output| member(output, "message")).map(str::to_owned).into_iter().collect()
        }
        Format::PydanticAi => vec![text.to_owned()],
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
    let model = ["model", "modelVersion", "model_version", "model_name"].iter().find_map(|key| value[key].as_str());
    let text_at = |places: &[&str]| places.iter().find_map(|place| value.pointer(place)?.as_str()).map(str::to_owned);
    let mut usages = Usage::FIELDS.iter().filter_map(|name| member(text, name));
    let answer = messages.iter().map(|message: &String| message.parse()).collect::<Result<_>>()?;
    let (messages, automatic) = automatic_calls::read(text, answer)?;
    Ok(Reply {
        provider_usage: usages.find(|usage| usage.starts_with('{')).map(str::parse).transpose()?,
        id: text_at(ID),
        stop_reason: text_at(STOP_REASON),
        format: found,
        messages,
        automatic,
        model: model.map(str::to_owned),
        usage: Usage::of_response(&value),
    })
}

fn detect(response: &Value) -> Option<Format> {
    let is_blocked = ["promptFeedback", "prompt_feedback"].iter().any(|key| response[key].is_object());
    if response["choices"].is_array() {
        Some(Format::OpenaiChat)
    } else if response["output"].is_array() {
        Some(Format::OpenaiResponses)
    } else if response["output"]["message"].is_object() {
        Some(Format::Bedrock)
    } else if response["kind"] == "response" && response["parts"].is_array() {
        Some(Format::PydanticAi)
    } else if response["candidates"].is_array() || is_blocked {
        Some(Format::Gemini)
    } else {
        // Only the content of Anthropic's is kept, so another format's message would lose these.
        let says_more = |key: &&str| !response[key].is_null() && response[key] != json!([]);
        let is_whole = response["content"].is_array() && !BESIDE_CONTENT.iter().any(says_more);
        (is_whole && response["role"] != "user").then_some(Format::Anthropic)
    }
}
