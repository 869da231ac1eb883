//! Requests as a framework's messages, and the profile that a framework's name for a model points to.

use serde_json::{Value, json};
use turnstore_context::{Format, History, Options, Profile, ProfileChoice, build};

use crate::support::*;

const FRAMEWORKS: [Format; 4] = [Format::Langchain, Format::OpenaiAgentsJs, Format::PydanticAi, Format::AiSdk];
const CLAUDE: &str = "claude-sonnet-4-5";

fn messages(history: &History, format: Format, options: Options) -> Vec<Value> {
    sent(&build(history, &Options { request_format: Some(format), ..options }).unwrap())
}

fn claudes_tool_loop() -> History {
    let thinking = json!({"type": "thinking", "thinking": "Look it up.", "signature": "c2lnbmVk"});
    let call = json!({"type": "tool_use", "id": "toolu_1", "name": "find", "input": {"order": 7}});
    let result = json!({"type": "tool_result", "tool_use_id": "toolu_1", "content": "shipped"});
    history(Format::Anthropic, [user("Where is it?"), assistant(json!([thinking, call])), user(json!([result]))])
}

#[test]
fn what_nothing_changed_goes_back_as_it_is_stored() {
    let langchain = vec![
        json!({"type": "human", "data": {"content": "Hi", "id": "h1", "own": 1}}),
        json!({"type": "ai", "data": {"content": "", "own": 2, "tool_calls": [
            {"id": "a", "name": "f", "args": {}}, {"id": "b", "name": "f", "args": {}}]}}),
        json!({"type": "tool", "data": {"content": "1", "tool_call_id": "a", "artifact": [3]}}),
        json!({"type": "tool", "data": {"content": "2", "tool_call_id": "b", "artifact": [4]}}),
    ];
    let agents = vec![
        json!({"type": "message", "role": "user", "content": "Hi", "providerData": {"own": 1}}),
        json!({"type": "computer_call", "callId": "c", "status": "completed", "action": {"type": "screenshot"}}),
        json!({"type": "computer_call_result", "callId": "c", "output": {"type": "computer_screenshot", "data": PNG}}),
    ];
    let pydantic = vec![
        json!({"kind": "request", "instructions": "Help.", "parts": [{"part_kind": "user-prompt", "content": "Hi"}]}),
        json!({"kind": "response", "own": 1, "parts": [
            {"part_kind": "builtin-tool-call", "tool_name": "web_search", "args": {"query": "x"}, "tool_call_id": "s"},
            {"part_kind": "tool-call", "tool_name": "f", "args": {}, "tool_call_id": "a"}]}),
        json!({"kind": "request", "parts": [{"part_kind": "tool-return", "tool_name": "f", "tool_call_id": "a", "content": {"n": 1}}]}),
    ];
    for (format, stored) in FRAMEWORKS.into_iter().zip([langchain, agents, pydantic]) {
        for profile in [Profile::OpenaiChat, Profile::OpenaiResponses, Profile::Anthropic] {
            let history = history(format, stored.clone());
            assert_eq!(messages(&history, format, target(profile, "")), stored, "{format} for {profile}");
        }
    }
}

