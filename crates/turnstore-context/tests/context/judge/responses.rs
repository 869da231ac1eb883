use serde_json::Value;

use super::{Verdict, are_distinct, is_word, list, string};

/// The rules on item ids are OpenAI's alone.
pub(super) fn check(body: &Value, is_openai: bool, verdict: &mut Verdict) {
    let items = list(&body["input"]);
    verdict.require("shape", !items.is_empty());
    verdict.require("R9", !is_openai || are_distinct(items.iter().filter_map(|item| item["id"].as_str())));
    let outputs = items.iter().filter(|item| string(&item["type"]).ends_with("_call_output"));
    verdict.require("R5", are_distinct(outputs.map(|item| string(&item["call_id"]))));
    for (index, item) in items.iter().enumerate() {
        let is_reference = item["id"].is_string() && item.as_object().is_some_and(|fields| fields.len() == 1);
        let kind = item["type"].as_str().unwrap_or(if is_reference { "item_reference" } else { "message" });
        let later = &items[index + 1..];
        let prefix =
            [("message", "msg"), ("reasoning", "rs"), ("function_call", "fc")].into_iter().find(|it| it.0 == kind);
        let id = string(&item["id"]);
        verdict.require(
            "R8",
            !is_openai || item["id"].is_null() || is_word(id) && id.starts_with(prefix.map_or("", |it| it.1)),
        );
        let is_other_half = |other: &Value, kind: &str| other["type"] == kind && other["call_id"] == item["call_id"];
        match kind {
            "message" => {
                verdict.require("shape", ["system", "developer", "user", "assistant"].contains(&string(&item["role"])));
                verdict.require("shape", item["content"].is_string() || item["content"].is_array());
                for kind in list(&item["content"]).iter().map(|part| string(&part["type"])) {
                    let is_output = ["output_text", "refusal"].contains(&kind);
                    let allowed = !["", "text", "image_url"].contains(&kind)
                        && if item["role"] == "assistant" {
                            !["input_text", "input_image", "input_file", "input_audio"].contains(&kind)
                        } else {
                            !is_output
                        };
                    verdict.require("R12", allowed);
                }
            }
            "function_call" | "custom_tool_call" => {
                verdict.require(
                    "R1",
                    is_openai && item["async"] == true
                        || later.iter().any(|other| is_other_half(other, &format!("{kind}_output"))),
                );
                verdict.require("R3", is_word(string(&item["name"])));
                verdict.require("R4", (1..=64).contains(&string(&item["call_id"]).len()));
            }
            "function_call_output" | "custom_tool_call_output" => {
                verdict.require(
                    "R2",
                    items[..index].iter().any(|other| is_other_half(other, kind.trim_end_matches("_output"))),
                );
                verdict.require("shape", item["output"].is_string() || item["output"].is_array());
            }
            "reasoning" => {
                let follower = later.iter().find(|other| other["type"] != "reasoning").unwrap_or(&Value::Null);
                let is_models = follower["role"] == "assistant" || string(&follower["type"]).ends_with("_call");
                verdict.require("R6", !is_openai || is_models && (id.is_empty() || follower["id"].is_string()));
                verdict.require("field", item.get("status").is_none());
                verdict.require("R13", item["summary"].is_array());
                verdict.require("R14", !is_openai || list(&item["content"]).is_empty());
            }
            _ => {}
        }
    }
}
