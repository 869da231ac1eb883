//! Each rule: that it is applied and reported where it is broken, and only there.

use serde_json::{Value, json};
use turnstore_context::Format::{Anthropic, Gemini, OpenaiChat, OpenaiResponses};
use turnstore_context::{ErrorCode, Format, History, Json, Options, Profile, build};

use crate::judge;
use crate::support::*;

/// Checks that a history gets exactly these rules applied for a target, and gives what is sent.
#[track_caller]
fn applies(expected: &[&str], format: Format, options: Options, messages: Value) -> Vec<Value> {
    let context = request(&history(format, messages.as_array().unwrap().clone()), &options);
    assert_eq!(rules(&context), expected, "{}", context.request);
    if expected.is_empty() && format == options.profile.format() {
        assert_eq!(Value::from(sent(&context)), messages);
    }
    sent(&context)
}

#[test]
fn damaged_histories_are_valid_for_every_profile_and_keep_their_text() {
    let files: Vec<_> =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/context/damaged")).unwrap().collect();
    assert_eq!(files.len(), 30);
    let mut found_broken = 0;
    for file in files {
        let case: Json = std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        let value = case.to_value().unwrap();
        let format: Format = value["format"].as_str().unwrap().parse().unwrap();
        let messages = case.decode::<std::collections::HashMap<String, Json>>().unwrap().remove("messages").unwrap();
        let mut history = History::default();
        messages.decode::<Vec<Json>>().unwrap().into_iter().for_each(|payload| _ = push(&mut history, format, payload));
        for profile in Profile::ALL {
            let context = request(&history, &target(*profile, ""));
            assert!(value["keep"].as_array().unwrap().iter().all(|text| holds(&context, text.as_str().unwrap())));
        }
        let as_stored =
            format!(r#"{{"messages":{messages},"input":{messages},"contents":{messages}}}"#).parse().unwrap();
        found_broken += usize::from(!judge::faults(format.as_str().parse().unwrap(), true, &as_stored).is_empty());
    }
    assert!(found_broken >= 22, "the judge sees what is wrong with them as they are stored: {found_broken}");
}

#[test]
fn chat_calls_and_results() {
    let check = |expected, messages| applies(expected, OpenaiChat, target(Profile::OpenaiChat, "gpt-4o"), messages);
    let (go, ask) = (user("Go"), call("a", "f", "{}"));
    let late = check(&["C1"], json!([go, ask, user("Wait"), result("a", "late")]));
    assert_eq!(late, [go.clone(), ask.clone(), result("a", "late"), user("Wait")]);
    assert_eq!(check(&["C2"], json!([go, result("a", "stray")]))[1], user("[Result of a tool] stray"));
    let twice = json!({"role": "assistant", "tool_calls": [ask["tool_calls"][0], ask["tool_calls"][0]]});
    check(&["C3"], json!([go, twice, result("a", "1"), result("a", "2")]));
    check(&["C4"], json!([go, {"role": "assistant", "content": "Hi", "tool_calls": []}]));
    check(&["C5"], json!([go, call(&"x".repeat(41), "f", "{}"), result(&"x".repeat(41), "ok")]));
    check(&["C6"], json!([go, {"role": "assistant", "content": null, "refusal": "No."}]));
    check(&["C7"], json!([go, ask, result("a", json!([image(PNG)]))]));
    check(&["C8"], json!([go, call("a", "", "{}"), result("a", "ok")]));
    let cut = check(&["C10"], json!([go, call("a", "f", "{\"q\": \"ti"), result("a", "ok")]));
    assert_eq!(cut[1], call("a", "f", &json!({"unparsed_arguments": "{\"q\": \"ti"}).to_string()));
    let converted =
        applies(&[], Anthropic, target(Profile::OpenaiChat, ""), json!([go, tool_use("a"), tool_result("a", "ok")]));
    assert_eq!(converted[1], ask, "C9: the content is an explicit null");
}

#[test]
fn an_id_that_recurs_keeps_each_result_with_its_own_call() {
    let messages =
        json!([user("Go"), call("a", "f", "{}"), result("a", "first"), call("a", "g", "{}"), result("a", "second")]);
    applies(&[], OpenaiChat, target(Profile::OpenaiChat, ""), messages.clone());
    let sent = applies(&["A5"], OpenaiChat, target(Profile::Anthropic, ""), messages.clone());
    assert_eq!(sent[2], tool_result("a", "first"));
    assert_eq!(sent[4], tool_result(sent[3]["content"][0]["id"].as_str().unwrap(), "second"));
    applies(&["R5"], OpenaiChat, target(Profile::OpenaiResponses, ""), messages);
}

#[test]
fn a_made_result_names_its_tool_and_a_later_system_message_stays() {
    let history = chat([system("One."), user("Go"), system("Two."), call("a", "refund", "{}")]);
    assert_eq!(
        sent(&request(&history, &target(Profile::Gemini, "")))[2]["parts"][0]["functionResponse"]["name"],
        "refund"
    );
    assert!(Profile::ALL.iter().all(|profile| holds(&request(&history, &target(*profile, "")), "Two.")));
}

#[test]
fn responses_items() {
    let gpt = || target(Profile::OpenaiResponses, "gpt-5");
    let check = |expected, messages| applies(expected, OpenaiResponses, gpt(), messages);
    let with = |item: &Value, key: &str, value: Value| {
        let mut item = item.clone();
        item[key] = value;
        item
    };
    let (go, reasoning) = (user("Go"), json!({"type": "reasoning", "id": "rs_1", "summary": []}));
    let ask = json!({"type": "function_call", "id": "fc_1", "call_id": "a", "name": "f", "arguments": "{"});
    let answer = json!({"type": "function_call_output", "call_id": "a", "output": "ok"});
    let said = json!({"type": "message", "id": "msg_1", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]});

    check(&[], json!([go, reasoning, ask, user("Results need not be next."), answer, said]));
    check(&["R1"], json!([go, ask]));
    check(&["R1"], json!([go, {"type": "shell_call", "call_id": "s", "action": {"commands": ["ls"]}}]));
    check(&["R2"], json!([go, answer]));
    check(&["R3"], json!([go, with(&ask, "name", "a b".into()), answer]));
    check(
        &["R4"],
        json!([go, with(&ask, "call_id", "x".repeat(65).into()), with(&answer, "call_id", "x".repeat(65).into())]),
    );
    check(&["R6"], json!([go, reasoning, assistant("Its id is lost.")]));
    check(&["R8"], json!([go, with(&said, "id", "__fake_id__".into())]));
    check(&["R9"], json!([go, said, go, said]));
    let unstored =
        applies(&["R10", "R7"], OpenaiResponses, Options { store: Some(false), ..gpt() }, json!([go, reasoning, said]));
    assert_eq!(unstored[1], json!({"type": "message", "role": "assistant", "content": "Hi"}));
    check(&["R12"], json!([go, with(&said, "content", json!([{"type": "input_text", "text": "Hi"}]))]));
    check(&["R13"], json!([go, with(&reasoning, "summary", Value::Null), said]));
    check(&["R14"], json!([go, with(&reasoning, "content", json!([{"type": "reasoning_text", "text": "Hm"}])), said]));

    let mut foreign = history(OpenaiResponses, [go, reasoning, said]);
    foreign.entries[1].model = Some("grok-4".into());
    assert_eq!(rules(&request(&foreign, &gpt())), ["R11", "R7"]);
}

