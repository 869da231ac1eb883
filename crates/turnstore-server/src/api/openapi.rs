//! The OpenAPI document, derived from the table of routes and the operations' schemas.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use turnstore::dynamic::Receiver;

use super::browser;
use super::call::{IDEMPOTENCY_KEY, TURN};
use super::endpoint::{ACCESS_TOKEN, Endpoint, NAMESPACE, Parameter, Slot, Spelling, TOKEN};
use super::routes::{Body, Reply};
use super::stream::{self, LAST_EVENT_ID};
use super::transcript::TranscriptEntry;
use crate::base::{Grant, Problem, Right, problem};

const TRANSCRIPT: &str = "Gives messages as a person reads them, in one shape whatever their format, oldest first.";
const STREAM: &str = "Follows the events, as server-sent events. Each has its cursor as `id` and an `Event` as `data`. \
    One that adds or changes messages has them as `entries`, drafts included.";

const CHUNKS: &str = "Follows the reply in progress as server-sent events, from its start: one for each chunk, and then one \
    named `end` with its `ending`. If there is none, the status is 204.";

pub(super) fn document(endpoints: &[Endpoint], catalog: &Value) -> Value {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let transcript = generator.subschema_for::<Vec<TranscriptEntry>>().to_value();
    let mut paths = service_paths(&generator.subschema_for::<Grant>().to_value());
    let problem = generator.subschema_for::<Problem>();

    for endpoint in endpoints {
        let route = endpoint.route;
        let (doc, media_type, result) = match route.reply {
            Reply::Transcript => (TRANSCRIPT, "application/json", transcript.clone()),
            Reply::File => (endpoint.operation.doc, "*/*", json!({})),
            Reply::Stream => (STREAM, stream::MEDIA_TYPE, json!({})),
            Reply::Chunks => (CHUNKS, stream::MEDIA_TYPE, json!({})),
            Reply::Json | Reply::AfterFlush => (endpoint.operation.doc, "application/json", endpoint.result.clone()),
        };
        let mut described = operation(&endpoint.name, doc, media_type, &result);
        if route.reply == Reply::Chunks {
            described["responses"]["204"] = json!({ "description": "No reply is in progress." });
        }
        described["tags"] = json!([endpoint.group]);
        described["parameters"] = parameters(endpoint).into();
        described["x-rights"] = endpoint.rights().map(right_name).collect();
        described["x-conversation-key"] = browser::is_open(endpoint).into();
        if let Some(body) = request_body(endpoint) {
            described["requestBody"] = body;
        }
        paths[route.path][route.method.to_ascii_lowercase()] = described;
    }

    let mut schemas = generator.take_definitions(true);
    let own = Value::from(schemas.clone());
    for user in [&paths, &own] {
        add_used_schemas(user, &catalog["$defs"], &mut schemas);
    }
    let mut document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "turnstore",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "A crash-safe conversation store for AI agents.",
        },
        "security": [{ "key": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "key": { "type": "http", "scheme": "bearer" } },
            "responses": {
                "Problem": { "description": "It failed.", "content": { problem::MEDIA_TYPE: { "schema": problem } } },
            },
            "schemas": schemas,
        },
    });
    point_at_components(&mut document);
    document
}

fn service_paths(grant: &Value) -> Value {
    let status = json!({ "type": "object", "properties": { "status": { "const": "ok" } }, "required": ["status"] });
    let mut health = operation("health", "Says whether the database answers.", "application/json", &status);
    health["security"] = json!([]);
    let mut metrics = operation("metrics", "Gives metrics for Prometheus.", "text/plain", &json!({ "type": "string" }));
    metrics["x-rights"] = json!([right_name(Right::Admin)]);
    let key = operation("own_key", "Says what the request's key may do.", "application/json", grant);
    json!({ "/healthz": { "get": health }, "/metrics": { "get": metrics }, "/v1/key": { "get": key } })
}

fn operation(name: &str, doc: &str, media_type: &str, result: &Value) -> Value {
    let doc = doc.split_whitespace().collect::<Vec<_>>().join(" ");
    let problem = json!({ "$ref": "#/components/responses/Problem" });
    json!({
        "operationId": name,
        "summary": doc.split_inclusive(". ").next().map(str::trim),
        "description": doc,
        "responses": {
            "200": { "description": "The result.", "content": { media_type: { "schema": result } } },
            "4XX": problem,
            "5XX": problem,
        },
    })
}

fn right_name(right: Right) -> &'static str {
    match right {
        Right::Write => "write",
        Right::PrivateSummaries => "private_summaries",
        Right::Admin => "admin",
    }
}

/// The arguments that have no place of their own in the path, the body or a header.
fn free_arguments(endpoint: &Endpoint) -> impl Iterator<Item = &Parameter> {
    let is_placed = |name: &str| name == "key" || endpoint.placed_arguments().any(|placed| placed == name);
    endpoint.parameters.iter().filter(move |parameter| !is_placed(&parameter.name))
}

