//! Importing a source again: after it has changed, after a stop, while it runs, and for the last time.

use std::fs;
use std::ops::ControlFlow;

use serde_json::json;
use turnstore::Store;
use turnstore_import::{ImportOptions, ImportReport, ProblemKind, Progress, import};

use crate::support::{Site, chat, kinds};

#[test]
fn a_source_without_ids_is_aligned() {
    let site = Site::new();
    let import = |words| {
        site.write_lines("chats.jsonl", &[chat("c", words)]);
        kinds(&site.import())
    };
    assert_eq!(import("ok A ok B"), []);
    assert_eq!(import("ok B ok C"), []);
    assert_eq!(site.texts("c"), "ok A ok B ok C");

    assert_eq!(import("ok B late L ok C"), [ProblemKind::Late; 2]);
    assert_eq!(import("ok B late L ok C"), []);
    assert_eq!(import("ok changed late L ok C new"), [ProblemKind::Rewritten]);
    assert_eq!(site.texts("c"), "ok A ok B ok C late L new");

    assert_eq!(site.import_with(|options| options.take_rewrites = true).unwrap().updated, 1);
    assert_eq!(site.texts("c"), "ok A ok changed ok C late L new");
    assert_eq!(kinds(&site.import()), []);
}

#[test]
fn what_the_store_has_done_since_is_left_alone() {
    let site = Site::new();
    site.write_lines("chats.jsonl", &[chat("c", "a B")]);
    site.import();
    let conversation = site.store.conversation("c");
    conversation.pop().run().unwrap();
    conversation.append(json!({"role": "user", "content": "own"})).run().unwrap();
    site.write_lines("chats.jsonl", &[chat("c", "a B c")]);
    site.import();
    assert_eq!(site.texts("c"), "a own c");
}

#[test]
fn an_id_from_elsewhere_is_never_merged() {
    let site = Site::new();
    site.store.conversation("own").append(json!({"role": "user", "content": "a"})).run().unwrap();
    site.write_lines(
        "1.jsonl",
        &[chat("own", "a B"), chat("shared", "a B"), chat("twice", "a B"), chat("twice", "c D")],
    );
    site.write_lines("2.jsonl", &[chat("shared", "a X"), chat("twice", "a B")]);
    for _ in 0..2 {
        assert_eq!(kinds(&site.import()), [ProblemKind::Taken; 3]);
        assert_eq!(["own", "shared", "twice"].map(|id| site.texts(id)), ["a", "a B", "a B"]);
    }
    let apart =
        site.import_with(|options| (options.path, options.prefix) = (site.source.join("2.jsonl"), Some("2/".into())));
    assert_eq!((apart.unwrap().faults, site.texts("2/shared")), (0, "a X".into()));
}

#[test]
fn a_source_that_has_moved_goes_on() {
    let site = Site::new();
    let old = site.write_lines("old.jsonl", &[chat("c", "a B")]);
    site.import();
    std::fs::remove_file(old).unwrap();
    site.write_lines("new.jsonl", &[chat("c", "a B c")]);
    assert_eq!((site.import().faults, site.texts("c")), (0, "a B c".into()));
}

#[test]
fn an_import_that_is_cut_off_inside_a_long_conversation_resumes() {
    let mut site = Site::new();
    let file = site.folder.path().join("store.db");
    site.store = Store::open(&file).unwrap();
    let words: Vec<String> = (0..1500).map(|at| format!("{}{}", at % 7, "x".repeat(4000))).collect();
    site.write_lines("long.jsonl", &[chat("c", &words.join(" "))]);
    let outside = rusqlite::Connection::open(&file).unwrap();
    let fail = "CREATE TRIGGER cut BEFORE INSERT ON messages WHEN new.seq = 1400 BEGIN SELECT raise(FAIL, 'cut'); END";
    outside.execute_batch(fail).unwrap();
    site.import_with(|_| {}).unwrap_err();
    let kept = site.entries("c").len() as u64;
    assert!(0 < kept && kept < 1400, "{kept}");

    outside.execute_batch("DROP TRIGGER cut").unwrap();
    let report = site.import();
    assert_eq!((report.unchanged, report.messages), (kept, 1500 - kept));
    assert!(site.texts("c") == words.join(" "));
}

