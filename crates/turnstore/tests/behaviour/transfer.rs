//! Export, mirror, backup, copy, verify and stats.

use std::fs;
use std::path::Path;

use serde_json::json;
use turnstore::{ChatKind, ErrorCode, ExportRow, Format, Json, NewEntry, Route, Store, Usage};

use crate::support::{Db, assistant, call, code, result, seconds, texts, user};

on_each_database!(
    an_export_restores_equal_in_another_namespace,
    a_copy_there_and_back_keeps_queues_and_cursors,
    an_export_replaces_no_file_unasked,
    messages_export_in_a_format_or_as_markdown,
    a_mirror_follows_changes_under_any_id,
    a_new_store_does_not_wipe_the_mirror_of_a_lost_one,
    a_path_with_a_tilde_makes_no_folder_of_that_name,
    stats_count_what_there_is,
);

/// Something of every feature, with compressed messages, full queues and a deleted conversation.
fn filled(db: &Db) -> Store {
    let store = db.open();
    let chat = store.conversation("chat");
    let awkward: Json = r#"{"role":"user","content":"cut \ud83d \u0000 parcel","n":1e999}"#.parse().unwrap();
    chat.append(awkward).ids(["first"]).key("once").run().unwrap();
    for round in 0..150 {
        chat.append(vec![call("c"), result("c", &format!("{round} {}", "in transit ".repeat(40)))]).run().unwrap();
    }
    let mut reply = NewEntry::new(assistant("Soon."));
    (reply.model, reply.usage) = (Some("m".into()), Some(Usage::new(7, 2)));
    chat.append_entries(vec![reply.clone(), reply]).run().unwrap();
    chat.set_state("null\0", json!(null)).run().unwrap();
    chat.pin("system", "Be brief.").run().unwrap();
    chat.note("Mind the time.").run().unwrap();
    chat.set_summary().summary("A parcel.").run().unwrap();
    chat.compact().summary("So far.").run().unwrap();
    let route = Route::new("bot", "telegram", ChatKind::Direct, "7");
    chat.set_route(&route).run().unwrap();
    store.set_scene(&route).run().unwrap();
    store.set_account("bot").last_conversation("chat").run().unwrap();
    store.set_state("own", json!(1)).run().unwrap();
    store.conversation("gone").append(user("Bye")).run().unwrap();
    store.conversation("gone").delete().run().unwrap();
    db.advance(seconds(86_400 * 2));
    store.prune().compress_after_days(1.0).run().unwrap();
    store.search("parcel").run().unwrap();
    chat.deliver(json!("first out")).run().unwrap();
    chat.deliver(json!("second out")).run().unwrap();
    chat.send(user("Waiting")).run().unwrap();
    store
}

fn exported(store: &Store) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export.jsonl");
    store.export(path.to_str().unwrap()).run().unwrap();
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn assert_works_on(store: &Store) {
    assert_eq!(store.verify().run().unwrap().damage, []);
    assert_eq!(store.search("parcel").run().unwrap().items.len(), 1);
    assert_eq!(store.account("bot").run().unwrap().unwrap().last_conversation.unwrap(), "chat");
    let delivery = store.next_delivery().run().unwrap().unwrap();
    assert_eq!(delivery.claim().payload, json!("first out"));
    delivery.ack().run().unwrap();
    let turn = store.next_turn().run().unwrap().unwrap();
    assert_eq!(turn.append(assistant("Here.")).run().unwrap().seqs, [305]);
    turn.commit().run().unwrap();
}

fn an_export_restores_equal_in_another_namespace(db: &Db) {
    let store = filled(db);
    let (text, other) = (exported(&store), store.namespace("other"));
    let rows: Vec<ExportRow> = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let (of_chat, own): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.conversation.is_some());
    assert!(other.conversation("chat").restore(of_chat.clone()).dry_run(true).run().unwrap().created);
    assert_eq!(other.list().run().unwrap().items, []);

    other.restore(own).run().unwrap();
    let restored = other.conversation("chat").restore(of_chat.clone()).run().unwrap();
    assert_eq!((restored.messages, restored.damaged), (303, vec![]));
    assert!(exported(&other) == text);
    assert_eq!(other.conversation("chat").entries().run(), store.conversation("chat").entries().run());
    assert_works_on(&other);

    store.conversation("taken").append(user("Mine")).run().unwrap();
    assert_eq!(code(store.conversation("taken").restore(of_chat).run()), ErrorCode::Conflict);
    assert_eq!(texts(&store.conversation("taken")), ["Mine"]);
}

