//! Values as Python's serializer writes them, made into those that `save_checkpoint` takes.
//!
//! An object is an extension that holds its module, its name and its arguments. No byte of the file is handed on as it
//! is, so the serializer can load nothing that was not seen here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rmpv::ValueRef;
use rmpv::decode::read_value_ref_with_max_depth;
use serde_json::{Value, json};
use turnstore::{Error, Result};

use super::types::{TAGS, Types, list, message, message_type, serialized};

/// Deeper values go to the serializer, and so stay within the store's limit of nesting.
const DEEPEST_JSON: usize = 48;
/// Python's own limit for writing one.
const DEEPEST: usize = 255;

const POSITIONAL_ARGUMENTS: i8 = 1;
const METHOD: i8 = 3;
const PYDANTIC: [i8; 2] = [4, 5];
const NUMPY_ARRAY: i8 = 6;
const DELTA_SNAPSHOT: i8 = 7;

pub(super) fn decode(bytes: &[u8], types: &mut Types<'_>) -> Result<Value> {
    convert(&parse(bytes, 0)?, types, 0, false)
}

fn parse(mut bytes: &[u8], depth: usize) -> Result<ValueRef<'_>> {
    // The decoder counts each level twice, and a string as three.
    let levels = if depth < DEEPEST { 2 * (DEEPEST - depth) + 3 } else { 0 };
    read_value_ref_with_max_depth(&mut bytes, levels).map_err(|error| Error::invalid(format!("no msgpack: {error}")))
}

/// Within a message, the store looks for no others.
fn convert(value: &ValueRef<'_>, types: &mut Types<'_>, depth: usize, is_in_message: bool) -> Result<Value> {
    match value {
        _ if depth > DEEPEST_JSON => {}
        ValueRef::Array(items) => {
            return items
                .iter()
                .map(|item| convert(item, types, depth + 1, is_in_message))
                .collect::<Result<_>>()
                .map(list);
        }
        ValueRef::Map(pairs) if pairs.iter().all(|(key, _)| text(key).is_some_and(|key| !TAGS.contains(&key))) => {
            return object(pairs, |item| convert(item, types, depth + 1, is_in_message));
        }
        ValueRef::Ext(code, bytes) if !is_in_message => {
            if let Some(tagged) = tagged(*code, &parse(bytes, depth)?, types, depth + 3)? {
                return Ok(tagged);
            }
        }
        _ => {}
    }
    scalar(value).map_or_else(|| Ok(serialized("msgpack as json", expand(value, types, depth)?.to_string())), Ok)
}

/// A message or a `Send`, which the savers make themselves.
fn tagged(code: i8, content: &ValueRef<'_>, types: &mut Types<'_>, depth: usize) -> Result<Option<Value>> {
    let Some((module, name, [arguments, ..])) = call(content) else { return Ok(None) };
    Ok(match (arguments, message_type(module, name)) {
        (ValueRef::Map(_), Some(kind)) if PYDANTIC.contains(&code) => {
            Some(message(kind, convert(arguments, types, depth, true)?))
        }
        (ValueRef::Array(items), _) if (code, name, items.len()) == (POSITIONAL_ARGUMENTS, "Send", 2) => {
            let is_own = ["langgraph.types", "langgraph.constants"].contains(&module);
            let mut converted =
                || items.iter().map(|item| convert(item, types, depth, false)).collect::<Result<Vec<_>>>();
            is_own.then(&mut converted).transpose()?.map(|items| json!({ "__send__": items }))
        }
        _ => None,
    })
}

/// Any value as JSON, in which redaction sees its texts. What JSON lacks is `{"$": [kind, content]}`.
fn expand(value: &ValueRef<'_>, types: &mut Types<'_>, depth: usize) -> Result<Value> {
    let mut within = |item: &ValueRef<'_>| expand(item, types, depth + 1);
    let (kind, content): (_, Value) = match value {
        ValueRef::Array(items) => return items.iter().map(within).collect(),
        ValueRef::Map(pairs) if pairs.iter().all(|(key, _)| text(key).is_some_and(|key| key != "$")) => {
            return object(pairs, within);
        }
        ValueRef::Map(pairs) => {
            let pair = |(key, item): &(_, _)| Ok(Value::from(vec![within(key)?, within(item)?]));
            ("pairs", pairs.iter().map(pair).collect::<Result<_>>()?)
        }
        ValueRef::Ext(code, bytes) => {
            let content = parse(bytes, depth)?;
            let expanded = within(&content)?;
            check(*code, &content, types)?;
            ("extension", json!([code, expanded]))
        }
        ValueRef::Binary(bytes) => match as_text(bytes) {
            Some(text) => ("utf-8", text.into()),
            None => ("base64", STANDARD.encode(bytes).into()),
        },
        ValueRef::F64(number) if !number.is_finite() => ("float", number.to_string().to_lowercase().into()),
        _ => return scalar(value).ok_or_else(|| Error::invalid("a value is no valid text or number")),
    };
    Ok(json!({ "$": [kind, content] }))
}

fn check(code: i8, content: &ValueRef<'_>, types: &mut Types<'_>) -> Result<()> {
    match (code, call(content)) {
        (NUMPY_ARRAY | DELTA_SNAPSHOT, _) => {}
        (METHOD, Some((module, name, [_, method]))) if text(method) == Some("fromisoformat") => {
            types.check(module, name)
        }
        (METHOD, _) => return Err(Error::invalid("a value calls a method that LangGraph never writes")),
        (0..NUMPY_ARRAY, Some((module, name, _))) if !module.is_empty() => types.check(module, name),
        _ => return Err(Error::invalid(format!("a value is an extension of the code {code}, which is not known"))),
    }
    Ok(())
}

/// The module and the name that an extension calls, and the rest of it.
fn call<'a, 'b>(content: &'a ValueRef<'b>) -> Option<(&'a str, &'a str, &'a [ValueRef<'b>])> {
    let ValueRef::Array(items) = content else { return None };
    let [module, name, rest @ ..] = items.as_slice() else { return None };
    Some((text(module)?, text(name)?, rest))
}

fn object<'a>(
    pairs: &[(ValueRef<'a>, ValueRef<'a>)],
    mut value: impl FnMut(&ValueRef<'a>) -> Result<Value>,
) -> Result<Value> {
    pairs.iter().map(|(key, item)| Ok((text(key).unwrap_or_default(), value(item)?))).collect()
}

fn scalar(value: &ValueRef<'_>) -> Option<Value> {
    match value {
        ValueRef::Nil => Some(Value::Null),
        ValueRef::Boolean(truth) => Some((*truth).into()),
        ValueRef::Integer(number) => number.as_i64().map(Value::from).or(number.as_u64().map(Value::from)),
        ValueRef::F32(number) if number.is_finite() => Some(f64::from(*number).into()),
        ValueRef::F64(number) if number.is_finite() => Some((*number).into()),
        _ => text(value).map(Value::from),
    }
}

fn text<'a>(value: &'a ValueRef<'_>) -> Option<&'a str> {
    if let ValueRef::String(text) = value { text.as_str() } else { None }
}

pub(super) fn as_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}
