//! What a request reads from SQLite's file. The pages count rows that a query walks and does not return, too.

use turnstore::Store;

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
