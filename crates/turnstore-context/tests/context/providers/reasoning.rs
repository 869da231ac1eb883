//! Reasoning and signatures go to their maker by whichever endpoint, and to no other.

use serde_json::{Value, json};
use turnstore_context::{Format, Profile, build};

use super::{applies, base64, built};
use crate::support::*;

const CLAUDE: &str = "anthropic/claude-sonnet-4.5";

/// A reply with one signed and one redacted block, as each endpoint of Claude's spells it.
fn claudes_replies() -> [(Profile, Value); 4] {
    let blocks = [
        json!({"type": "thinking", "thinking": "Hm.", "signature": "EseaL"}),
        json!({"type": "redacted_thinking", "data": "Edata"}),
    ];
    let converse = json!([
        {"reasoningContent": {"reasoningText": {"text": "Hm.", "signature": "EseaL"}}},
        {"reasoningContent": {"redactedContent": base64("Edata")}}, {"text": "Hi"},
    ]);
    let details = json!([
        {"type": "reasoning.text", "text": "Hm.", "signature": "EseaL", "format": "anthropic-claude-v1"},
        {"type": "reasoning.encrypted", "data": "Edata", "format": "anthropic-claude-v1"},
    ]);
    [
        (Profile::Anthropic, assistant(json!([blocks[0], blocks[1], text("Hi")]))),
        (Profile::Bedrock, assistant(converse)),
        (Profile::Openrouter, json!({"role": "assistant", "content": "Hi", "reasoning_details": details})),
        (Profile::OpenaiChat, json!({"role": "assistant", "content": "Hi", "thinking_blocks": blocks})),
    ]
}

#[test]
fn claudes_thinking_reaches_claude_at_every_endpoint_and_no_other_model() {
    for (from, reply) in claudes_replies() {
        let mut stored = chat([user("Go")]);
        push(&mut stored, from.format(), &reply);
        push(&mut stored, Format::OpenaiChat, user("Go"));
        for (to, expected) in claudes_replies() {
            let context = request(&stored, &target(to, CLAUDE));
            // OpenAI's client reaches OpenRouter too.
            let expected = if (from, to) == (Profile::Openrouter, Profile::OpenaiChat) { &reply } else { &expected };
            assert_eq!((&sent(&context)[1], rules(&context)), (expected, vec![]), "{from} to {to}");
        }
        for (to, model) in [
            (Profile::Bedrock, "amazon.nova-pro-v1:0"),
            (Profile::Openrouter, "openai/gpt-5"),
            (Profile::OpenaiChat, "gpt-5"),
            (Profile::Groq, ""),
        ] {
            let context = request(&stored, &target(to, model));
            assert!(!holds(&context, "EseaL") && !context.left_out.is_empty(), "{from} to {to}");
        }
    }
}

#[test]
fn geminis_signature_reaches_gemini_at_every_endpoint_and_no_other_model() {
    let mut own_chat = call("a", "f", "{}");
    own_chat["tool_calls"][0]["extra_content"] = json!({"google": {"thought_signature": "SEAL"}});
    let mut routed = call("a", "f", "{}");
    routed["reasoning_details"] =
        json!([{"type": "reasoning.encrypted", "data": "SEAL", "id": "a", "format": "google-gemini-v1"}]);
    let native =
        json!({"role": "model", "parts": [{"functionCall": {"id": "a", "name": "f"}, "thoughtSignature": "SEAL"}]});
    for (format, reply) in [(Format::Gemini, native), (Format::OpenaiChat, own_chat), (Format::OpenaiChat, routed)] {
        let mut stored = chat([user("Go")]);
        push(&mut stored, format, &reply);
        push(&mut stored, Format::OpenaiChat, result("a", "ok"));
        for (to, place) in [
            (Profile::Gemini, "/parts/0/thoughtSignature"),
            (Profile::OpenaiChat, "/tool_calls/0/extra_content/google/thought_signature"),
            (Profile::Openrouter, "/reasoning_details/0/data"),
        ] {
            let context = request(&stored, &target(to, "gemini-3-pro"));
            assert_eq!(sent(&context)[1].pointer(place), Some(&json!("SEAL")), "{}", context.request);
            assert!(
                to == Profile::Gemini || !holds(&request(&stored, &target(to, "gpt-5")), "SEAL"),
                "{reply} to {to}"
            );
        }
    }
    let unsigned = json!([user("Go"), call("a", "f", "{}"), result("a", "ok")]);
    assert!(
        applies(&["G13"], Profile::OpenaiChat, "gemini-3-pro", unsigned.clone())[1]
            .to_string()
            .contains("skip_thought")
    );
    assert_eq!(applies(&["D1"], Profile::OpenaiChat, "kimi-k2.5", unsigned)[1]["reasoning_content"], "");
}