#[test]
fn a_database_is_followed_while_its_program_holds_it() {
    let site = Site::with("openai-agents/plain");
    let program = rusqlite::Connection::open(site.source.join("sessions.db")).unwrap();
    program.execute("INSERT INTO agent_sessions (session_id) VALUES ('live')", []).unwrap();
    let (mut options, mut written) = (ImportOptions::new(&site.source), 0);
    options.follow = true;
    let report = import(&site.store, options, |progress| {
        if progress.waiting && progress.messages == 11 + written {
            let item = json!({"role": "user", "content": format!("live{written}")}).to_string();
            program
                .execute("INSERT INTO agent_messages (session_id, message_data) VALUES ('live', ?1)", [item])
                .unwrap();
            written += 1;
        }
        if written > 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(report.unwrap().stopped);
    assert_eq!(site.texts("live"), "live0 live1");
}

/// Follows the source until it has so many messages, or has waited in vain for half a minute.
fn follow(site: &Site, messages: u64, mut meddle: impl FnMut(&Progress)) -> ImportReport {
    let (mut options, mut waits) = (ImportOptions::new(&site.source), 0);
    options.follow = true;
    let report = import(&site.store, options, |progress| {
        meddle(progress);
        waits += u32::from(progress.waiting);
        let is_over = progress.waiting && (progress.messages == messages || waits > 300);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    report.unwrap()
}

#[test]
fn a_followed_source_that_failed_is_tried_again_though_it_has_not_changed() {
    let site = Site::new();
    site.write_lines("1.jsonl", &[chat("first", "a")]);
    let (file, away) = (site.write_lines("2.jsonl", &[chat("second", "b")]), site.folder.path().join("away"));
    let mut is_first_report = true;
    let report = follow(&site, 2, |progress| {
        if std::mem::take(&mut is_first_report) {
            fs::rename(&file, &away).unwrap();
        } else if progress.waiting && away.exists() {
            fs::rename(&away, &file).unwrap();
        }
    });
    assert_eq!((kinds(&report), site.texts("second")), (vec![ProblemKind::Damaged], "b".into()));
}

#[test]
fn a_half_written_line_is_damage_unless_the_file_is_followed() {
    let site = Site::new();
    let whole = format!("{}\n{}\n", chat("first", "a"), chat("second", "b"));
    site.write("chats.jsonl", &whole[..whole.len() - 10]);
    assert_eq!(kinds(&site.import_with(|options| options.dry_run = true).unwrap()), [ProblemKind::Damaged]);
    let report = follow(&site, 2, |progress| {
        if progress.waiting && progress.messages == 1 {
            site.write("chats.jsonl", &whole);
        }
    });
    assert_eq!((kinds(&report), site.texts("second")), (vec![ProblemKind::Unfinished], "b".into()));
}

#[test]
fn a_cutover_compares_content() {
    let site = Site::new();
    let file = site.write_lines("chats.jsonl", &[chat("c", "a B")]);
    site.import();
    let rewrite = |text| {
        site.store.conversation("c").update("imported-1", json!({"role": "user", "content": text})).run().unwrap();
        site.import_with(|options| options.cutover = true).unwrap()
    };
    assert_eq!(kinds(&rewrite("other")), [ProblemKind::Differs]);
    assert!(file.exists());
    let report = rewrite("a");
    assert!(!file.exists() && report.backups[0].contains("chats.jsonl.pre-turnstore-20"));
}

#[test]
fn a_store_inside_the_folder_is_no_source() {
    let mut site = Site::new();
    site.store = Store::open(site.source.join("turnstore.db")).unwrap();
    site.write_lines("chats.jsonl", &[chat("c", "a B")]);
    let report = site.import_with(|options| options.cutover = true).unwrap();
    assert_eq!((report.sources.len(), report.backups.len(), report.faults), (1, 1, 0));
}

#[test]
fn a_line_without_an_id_is_not_merged_with_the_one_that_stood_there() {
    let site = Site::new();
    let import = |chats: &[&str]| {
        let lines: Vec<_> = chats.iter().map(|words| json!({"messages": chat("", words)["messages"]})).collect();
        site.write_lines("chats.jsonl", &lines);
        kinds(&site.import())
    };
    assert_eq!(import(&["a B", "c D"]), []);
    assert_eq!(import(&["a B e", "c D"]), []);
    assert_eq!(import(&["c D"]), [ProblemKind::Taken]);
    assert_eq!(import(&["a B e", "c X"]), [ProblemKind::Taken]);
    assert_eq!(["chats-1", "chats-2"].map(|id| site.texts(id)), ["a B e", "c D"]);
}

#[test]
fn a_table_that_is_left_unread_is_named_and_stops_a_cutover() {
    let site = Site::with("langchain/sql");
    site.sql("history.db", "CREATE TABLE support AS SELECT * FROM message_store");
    assert_eq!(kinds(&site.import()), [ProblemKind::Unsupported]);
    let refused = site.import_with(|options| options.cutover = true).unwrap();
    assert!(refused.faults == 1 && refused.backups.is_empty());
    let chosen = site.import_with(|options| options.table = Some("message_store".into())).unwrap();
    assert_eq!(kinds(&chosen), []);
}

#[test]
fn the_cutover_of_a_database_that_was_set_aside_leaves_the_live_files() {
    let site = Site::with("a2acalling/sqlite/store");
    let old = site.source.join("a2a-conversations.db.bak.1772442000000");
    std::fs::rename(site.source.join("a2a-conversations.db"), &old).unwrap();
    let report = site.import_with(|options| (options.path, options.cutover) = (old.clone(), true)).unwrap();
    assert_eq!(report.faults, 0);
    assert!(!old.exists() && site.source.join("a2a-events.db").exists());
}

#[test]
fn files_of_one_name_without_ids_are_not_merged() {
    let site = Site::new();
    for (folder, words) in [("x", "a"), ("y", "a B"), ("z", "a")] {
        site.write_lines(&format!("{folder}/train.jsonl"), &[json!({"messages": chat("", words)["messages"]})]);
    }
    assert_eq!((kinds(&site.import()), site.texts("train-1")), (vec![ProblemKind::Taken], "a".into()));
}

#[test]
fn a_dry_run_foresees_ids_that_repeat_within_the_source() {
    let site = Site::new();
    site.write_lines("chats.jsonl", &[chat("c", "a B"), chat("c", "x Y"), chat("d", "a"), chat("d", "a B")]);
    let foreseen = site.import_with(|options| options.dry_run = true).unwrap();
    for report in [foreseen, site.import()] {
        assert_eq!((kinds(&report), report.conversations, report.messages), (vec![ProblemKind::Taken], 2, 4));
    }
}

#[test]
fn new_messages_reopen_a_conversation_that_was_ended_here() {
    let site = Site::new();
    site.write_lines("chats.jsonl", &[chat("c", "a B")]);
    site.import();
    site.store.conversation("c").time_out().run().unwrap();
    site.import();
    assert_eq!(site.store.conversation("c").info().run().unwrap().status, turnstore::Status::TimedOut);
    site.write_lines("chats.jsonl", &[chat("c", "a B c")]);
    assert_eq!((kinds(&site.import()), site.texts("c")), (vec![], "a B c".into()));
}
