//! JSON kept as text, so that it reads back as it was written.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::limits;
use crate::{Error, Result};

/// Any JSON value. Unlike `serde_json::Value` it keeps lone surrogates and numbers of any size, and clones cheaply.
///
/// Make one from a `serde_json::Value` with `into`, or from text with `parse`.
// It cannot be read through `#[serde(flatten)]` or an untagged or internally tagged enum, which buffer their input.
#[derive(Clone)]
pub struct Json(Arc<RawValue>);

impl Json {
    /// Serializes a value.
    pub fn encode(value: &(impl Serialize + ?Sized)) -> Result<Self> {
        Self::encode_about(128, value)
    }

    /// The same for a value of about so many bytes, which then need not be moved as they grow.
    #[allow(unsafe_code)]
    pub(crate) fn encode_about(bytes: usize, value: &(impl Serialize + ?Sized)) -> Result<Self> {
        let mut text = Vec::with_capacity(bytes);
        serde_json::to_writer(&mut text, value).map_err(|error| Error::invalid(format!("not JSON: {error}")))?;
        // SAFETY: serde_json has just written one value in UTF-8, without spacing. Parsing it again is a tenth of a `context`.
        Ok(Self(unsafe { RawValue::from_string_unchecked(String::from_utf8_unchecked(text)) }.into()))
    }

    /// Deserializes into a type. An error names the field.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(self.as_str())).map_err(|error| {
            let message = error.inner().to_string();
            // The position is in text that the caller may never have seen, and the path says more.
            let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            let path = Some(error.path().to_string()).filter(|path| path != ".");
            let cause = super::plain_errors::reword(cause);
            Error::invalid(path.map_or_else(|| cause.clone(), |path| format!("{path}: {cause}")))
        })
    }

    /// The JSON text.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    /// A tree to inspect, in which each lone surrogate is U+FFFD and a number too large for a float is null.
    pub fn to_value(&self) -> Result<Value> {
        serde_json::from_str(self.as_str()).or_else(|_| {
            self.check_nesting("a JSON value")?;
            let text = representable(self.as_str());
            let mut parser = serde_json::Deserializer::from_str(&text);
            parser.disable_recursion_limit();
            Value::deserialize(&mut parser).map_err(|error| Error::invalid(format!("not JSON: {error}")))
        })
    }

    /// The value as it is stored: without spacing, and within the limits of size and nesting.
    #[doc(hidden)]
    pub fn checked(&self, what: &str) -> Result<Self> {
        let text = self.as_str();
        let (mut compact, mut kept_to) = (String::new(), 0);
        for (at, _) in structure(text).filter(|(_, byte)| byte.is_ascii_whitespace()) {
            compact.push_str(&text[kept_to..at]);
            kept_to = at + 1;
        }
        limits::check_size(what, compact.len() + text.len() - kept_to, limits::MESSAGE_BYTES)?;
        self.check_nesting(what)?;
        if kept_to == 0 { Ok(self.clone()) } else { (compact + &text[kept_to..]).parse() }
    }

    /// Whether some string holds half of a surrogate pair.
    pub(crate) fn has_lone_surrogate(&self) -> bool {
        ESCAPE.captures_iter(self.as_str()).any(|escape| escape.get(1).is_some())
    }

    pub(crate) fn check_nesting(&self, what: &str) -> Result<()> {
        let mut depth = 0;
        for (_, byte) in structure(self.as_str()) {
            match byte {
                b'[' | b'{' if depth == limits::NESTING => {
                    return Err(Error::too_large(format!("{what} is nested deeper than {} levels", limits::NESTING)));
                }
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }
}

/// The bytes of valid JSON that stand outside its strings, with their offsets.
pub(super) fn structure(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        while *bytes.get(at)? == b'"' {
            at += 1;
            loop {
                at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)? + 1;
                if bytes[at - 1] == b'"' {
                    break;
                }
                at += 1;
            }
        }
        at += 1;
        Some((at - 1, bytes[at - 1]))
    })
}

