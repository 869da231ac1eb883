//! The endpoints that serve many makers' models: their own rules, and those that the model's name adds.

use serde_json::{Value, json};
use turnstore_context::{Format, Options, Profile, Usage, read_reply};

use super::{applies, built};
use crate::support::*;

const CLAUDE: &str = "us.anthropic.claude-sonnet-4-5-20250929-v1:0";

fn roles(messages: &[Value]) -> String {
    messages.iter().map(|message| &message["role"].as_str().unwrap()[..1]).collect()
}

#[test]
fn a_conversation_as_converse_takes_it() {
    let stored =
        chat([system("Be brief."), user(json!([image(PNG)])), call("a", "f", "{}"), result("a", "ok"), user("And?")]);
    let tools = Some(json!([{"name": "f", "description": ""}]).into());
    let context = request(&stored, &Options { tools, budget: Some(9_000), ..target(Profile::Bedrock, CLAUDE) });
    let point = json!({"cachePoint": {"type": "default"}});
    let expected = json!({
        "system": [{"text": "Be brief."}, point],
        "messages": [
            user(json!([{"image": {"format": "png", "source": {"bytes": PNG}}}, point])),
            assistant(json!([{"toolUse": {"toolUseId": "a", "name": "f", "input": {}}}])),
            user(json!([{"toolResult": {"toolUseId": "a", "content": [{"text": "ok"}]}}, {"text": "And?"}, point])),
        ],
        "toolConfig": {"tools": [{"toolSpec": {"name": "f", "inputSchema": {"json": {"type": "object"}}}}]},
    });
    assert_eq!((body(&context), rules(&context)), (expected, vec![]));
    assert_eq!(context.bytes_at, ["/messages/0/content/0/image/source/bytes"]);

    let without_tools = request(&stored, &target(Profile::Bedrock, CLAUDE));
    assert!(rules(&without_tools) == ["B2"] && without_tools.breakdown.tools > 0);
    assert_eq!(roles(&sent(&request(&stored, &target(Profile::Bedrock, "meta.llama4-scout")))), "uauau");
}

#[test]
fn converses_own_format_is_held_to_its_rules() {
    let check = |expected, model, messages| applies(expected, Profile::Bedrock, model, messages);
    let (go, hi) = (user(json!([{"text": "Go"}])), assistant(json!([{"text": "Hi"}])));
    assert_eq!(roles(&check(&["B1"], CLAUDE, json!([hi, go, go]))), "uau");
    check(&["B5"], CLAUDE, json!([user(json!([{"text": " "}, {"text": "Go"}]))]));
    check(&["A11"], "us.anthropic.claude-sonnet-4-6", json!([go, hi]));

    let cached = json!([user(json!([{"text": "Go"}, {"cachePoint": {"type": "default"}}]))]);
    check(&[], CLAUDE, cached.clone());
    assert_eq!(check(&["field"], "meta.llama4-scout", cached), [go]);

    let document = json!({"document": {"format": "pdf", "name": "Q3: report.v2", "source": {"bytes": PDF}}});
    let sent = check(&["B6", "B7"], CLAUDE, json!([user(vec![document; 6])]));
    let names: Vec<&str> =
        sent[0]["content"].as_array().unwrap().iter().filter_map(|it| it["document"]["name"].as_str()).collect();
    assert_eq!(names, ["Q3 report v2", "Q3 report v2 (2)", "Q3 report v2 (3)", "Q3 report v2 (4)", "Q3 report v2 (5)"]);
}

#[test]
fn replies_of_converse_and_pydantic_ai() {
    let message = assistant(json!([{"text": "Hi"}]));
    let converse = json!({"output": {"message": message}, "usage": {"inputTokens": 40, "outputTokens": 9, "cacheReadInputTokens": 60}});
    let pydantic = json!({"kind": "response", "parts": [], "usage": {"input_tokens": 100, "output_tokens": 9, "cache_read_tokens": 60}});
    for (format, message, response) in
        [(Format::Bedrock, &message, &converse), (Format::PydanticAi, &pydantic, &pydantic)]
    {
        let reply = read_reply(&response.into(), None).unwrap();
        assert_eq!(
            (reply.format, reply.messages, reply.usage),
            (format, vec![message.into()], Some(Usage::new(100, 9).with_cache(60, 0)))
        );
    }
}

