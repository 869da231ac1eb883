//! The limits on media, strings and calls hold in the provider's own format too.

use serde_json::{Value, json};
use turnstore_context::{ErrorCode, Format, Json, Profile, build, convert};

use super::{applies, base64, built};
use crate::support::*;

/// A model that reads images, for each profile.
const SIGHTED: [(Profile, &str); 11] = [
    (Profile::OpenaiChat, "gpt-5"),
    (Profile::OpenaiResponses, "gpt-5"),
    (Profile::Anthropic, "claude-haiku-4-5"),
    (Profile::Gemini, "gemini-3-pro"),
    (Profile::Mistral, "pixtral-12b"),
    (Profile::Deepseek, "deepseek-flash"),
    (Profile::Bedrock, "amazon.nova-pro-v1:0"),
    (Profile::Xai, "grok-4"),
    (Profile::Groq, "meta-llama/llama-4-scout"),
    (Profile::Openrouter, "anthropic/claude-haiku-4.5"),
    (Profile::Local, "qwen3-vl"),
];

/// Users' messages with these parts, in a profile's own format.
fn in_own_format(profile: Profile, parts: impl IntoIterator<Item = Value>) -> Value {
    let stored: Vec<_> =
        parts.into_iter().map(|part| (Format::OpenaiChat, user(json!([text("See"), part])).into())).collect();
    Json::from(convert(&stored, profile.format()).unwrap()).to_value().unwrap()
}

fn file(bytes: impl AsRef<[u8]>) -> Value {
    json!({"type": "file", "file": {"file_data": format!("data:application/pdf;base64,{}", base64(bytes))}})
}

#[test]
fn broken_media_reach_no_provider() {
    let svg =
        json!({"type": "image_url", "image_url": {"url": format!("data:image/svg+xml;base64,{}", base64("<svg/>"))}});
    for (profile, model) in SIGHTED {
        applies(&[], profile, model, in_own_format(profile, [image(&png(32, 32))]));
        for part in [image(&format!("{PNG}zsh% exit")), image(&base64("<html>")), svg.clone(), file("<html>Sign in")] {
            let context = built(profile.format(), profile, model, &in_own_format(profile, [part]));
            assert!(holds(&context, "cannot be shown here") && context.left_out.len() == 1, "{}", context.request);
        }
    }
}

#[test]
fn a_wrong_label_is_corrected() {
    let inline = |label: &str| json!([{"role": "user", "parts": [{"inlineData": {"mimeType": label, "data": PNG}}]}]);
    for label in ["png", "image/jpg", "IMAGE/PNG", "application/octet-stream"] {
        assert_eq!(json!(applies(&["G19"], Profile::Gemini, "gemini-3-pro", inline(label))), inline("image/png"));
    }
}

#[test]
fn the_newest_images_stay_within_the_count() {
    for (profile, most) in [
        (Profile::OpenaiChat, 500),
        (Profile::Mistral, 8),
        (Profile::Bedrock, 20),
        (Profile::Groq, 5),
        (Profile::Openrouter, 100),
    ] {
        let model = SIGHTED.iter().find(|it| it.0 == profile).unwrap().1;
        let images = (0..=most).map(|n| image(&png(n + 2, 2)));
        let context = built(profile.format(), profile, model, &in_own_format(profile, images));
        assert_eq!([2, 3, most + 2].map(|width| holds(&context, &png(width, 2))), [false, true, true], "{profile}");
    }
}

#[test]
fn pages_are_counted_in_compressed_files_too_and_over_the_whole_request() {
    let pdf = |pages: usize| {
        let objects = miniz_oxide::deflate::compress_to_vec_zlib("<</Type/Page>>".repeat(pages).as_bytes(), 1);
        file([b"%PDF-1.5\n1 0 obj<</Type/ObjStm>>stream\n".as_slice(), &objects, b"endstream"].concat())
    };
    let sent_of = |model, pages: &[usize]| {
        let messages = in_own_format(Profile::Anthropic, pages.iter().map(|pages| pdf(*pages)));
        built(Format::Anthropic, Profile::Anthropic, model, &messages)
            .request
            .as_str()
            .matches("application/pdf")
            .count()
    };
    let haiku = "claude-haiku-4-5";
    assert_eq!(
        [
            sent_of(haiku, &[100]),
            sent_of(haiku, &[101]),
            sent_of(haiku, &[60, 60]),
            sent_of("claude-sonnet-5", &[60, 540])
        ],
        [1, 0, 1, 2]
    );
}

