//! Standing parts: a provider's own summary of what came before, and instructions that hold until they are changed.
//! They stay in the request when the messages around them are left out.

use serde_json::Value;

use super::{Body, Message, Part};

/// The types of standing parts.
pub(crate) const KINDS: [&str; 5] =
    ["compaction", "configuration_update", "tool_addition", "tool_removal", "additional_tools"];

/// What a message's standing parts are about, if it has any. A later message with the same subject replaces it.
pub(crate) fn subject(message: &Message) -> Option<String> {
    message.parts.iter().filter_map(subject_of).reduce(|all, next| all + " " + &next)
}

pub(crate) fn is_standing(part: &Part) -> bool {
    matches!(&part.body, Body::Other(other) if KINDS.contains(&other.kind.as_str()))
}

pub(crate) fn is_compaction(part: &Part) -> bool {
    matches!(&part.body, Body::Other(other) if other.kind == "compaction")
}

fn subject_of(part: &Part) -> Option<String> {
    let Body::Other(other) = &part.body else { return None };
    let native = part.native.as_ref().filter(|_| is_standing(part))?;
    if is_compaction(part) {
        // One without content has failed, and stands for nothing.
        return part.field("content").or(part.field("encrypted_content")).map(|_| format!("{} summary", native.format));
    }
    let setting = |(name, value): (&String, &Value)| match (name.as_str(), value) {
        ("type" | "id" | "cache_control", _) | (_, Value::Null) => None,
        // Changes to the tools add up, and a setting takes the place of its earlier value.
        ("tool" | "tools", _) => Some(value.to_string()),
        (_, Value::Object(inner)) => Some(format!("{name} {:?}", inner.keys().collect::<Vec<_>>())),
        _ => Some(name.clone()),
    };
    Some(format!("{} {:?}", other.kind, native.object.iter().filter_map(setting).collect::<Vec<_>>()))
}
