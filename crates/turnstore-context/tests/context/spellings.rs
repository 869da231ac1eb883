//! Histories as tools and frameworks really write them: parts in another's spelling, and data that looks like parts.

use serde_json::{Value, json};
use turnstore_context::{Format, History, Options, Profile};

use crate::support::*;

const PROFILES: [Profile; 6] = [
    Profile::OpenaiChat,
    Profile::OpenaiResponses,
    Profile::Anthropic,
    Profile::Gemini,
    Profile::Mistral,
    Profile::Deepseek,
];

/// A call whose result has this content, in each format that lets a tool give anything.
fn answered_with(content: &Value) -> [History; 4] {
    let tool_use = json!({"type": "tool_use", "id": "a", "name": "f", "input": {}});
    let tool_result = json!({"type": "tool_result", "tool_use_id": "a", "content": content});
    let item = json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"});
    let output = json!({"type": "function_call_output", "call_id": "a", "output": content});
    let langchain = [
        json!({"type": "human", "data": {"content": "Hi"}}),
        json!({"type": "ai", "data": {"content": "", "tool_calls": [{"id": "a", "name": "f", "args": {}}]}}),
        json!({"type": "tool", "data": {"content": content, "tool_call_id": "a"}}),
    ];
    [
        chat([user("Hi"), call("a", "f", "{}"), result("a", content.clone())]),
        history(Format::Anthropic, [user("Hi"), assistant(json!([tool_use])), user(json!([tool_result]))]),
        history(Format::OpenaiResponses, [user("Hi"), item, output]),
        history(Format::Langchain, langchain),
    ]
}

fn gemini(role: &str, parts: Value) -> Value {
    json!({"role": role, "parts": parts})
}