fn a_copy_there_and_back_keeps_queues_and_cursors(db: &Db) {
    let (first, last) = (Db::sqlite(), Db::sqlite());
    let store = filled(&first);
    let copied = store.copy(&db.location).run().unwrap();
    assert!(copied.rows["messages"] == 303 && copied.rows["message_blocks"] > 0);
    assert_eq!(code(store.copy(&db.location).run()), ErrorCode::Conflict);
    assert_eq!(code(store.copy(&first.location).run()), ErrorCode::Conflict);
    assert_eq!(db.open().copy(&last.location).run().unwrap(), copied);

    for db in [db, &last] {
        db.advance(seconds(86_400 * 3));
        let copy = db.open();
        assert!(exported(&copy) == exported(&store));
        assert_eq!(copy.events().after(100).run(), store.events().after(100).run());
        assert_eq!(copy.conversation("gone").append(user("Back")).run().unwrap().seqs, [2]);
        assert_works_on(&copy);
    }
}

fn an_export_replaces_no_file_unasked(db: &Db) {
    let (store, folder) = (db.open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("out.jsonl").to_str().unwrap().to_owned();
    assert_eq!(code(store.export(&path).conversations(["none"]).run()), ErrorCode::NotFound);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    store.export(&path).run().unwrap();
    assert_eq!(code(store.export(&path).run()), ErrorCode::Conflict);
    store.export(&path).overwrite(true).run().unwrap();
}

fn messages_export_in_a_format_or_as_markdown(db: &Db) {
    let (store, folder) = (db.open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("out").to_str().unwrap().to_owned();
    store.conversation("<b>").append(user("```\n# Not a heading")).run().unwrap();
    store.export(&path).markdown(true).run().unwrap();
    let markdown = "# \\<b\\>\n\n## user · 2030-01-01T00:00:00.000Z\n\n````text\n```\n# Not a heading\n````\n\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), markdown);
    store.export(&path).format(Format::Gemini).overwrite(true).run().unwrap();
    let messages = json!([{"role": "user", "parts": [{"text": "```\n# Not a heading"}]}]);
    let line: Json = fs::read_to_string(&path).unwrap().parse().unwrap();
    assert_eq!(line, json!({"id": "<b>", "format": "gemini", "messages": messages}));
}

fn a_mirror_follows_changes_under_any_id(db: &Db) {
    let (store, folder) = (db.open_with(db.options().event_retention(16)), tempfile::tempdir().unwrap());
    let mirror = || {
        let mirrored = store.mirror(folder.path().to_str().unwrap()).run().unwrap();
        (mirrored.written, mirrored.removed)
    };
    for id in ["../up", "a/b", "a_b", "A_B", ".", &"é".repeat(256)] {
        store.conversation(id).append(user("Hi")).run().unwrap();
    }
    assert_eq!([mirror(), mirror()], [(6, 0), (0, 0)]);
    store.conversation("a/b").append(user("More")).run().unwrap();
    store.conversation(".").delete().run().unwrap();
    assert_eq!(mirror(), (1, 1));

    store.conversation("../up").delete().run().unwrap();
    (0..40).for_each(|_| drop(store.conversation("a_b").append(user("Again")).run().unwrap()));
    assert_eq!(mirror(), (4, 1), "it has fallen behind the events");
    let files = fs::read_dir(folder.path()).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    assert_eq!(files.filter(|text| text.contains("More")).count(), 1);
}

fn a_new_store_does_not_wipe_the_mirror_of_a_lost_one(db: &Db) {
    let (lost, folder) = (Store::open(":memory:").unwrap(), tempfile::tempdir().unwrap());
    let mirror = |store: &Store| store.mirror(folder.path().to_str().unwrap()).run();
    let append = |store: &Store, id, times| {
        (0..times).for_each(|_| drop(store.conversation(id).append(user("Hi")).run().unwrap()))
    };
    append(&lost, "old", 5);
    mirror(&lost).unwrap();

    let store = db.open_with(db.options().event_retention(16));
    for appends in [1, 8] {
        append(&store, "new", appends);
        assert_eq!(code(mirror(&store)), ErrorCode::Conflict);
    }
    // By now its events no longer show whose folder it is.
    append(&store, "new", 40);
    assert_eq!(mirror(&store).map(|mirrored| (mirrored.written, mirrored.removed)).unwrap(), (1, 0));
}

fn a_path_with_a_tilde_makes_no_folder_of_that_name(db: &Db) {
    let store = db.open();
    let errors = [
        Store::open("~/a.db").unwrap_err(),
        store.export("~/a.jsonl").run().unwrap_err(),
        store.mirror("~/mirror").run().unwrap_err(),
        store.copy("~/a.db").run().unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.message().contains("only a shell")), "{errors:?}");
    assert!(!Path::new("~").exists());
}

fn stats_count_what_there_is(db: &Db) {
    let store = filled(db);
    store.namespace("other").conversation("c").append(user("Hi")).run().unwrap();
    let stats = store.stats().run().unwrap();
    assert_eq!((stats.conversations["active"], stats.messages["tool"], stats.messages["user"]), (1, 150, 1));
    assert_eq!((stats.inbox, stats.deliveries["waiting"], stats.state_documents), (1, 2, 1));
    assert!(stats.compressed_messages > 0 && stats.message_bytes > 66_000 && stats.database_bytes > 0);
    let usage = &stats.usage[0];
    assert_eq!((usage.model.as_deref(), usage.replies, usage.tokens.input_tokens), (Some("m"), 2, 14));
    assert_eq!(store.stats().all_namespaces(true).run().unwrap().messages["user"], 2);
}

#[test]
fn a_backup_of_a_busy_sqlite_store_is_consistent() {
    let (db, to) = (Db::sqlite(), Db::sqlite());
    let store = filled(&db);
    std::thread::scope(|threads| {
        let writer = threads.spawn(|| {
            (0..200)
                .for_each(|_| drop(store.conversation("busy").append(vec![user("a"), assistant("b")]).run().unwrap()));
        });
        store.backup(&to.location).run().unwrap();
        writer.join().unwrap();
    });
    assert_eq!(code(store.backup(&to.location).run()), ErrorCode::Conflict);
    assert_eq!(code(store.export(&db.location).overwrite(true).run()), ErrorCode::Invalid);
    assert_eq!(fs::read_dir(Path::new(&to.location).parent().unwrap()).unwrap().count(), 1);
    to.advance(seconds(86_400 * 3));
    assert_eq!(texts(&to.open().conversation("busy")).len() % 2, 0);
    assert_works_on(&to.open());
}

#[test]
fn a_sqlite_store_in_memory_can_be_backed_up() {
    let (store, to) = (Store::open(":memory:").unwrap(), Db::sqlite());
    store.conversation("c").append(user("Hi")).run().unwrap();
    store.backup(&to.location).run().unwrap();
    assert_eq!(texts(&to.open().conversation("c")), ["Hi"]);
}

#[test]
fn verify_names_each_kind_of_damage_on_sqlite() {
    let db = Db::sqlite();
    let store = filled(&db);
    for (damage, named) in [
        ("UPDATE messages SET block = NULL, payload = x'7b' WHERE seq = 2", "the message is damaged"),
        ("UPDATE message_blocks SET data = x'00'", "the message is damaged"),
        ("DELETE FROM messages WHERE seq = 2", "count of messages"),
        ("UPDATE conversations SET last_seq = 1", "past its last seq"),
        ("UPDATE conversations SET state_revision = 0", "past its last revision"),
        ("UPDATE conversations SET turn = 'lost' WHERE id = 'chat'", "has no record"),
        ("UPDATE conversations SET ready = NULL", "no worker"),
        ("UPDATE conversations SET id = 'renamed' WHERE id = 'chat'", "hash of its id"),
        ("UPDATE message_ids SET seq = 2 WHERE id = 'first'", "leads to another"),
        ("UPDATE deliveries SET ready = NULL", "outbox"),
        ("UPDATE state SET value = x'7b'", "not JSON"),
        ("UPDATE pins SET conversation = x'00'", "does not exist"),
        ("DELETE FROM events WHERE position = 5", "gap"),
    ] {
        let copy = Db::sqlite();
        store.backup(&copy.location).run().unwrap();
        rusqlite::Connection::open(&copy.location).unwrap().execute_batch(damage).unwrap();
        let found = copy.open().verify().run().unwrap();
        assert!(!found.ok && found.damage.iter().any(|each| each.message.contains(named)), "{damage}: {found:?}");
    }
}
