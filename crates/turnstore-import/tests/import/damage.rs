//! Damaged records, and files as people save them.

use serde_json::json;
use turnstore::{ErrorCode, Format};
use turnstore_import::{ProblemKind, Source};

use crate::support::{Site, chat, files, kinds};

#[test]
fn a_damaged_record_is_reported_with_its_line_and_the_rest_is_imported() {
    let site = Site::new();
    let odd = json!({"id": "b", "messages": [{"role": "user", "content": "kept"}, {"role": "robot"}, {}]});
    let long_id = chat(&"x".repeat(600), "a");
    let lines = format!("{{\"messages\": [\n{}\n\n{odd}\n[1]\n{long_id}\n{}\n", chat("a", "a B"), chat("c", "c"));
    let file = site.write("chats.jsonl", [lines.as_bytes(), b"{\"messages\": \"\xff\"}\n"].concat());
    let report = site.import();
    let lines: Vec<_> = report.problems.iter().map(|problem| problem.line.unwrap()).collect();
    assert_eq!((lines, report.faults), (vec![1, 4, 4, 5, 6, 8], 6));
    assert_eq!(report.problems[0].file, file.to_str().unwrap());
    assert_eq!(["a", "b", "c"].map(|id| site.texts(id)), ["a B", "kept", "c"]);
    assert_eq!(site.import_with(|options| options.cutover = true).unwrap().backups, [""; 0]);
}

#[test]
fn a_damaged_row_or_file_hides_no_other() {
    let site = Site::with("a2acalling/sqlite/store");
    site.sql("a2a-conversations.db", "UPDATE messages SET content = 'H4sIAAAA' WHERE rowid = 2");
    let report = site.import();
    assert_eq!((report.messages, report.faults, report.problems[0].row), (16, 1, Some(2)));

    let site = Site::with("polyrob/json/store");
    site.write("ana/cut/memory/message_history.json", "{\"session_id\": \"cut\", \"messages\": [{\"ty");
    site.write(
        "ana/odd/memory/message_history.json",
        "{\"session_id\": \"odd\", \"messages\": [\n{\"type\": \"Odd\"},\n3]}",
    );
    let report = site.import();
    assert_eq!(kinds(&report), [ProblemKind::Damaged, ProblemKind::Dropped, ProblemKind::Damaged]);
    assert_eq!((report.messages, report.problems[2].line), (15, Some(3)));
}

#[test]
fn only_a_missing_or_unreadable_source_is_an_error() {
    let site = Site::new();
    assert_eq!(site.import_with(|options| options.path.push("none")).unwrap_err().code(), ErrorCode::NotFound);
    let file = site.write("notes.txt", "Dear diary");
    assert!(site.import_with(|_| {}).unwrap_err().message().contains("claude-code"));
    let forced = site.import_with(|options| (options.path, options.from) = (file, Some(Source::Dexto)));
    assert!(forced.unwrap_err().message().contains("no database"));
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let resaves: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\n\n{}  \n", text.replace('\n', "\n\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (sample, id) in
        [("codelia/sqlite-jsonl", "sess-invoice"), ("bncr/json-legacy", "tgBot:-1001"), ("polyrob/json", "sess-orders")]
    {
        let clean = Site::with(&format!("{sample}/store"));
        clean.import();
        for resave in resaves {
            let site = Site::with(&format!("{sample}/store"));
            for (path, bytes) in files(&site.source).iter().filter(|(path, _)| path.to_str().unwrap().contains(".json"))
            {
                site.write(path.to_str().unwrap(), resave(str::from_utf8(bytes).unwrap()));
            }
            assert_eq!(site.import().faults, 0, "{sample}");
            assert_eq!(site.messages(id), clean.messages(id), "{sample}");
        }
    }
}

#[test]
fn json_lines_keep_their_text_and_may_be_in_any_format() {
    let site = Site::new();
    let cut = r#"{"role":"user","content":"cut \ud83d \u0000"}"#;
    let call = json!({"role": "assistant", "content": [{"type": "tool_use", "id": "a", "name": "f", "input": {}}]});
    site.write("set.jsonl", format!(r#"{{"system": "Be brief.", "label": 3, "messages": [{cut}, {call}]}}"#));
    site.import();
    let entries = site.entries("set-1");
    assert_eq!((entries.len(), entries[1].message.as_str(), entries[2].format), (3, cut, Format::Anthropic));
    let metadata = site.store.conversation("set-1").info().run().unwrap().metadata;
    assert_eq!(metadata, json!({"imported_from": "jsonl", "label": 3}));
}

#[test]
fn a_column_name_that_is_not_utf8_is_an_error() {
    let site = Site::with("langchain/sql");
    site.sql("history.db", "ALTER TABLE message_store ADD COLUMN caf_ TEXT; VACUUM");
    let mut bytes = std::fs::read(site.source.join("history.db")).unwrap();
    let at = bytes.windows(4).position(|name| name == b"caf_").unwrap();
    bytes[at + 3] = 0xe9;
    site.write("history.db", bytes);
    let error = site.import_with(|_| {}).unwrap_err();
    assert!(error.message().to_lowercase().contains("utf-8"), "{error}");
}
