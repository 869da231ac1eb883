//! A good request is never made worse.

use serde_json::{Value, json};
use turnstore_context::{Entry, Format, History, Note, Profile, Role, build, inspect, pending_calls};

use super::{applies, base64, built};
use crate::support::*;

#[test]
fn the_fields_that_an_sdk_adds_to_a_reply_are_not_sent_back() {
    let go = user("Go");
    let said = |part: Value| json!({"type": "message", "id": "msg_1", "role": "assistant", "content": [part]});
    let thought = json!({"type": "reasoning", "id": "rs_1", "summary": [], "status": "completed"});
    let parsed = json!({"type": "output_text", "text": "1", "parsed": 1, "logprobs": []});
    let sent = applies(&["field"], Profile::OpenaiResponses, "gpt-5", json!([go, thought, said(parsed)]));
    assert_eq!(
        sent[1..],
        [
            json!({"type": "reasoning", "id": "rs_1", "summary": []}),
            said(json!({"type": "output_text", "text": "1", "logprobs": []}))
        ]
    );

    let mut streamed = call("a", "f", "{}");
    (streamed["parsed"], streamed["tool_calls"][0]["function"]["parsed_arguments"]) = (Value::Null, json!({}));
    assert_eq!(
        applies(&["field"], Profile::Groq, "", json!([go, streamed, result("a", "ok")]))[1],
        call("a", "f", "{}")
    );

    // The model never saw them, so they do not cost it the thinking that is bound to its prefix.
    let reply = |text: Value| assistant(json!([{"type": "thinking", "thinking": "", "signature": "c2VhbA=="}, text]));
    let parsed = reply(json!({"type": "text", "text": "1", "parsed_output": 1}));
    let sent = applies(&["field"], Profile::Anthropic, "claude-opus-5-5", json!([go, parsed, go, parsed, go]));
    assert_eq!([&sent[1], &sent[3]], [&reply(text("1")); 2]);
}

#[test]
fn what_is_unknown_goes_back_in_its_own_format_unless_it_is_another_vendors() {
    for profile in Profile::ALL.iter().copied() {
        let turn = |role: &str| match profile.format() {
            Format::Gemini => {
                json!({"role": role.replace("assistant", "model"), "parts": [{"text": "Hi", "mood": 1}, {"hologram": "owl"}]})
            }
            Format::Bedrock => json!({"role": role, "content": [{"text": "Hi"}, {"hologram": {"of": "owl"}}]}),
            _ => json!({"role": role, "mood": 1, "content": [{"type": "hologram", "of": "owl"}]}),
        };
        let messages = json!([turn("user"), turn("assistant"), turn("user")]);
        applies(&[], profile, "", messages.clone());

        let mut foreign = history(profile.format(), messages.as_array().unwrap().clone());
        foreign.entries[1].model = Some("glm-4.6".into());
        let context = request(&foreign, &target(profile, "minimax-m2"));
        assert!(rules(&context) == ["unsupported"] && holds(&context, "[hologram] owl"), "{profile}");
    }
}

