//! The JSON Schemas of tools' arguments.

use serde_json::{Value, json};

use super::rules::SchemaLimits;
use crate::formats::fields::{Fields, into_object, with_fields};
use crate::model::{Flaw, Object, Rule};

pub(crate) const CHOICES: [&str; 3] = ["anyOf", "oneOf", "allOf"];

/// Gives a schema the shape that a provider asks for, and says what changed, or why that cannot be done.
pub(super) fn mend(schema: &mut Value, limits: &SchemaLimits) -> Result<Vec<Flaw>, String> {
    const NO_OBJECT: &str = "a function's arguments are an object";
    let mut changes = Vec::new();
    if limits.needs_draft_2020 && edit_all(schema, update_draft) {
        changes.push((Rule::T4, "rewrote the keywords of an older draft of JSON Schema"));
    }
    if schema["type"].is_null() && inline_root_reference(schema) {
        changes.push((Rule::T1, "put what the schema's root refers to in its place"));
    }
    let root = schema.as_object_mut().ok_or("it is no JSON object")?;
    match root.get("type") {
        Some(kind) if kind == "object" => {}
        None if root.is_empty() && limits.may_be_empty => return Ok(changes),
        Some(kind) if kind != "OBJECT" && !allows_type(root, "object") => return Err(NO_OBJECT.into()),
        _ => {
            changes.push((Rule::T1, "gave the schema the type object"));
            root.set("type", "object");
        }
    }
    if limits.refused_at_root.iter().any(|key| root.has(key)) {
        flatten_root(root, limits.refused_at_root).ok_or(NO_OBJECT)?;
        changes.push((Rule::T1, "merged the choices at the schema's root, and stated them in its description"));
    }
    // Another name would not reach the caller's function.
    let mut names = root.get("properties").and_then(Value::as_object).into_iter().flat_map(Object::keys);
    if let Some((name, legal)) =
        limits.property_names.and_then(|legal| Some((names.find(|it| !legal.is_legal(it))?, legal)))
    {
        return Err(format!("rename its property {name:?}: use {legal}"));
    }
    if limits.needs_properties && !root.has("properties") {
        changes.push((Rule::T3, "gave the schema an empty list of properties"));
        root.set("properties", json!({}));
    }
    if limits.needs_items && edit_all(schema, give_array_items) {
        changes.push((Rule::T3, "said that an array without `items` may hold anything"));
    }
    Ok(changes)
}

pub(super) fn allows_type(schema: &Object, kind: &str) -> bool {
    schema
        .get("type")
        .is_some_and(|given| given == kind || given.as_array().is_some_and(|all| all.contains(&json!(kind))))
}

/// Pydantic writes a model that refers to itself as only a `$ref` and its definitions.
fn inline_root_reference(schema: &mut Value) -> bool {
    let referred = resolve(schema, schema);
    let Some(referred) = referred.as_object().filter(|it| schema["$ref"].is_string() && !it.has("$ref")).cloned()
    else {
        return false;
    };
    let mut root = into_object(schema.take());
    root.take("$ref");
    *schema = with_fields(root.into(), referred);
    true
}

