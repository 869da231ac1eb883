//! `prune`: compressed messages behave like any others, and nothing goes that was not asked for.

use std::time::Duration;

use serde_json::{Value, json};
use turnstore::{Conversation, ErrorCode, Json, Pruned, Store};

use crate::support::*;

on_each_database!(
    only_old_complete_messages_are_compressed,
    compressed_messages_read_and_fork_unchanged,
    compressed_messages_edit_like_any_others,
    only_ended_conversations_are_deleted_and_only_if_asked,
    a_conversation_with_work_waiting_is_kept,
    records_are_forgotten_only_if_asked,
    other_namespaces_are_pruned_only_if_asked,
    an_age_is_zero_or_more_days,
);

fn days(count: u64) -> Duration {
    seconds(count * 86_400)
}

fn compress_all(store: &Store) -> u64 {
    store.prune().compress_after_days(0.0).run().unwrap().messages_compressed
}

/// Enough for several blocks.
fn long_log() -> Vec<Value> {
    (1..=60).map(|number| user(&format!("number{number} {}", "filler ".repeat(400)))).collect()
}

fn ended(store: &Store, id: &str) -> Conversation {
    let chat = store.conversation(id);
    chat.append(vec![user("Hi"), assistant("Hello")]).run().unwrap();
    chat.time_out().run().unwrap();
    chat
}

fn ids(store: &Store) -> Vec<String> {
    let mut ids: Vec<_> = store.list().run().unwrap().items.into_iter().map(|chat| chat.id).collect();
    ids.sort();
    ids
}

/// The counts that a dry run can foresee.
fn counts(mut pruned: Pruned) -> Pruned {
    pruned.bytes_freed = 0;
    pruned
}

fn only_old_complete_messages_are_compressed(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(vec![user("a"), assistant("b")]).run().unwrap();
    chat.append(user("a page")).transient("browser").run().unwrap();
    chat.draft("draft", assistant("half")).run().unwrap();
    chat.flush().run().unwrap();
    db.advance(days(6));
    chat.append(user("c")).run().unwrap();
    assert_eq!(store.prune().run().unwrap().messages_compressed, 0);

    db.advance(days(1));
    let (before, foreseen) = (chat.info().run().unwrap(), store.prune().dry_run(true).run().unwrap());
    let bytes = (user("a").to_string() + &assistant("b").to_string()).len() as u64;
    assert_eq!((foreseen.messages_compressed, foreseen.bytes_compressed), (2, bytes));
    assert_eq!(counts(store.prune().run().unwrap()), foreseen);
    assert_eq!(store.prune().run().unwrap().messages_compressed, 0);
    assert_eq!(compress_all(&store), 1);
    assert_eq!(texts(&chat), ["a", "b", "a page", "half", "c"]);
    assert_eq!(chat.info().run().unwrap(), before);
}

fn compressed_messages_read_and_fork_unchanged(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let odd: Json = r#"{"role":"user","content":"cut \ud83d \u0000","n":1e999,"new":{"a":[]}}"#.parse().unwrap();
    chat.append(&odd).sender("ann").metadata(json!({"k": 1})).run().unwrap();
    chat.append(long_log()).run().unwrap();
    chat.append(assistant(&"large ".repeat(300_000))).run().unwrap();
    let before = chat.entries().run().unwrap();

    assert_eq!(compress_all(&store), 62);
    assert!(chat.entries().run().unwrap() == before);
    assert_eq!(chat.messages().run().unwrap()[0].as_str(), odd.as_str());
    assert!(chat.entries().after(20).limit(30).run().unwrap() == before[20..50]);
    assert_eq!(chat.entry(&before[40].id).run().unwrap(), before[40]);
    assert_eq!(store.search("number33").run().unwrap().items[0].seq, 34);

    chat.fork().id("fork").run().unwrap();
    chat.delete().run().unwrap();
    assert!(store.conversation("fork").entries().run().unwrap() == before);
}