#[test]
fn a_frameworks_own_signed_step_goes_back_whole_by_any_endpoint() {
    let pydantic = vec![
        json!({"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "Hi"}]}),
        json!({"kind": "response", "parts": [{"part_kind": "tool-call", "tool_name": "f", "args": {},
            "tool_call_id": "a", "provider_details": {"thought_signature": "c2ln"}}]}),
        json!({"kind": "request", "parts": [
            {"part_kind": "tool-return", "tool_name": "f", "tool_call_id": "a", "content": "1"}]}),
    ];
    let langchain = vec![
        json!({"type": "human", "data": {"content": "Hi"}}),
        json!({"type": "ai", "data": {"content": [
            {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAAA"}, text("Hello")]}}),
        json!({"type": "human", "data": {"content": "More"}}),
    ];
    let agents = vec![
        user("Hi"),
        json!({"type": "reasoning", "id": "__fake_id__", "summary": [], "provider_data": {"model": "deepseek"}}),
        json!({"type": "function_call", "id": "__fake_id__", "call_id": "a", "name": "f", "arguments": "{}"}),
        json!({"type": "function_call_output", "call_id": "a", "output": "1"}),
    ];
    let adk = vec![
        json!({"role": "user", "parts": [{"text": "Hi"}]}),
        json!({"role": "model", "parts": [
            {"text": "Hm", "thought": true, "thoughtSignature": "c2ln"},
            {"functionCall": {"id": "a", "name": "f", "args": {}}}]}),
        json!({"role": "user", "parts": [{"functionResponse": {"id": "a", "name": "f", "response": {"n": 1}}}]}),
    ];
    for (format, profile, model, stored) in [
        (Format::PydanticAi, Profile::Gemini, "gemini-3-pro", pydantic),
        (Format::Langchain, Profile::OpenaiChat, "gpt-5", langchain),
        (Format::OpenaiResponses, Profile::OpenaiResponses, "deepseek-reasoner", agents),
        (Format::Gemini, Profile::Gemini, CLAUDE, adk),
    ] {
        assert_eq!(messages(&history(format, stored.clone()), format, target(profile, model)), stored, "{format}");
    }
}

#[test]
fn a_link_stays_for_a_framework_that_downloads_it() {
    for (profile, model, label, stays) in [
        (Profile::Bedrock, CLAUDE, "image/png", true),
        (Profile::OpenaiChat, "gpt-5", "application/pdf", true),
        (Profile::Anthropic, CLAUDE, "video/mp4", false),
    ] {
        let file = json!({"type": "file", "mediaType": label, "url": "https://example.com/a"});
        let history = history(Format::AiSdk, [json!({"id": "u", "role": "user", "parts": [text("Look"), file]})]);
        for format in [Format::AiSdk, Format::PydanticAi] {
            let sent = json!(messages(&history, format, target(profile, model))).to_string();
            assert_eq!(sent.contains(r#""url":"https://example.com/a""#), stays, "{format} for {profile}: {sent}");
        }
    }
}

#[test]
fn each_framework_gets_the_repairs_and_the_budget() {
    let mut log: Vec<Value> = (0..200)
        .flat_map(|n| [user(format!("Question {n} is long enough")), assistant(format!("Answer {n}"))])
        .collect();
    log.extend([user("Last"), json!({"role": "assistant", "tool_calls": [call("call_1", "find", "{}")]})]);
    for (format, profile) in
        FRAMEWORKS.into_iter().flat_map(|format| Profile::ALL.iter().map(move |one| (format, *one)))
    {
        let options = Options { budget: Some(1_000), ..target(profile, "") };
        let text = json!(messages(&chat(log.clone()), format, options)).to_string();
        assert!(text.contains("Question 199") && !text.contains("Question 1 "), "{format} for {profile}: {text}");
        assert!(text.contains("interrupted"), "{format} for {profile}: {text}");
    }
}

#[test]
fn thinking_goes_to_its_maker_in_each_frameworks_spelling_and_to_no_other() {
    let places = [
        (Format::Langchain, "/1/data/content/0/signature"),
        (Format::OpenaiAgentsJs, "/1/providerData/anthropic/signature"),
        (Format::PydanticAi, "/1/parts/0/signature"),
        (Format::AiSdk, "/1/content/0/providerOptions/anthropic/signature"),
    ];
    for (format, place) in places {
        let own = json!(messages(&claudes_tool_loop(), format, target(Profile::Anthropic, CLAUDE)));
        assert_eq!(own.pointer(place), Some(&json!("c2lnbmVk")), "{own}");
        let others =
            json!(messages(&claudes_tool_loop(), format, target(Profile::Gemini, "gemini-2.5-pro"))).to_string();
        assert!(!others.contains("c2lnbmVk") && !others.contains("Look it up"), "{others}");
    }
}

#[test]
fn cache_markers_are_in_each_frameworks_spelling() {
    let places = [
        (Format::Langchain, Profile::Anthropic, "/2/data/content/0/cache_control/type", "ephemeral"),
        (Format::Langchain, Profile::Bedrock, "/2/data/content/1/cachePoint/type", "default"),
        (Format::PydanticAi, Profile::Anthropic, "/0/parts/0/content/1/kind", "cache-point"),
        (Format::AiSdk, Profile::Anthropic, "/2/providerOptions/anthropic/cacheControl/type", "ephemeral"),
        (Format::AiSdk, Profile::Openrouter, "/2/providerOptions/openrouter/cacheControl/type", "ephemeral"),
        (Format::AiSdk, Profile::Bedrock, "/2/providerOptions/bedrock/cachePoint/type", "default"),
    ];
    for (format, profile, place, expected) in places {
        let sent =
            json!(messages(&claudes_tool_loop(), format, Options { budget: Some(9_000), ..target(profile, CLAUDE) }));
        assert_eq!(sent.pointer(place), Some(&json!(expected)), "{format} for {profile}: {sent}");
    }
}

#[test]
fn a_tool_that_the_provider_ran_goes_back_as_such_to_that_maker_alone() {
    let search = json!({"type": "tool-web_search", "toolCallId": "srvtoolu_1", "state": "output-available",
        "providerExecuted": true, "input": {"query": "x"}, "output": [{"url": "https://example.com"}]});
    let ui = |role: &str, parts: Value| json!({"id": role, "role": role, "parts": parts});
    let mut history = history(Format::AiSdk, [ui("user", json!([text("Search")]))]);
    push(&mut history, Format::AiSdk, ui("assistant", json!([search, text("Found.")]))).model = Some(CLAUDE.into());
    push(&mut history, Format::AiSdk, ui("user", json!([text("More")])));

    let own = messages(&history, Format::AiSdk, target(Profile::Anthropic, CLAUDE));
    assert_eq!(own[1]["content"][0]["providerExecuted"], true);
    assert_eq!(own[1]["content"][1]["output"], json!({"type": "json", "value": search["output"]}));
    let others = messages(&history, Format::AiSdk, target(Profile::OpenaiChat, "gpt-5"));
    assert_eq!((&others[1]["content"][0]["providerExecuted"], &others[2]["role"]), (&Value::Null, &json!("tool")));
}

#[test]
fn another_providers_format_is_refused() {
    let options = Options { request_format: Some(Format::Gemini), ..target(Profile::Anthropic, "") };
    assert!(build(&chat([user("Hi")]), &options).unwrap_err().to_string().contains("request_format is gemini"));
}

#[test]
fn auto_goes_by_the_provider_and_then_by_the_model() {
    for (given, profile, model) in [
        ("claude-sonnet-5", Profile::Anthropic, "claude-sonnet-5"),
        ("vertex.anthropic.messages:claude-sonnet-5", Profile::Anthropic, "claude-sonnet-5"),
        ("us.anthropic.claude-sonnet-5-v1:0", Profile::Bedrock, "us.anthropic.claude-sonnet-5-v1:0"),
        ("amazon-bedrock:us.anthropic.claude-sonnet-5-v1:0", Profile::Bedrock, "us.anthropic.claude-sonnet-5-v1:0"),
        ("us.meta.llama3-3-70b-instruct-v1:0", Profile::Bedrock, "us.meta.llama3-3-70b-instruct-v1:0"),
        ("mistral.mistral-large-2407-v1:0", Profile::Bedrock, "mistral.mistral-large-2407-v1:0"),
        ("us.deepseek.r1-v1:0", Profile::Bedrock, "us.deepseek.r1-v1:0"),
        ("gpt-4.1-mini", Profile::OpenaiChat, "gpt-4.1-mini"),
        ("llama3.1-8b", Profile::OpenaiChat, "llama3.1-8b"),
        ("openai.responses:o3", Profile::OpenaiResponses, "o3"),
        ("openai:claude-sonnet-5", Profile::OpenaiChat, "claude-sonnet-5"),
        ("openrouter:anthropic/claude-sonnet-5", Profile::Openrouter, "anthropic/claude-sonnet-5"),
        ("google_genai:gemini-3-pro", Profile::Gemini, "gemini-3-pro"),
        ("xai.responses:grok-4", Profile::Xai, "grok-4"),
        ("ollama:mistral:7b", Profile::Local, "mistral:7b"),
        ("something-new", Profile::OpenaiChat, "something-new"),
    ] {
        assert_eq!(ProfileChoice::Auto.resolve(Some(given.into())), (profile, Some(model.into())), "{given}");
    }
}