fn parameters(endpoint: &Endpoint) -> Vec<Value> {
    let text = |description: &str| json!({ "type": "string", "minLength": 1, "description": description });
    let parameter = |place: &str, name: &str, required: bool, schema: &Value| {
        let description = schema["description"].as_str().unwrap_or_default();
        json!({ "name": name, "in": place, "required": required, "description": description, "schema": schema })
    };
    let mut all = Vec::new();
    for (_, name, slot) in &endpoint.slots {
        let schema = match slot {
            Slot::Conversation => text("The conversation's id."),
            Slot::Contact => text("The contact's id."),
            Slot::Lease => text("The claim's id."),
            Slot::Field(holder) => endpoint.parameters[*holder].fields[name].clone(),
            Slot::Argument(name) => endpoint.parameter(name).map(|found| found.schema.clone()).unwrap_or_default(),
        };
        all.push(parameter("path", name, true, &schema));
    }
    if matches!(endpoint.receiver, Receiver::Turn | Receiver::Delivery) {
        let schema = json!({ "type": "integer", "minimum": 0, "description": "The claim's fencing token." });
        all.push(parameter("query", TOKEN, true, &schema));
    }
    for argument in free_arguments(endpoint).filter(|_| endpoint.route.body != Body::Arguments) {
        let mut described = parameter("query", &argument.name, argument.required, &argument.schema);
        if let Some(fields) = described.as_object_mut().filter(|_| argument.spelling == Spelling::Json) {
            fields.shift_remove("schema");
            fields.insert("content".into(), json!({ "application/json": { "schema": argument.schema } }));
        }
        all.push(described);
    }
    all.push(parameter("query", NAMESPACE, false, &text("The namespace: the key's own unless set.")));
    if let Some(key) = endpoint.parameter("key") {
        all.push(parameter("header", IDEMPOTENCY_KEY, false, &key.schema));
    }
    if browser::is_open(endpoint) {
        all.push(parameter("query", ACCESS_TOKEN, false, &text("A conversation key, in place of the header.")));
    }
    if matches!(endpoint.route.reply, Reply::Stream | Reply::Chunks) {
        all.push(parameter("header", LAST_EVENT_ID, false, &text("The id of the last event that was received.")));
    } else if endpoint.receiver == Receiver::Conversation {
        let mut schema = text("`ID:TOKEN` of a claimed turn, to go through its lease.");
        schema["pattern"] = ":[0-9]+$".into();
        all.push(parameter("header", TURN, false, &schema));
    }
    all
}

fn request_body(endpoint: &Endpoint) -> Option<Value> {
    let (schema, required) = match endpoint.route.body {
        Body::None => return None,
        Body::File(_) => return Some(json!({ "required": true, "content": { "*/*": { "schema": {} } } })),
        Body::Argument(name) => (endpoint.parameter(name)?.schema.clone(), true),
        Body::Arguments => {
            let property = |argument: &Parameter| (argument.name.clone(), argument.in_json.clone());
            let properties: Map<_, _> = free_arguments(endpoint).map(property).collect();
            let required: Vec<_> = free_arguments(endpoint).filter(|one| one.required).map(|one| &one.name).collect();
            let schema = json!({
                "type": "object", "properties": properties, "required": required, "additionalProperties": false,
            });
            (schema, !required.is_empty())
        }
    };
    Some(json!({ "required": required, "content": { "application/json": { "schema": schema } } }))
}

/// Adds the definitions that a value refers to. The catalog has more, for the operations that have no route.
fn add_used_schemas(value: &Value, definitions: &Value, schemas: &mut Map<String, Value>) {
    match value {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/$defs/")
                && let Some(schema) = definitions.get(name)
                && schemas.insert(name.to_owned(), schema.clone()).is_none()
            {
                add_used_schemas(schema, definitions, schemas);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| add_used_schemas(item, definitions, schemas)),
        Value::Object(fields) => fields.values().for_each(|field| add_used_schemas(field, definitions, schemas)),
        _ => {}
    }
}

fn point_at_components(value: &mut Value) {
    match value {
        Value::String(text) if text.starts_with("#/$defs/") => *text = text.replace("$defs", "components/schemas"),
        Value::Array(items) => items.iter_mut().for_each(point_at_components),
        Value::Object(fields) => fields.values_mut().for_each(point_at_components),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_schemas_are_those_that_are_referred_to() {
        let catalog = turnstore::dynamic::describe();
        let document = document(&Endpoint::all(&catalog).unwrap(), &catalog);
        let text = document.to_string();
        let references = text.split("\"#/components/schemas/").skip(1);
        let used: BTreeSet<_> = references.filter_map(|rest| rest.split('"').next()).collect();
        let defined = document["components"]["schemas"].as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(used, defined);
        assert!(used.contains("Event") && !used.contains("Copied"));
    }
}