#[test]
fn a_call_that_is_rightly_open_is_not_called_interrupted() {
    let go = user("Go");
    let running = json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}", "async": true});
    applies(&[], Profile::OpenaiResponses, "gpt-6", json!([go, running, assistant("Meanwhile"), go]));
    assert!(holds(&built(Format::OpenaiResponses, Profile::Anthropic, "", &json!([go, running, go])), "still running"));

    let program = json!({"type": "program", "call_id": "p", "code": "f()"});
    let caller = json!({"type": "program", "caller_id": "p"});
    let inner = json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}", "caller": caller});
    assert_eq!(applies(&["R1"], Profile::OpenaiResponses, "gpt-6", json!([go, program, inner]))[3]["caller"], caller);

    let code = json!({"type": "server_tool_use", "id": "srvtoolu_1", "name": "code_execution", "input": {}});
    let ask =
        |id: &str| json!({"type": "tool_use", "id": id, "name": "f", "input": {}, "caller": {"tool_id": "srvtoolu_1"}});
    let answer = |id: &str| user(json!([{"type": "tool_result", "tool_use_id": id, "content": "ok"}]));
    let rounds =
        [go.clone(), assistant(json!([code, ask("a")])), answer("a"), assistant(json!([ask("b")])), answer("b")];
    applies(&[], Profile::Anthropic, "", json!(rounds));
    applies(&["A18"], Profile::Anthropic, "", json!([&rounds[..], &[go]].concat()));

    let mut noted = history(Format::Anthropic, rounds.clone());
    noted.notes.push(Note { id: 1, origin: None, content: json!("Hurry").into(), spent_after: None });
    let context = request(&noted, &target(Profile::Anthropic, "claude-sonnet-5"));
    assert!(holds(&context, "Hurry") && sent(&context).ends_with(&rounds[1..]), "{}", context.request);
}

#[test]
fn gemini_responses_that_are_named_by_ids_answer_their_calls_in_order() {
    let calls = ["f", "g", "h"].map(|name| json!({"functionCall": {"name": name}}));
    let responses = [("id_1", 1), ("id_3", 3), ("g", 2)]
        .map(|(name, n)| json!({"functionResponse": {"name": name, "response": {"n": n}}}));
    let messages = json!([{"parts": [{"text": "Go"}]}, {"role": "model", "parts": calls}, {"parts": responses}]);
    let sent = applies(&["G9"], Profile::Gemini, "gemini-2.5-pro", messages);
    let expected = [("f", 1), ("h", 3), ("g", 2)]
        .map(|(name, n)| json!({"functionResponse": {"name": name, "response": {"n": n}}}));
    assert_eq!(sent[2]["parts"], json!(expected));
}

#[test]
fn anthropics_newer_blocks() {
    let (go, claude) = (user("Go"), |expected, model, messages| applies(expected, Profile::Anthropic, model, messages));
    let effort = json!({"role": "system", "output_config": {"effort": "low"}});
    claude(&[], "claude-haiku-5-5", json!([go, assistant("Hi"), effort, go, system("Be brief.")]));
    assert_eq!(claude(&["A27"], "claude-haiku-4-5", json!([go, effort])), [user("Go")]);

    let ask = json!({"type": "tool_use", "id": "a", "name": "click", "input": {}, "toolset_name": "computer"});
    assert_eq!(claude(&["A1"], "", json!([go, assistant(json!([ask]))]))[2]["content"][0]["toolset_name"], "computer");

    let fallback = json!({"type": "fallback", "from": {"model": "a"}, "to": {"model": "b"}});
    let declined = assistant(json!([text("So"), ask, fallback, text("Done")]));
    assert_eq!(
        claude(&["A31"], "", json!([go, declined, go]))[1],
        assistant(json!([text("So"), fallback, text("Done")]))
    );
    assert_eq!(pending_calls(&[(Format::Anthropic, declined.into())]), []);

    let search = json!([{"type": "server_tool_use", "id": "call_1", "name": "s", "input": {}}, {"type": "web_search_tool_result", "tool_use_id": "call_1"}]);
    claude(&["A30"], "claude-sonnet-5", json!([go, assistant(search.clone()), go]));
    claude(&[], "glm-4.6", json!([go, assistant(search), go]));
}

