//! Which types a stored value may name. LangGraph's serializer imports and calls whatever it names when it loads one.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// The keys by which the savers mark what is no plain JSON.
pub(super) const TAGS: [&str; 5] = ["__serde__", "__message__", "__messages__", "__send__", "__snapshot__"];

/// What LangGraph itself allows in its strict mode, by module.
const SAFE: &[(&str, &[&str])] = &[
    ("builtins", &["set", "frozenset"]),
    ("collections", &["deque"]),
    ("datetime", &["datetime", "date", "time", "timedelta", "timezone"]),
    ("decimal", &["Decimal"]),
    ("ipaddress", &["IPv4Address", "IPv4Interface", "IPv4Network", "IPv6Address", "IPv6Interface", "IPv6Network"]),
    ("pathlib", &["Path", "PosixPath", "WindowsPath"]),
    ("pathlib._local", &["Path", "PosixPath", "WindowsPath"]),
    ("re", &["compile"]),
    ("uuid", &["UUID"]),
    ("zoneinfo", &["ZoneInfo"]),
    ("langchain_core.documents.base", &["Document"]),
    ("langchain_core.messages.ai", &["AIMessage", "AIMessageChunk"]),
    ("langchain_core.messages.base", &["BaseMessage", "BaseMessageChunk"]),
    ("langchain_core.messages.chat", &["ChatMessage", "ChatMessageChunk"]),
    ("langchain_core.messages.function", &["FunctionMessage", "FunctionMessageChunk"]),
    ("langchain_core.messages.human", &["HumanMessage", "HumanMessageChunk"]),
    ("langchain_core.messages.modifier", &["RemoveMessage"]),
    ("langchain_core.messages.system", &["SystemMessage", "SystemMessageChunk"]),
    ("langchain_core.messages.tool", &["ToolMessage", "ToolMessageChunk"]),
    ("langgraph.store.base", &["Item", "GetOp"]),
    ("langgraph.types", &["Send", "Interrupt", "Command", "Overwrite", "StateSnapshot", "PregelTask", "TimeoutPolicy"]),
    // As they are named in JSON, which JavaScript's savers write.
    ("", &["Set", "Map", "RegExp", "Error", "Uint8Array"]),
    ("langchain_core.documents", &["Document"]),
    ("langchain.schema.document", &["Document"]),
];

/// The modules under which JSON names LangChain's messages.
const JSON_MESSAGE_MODULES: [&str; 2] = ["langchain_core.messages", "langchain.schema.messages"];

/// The classes that the savers keep as messages, with their `type`.
const MESSAGES: [(&str, &str); 7] = [
    ("HumanMessage", "human"),
    ("AIMessage", "ai"),
    ("AIMessageChunk", "AIMessageChunk"),
    ("SystemMessage", "system"),
    ("ToolMessage", "tool"),
    ("FunctionMessage", "function"),
    ("ChatMessage", "chat"),
];

/// Collects the types that values name and that are not allowed.
pub(super) struct Types<'a> {
    listed: &'a [String],
    pub refused: BTreeSet<String>,
}

impl<'a> Types<'a> {
    pub fn new(listed: &'a [String]) -> Self {
        Self { listed, refused: BTreeSet::new() }
    }

    pub fn check(&mut self, module: &str, name: &str) {
        let full_name = if module.is_empty() { name.to_owned() } else { format!("{module}.{name}") };
        if !is_safe(module, name) && !self.listed.contains(&full_name) {
            self.refused.insert(full_name);
        }
    }
}

fn is_safe(module: &str, name: &str) -> bool {
    let is_alias = |safe: &str| JSON_MESSAGE_MODULES.contains(&module) && safe.starts_with("langchain_core.messages.");
    SAFE.iter().any(|(safe, names)| (*safe == module || is_alias(safe)) && names.contains(&name))
}

/// The `type` of one of LangChain's own classes of messages.
pub(super) fn message_type(module: &str, name: &str) -> Option<&'static str> {
    MESSAGES.iter().find(|(class, _)| *class == name && is_safe(module, name)).map(|(_, kind)| *kind)
}

pub(super) fn message(kind: &str, data: Value) -> Value {
    json!({ "__message__": { "type": kind, "data": data } })
}

/// A list, which is marked as one of messages if it holds nothing else.
pub(super) fn list(items: Vec<Value>) -> Value {
    let is_messages = !items.is_empty() && items.iter().all(|item| item.get("__message__").is_some());
    if is_messages { json!({ "__messages__": items }) } else { items.into() }
}

/// A value that the saver hands to LangGraph's serializer.
pub(super) fn serialized(kind: &str, content: String) -> Value {
    json!({ "__serde__": [kind, content] })
}
