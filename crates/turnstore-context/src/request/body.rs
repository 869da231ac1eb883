//! The wire body. A message that nothing edited goes in as its stored text, and any other is encoded once for as long
//! as it stays the same.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Value, json};

use crate::formats::{self, anthropic, bedrock, gemini};
use crate::model::{Message, Part};
use crate::{Error, Format, Json, Result};

/// One message of a body.
pub(super) type Item<'a> = Cow<'a, Json>;

/// The text of `wire`, which was encoded from `messages`, with the integers that a `Value` cannot hold.
pub(super) fn exact(messages: &[Message], wire: &[Value]) -> Vec<Json> {
    let mut lost = formats::integers_lost(messages, wire);
    wire.iter().map(|value| lost.encode(value)).collect()
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Body<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    system: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    system_instruction: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    messages: Option<Vec<Item<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Vec<Item<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contents: Option<Vec<Item<'a>>>,
    #[serde(skip_serializing_if = "<[Value]>::is_empty")]
    tools: &'a [Value],
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_config: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    config: Option<Value>,
}

impl Body<'_> {
    fn encode(&self) -> Result<Json> {
        const BESIDE_ITEMS: usize = 4096;
        let items = [&self.messages, &self.input, &self.contents].into_iter().flatten().flatten();
        Json::encode_about(BESIDE_ITEMS + items.map(|item| item.as_str().len() + 1).sum::<usize>(), self)
    }
}

pub(crate) struct Encoded {
    pub body: Json,
    /// The arguments for the provider's SDK, if they differ.
    pub kwargs: Option<Json>,
    pub bytes_at: Vec<String>,
}

pub(crate) fn encode(system: &[Message], messages: &[Message], tools: &[Value], format: Format) -> Result<Encoded> {
    let prompt: Vec<Part> = system.iter().flat_map(|message| message.parts.iter().cloned()).collect();
    let mut body = Body { tools, ..Body::default() };
    let (mut kwargs, mut bytes_at) = (None, Vec::new());
    match format {
        Format::OpenaiChat => body.messages = Some(items(system.iter().chain(messages), format, |_| true)),
        Format::OpenaiResponses => body.input = Some(items(system.iter().chain(messages), format, |_| true)),
        Format::Anthropic => {
            body.system = (!prompt.is_empty()).then(|| anthropic_system(system, &prompt));
            body.messages = Some(items(messages, format, |_| true));
        }
        Format::Gemini => {
            let parts: Vec<Value> = prompt.iter().map(gemini::encode_part).collect();
            body.system_instruction = (!parts.is_empty()).then(|| json!({ "parts": parts }));
            body.contents = Some(items(messages, format, |_| true));
            kwargs = Some(gemini_kwargs(&body, messages)?);
        }
        Format::Bedrock => {
            body.system = (!prompt.is_empty()).then(|| bedrock::encode_content(&prompt).into());
            body.tool_config = (!tools.is_empty()).then(|| json!({ "tools": std::mem::take(&mut body.tools) }));
            bytes_at = find_bytes(messages, body.messages.insert(items(messages, format, |_| true)))?;
        }
        Format::Langchain | Format::OpenaiAgentsJs | Format::AiSdk | Format::PydanticAi | Format::Opaque => {
            return Err(Error::invalid(format!("no provider takes the format {format}")));
        }
    }
    Ok(Encoded { body: body.encode()?, kwargs, bytes_at })
}

/// A body that is only a list of messages.
pub(super) fn of_messages(messages: Vec<Item>) -> Result<Encoded> {
    let body = Body { messages: Some(messages), ..Body::default() }.encode()?;
    Ok(Encoded { body, kwargs: None, bytes_at: Vec::new() })
}

/// Where Converse's messages, which are encoded one to one, hold bytes.
fn find_bytes(messages: &[Message], items: &[Item]) -> Result<Vec<String>> {
    let mut found = Vec::new();
    let may_hold = |part: &Part| part.text().is_none() && part.call().is_none() && part.output().is_none();
    for (index, (_, item)) in
        messages.iter().zip(items).enumerate().filter(|(_, (message, _))| message.all_parts().any(may_hold))
    {
        let at = format!("/messages/{index}/content");
        bedrock::find_bytes(&item.to_value()?["content"], &at, &mut found);
    }
    Ok(found)
}

fn anthropic_system(system: &[Message], prompt: &[Part]) -> Value {
    let stored = match system {
        [only] if only.format == Format::Anthropic => only.raw.as_ref().and_then(|raw| raw.to_value().ok()),
        _ => None,
    };
    stored.map_or_else(|| anthropic::encode_content(prompt), |mut message| message["content"].take())
}

/// Google's SDKs take the system prompt and the tools in `config`, and the JavaScript one reads only camelCase.
fn gemini_kwargs(body: &Body, messages: &[Message]) -> Result<Json> {
    let tools = (!body.tools.is_empty()).then(|| gemini::camel_case(body.tools.into()));
    let has_config = body.system_instruction.is_some() || tools.is_some();
    let config =
        || formats::fields::without_nulls(json!({ "systemInstruction": body.system_instruction, "tools": tools }));
    let contents = items(messages, Format::Gemini, |message| !message.snake_case);
    Body { contents: Some(contents), config: has_config.then(config), ..Body::default() }.encode()
}

fn items<'a>(
    messages: impl IntoIterator<Item = &'a Message>,
    format: Format,
    may_pass: impl Fn(&Message) -> bool,
) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    for message in messages {
        let encode = || {
            let mut wire = Vec::new();
            formats::encode(message, format, &mut wire);
            exact(std::slice::from_ref(message), &wire)
        };
        let stored = message.raw.as_ref().filter(|_| message.format == format && may_pass(message));
        match stored.map(std::slice::from_ref).or_else(|| message.encoded_once(format, encode)) {
            Some(known) => items.extend(known.iter().map(Item::Borrowed)),
            None => items.extend(encode().into_iter().map(Item::Owned)),
        }
    }
    items
}