#[test]
fn mistrals_own_chunks_stay_and_others_media_are_spelled_its_way() {
    let thinking = json!({"type": "thinking", "thinking": [text("Hm.")]});
    let chunks = json!([
        user(json!([{"type": "file", "file_id": "1f"}])),
        assistant(json!([thinking, {"type": "reference", "reference_ids": [1]}, text("Hi")])),
        user("Go")
    ]);
    applies(&[], Profile::Mistral, "magistral-small", chunks.clone());
    let for_openai = built(Format::OpenaiChat, Profile::OpenaiChat, "gpt-5", &chunks);
    assert_eq!(sent(&for_openai)[..2], [user("[document that cannot be shown here]"), assistant("Hi")]);

    let wav = base64("RIFF....WAVE");
    let pdf = format!("data:application/pdf;base64,{PDF}");
    let openais = json!([{"type": "input_audio", "input_audio": {"data": wav, "format": "wav"}}, {"type": "file", "file": {"file_data": pdf}}]);
    let expected = json!([{"type": "input_audio", "input_audio": wav}, {"type": "document_url", "document_url": pdf}]);
    assert_eq!(applies(&["shape"], Profile::Mistral, "voxtral-small", json!([user(openais)])), [user(expected)]);

    let prefix = json!({"role": "assistant", "content": "So", "prefix": true});
    assert_eq!(
        applies(&["M6"], Profile::Mistral, "mistral-large", json!([user("Go"), prefix, user("Go")]))[1],
        assistant("So")
    );
    applies(&[], Profile::Deepseek, "deepseek-flash", json!([user(json!([image(PNG)]))]));
}

#[test]
fn content_is_read_or_refused_and_never_lost_in_silence() {
    for part in [json!({"type": "text", "value": "Hi"}), json!({"type": "text", "text": {"value": "Hi"}})] {
        assert_eq!(applies(&["shape"], Profile::OpenaiChat, "", json!([user(json!([part]))])), [user("Hi")]);
    }
    let data = built(Format::OpenaiChat, Profile::Anthropic, "", &json!([user(json!({"order": 7}))]));
    assert_eq!(rules(&data), ["unread"]);

    let model_message = assistant(json!([{"type": "tool-call", "toolCallId": "a", "toolName": "f", "input": {}}]));
    let a2a = json!({"role": "user", "parts": [{"kind": "text", "text": "Hi"}]});
    for (format, payload) in [
        (Format::OpenaiChat, model_message),
        (Format::OpenaiChat, json!({"role": "user", "text": "Hi"})),
        (Format::OpenaiChat, a2a.clone()),
        (Format::Gemini, a2a),
        (Format::Gemini, json!({"role": "user", "text": "Hi"})),
        (Format::Gemini, json!({"role": "user", "parts": [{"type": "text", "value": "Hi"}]})),
        (Format::Anthropic, user(json!([{"type": "text", "body": "Hi"}]))),
        (Format::OpenaiChat, json!({"role": "user", "blocks": [{"block_type": "text", "text": "Hi"}]})),
    ] {
        let error = inspect(&payload.into(), format).unwrap_err();
        assert!(!error.message().contains("looks like"), "{error}");
    }

    // Format version 1 stored these under a format that is not theirs.
    let pydantic = json!({"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Hi"}]});
    for (format, payload) in [(Format::Anthropic, user(json!([{"text": "Hi"}]))), (Format::Gemini, pydantic)] {
        let stored = History { entries: vec![Entry::new(1, format, payload.into(), 20)], ..History::default() };
        assert_eq!(sent(&request(&stored, &target(Profile::Anthropic, ""))), [user("Hi")]);
    }
}

#[test]
fn a_screenshot_anywhere_in_a_frameworks_tool_output_is_an_image() {
    for output in [
        json!({"content": [text("Seen"), {"type": "image", "data": PNG, "mimeType": "image/png"}]}),
        json!({"type": "content", "value": [text("Seen"), {"type": "image-data", "data": PNG, "mediaType": "image/png"}]}),
        json!({"title": "Seen", "shots": [format!("data:image/png;base64,{PNG}")]}),
        json!({"title": "Seen", "screenshot": PNG}),
    ] {
        let tool =
            json!({"type": "tool-f", "toolCallId": "a", "state": "output-available", "input": {}, "output": output});
        let context = built(Format::AiSdk, Profile::Anthropic, "", &json!([{"role": "assistant", "parts": [tool]}]));
        let content = &sent(&context)[2]["content"][0]["content"];
        assert!(
            content[0]["text"].as_str().unwrap().contains("Seen") && content[1]["source"]["data"] == PNG,
            "{content}"
        );
        assert_eq!(context.request.as_str().matches(PNG).count(), 1);
    }
}