#[test]
fn an_image_has_each_endpoints_limit_of_bytes() {
    let photo = chat([user(json!([image(&(png(10, 10) + &"A".repeat(6 << 20)))]))]);
    let is_sent = |profile, model| build(&photo, &target(profile, model)).unwrap().left_out.is_empty();
    assert!(is_sent(Profile::Anthropic, "claude-sonnet-5"));
    assert!(
        !is_sent(Profile::Anthropic, "claude-sonnet-5@20260630")
            && !is_sent(Profile::Bedrock, "anthropic.claude-sonnet-5")
    );
}

#[test]
fn a_request_that_is_too_large_without_its_media_is_an_error() {
    // Bookkeeping has bytes and no tokens, which keeps the test quick.
    let heavy = user(json!([{"text": "Go"}, {"hologram": {"id": "x".repeat(25_000_000)}}]));
    let error = build(&history(Format::Bedrock, [heavy]), &target(Profile::Bedrock, "")).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
}

#[test]
fn openais_limits_on_names_calls_and_strings() {
    let gpt = |expected, messages| applies(expected, Profile::OpenaiChat, "gpt-5", messages);
    assert_eq!(gpt(&["C11"], json!([{"role": "user", "name": "Ana <b/c>", "content": "Hi"}]))[0]["name"], "Ana__b_c_");

    let ids: Vec<String> = (0..257).map(|n| format!("c{n}")).collect();
    let calls: Vec<Value> = ids.iter().map(|id| call(id, "f", "{}")["tool_calls"][0].take()).collect();
    let step = [user("Go"), json!({"role": "assistant", "content": "All of them", "tool_calls": calls})];
    let sent = gpt(&["C12"], step.into_iter().chain(ids.iter().rev().map(|id| result(id, id.as_str()))).collect());
    assert_eq!(
        sent.iter().filter_map(|it| Some(it["tool_calls"].as_array()?.len())).collect::<Vec<_>>(),
        [128, 128, 1]
    );
    assert!(sent.iter().filter(|it| it["role"] == "tool").all(|it| it["content"] == it["tool_call_id"]));

    let runaway = format!("{{\"q\":\"{}end\"}}", "la ".repeat(350_000));
    let sent = gpt(&["C13"], json!([user("Go"), call("a", "f", &runaway), result("a", "ok")]));
    let arguments = sent[1]["tool_calls"][0]["function"]["arguments"].as_str().unwrap();
    assert!(arguments.len() <= 1 << 20 && arguments.contains("left out here") && arguments.contains("end"));
}

#[test]
fn a_file_for_responses_is_a_data_url_of_a_type_that_it_reads() {
    let send = |rule, file: Value| applies(rule, Profile::OpenaiResponses, "gpt-5", json!([user(json!([file]))]));
    let inline = |name: &str, data: String| json!({"type": "input_file", "filename": name, "file_data": data});
    let mended = send(&["shape"], inline("a.pdf", PDF.into()));
    assert_eq!(mended[0]["content"][0], inline("a.pdf", format!("data:application/pdf;base64,{PDF}")));
    send(&["unsupported"], inline("a.zip", format!("data:application/zip;base64,{}", base64("PK.."))));
    send(&["unsupported"], json!({"type": "input_file", "file_url": "https://example.com/a.mp3"}));
}

#[test]
fn a_results_json_for_bedrock_is_an_object() {
    let step = |json: Value| {
        let ask = assistant(json!([{"toolUse": {"toolUseId": "a", "name": "f", "input": {}}}]));
        json!([
            user(json!([{"text": "Go"}])),
            ask,
            user(json!([{"toolResult": {"toolUseId": "a", "content": [json]}}]))
        ])
    };
    assert_eq!(
        json!(applies(&["B2", "B8"], Profile::Bedrock, "", step(json!({"json": [1]})))),
        step(json!({"text": "[1]"}))
    );
}

#[test]
fn a_makers_rules_hold_at_another_makers_endpoint() {
    applies(&["A11"], Profile::OpenaiResponses, "anthropic/claude-sonnet-5", json!([user("Go"), assistant("Hi")]));
    let gemma = built(Format::OpenaiChat, Profile::Gemini, "gemma-3-27b-it", &json!([system("Be brief."), user("Go")]));
    assert!(holds(&gemma, "Be brief.") && !holds(&gemma, "systemInstruction"));
}

#[test]
fn only_openai_and_the_routers_get_a_refusal_as_a_part() {
    let messages = json!([user("Go"), assistant(json!([{"type": "refusal", "refusal": "No."}])), user("Why?")]);
    applies(&[], Profile::OpenaiChat, "gpt-5", messages.clone());
    for profile in [Profile::Mistral, Profile::Deepseek, Profile::Groq, Profile::Local] {
        assert_eq!(applies(&["shape"], profile, "", messages.clone())[1], assistant("No."));
    }
}
