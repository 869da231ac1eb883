//! The session logs of Claude Code and Codex.

use serde_json::{Value, json};
use turnstore::Profile;
use turnstore_import::ProblemKind;

use crate::support::{Site, kinds};

fn line(uuid: &str, role: &str, content: Value) -> Value {
    let message = json!({"role": role, "content": content});
    json!({
        "parentUuid": null, "isSidechain": false, "sessionId": "s", "type": role, "message": message,
        "uuid": uuid, "timestamp": "2026-03-02T09:00:00.000Z",
    })
}

fn reply(uuid: &str, id: &str, block: Value, output_tokens: u64) -> Value {
    let mut line = line(uuid, "assistant", json!([block]));
    let usage = json!({"input_tokens": 5, "cache_read_input_tokens": 100, "output_tokens": output_tokens});
    (line["message"]["id"], line["message"]["model"], line["message"]["usage"]) = (id.into(), "claude-x".into(), usage);
    line
}

fn call(id: &str) -> Value {
    json!({"type": "tool_use", "id": id, "name": "Bash", "input": {}})
}

fn result(uuid: &str, id: &str) -> Value {
    line(uuid, "user", json!([{"type": "tool_result", "tool_use_id": id, "content": "done"}]))
}

#[test]
fn claude_code_replies_are_joined_and_side_threads_kept_apart() {
    let site = Site::new();
    let side = |uuid, parent: Value| {
        let mut line = line(uuid, "user", json!("aside"));
        (line["isSidechain"], line["parentUuid"]) = (true.into(), parent);
        line
    };
    site.write_lines(
        "s.jsonl",
        &[
            json!({"type": "summary", "summary": "A title", "leafUuid": "u"}),
            line("1", "user", json!("Go")),
            reply("2", "m", json!({"type": "text", "text": "Running"}), 1),
            side("x", Value::Null),
            reply("3", "m", call("a"), 20),
            result("4", "a"),
            side("y", json!("x")),
            reply("5", "m", call("b"), 50),
            result("6", "b"),
        ],
    );
    assert_eq!(kinds(&site.import()), []);
    let entries = site.entries("s");
    assert_eq!(entries.iter().map(|entry| entry.id.as_str()).collect::<Vec<_>>(), ["1", "2", "4", "5", "6"]);
    assert_eq!(
        site.messages("s")[1],
        json!({"role": "assistant", "content": [{"type": "text", "text": "Running"}, call("a")]})
    );
    let billed: Vec<_> =
        entries.iter().flat_map(|entry| entry.usage).map(|usage| (usage.input_tokens, usage.output_tokens)).collect();
    assert_eq!(billed, [(105, 20), (0, 30)]);
    assert_eq!(site.texts("s/x"), "aside aside");
    assert_eq!(site.store.conversation("s").info().run().unwrap().metadata.to_value().unwrap()["title"], "A title");
}

#[test]
fn a_half_written_reply_is_completed_by_the_next_import() {
    let site = Site::new();
    let (first, second) = (reply("1", "m", call("a"), 1), reply("2", "m", call("b"), 2).to_string());
    site.write("s.jsonl", format!("{first}\n{}", &second[..70]));
    let report = site.import();
    assert_eq!((kinds(&report), report.faults, report.messages), (vec![ProblemKind::Unfinished], 0, 1));
    assert_eq!(site.import_with(|options| options.cutover = true).unwrap().backups, [""; 0]);

    site.write("s.jsonl", format!("{first}\n{second}\n"));
    assert_eq!(kinds(&site.import()), []);
    assert_eq!(site.messages("s"), [json!({"role": "assistant", "content": [call("a"), call("b")]})]);
}

#[test]
fn a_log_in_another_layout_is_not_taken_for_half_written() {
    let (site, line) = (Site::new(), line("1", "user", json!("Go")));
    site.write("s.jsonl", format!("{line}\r{line}\r"));
    let report = site.import();
    assert!(report.faults == 1 && report.problems[0].message.contains("CR alone"));
    site.write("s.jsonl", format!("{:#}", json!([line])));
    assert_eq!((kinds(&site.import()), site.texts("s")), (vec![], "Go".into()));
}

