use serde_json::Value;

use super::{Verdict, list, sorted, string};

fn field<'a>(part: &'a Value, camel: &str, snake: &str) -> &'a Value {
    if part[camel].is_null() { &part[snake] } else { &part[camel] }
}

fn has_ref(value: &Value) -> bool {
    value.get("$ref").is_some()
        || list(value).iter().any(has_ref)
        || value.as_object().is_some_and(|it| it.values().any(has_ref))
}

pub(super) fn check(body: &Value, verdict: &mut Verdict) {
    let contents = list(&body["contents"]);
    verdict.require("shape", !contents.is_empty());
    verdict.require("G5", !verdict.strictest || contents.last().is_none_or(|last| last["role"] != "model"));
    let (mut open, mut previous, mut is_turn_signed) = (Vec::new(), "", true);
    for content in contents {
        let (role, parts) = (content["role"].as_str().unwrap_or("user"), list(&content["parts"]));
        let all = |camel, snake| parts.iter().map(move |part| field(part, camel, snake)).filter(|it| !it.is_null());
        let calls: Vec<&Value> = all("functionCall", "function_call").collect();
        let responses: Vec<&Value> = all("functionResponse", "function_response").collect();
        verdict.require("G17", role == "user" || role == "model");
        verdict.require("G7", !parts.is_empty());
        for part in parts {
            let is_signed = !field(part, "thoughtSignature", "thought_signature").is_null();
            let has_data = part.as_object().is_some_and(|part| {
                part.iter().any(|(key, it)| it.is_object() || !["text", "thought"].contains(&key.as_str()))
            });
            verdict.require("G8", has_data || is_signed || !string(&part["text"]).is_empty());
        }
        verdict.require("G1", sorted(responses.iter().map(|response| string(&response["name"]))) == open);
        verdict.require("G2", if role == "model" { responses.is_empty() } else { calls.is_empty() });
        verdict.require("G3", calls.is_empty() || previous == "user");
        verdict.require("G6", responses.is_empty() || parts.iter().all(|part| part["text"].is_null()));
        verdict.require(
            "G9",
            calls.iter().all(|call| (call["args"].is_null() || call["args"].is_object()) && call["name"] != ""),
        );
        verdict.require("G9", responses.iter().all(|response| response["response"].is_object()));
        verdict.require(
            "G10",
            responses.iter().all(|response| response["parts"].is_array() || !has_ref(&response["response"])),
        );
        verdict.require("G11", !verdict.strictest || responses.iter().all(|response| response["parts"].is_null()));
        let first_call = parts.iter().find(|part| !field(part, "functionCall", "function_call").is_null());
        is_turn_signed &=
            first_call.is_none_or(|part| field(part, "thoughtSignature", "thought_signature").is_string());
        is_turn_signed |= role == "user" && responses.is_empty();
        (open, previous) = (sorted(calls.iter().map(|call| string(&call["name"]))), role);
    }
    verdict.require("G1", open.is_empty());
    verdict.require("G13", !verdict.strictest || is_turn_signed);
}
