//! T2: whether a schema keeps to the subset that a provider's strict mode takes.

use std::collections::HashSet;

use serde_json::Value;

use super::rules::StrictLimits;
use super::schemas::{INNER_SCHEMAS, NAMED_SCHEMAS, allows_type};
use crate::model::Object;

/// No provider compiles a longer chain of references.
const LONGEST_CHAIN: usize = 32;

/// Whether a request has room for `schema` beside the `earlier` strict ones.
pub(super) fn has_room<'a>(schema: &'a Value, earlier: impl Iterator<Item = &'a Value>, limits: &StrictLimits) -> bool {
    let (mut tools, mut optional_properties, mut unions) = (0, 0, 0);
    // Where no property may be optional, earlier tools cannot have used anything up.
    for tool in earlier.take_while(|_| limits.optional_properties > 0).chain([schema]) {
        tools += 1;
        for inner in all_in(tool) {
            let required: HashSet<&str> = list(&inner["required"]).iter().filter_map(Value::as_str).collect();
            let names = inner["properties"].as_object().into_iter().flat_map(Object::keys);
            optional_properties += names.filter(|name| !required.contains(name.as_str())).count();
            unions += usize::from(inner["type"].is_array() || inner["anyOf"].is_array());
        }
    }
    tools <= limits.tools
        && optional_properties <= limits.optional_properties
        && unions <= limits.unions
        && all_in(schema).into_iter().all(|inner| is_closed(inner, limits))
        && (limits.takes_recursion || references_end(schema, schema, LONGEST_CHAIN, &mut HashSet::new()))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A schema and all those inside it. `false` is left out, since it only closes an object or a tuple.
fn all_in(schema: &Value) -> Vec<&Value> {
    let (mut all, mut next) = (vec![schema], 0);
    while let Some(outer) = all.get(next).copied() {
        all.extend(NAMED_SCHEMAS.iter().filter_map(|key| outer[key].as_object()).flat_map(Object::values));
        for inner in INNER_SCHEMAS.iter().filter_map(|key| outer.get(key)).filter(|inner| **inner != false) {
            all.extend(inner.as_array().map_or(std::slice::from_ref(inner), Vec::as_slice));
        }
        next += 1;
    }
    all
}

/// Whether one schema says what it holds, allows nothing else, and has only keywords that the provider compiles.
fn is_closed(schema: &Value, limits: &StrictLimits) -> bool {
    let Value::Object(keywords) = schema else { return false };
    ["type", "anyOf", "allOf", "$ref", "enum", "const"].iter().any(|key| keywords.contains_key(*key))
        && (!allows_type(keywords, "object") || schema["additionalProperties"] == false)
        && (!allows_type(keywords, "string") || schema["format"].as_str().is_none_or(|it| limits.formats.contains(&it)))
        && !limits.refused_keywords.iter().any(|key| keywords.contains_key(*key))
}

/// Whether each chain of references from `schema` ends within `room` steps. Those in `ended` are known to.
fn references_end<'a>(schema: &'a Value, root: &'a Value, room: usize, ended: &mut HashSet<&'a str>) -> bool {
    for path in all_in(schema).into_iter().filter_map(|inner| inner["$ref"].as_str()) {
        if ended.contains(path) {
            continue;
        }
        let referred = path.strip_prefix('#').and_then(|pointer| root.pointer(pointer));
        if room == 0 || !referred.is_some_and(|referred| references_end(referred, root, room - 1, ended)) {
            return false;
        }
        ended.insert(path);
    }
    true
}