#[test]
fn a_new_kind_of_call_is_not_called_interrupted() {
    let go = user("Go");
    let items =
        json!([go, {"type": "weather_call", "id": "w_1", "call_id": "a"}, {"type": "sketch_output", "of": "owl"}, go]);
    let context = build(
        &history(Format::OpenaiResponses, items.as_array().unwrap().clone()),
        &target(Profile::OpenaiResponses, "gpt-6"),
    );
    assert_eq!(json!(sent(&context.unwrap())), items);

    let pair = json!([{"type": "map_tool_use", "id": "map_1"}, {"type": "map_tool_result", "tool_use_id": "map_1"}, text("Hi")]);
    let turns = json!([go, assistant(pair), go]);
    let context =
        build(&history(Format::Anthropic, turns.as_array().unwrap().clone()), &target(Profile::Anthropic, ""));
    assert_eq!(json!(sent(&context.unwrap())), turns);
}

#[test]
fn a_reply_that_was_stored_with_model_dump_goes_back_as_the_sdk_would_send_it() {
    let go = user("Go");
    let running =
        |key: &str| json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}", key: true});
    assert_eq!(
        applies(&["field"], Profile::OpenaiResponses, "gpt-6", json!([go, running("async_")]))[1..],
        [running("async")]
    );

    let dumped =
        json!({"role": "assistant", "content": "Hi", "function_call": null, "tool_calls": null, "reasoning": null});
    assert_eq!(applies(&["field"], Profile::Groq, "", json!([go, dumped, go]))[1], assistant("Hi"));
    applies(&[], Profile::OpenaiChat, "gpt-5", json!([go, dumped, go]));

    let ask = json!({"type": "tool_use", "id": "a", "name": "f", "input": {}, "caller": null, "provider_specific_fields": {}});
    let answer = json!({"type": "tool_result", "tool_use_id": "a", "name": "f", "content": "ok"});
    let named = json!({"role": "user", "name": "Ana", "content": "Go"});
    let sent =
        applies(&["field"], Profile::Anthropic, "", json!([named, assistant(json!([ask])), user(json!([answer]))]));
    let ask = assistant(json!([{"type": "tool_use", "id": "a", "name": "f", "input": {}}]));
    assert_eq!(sent, [go, ask, user(json!([{"type": "tool_result", "tool_use_id": "a", "content": "ok"}]))]);
}

