//! The text of a message, as search sees it.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use turnstore_context::plain_text;

use crate::data::entry::Stored;
use crate::{Format, Json};

/// A string within JSON: what comes before it, and the string with its quotes.
static JSON_STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"([\[{:,]\s*)("(?:[^"\\\n]|\\.)*")"#).expect("the pattern is valid"));

/// A colour or a move of a terminal's cursor, whose last letter would join the next word.
static TERMINAL_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\(B)").expect("the pattern is valid"));

pub(super) fn text_of(message: &Stored) -> String {
    let text = match message.format {
        Format::Opaque => message.details.text.clone().unwrap_or_default(),
        format => unescaped(&plain_text(&message.payload, format)).into_owned(),
    };
    TERMINAL_CODE.replace_all(&text, "").into_owned()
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