/// Gives the root the properties of all its branches. The model still reads the exact condition, as text.
fn flatten_root(root: &mut Object, refused: &[&str]) -> Option<()> {
    let whole = Value::from(root.clone());
    let (mut properties, mut required) = (root.take_object("properties"), root.take_list("required"));
    let mut conditions = Object::new();
    for key in CHOICES.into_iter().filter(|key| !whole[key].is_null()) {
        let branches: Vec<&Value> = whole[key].as_array()?.iter().map(|branch| resolve(branch, &whole)).collect();
        let is_object = |branch: &&Value| branch["type"].is_null() || branch["type"] == "object";
        let branches: Vec<&Value> = branches.into_iter().filter(is_object).collect();
        for (name, property) in
            branches.first().and(Some(&branches))?.iter().filter_map(|it| it["properties"].as_object()).flatten()
        {
            match properties.get_mut(name) {
                None => properties.set(name, property.clone()),
                Some(earlier) if earlier == property || key == "allOf" || !whole["properties"][name].is_null() => {}
                Some(earlier) => match earlier.get_mut("anyOf").and_then(Value::as_array_mut) {
                    Some(choices) => choices.push(property.clone()),
                    None => *earlier = json!({ "anyOf": [earlier.take(), property] }),
                },
            }
        }
        let needs = |branch: &Value, name: &Value| branch["required"].as_array().is_some_and(|all| all.contains(name));
        for name in branches.iter().filter_map(|branch| branch["required"].as_array()).flatten() {
            if !required.contains(name) && (key == "allOf" || branches.iter().all(|branch| needs(branch, name))) {
                required.push(name.clone());
            }
        }
    }
    for key in refused.iter().filter(|key| !whole[**key].is_null()) {
        conditions.set(key, root.take(key));
    }
    let description =
        format!("{} The arguments must also match: {}", root.take_text("description"), Value::from(conditions));
    root.extend(into_object(json!({ "properties": properties, "description": description.trim_start() })));
    if !required.is_empty() {
        root.set("required", required);
    }
    Some(())
}

fn resolve<'a>(schema: &'a Value, root: &'a Value) -> &'a Value {
    schema["$ref"].as_str().and_then(|path| root.pointer(path.strip_prefix('#')?)).unwrap_or(schema)
}

/// The keywords that hold schemas by name.
pub(super) const NAMED_SCHEMAS: [&str; 4] = ["properties", "patternProperties", "$defs", "definitions"];
/// The keywords that hold a schema, or a list of them.
pub(super) const INNER_SCHEMAS: [&str; 6] = ["anyOf", "oneOf", "allOf", "items", "prefixItems", "additionalProperties"];

/// Edits a schema and all those inside it, and says whether `edit` changed any.
fn edit_all(schema: &mut Value, edit: fn(&mut Object) -> bool) -> bool {
    let Value::Object(schema) = schema else { return false };
    let mut is_changed = edit(schema);
    for (keyword, value) in schema {
        let inner: Vec<&mut Value> = match value {
            Value::Object(named) if NAMED_SCHEMAS.contains(&keyword.as_str()) => named.values_mut().collect(),
            _ if !INNER_SCHEMAS.contains(&keyword.as_str()) => continue,
            Value::Array(listed) => listed.iter_mut().collect(),
            one => vec![one],
        };
        inner.into_iter().for_each(|inner| is_changed |= edit_all(inner, edit));
    }
    is_changed
}

fn give_array_items(schema: &mut Object) -> bool {
    let lacks_items = allows_type(schema, "array") && !schema.has("items");
    if lacks_items {
        schema.set("items", json!({}));
    }
    lacks_items
}

/// T4. Draft 2020-12 spells tuples, exclusive bounds and required properties otherwise than the drafts before it.
fn update_draft(schema: &mut Object) -> bool {
    let mut is_changed = false;
    if schema.get("items").is_some_and(Value::is_array) {
        let (first, rest) = (schema.take("items"), schema.take("additionalItems"));
        schema.set("prefixItems", first);
        schema.set("items", if rest.is_null() { json!({}) } else { rest });
        is_changed = true;
    }
    for (flag, bound) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if schema.get(flag).is_some_and(Value::is_boolean) {
            if schema.take(flag) == true && schema.has(bound) {
                let bound = schema.take(bound);
                schema.set(flag, bound);
            }
            is_changed = true;
        }
    }
    // A flag here has been read by the schema around this one.
    if schema.get("required").is_some_and(|required| required.is_boolean() || required.is_null()) {
        schema.take("required");
        is_changed = true;
    }
    let properties = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
    let flagged: Vec<Value> =
        properties.filter(|(_, it)| it["required"] == true).map(|(name, _)| json!(name)).collect();
    if !flagged.is_empty() {
        let mut required = schema.take_list("required");
        required.retain(|name| !flagged.contains(name));
        schema.set("required", [required, flagged].concat());
    }
    is_changed
}
