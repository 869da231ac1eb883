//! The filters of LangGraph's stores.

use std::cmp::Ordering;

use serde_json::Value;

use crate::{Error, Result};

const OPERATORS: [&str; 8] = ["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"];

/// Refuses a filter that would match by accident, whatever the items are.
pub(super) fn check(filter: &Value) -> Result<()> {
    let fields = filter.as_object().ok_or_else(|| Error::invalid("filter must be an object"))?;
    fields.values().try_for_each(check_condition)
}

fn check_condition(condition: &Value) -> Result<()> {
    let Some(fields) = condition.as_object() else { return Ok(()) };
    if !has_operators(condition) {
        return fields.values().try_for_each(check_condition);
    }
    fields.iter().try_for_each(|(name, operand)| match name.as_str() {
        "$in" | "$nin" if !operand.is_array() => Err(Error::invalid(format!("filter: {name} takes a list"))),
        name if OPERATORS.contains(&name) => Ok(()),
        _ => Err(Error::invalid(format!("filter: {name:?} is no operator: use {}", OPERATORS.join(", ")))),
    })
}

fn has_operators(condition: &Value) -> bool {
    condition.as_object().is_some_and(|fields| fields.keys().any(|name| name.starts_with('$')))
}

/// Whether each field of a checked filter holds for an object. A missing field is null.
pub(super) fn passes(value: &Value, filter: &Value) -> bool {
    filter.as_object().into_iter().flatten().all(|(name, condition)| meets(&value[name], condition))
}

fn meets(value: &Value, condition: &Value) -> bool {
    match condition {
        Value::Object(fields) if has_operators(condition) => fields.iter().all(|(name, it)| holds(value, name, it)),
        Value::Object(_) => value.is_object() && passes(value, condition),
        _ => is_equal(value, condition),
    }
}

fn holds(value: &Value, operator: &str, operand: &Value) -> bool {
    let is_listed = || operand.as_array().into_iter().flatten().any(|item| is_equal(value, item));
    match operator {
        "$eq" => is_equal(value, operand),
        "$ne" => !is_equal(value, operand),
        "$in" => is_listed(),
        "$nin" => !is_listed(),
        "$gt" => order(value, operand).is_some_and(Ordering::is_gt),
        "$gte" => order(value, operand).is_some_and(Ordering::is_ge),
        "$lt" => order(value, operand).is_some_and(Ordering::is_lt),
        _ => order(value, operand).is_some_and(Ordering::is_le),
    }
}

fn is_equal(a: &Value, b: &Value) -> bool {
    a == b || ((a.is_f64() || b.is_f64()) && a.as_f64() == b.as_f64())
}

/// Numbers compare as numbers, even in text. Other text, such as dates, compares as text.
fn order(a: &Value, b: &Value) -> Option<Ordering> {
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.parse().ok());
    match number(a).zip(number(b)) {
        Some((a, b)) => a.partial_cmp(&b),
        None => Some(a.as_str()?.cmp(b.as_str()?)),
    }
}