#[test]
fn pydantic_ais_messages_become_a_request() {
    let messages = json!([
        {"kind": "request", "parts": [{"part_kind": "system-prompt", "content": "Be brief."}, {"part_kind": "user-prompt", "content": "Go"}]},
        {"kind": "response", "parts": [{"part_kind": "tool-call", "tool_name": "f", "tool_call_id": "a", "args": null}]},
        {"kind": "request", "parts": [{"part_kind": "tool-return", "tool_name": "f", "tool_call_id": "a", "content": {"n": 1}, "outcome": "failed"}]},
    ]);
    let expected = [system("Be brief."), user("Go"), call("a", "f", "{}"), result("a", r#"Error: {"n":1}"#)];
    assert_eq!(sent(&built(Format::PydanticAi, Profile::OpenaiChat, "", &messages)), expected);
}

#[test]
fn a_router_obeys_the_makers_rules_and_marks_the_cache_for_claude() {
    let messages = json!([user("Go"), call("f:0", "f", "{}"), result("f:0", "ok"), assistant("So")]);
    applies(&[], Profile::Openrouter, "openai/gpt-5", messages.clone());
    applies(&["A11", "A6"], Profile::Openrouter, "anthropic/claude-sonnet-5", messages.clone());
    applies(&["M1", "M3"], Profile::Openrouter, "mistralai/mistral-small", messages);

    let stored = chat([system("Be brief."), user("Go"), call("a", "f", "{}"), result("a", "ok")]);
    let marked = |model| {
        let context = request(&stored, &Options { budget: Some(9_000), ..target(Profile::Openrouter, model) });
        sent(&context).iter().map(|message| message["content"][0]["cache_control"].is_object()).collect::<Vec<_>>()
    };
    assert_eq!([marked("anthropic/claude-sonnet-5"), marked("openai/gpt-5")], [[true, true, false, true], [false; 4]]);
}

#[test]
fn a_local_template_is_obeyed_by_family_or_on_request() {
    let stored = chat([system("A"), system("B"), assistant("Hi"), user("Go"), system("C"), user("Go")]);
    let roles_for = |model, merge| roles(&sent(&request(&stored, &Options { merge, ..target(Profile::Local, model) })));
    assert_eq!(roles_for("llama3.3", false), "ssausu");
    assert_eq!(
        [roles_for("gemma3:12b", false), roles_for("Mistral-Small-3.2", false), roles_for("llama3.3", true)],
        ["suau"; 3]
    );
    assert_eq!([roles_for("gemma-2-9b", false), roles_for("qwen3.5:9b", false)], ["uau", "sauuu"]);
}

#[test]
fn groq_gets_no_field_that_it_is_known_to_refuse() {
    let reply =
        json!({"role": "assistant", "content": "Hi", "reasoning": "Hm.", "annotations": [], "executed_tools": []});
    let sent = applies(&["field"], Profile::Groq, "openai/gpt-oss-20b", json!([user("Go"), reply]));
    assert_eq!(sent[1], json!({"role": "assistant", "content": "Hi", "reasoning": "Hm."}));
    applies(&["unsupported"], Profile::Groq, "llama-3.3-70b-versatile", json!([user(json!([image(PNG)]))]));
}

#[test]
fn bedrocks_models_without_a_system_prompt_get_it_from_the_user() {
    for model in ["mistral.mistral-7b-instruct-v0:2", "amazon.titan-text-premier-v1:0"] {
        let context = request(&chat([system("Be brief."), user("Go")]), &target(Profile::Bedrock, model));
        assert!(body(&context)["system"].is_null() && holds(&context, "Be brief."), "{model}");
        assert_eq!(roles(&sent(&context)), "u");
    }
}

#[test]
fn a_bare_message_is_not_taken_for_a_response() {
    let mut with_call = call("a", "f", "{}");
    with_call["content"] = json!([text("Checking")]);
    for message in [with_call, assistant("Hi")] {
        assert!(read_reply(&message.into(), None).unwrap_err().message().starts_with("this is a message"));
    }
}
