//! Each format to each: the exact shapes, media, reasoning and tool definitions.

use serde_json::{Value, json};
use turnstore_context::{ErrorCode, Format, Json, Options, Profile, build, convert, split};

use crate::support::*;

const WIRE: [Profile; 4] = [Profile::OpenaiChat, Profile::OpenaiResponses, Profile::Anthropic, Profile::Gemini];

/// One conversation with an image, a file and parallel calls, as each provider takes it.
fn spelled_for(profile: Profile) -> Value {
    let (png, pdf) = (format!("data:image/png;base64,{PNG}"), format!("data:application/pdf;base64,{PDF}"));
    let calls = [("a", r#"{"n":1}"#, "one"), ("b", r#"{"n":2}"#, "two")];
    let each =
        |write: &dyn Fn(&str, &str, &str) -> Value| calls.map(|(id, arguments, output)| write(id, arguments, output));
    let object = |arguments: &str| serde_json::from_str::<Value>(arguments).unwrap();
    match profile {
        Profile::OpenaiChat => {
            let asks = each(&|id, arguments, _| call(id, "f", arguments)["tool_calls"][0].take());
            let file = json!({"type": "file", "file": {"filename": "document.pdf", "file_data": pdf}});
            json!({"messages": [
                system("Be brief."), user(json!([text("See"), image(PNG), file])),
                {"role": "assistant", "content": "Looking.", "tool_calls": asks}, result("a", "one"), result("b", "two"),
            ]})
        }
        Profile::OpenaiResponses => {
            let [ask_a, ask_b] = each(
                &|id, arguments, _| json!({"type": "function_call", "call_id": id, "name": "f", "arguments": arguments}),
            );
            let [one, two] =
                each(&|id, _, output| json!({"type": "function_call_output", "call_id": id, "output": output}));
            let content = json!([
                {"type": "input_text", "text": "See"}, {"type": "input_image", "image_url": png, "detail": "auto"},
                {"type": "input_file", "filename": "document.pdf", "file_data": pdf},
            ]);
            json!({"input": [system("Be brief."), user(content), assistant("Looking."), ask_a, ask_b, one, two]})
        }
        Profile::Anthropic => {
            let [ask_a, ask_b] = each(
                &|id, arguments, _| json!({"type": "tool_use", "id": id, "name": "f", "input": object(arguments)}),
            );
            let answers = each(&|id, _, output| json!({"type": "tool_result", "tool_use_id": id, "content": output}));
            let content = json!([
                text("See"), {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}},
                {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": PDF}, "title": "document.pdf"},
            ]);
            json!({"system": "Be brief.", "messages": [user(content), assistant(json!([text("Looking."), ask_a, ask_b])), user(answers.to_vec())]})
        }
        _ => {
            let [ask_a, ask_b] =
                each(&|_, arguments, _| json!({"functionCall": {"name": "f", "args": object(arguments)}}));
            let answers =
                each(&|_, _, output| json!({"functionResponse": {"name": "f", "response": {"output": output}}}));
            let inline = |label: &str, data: &str| json!({"inlineData": {"mimeType": label, "data": data}});
            json!({"systemInstruction": {"parts": [{"text": "Be brief."}]}, "contents": [
                {"role": "user", "parts": [{"text": "See"}, inline("image/png", PNG), inline("application/pdf", PDF)]},
                {"role": "model", "parts": [{"text": "Looking."}, ask_a, ask_b]}, {"role": "user", "parts": answers},
            ]})
        }
    }
}

fn payloads(profile: Profile) -> Vec<(Format, Json)> {
    let format = profile.format();
    split(&spelled_for(profile).into(), format).unwrap().into_iter().map(|payload| (format, payload)).collect()
}

fn request_from(payloads: Vec<(Format, Json)>, to: Profile) -> Value {
    let mut history = turnstore_context::History::default();
    payloads.into_iter().for_each(|(format, payload)| _ = push(&mut history, format, payload));
    let context = request(&history, &target(to, if to == Profile::Gemini { "gemini-2.5-pro" } else { "" }));
    assert_eq!(rules(&context), [""; 0]);
    body(&context)
}

#[test]
fn each_wire_format_converts_to_each() {
    for (from, to) in WIRE.into_iter().flat_map(|from| WIRE.map(|to| (from, to))) {
        let converted = request_from(payloads(from), to);
        if from == Profile::Gemini && to != from {
            // It has no ids and no file names, so it must only survive the way back.
            let there =
                split(&converted.into(), to.format()).unwrap().into_iter().map(|payload| (to.format(), payload));
            assert_eq!(request_from(there.collect(), from), spelled_for(from), "through {to}");
        } else {
            assert_eq!(converted, spelled_for(to), "from {from} to {to}");
        }
    }
}

#[test]
fn a_conversation_survives_every_stored_format() {
    for through in Format::ALL.iter().copied().filter(|format| ![Format::Opaque, Format::Gemini].contains(format)) {
        let converted =
            convert(&payloads(Profile::OpenaiChat), through).unwrap().into_iter().map(|payload| (through, payload));
        assert_eq!(request_from(converted.collect(), Profile::Anthropic), spelled_for(Profile::Anthropic), "{through}");
    }
}

#[test]
fn convert_repairs_nothing_and_leaves_its_own_format_untouched() {
    let own: Json = r#"{"content":"\ud83d","role":"user","n":1e999}"#.parse().unwrap();
    let unanswered = assistant(json!([{"type": "tool_use", "id": "a", "name": "f", "input": {}}]));
    let stored =
        [(Format::OpenaiChat, own.clone()), (Format::Opaque, json!(1).into()), (Format::Anthropic, unanswered.into())];
    let converted = convert(&stored, Format::OpenaiChat).unwrap();
    assert_eq!(
        converted.iter().map(Json::as_str).collect::<Vec<_>>(),
        [own.as_str(), &call("a", "f", "{}").to_string()]
    );
}

#[test]
fn sealed_reasoning_goes_only_to_its_issuer_from_any_format() {
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "SEAL"});
    let ui = |metadata: Value| json!({"role": "assistant", "parts": [{"type": "reasoning", "text": "Hm.", "providerMetadata": metadata}, text("Hi")]});
    let js_message = json!({"role": "assistant", "id": "msg_1", "content": [{"type": "output_text", "text": "Hi"}]});
    let js_reasoning =
        json!({"type": "reasoning", "id": "rs_1", "content": [], "providerData": {"encrypted_content": "gAAAASEAL"}});
    for (issuer, format, reply) in [
        (Profile::Anthropic, Format::Anthropic, vec![assistant(json!([thinking, text("Hi")]))]),
        (Profile::Anthropic, Format::Langchain, vec![json!({"type": "ai", "data": {"content": [thinking, "Hi"]}})]),
        (Profile::Anthropic, Format::AiSdk, vec![ui(json!({"anthropic": {"signature": "SEAL"}}))]),
        (
            Profile::OpenaiResponses,
            Format::AiSdk,
            vec![ui(json!({"openai": {"itemId": "rs_1", "reasoningEncryptedContent": "gAAAASEAL"}}))],
        ),
        (Profile::OpenaiResponses, Format::OpenaiAgentsJs, vec![js_reasoning, js_message]),
        (
            Profile::Gemini,
            Format::Gemini,
            vec![json!({"role": "model", "parts": [{"text": "Hi", "thought_signature": "SEAL"}]})],
        ),
    ] {
        let question = convert(&[(Format::OpenaiChat, user("Go").into())], format).unwrap()[0].to_value().unwrap();
        let history = history(format, [vec![question], reply].concat());
        for profile in Profile::ALL.iter().copied() {
            let context = request(&history, &target(profile, ""));
            assert_eq!(
                (holds(&context, "SEAL"), context.left_out.is_empty()),
                (profile == issuer, profile == issuer),
                "{format} {profile}"
            );
        }
    }
}

