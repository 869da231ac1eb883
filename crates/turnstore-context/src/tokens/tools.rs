//! What tool definitions cost.

use serde_json::Value;

use super::Meter;
use super::rates::Family;
use crate::formats::tools::{Function, Tools};

/// What a provider adds to the prompt for one of its own tools.
const BUILT_IN_TOOL: u64 = 400;

impl Meter {
    pub fn tools(&self, tools: &Tools) -> u64 {
        if tools.wire.is_empty() {
            return 0;
        }
        let function = |function: &Function| match self.rates.family {
            Family::Openai => self.text(&typescript(function).into()),
            _ => self.rates.per_tool + self.text(&function.to_string().into()),
        };
        let built_in = tools.built_in.iter().map(|tool| BUILT_IN_TOOL + self.text(&tool.to_string().into()));
        self.rates.tool_prompt + tools.functions.iter().map(function).chain(built_in).sum::<u64>()
    }
}

/// A function as OpenAI shows it to the model.
fn typescript(function: &Function) -> String {
    let comment = function.description.as_ref().map_or(String::new(), |text| format!("// {text}\n"));
    let takes_nothing = function.parameters["properties"].as_object().is_none_or(|properties| properties.is_empty());
    let parameters = if takes_nothing { String::new() } else { format!("_: {}", type_of(&function.parameters)) };
    let definitions = function.parameters["$defs"].as_object().into_iter().flat_map(|all| all.values().map(type_of));
    format!("{comment}type {} = ({parameters}) => any;\n\n{}", function.name, definitions.collect::<String>())
}

fn type_of(schema: &Value) -> String {
    if let Some(values) = schema["enum"].as_array() {
        return values.iter().map(Value::to_string).collect::<Vec<_>>().join(" | ");
    }
    if let Some(choices) = ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema[key].as_array()) {
        return choices.iter().map(type_of).collect::<Vec<_>>().join(" | ");
    }
    if let Some(properties) = schema["properties"].as_object() {
        let line = |(name, property): (&String, &Value)| {
            let comment = property["description"].as_str().map_or(String::new(), |text| format!("// {text}\n"));
            let default = property.get("default").map_or(String::new(), |value| format!(" // default: {value}"));
            format!("{comment}{name}?: {},{default}\n", type_of(property))
        };
        return format!("{{\n{}}}", properties.iter().map(line).collect::<String>());
    }
    match schema.get("items") {
        Some(items) => format!("{}[]", type_of(items)),
        None => schema["type"].as_str().unwrap_or("any").to_owned(),
    }
}
