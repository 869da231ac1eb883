//! Lists of messages: JSON Lines and JSON, ShareGPT and Pydantic AI, and layouts that are not known.

use serde_json::{Value, json};
use turnstore::Format;
use turnstore_import::{ProblemKind, Source};

use crate::support::{Site, chat, kinds};

#[test]
fn an_array_and_indented_documents_read_like_json_lines() {
    let mut chats = [chat("a", "a B"), chat("", r#"]} "\ [{"#)];
    chats[1]["score"] = json!([1.5, null, true]);
    let lines = Site::new();
    lines.write_lines("set.jsonl", &chats);
    lines.import();
    let [first, second] = &chats;
    for text in [
        json!(chats).to_string(),
        format!("\u{feff}{:#}\n", json!(chats)).replace('\n', "\r\n"),
        format!("{first:#}\n{second:#}"),
    ] {
        let site = Site::new();
        site.write("set.json", text);
        assert_eq!(kinds(&site.import()), []);
        for id in ["a", "set-2"] {
            let all = |site: &Site| (site.said(id), site.store.conversation(id).info().run().unwrap().metadata);
            assert_eq!(all(&site), all(&lines));
        }
    }
}

#[test]
fn an_array_that_is_cut_short_anywhere_is_a_fault() {
    let text = format!("{:#}", json!([chat("a", "a"), chat("b", "b")]));
    for end in text.find("},\n  {").unwrap() + 1..text.len() {
        let site = Site::new();
        site.write("set.json", &text[..end]);
        assert_eq!((kinds(&site.import()), site.texts("a")), (vec![ProblemKind::Damaged], "a".into()), "{end}");
    }
}

#[test]
fn a_file_of_bare_messages_is_one_conversation() {
    let (site, messages) = (Site::new(), chat("", "a B")["messages"].clone());
    site.write("array.json", format!("{messages:#}"));
    site.write_lines("lines.jsonl", messages.as_array().unwrap());
    site.write_lines("lists.jsonl", &[messages.clone(), messages]);
    site.write("settings.json", "{\"theme\": \"dark\"}");
    assert_eq!(kinds(&site.import()), []);
    assert_eq!(["array-1", "lines-1", "lists-1", "lists-2"].map(|id| site.texts(id)), ["a B"; 4]);
}

#[test]
fn sharegpt_calls_are_paired_with_their_results() {
    let turn = |from: &str, value: &str| json!({"from": from, "value": value});
    let turns = [
        turn("human", "Weather?"),
        turn("function_call", r#"{"name": "forecast", "arguments": {"city": "Porto"}}"#),
        turn("observation", "Rain"),
        turn("GPT", "Take a coat."),
        turn("human", "Thanks"),
    ];
    let site = Site::new();
    site.write("set.json", json!([{"id": 7, "system": "Be brief.", "conversations": turns}]).to_string());
    let report = site.import();
    assert_eq!((report.sources[0].kind, kinds(&report), site.import().messages), (Source::Sharegpt, vec![], 0));
    assert_eq!(site.roles("7"), "system user assistant tool assistant user");
    let (request, repairs) = site.request("7");
    assert!(request.contains(r#""input":{"city":"Porto"}"#) && repairs == 0, "{request}");
}

#[test]
fn a_pydantic_ai_dump_keeps_its_format_model_and_usage() {
    let dump = json!([
        {"parts": [{"content": "A planet?", "timestamp": "2026-03-02T09:00:00Z", "part_kind": "user-prompt"}], "kind": "request"},
        {
            "parts": [{"content": "Mars.", "part_kind": "text"}], "model_name": "gpt-x", "kind": "response",
            "usage": {"input_tokens": 9, "cache_read_tokens": 4, "output_tokens": 2}, "timestamp": "2026-03-02T09:00:01Z",
        },
    ]);
    let site = Site::new();
    site.write("run.json", dump.to_string());
    assert_eq!(
        (site.import().sources[0].kind, site.said("run-1")),
        (Source::PydanticAi, vec!["A planet?".into(), "Mars.".into()])
    );
    let reply = &site.entries("run-1")[1];
    assert_eq!(
        (reply.format, reply.model.as_deref(), reply.usage.unwrap().input_tokens),
        (Format::PydanticAi, Some("gpt-x"), 9)
    );
    assert_eq!(Value::from(site.messages("run-1")), dump);
}

#[test]
fn the_dumps_of_pydantic_ais_runs_come_together_under_their_conversations_id() {
    let asks = |run: &str| {
        let parts = json!([{"content": run, "part_kind": "user-prompt"}]);
        json!({"parts": parts, "kind": "request", "timestamp": "2026-03-02T09:00:00Z", "run_id": run, "conversation_id": "c"})
    };
    let site = Site::new();
    site.write_lines("new.jsonl", &[json!([asks("a")]), json!([asks("b")])]);
    site.write("whole.json", json!([asks("a"), asks("b"), asks("c")]).to_string());
    assert_eq!((kinds(&site.import()), site.import().messages), (vec![], 0));
    assert_eq!(site.said("c"), ["a", "b", "c"]);
}

#[test]
fn text_under_another_key_reaches_the_model() {
    let site = Site::new();
    let messages =
        json!([{"role": "user", "content": [{"type": "text", "value": "One"}]}, {"role": "bot", "text": "Two"}]);
    site.write_lines("set.jsonl", &[json!({"id": "a", "messages": messages})]);
    assert_eq!((kinds(&site.import()), site.said("a")), (vec![], vec!["One".into(), "Two".into()]));
}

#[test]
fn an_unknown_layout_gets_one_message_and_no_role_is_guessed() {
    let unknown = [
        json!({"speaker": "Ana", "line": "Hi"}),
        json!({"type": "note", "content": "Hi"}),
        json!({"parts": [{"text": "Hi"}]}),
    ];
    for message in unknown {
        let site = Site::new();
        site.write_lines("set.jsonl", &vec![json!({"messages": [message, message]}); 300]);
        let error = site.import_with(|_| {}).unwrap_err();
        assert!(error.message().contains("no known layout") && error.message().contains("role"), "{error}");
        assert!(site.store.list().run().unwrap().items.is_empty());

        site.write_lines("good.jsonl", &[chat("a", "a")]);
        site.write_lines("other.jsonl", &[json!({"question": "Why?"})]);
        assert_eq!(kinds(&site.import()), [ProblemKind::Unsupported; 2]);
    }
}

#[test]
fn what_is_left_out_for_one_cause_is_counted() {
    let site = Site::new();
    let turns = json!([{"from": "human", "value": "Hi"}, {"from": "narrator", "value": "Dusk."}]);
    site.write_lines("set.jsonl", &vec![json!({"conversations": turns}); 40]);
    let report = site.import();
    assert_eq!((report.messages, kinds(&report), report.faults), (40, vec![ProblemKind::Unsupported; 2], 2));
    assert!(report.problems[1].message.starts_with("39 more") && report.problems[1].message.contains("narrator"));
}
