//! Finding and replacing things in JSON text. The rest of the text stays exactly as it is, however deep or large.

use std::ops::Range;

use serde_json::value::RawValue;

use crate::kernel::ids::hash;
use crate::{Error, Result};

/// The key of a list of messages, in its quotes.
const LIST_KEY: &str = "\"__messages__\"";
const PART_KEY: &str = "\"__part__\"";
const PART_START: &str = "{\"__part__\":\"";

/// Shorter text costs less in place than as a part.
pub(super) const LONG: usize = 256;

pub(super) fn digest(bytes: &[u8]) -> String {
    format!("{:024x}", u128::from_be_bytes(hash(&[bytes])) >> 32)
}

/// Where each string is, with its quotes, and whether it is a key.
fn strings(text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + memchr::memchr(b'"', &bytes[at..])?;
        at = start + 1;
        loop {
            at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)? + 1;
            if bytes[at - 1] == b'"' {
                return Some((start..at, text[at..].trim_start().starts_with(':')));
            }
            at += 1;
        }
    })
}

/// The strings that are worth sharing, with their quotes.
pub(super) fn long_strings(text: &str) -> impl Iterator<Item = &str> {
    strings(text).filter(|(place, is_key)| !is_key && place.len() >= LONG).map(|(place, _)| &text[place])
}

/// Gives each list of messages to `replace`, and puts what that gives in its place.
pub(super) fn replace_lists(mut text: &str, mut replace: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let mut out = String::new();
    while let Some((key, _)) = strings(text).find(|(place, is_key)| *is_key && &text[place.clone()] == LIST_KEY) {
        let (before, rest) = text.split_at(text.len() - text[key.end..].trim_start().len() + 1);
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let list =
            values.next().and_then(Result::ok).ok_or_else(|| Error::corrupt("a list of messages is not JSON"))?;
        out.extend([before, &replace(list.get())?]);
        text = &rest[values.byte_offset()..];
    }
    Ok(out + text)
}

pub(super) fn part_reference(digest: &str) -> String {
    format!("{PART_START}{digest}\"}}")
}

/// Puts a reference in place of each string of some length in compact text. `keep` gets its digest and `{key: string}`.
pub(super) fn lift_strings(text: &str, shortest: usize, mut keep: impl FnMut(String, String)) -> String {
    let (mut out, mut kept_to, mut last_key) = (String::new(), 0, 0..0);
    for (place, is_key) in strings(text) {
        if is_key {
            last_key = place;
            continue;
        }
        let key =
            if !last_key.is_empty() && last_key.end + 1 == place.start { &text[last_key.clone()] } else { "\"\"" };
        // The caller's own `__part__` is lifted too, so that nothing else looks like a reference.
        if place.len() >= shortest || key == PART_KEY {
            let (string, name) = (&text[place.clone()], digest(text[place.clone()].as_bytes()));
            out.extend([&text[kept_to..place.start], &part_reference(&name)]);
            keep(name, format!("{{{key}:{string}}}"));
            kept_to = place.end;
        }
    }
    out + &text[kept_to..]
}

/// Where each reference to a part is, with the part's digest.
pub(super) fn part_references(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    memchr::memmem::find_iter(text.as_bytes(), PART_START).filter_map(|start| {
        let (name, rest) = text[start + PART_START.len()..].split_once('"')?;
        rest.starts_with('}').then(|| (start..text.len() - rest.len() + 1, name))
    })
}

/// The key and the value of a compact object with one field.
pub(super) fn only_field(object: &str) -> Result<(&str, &str)> {
    let field = strings(object).next().and_then(|(key, _)| Some((&object[key.clone()], object.get(key.end + 1..)?)));
    field
        .and_then(|(key, rest)| Some((key, rest.strip_suffix('}')?)))
        .ok_or_else(|| Error::corrupt("a stored value lacks its key"))
}
