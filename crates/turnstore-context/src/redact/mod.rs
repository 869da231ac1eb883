//! Replacing secrets before they reach disk.
//!
//! Only the strings that hold a secret are rewritten. The rest of a payload keeps its exact text.

mod shapes;
mod stream;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use regex::{Captures, Regex};
use serde_json::Value;

pub use self::stream::StreamEnd;
use crate::base::json::{children, member};
use crate::{Error, Format, Json, Result};

/// A shorter value would match ordinary text.
const SHORTEST_SECRET: usize = 4;

/// Fields of a message that hold the user's own data, where no key has a meaning to the provider.
const DATA_FIELDS: [&str; 6] = ["input", "output", "args", "arguments", "response", "metadata"];
/// Fields of a message that a provider checks or matches, and that would break if they changed.
const SEALED_FIELDS: [&str; 17] = [
    "signature",
    "thoughtSignature",
    "thought_signature",
    "encrypted_content",
    "encryptedContent",
    "reasoningEncryptedContent",
    "encrypted_index",
    "redactedData",
    "role",
    "type",
    "id",
    "call_id",
    "callId",
    "tool_call_id",
    "tool_use_id",
    "toolCallId",
    "file_id",
];

/// Replaces registered values with `<secret>NAME</secret>`, and known credential shapes with
/// `<secret>redacted</secret>`.
#[derive(Clone)]
pub struct Redactor {
    /// Names and values, the longest value first.
    secrets: Vec<(String, String)>,
    any_value: Option<Regex>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Message,
    Data,
}

impl Within {
    fn of(format: Format) -> Self {
        if format == Format::Opaque { Self::Data } else { Self::Message }
    }
}

/// Whether strings may yet grow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ends {
    Whole,
    Open,
}

impl Redactor {
    /// Makes a redactor from pairs of a name and a value.
    pub fn new(secrets: &[(String, String)]) -> Result<Self> {
        if let Some((name, _)) = secrets.iter().find(|(_, value)| value.trim().chars().count() < SHORTEST_SECRET) {
            let cause =
                format!("the secret {name:?} has under {SHORTEST_SECRET} characters, and would match ordinary text");
            return Err(Error::invalid(cause));
        }
        // In arguments that are cut short, and so do not parse, a value stands as JSON escapes it.
        let escaped = secrets.iter().filter_map(|(name, value)| {
            let quoted = Value::from(value.as_str()).to_string();
            (quoted.len() > value.len() + 2).then(|| (name.clone(), quoted[1..quoted.len() - 1].to_owned()))
        });
        let mut secrets: Vec<_> = secrets.iter().cloned().chain(escaped).collect();
        secrets.sort_by_key(|(_, value)| std::cmp::Reverse(value.len()));
        // Earlier marks come first, so that redacting twice changes nothing.
        let marks = secrets.iter().map(|(name, _)| mark(name)).chain([mark("redacted")]);
        let values = marks.chain(secrets.iter().map(|(_, value)| value.clone()));
        let pattern = values.map(|value| regex::escape(&value)).collect::<Vec<_>>().join("|");
        let any_value = (!secrets.is_empty()).then(|| Regex::new(&pattern)).transpose();
        Ok(Self {
            secrets,
            any_value: any_value.map_err(|_| Error::too_large("the secrets are too long to search for"))?,
        })
    }

    /// Redacts a message's text, arguments and results. Signed blocks, ids and media stay as they are.
    pub fn redact_message(&self, payload: &Json, format: Format) -> Result<Json> {
        self.redact(payload, Within::of(format), Ends::Whole)
    }

    /// Redacts a message that is still streaming. A text that ends in what may be the start of a secret loses that end.
    pub fn redact_draft(&self, payload: &Json, format: Format) -> Result<Json> {
        self.redact(payload, Within::of(format), Ends::Open)
    }

    /// Redacts every string in a value.
    pub fn redact_json(&self, value: &Json) -> Result<Json> {
        self.redact(value, Within::Data, Ends::Whole)
    }

    /// Whether a value holds a secret, or the mark that took the place of one.
    pub fn has_secret(&self, value: &Json) -> Result<bool> {
        let redacted = self.redact_json(value)?;
        Ok(redacted.as_str().contains("</secret>") || redacted.as_str() != value.as_str())
    }

    /// Redacts plain text.
    pub fn redact_text(&self, text: &str) -> String {
        let named = |found: &Captures| match self.secrets.iter().find(|(_, value)| *value == found[0]) {
            Some((name, _)) => mark(name),
            None => found[0].to_owned(),
        };
        let text = self.any_value.as_ref().map_or(Cow::Borrowed(text), |values| values.replace_all(text, named));
        shapes::redact(&text).into_owned()
    }