/// The items of an array, or the keys and values of an object in turn, as slices of its valid JSON text.
pub(crate) fn children(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start) = (0_usize, 0);
    structure(text).filter_map(move |(at, byte)| {
        let mut child = None;
        if depth == 1 && matches!(byte, b',' | b':' | b']' | b'}') {
            child = Some(text[start..at].trim()).filter(|child| !child.is_empty());
            start = at + 1;
        }
        match byte {
            b'[' | b'{' if depth == 0 => (depth, start) = (1, at + 1),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        child
    })
}

/// The text of one field of an object, given as valid JSON text.
pub(crate) fn member<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    let members = if object.trim_start().starts_with('{') { children(object).collect() } else { Vec::new() };
    let is_key = |text: &str| serde_json::from_str::<String>(text).is_ok_and(|name| name == key);
    members.chunks_exact(2).rfind(|pair| is_key(pair[0])).map(|pair| pair[1]).filter(|value| *value != "null")
}

/// Any escape in a string. The group is a lone surrogate.
pub(super) static ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.").expect("a valid pattern"));

/// Rewrites what is valid JSON and yet has no place in a `Value`.
fn representable(text: &str) -> Cow<'_, str> {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|-?[0-9][0-9.eE+-]*"#).expect("a valid pattern"));
    TOKEN.replace_all(text, |token: &Captures| match &token[0] {
        string if string.starts_with('"') => ESCAPE
            .replace_all(string, |escape: &Captures| escape.get(1).map_or(&escape[0], |_| "\u{fffd}").to_owned())
            .into_owned(),
        number if number.parse().is_ok_and(f64::is_finite) => number.to_owned(),
        _ => "null".to_owned(),
    })
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        Self::from(&value)
    }
}

impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        Self::encode(value).expect("a Value is JSON")
    }
}

impl From<&Json> for Json {
    fn from(value: &Json) -> Self {
        value.clone()
    }
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(values: Vec<T>) -> Self {
        Self::encode(&values.into_iter().map(Into::into).collect::<Vec<Json>>()).expect("an array of JSON is JSON")
    }
}

impl FromStr for Json {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        serde_json::from_str(text).map_err(|error| Error::invalid(format!("not JSON: {error}")))
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str() || self.fingerprint() == other.fingerprint()
    }
}

impl PartialEq<Value> for Json {
    fn eq(&self, other: &Value) -> bool {
        self.to_value().is_ok_and(|value| value == *other)
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|raw| Self(raw.into()))
    }
}

impl schemars::JsonSchema for Json {
    fn schema_name() -> Cow<'static, str> {
        "Json".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "description": "Any JSON value." })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::ErrorCode;

    fn parsed(text: &str) -> Json {
        text.parse().unwrap()
    }

    #[test]
    fn keeps_what_a_value_cannot_hold() {
        let json = parsed(r#"[ "a \ud83d", "\ud83d\ude00", "\\ud83d \" ", 1e999, 123456789012345678901234567890 ]"#);
        let stored = json.checked("it").unwrap();
        assert_eq!(
            stored.as_str(),
            r#"["a \ud83d","\ud83d\ude00","\\ud83d \" ",1e999,123456789012345678901234567890]"#
        );
        assert_eq!(stored.to_value().unwrap(), json!(["a \u{fffd}", "😀", "\\ud83d \" ", null, 1.2345678901234568e29]));
    }

    #[test]
    fn nesting_is_limited_to_128_levels() {
        let nested = |depth| parsed(&("[".repeat(depth) + &"]".repeat(depth)));
        assert!(nested(128).checked("it").unwrap().to_value().is_ok());
        assert_eq!(nested(129).checked("it").unwrap_err().code(), ErrorCode::TooLarge);
        assert_eq!(nested(1_000_000).to_value().unwrap_err().code(), ErrorCode::TooLarge);
    }

    #[test]
    fn equality_ignores_spelling() {
        assert_eq!(parsed(r#"{"a": "\u00e9", "b": 1}"#), parsed(r#"{"b":1,"a":"é"}"#));
        assert_ne!(parsed("[1,2]"), parsed("[2,1]"));
    }
}