#[test]
fn what_a_target_cannot_take_is_named_in_the_request_and_reported() {
    let parts = json!([
        {"inlineData": {"mimeType": "video/mp4", "data": "AAAA"}},
        {"fileData": {"mimeType": "image/png", "fileUri": "gs://bucket/a.png"}},
        {"inlineData": {"mimeType": "text/plain", "data": "dGlkZXM_"}},
    ]);
    let code = json!({"role": "model", "parts": [{"executableCode": {"code": "print(6 * 7)"}}]});
    let context = request(&history(Format::Gemini, [json!({"parts": parts}), code]), &target(Profile::OpenaiChat, ""));
    let said = "[video that cannot be shown here]\n\n[image that cannot be shown here]\n\n[document]\ntides?";
    assert_eq!(sent(&context), [user(said), assistant("[executableCode] print(6 * 7)")]);
    assert_eq!(context.left_out.iter().map(|left| left.seq.unwrap()).collect::<Vec<_>>(), [1, 1, 2]);
    assert_eq!(rules(&request(&chat([user(json!([image(PNG)]))]), &target(Profile::Deepseek, ""))), ["unsupported"]);
}

fn tools_sent(tools: &Value, profile: Profile) -> turnstore_context::Result<turnstore_context::Context> {
    build(&chat([user("Go")]), &Options { tools: Some(tools.into()), ..target(profile, "") })
}

