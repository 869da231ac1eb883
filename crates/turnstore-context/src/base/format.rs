//! The names of message formats and roles.

crate::named_enum! {
    /// The shape of a stored message.
    #[derive(Default)]
    pub enum Format as "format" {
        /// A message of OpenAI's Chat Completions.
        #[default]
        OpenaiChat = "openai-chat",
        /// An input item of OpenAI's Responses.
        OpenaiResponses = "openai-responses",
        /// A message of Anthropic's Messages.
        Anthropic = "anthropic",
        /// A content of Gemini's generateContent, in camelCase or snake_case.
        Gemini = "gemini",
        /// Any JSON. It is never sent to a model.
        Opaque = "opaque",
        /// A LangChain message, as `message_to_dict` gives it.
        Langchain = "langchain",
        /// An item of the OpenAI Agents SDK for JavaScript.
        OpenaiAgentsJs = "openai-agents-js",
        /// A `UIMessage` of the AI SDK.
        AiSdk = "ai-sdk",
        /// A message of Bedrock's Converse, with its bytes as base64.
        Bedrock = "bedrock",
        /// A `ModelMessage` of Pydantic AI, as JSON.
        PydanticAi = "pydantic-ai",
    }
}

crate::named_enum! {
    /// Who a message is from, whatever its format calls that.
    pub enum Role as "role" {
        /// Instructions to the model.
        System = "system",
        /// A person's input.
        User = "user",
        /// The model's text, reasoning or calls.
        Assistant = "assistant",
        /// Results of tool calls.
        Tool = "tool",
        /// None of these.
        Other = "other",
    }
}
