//! Ending conversations, their summaries, compaction and the filters of `list`.

use serde_json::{Value, json};

use crate::support::Cli;

fn with_chats(ids: &[&str]) -> Cli {
    let cli = Cli::new();
    let messages = json!([
        {"role": "user", "content": "Where is order 1042?"}, {"role": "assistant", "content": "It ships today."},
        {"role": "user", "content": "Thanks"}, {"role": "assistant", "content": "Goodbye"},
    ]);
    ids.iter().for_each(|id| drop(cli.feed(&["append", id], messages.to_string())));
    cli
}

fn ids(list: Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn concludes_reopens_and_times_out() {
    let cli = with_chats(&["c"]);
    let concluded = cli.text(&["conclude", "c", "--summarizer", "extractive"]);
    assert!(
        concluded.starts_with("Concluded c.\n  4 messages.\n  Started: user: Where is order 1042?\n"),
        "{concluded}"
    );
    assert!(cli.error(&["time-out", "c"], "").contains("concluded already"));
    let brief = cli.text(&["brief", "c", "--last", "1"]);
    assert!(brief.starts_with("c · concluded ") && brief.contains("#4 assistant") && !brief.contains("#3"), "{brief}");

    cli.text(&["reopen", "c"]);
    assert!(cli.error(&["summary", "c"], "").contains("has no summary"));
    assert_eq!(cli.json(&["summary", "c", "--before-reopen"])["through_seq"], 4);
    assert_eq!(cli.json(&["time-out", "c"])["status"], "timed_out");
}

#[test]
fn a_failed_summary_is_a_warning() {
    let cli = with_chats(&["c"]);
    let ran = cli.run(&["conclude", "c", "--summarizer", "openai", "--model", "m", "--base-url", "not a URL"], "");
    assert!(ran.code == 0 && ran.stdout == "Concluded c.\n" && ran.stderr.contains("base_url is no"), "{ran:?}");
    assert_eq!(cli.run(&["conclude", "c", "--summarizer", "openai"], "").code, 2);
}

#[test]
fn the_private_summary_is_shown_only_when_asked_for() {
    let cli = with_chats(&["c"]);
    cli.text(&["summary", "c", "An order."]);
    cli.text(&["summary", "c", "--private", r#"{"notes": "SECRET"}"#]);
    assert_eq!(cli.text(&["summary", "c"]), "An order.\n");
    assert!(!cli.json(&["brief", "c"]).to_string().contains("SECRET"));
    assert_eq!(cli.json(&["summary", "c", "--private"])["notes"], "SECRET");
}

#[test]
fn sweeps_and_filters() {
    let cli = with_chats(&["a", "b", "c"]);
    cli.text(&["contact", "b", "ada", "--direction", "inbound"]);
    assert_eq!(cli.run(&["sweep"], "").code, 2);
    assert_eq!(cli.json(&["sweep", "--idle", "1h"]), json!([]));
    assert!(cli.text(&["sweep", "--idle", "0s", "--dry-run"]).contains("WOULD BE"));
    assert_eq!(ids(cli.json(&["sweep", "--idle", "0s", "--limit", "1"]), "conversation_id"), ["a"]);

    assert_eq!(ids(cli.json(&["list", "--status", "active", "--updated-since", "2020-01-01"]), "id"), ["c", "b"]);
    assert_eq!(cli.json(&["list", "--metadata", r#"{"tier": 1}"#]), json!([]));
    let listed = cli.text(&["list", "--contact", "ada", "--last-messages", "1"]);
    assert!(listed.starts_with("b · with ada · active") && listed.contains("  Goodbye"), "{listed}");
}

#[test]
fn compacts_and_undoes_it() {
    let cli = with_chats(&["c"]);
    let request = || cli.text(&["context", "c", "--for", "openai-chat"]);
    let whole = request();
    assert_eq!(cli.run(&["compact", "c"], "").code, 2);
    let made = cli.text(&["compact", "c", "--summary", "An order ships.", "--keep", "2"]);
    assert_eq!(made, "A summary now stands for 2 messages, up to #2.\n");
    assert!(request().contains("An order ships.") && !request().contains("1042"));
    assert_eq!(cli.text(&["compact", "c", "--show"]), "An order ships.\n");
    cli.text(&["compact", "c", "--undo"]);
    assert_eq!(request(), whole);
}

#[test]
fn an_age_without_a_unit_is_refused() {
    let cli = with_chats(&["a"]);
    for command in ["sweep --idle", "sweep --max-duration", "outbox purge --older-than", "turns purge --older-than"] {
        let ran = cli.run(&command.split(' ').chain(["30"]).collect::<Vec<_>>(), "");
        assert!(ran.code == 2 && ran.stderr.contains("such as 30s, 30m or 30d"), "{command}: {}", ran.stderr);
    }
    assert_eq!(ids(cli.json(&["sweep", "--idle", "0"]), "conversation_id"), ["a"]);
}
