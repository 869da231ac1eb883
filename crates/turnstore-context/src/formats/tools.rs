//! Tool definitions: reading any format's, and writing functions in each.

use std::fmt;

use serde_json::{Number, Value, json};

use super::fields::{Fields, into_object, with_fields, without_nulls};
use super::gemini::camel_case_key;
use crate::model::Object;
use crate::{Error, Format, Result};

/// Where the formats keep a function's JSON Schema.
pub(crate) const SCHEMA_KEYS: [&str; 5] =
    ["input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema", "parameters"];

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub name: String,
    pub description: Option<String>,
    /// A JSON Schema.
    pub parameters: Value,
    pub strict: Option<bool>,
}

/// The tools of one request.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tools {
    /// In the target's format.
    pub wire: Vec<Value>,
    pub functions: Vec<Function>,
    pub built_in: Vec<Value>,
    /// Whether some functions have lost the namespace that told them apart.
    pub lost_namespaces: bool,
}

/// A definition's format. A bare declaration, as MCP servers list them, has none.
pub(crate) fn format_of(tool: &Object) -> Result<Option<Format>> {
    let is_dated = |kind: &str| kind.rsplit('_').next().is_some_and(|date| date.len() == 8 && date.starts_with("20"));
    let has_object = |key: &str| tool.get(key).is_some_and(Value::is_object);
    let declares_function = |value: &Value| SCHEMA_KEYS.iter().chain(&["description"]).any(|key| !value[key].is_null());
    Ok(Some(match tool.str("type") {
        _ if tool.has("functionDeclarations") || tool.has("function_declarations") => Format::Gemini,
        _ if tool.has("input_schema") => Format::Anthropic,
        None | Some("function") if tool.has("function") => Format::OpenaiChat,
        None if ["toolSpec", "systemTool", "cachePoint"].into_iter().any(has_object) => Format::Bedrock,
        // Chat nests a tool's settings under its type.
        Some(kind) if has_object(kind) || kind == "builtin_function" || kind.contains(':') => Format::OpenaiChat,
        Some(kind) if is_dated(kind) || kind.ends_with("_toolset") || kind.starts_with("tool_search_tool") => {
            Format::Anthropic
        }
        Some(_) => Format::OpenaiResponses,
        None if tool.has("name") => return Ok(None),
        None if tool.values().any(declares_function) => {
            return Err(Error::invalid(
                "it is a map of names to tools: give a list of definitions, each with its name",
            ));
        }
        None if tool.values().any(Value::is_object) => Format::Gemini,
        None => return Err(Error::invalid("not a tool's definition: it has no \"type\" and no \"name\"")),
    }))
}

/// The objects in a definition that each declare a function, to read or to mend. A built-in tool has none.
pub(crate) fn declarations(tool: &mut Object, format: Option<Format>) -> Result<Vec<&mut Object>> {
    let kind = tool.str("type").map(str::to_owned);
    let holders: &[&str] = match (format, kind.as_deref()) {
        (None, _) | (Some(Format::OpenaiResponses), Some("function")) => return Ok(vec![tool]),
        (Some(Format::Anthropic), _) if tool.has("input_schema") => return Ok(vec![tool]),
        (Some(Format::OpenaiResponses), Some("namespace")) => &["tools"],
        (Some(Format::OpenaiChat), None | Some("function")) => &["function"],
        (Some(Format::Gemini), _) => &["functionDeclarations", "function_declarations"],
        (Some(Format::Bedrock), _) => &["toolSpec"],
        _ => &[],
    };
    let mut found = Vec::new();
    for (key, holder) in tool.iter_mut().filter(|(key, holder)| holders.contains(&key.as_str()) && !holder.is_null()) {
        let is_list = holder.is_array() && key != "function" && key != "toolSpec";
        let declared = match (is_list, holder) {
            (true, Value::Array(items)) => items.as_mut_slice(),
            (_, one) => std::slice::from_mut(one),
        };
        for one in declared.iter_mut().filter(|one| key != "tools" || one["type"] == "function") {
            found.push(one.as_object_mut().ok_or_else(|| Error::invalid("a function has no \"name\""))?);
        }
    }
    Ok(found)
}

/// A custom tool of Chat or of Responses, as the other spells it. Chat nests its settings, and those of its grammar.
pub(crate) fn respell_custom(mut tool: Object, to: Format) -> Object {
    let to_chat = to == Format::OpenaiChat;
    let respell = |mut object: Object, kind: &str| {
        object.take("type");
        let inner = if to_chat { json!({ kind: object }) } else { object.take(kind) };
        with_fields(json!({ "type": kind }), into_object(inner))
    };
    let settings = if to_chat { Some(&mut tool) } else { tool.get_mut("custom").and_then(Value::as_object_mut) };
    if let Some(format) = settings.and_then(|it| it.get_mut("format")).filter(|format| format["type"] == "grammar") {
        *format = respell(into_object(format.take()), "grammar");
    }
    into_object(respell(tool, "custom"))
}