/// A log whose lines each follow the one before, but for those that name their parent.
fn linked(lines: Vec<(Option<&str>, Value)>) -> Vec<Value> {
    let mut last = Value::Null;
    let link = |(parent, mut line): (Option<&str>, Value)| {
        let before = std::mem::replace(&mut last, line["uuid"].clone());
        line["parentUuid"] = parent.map_or(before, |id| if id.is_empty() { Value::Null } else { id.into() });
        line
    };
    lines.into_iter().map(link).collect()
}

fn asks(id: &str) -> Value {
    line(id, "user", json!(id))
}

fn says(id: &str) -> Value {
    reply(id, id, json!({"type": "text", "text": id}), 1)
}

#[test]
fn what_the_user_typed_while_claude_code_worked_is_a_message() {
    let attachment = json!({"type": "queued_command", "commandMode": "prompt", "prompt": "Wait"});
    let queued = json!({"type": "attachment", "uuid": "q", "sessionId": "s", "attachment": attachment});
    let lines = [asks("u1"), reply("c", "m", call("a"), 1), result("r", "a"), queued, says("a1")];
    let lines = linked(lines.map(|line| (None, line)).into());
    let site = Site::new();
    site.write_lines("s.jsonl", &lines);
    assert_eq!((kinds(&site.import()), &site.said("s")[3..]), (vec![], &["Wait", "a1"].map(String::from)[..]));

    // An import that left it out, as format version 1 did, gains it and nothing else.
    let site = Site::new();
    site.write_lines("s.jsonl", &[&lines[..3], &lines[4..]].concat());
    site.import();
    site.write_lines("s.jsonl", &lines);
    let report = site.import();
    assert_eq!((report.messages, kinds(&report), site.entries("s").len()), (1, vec![ProblemKind::Late], 5));
}

