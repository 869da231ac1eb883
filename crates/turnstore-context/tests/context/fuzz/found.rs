//! What fuzzing has found.

use serde_json::json;
use turnstore_context::{Format, Json, Profile};

use crate::support::{body, chat, history, holds, push, request, target, text, user};

#[test]
fn a_call_or_a_result_in_a_leading_system_message_is_paired() {
    let call = json!({"type": "tool_use", "id": "a", "name": "f", "input": {}});
    let result = json!({"type": "tool_result", "tool_use_id": "a", "content": "found"});
    for block in [call, result] {
        let leading = json!({"role": "system", "content": [text("Be brief."), block]});
        let history = history(Format::Anthropic, [leading, user("Go")]);
        assert!(Profile::ALL.iter().all(|profile| holds(&request(&history, &target(*profile, "")), "Be brief.")));
    }
}

#[test]
fn a_custom_call_of_another_type_is_rewritten() {
    let calls = |kind: &str| json!([{"id": "a", "type": kind, "custom": {"name": "patch", "input": "x"}}]);
    let history = chat([user("Go"), json!({"role": "assistant", "tool_calls": calls("function")})]);
    assert_eq!(
        body(&request(&history, &target(Profile::OpenaiChat, "")))["messages"][1]["tool_calls"],
        calls("custom")
    );
}

#[test]
fn a_number_too_large_for_a_float_reaches_no_provider() {
    let mut history = chat([user("Go")]);
    push(&mut history, Format::OpenaiChat, r#"{"role":"user","content":"Hi","n":1e999}"#.parse::<Json>().unwrap());
    let context = request(&history, &target(Profile::OpenaiChat, ""));
    assert!(holds(&context, r#""n":null"#) && context.repairs[0].detail.contains("too large"));
}
