//! The JSON Schemas of tools' arguments.

use serde_json::{Value, json};

use crate::formats::fields::{Fields, into_object};
use crate::model::{Flaw, Object, Rule};

const CHOICES: [&str; 3] = ["anyOf", "oneOf", "allOf"];

/// Gives a schema the shape that providers ask for, and says what changed, or why that cannot be done.
pub(super) fn mend(schema: &mut Value, takes_root_choices: bool) -> Result<Vec<Flaw>, &'static str> {
    const NO_OBJECT: &str = "a function's arguments are an object";
    let mut changes = Vec::new();
    let root = schema.as_object_mut().ok_or("it is no JSON object")?;
    match root.get("type") {
        Some(kind) if kind == "object" => {}
        // For OpenAI, an empty schema is a function that takes nothing.
        None if root.is_empty() && takes_root_choices => {}
        Some(kind) if kind != "OBJECT" && !kind.as_array().is_some_and(|kinds| kinds.contains(&json!("object"))) => {
            return Err(NO_OBJECT);
        }
        _ => {
            changes.push((Rule::T1, "gave the schema the type object"));
            root.set("type", "object");
        }
    }
    if !takes_root_choices && CHOICES.iter().any(|key| root.has(key)) {
        flatten_root(root).ok_or(NO_OBJECT)?;
        changes.push((Rule::T1, "merged the choices at the schema's root, and stated them in its description"));
    }
    if give_arrays_items(schema) {
        changes.push((Rule::T3, "said that an array without `items` may hold anything"));
    }
    Ok(changes)
}

/// Gives the root the properties of all its branches. The model still reads the exact condition, as text.
fn flatten_root(root: &mut Object) -> Option<()> {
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

/// Whether a keyword holds schemas by name, and whether it holds one or a list of them.
fn holds_schemas(keyword: &str) -> (bool, bool) {
    let direct = CHOICES.contains(&keyword) || matches!(keyword, "items" | "prefixItems" | "additionalProperties");
    (matches!(keyword, "properties" | "$defs" | "definitions"), direct)
}

/// OpenAI and Gemini refuse an array that does not say what it holds.
fn give_arrays_items(schema: &mut Value) -> bool {
    let Value::Object(schema) = schema else { return false };
    let mut is_changed = schema.str("type") == Some("array") && !schema.has("items");
    if is_changed {
        schema.set("items", json!({}));
    }
    for (keyword, value) in schema {
        match (holds_schemas(keyword), value) {
            ((true, _), Value::Object(named)) => named.values_mut().for_each(|it| is_changed |= give_arrays_items(it)),
            ((_, true), Value::Array(listed)) => listed.iter_mut().for_each(|it| is_changed |= give_arrays_items(it)),
            ((_, true), one) => is_changed |= give_arrays_items(one),
            _ => {}
        }
    }
    is_changed
}

/// What strict mode has limits on.
#[derive(Default)]
pub(super) struct StrictCounts {
    /// Objects that allow properties beside their own.
    pub open_objects: usize,
    pub optional_properties: usize,
    pub unions: usize,
}

impl StrictCounts {
    pub fn add(&mut self, schema: &Value) {
        let Value::Object(keywords) = schema else { return };
        let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
        let names = schema["properties"].as_object().into_iter().flat_map(Object::keys);
        self.optional_properties += names.filter(|name| !required.iter().any(|one| one == *name)).count();
        self.open_objects += usize::from(schema["type"] == "object" && schema["additionalProperties"] != false);
        self.unions += usize::from(schema["type"].is_array() || schema["anyOf"].is_array());
        for (keyword, value) in keywords {
            match (holds_schemas(keyword), value) {
                ((true, _), Value::Object(named)) => named.values().for_each(|inner| self.add(inner)),
                ((_, true), Value::Array(listed)) => listed.iter().for_each(|inner| self.add(inner)),
                ((_, true), one) => self.add(one),
                _ => {}
            }
        }
    }
}
