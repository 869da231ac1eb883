//! Small tools for taking JSON objects apart and putting them together.

use serde_json::Value;

use crate::model::Object;

pub(crate) trait Fields {
    /// Removes a field. A missing one is null.
    fn take(&mut self, key: &str) -> Value;
    /// Removes a field, as text: empty for null, and JSON for what is no string.
    fn take_text(&mut self, key: &str) -> String;
    fn take_object(&mut self, key: &str) -> Object;
    /// Removes a field, as a list: empty for null, and of one item for what is no array.
    fn take_list(&mut self, key: &str) -> Vec<Value>;
    /// A string field that is not empty.
    fn str(&self, key: &str) -> Option<&str>;
    /// Whether a field is there and not null.
    fn has(&self, key: &str) -> bool;
    fn set(&mut self, key: &str, value: impl Into<Value>);
}

impl Fields for Object {
    fn take(&mut self, key: &str) -> Value {
        self.shift_remove(key).unwrap_or_default()
    }

    fn take_text(&mut self, key: &str) -> String {
        into_text(self.take(key))
    }

    fn take_object(&mut self, key: &str) -> Object {
        into_object(self.take(key))
    }

    fn take_list(&mut self, key: &str) -> Vec<Value> {
        match self.take(key) {
            Value::Null => Vec::new(),
            Value::Array(items) => items,
            item => vec![item],
        }
    }

    fn str(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str().filter(|text| !text.is_empty())
    }

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| !value.is_null())
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.insert(key.to_owned(), value.into());
    }
}

pub(crate) fn into_text(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

pub(crate) fn into_object(value: Value) -> Object {
    if let Value::Object(object) = value { object } else { Object::new() }
}

/// An object with those of `fields` that it lacks, after its own.
pub(crate) fn with_fields(value: Value, fields: Object) -> Value {
    let mut object = into_object(value);
    for (key, field) in fields {
        object.entry(key).or_insert(field);
    }
    object.into()
}

/// An object without its null fields.
pub(crate) fn without_nulls(value: Value) -> Value {
    let mut object = into_object(value);
    object.retain(|_, field| !field.is_null());
    object.into()
}