fn compressed_messages_edit_like_any_others(db: &Db) {
    let store = db.open();
    let (packed, plain) = (store.conversation("c"), store.namespace("plain").conversation("c"));
    let edits: [&dyn Fn(&Conversation); 8] = [
        &|chat| drop(chat.append(long_log()).ids(Vec::from_iter((1..=60).map(|it| it.to_string()))).run().unwrap()),
        &|chat| drop(chat.update("1", user("first")).run().unwrap()),
        &|chat| drop(chat.update("1", user("first again")).metadata(json!(1)).run().unwrap()),
        &|chat| assert!(chat.remove("2").run().unwrap().removed > 0),
        &|chat| assert!(chat.pop().run().unwrap().unwrap().as_str().contains("number60")),
        &|chat| assert!(chat.truncate(30).run().unwrap().removed > 0),
        &|chat| drop(chat.replace(user("last")).suffix(long_log()[28..30].to_vec()).ids(["z"]).run().unwrap()),
        &|chat| assert!(chat.clear().run().unwrap().removed > 0),
    ];
    for edit in edits {
        edit(&packed);
        edit(&plain);
        assert!(packed.entries().run().unwrap() == plain.entries().run().unwrap());
        assert_eq!(packed.info().run().unwrap().last_user_message, plain.info().run().unwrap().last_user_message);
        compress_all(&store);
        assert!(packed.entries().run().unwrap() == plain.entries().run().unwrap());
    }
}

fn only_ended_conversations_are_deleted_and_only_if_asked(db: &Db) {
    let store = db.open();
    store.conversation("active").append(user("Hi")).run().unwrap();
    ended(&store, "old");
    ended(&store, "reopened").reopen().run().unwrap();
    let late = store.conversation("ended late");
    late.append(user("Hi")).run().unwrap();
    db.advance(days(1));
    late.conclude().run().unwrap();
    db.advance(days(89));

    let foreseen = store.prune().delete_after_days(90.0).dry_run(true).run().unwrap();
    assert_eq!((foreseen.conversations_deleted, foreseen.messages_deleted, foreseen.messages_compressed), (1, 2, 4));
    assert_eq!(store.prune().compress_after_days(1e9).run().unwrap().conversations_deleted, 0);
    assert_eq!(ids(&store), ["active", "ended late", "old", "reopened"]);
    assert_eq!(counts(store.prune().delete_after_days(90.0).run().unwrap()), foreseen);
    assert_eq!(ids(&store), ["active", "ended late", "reopened"]);
    store.prune().delete_after_days(0.0).run().unwrap();
    assert_eq!(ids(&store), ["active", "reopened"]);
}

fn a_conversation_with_work_waiting_is_kept(db: &Db) {
    let store = db.open();
    let [dead_turn, suspended, input, dead_letter, delivery] =
        ["dead turn", "suspended", "input", "dead letter", "delivery"].map(|id| store.conversation(id));
    dead_turn.send(user("Hi")).run().unwrap();
    store.next_turn().run().unwrap().unwrap().fail().retry(false).run().unwrap();
    suspended.send(user("Hi")).run().unwrap();
    store.next_turn().run().unwrap().unwrap().suspend().run().unwrap();
    input.send(user("Hi")).wake(false).run().unwrap();
    dead_letter.deliver(json!(1)).run().unwrap();
    store.next_delivery().run().unwrap().unwrap().reject().run().unwrap();
    delivery.deliver(json!(1)).run().unwrap();
    for chat in [&dead_turn, &suspended, &input, &dead_letter, &delivery] {
        chat.time_out().run().unwrap();
    }

    let prune =
        || store.prune().delete_after_days(0.0).run().map(|it| (it.conversations_deleted, it.conversations_kept));
    assert_eq!(prune(), Ok((0, 5)));
    store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    dead_turn.purge_turns().run().unwrap();
    assert_eq!(prune(), Ok((2, 3)));
    assert_eq!(ids(&store), ["dead letter", "input", "suspended"]);
}

