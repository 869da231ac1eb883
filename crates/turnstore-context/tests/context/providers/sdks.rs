//! Messages as SDKs and MCP servers hand them over, and what a cut leaves of a provider's own constructs.

use serde_json::{Value, json};
use turnstore_context::{Format, Options, Profile, SkipReason, Skipped};

use super::{applies, built};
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
    let turn = |role, text| json!({"role": role, "parts": [{"text": text}]});
    let chunks = ["The to", "tal is 12", "0."].map(|text| turn("model", text));
    let stored = json!([turn("user", "Sum?"), chunks[0], chunks[1], chunks[2], turn("user", "Thanks")]);
    assert_eq!(sent(&built(Format::Gemini, Profile::OpenaiChat, "", &stored))[1], assistant("The total is 120."));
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
