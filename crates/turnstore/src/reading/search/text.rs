//! The text of a message, as search sees it.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use turnstore_context::{Readable, is_users_own, readable};

use crate::data::entry::Stored;
use crate::{Format, Json, Role};

/// A string within JSON: what comes before it, and the string with its quotes.
static JSON_STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"([\[{:,]\s*)("(?:[^"\\\n]|\\.)*")"#).expect("the pattern is valid"));

/// A colour or a move of a terminal's cursor, whose last letter would join the next word.
static TERMINAL_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\(B)").expect("the pattern is valid"));

/// What a message is to recall.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Kind {
    /// What the user said.
    User,
    /// What the assistant said.
    Assistant,
    /// Mostly a tool's call or result.
    Tool,
    /// Not for recall: instructions, a draft, what no model is sent, or what was recalled before.
    #[default]
    Excluded,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::User, Self::Assistant, Self::Tool, Self::Excluded];

    pub fn is_said(self) -> bool {
        matches!(self, Self::User | Self::Assistant)
    }
}

/// Reads messages in the order of their log.
#[derive(Default)]
pub(crate) struct Reading {
    /// The ids of the calls of the recall tool so far.
    recall_calls: Vec<String>,
}

impl Reading {
    pub fn next(&mut self, message: &Stored) -> (String, Kind) {
        let Stored { format, role, details, .. } = message;
        if *format == Format::Opaque {
            return (plain(details.text.as_deref().unwrap_or_default()), Kind::Excluded);
        }
        let Readable { text, is_mostly_tools, has_recalled } =
            readable(&message.payload, *format, &mut self.recall_calls);
        let is_injected = !is_users_own(details.origin.as_deref(), message.input_group);
        let is_passing = message.partial || message.is_half_answer() || message.transient.is_some();
        let kind = match role {
            _ if has_recalled || is_injected || is_passing => Kind::Excluded,
            Role::User if !is_mostly_tools => Kind::User,
            Role::Assistant if !is_mostly_tools => Kind::Assistant,
            Role::User | Role::Assistant | Role::Tool => Kind::Tool,
            _ => Kind::Excluded,
        };
        (plain(&unescaped(&text)), kind)
    }
}

pub(crate) fn text_of(message: &Stored) -> String {
    Reading::default().next(message).0
}

fn plain(text: &str) -> String {
    TERMINAL_CODE.replace_all(text, "").into_owned()
}

/// Tool arguments and results are often JSON, in which `\n` would join the next word and `\u6771` hide a character.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    JSON_STRING.replace_all(text, |found: &Captures<'_>| match decoded(&found[2]) {
        Some(string) => format!("{}\"{string}\"", &found[1]),
        None => found[0].to_owned(),
    })
}

fn decoded(literal: &str) -> Option<String> {
    literal.parse::<Json>().ok()?.to_value().ok()?.as_str().map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_strings_within_json_are_unescaped() {
        assert_eq!(
            unescaped(r#"f {"a": "x\ny \"\u6771\"", "b":["c:\\new"]}"#),
            "f {\"a\": \"x\ny \"東\"\", \"b\":[\"c:\\new\"]}"
        );
        for plain in [r#"open "C:\new" or C:\temp"#, r#"{"path": "C:\Users"}"#] {
            assert_eq!(unescaped(plain), plain);
        }
    }
}
