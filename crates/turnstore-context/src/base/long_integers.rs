//! Integers past 64 bits, such as an amount in wei. A `Value` rounds them to floats, so their digits are put back
//! into text that was written from one.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use crate::Json;
use crate::base::json::structure;

/// The long integers of some JSON texts, in order, under the floats that they are rounded to.
#[derive(Default)]
pub(crate) struct LongIntegers(HashMap<String, VecDeque<String>>);

impl LongIntegers {
    /// Finds those in valid JSON texts.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut found = Self::default();
        for text in texts {
            let mut start = None;
            for (at, byte) in structure(text).chain([(text.len(), b' ')]) {
                if byte.is_ascii_digit() || b"-+.eE".contains(&byte) {
                    start.get_or_insert(at);
                } else if let Some(start) = start.take() {
                    found.note(&text[start..at]);
                }
            }
        }
        found
    }

    fn note(&mut self, number: &str) {
        let is_long = number.len() > 19 && !number.contains(['.', 'e', 'E']);
        if let Some(float) = is_long.then(|| number.parse::<Value>().ok()).flatten().filter(Value::is_f64) {
            self.0.entry(float.to_string()).or_default().push_back(number.to_owned());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each is put back once, so two that round alike stay apart.
    pub fn restore(&mut self, text: &str) -> String {
        static FLOAT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-?[0-9.]+e\+?[0-9]+").expect("a valid pattern"));
        let digits = |float: &Captures| {
            self.0.get_mut(&float[0]).and_then(VecDeque::pop_front).unwrap_or_else(|| float[0].to_owned())
        };
        FLOAT.replace_all(text, digits).into_owned()
    }

    pub fn encode(&mut self, value: &Value) -> Json {
        let rounded = Json::from(value);
        if self.is_empty() { rounded } else { self.restore(rounded.as_str()).parse().unwrap_or(rounded) }
    }
}

/// Whether a value holds a number that may have been a long integer.
pub(crate) fn may_be_rounded(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.is_f64() && number.as_f64().is_some_and(|float| float.abs() > 9e18),
        Value::Array(items) => items.iter().any(may_be_rounded),
        Value::Object(fields) => fields.values().any(may_be_rounded),
        _ => false,
    }
}
