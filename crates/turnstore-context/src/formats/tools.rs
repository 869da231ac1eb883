//! Tool definitions. Functions convert between the formats, and a provider's built-in tools go only to it.

use std::collections::HashSet;
use std::fmt;

use serde_json::{Value, json};

use super::fields::{Fields, into_object, without_nulls};
use super::gemini::camel_case;
use crate::model::Object;
use crate::model::Report;
use crate::model::Rule;
use crate::repair::Target;
use crate::{Error, Format, Json, Profile, Result};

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
}

impl Tools {
    /// Adds definitions in any of the four formats. Those in the target's own stay as they are.
    pub fn add(&mut self, definitions: &Json, target: &Target, report: &mut Report) -> Result<()> {
        let definitions = match definitions.to_value().map_err(|error| error.at("tools"))? {
            Value::Array(definitions) => definitions,
            Value::Null => Vec::new(),
            one => vec![one],
        };
        let mut converted = Vec::new();
        for (index, definition) in definitions.into_iter().enumerate() {
            let place = format!("tools[{index}]");
            let Value::Object(tool) = definition else {
                return Err(Error::invalid(format!("{place} is not an object")));
            };
            let (format, functions) = read(&tool).map_err(|error| error.at(&place))?;
            let is_built_in = functions.is_empty();
            if format == Some(target.format)
                && (!is_built_in || target.format != Format::OpenaiChat || target.is_openai())
            {
                self.built_in.extend(is_built_in.then(|| tool.clone().into()));
                self.wire.push(tool.into());
            } else if is_built_in {
                let kind = tool.str("type").or(tool.keys().next().map(String::as_str)).unwrap_or("unnamed");
                report.leave_out(Rule::Tools, 0, format!("the tool {kind}, which {} does not have", target.profile));
            } else {
                for function in &functions {
                    check_name(&function.name, target).map_err(|error| error.at(&place))?;
                    converted.push(function.encode(target.format));
                }
                if target.format != Format::Gemini {
                    self.wire.append(&mut converted);
                }
            }
            self.functions.extend(functions);
        }
        if !converted.is_empty() {
            self.wire.push(json!({ "functionDeclarations": converted }));
        }
        if target.format == Format::Anthropic {
            crate::repair::mend_tool_markers(&mut self.wire, report);
        }
        Ok(())
    }

    /// Only the caller knows which of two tools with one name it would run.
    pub fn check_unique(&self, profile: Profile) -> Result<()> {
        let is_strict = matches!(profile, Profile::Anthropic | Profile::Gemini | Profile::Deepseek);
        let built_in = self.built_in.iter().filter_map(|tool| tool["name"].as_str());
        let (mut names, mut seen) = (self.functions.iter().map(|it| it.name.as_str()).chain(built_in), HashSet::new());
        match names.find(|name| is_strict && !seen.insert(*name)) {
            Some(name) => Err(Error::invalid(format!("tools: two are named {name:?}, which {profile} refuses"))),
            None => Ok(()),
        }
    }
}

