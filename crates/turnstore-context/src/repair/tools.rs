//! Tool definitions. Functions convert between the formats, and a provider's built-in tools go only to it.
//!
//! Definitions are converted first and checked second, so that the target's own format is checked as closely as any.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Target, cache, schemas, strict};
use crate::formats::fields::{Fields, into_object};
use crate::formats::tools::{Function, SCHEMA_KEYS, Tools, declarations, format_of, respell_custom};
use crate::model::{Object, Report, Rule};
use crate::{Error, Format, Json, Result};

impl Tools {
    /// Adds definitions in any format. Those in the target's own stay as they are, unless they break a rule.
    pub fn add(&mut self, definitions: &Json, target: &Target, report: &mut Report) -> Result<()> {
        let definitions = match definitions.to_value().map_err(|error| error.at("tools"))? {
            Value::Array(definitions) => definitions,
            Value::Null => Vec::new(),
            // Converse's whole `toolConfig`.
            Value::Object(mut config) if config.has("tools") && !config.has("type") => {
                if config.has("toolChoice") {
                    report.leave_out(Rule::Tools, 0, "toolChoice, which is no tool: add it to the request yourself");
                }
                config.take_list("tools")
            }
            one => vec![one],
        };
        let mut for_gemini = Vec::new();
        for (index, definition) in definitions.into_iter().enumerate() {
            let place = format!("tools[{index}]");
            let Value::Object(tool) = definition else {
                return Err(Error::invalid(format!("{place} is not an object")));
            };
            self.add_one(tool, &mut for_gemini, target, report).map_err(|error| error.at(&place))?;
        }
        if !for_gemini.is_empty() {
            self.wire.push(json!({ "functionDeclarations": for_gemini }));
        }
        cache::mend_tool_markers(&mut self.wire, target, report);
        Ok(())
    }

    /// Gemini's converted functions share one definition, so they are collected in `for_gemini`.
    fn add_one(
        &mut self,
        mut tool: Object,
        for_gemini: &mut Vec<Value>,
        target: &Target,
        report: &mut Report,
    ) -> Result<()> {
        let mut format = format_of(&tool)?;
        let is_openais = matches!(format, Some(Format::OpenaiChat | Format::OpenaiResponses));
        if is_openais
            && tool.str("type") == Some("custom")
            && target.rules.calls.takes_freeform
            && format != Some(target.format)
        {
            (tool, format) = (respell_custom(tool, target.format), Some(target.format));
        }
        let functions = declarations(&mut tool, format)?.into_iter().map(|declared| Function::read(declared, format));
        let functions = functions.collect::<Result<Vec<_>>>()?;
        if target.rules.tools.are_text && !functions.is_empty() {
            self.functions.extend(functions);
        } else if functions.is_empty() {
            self.add_built_in(tool, format, target, report);
        } else if format == Some(target.format) && (!is_namespace(&tool) || has_built_in(&tool, format, target)) {
            self.mend(&mut tool, target, report)?;
            self.wire.push(tool.into());
        } else {
            self.lost_namespaces |= is_namespace(&tool);
            report_losses(&tool, &functions, target, report);
            for function in functions {
                let mut converted = function.encode(target.format);
                if target.format == Format::Gemini {
                    self.mend_function(converted.as_object_mut().expect("a definition is an object"), target, report)?;
                    for_gemini.push(converted);
                } else {
                    let mut converted = into_object(converted);
                    self.mend(&mut converted, target, report)?;
                    self.wire.push(converted.into());
                }
            }
        }
        Ok(())
    }

    fn add_built_in(&mut self, tool: Object, format: Option<Format>, target: &Target, report: &mut Report) {
        if has_built_in(&tool, format, target) && !target.rules.tools.are_text {
            self.built_in.extend((!tool.has("cachePoint")).then(|| tool.clone().into()));
            self.wire.push(tool.into());
        } else {
            let kind = tool.str("type").or(tool.keys().next().map(String::as_str)).unwrap_or("unnamed");
            report.leave_out(Rule::Tools, 0, format!("the tool {kind}, which {} does not have", target.profile));
        }
    }

    /// Holds a definition in the target's format to its rules.
    fn mend(&mut self, tool: &mut Object, target: &Target, report: &mut Report) -> Result<()> {
        if target.format == Format::OpenaiChat && target.rules.tools.needs_type && !tool.has("type") {
            report.repair(Rule::T3, 0, "gave a function's definition its type");
            tool.set("type", "function");
        }
        for key in target.rules.tools.refused_fields.iter().filter(|key| tool.shift_remove(**key).is_some()) {
            report.repair(Rule::Field, 0, format!("removed {key} from a tool, which {} refuses", target.profile));
        }
        let declared = declarations(tool, Some(target.format))?;
        declared.into_iter().try_for_each(|declared| self.mend_function(declared, target, report))
    }

