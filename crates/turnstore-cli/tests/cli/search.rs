//! `search`, `index` and `prune`.

use serde_json::json;

use crate::support::Cli;

fn with_chats() -> Cli {
    let cli = Cli::new();
    cli.feed(
        &["append", "a"],
        json!({"role": "user", "content": "A refund for the Café, --force \u{1b}[2J"}).to_string(),
    );
    cli.feed(&["append", "b"], json!({"role": "assistant", "content": "No refund"}).to_string());
    cli
}

#[test]
fn search_takes_any_text_and_pages() {
    let cli = with_chats();
    assert_eq!(cli.text(&["index"]), "Indexed 2 messages.\n");
    for query in [&["cafe refund"][..], &["refund", "cafe"], &["--force"], &["\"-cafe*"]] {
        let hits = cli.json(&[&["search"], query].concat());
        assert_eq!(
            (&hits[0]["conversation"], &hits[0]["seq"], hits.get(1)),
            (&json!("a"), &json!(1), None),
            "{query:?}"
        );
    }
    assert!(cli.text(&["search", "cafe"]).ends_with("\n  A refund for the Café, --force\n"));
    assert_eq!(cli.json(&["search", "refund", "--conversation", "b"])[0]["snippet"], "No refund");
    assert_eq!(cli.json(&["search", "nothing"]), json!([]));
    assert!(cli.error(&["search", "refund", "--conversation", "typo"], "").contains("no conversation \"typo\""));

    let first = cli.run(&["search", "refund", "--limit", "1"], "");
    let cursor = first.stderr.split_whitespace().last().unwrap();
    assert!(first.stdout.starts_with("b  #1  assistant"), "{first:?}");
    assert_eq!(cli.json(&["search", "refund", "--cursor", cursor])[0]["conversation"], "a");
}

#[test]
fn prune_reports_and_deletes_only_if_asked() {
    let cli = with_chats();
    cli.text(&["call", "time_out", "--conversation", "b"]);
    assert_eq!(cli.text(&["prune"]), "Compressed 0 messages of 0 bytes.\n");
    assert_eq!(
        cli.text(&["prune", "--compress-after", "0", "--delete-after", "0", "--forget-keys-after", "1", "--dry-run"]),
        "Would compress 1 message of 69 bytes.\nWould delete 1 ended conversation with 1 message.\n\
         Would forget 0 idempotency keys.\n"
    );
    assert_eq!(cli.json(&["prune", "--compress-after", "0"])["messages_compressed"], 2);
    assert_eq!(cli.json(&["prune", "--delete-after", "0"])["conversations_deleted"], 1);
    assert_eq!(cli.json(&["search", "refund"]).as_array().unwrap().len(), 1);
    for age in ["-1", "NaN", "soon"] {
        let ran = cli.run(&["prune", "--delete-after", age], "");
        assert!(ran.code == 2 && ran.stderr.contains("number of days"), "{ran:?}");
    }
}

#[test]
fn recalls_a_contact_until_it_is_erased() {
    let cli = with_chats();
    cli.feed(&["append", "new"], json!({"role": "user", "content": "And my refunds?"}).to_string());
    for id in ["a", "new"] {
        cli.text(&["contact", id, "ada"]);
    }
    let request = cli.text(&["context", "new", "--for", "anthropic", "--recall", "200"]);
    assert!(request.contains("Café") && !request.contains("No refund"), "{request}");
    let shown = cli.text(&["recall", "which", "cafe", "--contact", "ada"]);
    assert!(shown.starts_with("a  #1  user  ") && !shown.contains('\u{1b}'), "{shown}");
    let unusable = ["recall", "cafe", "--conversation", "new", "--embedder", "small", "--embedder-url", "nonsense"];
    assert!(cli.json(&unusable)["warning"].as_str().unwrap().contains("base_url"));
    assert!(cli.error(&["recall", "cafe", "--conversation", "typo"], "").contains("typo"));

    cli.text(&["erase", "contact", "ada", "--yes"]);
    assert_eq!(cli.json(&["recall", "cafe", "--contact", "ada"])["passages"], json!([]));
}
