//! Values as JavaScript's serializer writes them, and as Python's once did. An object with the key `lc` is no plain one.

use serde_json::Value;
use turnstore::{Error, Json, Result};

use super::types::{TAGS, Types, list, message, message_type, serialized};

pub(super) fn decode(bytes: &[u8], types: &mut Types<'_>) -> Result<Value> {
    let text = str::from_utf8(bytes).map_err(|_| Error::invalid("a value of the type json is not UTF-8"))?;
    Ok(convert(&text.parse::<Json>()?.to_value()?, types, false))
}

/// Within a message, the store looks for no others.
fn convert(value: &Value, types: &mut Types<'_>, is_in_message: bool) -> Value {
    let fields = match value {
        Value::Array(items) => return list(items.iter().map(|item| convert(item, types, is_in_message)).collect()),
        Value::Object(fields) => fields,
        _ => return value.clone(),
    };
    let kind = constructor(value).and_then(|(module, name)| message_type(&module, &name));
    if let Some(kind) = kind.filter(|_| value["kwargs"].is_object() && !is_in_message) {
        return message(kind, convert(&value["kwargs"], types, true));
    }
    if is_marked(value) || TAGS.iter().any(|tag| fields.contains_key(*tag)) {
        check(value, types);
        return serialized("json as text", value.to_string());
    }
    let defined = fields.iter().filter(|(_, item)| !(is_marked(item) && item["type"] == "undefined"));
    defined.map(|(key, item)| (key.clone(), convert(item, types, is_in_message))).collect()
}

fn check(value: &Value, types: &mut Types<'_>) {
    if let Some((module, name)) = constructor(value) {
        types.check(&module, &name);
        // Older versions of the serializer call whichever method is named.
        let methods = value["method"].as_array().map_or(std::slice::from_ref(&value["method"]), Vec::as_slice);
        let is_usual = |method: &&str| ["from", "fromisoformat", "construct", "model_construct"].contains(method);
        for method in methods.iter().filter_map(Value::as_str).filter(|method| !is_usual(method)) {
            types.check(&format!("{module}.{name}"), method);
        }
    } else if is_marked(value) && value["type"] == "secret" {
        // It would be read from the environment.
        types.check("", "secret");
    }
    let children =
        value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    children.for_each(|child| check(child, types));
}

fn is_marked(value: &Value) -> bool {
    !value["lc"].is_null() && value["type"].is_string()
}

/// The module and the name of the class that an object names.
fn constructor(value: &Value) -> Option<(String, String)> {
    let id = Some(&value["id"]).filter(|_| is_marked(value) && value["type"] == "constructor")?;
    let text = |part: &Value| part.as_str().map_or_else(|| part.to_string(), str::to_owned);
    let mut path: Vec<_> = id.as_array().map_or(std::slice::from_ref(id), Vec::as_slice).iter().map(text).collect();
    let name = path.pop().unwrap_or_default();
    Some((path.join("."), name))
}
