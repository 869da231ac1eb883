//! Messages as SDKs and MCP servers hand them over, and what a cut leaves of a provider's own constructs.

use serde_json::{Value, json};
use turnstore_context::{Answer, CallOutcome, Format, Json, Options, Profile, SkipReason, Skipped, find_calls};

use super::{applies, base64, built};
use crate::support::*;

#[test]
fn mistrals_sdk_for_javascript_is_read() {
    let url = format!("data:image/png;base64,{PNG}");
    let stored = json!([
        user(json!([{"type": "image_url", "imageUrl": {"url": url}}])),
        {"role": "assistant", "content": null, "toolCalls": call("abcdefghi", "f", "{}")["tool_calls"]},
        {"role": "tool", "toolCallId": "abcdefghi", "content": "ok"},
    ]);
    let expected = [user(json!([image(PNG)])), call("abcdefghi", "f", "{}"), result("abcdefghi", "ok")];
    assert_eq!(applies(&["field"], Profile::Mistral, "pixtral-large", stored), expected);
}

#[test]
fn the_results_of_mcp_lose_their_own_fields_and_keep_their_images() {
    let for_claude = |content: Value| {
        let called = assistant(json!([{"type": "tool_use", "id": "a", "name": "f", "input": {}}]));
        let answer = user(json!([{"type": "tool_result", "tool_use_id": "a", "content": content}]));
        let context = built(Format::Anthropic, Profile::Anthropic, "", &json!([user("Go"), called, answer]));
        sent(&context)[2]["content"][0]["content"].take()
    };
    let dumped = json!({"type": "text", "text": "ok", "id": "lc_1", "annotations": null, "meta": null});
    assert!(!["lc_1", "annotations", "meta"].iter().any(|it| for_claude(json!([dumped])).to_string().contains(it)));
    let whole = json!({"content": [{"type": "image", "data": PNG, "mimeType": "image/png"}], "isError": false});
    let source = json!({"type": "base64", "media_type": "image/png", "data": PNG});
    assert_eq!(for_claude(whole), json!([{"type": "image", "source": source}]));

    let called = json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"});
    let dumped = json!({"type": "text", "text": "ok", "annotations": null, "meta": null});
    let answer = json!({"type": "function_call_output", "call_id": "a", "output": [dumped]});
    let context = built(Format::OpenaiResponses, Profile::OpenaiResponses, "", &json!([user("Go"), called, answer]));
    assert!(!holds(&context, "annotations") && !holds(&context, "meta"));
}

#[test]
fn the_chunks_of_geminis_streamed_answer_are_one_text() {
    let turn = |role: &str, text: &str| json!({"role": role, "parts": [{"text": text}]});
    let chunks = ["The to", "tal is", " ", "12", "0."].map(|text| turn("model", text));
    let stored = [&[turn("user", "Sum?")], &chunks[..], &[turn("user", "Thanks")]].concat();
    for profile in Profile::ALL.iter().copied().filter(|profile| *profile != Profile::Gemini) {
        let sent = sent(&built(Format::Gemini, profile, "", &json!(stored)));
        assert!(sent.len() == 3 && sent[1].to_string().contains("\"The total is 120.\""), "{profile}: {sent:?}");
    }
    assert_eq!(sent(&built(Format::Gemini, Profile::Gemini, "", &json!(stored[..2])))[1], chunks[0]);

    for (before, after, is_one) in
        [("Use System.", "Console.Write", true), ("the U.", "S. is", true), ("Done.", "Next one.", false)]
    {
        let stored = json!([turn("user", "Go"), turn("model", before), turn("model", after), turn("user", "Thanks")]);
        assert_eq!(holds(&built(Format::Gemini, Profile::OpenaiChat, "", &stored), &[before, after].concat()), is_one);
    }
    let posts =
        std::iter::once(turn("user", "Go")).chain((0..500).map(|n| turn("model", &format!("check {n} is fine"))));
    let options = Options { budget: Some(500), ..target(Profile::OpenaiChat, "") };
    assert!(holds(&request(&history(Format::Gemini, posts), &options), "check 499"));
}

#[test]
fn an_inline_file_gets_a_name() {
    let data = format!("data:application/pdf;base64,{PDF}");
    for (profile, part) in [
        (Profile::OpenaiChat, json!({"type": "file", "file": {"file_data": data}})),
        (Profile::OpenaiResponses, json!({"type": "input_file", "file_data": data})),
    ] {
        assert!(
            applies(&["shape"], profile, "gpt-5", json!([user(json!([part]))]))[0].to_string().contains("filename")
        );
    }
}

