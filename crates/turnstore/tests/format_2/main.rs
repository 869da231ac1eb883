//! Stores with what is new in format version 2, which every later version must open. `docs/releasing.md` has the rules.

mod contents;
#[path = "../shared/databases.rs"]
mod databases;
#[path = "../shared/fixtures.rs"]
mod fixtures;
#[allow(dead_code, reason = "the writer shares it")]
mod samples;

use std::ops::ControlFlow;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::json;
use turnstore::{Options, Store, Time};
use turnstore_import::{ImportOptions, import};

use self::databases::{Database, Sqlite, assert_schema_is_a_new_stores, on_each_database};
use self::fixtures::{LATER, folder, has, open, user};
use self::samples::{Vowels, png};

on_each_database!(every_feature_reads_back_and_goes_on, what_no_export_holds_goes_on_too, the_schema_is_a_new_stores);

fn every_feature_reads_back_and_goes_on<D: Database>() {
    contents::reads_back_and_goes_on(&D::committed(2).location());
}

#[test]
fn every_feature_of_the_export_reads_back_and_goes_on() {
    let database = Sqlite::empty();
    let store = open(&database.location(), Duration::ZERO);
    let report = import(&store, ImportOptions::new(folder(2) + "/export.jsonl"), |_| ControlFlow::Continue(()));
    has(report, json!({"problems": []}));
    store.close().unwrap();
    contents::reads_back_and_goes_on(&database.location());
}

fn state<T: DeserializeOwned>(store: &Store, name: &str) -> T {
    store.get_state(name).run().unwrap().unwrap().value.decode().unwrap()
}

fn what_no_export_holds_goes_on_too<D: Database>() {
    let (database, now) = (D::committed(2), LATER.parse::<Time>().unwrap());
    let store = Store::open_with(database.location(), Options::default().clock(move || now).embedder(Vowels)).unwrap();
    has(store.rules().run(), json!({"redact": true, "event_retention": 500}));
    let key = json!({"conversation": "trip", "tool_activity": false, "expires_at": "2026-03-04T10:00:00.000Z"});
    has(store.find_key(state::<String>(&store, "key")).run(), key);
    assert_eq!(store.conversation("photos").media(state::<String>(&store, "upload")).run().unwrap().data.0, png(2));

    let after_the_run = store.namespace("replies").conversation("trace").context(turnstore::Profile::OpenaiChat).run();
    has(after_the_run, json!({"request": {"messages": [{"content": "Done?"}]}}));

    // The stored index and vectors are used as they are.
    assert_eq!(store.index().run().unwrap(), 0);
    has(store.contact("ada").recall("trip").run(), json!({"by_meaning": true, "warning": null}));
    has(store.namespace("crowd").search("needles").run(), json!({"items": [{"conversation": "300", "seq": 1}]}));

    // With redaction, only the process that began a reply can write to it.
    store.set_rules().redact(false).run().unwrap();
    replies(&store.namespace("replies"));
    assert_eq!(store.verify().run().unwrap().damage, []);
    store.close().unwrap();
}

fn replies(store: &Store) {
    let (stopped, chunks) =
        (store.conversation("stopped"), json!(["It ", {"choices": [{"delta": {"content": "ships"}}]}]));
    let page = stopped.reply_chunks().reply(state::<String>(store, "stopped")).run();
    has(page, json!({"chunks": chunks, "ending": "cancelled"}));
    has(stopped.entries().run(), json!([{"stop_reason": "cancelled", "message": {"content": "It ships"}}]));

    let begun = store.conversation("begun");
    let reply = begun.attach_reply(state::<String>(store, "begun"));
    has(reply.finish().message(json!({"role": "assistant", "content": "Now."})).run(), json!({"ids": ["answer"]}));
    has(begun.notes().run(), json!([]));

    let (chat, (turn, token, reply)) = (store.conversation("streaming"), state::<(String, u64, String)>(store, "held"));
    has(chat.reply_chunks().run(), json!({"id": reply, "chunks": chunks, "ending": null}));
    let turn = chat.attach_turn(turn, token);
    let reply = turn.attach_reply(reply);
    reply.write(" today.").unwrap();
    reply.finish().run().unwrap();
    turn.commit().run().unwrap();
    let answer = json!({"id": "answer", "partial": false, "model": "gpt-5", "message": {"content": "It ships today."}});
    has(chat.entries().run(), json!([{"message": user("When?")}, answer]));
}

fn the_schema_is_a_new_stores<D: Database>() {
    assert_schema_is_a_new_stores::<D>(2);
}

#[test]
fn each_new_column_is_in_use() {
    let migrated = Sqlite::committed(1);
    Store::open(migrated.location()).unwrap().close().unwrap();
    let (new, mut unused) = (migrated.unused_columns(), Sqlite::committed(2).unused_columns());
    // The rows of these tables last only as long as the call that wrote them.
    let is_fleeting = |column: &str| column.starts_with("turn_waiters.") || column.starts_with("unfinished_forks.");
    unused.retain(|column| new.contains(column) && !is_fleeting(column));
    assert_eq!(unused, [""; 0]);
}