    /// The text without an end that more text could make a secret.
    fn settled<'a>(&self, mut text: &'a str) -> &'a str {
        let begun = |text: &str, value: &str| {
            let ends = value.char_indices().skip(SHORTEST_SECRET).map(|(end, _)| end);
            ends.filter(|end| text.ends_with(&value[..*end])).last().map(|end| text.len() - end)
        };
        // A cut can fall inside a whole secret, and leave the start of that.
        while let Some(start) =
            self.secrets.iter().filter_map(|(_, value)| begun(text, value)).chain(shapes::begun(text)).min()
        {
            text = &text[..start];
        }
        text
    }

    fn redact(&self, json: &Json, within: Within, ends: Ends) -> Result<Json> {
        json.check_nesting("a JSON value")?;
        self.rewrite(json.as_str().trim(), "", within, ends).map_or_else(|| Ok(json.clone()), |text| text.parse())
    }

    /// The new JSON text of a value that stands under `key`, or nothing if it holds no secret.
    fn rewrite(&self, json: &str, key: &str, within: Within, ends: Ends) -> Option<String> {
        let is_object = match json.as_bytes().first()? {
            b'"' => return self.rewrite_string(json, key, within, ends),
            b'{' if within == Within::Message && is_signed(json) => return None,
            b'{' => true,
            b'[' => false,
            _ => return None,
        };
        let (mut rewritten, mut kept_to, mut name) = (String::new(), 0, key.to_owned());
        for (index, child) in children(json).enumerate() {
            let new = if is_object && index % 2 == 0 {
                name = serde_json::from_str(child).unwrap_or_default();
                (within == Within::Data).then(|| self.rewrite_string(child, "", within, Ends::Whole)).flatten()
            } else if within == Within::Message && SEALED_FIELDS.contains(&name.as_str()) {
                None
            } else {
                let within = if DATA_FIELDS.contains(&name.as_str()) { Within::Data } else { within };
                self.rewrite(child, &name, within, ends)
            };
            if let Some(new) = new {
                let start = child.as_ptr().addr() - json.as_ptr().addr();
                rewritten.extend([&json[kept_to..start], &new]);
                kept_to = start + child.len();
            }
        }
        (kept_to > 0).then(|| rewritten + &json[kept_to..])
    }

    fn rewrite_string(&self, json: &str, key: &str, within: Within, ends: Ends) -> Option<String> {
        let Value::String(text) = json.parse::<Json>().ok()?.to_value().ok()? else { return None };
        // In data no key marks media, and a data URL still does.
        if is_media(if within == Within::Message { key } else { "" }, &text) {
            return None;
        }
        // Arguments and many results are JSON in a string, which must still parse afterwards.
        let nested = text.trim_start().starts_with(['{', '[']).then(|| text.parse::<Json>().ok()).flatten();
        let mut new = match nested.filter(|nested| nested.check_nesting("").is_ok()) {
            Some(nested) => self.rewrite(nested.as_str(), "", Within::Data, Ends::Whole)?,
            None if ends == Ends::Open => self.redact_text(self.settled(&text)),
            None => self.redact_text(&text),
        };
        if new == text && shapes::is_credential(key, &text) {
            new = mark("redacted");
        }
        (new != text).then(|| Value::from(new).to_string())
    }
}

fn mark(name: &str) -> String {
    format!("<secret>{name}</secret>")
}

/// Whether an object is reasoning whose text is covered by a signature.
fn is_signed(object: &str) -> bool {
    let is_sealed = |holder, key| member(holder, key).is_some_and(|seal| seal != "\"\"");
    match member(object, "type") {
        Some("\"redacted_thinking\"") => true,
        Some("\"thinking\"" | "\"compaction\"") => is_sealed(object, "signature"),
        Some("\"reasoning\"") => {
            let anthropic = member(object, "providerMetadata").and_then(|metadata| member(metadata, "anthropic"));
            anthropic.or(member(object, "extras")).is_some_and(|holder| is_sealed(holder, "signature"))
        }
        Some(_) => false,
        None => {
            member(object, "thought") == Some("true")
                && (is_sealed(object, "thoughtSignature") || is_sealed(object, "thought_signature"))
        }
    }
}

fn is_media(key: &str, text: &str) -> bool {
    let inline = text.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")).map(|(_, data)| data);
    let data = inline.or(Some(text).filter(|text| matches!(key, "data" | "base64" | "file_data") && text.len() > 200));
    data.is_some_and(|data| data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=-_".contains(&byte)))
}

impl fmt::Debug for Redactor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: BTreeSet<&String> = self.secrets.iter().map(|(name, _)| name).collect();
        f.debug_struct("Redactor").field("secrets", &names).finish()
    }
}
