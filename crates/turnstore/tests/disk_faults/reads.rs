//! What a request reads from SQLite's file. The pages count rows that a query walks and does not return, too.

use turnstore::{Durability, NewEntry, Options, Store};

use crate::disk::with_disk;
use crate::long_logs::{KINDS, ask_twice, write};

/// How many pages `read` takes from a store that was filled and opened again. Each counts once, since a read may get a
/// new connection, which loads the schema again.
fn pages(fill: impl Fn(&Store), read: impl Fn(&Store)) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::open_with(folder.path().join("store.db"), Options::default().durability(Durability::Normal));
    let count = || with_disk(folder.path(), |disk| disk.places_read.len());
    count();
    let store = open().unwrap();
    fill(&store);
    store.close().unwrap();
    with_disk(folder.path(), |disk| disk.places_read.clear());
    let (store, before) = (open().unwrap(), count());
    read(&store);
    count() - before
}

#[test]
fn a_request_reads_no_more_pages_of_a_long_log_than_of_a_short_one() {
    for kind in KINDS {
        let [short, long] = [400, 5_000].map(|length| {
            pages(|store| write(&store.conversation("c"), kind, length), |store| ask_twice(&store.conversation("c")))
        });
        // The trees are a level deeper.
        assert!(short > 0 && long < short * 3 / 2 + 10, "{kind}: {short} and {long} pages");
    }
}

#[test]
fn dead_branches_add_no_pages_to_a_read() {
    let mut version = NewEntry::new(crate::user("Hi"));
    version.parent = Some(String::new());
    let [few, many] = [2, 1_500].map(|count| {
        pages(
            |store| drop(store.conversation("c").append_entries(vec![version.clone(); count]).run().unwrap()),
            |store| assert_eq!(store.conversation("c").entries().run().unwrap()[0].version_count, count as u64),
        )
    });
    // Each of five trees is a level deeper.
    assert!(few > 0 && many <= few + 7, "{few} and {many} pages");
}

#[test]
fn a_page_of_a_long_outbox_reads_no_more_than_that_of_a_short_one() {
    let [short, long] = [100, 2_000].map(|length| {
        let fill = |store: &Store| {
            for chat in ["c", "other"].map(|id| store.conversation(id)) {
                let deliver = |_| chat.deliver(serde_json::json!("It ships today. ".repeat(9))).step();
                chat.batch((0..length).map(deliver).collect::<Vec<_>>()).run().unwrap();
            }
        };
        pages(fill, |store| assert_eq!(store.conversation("c").outbox().limit(10).run().unwrap().items.len(), 10))
    });
    assert!(short > 0 && long < short * 3 / 2 + 10, "{short} and {long} pages");
}

#[test]
fn a_page_of_many_turns_reads_no_more_than_that_of_a_few() {
    let [few, many] = [100, 700].map(|count| {
        let fill = |store: &Store| {
            for _ in 0..count {
                // Large records, so that reading them all takes many pages.
                store.conversation("c").turn().run().unwrap().detach();
                store.conversation("c").cancel().reason("It took too long. ".repeat(20)).run().unwrap();
            }
        };
        pages(fill, |store| assert_eq!(store.conversation("c").turns().limit(10).run().unwrap().items.len(), 10))
    });
    // Each of the ten may lie on a page of its own. All of them take about a hundred.
    assert!(few > 0 && many < few + 30, "{few} and {many} pages");
}
