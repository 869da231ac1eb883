//! One message of a data set: in a format that the store knows, or in ShareGPT's. A role is never guessed.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value, json};
use turnstore::{Error, Format, Json, NewEntry, Result, Usage};
use turnstore_context::inspect;

use crate::base::digest::digest;
use crate::sources::build::{self, chat_message, count, items, text, time, tool_message};
use crate::sources::records::object;

/// The first of these that takes a message is its format.
const FORMATS: [Format; 8] = [
    Format::OpenaiChat,
    Format::Anthropic,
    Format::OpenaiResponses,
    Format::Gemini,
    Format::AiSdk,
    Format::OpenaiAgentsJs,
    Format::Langchain,
    Format::Bedrock,
];

/// Where the formats keep what a message says.
const BODIES: [&str; 9] =
    ["content", "parts", "tool_calls", "function_call", "refusal", "audio", "reasoning_content", "reasoning", "tools"];

/// Converts the messages of one conversation. ShareGPT's calls have no ids, so results answer them in order.
#[derive(Default)]
pub(crate) struct Turns {
    calls: usize,
    unanswered: VecDeque<Value>,
    /// Whether the messages are in a record, which names their conversation, and not in a bare list.
    is_in_record: bool,
    /// The conversation that the last message names as its own, as Pydantic AI's do.
    pub conversation: Option<String>,
}

impl Turns {
    pub fn new(is_in_record: bool) -> Self {
        Self { is_in_record, ..Self::default() }
    }

    pub fn convert(&mut self, record: &Json) -> Result<NewEntry> {
        let mut message = object(record)?;
        let speaker = message.get("role").or(message.get("from")).and_then(Value::as_str).map(str::to_owned);
        let Some(speaker) = speaker else {
            let mut entry = without_role(record, &message)?;
            if entry.format == Some(Format::PydanticAi) {
                describe_pydantic(&mut entry, &message);
                entry.id.take_if(|_| self.is_in_record);
                self.conversation = text(&message["conversation_id"]).filter(|_| entry.id.is_some());
            }
            return Ok(entry);
        };
        let has_body = BODIES.iter().any(|key| message.get(key).is_some());
        if has_body && message.get("role").is_some() {
            let is_respelled = respell_text_parts(&mut message);
            let payload = if is_respelled { message.clone().into() } else { record.clone() };
            match format_of(&payload, &FORMATS) {
                Some(format) if is_respelled => return Ok(build::entry(format, payload, record)),
                Some(format) => return Ok(build::unchanged(format, record)),
                None => {}
            }
        }
        Ok(build::entry(Format::OpenaiChat, self.sharegpt(&speaker, &message)?, record))
    }

    fn sharegpt(&mut self, speaker: &str, message: &Value) -> Result<Value> {
        let role = match speaker.trim().to_lowercase().as_str() {
            "human" | "user" => "user",
            "gpt" | "chatgpt" | "assistant" | "model" | "bot" | "ai" | "bing" | "bard" => "assistant",
            "system" => "system",
            "function_call" | "function-call" | "tool_call" => "call",
            "observation" | "tool" | "function" | "function_response" | "function-response" | "tool_response" => "tool",
            _ => {
                let shown: String = speaker.chars().take(40).collect();
                return Err(Error::invalid(format!("a message has the role {shown:?}, which is not known")));
            }
        };
        let said = ["value", "content", "text"].into_iter().find_map(|key| message[key].as_str());
        let said = said.ok_or_else(|| Error::invalid("a message has no text under \"content\" or \"value\""))?;
        Ok(match role {
            "call" => self.calls(said),
            "tool" => tool_message(&self.unanswered.pop_front().unwrap_or_default(), said.into()),
            role => chat_message(role, said.into(), &message["tool_calls"]),
        })
    }

    /// One call or several, as JSON text. Any other text stays what the model said.
    fn calls(&mut self, text: &str) -> Value {
        let parsed: Value = serde_json::from_str(text).unwrap_or_default();
        let mut calls = if parsed.is_array() { items(&parsed).to_vec() } else { vec![parsed] };
        if calls.is_empty() || !calls.iter().all(|call| call["name"].is_string()) {
            return chat_message("assistant", text.into(), &Value::Null);
        }
        self.unanswered.clear();
        for call in &mut calls {
            self.calls += 1;
            call["id"] = format!("call_{}", self.calls).into();
            self.unanswered.push_back(call["id"].clone());
        }
        chat_message("assistant", Value::Null, &calls.into())
    }
}

/// A message whose type says who it is from.
fn without_role(record: &Json, message: &Value) -> Result<NewEntry> {
    let kind = message["type"].as_str().unwrap_or_default();
    let is_item = ["reasoning", "item_reference", "compaction"].contains(&kind)
        || kind.starts_with("mcp_")
        || ["_call", "_call_output", "_call_result", "_search_output"].iter().any(|ending| kind.ends_with(ending));
    let has_content = ["content", "data", "kwargs"].iter().any(|key| message.get(key).is_some());
    let formats: &[Format] = match () {
        () if message["kind"].is_string() => &[Format::PydanticAi],
        () if is_item => &[Format::OpenaiResponses, Format::OpenaiAgentsJs],
        () if has_content => &[Format::Langchain],
        () => &[],
    };
    let format = format_of(record, formats).ok_or_else(|| Error::invalid("a message has no \"role\""))?;
    Ok(build::unchanged(format, record))
}

fn describe_pydantic(entry: &mut NewEntry, message: &Value) {
    // Each dump of a conversation repeats its messages, which their run and their time to the microsecond tell apart.
    let name = ["run_id", "kind", "timestamp"].iter().map(|key| text(&message[key])).collect::<Option<String>>();
    entry.id = name.map(|name| format!("{:016x}", digest(name)));
    entry.created_at = time(&message["timestamp"]).or_else(|| time(&message["parts"][0]["timestamp"]));
    (entry.model, entry.stop_reason) = (text(&message["model_name"]), text(&message["finish_reason"]));
    entry.response_id = text(&message["provider_response_id"]);
    let usage = &message["usage"];
    entry.usage = match usage.get("request_tokens") {
        // Its names before version 1.
        Some(input) => Some(Usage::new(count(input), count(&usage["response_tokens"]))),
        None => Usage::deserialize(usage).ok().filter(|_| usage.is_object()),
    };
}

fn format_of(message: &Json, formats: &[Format]) -> Option<Format> {
    formats.iter().copied().find(|format| inspect(message, *format).is_ok())
}

/// Some data sets write a text part as `{"type": "text", "value": …}`. Says whether the message had one.
fn respell_text_parts(message: &mut Value) -> bool {
    let mut is_respelled = false;
    for part in message.get_mut("content").and_then(Value::as_array_mut).into_iter().flatten() {
        let said = ["value", "content"].into_iter().find_map(|key| part[key].as_str());
        if let Some(text) = said.filter(|_| part["type"] == "text" && !part["text"].is_string()) {
            (*part, is_respelled) = (json!({ "type": "text", "text": text }), true);
        }
    }
    is_respelled
}
