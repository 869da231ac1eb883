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
    assert!(site.import_with(|_| {}).unwrap_err().message().contains("one JSON array"));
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
