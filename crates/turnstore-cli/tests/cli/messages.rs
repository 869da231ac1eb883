//! Storing messages, reading them, and the next request.

use std::io::Read;

use serde_json::{Value, json};

use crate::support::Cli;

const HI: &str = r#"{"role":"user","content":"Grüß dich"}"#;
const HELLO: &str = r#"{"role":"assistant","content":"Hello"}"#;
const SAMPLE: &str = include_str!("../../../../examples/interrupted.json");

#[test]
fn an_interrupted_conversation_gives_a_valid_request() {
    let cli = Cli::new();
    cli.feed(&["append", "c"], SAMPLE);
    let ran = cli.run(&["context", "c", "--for", "anthropic", "--json"], "");
    let (request, report): (Value, Value) = (ran.stdout.parse().unwrap(), ran.stderr.parse().unwrap());
    assert_eq!(request["messages"][2]["content"][0]["tool_use_id"], "call_1042");
    assert_eq!((&report["repairs"][0]["rule"], &report["repairs"][0]["seq"]), (&json!("A1"), &json!(3)));
    assert_eq!(cli.json(&["messages", "c"]), SAMPLE.parse::<Value>().unwrap());
}

#[test]
fn a_reply_gives_the_request_that_it_answered() {
    let cli = Cli::new();
    let mut request = String::new();
    for (id, prompt) in [("first", "Be brief."), ("second", "Be kind.")] {
        cli.text(&["pin", "c", "system", prompt]);
        cli.feed(&["append", "c"], HI);
        let ran = cli.run(&["context", "c", "--for", "anthropic", "--json"], "");
        let report: Value = ran.stderr.parse().unwrap();
        cli.feed(&["append", "c", "--message-id", id, "--receipt", report["receipt"].as_str().unwrap()], HELLO);
        request = ran.stdout;
    }
    let ran = cli.run(&["request-of", "c", "second"], "");
    assert_eq!(ran.stdout.parse::<Value>().unwrap(), request.parse::<Value>().unwrap());
    assert!(ran.stderr.contains("against the request of #2: the system prompt has changed"), "{}", ran.stderr);
    assert_eq!(cli.json(&["request-of", "c", "first"])["missing"], json!(["system"]));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let cli = Cli::new();
    let utf16 = format!("\u{feff}{HI}\r\n{HELLO}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("[{HI},\n{HELLO}]"),
        format!("\u{feff}\r\n{HI}\r\n\r\n  {HELLO}"),
        format!(r#"{{"model": "gpt-4o", "messages": [{HI}, {HELLO}]}}"#),
    ];
    for (number, bytes) in texts.map(String::into_bytes).into_iter().chain([utf16]).enumerate() {
        std::fs::write(cli.path("chat.json"), bytes).unwrap();
        cli.text(&["append", &number.to_string(), "chat.json", "--format", "OpenAI-Chat"]);
        assert_eq!(cli.text(&["messages", &number.to_string(), "--json"]), format!("[{HI},{HELLO}]\n"));
    }
}

#[test]
fn bad_input_names_its_place_and_stores_nothing() {
    let cli = Cli::new();
    let error = |input: &[u8]| cli.error(&["append", "c"], input);
    assert!(error(format!("{HI}\n{{\"role\": }}").as_bytes()).contains("line 2 column 10"));
    assert!(error(b"").contains("is empty") && error(b"\"\xe9\"").contains("not UTF-8"));
    assert!(!cli.path("turnstore.db").exists());

    let wrong = error(format!("{HI}\n\n{}", json!({"role": "model", "parts": [{"text": "Hi"}]})).as_bytes());
    assert!(wrong.contains("line 3") && wrong.contains("gemini"), "{wrong}");
    let deep = format!(r#"{{"role":"user","content":"a","extra":{}{}}}"#, "[".repeat(128), "]".repeat(128));
    let refusal: Value = cli.error(&["append", "c", "--json"], deep).parse().unwrap();
    assert_eq!(refusal["error"]["code"], "too_large");
    assert_eq!(cli.json(&["list"]), json!([]));
}

#[test]
fn reading_makes_no_store_and_wrong_usage_exits_with_2() {
    let cli = Cli::new();
    for command in [&["list"][..], &["messages", "c"], &["context", "c", "--for", "gemini"], &["pin", "c"], &["events"]]
    {
        assert!(cli.error(command, "").contains("no store"));
    }
    assert!(!cli.path("turnstore.db").exists());
    for usage in [&["context", "c"][..], &["context", "c", "--for", "claude"], &["list", "--limit", "many"], &[]] {
        assert_eq!(cli.run(usage, "").code, 2);
    }
    assert!(cli.text(&["completions", "bash"]).contains("--budget"));
}

#[test]
fn stored_text_cannot_drive_a_terminal() {
    let cli = Cli::new();
    let id = "id\x1b[2J\nnext";
    cli.feed(
        &["append", id],
        json!({"role": "user", "content": "a\x1b]0;x\x07\u{9b}\u{202e}\n#2 assistant"}).to_string(),
    );
    let (transcript, list) = (cli.text(&["messages", id]), cli.text(&["list"]));
    for shown in [&transcript, &list, &cli.text(&["events"])] {
        assert!(!shown.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
    assert!(transcript.starts_with("#1 user") && !transcript.contains("\n#2"));
    assert_eq!(list.lines().count(), 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let cli = Cli::new();
    cli.feed(&["append", "c"], format!("{HI}\n").repeat(5000));
    let mut child = cli.command(&["messages", "c"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn pins_and_notes_reach_the_request() {
    let cli = Cli::new();
    cli.feed(&["append", "c"], HI);
    cli.feed(&["pin", "c", "system", "--file", "-"], "\u{feff}Be\r\nbrief.");
    cli.text(&["note", "c", "Mind the refund policy."]);
    assert_eq!(cli.text(&["pin", "c", "system"]), "Be\nbrief.\n");
    let ran = cli.run(&["context", "c", "--for", "mistral", "--json"], "");
    assert!(ran.stdout.contains("brief.") && ran.stdout.contains("refund policy"));

    let report: Value = ran.stderr.parse().unwrap();
    cli.feed(&["append", "c", "--receipt", report["receipt"].as_str().unwrap()], HELLO);
    cli.text(&["pin", "c", "system", "--remove"]);
    assert_eq!((cli.json(&["note", "c"]), cli.json(&["pin", "c"])), (json!([]), json!([])));
}

#[test]
fn state_fork_and_delete() {
    let cli = Cli::new();
    cli.feed(&["append", "c"], format!("{HI}{HELLO}"));
    cli.text(&["state", "c", "cart", "[1]", "--expect", "0"]);
    assert!(cli.error(&["state", "c", "cart", "[2]", "--expect", "0"], "").contains("revision 1"));
    assert_eq!(cli.json(&["fork", "c", "copy", "--until", "1"])["message_count"], 1);

    assert!(cli.error(&["delete", "c"], "").contains("--yes"));
    cli.text(&["delete", "c", "--yes"]);
    assert_eq!(cli.text(&["state", "copy", "cart"]), "[1]\n");
    assert_eq!(cli.json(&["list"]).as_array().unwrap().len(), 1);
    assert_eq!(cli.json(&["--namespace", "other", "list"]), json!([]));
}

#[test]
fn the_usual_slips_in_json_are_named() {
    let cli = Cli::new();
    let message = r#"{"role": "user", "content": "Café"}"#;
    for (input, cause) in [
        (format!("```json\n{message}\n```"), "line 1 column 1. Remove the Markdown fence"),
        (format!("{message}\r\n// more\r\n{message}"), "line 2 column 1. JSON has no comments"),
        (format!("[{message},\n]"), "line 2 column 1. Remove the comma before it"),
        (message.replace('}', ",}"), "Remove the comma before it"),
    ] {
        let error = cli.error(&["append", "a"], input);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_goes_in_and_out_by_reference() {
    let (cli, content) = (Cli::new(), "%PDF-1.4".repeat(1000));
    std::fs::write(cli.path("a.pdf"), &content).unwrap();
    let reference = cli.text(&["upload", "c", "a.pdf"]).trim().to_owned();
    let source = json!({"type": "base64", "media_type": "application/pdf", "data": reference});
    let message = json!({"role": "user", "content": [{"type": "document", "source": source}]});
    cli.feed(&["append", "c", "--format", "anthropic"], message.to_string());

    assert_eq!(cli.json(&["messages", "c", "--media", "ref"]), json!([message]));
    assert!(cli.json(&["messages", "c"]).to_string().contains("JVBERi0xLjQl"));
    assert_eq!(cli.text(&["media", "c", &reference]), content);
    assert!(cli.error(&["upload", "c", "missing.pdf"], "").contains("missing.pdf"));
}

#[test]
fn a_reply_is_rated_exported_and_counted() {
    let cli = Cli::new();
    let message = json!({"role": "assistant", "content": "Today."});
    let response = json!({"model": "small", "choices": [{"message": message}], "usage": {"prompt_tokens": 90, "completion_tokens": 4}});
    cli.feed(&["append", "c"], r#"{"role": "user", "content": "When?"}"#);
    cli.feed(&["append", "c", "--reply", "--message-id", "a"], response.to_string());
    cli.text(&["annotate", "c", "a", r#"{"rating": 1}"#]);
    let example = cli.text(&["export", "--format", "openai-chat", "--annotated", r#"{"rating": 1}"#]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&example).unwrap()["messages"][1], message);

    let table = cli.text(&["usage", "--by", "conversation,model"]);
    let row: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row, ["c", "small", "1", "90", "0", "0", "4", "0"]);
}
