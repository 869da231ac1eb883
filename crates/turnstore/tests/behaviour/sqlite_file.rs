//! What only a SQLite file has: its mode, its size, its lock, and other files that are not a store.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use turnstore::{ErrorCode, Options, Store};

use crate::support::*;

/// The files beside a store, and their bytes.
fn folder_of(location: &str) -> Vec<(std::ffi::OsString, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(location).parent().unwrap()).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect();
    files.sort();
    files
}

fn assert_refused_untouched(db: &Db, expected: ErrorCode, cause: &str) {
    let before = folder_of(&db.location);
    let error = Store::open(&db.location).unwrap_err();
    assert_eq!((error.code(), error.message().contains(cause)), (expected, true), "{error}");
    assert!(error.message().contains("store.db") && folder_of(&db.location) == before);
}

#[test]
fn another_programs_file_is_refused_untouched() {
    for mode in ["DELETE", "WAL"] {
        let db = Db::sqlite();
        let script = format!("PRAGMA journal_mode = {mode}; CREATE TABLE messages (text)");
        Connection::open(&db.location).unwrap().execute_batch(&script).unwrap();
        assert_refused_untouched(&db, ErrorCode::Invalid, "another program's database");
    }
    let db = Db::sqlite();
    fs::write(&db.location, "{\"messages\": []}\n".repeat(100)).unwrap();
    assert_refused_untouched(&db, ErrorCode::Invalid, "not a SQLite database");
}

#[test]
fn a_newer_store_is_refused_untouched() {
    let db = Db::sqlite();
    db.open().close().unwrap();
    Connection::open(&db.location).unwrap().execute_batch("UPDATE turnstore_format SET version = 99").unwrap();
    assert_refused_untouched(&db, ErrorCode::UnsupportedVersion, "version 99");
}

#[test]
fn a_missing_store_is_made_only_if_asked() {
    let db = Db::sqlite();
    assert_eq!(code(Store::open_with(&db.location, Options::default().create(false))), ErrorCode::NotFound);
    assert!(folder_of(&db.location).is_empty());
    db.open().close().unwrap();
    assert_eq!(folder_of(&db.location).len(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&db.location).unwrap()) & 0o777, 0o600);
}

#[test]
fn each_store_in_memory_is_its_own() {
    let (one, other) = (Store::open(":memory:").unwrap(), Store::open(":memory:").unwrap());
    one.conversation("c").append(user("a")).run().unwrap();
    assert_eq!((texts(&one.conversation("c")).len(), texts(&other.conversation("c")).len()), (1, 0));
    assert!(one.conversation("c").delete().run().unwrap());
}

#[test]
fn freed_space_goes_back() {
    let db = Db::sqlite();
    let (store, size) = (db.open(), || fs::metadata(&db.location).unwrap().len());
    store.conversation("c").append(vec![user(&"x".repeat(100_000)); 100]).run().unwrap();
    store.conversation("c").delete().run().unwrap();
    let before = size();
    assert_eq!(store.vacuum().run().unwrap(), before - size());
    assert!(before > 10_000_000 && size() < 1_000_000);
}

#[test]
fn a_held_lock_stops_writes_at_the_timeout_and_no_reads() {
    let db = Db::sqlite();
    let chat = db.open_with(db.options().timeout(Duration::from_millis(50))).conversation("c");
    chat.append(user("a")).run().unwrap();
    let other = Connection::open(&db.location).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(code(chat.append(user("b")).run()), ErrorCode::Unavailable);
    assert_eq!(texts(&chat), ["a"]);
    drop(other);
    chat.append(user("c")).run().unwrap();
}

#[test]
fn a_location_that_is_no_path_makes_no_file_and_shows_no_password() {
    let mangled = ["postgres:/app:hunter2@db/chat", "/srv/PostgreSQL:/app:hunter2@db/chat"];
    for location in ["", "host=db user=app password=hunter2", "mysql://app:hunter2@db/chat"].into_iter().chain(mangled)
    {
        let error = Store::open(location).unwrap_err();
        assert_eq!((error.code(), error.message().contains("hunter2")), (ErrorCode::Invalid, false));
    }
}
