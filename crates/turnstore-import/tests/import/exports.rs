//! turnstore's own export, read back from a file.

use std::fs;

use serde_json::json;
use turnstore::{ErrorCode, Format, Store};
use turnstore_import::ProblemKind;

use crate::support::{Site, chat, kinds};

fn export(store: &Store, to: &Site) -> String {
    let path = to.source.join("export.jsonl");
    store.export(path.to_str().unwrap()).all_namespaces(true).overwrite(true).run().unwrap();
    fs::read_to_string(path).unwrap()
}

fn with_chats(chats: &[serde_json::Value]) -> Site {
    let site = Site::new();
    site.write_lines("chats.jsonl", chats);
    site.import();
    site
}

#[test]
fn an_export_imports_back_equal_and_once() {
    let long = with_chats(&[chat("long", &vec!["x".repeat(5000); 900].join(" "))]);
    long.store.namespace("other").conversation("c").send(json!({"role": "user", "content": "Hi"})).run().unwrap();
    for from in [Site::with("bncr/sqlite/store"), Site::with("a2acalling/sqlite/store"), long] {
        from.import();
        let to = Site::new();
        let text = export(&from.store, &to);
        let foreseen = to.import_with(|options| options.dry_run = true).unwrap();
        let (first, second) = (to.import(), to.import());
        assert_eq!((kinds(&first), &first), (vec![], &foreseen));
        assert_eq!((kinds(&second), second.messages, second.records), (vec![], 0, 0));
        assert!(export(&to.store, &to) == text);
        assert_eq!(to.store.verify().run().unwrap().damage, []);
    }
}

#[test]
fn a_later_export_adds_what_is_new_unless_the_two_have_parted() {
    let (from, to) = (with_chats(&[chat("c", "a B")]), Site::new());
    let append = |site: &Site, text| {
        site.store.conversation("c").append(json!({"role": "user", "content": text})).run().unwrap()
    };
    let carry = || {
        export(&from.store, &to);
        kinds(&to.import())
    };
    carry();
    append(&from, "c");
    assert_eq!((carry(), to.texts("c")), (vec![], "a B c".into()));
    assert_eq!(append(&to, "here").seqs, [4]);
    assert_eq!(carry(), []);
    append(&from, "there");
    append(&from, "more");
    assert_eq!((carry(), to.texts("c")), (vec![ProblemKind::Taken], "a B c here".into()));
}

