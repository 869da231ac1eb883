//! Signed reasoning, which several endpoints carry for one maker, each in its own spelling.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::fields::{Fields, into_object};
use super::gemini::SIGNATURE;
use crate::Format;
use crate::model::{Body, Maker, Object, Part};

/// OpenRouter's names for whose reasoning it carries.
pub(crate) const CLAUDE_DETAILS: &str = "anthropic-claude-v1";
pub(crate) const GEMINI_DETAILS: &str = "google-gemini-v1";

/// One block of Claude's thinking.
#[derive(Clone, Debug)]
pub(crate) enum Thought {
    Signed { text: String, signature: String },
    Redacted(String),
}

impl Thought {
    /// The blocks in a part that are spelled as Claude's are: by Anthropic, Bedrock, LangChain, LiteLLM or OpenRouter.
    pub fn in_part(part: &Part) -> Vec<Self> {
        let Some(native) = part.native.as_ref().filter(|_| part.is_reasoning()) else { return Vec::new() };
        let list = |key| part.field(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
        match native.format {
            Format::Anthropic => Self::read(&native.object, "thinking").into_iter().collect(),
            Format::Bedrock => part.field("reasoningContent").and_then(Self::read_bedrock).into_iter().collect(),
            Format::OpenaiChat => {
                let is_claudes = |detail: &&Object| match detail.str("format") {
                    Some(format) => format == CLAUDE_DETAILS,
                    None => detail.has("signature"),
                };
                let details = list("reasoning_details").filter(is_claudes).filter_map(|one| Self::read(one, "text"));
                list("thinking_blocks").filter_map(|block| Self::read(block, "thinking")).chain(details).collect()
            }
            Format::Langchain => Self::read_langchain(&native.object).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The blocks of LangChain's packages for Bedrock, which differ between its languages.
    fn read_langchain(block: &Object) -> Option<Self> {
        let nested = block.get("reasoning_content").and_then(Value::as_object);
        let flat = || Self::read(block, "reasoning").or_else(|| Self::read_bedrock(&block.clone().into()));
        nested.map_or_else(flat, |nested| Self::read(nested, "text"))
    }

    fn read(block: &Object, text_key: &str) -> Option<Self> {
        let text = block.str(text_key).unwrap_or_default().to_owned();
        let signed = block.str("signature").map(|signature| Self::Signed { text, signature: signature.to_owned() });
        signed.or_else(|| Some(Self::Redacted(block.str("data")?.to_owned())))
    }

    /// Converse holds Anthropic's redacted text as bytes, which the wire has as base64.
    fn read_bedrock(content: &Value) -> Option<Self> {
        match content["redactedContent"].as_str() {
            Some(data) => String::from_utf8(STANDARD.decode(data).ok()?).ok().map(Self::Redacted),
            None => Self::read(content["reasoningText"].as_object()?, "text"),
        }
    }

    pub fn seal(&self) -> &str {
        let (Self::Signed { signature: seal, .. } | Self::Redacted(seal)) = self;
        seal
    }

    fn part(&self, format: Format, native: Value) -> Part {
        let text = if let Self::Signed { text, .. } = self { text.as_str() } else { "" };
        Part::new(Body::Reasoning(text.into())).with_native(format, into_object(native))
    }

    fn block(&self) -> Value {
        match self {
            Self::Signed { text, signature } => json!({ "type": "thinking", "thinking": text, "signature": signature }),
            Self::Redacted(data) => json!({ "type": "redacted_thinking", "data": data }),
        }
    }

    pub fn to_anthropic(&self) -> Part {
        self.part(Format::Anthropic, self.block())
    }

    pub fn to_litellm(&self) -> Part {
        self.part(Format::OpenaiChat, json!({ "thinking_blocks": [self.block()] }))
    }

    pub fn to_bedrock(&self) -> Part {
        let content = match self {
            Self::Signed { text, signature } => json!({ "reasoningText": { "text": text, "signature": signature } }),
            Self::Redacted(data) => json!({ "redactedContent": STANDARD.encode(data) }),
        };
        self.part(Format::Bedrock, json!({ "reasoningContent": content }))
    }

    pub fn to_openrouter(&self) -> Part {
        let mut detail = match self {
            Self::Signed { text, signature } => {
                json!({ "type": "reasoning.text", "text": text, "signature": signature })
            }
            Self::Redacted(data) => json!({ "type": "reasoning.encrypted", "data": data }),
        };
        detail["format"] = CLAUDE_DETAILS.into();
        self.part(Format::OpenaiChat, json!({ "reasoning_details": [detail] }))
    }
}

/// The maker that a part of reasoning gives away by its shape.
pub(crate) fn maker_of(part: &Part) -> Option<Maker> {
    let details = part.field("reasoning_details").and_then(Value::as_array).into_iter().flatten();
    let named = details.filter_map(|detail| detail["format"].as_str()).find_map(|format| match format {
        CLAUDE_DETAILS => Some(Maker::Claude),
        GEMINI_DETAILS => Some(Maker::Gemini),
        "openai-responses-v1" | "azure-openai-responses-v1" => Some(Maker::Openai),
        "xai-responses-v1" => Some(Maker::Grok),
        _ => None,
    });
    // Other makers answer in Anthropic's own format too, so a signature there proves nothing.
    let is_signed = |thought: &Thought| matches!(thought, Thought::Signed { .. });
    let is_claudes = part.native_in(Format::Anthropic).is_none() && Thought::in_part(part).iter().any(is_signed);
    let is_openais = part.field("encrypted_content").and_then(Value::as_str).is_some_and(is_openai_ciphertext);
    let is_mistrals = part.field("thinking").is_some_and(Value::is_array);
    let shapes = [(is_claudes, Maker::Claude), (is_openais, Maker::Openai), (is_mistrals, Maker::Mistral)];
    named.or(shapes.into_iter().find(|(holds, _)| *holds).map(|(_, maker)| maker))
}

/// OpenAI's encrypted reasoning is a Fernet token, and these all begin alike.
pub(crate) fn is_openai_ciphertext(text: &str) -> bool {
    text.starts_with("gAAAA")
}

/// The fields in which a part can carry Gemini's signature, with the path to it: Gemini's own, its Chat endpoint's,
/// and LiteLLM's.
pub(crate) const SIGNATURE_FIELDS: [(&str, &str); 3] = [
    (SIGNATURE, ""),
    ("extra_content", "/google/thought_signature"),
    ("provider_specific_fields", "/thought_signature"),
];

/// Gemini's signature on a text or a call, and the field that holds it.
pub(crate) fn gemini_signature(part: &Part) -> Option<(&'static str, &str)> {
    SIGNATURE_FIELDS.iter().find_map(|(key, path)| Some((*key, part.field(key)?.pointer(path)?.as_str()?)))
}

/// Puts Gemini's signature on a part, as an endpoint of this format takes it.
pub(crate) fn set_gemini_signature(part: &mut Part, format: Format, signature: &str) {
    if format == Format::Gemini {
        part.set_field(format, SIGNATURE, signature.into());
    } else {
        part.set_field(format, "extra_content", json!({ "google": { "thought_signature": signature } }));
    }
}