#[test]
fn a_copy_of_a_request_is_no_message_and_a_fork_is_not_billed_again() {
    let sent = json!({"type": "api-request-blob", "sessionId": "s", "message": {"role": "user", "content": "u1"}});
    let mut copied = says("a1");
    copied["requestSessionId"] = "earlier".into();
    let site = Site::new();
    site.write_lines("s.jsonl", &[asks("u1"), sent, copied, says("a2")]);
    assert_eq!(kinds(&site.import()), []);
    assert_eq!(site.entries("s").iter().map(|entry| entry.usage.is_some()).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn an_imported_session_is_not_doubled_when_the_sdk_stores_its_lines() {
    let main = linked(vec![(None, asks("u1")), (None, says("a1"))]);
    let mut side = says("a2");
    (side["isSidechain"], side["agentId"]) = (true.into(), "x".into());
    let site = Site::new();
    site.write_lines("s.jsonl", &main);
    site.write_lines("s/subagents/agent-x.jsonl", std::slice::from_ref(&side));
    site.import();
    let lines: Vec<turnstore::Json> = main.into_iter().map(Into::into).collect();
    site.store.append_claude_lines("p", "s", lines.clone()).run().unwrap();
    site.store
        .append_claude_lines("p", "s", vec![turnstore::Json::from(side)])
        .subpath("subagents/agent-x")
        .run()
        .unwrap();
    assert_eq!(site.store.list().run().unwrap().items.iter().map(|it| it.message_count).sum::<u64>(), 3);
    assert_eq!(site.store.claude_lines("p", "s").run().unwrap().unwrap().lines, lines);
}

#[test]
fn claude_codes_rewinds_are_versions_and_its_parallel_calls_are_not() {
    let notice = json!({"type": "system", "subtype": "turn_duration", "uuid": "n"});
    let lines = linked(vec![
        (None, asks("u1")),
        (None, reply("c1", "m", call("a"), 1)),
        (None, reply("c2", "m", call("b"), 2)),
        (Some("c1"), result("r1", "a")),
        (Some("c2"), result("r2", "b")),
        (Some("r1"), says("a1")),
        (None, notice),
        (None, asks("u2")),
        (None, says("a2")),
        (Some("a1"), asks("u3")),
        (None, says("a3")),
        (Some("a2"), asks("u4")),
        (Some(""), asks("u5")),
    ]);
    let (whole, growing) = (Site::new(), Site::new());
    let ids = |site: &Site| site.entries("s").iter().map(|entry| entry.id.clone()).collect::<Vec<_>>().join(" ");
    for (length, path) in [(9, "u2 a2"), (11, "u3 a3"), (12, "u2 a2 u4")] {
        growing.write_lines("s.jsonl", &lines[..length]);
        assert_eq!((kinds(&growing.import()), ids(&growing)), (vec![], format!("u1 c1 r1 r2 a1 {path}")));
    }
    for site in [whole, growing] {
        site.write_lines("s.jsonl", &lines);
        assert_eq!((kinds(&site.import()), site.import().messages, ids(&site)), (vec![], 0, "u5".into()));
        assert_eq!([site.versions("s", "u5"), site.versions("s", "u2")], [["u1", "u5"], ["u2", "u3"]]);
        assert_eq!(site.import_with(|options| options.cutover = true).unwrap().backups.len(), 1);
    }
}

#[test]
fn gemini_cli_reads_the_same_as_a_document_and_as_a_log() {
    let header = json!({"sessionId": "g", "projectHash": "ab", "startTime": "2026-03-02T09:00:00Z"});
    let response = json!({"functionResponse": {"id": "c", "name": "ls", "response": {"output": "a.txt"}}});
    let call = json!({"id": "c", "name": "ls", "args": {}, "result": [response]});
    let tokens = json!({"input": 90, "tool": 10, "cached": 50, "output": 3, "thoughts": 4});
    let messages = [
        json!({"id": "1", "type": "user", "content": [{"text": "List"}]}),
        json!({"id": "2", "type": "gemini", "content": "", "toolCalls": [call], "tokens": tokens, "model": "gemini-x"}),
        json!({"id": "3", "type": "user", "content": [response]}),
        json!({"id": "4", "type": "info", "content": "An update is available"}),
        json!({"id": "5", "type": "gemini", "content": "One file."}),
    ];
    let mut document = header.clone();
    document["messages"] = messages.to_vec().into();
    let site = Site::new();
    site.write("chats/session-1.json", format!("{document:#}"));
    assert_eq!((kinds(&site.import()), site.roles("g")), (vec![], "user assistant tool assistant".into()));
    let usage = site.entries("g")[1].usage.unwrap();
    assert_eq!((usage.input_tokens, usage.cache_read_tokens, usage.output_tokens), (100, 50, 7));

    // Resuming it copies it into a log.
    let begun = json!({"id": "2", "type": "gemini", "content": ""});
    let asks = |id: &str| json!({"id": id, "type": "user", "content": id});
    let mut log =
        [&[header, messages[0].clone(), begun], &messages[1..], &[asks("Oops"), json!({"$rewindTo": "Oops"})]].concat();
    site.write_lines("chats/session-1.jsonl", &log);
    let report = site.import();
    assert_eq!((kinds(&report), report.messages, report.updated, site.entries("g").len()), (vec![], 1, 0, 4));
    log.extend([asks("Better"), json!({"$set": {"summary": "Files"}})]);
    site.write_lines("chats/session-1.jsonl", &log);
    assert_eq!((site.import().messages, site.versions("g", "Better")), (1, vec!["Oops".into(), "Better".into()]));
    assert!(site.request("g").0.contains("a.txt"));
}

#[test]
fn codex_items_are_taken_once_with_their_model_and_usage() {
    let site = Site::new();
    let line = |kind, payload: &Value| json!({"timestamp": "2026-03-02T09:00:00Z", "type": kind, "payload": payload});
    let items = [
        json!({"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Go"}]}),
        json!({"type": "function_call", "name": "shell", "arguments": "{}", "call_id": "a"}),
        json!({"type": "function_call_output", "call_id": "a", "output": "done"}),
    ];
    let usage = json!({"input_tokens": 9, "output_tokens": 4});
    let count = line(
        "event_msg",
        &json!({"type": "token_count", "info": {"total_token_usage": usage, "last_token_usage": usage}}),
    );
    site.write_lines(
        "rollout.jsonl",
        &[
            line("session_meta", &json!({"id": "s", "cwd": "/app"})),
            line("response_item", &items[0]),
            line("event_msg", &json!({"type": "user_message", "message": "Go"})),
            line("turn_context", &json!({"model": "gpt-x"})),
            line("response_item", &json!({"type": "ghost_snapshot"})),
            line("response_item", &items[1]),
            count.clone(),
            line("response_item", &items[2]),
            count,
        ],
    );
    assert_eq!((kinds(&site.import()), site.import().messages), (vec![], 0));
    assert_eq!(site.messages("s"), items);
    let call = &site.entries("s")[1];
    assert_eq!((call.model.as_deref(), call.usage.unwrap().input_tokens), (Some("gpt-x"), 9));
    site.store.conversation("s").context(Profile::Anthropic).run().unwrap();
}
