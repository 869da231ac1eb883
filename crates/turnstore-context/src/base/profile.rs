//! The names of the providers that a request can be built for.

use crate::Format;

crate::named_enum! {
    /// What a request is built for: a format, and the rules of one provider.
    #[derive(Default)]
    pub enum Profile as "profile" {
        /// OpenAI's Chat Completions, and servers that are compatible with it.
        #[default]
        OpenaiChat = "openai-chat",
        /// OpenAI's Responses.
        OpenaiResponses = "openai-responses",
        /// Anthropic's Messages.
        Anthropic = "anthropic",
        /// Gemini's generateContent, on Google AI or Vertex.
        Gemini = "gemini",
        /// Mistral's chat completions.
        Mistral = "mistral",
        /// DeepSeek's chat completions.
        Deepseek = "deepseek",
        /// Amazon Bedrock's Converse.
        Bedrock = "bedrock",
        /// xAI's Responses.
        Xai = "xai",
        /// Groq's chat completions.
        Groq = "groq",
        /// OpenRouter's chat completions.
        Openrouter = "openrouter",
        /// The chat completions of vLLM, llama.cpp and Ollama.
        Local = "local",
    }
}

impl Profile {
    /// The format of this profile's requests and replies.
    pub fn format(self) -> Format {
        match self {
            Self::OpenaiChat | Self::Mistral | Self::Deepseek | Self::Groq | Self::Openrouter | Self::Local => {
                Format::OpenaiChat
            }
            Self::OpenaiResponses | Self::Xai => Format::OpenaiResponses,
            Self::Bedrock => Format::Bedrock,
            Self::Anthropic => Format::Anthropic,
            Self::Gemini => Format::Gemini,
        }
    }
}
