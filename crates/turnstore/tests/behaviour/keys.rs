use turnstore::ErrorCode;

use crate::support::{Db, code, seconds};

on_each_database!(a_key_is_found_by_its_secret_until_it_is_revoked, keys_are_listed_by_namespace);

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