#[test]
fn an_image_that_is_too_small_for_its_provider_is_left_out() {
    for (profile, small, enough) in [(Profile::Xai, 16, 32), (Profile::Groq, 1, 2)] {
        let is_sent = |side| {
            holds(&request(&chat([user(json!([image(&png(side, side))]))]), &target(profile, "llama-4")), "base64")
        };
        assert!(!is_sent(small) && is_sent(enough), "{profile}");
    }
}

#[test]
fn a_call_whose_program_is_cut_off_becomes_the_models_own() {
    let program = json!({"type": "server_tool_use", "id": "srvtoolu_1", "name": "code_execution", "input": {}});
    let mut messages = vec![user("Go")];
    for step in 0..30 {
        let (id, caller) =
            (format!("toolu_{step}"), json!({"type": "code_execution_20250825", "tool_id": "srvtoolu_1"}));
        let called = json!({"type": "tool_use", "id": id, "name": "f", "input": {}, "caller": caller});
        messages.push(assistant(if step == 0 { json!([program, called]) } else { json!([called]) }));
        messages.push(user(json!([{"type": "tool_result", "tool_use_id": id, "content": "row ".repeat(300)}])));
    }
    let (stored, claude) = (history(Format::Anthropic, messages), target(Profile::Anthropic, "claude-sonnet-5"));
    assert_eq!(rules(&request(&stored, &claude)), [""; 0]);
    let cut = request(&stored, &Options { budget: Some(2_000), ..claude });
    assert!(holds(&cut, "toolu_29") && !holds(&cut, "srvtoolu_1"));
}

#[test]
fn a_standing_instruction_stays_one_when_the_window_opens_on_the_model() {
    let removal = json!({"role": "system", "content": [{"type": "tool_removal", "tool": {"type": "tool_reference", "name": "f"}}]});
    let mut stored = history(Format::Anthropic, [user("Go"), removal.clone(), assistant("Yes"), user("More")]);
    stored.entries.remove(0);
    stored.skipped = Some(Skipped { seq: 1, last_seq: 2, reason: SkipReason::Last });
    assert_eq!(sent(&request(&stored, &target(Profile::Anthropic, "claude-opus-5")))[1], removal);
}

#[test]
fn every_chunk_of_mistrals_sdk_for_javascript_is_read() {
    let (sound, link) = (base64(b"RIFF\0\0\0\0WAVEfmt "), "https://example.com/a.pdf");
    let history = |[audio, file, url, name, references]: [&str; 5]| {
        let cited = json!({"type": "reference", references: [1]});
        json!([
            user(json!([
                {"type": "input_audio", audio: sound},
                {"type": "file", file: "f1"},
                {"type": "document_url", url: link, name: "a.pdf"},
            ])),
            assistant(json!([{"type": "thinking", "thinking": [cited]}, text("Yes"), cited])),
            user("More"),
        ])
    };
    let stored = history(["inputAudio", "fileId", "documentUrl", "documentName", "referenceIds"]);
    assert_eq!(
        json!(sent(&built(Format::OpenaiChat, Profile::Mistral, "voxtral-small-latest", &stored))),
        history(["input_audio", "file_id", "document_url", "document_name", "reference_ids"])
    );
}

#[test]
fn blank_text_between_texts_is_kept() {
    let stored = json!([user("Go"), assistant(json!([" ", "One.", "\n", "\n", "Two.", " "].map(text))), user("More")]);
    let content = |profile| sent(&built(Format::Anthropic, profile, "", &stored))[1]["content"].take();
    assert_eq!(content(Profile::Anthropic), json!([text("One.\n\n"), text("Two.")]));
    assert_eq!(content(Profile::Bedrock), json!([{"text": "One.\n\n"}, {"text": "Two."}]));
}

#[test]
fn a_block_that_is_newer_than_the_aws_sdk_for_javascript_is_sent_back() {
    let answer = assistant(json!([{"text": "Yes"}, {"$unknown": ["newThing", {"a": "b"}]}]));
    applies(&[], Profile::Bedrock, "", json!([user(json!([{"text": "Go"}])), answer, user(json!([{"text": "More"}]))]));
}

#[test]
fn an_image_for_a_guardrail_is_an_image() {
    let guarded =
        |data: &str| json!([user(json!([{"guardContent": {"image": {"format": "png", "source": {"bytes": data}}}}]))]);
    applies(&[], Profile::Bedrock, "", guarded(PNG));
    applies(&["B6"], Profile::Bedrock, "", guarded(&png(9_000, 2)));
    assert_eq!(sent(&built(Format::Bedrock, Profile::OpenaiChat, "", &guarded(PNG))), [user(json!([image(PNG)]))]);
}

