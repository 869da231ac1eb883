//! SQLite's write-ahead log beside other readers, and its locks beside the program's own connections.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use turnstore::Durability;

use crate::support::*;

fn log_of(db: &Db) -> Vec<u8> {
    fs::read(format!("{}-wal", db.location)).unwrap()
}

fn begin_read(reader: &Connection) {
    reader.execute_batch("BEGIN").unwrap();
    reader.query_row("SELECT count(*) FROM conversations", [], |_| Ok(())).unwrap();
}

#[test]
fn the_log_stays_bounded_under_reads_that_always_overlap() {
    let (db, is_done) = (Db::sqlite(), AtomicBool::new(false));
    let chat = db.open_with(db.options().durability(Durability::Normal)).conversation("c");
    let mut readers = [(); 2].map(|()| Connection::open(&db.location).unwrap());
    begin_read(&readers[0]);
    let largest = std::thread::scope(|threads| {
        let is_done = &is_done;
        threads.spawn(move || {
            while !is_done.load(Ordering::SeqCst) {
                std::thread::sleep(Duration::from_millis(20));
                begin_read(&readers[1]);
                readers[0].execute_batch("COMMIT").unwrap();
                readers.reverse();
            }
        });
        let write = |number| {
            chat.set_state("large", serde_json::json!(format!("{number:05}").repeat(50_000))).run()?;
            Ok(fs::metadata(format!("{}-wal", db.location)).unwrap().len())
        };
        let sizes: turnstore::Result<Vec<_>> = (0..400).map(write).collect();
        is_done.store(true, Ordering::SeqCst);
        sizes.unwrap().into_iter().max()
    });
    assert!(largest < Some(64 << 20), "{largest:?} bytes, after 100 MB of writes");
}

#[test]
fn deleted_text_leaves_the_files_once_a_long_reader_ends() {
    let db = Db::sqlite();
    let (_server, command) = (db.open(), db.open());
    let is_in_files = || {
        let bytes = [log_of(&db), fs::read(&db.location).unwrap()].concat();
        memchr::memmem::find(&bytes, b"my diagnosis").is_some()
    };
    command.conversation("c").append(user("my diagnosis")).run().unwrap();
    let reader = Connection::open(&db.location).unwrap();
    begin_read(&reader);
    assert!(command.conversation("c").delete().run().unwrap() && is_in_files());

    // Whoever deleted it has gone, and the store that remains is idle.
    command.close().unwrap();
    reader.execute_batch("COMMIT").unwrap();
    let start = Instant::now();
    while is_in_files() {
        assert!(start.elapsed() < seconds(60));
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The kinds of lock that are held on a file.
#[cfg(target_os = "linux")]
fn locks_on(path: &str) -> std::collections::BTreeSet<String> {
    let inode = format!(":{} ", std::os::unix::fs::MetadataExt::ino(&fs::metadata(path).unwrap()));
    let descriptors = fs::read_dir("/proc/self/fdinfo").unwrap().flatten();
    let text: String = descriptors.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect();
    let locks = text.lines().filter(|line| line.starts_with("lock:") && line.contains(&inode));
    locks.map(|line| line.split_whitespace().nth(2).unwrap().to_owned()).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn the_programs_own_databases_keep_their_posix_locks() {
    let (db, other) = (Db::sqlite(), Db::sqlite());
    let _store = db.open();
    let own = Connection::open(&other.location).unwrap();
    own.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE orders (id)").unwrap();
    for suffix in ["", "-shm"] {
        assert!(locks_on(&format!("{}{suffix}", db.location)).iter().eq(["OFDLCK"]));
        assert!(locks_on(&format!("{}{suffix}", other.location)).iter().eq(["POSIX"]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_programs_own_connection_to_the_store_can_come_first_and_stay_longest() {
    let db = Db::sqlite();
    db.open().close().unwrap();
    let own = Connection::open(&db.location).unwrap();
    begin_read(&own);
    let store = db.open();
    own.execute_batch("COMMIT; CREATE TABLE orders (id)").unwrap();
    for suffix in ["", "-shm"] {
        let path = format!("{}{suffix}", db.location);
        assert!(locks_on(&path).iter().eq(["OFDLCK"]));
        fs::read(&path).unwrap();
        assert!(locks_on(&path).iter().eq(["OFDLCK"]));
    }
    store.conversation("c").append(user("a")).run().unwrap();
    store.close().unwrap();
    own.execute_batch("INSERT INTO orders VALUES (1)").unwrap();
    own.close().unwrap();
    assert!(locks_on(&db.location).is_empty() && !fs::exists(format!("{}-wal", db.location)).unwrap());
    assert_eq!(texts(&db.open().conversation("c")), ["a"]);
}

#[test]
fn the_next_run_removes_what_an_interrupted_one_left() {
    let (db, folder) = (Db::sqlite(), tempfile::tempdir().unwrap());
    let store = db.open();
    store.conversation("c").append(user("a")).run().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (dead, live) = (
        ["a.tmp", "a.lock", "a.tmp-wal", "b.tmp"],
        ["c.tmp", "c.lock"].map(|name| path(&format!(".turnstore_{name}"))),
    );
    let running = live.each_ref().map(|name| fs::File::create(name).unwrap());
    running[1].lock().unwrap();
    let runs: [&dyn Fn(); 3] = [
        &|| _ = store.backup(path("backup.db")).run().unwrap(),
        &|| _ = store.export(path("export.jsonl")).run().unwrap(),
        &|| _ = store.mirror(path("")).run().unwrap(),
    ];
    for run in runs {
        dead.iter().for_each(|name| fs::write(path(&format!(".turnstore_{name}")), "text").unwrap());
        run();
        let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut hidden: Vec<_> = names.filter(|name| name.starts_with(".turnstore_")).collect();
        hidden.sort();
        assert_eq!(hidden, [".turnstore_c.lock", ".turnstore_c.tmp"]);
    }
}
