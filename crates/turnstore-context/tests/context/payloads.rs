//! What the store asks about payloads and responses.

use serde_json::{Value, json};
use turnstore_context::Format::*;
use turnstore_context::{ErrorCode, Json, Role, Usage, inspect, pending_calls, plain_text, read_reply, split};

use crate::support::*;

fn parts(input: &str, format: turnstore_context::Format) -> Vec<String> {
    split(&input.parse().unwrap(), format).unwrap().iter().map(Json::to_string).collect()
}

#[test]
fn a_body_is_split_with_its_text_untouched() {
    let message = r#"{"role":"user","content":"a,]\" \ud83d","n":1e999}"#;
    assert_eq!(parts(&format!("[ {message} ,\n{message} ]"), OpenaiChat), [message; 2]);
    assert_eq!(parts(message, OpenaiChat), [message]);
    assert_eq!(parts("[]", Gemini), [""; 0]);
    let leading = r#"{"role":"system","content":"S"}"#;
    assert_eq!(
        parts(&format!(r#"{{"model":"m","messages":[{message}],"system":"S"}}"#), Anthropic),
        [leading, message]
    );
    assert_eq!(
        parts(r#"{"instructions":"S","input":"Hi"}"#, OpenaiResponses),
        [leading, r#"{"role":"user","content":"Hi"}"#]
    );
    assert_eq!(
        parts(r#"{"contents":[],"config":{"system_instruction":"S"}}"#, Gemini),
        [r#"{"role":"system","parts":[{"text":"S"}]}"#]
    );
    assert_eq!(parts(r#"{"messages":[1]}"#, Opaque).len(), 1);
    let with_key = json!({"messages": [user("Hi")], "key": "once"});
    assert!(split(&with_key.into(), OpenaiChat).unwrap_err().message().contains("as an option"));
    assert!(split(&json!({"contents": []}).into(), OpenaiChat).unwrap_err().message().contains("gemini"));
}

#[test]
fn a_message_in_another_format_is_refused_with_its_likely_one() {
    let samples = [
        (OpenaiChat, call("a", "f", "{}")),
        (OpenaiChat, result("a", "ok")),
        (OpenaiResponses, json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"})),
        (Anthropic, user(json!([{"type": "tool_result", "tool_use_id": "a"}]))),
        (Gemini, json!({"role": "user", "parts": [{"text": "Hi"}]})),
        (Langchain, json!({"type": "human", "data": {"content": "Hi"}})),
        (OpenaiAgentsJs, json!({"type": "function_call_result", "callId": "a", "output": "ok"})),
        (AiSdk, json!({"id": "m", "role": "user", "parts": [text("Hi")]})),
        (Bedrock, user(json!([{"toolResult": {"toolUseId": "a", "content": []}}]))),
        (Bedrock, user(json!([{"text": "Hi"}]))),
        (PydanticAi, json!({"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Hi"}]})),
    ];
    for (own, payload) in &samples {
        for (named, _) in &samples {
            match inspect(&payload.into(), *named) {
                Ok(_) => assert_eq!(own, named, "{payload}"),
                Err(error) => assert!(error.message().ends_with(&format!("It looks like {own}")), "{error}"),
            }
        }
    }
    for bad in
        [json!("Hi"), json!({}), json!({"role": "human", "content": "Hi"}), json!({"role": "user", "content": 7})]
    {
        assert_eq!(inspect(&bad.into(), OpenaiChat).unwrap_err().code(), ErrorCode::Invalid);
    }
}

#[test]
fn facts_give_the_role_the_sizes_and_an_excerpt() {
    let facts = |payload: Value, format| inspect(&payload.into(), format).unwrap();
    let asking = facts(user(json!([text("See"), image(&png(280, 280)), text(&"é".repeat(600))])), OpenaiChat);
    assert_eq!(asking.excerpt, Some(format!("See [image] {}", "é".repeat(488))));
    assert_eq!((asking.role, asking.raw_size), (Role::User, 16 + 3 + 100 * 4 + 1_200));

    let answer =
        facts(user(json!([{"type": "tool_result", "tool_use_id": "a", "content": "x".repeat(1_000)}])), Anthropic);
    assert_eq!((answer.role, answer.raw_size, answer.slim_size, answer.excerpt), (Role::Tool, 1_032, 82, None));
    assert_eq!(facts(json!([1]), Opaque).raw_size, 0);
}

#[test]
fn plain_text_has_what_a_person_would_search_for() {
    let thinking = json!({"type": "thinking", "thinking": "private", "signature": "s"});
    let reply = assistant(
        json!([thinking, text("Looking."), {"type": "tool_use", "id": "a", "name": "find", "input": {"q": "é"}}]),
    );
    assert_eq!(plain_text(&reply.into(), Anthropic), "Looking.\nfind {\"q\":\"é\"}");
    assert_eq!(plain_text(&result("a", json!([text("found"), image(PNG)])).into(), OpenaiChat), "found\n[image]");
}

#[test]
fn pending_calls_pair_by_position_across_formats() {
    let gemini = json!({"role": "model", "parts": [{"functionCall": {"name": "g", "args": {"n": 1}}}, {"functionCall": {"name": "g", "args": {"n": 2}}}]});
    let messages = [
        (OpenaiChat, call("a", "first", "{")),
        (OpenaiChat, user("Again")),
        (OpenaiChat, call("a", "second", "{}")),
        (OpenaiResponses, json!({"type": "function_call_output", "call_id": "a", "output": "ok"})),
        (Gemini, gemini),
        (Gemini, json!({"parts": [{"functionResponse": {"name": "g", "response": {}}}]})),
    ];
    let pending = pending_calls(&messages.map(|(format, payload)| (format, payload.into())));
    let expected =
        json!([{"id": "a", "name": "first", "arguments": "{"}, {"id": "g#2", "name": "g", "arguments": {"n": 2}}]);
    assert_eq!(Json::encode(&pending).unwrap(), expected);
}

#[test]
fn each_providers_response_gives_its_messages_and_the_same_usage() {
    let (said, content) = (assistant("Hi"), json!({"role": "model", "parts": [{"text": "Hi"}]}));
    let openai_usage =
        json!({"prompt_tokens": 100, "completion_tokens": 9, "prompt_tokens_details": {"cached_tokens": 60}});
    let responses_usage =
        json!({"input_tokens": 100, "output_tokens": 9, "input_tokens_details": {"cached_tokens": 60}});
    let claude_usage = json!({"input_tokens": 40, "output_tokens": 9, "cache_read_input_tokens": 60});
    let gemini_usage = json!({"prompt_token_count": 100, "candidates_token_count": 2, "thoughts_token_count": 7, "cached_content_token_count": 60});
    for (format, message, response) in [
        (OpenaiChat, &said, json!({"model": "m", "choices": [{"message": said}], "usage": openai_usage})),
        (OpenaiResponses, &said, json!({"model": "m", "error": null, "output": [said], "usage": responses_usage})),
        (
            Anthropic,
            &assistant(json!([text("Hi")])),
            json!({"model": "m", "id": "x", "content": [text("Hi")], "usage": claude_usage}),
        ),
        (
            Gemini,
            &content,
            json!({"model_version": "m", "candidates": [{"content": content}], "usage_metadata": gemini_usage}),
        ),
    ] {
        let reply = read_reply(&response.into(), None).unwrap();
        assert_eq!((reply.format, reply.messages, reply.model.as_deref()), (format, vec![message.into()], Some("m")));
        let mut usage = Usage::new(100, 9).with_cache(60, 0);
        usage.reasoning_tokens = if format == Gemini { 7 } else { 0 };
        assert_eq!(reply.usage, Some(usage));
    }
    let refusal = |response: Value, format| read_reply(&response.into(), format).unwrap_err().to_string();
    assert!(refusal(json!({"error": {"message": "Overloaded"}}), None).ends_with("Overloaded"));
    assert!(refusal(json!({"choices": [{"delta": {}}]}), None).contains("stream"));
    assert!(refusal(json!({"output": []}), Some(Gemini)).contains("openai-responses"));
    assert!(refusal(json!([]), None).starts_with("not a provider's response"));
}

#[test]
fn a_failed_response_is_a_reply_only_if_it_said_something() {
    let failed = |output: Value| {
        read_reply(&json!({"status": "failed", "error": {"message": "overloaded"}, "output": output}).into(), None)
    };
    assert!(failed(json!([])).unwrap_err().to_string().contains("overloaded"));
    let said = json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "So"}]});
    assert_eq!(failed(json!([said])).unwrap().messages.len(), 1);
}