#[test]
fn a_tools_data_stays_whole_although_it_has_a_type() {
    let listing = json!([{"type": "file", "name": "a.txt", "size": 4711}, {"type": "dir", "status": "hidden"}]);
    let beside_text = json!([text("Found"), {"type": "text", "size": 4711}, {"status": "hidden"}]);
    for content in [json!({"type": "weather", "wind": 4711, "status": "hidden"}), listing, beside_text] {
        for (history, profile) in answered_with(&content).iter().flat_map(|one| PROFILES.map(|to| (one, to))) {
            let context = request(history, &target(profile, ""));
            assert!(holds(&context, "4711") && holds(&context, "hidden"), "{}", context.request);
            assert!(!holds(&context, r#""type":"dir""#), "{}", context.request);
        }
    }
}

#[test]
fn a_new_kind_of_block_in_a_result_goes_back_to_its_provider() {
    let content = json!([{"type": "tool_reference", "tool_name": "f"}]);
    let context = request(&answered_with(&content)[1], &target(Profile::Anthropic, ""));
    assert_eq!((&sent(&context)[2]["content"][0]["content"], rules(&context)), (&content, vec![]));
}

#[test]
fn the_content_of_an_mcp_tool_is_respelled() {
    let resource = json!({"type": "resource", "resource": {"uri": "file:///a", "text": "the body"}});
    let content = json!([{"type": "image", "data": PNG, "mimeType": "image/png"}, resource]);
    for (history, profile) in answered_with(&content).iter().flat_map(|one| PROFILES.map(|to| (one, to))) {
        let context = request(history, &target(profile, ""));
        assert_eq!(holds(&context, PNG), profile != Profile::Deepseek, "{}", context.request);
        assert_eq!(holds(&context, "mimeType"), profile == Profile::Gemini, "{}", context.request);
        assert!(holds(&context, "the body") && !holds(&context, r#""resource""#), "{}", context.request);
    }
}

#[test]
fn base64_is_written_as_its_place_wants_it() {
    let url = format!("data:image/png;base64,{PNG}");
    let block =
        |data: &str| json!({"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}});
    let wrapped = format!("{}\n{}", &PNG[..76], &PNG[76..]);
    for data in [&url, &wrapped, PNG.trim_end_matches('=')] {
        let stored = history(Format::Anthropic, [user(json!([block(data)]))]);
        assert_eq!(sent(&request(&stored, &target(Profile::Anthropic, ""))), [user(json!([block(PNG)]))]);
    }

    let bare = chat([user(json!([{"type": "image_url", "image_url": {"url": PNG}}]))]);
    for profile in [Profile::OpenaiChat, Profile::Mistral] {
        assert_eq!(sent(&request(&bare, &target(profile, ""))), [user(json!([image(PNG)]))]);
    }
    let inline = |data: &str| gemini("user", json!([{"inlineData": {"mimeType": "image/png", "data": data}}]));
    assert_eq!(sent(&request(&history(Format::Gemini, [inline(&url)]), &target(Profile::Gemini, ""))), [inline(PNG)]);
}

#[test]
fn media_go_only_where_they_are_taken() {
    let svg = json!({"type": "image_url", "image_url": {"url": "data:image/svg+xml;base64,PHN2Zy8+"}});
    let context = request(&chat([user(json!([svg]))]), &target(Profile::Gemini, ""));
    assert_eq!((holds(&context, "inlineData"), rules(&context)), (false, vec!["unsupported"]));

    let linked = user(json!([{"type": "document_url", "document_url": "https://example.org/a.pdf"}]));
    let stored = chat([linked.clone()]);
    assert_eq!(sent(&request(&stored, &target(Profile::Mistral, ""))), [linked]);
    assert!(!holds(&request(&stored, &target(Profile::OpenaiChat, "gpt-5")), "document_url"));
}

#[test]
fn long_text_without_spaces_is_not_taken_for_base64() {
    let words = "東京の天気。".repeat(100);
    let found = json!({"type": "search_result", "source": "s", "title": "t", "content": [text(&words)]});
    let stored = history(Format::Anthropic, [user(json!([found]))]);
    assert!(holds(&request(&stored, &target(Profile::OpenaiChat, "")), &words));
}

#[test]
fn what_only_one_format_has_a_field_for_is_reported() {
    let named = chat([json!({"role": "user", "name": "ana", "content": "Hi"})]);
    assert_eq!(rules(&request(&named, &target(Profile::Anthropic, ""))), ["unsupported"]);
    assert!(rules(&request(&named, &target(Profile::OpenaiChat, ""))).is_empty());

    let source = json!({"type": "text", "media_type": "text/plain", "data": "Prices"});
    let stored = history(Format::Anthropic, [user(json!([{"type": "document", "source": source, "context": "Old"}]))]);
    assert_eq!(rules(&request(&stored, &target(Profile::Gemini, ""))), ["unsupported"]);
}

#[test]
fn mistral_and_deepseek_get_no_developer_and_no_illegal_name() {
    let items = history(Format::OpenaiResponses, [json!({"role": "developer", "content": "Be brief."}), user("Hi")]);
    let named = json!({"role": "tool", "tool_call_id": "abcdefghi", "name": "fs.read", "content": "Done"});
    let dotted = chat([user("Hi"), call("abcdefghi", "fs.read", "{}"), named]);
    for options in [Profile::Mistral, Profile::Deepseek].map(|profile| target(profile, "")) {
        assert_eq!(sent(&request(&items, &options))[0], system("Be brief."));
        assert!(!holds(&request(&dotted, &options), "fs.read"));
    }
}

#[test]
fn joined_messages_keep_the_reasoning_of_each() {
    let said = |reasoning| json!({"role": "assistant", "content": "So", "reasoning_content": reasoning});
    let stored = chat([user("Hi"), said("First."), said("Second."), user("And?")]);
    assert_eq!(sent(&request(&stored, &target(Profile::Deepseek, "")))[1]["reasoning_content"], "First.\n\nSecond.");
}

#[test]
fn a_gemini_part_has_exactly_one_kind_of_data() {
    let function = json!({"name": "f", "args": {}});
    let parts = json!([{"text": "Looking", "functionCall": function}]);
    let response = json!([{"functionResponse": {"name": "f", "response": {"error": null}}}]);
    let contents = [gemini("user", json!([{"text": "Hi"}])), gemini("model", parts), gemini("user", response)];
    let stored = history(Format::Gemini, contents);

    let mended = json!([
    {"text": "Looking"}, {"functionCall": function},
        ]);
    assert_eq!(sent(&request(&stored, &target(Profile::Gemini, "gemini-2.5-pro")))[1]["parts"], mended);
    let converted = request(&stored, &target(Profile::Anthropic, ""));
    assert!(holds(&converted, "Looking") && !holds(&converted, "is_error"), "{}", converted.request);
}

#[test]
fn a_tool_invocation_of_the_ai_sdks_version_4_keeps_its_result() {
    let invocation = json!({"state": "result", "toolCallId": "a", "toolName": "f", "args": {"n": 1}, "result": "Sun"});
    let parts = json!([{"type": "tool-invocation", "toolInvocation": invocation}]);
    let stored = history(Format::AiSdk, [json!({"id": "1", "role": "assistant", "parts": parts})]);
    let expected = [call("a", "f", r#"{"n":1}"#), result("a", "Sun")];
    assert_eq!(sent(&request(&stored, &target(Profile::OpenaiChat, ""))), expected);
}

#[test]
fn a_tool_that_takes_nothing_has_properties() {
    let tools = Some(json!([{"name": "now", "inputSchema": {"type": "object"}}]).into());
    let context = request(&chat([user("Hi")]), &Options { tools, ..target(Profile::OpenaiChat, "") });
    assert_eq!(body(&context)["tools"][0]["function"]["parameters"], json!({"type": "object", "properties": {}}));
}