fn tool_use(id: &str) -> Value {
    assistant(json!([{"type": "tool_use", "id": id, "name": "f", "input": {}}]))
}

fn tool_result(id: &str, content: impl Into<Value>) -> Value {
    user(json!([{"type": "tool_result", "tool_use_id": id, "content": content.into()}]))
}

fn picture(label: &str, data: &str) -> Value {
    json!({"type": "image", "source": {"type": "base64", "media_type": label, "data": data}})
}

fn thinking(signature: &str) -> Value {
    json!({"type": "thinking", "thinking": "", "signature": signature})
}

#[test]
fn anthropic_blocks() {
    let check =
        |expected, messages| applies(expected, Anthropic, target(Profile::Anthropic, "claude-haiku-4-5"), messages);
    let (go, ask, answer) = (user("Go"), tool_use("a"), tool_result("a", ""));
    let failure = |content: Value| {
        user(json!([{"type": "tool_result", "tool_use_id": "a", "is_error": true, "content": content}]))
    };

    check(&[], json!([go, go, assistant(json!([thinking("s")])), ask, assistant("And"), answer, assistant("")]));
    check(&["A1"], json!([go, ask, go]));
    check(&["A2"], json!([go, ask, answer, answer]));
    check(&["A3"], json!([go, ask, user(json!([text("First"), answer["content"][0]]))]));
    check(&["A6"], json!([go, tool_use("f:0"), tool_result("f:0", "ok")]));
    check(
        &["A7"],
        json!([go, assistant(json!([{"type": "tool_use", "id": "a", "name": "f", "input": null}])), answer]),
    );
    check(&["A8"], json!([user(json!([text(" "), text("Go")])), ask, tool_result("a", json!([text("")]))]));
    check(&["A9"], json!([go, assistant(json!([])), go]));
    assert_eq!(check(&["A10"], json!([go, assistant("So \n")]))[1], assistant("So"));
    check(&["A12"], json!([go, assistant(json!([thinking(""), text("Hi")]))]));
    check(&["A15"], json!([go, assistant(json!([text("Hi"), thinking("s")])), go]));
    let search = assistant(json!([{"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}}]));
    check(&[], json!([go, search]));
    check(&["A18"], json!([go, search, go]));
    check(&["A19"], json!([go, ask, failure("".into())]));
    check(&["A20"], json!([go, ask, failure(json!([picture("image/png", PNG)]))]));
    check(&["A22"], json!([user(json!([picture("image/jpeg", PNG)]))]));
    check(&["A22"], json!([user(json!([picture("image/bmp", "Qk0eAAAAAAAAABoAAAAM")]))]));
    check(
        &["A28"],
        json!([go, assistant(json!([{"type": "tool_use", "id": "a", "name": "f".repeat(201), "input": {}}])), answer]),
    );
    check(&["A29"], json!([go, assistant(json!([{"type": "compaction", "content": "So far", "signature": "s"}])), go]));
}

#[test]
fn anthropic_image_limits_keep_the_newest() {
    let images_sent = |sizes: Vec<u32>| {
        let messages: Value = sizes.iter().map(|side| user(json!([picture("image/png", &png(*side, 10))]))).collect();
        let sent = applies(&["A23"], Anthropic, target(Profile::Anthropic, "claude-haiku-4-5"), messages);
        assert!(sent[0]["content"].is_string());
        sent.iter().filter(|message| message["content"].is_array()).count()
    };
    assert_eq!([vec![8_001], vec![2_001; 22], vec![10; 101]].map(images_sent), [0, 20, 100]);
}

#[test]
fn anthropic_turns_depend_on_the_model() {
    let check = |expected, model, messages| applies(expected, Anthropic, target(Profile::Anthropic, model), messages);
    let prefill = json!([user("Go"), assistant("{")]);
    check(&[], "claude-sonnet-4-5", prefill.clone());
    for model in ["claude-sonnet-4-6", "some-new-model", ""] {
        assert_eq!(check(&["A11"], model, prefill.clone())[2], user("Continue."));
    }
    let inline = json!([user("Go"), system("Be brief.")]);
    check(&[], "claude-opus-4-8", inline.clone());
    assert_eq!(check(&["A27"], "claude-sonnet-5", inline)[1], user("<system-note>\nBe brief.\n</system-note>"));
    check(&["A27"], "claude-opus-4-8", json!([user("Go"), system("Be brief."), user("Go")]));
    let greeting = json!([assistant("Hello"), user("Hi")]);
    check(&[], "claude-sonnet-5", greeting.clone());
    applies(&["A17"], OpenaiChat, target(Profile::Anthropic, "claude-sonnet-5"), greeting);
}

#[test]
fn anthropic_cache_markers() {
    let marked =
        |ttl: &str| user(json!([{"type": "text", "text": "Go", "cache_control": {"type": "ephemeral", "ttl": ttl}}]));
    let check =
        |expected, messages: &[Value]| applies(expected, Anthropic, target(Profile::Anthropic, ""), messages.into());
    check(&[], &["1h", "1h", "5m", "5m"].map(marked));
    assert_eq!(check(&["A24"], &["5m"; 5].map(marked))[0], user("Go"));
    check(&["A25"], &["5m", "1h"].map(marked));
    let on_thinking =
        json!({"type": "thinking", "thinking": "", "signature": "s", "cache_control": {"type": "ephemeral"}});
    check(&["A26"], &[user("Go"), assistant(json!([on_thinking, text("Hi")])), user("Go")]);
}

#[test]
fn anthropic_takes_so_many_messages() {
    let mut long = chat([user("Go")]);
    long.entries = (1..=100_001)
        .map(|seq| turnstore_context::Entry::new(seq, OpenaiChat, long.entries[0].payload.clone(), seq))
        .collect();
    assert_eq!(build(&long, &target(Profile::Anthropic, "")).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn thinking_is_kept_only_behind_the_prefix_that_it_was_made_under() {
    let binding = target(Profile::Anthropic, "claude-opus-5-5");
    let mut history = history(Anthropic, [system("One."), user("Go")]);
    let reply = |history: &mut History, signature: &str| {
        let receipt = request(history, &Options { cache: Some(true), ..binding.clone() }).receipt.parse().ok();
        push(history, Anthropic, assistant(json!([thinking(signature), text("Hi")]))).receipt = receipt;
        push(history, Anthropic, user("More"));
    };
    let kept = |history: &History, options: &Options| {
        ["first", "second", "third"].map(|it| holds(&request(history, options), it))
    };
    reply(&mut history, "first");
    reply(&mut history, "second");
    assert_eq!(kept(&history, &binding), [true, true, false]);
    assert_eq!(kept(&history, &Options { output_tools: true, ..binding.clone() }), [false; 3]);

    history.entries[3].payload = user("Edited").into();
    reply(&mut history, "third");
    assert_eq!(kept(&history, &binding), [true, false, true]);
    assert_eq!(kept(&history, &target(Profile::Anthropic, "claude-sonnet-5")), [true; 3]);

    history.entries.iter_mut().for_each(|entry| entry.receipt = None);
    assert_eq!(kept(&history, &binding), [true; 3]);
    history.summary = Some("Before.".into());
    assert_eq!(kept(&history, &binding), [false; 3]);
}

#[test]
fn gemini_contents() {
    let check = |expected, model, messages| applies(expected, Gemini, target(Profile::Gemini, model), messages);
    let turn = |role: &str, parts: Value| json!({"role": role, "parts": parts});
    let (ask, answer) =
        (json!({"functionCall": {"name": "f"}}), json!({"functionResponse": {"name": "f", "response": {}}}));
    let (go, said) = (turn("user", json!([{"text": "Go"}])), turn("model", json!([{"text": "Hi"}])));
    let (asks, answers) = (turn("model", json!([ask])), turn("user", json!([answer])));
    let responding = |response: Value| turn("user", json!([{"functionResponse": response}]));
    let (old, new) = ("gemini-2.5-flash", "gemini-3.6-flash");

    check(&[], old, json!([said, go, go, asks, answers, said]));
    check(&["G1"], old, json!([go, turn("model", json!([ask, ask])), answers, answers]));
    check(&["G2"], old, json!([go, turn("model", json!([ask, answer]))]));
    check(&["G3"], old, json!([said, asks, answers]));
    applies(&["G4"], OpenaiChat, target(Profile::Gemini, old), json!([assistant("Hi"), user("Go")]));
    check(&["G5"], new, json!([go, said]));
    check(&["G6"], old, json!([go, asks, turn("user", json!([answer, {"text": "Go"}]))]));
    check(&["G7", "G8"], old, json!([go, turn("model", json!([{"text": ""}]))]));
    check(&["G9"], old, json!([go, asks, responding(json!({"response": "ok"}))]));
    check(&["G10"], old, json!([go, asks, responding(json!({"name": "f", "response": {"a": [{"$ref": "#"}]}}))]));
    let with_image = responding(
        json!({"name": "f", "response": {}, "parts": [{"inlineData": {"mimeType": "image/png", "data": PNG}}]}),
    );
    check(&["G11"], old, json!([go, asks, with_image]));
    check(&[], new, json!([go, asks, with_image, go]));
    let signed = check(&["G13"], new, json!([go, asks, answers]));
    assert_eq!(signed[1]["parts"][0]["thoughtSignature"], "skip_thought_signature_validator");
    check(&["G17"], old, json!([go, asks, turn("function", json!([answer]))]));

    let foreign = json!([user("Go"), call("call_1", "1st", "{}"), result("call_1", "ok")]);
    let sent = applies(&["G15", "G18"], OpenaiChat, target(Profile::Gemini, new), foreign);
    assert_eq!(sent[1]["parts"][0]["functionCall"], json!({"name": "_1st", "args": {}}), "G12: no foreign id");
    let signed_text = json!([go, turn("model", json!([{"text": "Hi", "thoughtSignature": "c2VhbA=="}]))]);
    applies(&["G14"], Gemini, target(Profile::OpenaiChat, ""), signed_text);
}

#[test]
fn mistral_and_deepseek() {
    let mistral = |expected, model, messages| applies(expected, OpenaiChat, target(Profile::Mistral, model), messages);
    let (go, ask, answer) = (user("Go"), call("aB3dE5gH7", "f", "{}"), result("aB3dE5gH7", "ok"));
    let mut speaking = ask.clone();
    speaking["content"] = "Looking.".into();
    let large = "mistral-large-latest";
    mistral(&[], large, json!([system("S"), go, speaking, answer]));
    mistral(&["M1"], large, json!([go, call("a", "f", "{}"), result("a", "ok")]));
    mistral(&["M2"], large, json!([go, ask, answer, go]));
    mistral(&["M3"], large, json!([go, assistant("Hi")]));
    mistral(&["M4"], large, json!([go, ask, answer, ask, answer, assistant("Hi"), system("S"), go]));
    mistral(&["M5"], "open-mixtral-8x22b", json!([go, speaking, answer]));
    let from_openai =
        json!([{"role": "developer", "content": "S"}, go, {"role": "assistant", "content": "Hi", "refusal": null}, go]);
    assert_eq!(
        mistral(&["field", "shape"], large, from_openai),
        [system("S"), go.clone(), assistant("Hi"), go.clone()]
    );

    let deepseek =
        |expected, model, messages| applies(expected, OpenaiChat, target(Profile::Deepseek, model), messages);
    deepseek(&[], "deepseek-chat", json!([go, ask, answer]));
    assert_eq!(deepseek(&["D1"], "deepseek-reasoner", json!([go, ask, answer]))[1]["reasoning_content"], "");
    assert_eq!(deepseek(&["D2"], "deepseek-reasoner", json!([go, go])), [user("Go\n\nGo")]);
}

#[test]
fn half_a_surrogate_pair_reaches_no_provider() {
    let mut history = History::default();
    push(
        &mut history,
        OpenaiChat,
        r#"{"role":"user","content":"lake \ud83d and \ud83d\ude00"}"#.parse::<Json>().unwrap(),
    );
    for profile in Profile::ALL {
        let context = request(&history, &target(*profile, ""));
        assert!(rules(&context) == ["A21"] && holds(&context, "lake \u{fffd} and 😀"));
    }
}
