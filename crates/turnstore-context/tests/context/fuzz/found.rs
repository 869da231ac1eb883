//! What fuzzing has found.

use serde_json::{Value, json};
use turnstore_context::{Format, Json, Options, Profile, convert};

use crate::support::{
    PDF, PNG, assistant, body, call, chat, history, holds, push, request, result, target, text, user,
};

#[test]
fn a_call_or_a_result_in_a_leading_system_message_becomes_text() {
    let call = json!({"type": "tool_use", "id": "a", "name": "f", "input": {}});
    let result = json!({"type": "tool_result", "tool_use_id": "a", "content": "found"});
    for block in [call, result] {
        let leading = json!({"role": "system", "content": [text("Be brief."), block]});
        let history = history(Format::Anthropic, [leading, user("Go")]);
        for profile in Profile::ALL {
            let context = request(&history, &target(*profile, ""));
            assert!(holds(&context, "Be brief.") && (holds(&context, "[Call of f]") || holds(&context, "] found")));
        }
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

#[test]
fn a_pdf_in_an_image_block_becomes_a_document() {
    let block =
        |kind: &str, label: &str| json!({"type": kind, "source": {"type": "base64", "media_type": label, "data": PDF}});
    let history = history(Format::Anthropic, [user(json!([block("image", "image/png")]))]);
    let sent = body(&request(&history, &target(Profile::Anthropic, "")));
    assert_eq!(sent["messages"][0]["content"][0], block("document", "application/pdf"));
}

#[test]
fn a_server_tools_call_without_an_id_becomes_text() {
    let call = json!({"type": "server_tool_use", "name": "web_search", "input": {"query": "tides"}});
    let history =
        history(Format::Anthropic, [user("Go"), json!({"role": "assistant", "content": [call]}), user("So?")]);
    let context = request(&history, &target(Profile::Anthropic, ""));
    assert!(holds(&context, "tides") && !holds(&context, r#""type":"server_tool_use""#));
}

#[test]
fn the_id_of_a_built_in_tools_call_is_used_once() {
    let pair = |kind: &str| {
        let call = json!({"type": kind, "call_id": "a", "name": "f", "arguments": "{}"});
        [call, json!({"type": format!("{kind}_output"), "call_id": "a", "output": "done"})]
    };
    let pairs = ["function_call", "computer_call", "computer_call"].into_iter().flat_map(pair);
    let history = history(Format::OpenaiResponses, [user("Go")].into_iter().chain(pairs));
    let context = request(&history, &target(Profile::OpenaiResponses, ""));
    assert_eq!(context.request.as_str().matches(r#""call_id":"a""#).count(), 2);
}

#[test]
fn cache_markers_on_tools_obey_the_rules() {
    let tool =
        |(ttl, name)| json!({"name": name, "input_schema": {}, "cache_control": {"type": "ephemeral", "ttl": ttl}});
    let tools = Value::from_iter(["5m", "1h", "5m", "1h", "5m"].into_iter().zip('a'..).map(tool));
    let options = Options { tools: Some(tools.into()), ..target(Profile::Anthropic, "") };
    let sent = body(&request(&chat([user("Go")]), &options));
    let lifetimes = [0, 1, 2, 3, 4].map(|at| sent["tools"][at]["cache_control"]["ttl"].as_str());
    assert_eq!(lifetimes, [None, Some("1h"), Some("5m"), None, Some("5m")]);
}

#[test]
fn a_result_with_the_legacy_role_and_an_id_gets_the_role_tool() {
    let asking = call("a", "f", "{}");
    let history = chat([user("Go"), asking, json!({"role": "function", "tool_call_id": "a", "content": "ok"})]);
    assert_eq!(body(&request(&history, &target(Profile::OpenaiChat, "")))["messages"][2], result("a", "ok"));
}

#[test]
fn deepseek_gets_reasoning_content_as_a_string() {
    let mut listed = call("a", "f", "{}");
    listed["reasoning_content"] = json!(["Hm."]);
    let stray =
        json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}", "reasoning_content": "x"});
    for (format, message, sent) in [(Format::OpenaiChat, listed, r#"["Hm."]"#), (Format::OpenaiResponses, stray, "")] {
        let context = request(&history(format, [user("Go"), message]), &target(Profile::Deepseek, ""));
        assert_eq!(body(&context)["messages"][1]["reasoning_content"], sent);
    }
}

#[test]
fn a_signature_that_langchain_kept_must_be_a_string() {
    let extra = json!({"__gemini_function_call_thought_signatures__": {"a": {"odd": 1}}});
    let data = json!({"content": "", "additional_kwargs": extra, "tool_calls": [{"id": "a", "name": "f", "args": {}}]});
    let history = history(Format::Langchain, [json!({"type": "ai", "data": data})]);
    assert!(!holds(&request(&history, &target(Profile::Gemini, "")), "odd"));
}

#[test]
fn a_gemini_part_with_two_kinds_of_data_becomes_two() {
    let (asking, image) = (json!({"name": "f", "args": {}}), json!({"mimeType": "image/png", "data": PNG}));
    let model = json!({"role": "model", "parts": [{"functionCall": asking, "inlineData": image}]});
    let history = history(Format::Gemini, [json!({"role": "user", "parts": [{"text": "Go"}]}), model]);
    let parts = body(&request(&history, &target(Profile::Gemini, "")))["contents"][1]["parts"].take();
    assert_eq!((&parts[0]["inlineData"], &parts[1]), (&Value::Null, &json!({"inlineData": image})));
}

#[test]
fn text_beside_an_image_without_data_does_not_make_it_sound() {
    let image = json!({"type": "image", "source": {"type": "base64", "data": {}}, "text": "A badge."});
    let context = request(&history(Format::Anthropic, [user(json!([image]))]), &target(Profile::Anthropic, ""));
    assert!(holds(&context, "A badge.") && !holds(&context, "source"));
}

#[test]
fn a_built_in_tools_output_without_an_id_becomes_text() {
    let output = json!({"type": "computer_call_output", "output": "done"});
    let history = history(Format::OpenaiResponses, [user("Go"), output]);
    let context = request(&history, &target(Profile::OpenaiResponses, ""));
    assert!(holds(&context, "done") && !holds(&context, r#""type":"computer_call_output""#));
}

#[test]
fn a_source_gets_the_type_of_what_it_holds() {
    let link = "https://example.org/a.png";
    for (stored, sent) in [
        (json!({"type": "base64", "data": link}), json!({"type": "url", "url": link})),
        (json!({"type": "base64", "file_id": "file_1"}), json!({"type": "file", "file_id": "file_1"})),
    ] {
        let history = history(Format::Anthropic, [user(json!([{"type": "image", "source": stored}]))]);
        let context = request(&history, &target(Profile::Anthropic, ""));
        assert_eq!(body(&context)["messages"][0]["content"][0]["source"], sent);
    }
}

#[test]
fn thinking_with_another_type_or_a_signature_that_is_no_string_is_left_out() {
    for (kind, signature) in [("thinking", json!([1])), ("reasoning", json!("c2VhbA=="))] {
        let blocks = json!([{"type": kind, "thinking": "Hm.", "signature": signature}, text("Six.")]);
        let history = history(Format::Anthropic, [user("Go"), assistant(blocks), user("So?")]);
        let context = request(&history, &target(Profile::Anthropic, ""));
        assert!(!holds(&context, "signature") && context.left_out[0].rule == "A12");
    }
}

#[test]
fn a_gemini_field_in_both_spellings_is_sent_once() {
    let part = json!({"inlineData": {"mimeType": "image/png"}, "inline_data": {"mime_type": "image/png", "data": PNG}});
    let history = history(Format::Gemini, [json!({"role": "user", "parts": [part]})]);
    let context = request(&history, &target(Profile::Gemini, ""));
    assert_eq!(body(&context)["contents"][0]["parts"], json!([{"inlineData": {"mimeType": "image/png", "data": PNG}}]));
}

#[test]
fn a_hosted_call_brings_only_openais_fields_from_its_provider_data() {
    let data = json!({"type": "web_search_call", "action": {"query": "tides"}, "parts": [{"text": "Stray."}]});
    let item = json!({"type": "hosted_tool_call", "id": "ws_1", "status": "completed", "providerData": data});
    let converted = convert(&[(Format::OpenaiAgentsJs, item.into())], Format::OpenaiResponses).unwrap();
    let expected =
        json!({"id": "ws_1", "status": "completed", "type": "web_search_call", "action": {"query": "tides"}});
    assert_eq!(converted[0].to_value().unwrap(), expected);
}

#[test]
fn media_of_any_kind_without_a_source_is_not_sent() {
    for kind in ["input_audio", "audio_url", "video_url", "document_url"] {
        let parts = json!([text("Hear."), {"type": kind, kind: []}]);
        let context = request(&chat([user(parts.clone()), assistant(parts)]), &target(Profile::OpenaiChat, ""));
        assert!(!holds(&context, kind) && context.left_out.len() == 2, "{kind}");
    }
}

#[test]
fn a_message_that_begins_with_an_unknown_part_needs_a_messages_id() {
    let item =
        json!({"type": "message", "id": "rs_1", "role": "assistant", "content": [{"type": "new", "text": "Hi"}]});
    let history = history(Format::OpenaiResponses, [user("Go"), item]);
    assert!(!holds(&request(&history, &target(Profile::OpenaiResponses, "")), "rs_1"));
}

#[test]
fn reasoning_content_that_langchain_kept_must_be_a_string() {
    let extra = json!({"reasoning_content": ["Hm."]});
    let data = json!({"content": "", "additional_kwargs": extra, "tool_calls": [{"id": "a", "name": "f", "args": {}}]});
    let history = history(Format::Langchain, [json!({"type": "ai", "data": data})]);
    assert!(holds(&request(&history, &target(Profile::Deepseek, "")), r#""reasoning_content":"""#));
}

#[test]
fn a_servers_result_on_bedrock_must_hold_blocks() {
    let result = json!({"toolUseId": "a", "type": "search_result", "content": [text("Found.")]});
    let history = history(Format::Bedrock, [user(json!([{"toolResult": result}]))]);
    assert!(holds(&request(&history, &target(Profile::Bedrock, "")), "Found."));
}

#[test]
fn a_servers_call_that_only_stray_results_follow_is_not_open() {
    let call = json!({"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}});
    let stray = json!({"type": "web_search_tool_result", "tool_use_id": "other", "content": []});
    let history = history(Format::Anthropic, [user("Go"), assistant(json!([call, stray]))]);
    assert!(holds(&request(&history, &target(Profile::Anthropic, "")), "[Interrupted]"));
}

#[test]
fn the_type_of_a_call_on_bedrock_must_be_a_string() {
    let call = json!({"toolUse": {"toolUseId": "a", "name": "f", "input": {}, "type": {"odd": 1}}});
    let history = history(Format::Bedrock, [assistant(json!([call]))]);
    assert!(!holds(&request(&history, &target(Profile::Bedrock, "")), "odd"));
}

#[test]
fn half_of_a_gifs_signature_is_no_image() {
    let url = "data:image/gif;base64,R0lGOGFhMAAgAAD/AAAAAAAA";
    let history = chat([user(json!([text("See."), {"type": "image_url", "image_url": {"url": url}}]))]);
    assert!(!holds(&request(&history, &target(Profile::Anthropic, "")), "R0lG"));
}

#[test]
fn a_document_that_is_a_list_of_texts_gets_a_legal_name() {
    let document = json!({"name": "tides?", "format": "txt", "source": {"content": [{"text": "High at six."}]}});
    let history = history(Format::Bedrock, [user(json!([{"text": "See."}, {"document": document}]))]);
    let context = request(&history, &target(Profile::Bedrock, ""));
    assert!(holds(&context, "High at six.") && !holds(&context, "tides?"));
}
