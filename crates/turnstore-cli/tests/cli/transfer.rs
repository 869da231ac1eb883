//! `import`, `export`, `backup`, `copy`, `verify` and `stats`.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::support::Cli;

const CHAT: &str = "{\"id\": \"a\", \"messages\": [{\"role\": \"user\", \"content\": \"Hi\"}]}\n";

fn imported() -> Cli {
    let cli = Cli::new();
    fs::write(cli.path("chats.jsonl"), CHAT).unwrap();
    cli.text(&["import", "chats.jsonl"]);
    cli
}

#[test]
fn a_dry_run_or_a_wrong_path_makes_no_store() {
    let cli = Cli::new();
    fs::write(cli.path("chats.jsonl"), CHAT).unwrap();
    assert!(
        cli.text(&["import", "chats.jsonl", "--dry-run"]).starts_with("Would import 1 new conversation, 1 message")
    );
    assert!(cli.error(&["import", "none"], "").contains("no such file"));
    assert!(!cli.path("turnstore.db").exists());
}

#[test]
fn a_damaged_line_is_named_and_fails_the_import_of_the_rest() {
    let cli = Cli::new();
    fs::write(cli.path("chats.jsonl"), format!("{{\"messages\": [\n{CHAT}")).unwrap();
    assert!(cli.error(&["import", "chats.jsonl"], "").contains("chats.jsonl:1: damaged"));
    assert_eq!(cli.json(&["messages", "a"])[0]["content"], "Hi");
}

#[test]
fn every_way_out_gives_the_same_store() {
    let cli = imported();
    let export = cli.text(&["export"]);
    cli.text(&["export", "-o", "out.jsonl"]);
    cli.text(&["--store", "imported.db", "import", "out.jsonl"]);
    cli.text(&["backup", "backup.db"]);
    cli.text(&["copy", "copy.db"]);
    for store in ["imported.db", "backup.db", "copy.db"] {
        assert_eq!(cli.text(&["--store", store, "export"]), export);
        assert_eq!(cli.json(&["--store", store, "verify"])["ok"], true);
    }
    assert!(cli.text(&["export", "a", "--format", "markdown"]).starts_with("# a\n\n## user"));
    assert!(cli.text(&["stats"]).contains("Messages       1 (1 user)"));
}

#[test]
fn a_mirror_follows_another_process() {
    let cli = imported();
    let mut mirror = cli.command(&["export", "--follow", "-o", "mirror"]).spawn().unwrap();
    let mut told = BufReader::new(mirror.stdout.take().unwrap()).lines();
    let first = told.next();
    cli.feed(&["append", "b"], r#"{"role": "user", "content": "More"}"#);
    let second = told.next();
    mirror.kill().unwrap();
    mirror.wait().unwrap();
    assert_eq!([first, second].map(|line| line.unwrap().unwrap()), ["Wrote 1 file, and removed 0."; 2]);
    assert_eq!(cli.json(&["--store", "back.db", "import", "mirror"])["messages"], 2);
}

#[test]
fn a_conversation_that_is_named_twice_is_exported_once() {
    let cli = imported();
    assert_eq!(cli.text(&["export", "a", "a"]), cli.text(&["export", "a"]));
}

#[cfg(unix)]
#[test]
fn a_stream_is_refused_where_a_file_is_needed() {
    let cli = imported();
    // Both lead to the command's own pipes.
    std::os::unix::fs::symlink("/dev/stdin", cli.path("in")).unwrap();
    std::os::unix::fs::symlink("/dev/stdout", cli.path("out")).unwrap();
    for source in ["-", "in"] {
        assert!(cli.error(&["--store", "new.db", "import", source], CHAT).contains("save it to a file"));
    }
    for command in [&["backup"][..], &["copy"], &["export", "--follow", "-o"]] {
        for target in ["-", "out"] {
            assert!(cli.error(&[command, &[target]].concat(), "").contains("is a stream"));
        }
    }
    assert!(!cli.path("-").exists() && !cli.path("new.db").exists() && cli.path("out").is_symlink());
}