#[test]
fn what_is_plainly_another_vendors_is_left_out() {
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": r#"{"id":"rs_1"}"#});
    applies(
        &["A12"],
        Profile::Anthropic,
        "claude-haiku-4-5",
        json!([user("Go"), assistant(json!([thinking, text("Hi")]))]),
    );

    let reasoning = |sealed: &str| json!([user("Go"), {"type": "reasoning", "summary": [], "encrypted_content": sealed}, assistant("Hi")]);
    applies(&["R11"], Profile::Xai, "grok-4", reasoning("gAAAAAB"));
    applies(&[], Profile::Xai, "grok-4", reasoning("Z3Jvaw"));

    let messages = json!([user("Go"), {"role": "assistant", "content": "Hi", "reasoning_content": "Hm."}, user("Go")]);
    assert!(!holds(&built(Format::OpenaiChat, Profile::Groq, "qwen/qwen3-32b", &messages), "Hm."));
    let mut stored = chat(messages.as_array().unwrap().clone());
    stored.entries[1].model = Some("deepseek-reasoner".into());
    let reaches = |model| holds(&request(&stored, &target(Profile::Local, model)), "Hm.");
    assert_eq!(["deepseek-r1-distill-llama-8b", "llama3.3"].map(reaches), [true, false]);
}

