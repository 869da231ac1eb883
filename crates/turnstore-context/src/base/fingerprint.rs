//! Hashes that are equal for equal JSON, whatever its spacing, escapes and order of keys.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::json::{ESCAPE, Json, structure};

/// A float keeps apart any two numbers with at most this many digits.
const FLOAT_DIGITS: usize = 15;

impl Json {
    /// A hash that is equal for equal values, and for no others.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> [u8; 32] {
        let exact = may_be_rounded(self).then(|| spelled_out(self.as_str()).parse::<Self>().ok()).flatten();
        exact.as_ref().unwrap_or(self).rounded_fingerprint()
    }

    /// The hash that format version 1 stored. Numbers count only as far as a float holds them.
    #[doc(hidden)]
    pub fn rounded_fingerprint(&self) -> [u8; 32] {
        let canonical = self.to_value().map(|mut value| {
            value.sort_all_objects();
            value.to_string()
        });
        blake3::hash(canonical.as_deref().unwrap_or(self.as_str()).as_bytes()).into()
    }
}

fn may_be_rounded(json: &Json) -> bool {
    let mut digits = 0;
    let has_long_number = structure(json.as_str()).any(|(_, byte)| {
        let has_exponent = digits > 0 && byte.eq_ignore_ascii_case(&b'e');
        digits = if byte.is_ascii_digit() || byte == b'.' { digits + 1 } else { 0 };
        has_exponent || digits > FLOAT_DIGITS
    });
    has_long_number || json.has_lone_surrogate()
}

/// Writes as text what parsing would lose: the digits of a long number, and half of a surrogate pair.
fn spelled_out(text: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|(-?)([0-9]+)(?:\.([0-9]+))?(?:[eE]([+-]?[0-9]+))?"#).expect("a valid pattern")
    });
    let half = |escape: &Captures| match escape.get(1) {
        Some(half) => format!("\\u0000{}", half.as_str()[1..].to_ascii_lowercase()),
        None => escape[0].to_owned(),
    };
    let token = |token: &Captures| match token.get(2) {
        Some(_) => long_number(token).map_or_else(|| token[0].to_owned(), |number| format!("\"\\u0000{number}\"")),
        None => ESCAPE.replace_all(&token[0], half).into_owned(),
    };
    TOKEN.replace_all(text, token).into_owned()
}

/// The one spelling of a number, if neither 64 bits nor a float is sure to hold it.
fn long_number(number: &Captures) -> Option<String> {
    if number[0].parse::<i64>().is_ok() || number[0].parse::<u64>().is_ok() {
        return None;
    }
    let part = |at| number.get(at).map_or("", |part| part.as_str());
    let Ok(exponent) = (if part(4).is_empty() { Ok(0) } else { part(4).parse::<i32>() }) else {
        return Some(number[0].to_owned());
    };
    let all = [part(2), part(3)].concat();
    let digits = all.trim_matches('0');
    let exponent = i64::from(exponent) + part(2).len() as i64 - (all.len() - all.trim_start_matches('0').len()) as i64;
    let is_long = digits.len() > FLOAT_DIGITS || (!digits.is_empty() && exponent.abs() > 300);
    is_long.then(|| format!("{}0.{digits}e{exponent}", part(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn same(a: &str, b: &str) -> bool {
        a.parse::<Json>().unwrap().fingerprint() == b.parse::<Json>().unwrap().fingerprint()
    }

    #[test]
    fn what_a_float_would_round_stays_apart() {
        assert!(!same("100000000000000000000", "100000000000000000001"));
        assert!(!same("[-0.10000000000000000001]", "[-0.1]"));
        assert!(!same("1e999", "2e999"));
        assert!(!same("1e999", "null"));
        assert!(!same("1e-999", "0.0"));
        assert!(!same(r#""\ud83d""#, r#""\ud83e""#));
    }

    #[test]
    fn spelling_does_not_count() {
        assert!(same(r#"{"a": 100000000000000000001, "b": 1.50}"#, r#"{"b":1.5,"a":1.000000000000000000010e20}"#));
        assert!(same("100000000000000000000", "1e20"));
        assert!(same(r#""\uD83D 1e999""#, r#""\ud83d \u0031e999""#));
    }
}
