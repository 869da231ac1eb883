//! What a store remembers binds every writer.

use serde_json::json;
use turnstore::{ErrorCode, Store};

use crate::support::{Db, code, seconds, texts, user};

on_each_database!(
    redaction_binds_writers_that_never_asked_for_it,
    a_writer_without_a_secrets_value_writes_no_new_text,
    only_set_rules_weakens_redaction,
    event_retention_binds_a_writer_that_is_running,
    a_copy_keeps_the_rules,
    a_running_process_stops_writing_once_the_store_is_migrated,
);

const KEY: &str = "sk-proj-Zy9Xw8Vu7Ts6Rq5Po4Nm3Lk2Ji1";
const REDACTED: &str = "<secret>redacted</secret>";

fn redaction_binds_writers_that_never_asked_for_it(db: &Db) {
    let [appends, sends, drafts] = [db.open(), db.open(), db.open()];
    db.open_with(db.options().redact(true)).close().unwrap();

    appends.conversation("c").append(user(KEY)).run().unwrap();
    sends.conversation("c").send(user(KEY)).run().unwrap();
    let chat = drafts.conversation("c");
    chat.draft("d", user(&format!("{KEY} ."))).run().unwrap();
    chat.flush().run().unwrap();
    db.open().conversation("c").turn().input(user(KEY)).run().unwrap().commit().run().unwrap();
    assert_eq!(texts(&chat), [REDACTED, &format!("{REDACTED} ."), REDACTED, REDACTED]);
}

fn a_writer_without_a_secrets_value_writes_no_new_text(db: &Db) {
    let without = db.open();
    let with = db.open_with(db.options().secret("DOOR", "open sesame"));
    with.conversation("c").append(vec![user("Say open sesame"), user("Again")]).run().unwrap();

    let chat = without.conversation("c");
    let refusal = chat.append(user("open sesame")).run().unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::Invalid);
    assert!(refusal.message().contains("\"DOOR\""), "{refusal}");
    assert_eq!(code(chat.set_state("note", json!("open sesame")).run()), ErrorCode::Invalid);

    chat.set_state("count", json!(1)).run().unwrap();
    chat.pop().run().unwrap();
    assert_eq!(without.search("say").run().unwrap().items.len(), 1);
    db.advance(seconds(3600));
    assert_eq!(without.sweep().idle(seconds(1)).run().unwrap().len(), 1);
    assert_eq!(without.prune().compress_after_days(0.0).run().unwrap().messages_compressed, 1);
    assert_eq!(texts(&chat), ["Say <secret>DOOR</secret>"]);
    assert_eq!(Vec::from_iter(without.rules().run().unwrap().secrets), ["DOOR"]);

    with.set_rules().forget_secrets(vec!["DOOR".to_owned()]).run().unwrap();
    without.conversation("d").append(user(&format!("open sesame {KEY}"))).run().unwrap();
    assert_eq!(texts(&without.conversation("d")), [format!("open sesame {REDACTED}")]);
}

fn only_set_rules_weakens_redaction(db: &Db) {
    db.open_with(db.options().secret("A", "first value").event_retention(500));
    let store = db.open_with(db.options().redact(false).secret("B", "second value"));
    let rules = serde_json::to_value(db.open_with(db.options().redact(false)).rules().run().unwrap()).unwrap();
    assert_eq!(rules, json!({"redact": true, "secrets": ["A", "B"], "event_retention": 500}));
    assert_eq!(code(Store::open_with(&db.location, db.options().secret("C", "ab"))), ErrorCode::Invalid);
    assert_eq!(code(store.set_rules().forget_secrets(vec!["C".to_owned()]).run()), ErrorCode::NotFound);

    assert!(store.set_rules().redact(false).run().unwrap().secrets.is_empty());
    store.conversation("c").append(user(KEY)).run().unwrap();
    assert_eq!(texts(&store.conversation("c")), [KEY]);
}

fn event_retention_binds_a_writer_that_is_running(db: &Db) {
    let running = db.open_with(db.options().event_retention(4));
    db.open_with(db.options().event_retention(1000));
    for number in 0..20 {
        running.set_state("count", json!(number)).run().unwrap();
    }
    assert_eq!(running.events().after(0).run().unwrap().items.len(), 20);
}

fn a_copy_keeps_the_rules(db: &Db) {
    let (store, other) = (db.open_with(db.options().secret("DOOR", "open sesame")), Db::sqlite());
    store.copy(&other.location).run().unwrap();
    assert_eq!(other.open().rules().run().unwrap(), store.rules().run().unwrap());
    let file = String::from_utf8_lossy(&std::fs::read(&other.location).unwrap()).into_owned();
    assert!(file.contains("DOOR") && !file.contains("sesame"));
}

fn a_running_process_stops_writing_once_the_store_is_migrated(db: &Db) {
    let store = db.open();
    let chat = store.conversation("c");
    chat.append(user("Before")).run().unwrap();

    for migration in ["UPDATE turnstore_format SET version = 99", "ALTER TABLE conversations RENAME revision TO other"]
    {
        db.run_sql(migration);
        assert_eq!(code(chat.append(user("After")).run()), ErrorCode::UnsupportedVersion);
        assert_eq!(code(chat.delete().run()), ErrorCode::UnsupportedVersion);
        assert_eq!(code(store.create_key().run()), ErrorCode::UnsupportedVersion);
    }
    db.run_sql("ALTER TABLE conversations RENAME other TO revision");
    assert_eq!(texts(&chat), ["Before"]);
}