#[test]
fn two_tools_with_one_name_are_an_error_where_the_provider_refuses_them() {
    let twice = json!([{"name": "f"}, {"name": "g"}, {"name": "f", "input_schema": {}}]);
    let beside_built_in = json!([{"name": "web_search"}, {"type": "web_search_20250305", "name": "web_search"}]);
    for profile in [Profile::Anthropic, Profile::Gemini, Profile::Deepseek] {
        assert!(tools_sent(&twice, profile).unwrap_err().message().contains(r#"two are named "f""#));
    }
    assert_eq!(tools_sent(&beside_built_in, Profile::Anthropic).unwrap_err().code(), ErrorCode::Invalid);
    assert!(tools_sent(&beside_built_in, Profile::Gemini).is_ok() && tools_sent(&twice, Profile::OpenaiChat).is_ok());
}

#[test]
fn function_tools_convert_and_built_in_ones_go_only_to_their_provider() {
    let schema = json!({"type": "object", "properties": {"q": {"type": "string"}}});
    let spelled = [
        json!([{"type": "function", "function": {"name": "f", "description": "Finds.", "parameters": schema}}]),
        json!([{"type": "function", "name": "f", "description": "Finds.", "parameters": schema, "strict": false}]),
        json!([{"name": "f", "description": "Finds.", "input_schema": schema}]),
        json!([{"functionDeclarations": [{"name": "f", "description": "Finds.", "parametersJsonSchema": schema}]}]),
    ];
    let capitals = json!({"type": "OBJECT", "properties": {"q": {"type": "STRING"}}});
    let from_sdk = json!({"function_declarations": [{"name": "f", "description": "Finds.", "parameters": capitals}]});
    for (to, expected) in WIRE.into_iter().zip(&spelled) {
        for given in [&spelled[0], &spelled[2], &spelled[3], expected] {
            assert_eq!(body(&tools_sent(given, to).unwrap())["tools"], *expected);
        }
    }
    assert_eq!(body(&tools_sent(&from_sdk, Profile::Anthropic).unwrap())["tools"], spelled[2]);

    let search = json!([{"type": "web_search_20250305", "name": "web_search"}]);
    assert_eq!(body(&tools_sent(&search, Profile::Anthropic).unwrap())["tools"], search);
    let elsewhere = tools_sent(&search, Profile::Gemini).unwrap();
    assert!(rules(&elsewhere) == ["tools"] && body(&elsewhere)["tools"].is_null());
    for bad in [json!(["f"]), json!([{"type": "function"}]), json!([{"name": "a b", "input_schema": {}}])] {
        let error = tools_sent(&bad, Profile::OpenaiChat).unwrap_err();
        assert!(error.code() == ErrorCode::Invalid && error.message().starts_with("tools[0]"), "{error}");
    }
}

#[test]
fn geminis_sdk_gets_a_config_and_camel_case() {
    let contents = [
        system("Be brief."),
        json!({"role": "user", "parts": [{"inline_data": {"mime_type": "image/png", "data": PNG}, "text": null}]}),
    ];
    let mut history = chat([contents[0].clone()]);
    push(&mut history, Format::Gemini, &contents[1]);
    let tools = json!([{"function_declarations": [{"name": "f", "parameters": {"properties": {"user_id": {}}}}]}]);
    let context = request(&history, &Options { tools: Some(tools.into()), ..target(Profile::Gemini, "") });
    assert_eq!(sent(&context), contents[1..]);
    let expected = json!({
        "contents": [{"role": "user", "parts": [{"inlineData": {"mimeType": "image/png", "data": PNG}}]}],
        "config": {
            "systemInstruction": {"parts": [{"text": "Be brief."}]},
            "tools": [{"functionDeclarations": [{"name": "f", "parameters": {"properties": {"user_id": {}}}}]}],
        },
    });
    assert_eq!(context.kwargs.unwrap(), expected);
}

#[test]
fn tools_as_text_keep_the_text_the_arguments_and_the_results() {
    let mut asks = call("a", "find", r#"{"q":"tides"}"#);
    asks["content"] = "Looking.".into();
    let tools = Some(json!([{"name": "find"}]).into());
    let options = Options { tools, tools_as_text: true, ..target(Profile::OpenaiChat, "") };
    let expected = json!({"messages": [
        user("<available-tools>\n{\"name\":\"find\",\"parameters\":{\"type\":\"object\"}}\n</available-tools>"), user("Go"),
        assistant("Looking.\n\n[Call of find] {\"q\":\"tides\"}"), user("[Result of find] high at six"),
    ]});
    assert_eq!(body(&request(&chat([user("Go"), asks, result("a", "high at six")]), &options)), expected);
}

#[test]
fn results_go_into_the_ai_sdks_calls_in_order_where_ids_repeat() {
    let asks = ["a", "b", "a"].map(|id| call(id, "f", "{}")["tool_calls"][0].take());
    let results = [result("a", "first"), result("b", "second"), result("a", "third"), result("c", "stray")];
    let stored = [json!({"role": "assistant", "tool_calls": asks})].into_iter().chain(results);
    let stored: Vec<_> = stored.map(|message| (Format::OpenaiChat, message.into())).collect();
    let converted: Vec<Value> =
        convert(&stored, Format::AiSdk).unwrap().iter().map(|m| m.to_value().unwrap()).collect();
    assert_eq!([1, 2, 3].map(|at| converted[0]["parts"][at]["output"].clone()), ["first", "second", "third"]);
    assert!(converted[1]["parts"][0]["text"].as_str().unwrap().contains("stray"));
}