#[test]
fn a_damaged_export_gives_the_rest_and_a_sound_one_mends_it() {
    let (from, to) = (with_chats(&[chat("c", "a B c D")]), Site::new());
    let text = export(&from.store, &to);
    let cut = &text[..text.find(r#"{"end""#).unwrap()];
    to.write(
        "export.jsonl",
        cut.replacen(r#""role":"assistant""#, r#""role":"assistant"}}}"#, 1).replacen(r#""seq":3"#, r#""seq":"3""#, 1),
    );
    assert_eq!((kinds(&to.import()), to.texts("c")), (vec![ProblemKind::Damaged; 3], "a D".into()));
    assert_eq!(to.store.verify().run().unwrap().damage, []);

    to.write("export.jsonl", text.replace('\n', "\r\n"));
    assert_eq!((kinds(&to.import()), to.texts("c")), (vec![], "a B c D".into()));
    to.write("export.jsonl", text.replace("export\":2", "export\":3"));
    assert_eq!(to.import_with(|_| {}).unwrap_err().code(), ErrorCode::UnsupportedVersion);
}

#[test]
fn an_export_of_versions_that_is_cut_short_gives_a_sound_store_and_a_whole_one_mends_it() {
    let from = Site::new();
    let (chat, said) = (from.store.conversation("c"), |text| json!({"role": "user", "content": text}));
    chat.append(vec![said("a"), said("b")]).ids(["a", "b"]).run().unwrap();
    chat.edit("b", said("c")).run().unwrap();
    chat.edit("a", said("d")).run().unwrap();
    chat.switch("b").run().unwrap();
    let whole = export(&from.store, &from);
    for count in 2..10 {
        let to = Site::new();
        to.write("export.jsonl", whole.split_inclusive('\n').take(count).collect::<String>());
        assert_eq!(
            (kinds(&to.import()), to.store.verify().run().unwrap().damage),
            (vec![ProblemKind::Damaged], vec![])
        );
        to.write("export.jsonl", &whole);
        assert_eq!((kinds(&to.import()), to.store.verify().run().unwrap().damage), (vec![], vec![]), "{count} lines");
        assert_eq!(to.store.conversation("c").tree().run().unwrap(), chat.tree().run().unwrap(), "{count} lines");
    }
}

#[test]
fn a_thread_goes_on_without_a_message_that_its_export_lost_until_a_sound_one_brings_it() {
    let from = Site::new();
    let long = "A long answer. ".repeat(100);
    let said = |id, text: &str| json!({"__message__": {"type": "human", "data": {"id": id, "content": text}}});
    let values = json!({"messages": {"__messages__": [said("a", "Short"), said("b", &long)]}, "answer": long});
    let read = |site: &Site| json!(site.store.conversation("c").checkpoints().run().unwrap());
    from.store.conversation("c").save_checkpoint(json!({"id": "1", "channel_values": values})).run().unwrap();
    let whole = export(&from.store, &from);

    let to = Site::new();
    let is_lost = |line: &&str| line.contains(r#""table":"messages""#) && line.contains("A long answer");
    to.write("export.jsonl", whole.split_inclusive('\n').filter(|line| !is_lost(line)).collect::<String>());
    to.import();
    assert_eq!(to.store.verify().run().unwrap().damage, []);
    assert!(read(&to).to_string().contains("Short"));
    to.write("export.jsonl", &whole);
    assert_eq!((kinds(&to.import()), to.store.verify().run().unwrap().damage), (vec![], vec![]));
    assert_eq!(read(&to)["items"][0]["checkpoint"], read(&from)["items"][0]["checkpoint"]);
}

#[test]
fn an_export_in_a_providers_format_imports_in_that_format() {
    let (from, to) = (with_chats(&[chat("c", "a B")]), Site::new());
    from.store.export(to.source.join("gemini.jsonl").to_str().unwrap()).format(Format::Gemini).run().unwrap();
    to.import();
    assert_eq!(to.messages("c")[1], json!({"role": "model", "parts": [{"text": "B"}]}));
}

#[test]
fn an_export_that_has_lost_a_whole_line_is_damaged() {
    let (from, to) = (with_chats(&[chat("c", "a B c")]), Site::new());
    let text = export(&from.store, &to);
    let kept: String = text.split_inclusive('\n').filter(|line| !line.contains(r#""content":"B""#)).collect();
    to.write("export.jsonl", kept);
    assert_eq!((kinds(&to.import()), to.texts("c")), (vec![ProblemKind::Damaged], "a c".into()));

    to.write("export.jsonl", text.repeat(2));
    assert_eq!((kinds(&to.import()), to.texts("c")), (vec![], "a B c".into()));
}

#[test]
fn a_damaged_row_of_a_queue_holds_up_no_other() {
    let from = Site::new();
    let (chat, hello) = (from.store.conversation("c"), json!({"role": "user", "content": "Hi"}));
    chat.turn().input(&hello).run().unwrap().detach();
    chat.send(json!({"role": "user", "content": "first"})).run().unwrap();
    chat.send(json!({"role": "user", "content": "second"})).run().unwrap();
    chat.deliver(json!("first")).run().unwrap();
    chat.deliver(json!("second")).run().unwrap();

    let to = Site::new();
    let text = export(&from.store, &to)
        .replacen(r#""state":"running""#, r#""state":"walking""#, 1)
        .replacen(r#""role":"user","content":"first""#, r#""role":"robot""#, 1)
        .replacen(r#""attempt":0"#, r#""attempt":-1"#, 1)
        .replacen(r#""last_seq":1"#, r#""last_seq":0"#, 1);
    to.write("export.jsonl", text);
    assert_eq!(kinds(&to.import()), [ProblemKind::Damaged; 3]);
    assert_eq!(to.store.verify().run().unwrap().damage, []);
    to.store.next_turn().run().unwrap().unwrap().commit().run().unwrap();
    assert_eq!(to.texts("c"), "Hi second");
    assert!(to.store.next_delivery().run().unwrap().is_some());
}

#[test]
fn the_row_of_a_namespace_brings_no_work() {
    let (from, to) = (Site::new(), Site::new());
    from.store.set_state("s", json!(1)).run().unwrap();
    let text = export(&from.store, &to);
    assert!(text.contains(r#""last_seq":0"#));
    to.write("export.jsonl", text.replace(r#""last_seq":0"#, r#""last_seq":0,"turn":"t","token":1,"ready":1"#));
    to.import();
    assert_eq!(to.store.verify().run().unwrap().damage, []);
    assert!(to.store.next_turn().all_namespaces(true).run().unwrap().is_none());
    assert!(to.store.get_state("s").run().unwrap().is_some());
}

#[test]
fn input_that_wakes_a_worker_before_it_is_due_is_damaged() {
    let (from, to) = (Site::new(), Site::new());
    from.store.conversation("c").send(json!({"role": "user", "content": "Hi"})).run().unwrap();
    to.write("export.jsonl", export(&from.store, &to).replace(r#""due_at":0"#, r#""due_at":99000000000000"#));
    assert_eq!(kinds(&to.import()), [ProblemKind::Damaged]);
    assert!(to.store.next_turn().run().unwrap().is_none());
}
