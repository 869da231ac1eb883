//! The sources that are damaged: folders of `tests/samples`, and single files.

pub const TEXT_SAMPLES: [&str; 4] =
    ["bncr/json-current/store", "bncr/json-legacy/store", "codelia/legacy-json/store", "polyrob/json/store"];
pub const SQLITE_SAMPLES: [&str; 10] = [
    "a2acalling/sqlite/store",
    "bncr/dual/store",
    "bncr/sqlite/store",
    "codelia/sqlite-jsonl/store",
    "dexto/sqlite/store",
    "langchain/sql",
    "langgraph/sqlite",
    "openai-agents/branches",
    "openai-agents/plain",
    "polyrob/sqlite/store",
];
pub const FILES: [(&str, &str); 8] = [
    ("log.jsonl", include_str!("claude-code.jsonl")),
    ("log.jsonl", include_str!("codex.jsonl")),
    ("log.jsonl", include_str!("chats.jsonl")),
    ("session-1.jsonl", include_str!("gemini-cli.jsonl")),
    ("sharegpt.jsonl", include_str!("sharegpt.jsonl")),
    ("messages.jsonl", include_str!("pydantic-ai.jsonl")),
    ("conversations.json", include_str!("chatgpt.json")),
    ("conversations.json", include_str!("claude-ai.json")),
];