#[test]
fn what_one_provider_is_known_to_accept_is_changed_only_for_the_others() {
    let mut bare = call("abcDEF123", "f", "{}");
    bare["content"] = json!([]);
    let step = json!([user("Go"), bare, result("abcDEF123", "ok")]);
    applies(&[], Profile::Mistral, "mistral-large-latest", step.clone());
    assert_eq!(applies(&["C4"], Profile::OpenaiChat, "gpt-5", step)[1]["content"], Value::Null);

    let id = "tool_".repeat(9);
    let step = json!([user("Go"), call(&id, "f", "{}"), result(&id, "ok")]);
    applies(&[], Profile::Openrouter, "google/gemini-2.5-flash", step.clone());
    applies(&["C5"], Profile::Openrouter, "openai/gpt-5", step);

    let ask = assistant(json!([{"toolUse": {"toolUseId": "tooluse_1", "name": "f", "input": {}}}]));
    let answer = user(json!([{"toolResult": {"toolUseId": "tooluse_1", "content": [{"text": "ok"}]}}]));
    applies(&["B2"], Profile::Bedrock, "mistral.pixtral-large", json!([user(json!([{"text": "Go"}])), ask, answer]));

    let setting = json!([user("Go"), {"type": "configuration_update", "reasoning": {"effort": "low"}}, user("Go")]);
    applies(&[], Profile::OpenaiResponses, "gpt-6", setting.clone());
    assert!(!json!(applies(&["unsupported"], Profile::Xai, "grok-4", setting)).to_string().contains(r#""reasoning""#));
}

#[test]
fn pydantic_ais_first_request_is_the_users_although_it_holds_the_system_prompt() {
    let parts =
        json!([{"part_kind": "system-prompt", "content": "Be brief."}, {"part_kind": "user-prompt", "content": "Hi"}]);
    let facts = inspect(&json!({"kind": "request", "parts": parts}).into(), Format::PydanticAi).unwrap();
    assert_eq!((facts.role, facts.excerpt.as_deref()), (Role::User, Some("Hi")));
}

#[test]
fn names_that_a_stream_helper_has_joined_are_said_once() {
    let reply = |times| {
        let format = "anthropic-claude-v1".repeat(times);
        let details = json!([{"type": "reasoning.text", "text": "Hm.", "signature": "EseaL", "format": format}]);
        json!({"role": "assistant".repeat(times), "content": "Hi", "reasoning_details": details})
    };
    assert_eq!(inspect(&reply(3).into(), Format::OpenaiChat).unwrap().role, Role::Assistant);
    let (streamed, model) = (json!([user("Go"), reply(3), user("Go")]), "anthropic/claude-sonnet-4.5");
    assert!(holds(&built(Format::OpenaiChat, Profile::Anthropic, model, &streamed), "EseaL"));
    assert_eq!(applies(&["field"], Profile::Openrouter, model, streamed)[1], reply(1));

    let mut numbered = call("a", "f", "{}");
    numbered["tool_calls"][0]["index"] = 0.into();
    let sent = applies(&["field"], Profile::Groq, "", json!([user("Go"), numbered, result("a", "ok")]));
    assert_eq!(sent[1], call("a", "f", "{}"));
}

#[test]
fn botocores_mark_of_an_unknown_block_is_not_sent_back() {
    let (go, hi) = (user(json!([{"text": "Go"}])), json!({"text": "Hi"}));
    let reply = assistant(json!([hi, {"SDK_UNKNOWN_MEMBER": {"name": "hologram"}}]));
    assert_eq!(applies(&["field"], Profile::Bedrock, "", json!([go, reply, go]))[1], assistant(json!([hi])));
}

#[test]
fn a_new_kind_of_call_or_of_source_goes_back_unchanged() {
    let called = json!({"id": "a", "type": "hologram", "hologram": {"name": "show", "of": "owl"}});
    let stored = json!([user("Go"), {"role": "assistant", "tool_calls": [called]}, result("a", "ok")]);
    let for_claude = built(Format::OpenaiChat, Profile::Anthropic, "", &stored);
    assert!(holds(&for_claude, "show") && holds(&for_claude, "owl"));
    let same = build(&chat(stored.as_array().unwrap().clone()), &target(Profile::OpenaiChat, "gpt-5")).unwrap();
    assert_eq!(Value::from(sent(&same)), stored);

    let shown = user(json!([{"type": "image", "source": {"type": "hologram", "ref": "owl"}}, text("What is it?")]));
    let same = build(&history(Format::Anthropic, [shown.clone()]), &target(Profile::Anthropic, "")).unwrap();
    assert_eq!(sent(&same), [shown]);
}

#[test]
fn a_call_that_converse_marks_as_tool_use_is_the_callers() {
    let called = assistant(json!([{"toolUse": {"toolUseId": "a", "name": "f", "input": {}, "type": "tool_use"}}]));
    assert_eq!(pending_calls(&[(Format::Bedrock, called.clone().into())]).len(), 1);
    let answer = user(json!([{"toolResult": {"toolUseId": "a", "content": [{"text": "ok"}]}}]));
    let stored = json!([user(json!([{"text": "Go"}])), called, answer]);
    assert_eq!(Value::from(applies(&["B2"], Profile::Bedrock, "", stored.clone())), stored);
}