    fn mend_function(&mut self, declared: &mut Object, target: &Target, report: &mut Report) -> Result<()> {
        let (limits, name) = (&target.rules.tools, declared.str("name").unwrap_or_default().to_owned());
        check_name(&name, target)?;
        let mut note = |rule, what: &str| report.repair(rule, 0, format!("the tool {name}: {what}"));
        (limits.mend)(declared).into_iter().for_each(|what| note(Rule::T3, what));
        let is_strict = declared.get("strict") == Some(&Value::Bool(true));
        let mut stays_strict = true;
        if let Some(schema) = schema_of(declared, target.format) {
            let changes = schemas::mend(schema, &limits.schemas)
                .map_err(|why| Error::invalid(format!("{} refuses the schema of {name:?}: {why}", target.profile)))?;
            changes.into_iter().for_each(|(rule, what)| note(rule, what));
            let earlier = self.functions.iter().filter(|it| it.strict == Some(true)).map(|it| &it.parameters);
            stays_strict = !is_strict || limits.strict.is_none_or(|limits| strict::has_room(schema, earlier, &limits));
        }
        if !stays_strict {
            note(Rule::T2, "turned strict mode off, since the schema is past what that mode takes");
            declared.set("strict", false);
        }
        self.functions.push(Function::read(declared, Some(target.format))?);
        Ok(())
    }

    /// Refuses what only the caller can mend: it alone knows which tools it can do without, and which of two with one
    /// name it would run.
    pub fn check(&self, target: &Target) -> Result<()> {
        let (limits, profile, count) =
            (&target.rules.tools, target.profile, self.functions.len() + self.built_in.len());
        if count > limits.most {
            return Err(Error::too_large(format!("tools: there are {count}, and {profile} takes {}", limits.most)));
        }
        let built_in = self.built_in.iter().filter_map(|tool| tool["name"].as_str());
        let (mut names, mut seen) = (self.functions.iter().map(|it| it.name.as_str()).chain(built_in), HashSet::new());
        match names.find(|name| (limits.needs_unique_names || self.lost_namespaces) && !seen.insert(*name)) {
            Some(name) if self.lost_namespaces => {
                Err(Error::invalid(format!("tools: two are named {name:?}, and {profile} has no namespaces")))
            }
            Some(name) => Err(Error::invalid(format!("tools: two are named {name:?}, which {profile} refuses"))),
            None => Ok(()),
        }
    }
}

fn has_built_in(tool: &Object, format: Option<Format>, target: &Target) -> bool {
    format.is_some_and(|format| (target.rules.tools.has_built_in)(tool, format))
}

fn is_namespace(tool: &Object) -> bool {
    tool.str("type") == Some("namespace")
}

/// Reports what a definition says that its functions in another format do not.
fn report_losses(tool: &Object, functions: &[Function], target: &Target, report: &mut Report) {
    let members = tool.get("tools").and_then(Value::as_array).filter(|_| is_namespace(tool)).into_iter().flatten();
    let others = members.filter(|member| member["type"] != "function").map(|member| member["name"].to_string());
    // One of Gemini's definitions can hold built-in tools beside its functions.
    let is_geminis = tool.has("functionDeclarations") || tool.has("function_declarations");
    let beside = tool.iter().filter(|(_, settings)| is_geminis && settings.is_object()).map(|(kind, _)| kind.clone());
    for name in others.chain(beside) {
        report.leave_out(Rule::Tools, 0, format!("the tool {name}, which {} does not have", target.profile));
    }
    if !matches!(target.format, Format::OpenaiChat | Format::OpenaiResponses) {
        for function in functions.iter().filter(|function| function.strict == Some(true)) {
            report.repair(
                Rule::T2,
                0,
                format!("the tool {}: turned another provider's strict mode off", function.name),
            );
        }
    }
}

fn schema_of(declared: &mut Object, format: Format) -> Option<&mut Value> {
    // Gemini's own `parameters` are no JSON Schema.
    let is_schema = |key: &str| SCHEMA_KEYS.contains(&key) && (format != Format::Gemini || key != "parameters");
    let (_, schema) = declared.iter_mut().find(|(key, schema)| is_schema(key) && !schema.is_null())?;
    if format == Format::Bedrock { schema.get_mut("json") } else { Some(schema) }
}

/// A name that the target refuses cannot be mended, since the caller would not know the model's calls by the new one.
fn check_name(name: &str, target: &Target) -> Result<()> {
    let (names, profile) = (target.rules.tools.names, target.profile);
    if names.is_legal(name) {
        return Ok(());
    }
    Err(Error::invalid(format!("{profile} refuses the name {name:?}: use {names}")))
}
