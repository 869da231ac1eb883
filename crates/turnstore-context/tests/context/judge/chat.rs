use serde_json::Value;
use turnstore_context::Profile;

use super::{Verdict, are_distinct, is_word, list, string};

pub(super) fn check(body: &Value, profile: Profile, verdict: &mut Verdict) {
    let messages = list(&body["messages"]);
    verdict.require("C4", !messages.is_empty());
    let mut open: Vec<&Value> = Vec::new();
    for message in messages {
        let (role, calls) = (string(&message["role"]), list(&message["tool_calls"]));
        verdict.require("shape", ["system", "developer", "user", "assistant", "tool"].contains(&role));
        if role == "tool" {
            verdict.require("C2", open.contains(&&message["tool_call_id"]));
            open.retain(|id| **id != message["tool_call_id"]);
        } else {
            verdict.require("C1", open.is_empty());
            open = calls.iter().map(|call| &call["id"]).collect();
        }
        verdict.require("C3", are_distinct(calls.iter().map(|call| string(&call["id"]))));
        verdict.require("C4", message["tool_calls"].is_null() || !calls.is_empty() && role == "assistant");
        let content = &message["content"];
        let needs_none = content.is_null() && (!calls.is_empty() || !message["audio"].is_null());
        let needs_none = needs_none || profile == Profile::Mistral && content.is_array() && !calls.is_empty();
        verdict.require("C6", content.is_string() || !list(content).is_empty() || needs_none);
        for part in list(content) {
            match string(&part["type"]) {
                "text" => verdict.require("shape", part["text"].is_string()),
                "image_url" | "file" | "input_audio" | "video_url" => verdict.require("C7", role == "user"),
                "document_url" => verdict.require("shape", profile == Profile::Mistral && role == "user"),
                "thinking" => verdict.require("shape", [Profile::Mistral, Profile::OpenaiChat].contains(&profile)),
                // A kind that nobody has yet may be the provider's new one.
                kind => verdict.require(
                    "shape",
                    !["", "image", "input_text", "output_text", "input_image", "tool_use", "tool_result", "reasoning"]
                        .contains(&kind),
                ),
            }
        }
        for call in calls {
            // The limit is OpenAI's, and OpenRouter issues longer ids for Gemini.
            let longest = if profile == Profile::Openrouter && !verdict.strictest { usize::MAX } else { 40 };
            verdict.require("C5", (1..=longest).contains(&string(&call["id"]).len()));
            if call["type"] != "custom" {
                let (name, arguments) = (string(&call["function"]["name"]), string(&call["function"]["arguments"]));
                verdict.require("C8", is_word(name) && name.len() <= 64);
                verdict.require("C10", serde_json::from_str::<Value>(arguments).is_ok_and(|it| it.is_object()));
            }
        }
    }
    verdict.require("C1", open.is_empty());

    let roles: Vec<&str> = messages.iter().map(|message| string(&message["role"])).collect();
    let with_calls = || messages.iter().filter(|message| message["tool_calls"].is_array());
    if profile == Profile::Mistral {
        let ids: Vec<&str> =
            with_calls().flat_map(|message| list(&message["tool_calls"])).map(|call| string(&call["id"])).collect();
        verdict.require("M1", ids.iter().all(|id| id.len() == 9 && id.chars().all(|c| c.is_ascii_alphanumeric())));
        verdict.require("M2", !roles.windows(2).any(|pair| pair == ["tool", "user"]));
        verdict.require("M3", matches!(roles.last(), Some(&"user" | &"tool")));
        verdict.require("M4", are_distinct(ids) && !roles.contains(&"developer"));
        verdict
            .require("M4", roles.windows(2).all(|pair| pair[1] != "system" || ["system", "user"].contains(&pair[0])));
        verdict.require("M5", !verdict.strictest || with_calls().all(|message| string(&message["content"]).is_empty()));
    }
    if profile == Profile::Groq {
        let refused = ["reasoning_content", "reasoning_details", "annotations", "refusal"];
        verdict.require("field", messages.iter().all(|message| refused.iter().all(|key| message.get(key).is_none())));
    }
    if profile == Profile::Deepseek {
        verdict
            .require("D1", !verdict.strictest || with_calls().all(|message| message["reasoning_content"].is_string()));
        verdict.require("D2", roles.windows(2).all(|pair| pair[0] != pair[1] || ["system", "tool"].contains(&pair[0])));
    }
}
