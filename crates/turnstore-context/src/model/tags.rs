//! The tags that say where injected text is from, and that the text cannot close.

use std::sync::LazyLock;

use regex::Regex;

use super::{Part, join_texts};

/// The well-known pins, in their default order, with their tags.
pub(crate) const PINS: [(&str, &str); 7] = [
    ("system", "system-directive"),
    ("runtime", "runtime-identity"),
    ("identity", "self-context"),
    ("project", "project-context"),
    ("task", "initial-task"),
    ("skills", "available-skills"),
    ("memory", "session-memory"),
];

const ORIGINS: [(&str, &str); 14] = [
    ("guidance", "system-directive"),
    ("intervention", "system-directive"),
    ("approval", "approval-result"),
    ("memory", "session-memory"),
    ("recall", "recalled-from-past-sessions"),
    ("skill", "available-skills"),
    ("self_context", "self-context"),
    ("project_context", "project-context"),
    ("system_note", "system-note"),
    ("tool_notice", "tool-notice"),
    ("correspondent", "correspondent-message"),
    ("compaction_summary", "compacted-history"),
    ("self_wake", "self-wake"),
    ("runtime_identity", "runtime-identity"),
];

const OTHER_TAGS: [&str; 4] = ["pinned-block", "one-time-note", "chat-message", "available-tools"];

/// The tag of a well-known origin.
pub(crate) fn tag_of(origin: &str) -> Option<&'static str> {
    ORIGINS.iter().find(|(known, _)| *known == origin).map(|(_, tag)| *tag)
}

/// Puts parts between an opening and a closing tag, each on its own line.
pub(crate) fn wrap(parts: Vec<Part>, tag: &str, attribute: Option<(&str, &str)>) -> Vec<Part> {
    let attribute = attribute.map_or(String::new(), |(key, value)| {
        let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
        format!(" {key}=\"{}\"", value.replace(char::is_control, " "))
    });
    // A text document could close the tag too, and so could neighbouring pieces of text between them.
    let text_of = |part: &Part| part.text().cloned().or_else(|| part.media()?.as_text());
    let mut wrapped = Vec::new();
    let mut text = format!("<{tag}{attribute}>\n");
    for run in parts.chunk_by(|a, b| text_of(a).is_some() && text_of(b).is_some()) {
        if text_of(&run[0]).is_some() {
            text += &defuse(&join_texts(run.iter().filter_map(text_of).map(|text| text.to_string())));
            text.push('\n');
        } else {
            wrapped.extend((!text.is_empty()).then(|| Part::from_text(std::mem::take(&mut text))));
            wrapped.push(run[0].clone());
        }
    }
    wrapped.push(Part::from_text(format!("{text}</{tag}>")));
    wrapped
}

/// Escapes whatever would open or close one of turnstore's tags.
fn defuse(text: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let tags: Vec<&str> = PINS.iter().chain(&ORIGINS).map(|(_, tag)| *tag).chain(OTHER_TAGS).collect();
        Regex::new(&format!(r"<(\s*/?\s*(?i-u:{}))", tags.join("|"))).expect("a valid pattern")
    });
    TAG.replace_all(text, "&lt;$1").into_owned()
}