impl Function {
    pub fn read(declared: &Object, format: Option<Format>) -> Result<Self> {
        let name = declared.str("name").ok_or_else(|| Error::invalid("a function has no \"name\""))?.to_owned();
        let schema = SCHEMA_KEYS.iter().find_map(|key| Some((*key, declared.get(*key).filter(|it| it.is_object())?)));
        let mut parameters = schema.map_or_else(|| json!({}), |(_, schema)| schema.clone());
        match format {
            Some(Format::Bedrock) => parameters = into_object(parameters["json"].take()).into(),
            Some(Format::Gemini) if schema.is_some_and(|(key, _)| key == "parameters") => {
                to_json_schema(&mut parameters)
            }
            _ => {}
        }
        if parameters.get("type").is_none() {
            parameters["type"] = "object".into();
        }
        let description = declared.str("description").map(str::to_owned);
        Ok(Self { name, description, parameters, strict: declared.get("strict").and_then(Value::as_bool) })
    }

    /// The definition for a format that a provider takes. Gemini's must still be put in a list of declarations.
    pub fn encode(&self, format: Format) -> Value {
        let Self { name, description, parameters, strict } = self;
        let mut parameters = parameters.clone();
        // OpenAI refuses a schema without them, and MCP servers give one for a tool that takes nothing.
        if matches!(format, Format::OpenaiChat | Format::OpenaiResponses) && parameters.get("properties").is_none() {
            parameters["properties"] = json!({});
        }
        let declared =
            |key: &str, schema| without_nulls(json!({ "name": name, "description": description, key: schema }));
        match format {
            Format::OpenaiChat => {
                let mut function = declared("parameters", parameters);
                strict.iter().for_each(|strict| function["strict"] = (*strict).into());
                json!({ "type": "function", "function": function })
            }
            // Responses takes a missing `strict` for true, and the others for false.
            Format::OpenaiResponses => without_nulls(json!({
                "type": "function", "name": name, "description": description,
                "parameters": parameters, "strict": strict.unwrap_or(false),
            })),
            Format::Anthropic => declared("input_schema", parameters),
            Format::Gemini => declared("parametersJsonSchema", parameters),
            Format::Bedrock => json!({ "toolSpec": declared("inputSchema", json!({ "json": parameters })) }),
            Format::Langchain | Format::OpenaiAgentsJs | Format::AiSdk | Format::PydanticAi | Format::Opaque => {
                declared("parameters", parameters)
            }
        }
    }
}

/// Gemini's own schemas name types in capitals, mark null with a flag, and write 64-bit numbers and choices as strings. Its Python
/// SDK spells their keywords in snake_case.
pub(crate) fn to_json_schema(schema: &mut Value) {
    let Value::Object(schema) = schema else { return };
    let keyword = |key: &str| if matches!(key, "ref" | "defs") { format!("${key}") } else { camel_case_key(key) };
    *schema = std::mem::take(schema).into_iter().map(|(key, value)| (keyword(&key), value)).collect();
    let nullable = schema.take("nullable") == true;
    if let Some(kind) = schema.str("type").map(str::to_lowercase) {
        schema.set("type", if nullable { json!([kind, "null"]) } else { kind.into() });
    }
    let is_numeric =
        schema.get("type").map(|kind| kind.get(0).unwrap_or(kind)).is_some_and(|it| it == "integer" || it == "number");
    if let Some(Value::Array(choices)) = schema.get_mut("enum").filter(|_| is_numeric) {
        for choice in choices {
            let number = choice.as_str().and_then(|digits| digits.parse::<Number>().ok());
            number.into_iter().for_each(|number| *choice = number.into());
        }
    }
    schema.retain(|key, value| key != "format" || value != "enum");
    schema.retain(|key, value| !(key == "propertyOrdering" || value.is_null() && key != "default"));
    for (key, value) in schema {
        match (key.as_str(), value) {
            ("properties" | "$defs", Value::Object(named)) => named.values_mut().for_each(to_json_schema),
            ("anyOf", Value::Array(choices)) => choices.iter_mut().for_each(to_json_schema),
            ("items" | "additionalProperties", inner) => to_json_schema(inner),
            ("$ref", Value::String(path)) => *path = path.replace("#/defs/", "#/$defs/"),
            (_, value) if key.starts_with("min") || key.starts_with("max") => {
                let number = value.as_str().and_then(|digits| digits.parse::<i64>().ok());
                number.into_iter().for_each(|number| *value = number.into());
            }
            _ => {}
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.encode(Format::Opaque).fmt(f)
    }
}
