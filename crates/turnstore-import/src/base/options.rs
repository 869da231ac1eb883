//! What to import, and how.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::named_enum;

named_enum! {
    /// A kind of store or log that can be imported.
    pub enum Source as "source" {
        /// bncr's JSON state, its SQLite database, or both.
        Bncr = "bncr",
        /// codelia's sessions and its tool-output cache.
        Codelia = "codelia",
        /// polyrob's `message_history.json` files, or its SQLite copy.
        Polyrob = "polyrob",
        /// dexto's SQLite database.
        Dexto = "dexto",
        /// a2acalling's conversations and events.
        A2acalling = "a2acalling",
        /// The `SQLiteSession` of the OpenAI Agents SDK, with its branches.
        OpenaiAgents = "openai-agents",
        /// LangChain's `SQLChatMessageHistory`, on SQLite.
        Langchain = "langchain",
        /// LangGraph's `SqliteSaver`, with every checkpoint.
        Langgraph = "langgraph",
        /// Claude Code's session logs.
        ClaudeCode = "claude-code",
        /// Codex's session logs.
        Codex = "codex",
        /// Gemini CLI's session logs.
        GeminiCli = "gemini-cli",
        /// ChatGPT's data export: the zip, or its `conversations.json`.
        Chatgpt = "chatgpt",
        /// Claude.ai's data export: the zip, or its `conversations.json`.
        ClaudeAi = "claude-ai",
        /// ShareGPT's layout: `{"conversations": [{"from", "value"}]}`.
        Sharegpt = "sharegpt",
        /// Pydantic AI's messages, as `all_messages_json` gives them.
        PydanticAi = "pydantic-ai",
        /// JSON or JSON Lines with conversations, `{"messages": [...]}`, or with the messages of one.
        Jsonl = "jsonl",
        /// turnstore's own export.
        Turnstore = "turnstore",
    }
}

/// What to import, and how.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ImportOptions {
    /// A file, or a folder to search.
    pub path: PathBuf,
    /// The kind of source, if it is not to be found from the content.
    pub from: Option<Source>,
    /// Only say what would happen.
    #[serde(default)]
    pub dry_run: bool,
    /// Keep importing what the source gains, until the progress callback stops it.
    #[serde(default)]
    pub follow: bool,
    /// Afterwards compare the store with the source and, if they agree, rename the source to a dated backup.
    #[serde(default)]
    pub cutover: bool,
    /// Update the messages that the source has rewritten since they were imported. Otherwise they are only reported.
    #[serde(default)]
    pub take_rewrites: bool,
    /// Text to put before each conversation's id, which keeps sources with the same ids apart.
    pub prefix: Option<String>,
    /// The table of messages, where the OpenAI Agents SDK or LangChain was given a name of its own.
    pub table: Option<String>,
    /// The zone of polyrob's times, such as `Europe/Lisbon`: the system's unless set.
    pub time_zone: Option<String>,
    /// Classes of your own that LangGraph's checkpoints may hold, each as `module.Name`. Loading one calls it.
    #[serde(default)]
    pub allow_types: Vec<String>,
}

impl ImportOptions {
    /// Imports a file or a folder once. Set the other fields as needed.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            from: None,
            dry_run: false,
            follow: false,
            cutover: false,
            take_rewrites: false,
            prefix: None,
            table: None,
            time_zone: None,
            allow_types: Vec::new(),
        }
    }
}