#[test]
fn claudes_thinking_is_read_from_each_frameworks_spelling_of_each_endpoint() {
    let detail = json!({"type": "reasoning.text", "format": "anthropic-claude-v1", "text": "Hm.", "signature": "c2ln"});
    let langchain = |content: Value, extra: Value| json!({"type": "ai", "data": {"content": [content, text("Hi")], "additional_kwargs": extra}});
    let ui = |metadata: Value| json!({"role": "assistant", "parts": [{"type": "reasoning", "text": "Hm.", "providerMetadata": metadata}, text("Hi")]});
    let thinking = json!({
        "part_kind": "thinking", "content": "Hm.", "signature": "c2ln", "provider_name": "openrouter",
        "provider_details": {"type": "reasoning.text", "format": "anthropic-claude-v1", "index": null},
    });
    for (format, reply) in [
        (
            Format::Langchain,
            langchain(
                json!({"type": "reasoning_content", "reasoning_content": {"text": "Hm.", "signature": "c2ln"}}),
                json!({}),
            ),
        ),
        (
            Format::Langchain,
            langchain(json!({"type": "reasoning", "reasoning": "Hm.", "signature": "c2ln"}), json!({})),
        ),
        (Format::Langchain, langchain(text("So"), json!({"reasoning_details": [detail]}))),
        (Format::AiSdk, ui(json!({"openrouter": {"reasoning_details": [detail]}}))),
        (Format::AiSdk, ui(json!({"bedrock": {"signature": "c2ln"}}))),
        (Format::PydanticAi, json!({"kind": "response", "parts": [thinking, {"part_kind": "text", "content": "Hi"}]})),
    ] {
        let mut stored = chat([user("Go")]);
        push(&mut stored, format, reply.clone());
        push(&mut stored, Format::OpenaiChat, user("Go"));
        let for_claude = request(&stored, &target(Profile::Anthropic, "claude-haiku-4-5"));
        assert_eq!(
            sent(&for_claude)[1]["content"][0],
            json!({"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}),
            "{reply}"
        );
        assert!(!holds(&request(&stored, &target(Profile::OpenaiChat, "gpt-5")), "Hm."), "{reply}");
    }
}

#[test]
fn an_open_model_gets_its_own_reasoning_back_through_another_endpoint() {
    let mut routed = call("a", "f", "{}");
    routed["reasoning"] = "Hm.".into();
    let mut stored = chat([user("Go"), routed, result("a", "ok")]);
    let mut field_for = |made_by: &str| {
        stored.entries[1].model = Some(made_by.into());
        sent(&request(&stored, &target(Profile::Deepseek, "deepseek-v4-pro")))[1]["reasoning_content"].take()
    };
    assert_eq!([field_for("deepseek/deepseek-v4-pro"), field_for("qwen/qwen3.5")], ["Hm.", ""]);
}

#[test]
fn a_vendor_that_is_new_here_gets_none_of_claudes_thinking() {
    for (from, reply) in claudes_replies() {
        let mut stored = chat([user("Go")]);
        push(&mut stored, from.format(), &reply).model = Some(CLAUDE.into());
        push(&mut stored, Format::OpenaiChat, user("Go"));
        for (to, model) in [
            (Profile::Openrouter, "amazon/nova-pro-v1"),
            (Profile::Openrouter, "cohere/command-a"),
            (Profile::Bedrock, "us.writer.palmyra-x5-v1:0"),
            (Profile::Bedrock, "nvidia.nemotron-nano-12b-v2"),
        ] {
            assert!(!holds(&request(&stored, &target(to, model)), "Hm."), "{from} to {model}");
        }
        // These may well be Claude.
        let unnamed = [(Profile::Openrouter, "@preset/mine"), (Profile::Bedrock, "arn:aws:bedrock:us-east-1:1:x/abc")];
        for (to, model) in unnamed.into_iter().filter(|(to, _)| *to == from) {
            assert!(holds(&request(&stored, &target(to, model)), "EseaL"), "{model}");
        }
    }
}

#[test]
fn r1_on_bedrock_gets_no_reasoning_back() {
    let (go, hi) = (user(json!([{"text": "Go"}])), json!({"text": "Hi"}));
    let reply = assistant(json!([hi, {"reasoningContent": {"reasoningText": {"text": "Hm."}}}]));
    let sent = applies(&["B9"], Profile::Bedrock, "us.deepseek.r1-v1:0", json!([go, reply, go]));
    assert_eq!(sent[1], assistant(json!([hi])));
}

#[test]
fn the_plain_reasoning_of_gpt_oss_goes_to_it_alone() {
    let content = json!([{"type": "reasoning_text", "text": "Hm."}]);
    let items = [
        user("Go"),
        json!({"type": "reasoning", "id": "rs_1", "summary": [], "content": content}),
        json!({"type": "function_call", "id": "fc_1", "call_id": "a", "name": "f", "arguments": "{}"}),
        json!({"type": "function_call_output", "call_id": "a", "output": "ok"}),
    ];
    let mut stored = history(Format::OpenaiResponses, items.clone());
    stored.entries[1..3].iter_mut().for_each(|entry| entry.model = Some("gpt-oss-120b".into()));
    // The judge knows only the rules of the hosted models.
    assert_eq!(sent(&build(&stored, &target(Profile::OpenaiResponses, "gpt-oss-120b")).unwrap()), items);
    let hosted = request(&stored, &target(Profile::OpenaiResponses, "gpt-5"));
    assert!(!holds(&hosted, "rs_1") && !holds(&hosted, "fc_1"), "{}", hosted.request);
}
