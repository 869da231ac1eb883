//! What a request reads from SQLite's file. The pages count rows that a query walks and does not return, too.

use turnstore::{Durability, NewEntry, Options, Store};

use crate::disk::with_disk;
use crate::long_logs::{KINDS, ask_twice, write};

#[test]
fn a_request_reads_no_more_pages_of_a_long_log_than_of_a_short_one() {
    for kind in KINDS {
        let [short, long] = [400, 5_000].map(|length| {
            let folder = tempfile::tempdir().unwrap();
            let (path, reads) = (folder.path().join("store.db"), || with_disk(folder.path(), |disk| disk.reads));
            reads();
            let open = || Store::open(path.to_str().unwrap()).unwrap();
            let store = open();
            write(&store.conversation("c"), kind, length);
            store.close().unwrap();
            let (store, before) = (open(), reads());
            ask_twice(&store.conversation("c"));
            reads() - before
        });
        // The trees are a level deeper.
        assert!(short > 0 && long < short * 3 / 2 + 10, "{kind}: {short} and {long} pages");
    }
}

#[test]
fn dead_branches_add_no_pages_to_a_read() {
    let [few, many] = [2, 1_500].map(|count| {
        let folder = tempfile::tempdir().unwrap();
        let (path, reads) = (folder.path().join("store.db"), || with_disk(folder.path(), |disk| disk.reads));
        reads();
        let store = Store::open(&path).unwrap();
        let mut version = NewEntry::new(crate::user("Hi"));
        version.parent = Some(String::new());
        store.conversation("c").append_entries(vec![version; count]).run().unwrap();
        store.close().unwrap();
        let (store, before) = (Store::open(&path).unwrap(), reads());
        assert_eq!(store.conversation("c").entries().run().unwrap()[0].version_count, count as u64);
        reads() - before
    });
    // Each of five trees is a level deeper.
    assert!(few > 0 && many <= few + 7, "{few} and {many} pages");
}

#[test]
fn a_page_of_a_long_outbox_reads_no_more_than_that_of_a_short_one() {
    let [short, long] = [100, 2_000].map(|length| {
        let folder = tempfile::tempdir().unwrap();
        let (path, reads) = (folder.path().join("store.db"), || with_disk(folder.path(), |disk| disk.reads));
        reads();
        let open = || Store::open(path.to_str().unwrap()).unwrap();
        let store = open();
        for chat in ["c", "other"].map(|id| store.conversation(id)) {
            let deliver = |_| chat.deliver(serde_json::json!("It ships today. ".repeat(9))).step();
            chat.batch((0..length).map(deliver).collect::<Vec<_>>()).run().unwrap();
        }
        store.close().unwrap();
        let (store, before) = (open(), reads());
        assert_eq!(store.conversation("c").outbox().limit(10).run().unwrap().items.len(), 10);
        reads() - before
    });
    assert!(short > 0 && long < short * 3 / 2 + 10, "{short} and {long} pages");
}

#[test]
fn a_page_of_many_turns_reads_no_more_than_that_of_a_few() {
    let [few, many] = [100, 700].map(|count| {
        let folder = tempfile::tempdir().unwrap();
        let (path, reads) = (folder.path().join("store.db"), || with_disk(folder.path(), |disk| disk.reads));
        reads();
        let store = Store::open_with(&path, Options::default().durability(Durability::Normal)).unwrap();
        for _ in 0..count {
            // Large records, so that reading them all takes many pages.
            store.conversation("c").turn().run().unwrap().detach();
            store.conversation("c").cancel().reason("It took too long. ".repeat(20)).run().unwrap();
        }
        store.close().unwrap();
        let (store, before) = (Store::open(&path).unwrap(), reads());
        assert_eq!(store.conversation("c").turns().limit(10).run().unwrap().items.len(), 10);
        reads() - before
    });
    // Each of the ten may lie on a page of its own. All of them take about a hundred.
    assert!(few > 0 && many < few + 30, "{few} and {many} pages");
}