fn records_are_forgotten_only_if_asked(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    let work = |key: &str| {
        chat.send(user("Hi")).key(key).run().unwrap();
        let turn = store.next_turn().run().unwrap().unwrap();
        turn.deliver(json!(1)).run().unwrap();
        turn.commit().run().unwrap();
        store.next_delivery().run().unwrap().unwrap().ack().run().unwrap();
    };
    work("old");
    store.set_state("plan", json!(1)).key("of the namespace").run().unwrap();
    chat.send(user("Hi")).run().unwrap();
    store.next_turn().run().unwrap().unwrap().fail().retry(false).run().unwrap();
    chat.deliver(json!(2)).run().unwrap();
    store.next_delivery().run().unwrap().unwrap().reject().run().unwrap();
    db.advance(days(30));
    work("new");

    let forgotten = |it: Pruned| (it.keys_forgotten, it.turns_forgotten, it.deliveries_forgotten);
    assert_eq!(forgotten(store.prune().delete_after_days(0.0).run().unwrap()), (0, 0, 0));
    let forget =
        || store.prune().forget_keys_after_days(30.0).forget_turns_after_days(30.0).forget_deliveries_after_days(30.0);
    assert_eq!(forgotten(forget().dry_run(true).run().unwrap()), (2, 1, 1));
    assert_eq!(forgotten(forget().run().unwrap()), (2, 1, 1));
    assert_eq!(forgotten(forget().run().unwrap()), (0, 0, 0));

    assert_eq!((chat.turns().run().unwrap().items.len(), chat.outbox().run().unwrap().items.len()), (2, 2));
    assert_eq!(texts(&chat).len(), 3);
    assert_eq!(code(chat.append(user("other")).key("new").run()), ErrorCode::Conflict);
    chat.append(user("other")).key("old").run().unwrap();
}

fn other_namespaces_are_pruned_only_if_asked(db: &Db) {
    let (store, other) = (db.open(), db.open().namespace("other"));
    ended(&store, "c");
    ended(&other, "c");
    assert_eq!(store.prune().delete_after_days(0.0).run().unwrap().conversations_deleted, 1);
    assert_eq!(ids(&other), ["c"]);
    store.prune().delete_after_days(0.0).all_namespaces(true).run().unwrap();
    assert!(ids(&other).is_empty());
}

fn an_age_is_zero_or_more_days(db: &Db) {
    let store = db.open();
    ended(&store, "c");
    for age in [-1.0, f64::NAN] {
        let error = store.prune().delete_after_days(0.0).forget_keys_after_days(age).run().unwrap_err();
        assert!(error.code() == ErrorCode::Invalid && error.message().contains("forget_keys_after_days"), "{error}");
    }
    assert_eq!(store.prune().delete_after_days(f64::INFINITY).run().unwrap().conversations_deleted, 0);
    assert_eq!(ids(&store), ["c"]);
}

#[test]
fn a_sqlite_file_shrinks_and_daily_runs_share_a_block() {
    let db = Db::sqlite();
    let (store, size) = (db.open(), || std::fs::metadata(&db.location).unwrap().len());
    for _ in 0..20 {
        store.conversation("large").append(long_log()).run().unwrap();
    }
    store.vacuum().run().unwrap();
    let before = size();
    assert!(store.prune().compress_after_days(0.0).run().unwrap().bytes_freed > before / 2 && size() < before / 5);

    store.conversation("large").clear().run().unwrap();
    for _ in 0..5 {
        store.conversation("slow").append(user("Hi")).run().unwrap();
        compress_all(&store);
    }
    let file = rusqlite::Connection::open(&db.location).unwrap();
    assert_eq!(file.query_row("SELECT count(*) FROM message_blocks", [], |row| row.get(0)), Ok(1));
}
