//! The inbox, turns, the outbox and events.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::Cli;

/// Claims a turn or a delivery, and gives a function that calls an operation through it.
fn claim(cli: &Cli, kind: &str) -> impl Fn(&str, Value) -> Value {
    let (claim, flag) = (cli.json(&["call", &format!("next_{kind}")]), format!("--{kind}"));
    move |operation, arguments| {
        let (id, token) = (claim["id"].as_str().unwrap(), claim["token"].to_string());
        cli.json(&["call", operation, &arguments.to_string(), "-c", "c", &flag, id, "--token", &token])
    }
}

#[test]
fn input_is_sent_listed_and_removed() {
    let cli = Cli::new();
    for duplicate in [false, true] {
        assert_eq!(
            cli.json(&["send", "c", "--text", "Hi", "--message-id", "1", "--sender", "ana"])["duplicate"],
            duplicate
        );
    }
    cli.feed(&["send", "c", "--delay", "10m", "--no-wake"], r#"{"role": "user", "content": "Later"}"#);
    assert!(cli.text(&["inbox", "c"]).lines().nth(1).unwrap().ends_with("ana     now    Hi"));
    cli.text(&["inbox", "c", "--remove", "1"]);
    assert_eq!(cli.json(&["inbox", "c", "--clear"]), 1);
}

#[test]
fn a_turn_is_resumed_requeued_and_cancelled() {
    let cli = Cli::new();
    cli.text(&["send", "c", "--text", "Hi"]);
    claim(&cli, "turn")("suspend", json!({}));
    assert_eq!(cli.json(&["turns", "resume", "c", "true"])["state"], "waiting");
    claim(&cli, "turn")("fail", json!({"retry": false, "error": "no model"}));

    let dead = cli.json(&["turns", "c", "--state", "dead"]);
    assert!(cli.text(&["turns"]).contains("no model"));
    assert_eq!(cli.text(&["turns", "purge", "--dry-run"]), "Would purge 1 dead turn.\n");
    cli.text(&["turns", "requeue", "c", dead[0]["id"].as_str().unwrap()]);
    cli.json(&["call", "next_turn"]);
    assert_eq!(cli.json(&["turns", "cancel", "c"])["state"], "cancelled");
}

#[test]
fn a_dead_letter_is_listed_requeued_and_purged() {
    let cli = Cli::new();
    let id = cli.json(&["outbox", "deliver", "c", r#"{"text": "Hi"}"#, "--channel", "mail"]);
    claim(&cli, "delivery")("reject", json!({"reason": "bounced"}));
    assert!(cli.text(&["outbox", "--channel", "mail"]).contains("dead (bounced)"));
    cli.text(&["outbox", "requeue", "c", id.as_str().unwrap()]);
    claim(&cli, "delivery")("reject", json!({}));
    assert!(cli.error(&["outbox", "purge"], "").contains("--yes"));
    assert_eq!(cli.json(&["outbox", "purge", "--reason", "rejected", "--yes"]), 1);
}

#[test]
fn events_are_followed_from_another_process() {
    let cli = Cli::new();
    cli.text(&["send", "c", "--text", "Hi"]);
    let mut follower = cli.command(&["events", "--last", "1", "--follow", "--json"]).spawn().unwrap();
    let mut kinds = BufReader::new(follower.stdout.take().unwrap())
        .lines()
        .map(|line| line.unwrap().parse::<Value>().unwrap()["kind"].clone());
    assert_eq!(kinds.next().unwrap(), "input.sent");
    cli.text(&["inbox", "c", "--clear"]);
    assert_eq!(kinds.next().unwrap(), "input.removed");
    follower.kill().unwrap();
    follower.wait().unwrap();
}

#[test]
fn only_global_options_go_before_an_action() {
    let cli = Cli::new();
    cli.text(&["outbox", "--namespace", "default", "deliver", "c", "1"]);
    claim(&cli, "delivery")("reject", json!({}));
    assert_eq!(cli.text(&["turns", "--store", "turnstore.db", "purge", "--dry-run"]), "Would purge 0 dead turns.\n");

    assert_eq!(cli.run(&["turns", "c", "purge", "--yes"], "").code, 2);
    assert_eq!(cli.run(&["outbox", "--channel", "mail", "purge", "--yes"], "").code, 2);
    assert_eq!(cli.text(&["outbox", "--json", "purge", "--yes"]), "1\n");
}

#[test]
fn an_operation_of_another_handle_names_that_handle() {
    let cli = Cli::new();
    assert!(cli.error(&["call", "pop"], "").contains("call it on a conversation"));
    assert!(cli.error(&["call", "commit", "-c", "c"], "").contains("call it on a turn"));
}

#[test]
fn an_answer_is_streamed_followed_and_stopped() {
    let cli = Cli::new();
    cli.feed(&["reply", "c"], "\u{feff}It ships\r\n");
    cli.feed(&["reply", "c", "--chunks"], "\u{feff}\"to\"\r\n\r\n{\"type\": \"text-delta\", \"delta\": \"day\"}");
    assert!(cli.error(&["reply", "c", "--chunks"], "\n{").contains("line 2"));
    assert_eq!(
        cli.json(&["messages", "c"]).as_array().unwrap().iter().map(|it| &it["content"]).collect::<Vec<_>>(),
        ["It ships\r\n", "today"]
    );

    let reply = cli.json(&["call", "reply", "-c", "c"]);
    cli.json(&[
        "call",
        "write_chunks",
        r#"{"chunks": ["Once\n"]}"#,
        "-c",
        "c",
        "--reply",
        reply["id"].as_str().unwrap(),
    ]);
    let mut follower = cli.command(&["follow", "c"]).spawn().unwrap();
    assert_eq!(BufReader::new(follower.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(), "Once");
    assert_eq!(cli.text(&["turns", "cancel", "c"]), "Stopped the answer.\n");
    assert!(String::from_utf8(follower.wait_with_output().unwrap().stderr).unwrap().contains("cancelled"));
}

#[test]
fn a_call_that_waits_is_listed_decided_and_answered() {
    let cli = Cli::new();
    cli.text(&["send", "c", "--text", "Refund it"]);
    let turn = claim(&cli, "turn");
    let call = |id| json!({"id": id, "type": "function", "function": {"name": "refund", "arguments": "{}"}});
    turn("append", json!({"messages": {"role": "assistant", "tool_calls": [call("a"), call("b")]}}));
    turn("suspend", json!({"approvals": ["a", "b"]}));
    assert!(cli.text(&["turns", "--state", "suspended"]).contains("a: refund {}; b: refund {}"));
    cli.text(&["turns", "decline", "c", "a", "--reason", "Too much"]);
    assert_eq!(cli.json(&["turns", "approve", "c"])["state"], "waiting");
    cli.text(&["tool-result", "c", "b", "Refunded"]);
    let transcript = cli.text(&["messages", "c"]);
    assert!(transcript.contains("Too much") && transcript.contains("Refunded"));
}