#[test]
fn an_image_leaves_a_result_for_the_models_on_bedrock_that_refuse_it_there() {
    let shot = json!({"image": {"format": "png", "source": {"bytes": PNG}}});
    let stored = json!([
        user(json!([{"text": "Go"}])),
        assistant(json!([{"toolUse": {"toolUseId": "tooluse_1", "name": "f", "input": {}}}])),
        user(json!([{"toolResult": {"toolUseId": "tooluse_1", "content": [shot]}}])),
    ]);
    for (model, stays) in [
        ("us.amazon.nova-2-lite-v1:0", true),
        ("us.meta.llama4-scout-17b-instruct-v1:0", true),
        ("global.openai.gpt-5.6-sol", false),
        ("us.mistral.pixtral-large-2502-v1:0", false),
    ] {
        let context = built(Format::Bedrock, Profile::Bedrock, model, &stored);
        let is_in_result = sent(&context)[2]["content"][0]["toolResult"]["content"][0] == shot;
        assert_eq!((holds(&context, PNG), is_in_result), (true, stays), "{model}");
    }
}

#[test]
fn bedrock_gets_a_link_to_s3() {
    let link = json!({"type": "image_url", "image_url": {"url": "s3://shop/a.png?bucketOwner=123456789012"}});
    let context = built(Format::OpenaiChat, Profile::Bedrock, "amazon.nova-pro-v1:0", &json!([user(json!([link]))]));
    let source = json!({"s3Location": {"uri": "s3://shop/a.png", "bucketOwner": "123456789012"}});
    assert_eq!(sent(&context), [user(json!([{"image": {"format": "png", "source": source}}]))]);
}

#[test]
fn a_result_that_is_a_list_of_parts_is_stored_as_those() {
    let answer = |format, called: Value, result: &Value| {
        let (called, result): (Json, Json) = (called.into(), result.clone().into());
        let found = find_calls(&[(format, called.clone())]).remove(0);
        match found.answer(format, &called, &CallOutcome::Result(result)).unwrap() {
            Answer::Message(message) | Answer::InPlace(message) => message.to_value().unwrap(),
        }
    };
    let for_claude = |result: &Value| {
        let called = assistant(json!([{"type": "tool_use", "id": "a", "name": "f", "input": {}}]));
        answer(Format::Anthropic, called, result)["content"][0]["content"].take()
    };
    let found = json!({"type": "search_result", "source": "kb", "title": "Rain", "content": [text("It rains.")]});
    for blocks in [json!([text("sunny"), text("warm")]), json!([text("sunny"), found])] {
        assert_eq!(for_claude(&blocks), blocks);
    }
    let rows = json!([{"type": "text", "text": "sunny", "city": "Oslo"}]);
    assert_eq!(for_claude(&rows), rows.to_string());
    assert_eq!(answer(Format::OpenaiChat, call("a", "f", "{}"), &json!([text("sunny")])), result("a", "sunny"));

    let failed =
        json!({"content": [{"type": "text", "text": "No.", "annotations": null}], "isError": true, "_meta": null});
    assert_eq!(answer(Format::OpenaiChat, call("a", "f", "{}"), &failed), result("a", "Error: No."));

    let called = json!({"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"});
    let blocks = json!([
        {"type": "input_text", "text": "sunny"},
        {"type": "input_image", "image_url": "https://example.com/a.png", "detail": "high"},
        {"type": "input_file", "file_id": "file-1"},
    ]);
    assert_eq!(answer(Format::OpenaiResponses, called, &blocks)["output"], blocks);
    let called = json!({"role": "model", "parts": [{"functionCall": {"name": "f"}}]});
    let shot = json!({"inlineData": {"mimeType": "image/png", "data": PNG}});
    assert_eq!(
        answer(Format::Gemini, called, &json!([{"text": "sunny"}, shot]))["parts"][0]["functionResponse"],
        json!({"name": "f", "response": {"output": "sunny"}, "parts": [shot]})
    );

    let table = json!({"document": {"format": "csv", "name": "sales", "source": {"bytes": base64("a,b\n1,2")}}});
    let shot = json!({"image": {"format": "png", "source": {"bytes": PNG}}});
    let blocks = json!([{"text": "sunny"}, {"json": {"a": 1}}, table, shot]);
    let called = assistant(json!([{"toolUse": {"toolUseId": "a", "name": "f", "input": {}}}]));
    assert_eq!(answer(Format::Bedrock, called, &blocks)["content"][0]["toolResult"]["content"], blocks);
}

#[test]
fn an_image_of_exactly_the_largest_size_is_sent() {
    let header = base64::Engine::decode(&base64::engine::general_purpose::STANDARD, PNG).unwrap();
    for (size, is_sent) in [(10 << 20, true), ((10 << 20) + 1, false)] {
        let mut bytes = header.clone();
        bytes.resize(size, 0);
        let context = built(
            Format::OpenaiChat,
            Profile::Mistral,
            "pixtral-large",
            &json!([user(json!([image(&base64(bytes))]))]),
        );
        assert_eq!(context.left_out.is_empty(), is_sent);
    }
}
