//! Stores that format version 1 wrote, which every later version must open. `docs/releasing.md` has the rules.
//!
//! The export among them is imported by a test of `turnstore-import`.

mod contents;
#[path = "../shared/databases.rs"]
mod databases;
#[path = "../shared/fixtures.rs"]
mod fixtures;
mod schema_file;

use std::time::Duration;

use serde_json::json;
use turnstore::ErrorCode;

use self::databases::{Database, Sqlite, assert_schema_is_a_new_stores, on_each_database};
use self::fixtures::{LATER, has, open, user};

on_each_database!(
    every_feature_reads_back_and_goes_on,
    what_no_export_holds_goes_on_too,
    the_schema_is_a_new_stores,
    runs_of_opaque_messages_are_found
);

fn every_feature_reads_back_and_goes_on<D: Database>() {
    contents::reads_back_and_goes_on(&D::committed(1).location());
}

fn what_no_export_holds_goes_on_too<D: Database>() {
    let database = D::committed(1);
    let store = open(&database.location(), Duration::ZERO);
    has(store.stats().run(), json!({"compressed_messages": 6}));
    has(store.usage().run(), json!([{"model": "claude-sonnet-5-5", "calls": 1, "input_tokens": 36}]));
    let secret: String = store.get_state("secret").run().unwrap().unwrap().value.decode().unwrap();
    let key = json!({"namespace": "default", "name": "dashboard", "read_only": true, "private_summaries": true});
    has(store.find_key(secret).run(), key);

    let deleted = store.conversation("deleted");
    assert_eq!(deleted.info().run().unwrap_err().code(), ErrorCode::NotFound);
    has(deleted.append(user("Back")).run(), json!({"seqs": [3]}));

    let events = json!([
        {"cursor": 1, "conversation": "archive", "kind": "conversation.created"},
        {"cursor": 2, "conversation": "archive", "kind": "messages.appended", "data": {"first_seq": 1, "last_seq": 1}},
    ]);
    has(store.events().after(0).limit(2).run(), json!({"items": events}));

    let crowd = store.namespace("crowd");
    assert_eq!(crowd.events().after(1).run().unwrap_err().code(), ErrorCode::NotFound);
    has(crowd.search("needle").run(), json!({"items": [{"conversation": "300", "seq": 1, "created_at": LATER}]}));
    crowd.conversation("300").delete().run().unwrap();
    has(crowd.search("needle").run(), json!({"items": []}));
    has(crowd.events().after(1024).run(), json!({"items": [{"cursor": 1025, "kind": "conversation.deleted"}]}));
    assert_eq!(store.verify().run().unwrap().damage, []);
    store.close().unwrap();
}

fn runs_of_opaque_messages_are_found<D: Database>() {
    let database = D::committed(1);
    database.query(
        "WITH RECURSIVE numbers (n) AS (SELECT 1001 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1400)
        INSERT INTO messages
            (conversation, seq, id, created_at, format, role, partial, raw_size, slim_size, raw_end, slim_end)
        SELECT key, n, 'm' || n, 0, CASE WHEN n = 1200 THEN 'gemini' ELSE 'opaque' END, 'user', 0, 0, 0, 0, 0
        FROM numbers, conversations WHERE id = 'archive'",
    );
    open(&database.location(), Duration::ZERO).close().unwrap();
    let runs = database.query("SELECT first_seq || ' to ' || last_seq FROM opaque_runs ORDER BY first_seq");
    assert_eq!(runs, ["961 to 1152", "1217 to 1344"]);
}

fn the_schema_is_a_new_stores<D: Database>() {
    assert_schema_is_a_new_stores::<D>(1);
}

#[test]
fn the_committed_sqlite_store_uses_every_column() {
    assert_eq!(Sqlite::committed(1).unused_columns(), [""; 0]);
}
