//! A route joined with what the catalog says of its operation.

use std::sync::Arc;

use serde_json::Value;
use turnstore::dynamic::{self, Descriptor, Effect, Receiver};
use turnstore::{Error, Result};

use super::routes::{Body, GROUPS, Reply, Route};
use crate::base::Right;

/// The query parameters that are the server's own, and so can be no operation's arguments.
#[cfg(test)]
pub(super) const RESERVED: [&str; 3] = [NAMESPACE, TOKEN, ACCESS_TOKEN];
pub(super) const NAMESPACE: &str = "namespace";
pub(super) const TOKEN: &str = "token";
pub(super) const ACCESS_TOKEN: &str = "access_token";

pub(super) struct Endpoint {
    pub group: &'static str,
    pub route: &'static Route,
    pub operation: &'static Descriptor,
    pub receiver: Receiver,
    /// Unique among the routes: its name in the OpenAPI document, the log and the metrics.
    pub name: Arc<str>,
    /// What each placeholder of the path is, with its name and its place among the segments.
    pub slots: Vec<(usize, &'static str, Slot)>,
    pub parameters: Vec<Parameter>,
    /// The schema of the operation's result.
    pub result: Value,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    Contact,
    Conversation,
    Lease,
    Argument(&'static str),
    /// A field of the object that is the parameter at this index.
    Field(usize),
}

/// One argument of the operation.
pub(super) struct Parameter {
    pub name: String,
    /// Its schema in a JSON object, where an option may be null.
    pub in_json: Value,
    /// Its schema anywhere else.
    pub schema: Value,
    pub required: bool,
    /// How it is written in a path or a query. For a list, how each item is.
    pub spelling: Spelling,
    pub is_list: bool,
    /// The schemas of its fields, if it is an object.
    pub fields: Value,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    Text,
    /// One of some fixed words.
    Word,
    Flag,
    Number,
    Json,
}

impl Endpoint {
    /// One for each route. `catalog` is what [`dynamic::describe`] gives.
    pub fn all(catalog: &Value) -> Result<Vec<Self>> {
        GROUPS.iter().flat_map(|(group, routes)| routes.iter().map(|route| Self::new(group, route, catalog))).collect()
    }

    fn new(group: &'static str, route: &'static Route, catalog: &Value) -> Result<Self> {
        let (receiver, operation) = find(route)?;
        let is_it = |entry: &Descriptor| entry.name == operation.name && entry.receivers == operation.receivers;
        let position = dynamic::catalog().iter().position(is_it);
        let described = &catalog["operations"][position.expect("it came from the catalog")];
        let mut parameters = parameters(&described["arguments"], &catalog["$defs"]);
        if route.reply == Reply::Stream {
            parameters = stream_parameters(parameters);
        }
        parameters.retain(|parameter| route.reply != Reply::Chunks || parameter.name != "wait");
        for parameter in parameters.iter_mut().filter(|parameter| route.demands == Some(&parameter.name)) {
            (parameter.required, parameter.in_json) = (true, parameter.schema.clone());
        }
        let slots = route.path.split('/').enumerate().filter_map(|(at, segment)| {
            let name = segment.strip_prefix('{')?.strip_suffix('}')?;
            let holder = parameters.iter().position(|parameter| parameter.fields.get(name).is_some());
            let slot = match (name, receiver) {
                ("contact", Receiver::Contact) => Slot::Contact,
                ("id", _) => Slot::Conversation,
                ("turn_id", Receiver::Turn) | ("delivery_id", Receiver::Delivery) | ("reply_id", Receiver::Reply) => {
                    Slot::Lease
                }
                _ if parameters.iter().any(|parameter| parameter.name == name) => Slot::Argument(name),
                _ if let Some(holder) = holder => Slot::Field(holder),
                _ if name.ends_with("_id") => Slot::Argument("id"),
                _ => Slot::Argument(name),
            };
            Some((at, name, slot))
        });
        let (name, result) = (name(route, operation, receiver).into(), described["result"].clone());
        let endpoint = Self { group, route, operation, receiver, name, slots: slots.collect(), parameters, result };
        if let Some(name) = endpoint.placed_arguments().find(|name| endpoint.parameter(name).is_none()) {
            return Err(Error::invalid(format!("{} has no argument {name}", route.operation)));
        }
        Ok(endpoint)
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The arguments that are part of the path, or are the whole body.
    pub fn placed_arguments(&self) -> impl Iterator<Item = &str> {
        let in_path = self.slots.iter().filter_map(|(_, _, slot)| match slot {
            Slot::Argument(name) => Some(*name),
            Slot::Field(holder) => Some(self.parameters[*holder].name.as_str()),
            _ => None,
        });
        in_path.chain(if let Body::Argument(name) | Body::File(name) = self.route.body { Some(name) } else { None })
    }

    /// What every call of it needs.
    pub fn rights(&self) -> impl Iterator<Item = Right> {
        self.route.right.into_iter().chain((self.operation.effect == Effect::Write).then_some(Right::Write))
    }
}

/// The operation, on the widest handle that the path names and that has it.
fn find(route: &Route) -> Result<(Receiver, &'static Descriptor)> {
    let owner = match route.path {
        path if path.contains("/reply/{reply_id}") => Receiver::Reply,
        path if path.contains("{id}") => Receiver::Conversation,
        path if path.contains("{contact}") => Receiver::Contact,
        _ => Receiver::Store,
    };
    let on = |receiver| dynamic::find(receiver, route.operation).map(|operation| (receiver, operation));
    on(owner).or_else(|error| match route.path {
        path if path.contains("{turn_id}") => on(Receiver::Turn),
        path if path.contains("{delivery_id}") => on(Receiver::Delivery),
        _ => Err(error),
    })
}

fn name(route: &Route, operation: &Descriptor, receiver: Receiver) -> String {
    let name = match route.reply {
        Reply::Transcript => "transcript",
        Reply::Stream => "event_stream",
        Reply::Chunks => "reply_stream",
        _ => operation.name,
    };
    let namesakes = dynamic::catalog().iter().filter(|entry| entry.name == operation.name);
    let is_prefixed = |receiver: &&Receiver| matches!(receiver, Receiver::Contact | Receiver::Reply);
    let is_shared = namesakes.flat_map(|entry| entry.receivers).filter(|it| !is_prefixed(it)).count() > 1;
    match receiver {
        Receiver::Contact | Receiver::Reply => format!("{receiver}_{name}"),
        Receiver::Store if is_shared => format!("namespace_{name}"),
        Receiver::Turn | Receiver::Delivery if is_shared => format!("{name}_{receiver}"),
        _ => name.to_owned(),
    }
}

fn parameters(arguments: &Value, definitions: &Value) -> Vec<Parameter> {
    let required = arguments["required"].as_array().map_or(&[][..], Vec::as_slice);
    let parameter = |(name, in_json): (&String, &Value)| {
        let (schema, required) = (without_null(in_json), required.iter().any(|one| one == name));
        let value = resolve(&schema, definitions);
        let (is_list, fields) = (value["type"] == "array", value["properties"].clone());
        let spelling = spelling(if is_list { resolve(&value["items"], definitions) } else { value });
        Parameter { name: name.clone(), in_json: in_json.clone(), schema, required, spelling, is_list, fields }
    };
    arguments["properties"].as_object().into_iter().flatten().map(parameter).collect()
}

/// A stream's parameters, from those of `events`.
fn stream_parameters(mut parameters: Vec<Parameter>) -> Vec<Parameter> {
    parameters.retain(|parameter| matches!(parameter.name.as_str(), "after" | "last" | "entries"));
    for parameter in &mut parameters {
        parameter.schema["description"] = match parameter.name.as_str() {
            "after" => "The cursor to go on from. Without it or `last`, the stream starts now.".into(),
            "last" => "Start with the newest so many events.".into(),
            _ => "False to leave out the messages that events name.".into(),
        };
    }
    parameters
}

/// An option's schema says that it may be null, which a query cannot spell.
fn without_null(schema: &Value) -> Value {
    let mut schema = schema.as_object().cloned().unwrap_or_default();
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = types[0].clone();
    }
    if let Some(Value::Array(choices)) = schema.shift_remove("anyOf") {
        schema.extend(choices[0].as_object().cloned().unwrap_or_default());
    }
    schema.into()
}

fn resolve<'a>(schema: &'a Value, definitions: &'a Value) -> &'a Value {
    schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()).map_or(schema, |name| &definitions[name])
}

fn spelling(schema: &Value) -> Spelling {
    let is_word = |choice: &Value| choice["const"].is_string();
    match schema["type"].as_str() {
        _ if schema["oneOf"].as_array().is_some_and(|choices| choices.iter().all(is_word)) => Spelling::Word,
        Some("string") => Spelling::Text,
        Some("boolean") => Spelling::Flag,
        Some("integer" | "number") => Spelling::Number,
        None if schema["type"].as_array().is_some_and(|types| types.contains(&"string".into())) => Spelling::Text,
        _ => Spelling::Json,
    }
}
