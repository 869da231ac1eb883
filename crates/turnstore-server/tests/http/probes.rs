//! A valid request for every route. They come from the OpenAPI document, so a new route is tried without being listed.

use serde_json::{Map, Value, json};

use crate::support::{Request, Site, assistant, user};

/// A route, with a request that is valid for it.
pub struct Probe {
    pub name: String,
    pub line: String,
    body: Option<Value>,
}

impl Probe {
    pub fn request(&self, site: &Site, query: &str) -> Request {
        let request = site.request(&format!("{}{query}", self.line));
        self.body.iter().fold(request, Request::body)
    }
}

/// A value for a required argument, which names what `fill` makes.
fn sample(name: &str) -> Value {
    match name {
        "messages" | "message" | "append" | "draft" | "edit" => user("probe"),
        "append_reply" => json!({"choices": [{"message": assistant("probe")}]}),
        "append_entries" => json!([{"message": user("probe")}]),
        "batch" => json!([{"op": "clear"}]),
        "upsert" => json!({"id": "probe", "role": "user", "content": "probe"}),
        "set_metadata" | "annotate" => json!({"probe": true}),
        "set_route" => json!({"account": "it", "platform": "it", "kind": "group", "chat_id": "it"}),
        "restore" | "namespace_restore" => json!([]),
        "path" | "reply_write_chunks" => json!(["it"]),
        "writes" => json!([]),
        "kind" => json!("group"),
        "profile" => json!("anthropic"),
        "text" => json!("password"),
        "media_ref" => json!(format!("turnstore-media:{}.1.bin", "0".repeat(64))),
        "ref" => json!("1.0"),
        "token" | "after" | "note_id" => json!(1),
        _ => json!("it"),
    }
}

/// The bodies whose arguments mean something else than those of the same name elsewhere.
fn own_body(operation: &str) -> Option<Value> {
    match operation {
        "emit" => Some(json!({"kind": "app.probe"})),
        "save_checkpoint" => Some(json!({"checkpoint": {"id": "it", "channel_values": {}}})),
        "put_item" => Some(json!({"path": ["it"], "name": "it", "value": {}})),
        "show_messages" => Some(json!({"messages": {"__messages__": []}})),
        _ => None,
    }
}

pub fn probes(site: &Site) -> Vec<Probe> {
    let document = site.request("GET /openapi.json").key(None).ok();
    let mut probes = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap().iter().filter(|(path, _)| *path != "/healthz") {
        for (method, operation) in methods.as_object().unwrap() {
            let mut line = format!("{} {path}?", method.to_uppercase());
            for parameter in
                operation["parameters"].as_array().into_iter().flatten().filter(|one| one["required"] == true)
            {
                let name = parameter["name"].as_str().unwrap();
                let sample = sample(if name == "ref" && path.contains("/media/") { "media_ref" } else { name });
                let value = sample.to_string().replace('"', "");
                match parameter["in"].as_str() {
                    Some("path") => line = line.replace(&format!("{{{name}}}"), &value),
                    _ => line += &format!("{name}={value}&"),
                }
            }
            let name = operation["operationId"].as_str().unwrap().to_owned();
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            let body = schema.is_object().then(|| match schema["required"].as_array() {
                Some(names) => {
                    let names = names.iter().filter_map(Value::as_str);
                    names.map(|name| (name.to_owned(), sample(name))).collect::<Map<_, _>>().into()
                }
                None => sample(&name),
            });
            let body = own_body(&name).or(body).or(operation["requestBody"].is_object().then(|| json!("a file")));
            probes.push(Probe { name, line, body });
        }
    }
    assert!(probes.len() > 80);
    probes
}