/// A definition's format, and the functions that it declares.
fn read(tool: &Object) -> Result<(Option<Format>, Vec<Function>)> {
    let declarations = tool.get("functionDeclarations").or(tool.get("function_declarations"));
    let is_dated = |kind: &str| kind.rsplit('_').next().is_some_and(|date| date.len() == 8 && date.starts_with("20"));
    let (format, declared): (_, Vec<Object>) = match tool.str("type") {
        _ if declarations.is_some_and(Value::is_array) => {
            let declared = declarations.and_then(Value::as_array).into_iter().flatten();
            (Some(Format::Gemini), declared.map(|one| into_object(camel_case(one.clone()))).collect())
        }
        _ if tool.has("input_schema") => (Some(Format::Anthropic), vec![tool.clone()]),
        Some("function") if tool.has("function") => {
            (Some(Format::OpenaiChat), vec![into_object(tool["function"].clone())])
        }
        Some("function") => (Some(Format::OpenaiResponses), vec![tool.clone()]),
        Some("custom") if tool.has("custom") => (Some(Format::OpenaiChat), Vec::new()),
        Some(kind) if is_dated(kind) || kind.ends_with("_toolset") || kind.starts_with("tool_search_tool") => {
            (Some(Format::Anthropic), Vec::new())
        }
        Some(_) => (Some(Format::OpenaiResponses), Vec::new()),
        // A bare declaration, as MCP servers list them.
        None if tool.has("name") => (None, vec![tool.clone()]),
        None if tool.values().any(Value::is_object) => (Some(Format::Gemini), Vec::new()),
        None => return Err(Error::invalid("not a tool's definition: it has no \"type\" and no \"name\"")),
    };
    let function = |mut declared: Object| {
        let name = declared.str("name").ok_or_else(|| Error::invalid("a function has no \"name\""))?.to_owned();
        let keys = ["input_schema", "inputSchema", "parametersJsonSchema", "parameters"];
        let mut parameters =
            keys.iter().map(|key| declared.take(key)).find(Value::is_object).unwrap_or_else(|| json!({}));
        if format == Some(Format::Gemini) {
            to_json_schema(&mut parameters);
        }
        if parameters.get("type").is_none() {
            parameters["type"] = "object".into();
        }
        let (description, strict) = (declared.str("description").map(str::to_owned), declared.take("strict").as_bool());
        Ok(Function { name, description, parameters, strict })
    };
    Ok((format, declared.into_iter().map(function).collect::<Result<_>>()?))
}

/// Gemini's own schemas name types in capitals, and mark null with a flag.
fn to_json_schema(schema: &mut Value) {
    let Value::Object(schema) = schema else { return };
    let nullable = schema.take("nullable") == true;
    if let Some(kind) = schema.str("type").map(str::to_lowercase) {
        schema.set("type", if nullable { json!([kind, "null"]) } else { kind.into() });
    }
    schema.retain(|key, value| !(key.to_lowercase().ends_with("ordering") || value.is_null() && key != "default"));
    if schema.has("any_of") {
        let choices = schema.take("any_of");
        schema.set("anyOf", choices);
    }
    for (key, value) in schema {
        match (key.as_str(), value) {
            ("properties" | "$defs", Value::Object(named)) => named.values_mut().for_each(to_json_schema),
            ("anyOf", Value::Array(choices)) => choices.iter_mut().for_each(to_json_schema),
            ("items", items) => to_json_schema(items),
            _ => {}
        }
    }
}

/// A name that the target refuses cannot be mended, since the caller would not know the model's calls by the new one.
fn check_name(name: &str, target: &Target) -> Result<()> {
    let (others, longest) = match target.format {
        Format::Gemini => ("_-.:", 128),
        Format::Anthropic => ("_-", 128),
        _ => ("_-", 64),
    };
    let starts_well =
        target.format != Format::Gemini || name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    if starts_well && name.len() <= longest && name.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c)) {
        return Ok(());
    }
    let profile = target.profile;
    Err(Error::invalid(format!(
        "{profile} refuses the name {name:?}: use up to {longest} letters, digits and {others:?}, from a letter on"
    )))
}

impl Function {
    pub fn encode(&self, format: Format) -> Value {
        let Self { name, description, parameters, strict } = self;
        let mut parameters = parameters.clone();
        // OpenAI refuses a schema without them, and MCP servers give one for a tool that takes nothing.
        if matches!(format, Format::OpenaiChat | Format::OpenaiResponses) && parameters.get("properties").is_none() {
            parameters["properties"] = json!({});
        }
        without_nulls(match format {
            // Responses takes a missing `strict` for true, and the others for false.
            Format::OpenaiResponses => json!({
                "type": "function", "name": name, "description": description,
                "parameters": parameters, "strict": strict.unwrap_or(false),
            }),
            Format::Anthropic => json!({ "name": name, "description": description, "input_schema": parameters }),
            Format::Gemini => json!({ "name": name, "description": description, "parametersJsonSchema": parameters }),
            _ => {
                let function =
                    json!({ "name": name, "description": description, "parameters": parameters, "strict": strict });
                json!({ "type": "function", "function": without_nulls(function) })
            }
        })
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, description, parameters, .. } = self;
        without_nulls(json!({ "name": name, "description": description, "parameters": parameters })).fmt(f)
    }
}
