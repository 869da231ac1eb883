use turnstore::ErrorCode;

use crate::support::{Db, code, seconds};

on_each_database!(
    a_key_is_found_by_its_secret_until_it_is_revoked,
    keys_are_listed_by_namespace,
    a_conversation_key_ends_with_its_time_or_its_conversation
);

fn a_key_is_found_by_its_secret_until_it_is_revoked(db: &Db) {
    let made = db.open().namespace("acme").create_key().name("dashboard").read_only(true).run().unwrap();
    assert_eq!((made.key.namespace.as_str(), made.key.read_only, made.key.private_summaries), ("acme", true, false));

    let elsewhere = db.open();
    assert_eq!(elsewhere.find_key(&made.secret).run().unwrap(), Some(made.key.clone()));
    assert_eq!(elsewhere.find_key(&made.key.id).run().unwrap(), None);

    assert_eq!(elsewhere.revoke_key(&made.key.id).run().unwrap(), made.key);
    assert_eq!(elsewhere.find_key(&made.secret).run().unwrap(), None);
    assert_eq!(code(elsewhere.revoke_key(&made.key.id).run()), ErrorCode::NotFound);
}

fn keys_are_listed_by_namespace(db: &Db) {
    let store = db.open();
    let ours = store.create_key().run().unwrap().key;
    db.advance(seconds(1));
    let theirs = store.namespace("acme").create_key().run().unwrap().key;

    assert_eq!(store.list_keys().run().unwrap(), std::slice::from_ref(&ours));
    assert_eq!(store.list_keys().all_namespaces(true).run().unwrap(), [ours, theirs]);
}

fn a_conversation_key_ends_with_its_time_or_its_conversation(db: &Db) {
    let store = db.open();
    let works = |secret: &str| store.find_key(secret).run().unwrap().is_some();
    let brief = store.create_key().conversation("a").expires_in(seconds(600)).reasoning(true).run().unwrap();
    let key = &brief.key;
    assert_eq!(
        (key.conversation.as_deref(), key.read_only, key.tool_activity, key.reasoning),
        (Some("a"), true, false, true)
    );
    let [usual, deleted] = ["a", "b"].map(|id| store.create_key().conversation(id).run().unwrap().secret);
    let elsewhere = store.namespace("acme").create_key().conversation("b").run().unwrap().secret;
    let lasting = store.create_key().run().unwrap();

    store.start().id("b").run().unwrap();
    store.conversation("b").delete().run().unwrap();
    assert!(!works(&deleted) && works(&elsewhere));
    db.advance(seconds(599));
    assert!(works(&brief.secret));
    db.advance(seconds(1));
    assert!(!works(&brief.secret) && works(&usual));
    db.advance(seconds(3000));
    assert!(!works(&usual));
    assert_eq!(store.list_keys().run().unwrap(), [lasting.key]);

    // Making a key clears the expired ones away.
    store.create_key().conversation("never-made").run().unwrap();
    assert_eq!(code(store.revoke_key(&key.id).run()), ErrorCode::NotFound);
    assert!(store.verify().run().unwrap().ok);
}

#[test]
fn a_key_that_would_be_wider_than_it_looks_is_refused() {
    let store = Db::sqlite().open();
    for (create, cause) in [
        (store.create_key().conversation(None::<String>).expires_in(seconds(600)), "conversation is missing"),
        (store.create_key().conversation(""), "conversation"),
        (store.create_key().reasoning(false), "give the conversation"),
        (store.create_key().conversation("a").read_only(false), "only read"),
        (store.create_key().conversation("a").private_summaries(true), "private"),
        (store.create_key().conversation("a").expires_in(seconds(0)), "more than zero"),
    ] {
        let error = create.run().unwrap_err();
        assert!(error.code() == ErrorCode::Invalid && error.message().contains(cause), "{error}");
    }
    assert!(store.create_key().read_only(false).expires_in(seconds(600)).run().unwrap().key.expires_at.is_some());
}

#[test]
fn a_secret_is_in_no_file() {
    let db = Db::sqlite();
    let store = db.open();
    let made = store.create_key().run().unwrap();
    store.close().unwrap();

    let bytes = String::from_utf8_lossy(&std::fs::read(&db.location).unwrap()).into_owned();
    assert!(bytes.contains(&made.key.id));
    assert!(!bytes.contains(made.secret.trim_start_matches("tsk_")));
}

#[test]
fn an_export_carries_no_keys() {
    let db = Db::sqlite();
    let (store, path) = (db.open(), format!("{}.jsonl", db.location));
    let made = store.create_key().run().unwrap();
    store.export(&path).run().unwrap();
    assert!(!std::fs::read_to_string(path).unwrap().contains(&made.key.id));
}
