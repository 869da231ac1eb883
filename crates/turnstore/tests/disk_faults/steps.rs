//! A large fork and an erasure take many transactions. Wherever a fault stops one, a repeat must finish it exactly.

use std::collections::BTreeMap;

use serde_json::json;
use tempfile::TempDir;
use turnstore::{ErrorCode, Result, Store, Usage};

use crate::disk::{Action, Disk, cut_power, with_disk};
use crate::workloads::picture;
use crate::{faults, open, points, user};

/// More than one transaction copies.
const LONG: usize = 520;
/// The actions with which a log begins.
const PREPARING: usize = 2;

struct Job {
    prepare: fn(&Store) -> Result<()>,
    run: fn(&Store) -> Result<()>,
}

const FORK: Job = Job {
    prepare: |store| {
        store.conversation("a").append([vec![picture("AAAA")], vec![user("hi"); LONG - 1]].concat()).run().map(drop)
    },
    run: |store| store.conversation("a").fork().id("b").key("once").run().map(drop),
};

const ERASURES: Job = Job {
    prepare: |store| {
        for (store, contact) in [(store.clone(), "ada"), (store.clone(), "bo"), (store.namespace("gone"), "ada")] {
            let chat = store.conversation(contact);
            store.start().id(contact).contact(contact).run()?;
            store.contact(contact).set_state("plan", json!("gold")).run()?;
            chat.append(vec![picture("AAAA"), picture(&contact[..2].repeat(2))]).run()?;
            chat.append_reply(json!({"choices": [{"message": {"role": "assistant", "content": "Seen"}}]}))
                .usage(Usage::new(7, 1))
                .run()?;
        }
        Ok(())
    },
    run: |store| store.contact("ada").erase().run().and_then(|_| store.erase_namespace("gone").run()).map(drop),
};

/// A job without faults.
struct Recording {
    job: Job,
    /// The store's file before the job.
    before: Vec<u8>,
    disk: Disk,
    /// The rows of each table after it.
    rows: BTreeMap<String, u64>,
}

impl Recording {
    fn new(job: Job) -> Self {
        let prepared = tempfile::tempdir().unwrap();
        let store = open(prepared.path()).unwrap();
        (job.prepare)(&store).unwrap();
        store.close().unwrap();
        let before = std::fs::read(prepared.path().join("store.db")).unwrap();

        let folder = folder_with(&before);
        let store = open(folder.path()).unwrap();
        (job.run)(&store).unwrap();
        Self { job, before, disk: with_disk(folder.path(), std::mem::take), rows: rows(&store) }
    }

    /// The places in the log to try, but for those that wrote the prepared file.
    fn points(&self, others: usize) -> Vec<usize> {
        let count = self.disk.log.len() - PREPARING;
        points(count, [count], others).into_iter().map(|point| PREPARING + point).collect()
    }

    fn check_finishes(&self, store: &Store, what: &str) {
        assert_eq!(store.verify().run().unwrap().damage, [], "{what}");
        let counts: Vec<_> = store.list().run().unwrap().items.iter().map(|info| info.message_count).collect();
        assert!(counts.iter().all(|count| *count == counts[0]), "{what}: a conversation is half there");
        (self.job.run)(store).unwrap();
        assert_eq!(rows(store), self.rows, "{what}");
    }
}

/// A folder with a store's file, which the disk's log has as written and synced.
fn folder_with(file: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("store.db"), file).unwrap();
    let actions: [Action; PREPARING] = [Action::Write(0, file.to_vec()), Action::Sync];
    with_disk(folder.path(), |disk| disk.log.extend(actions.map(|action| ("store.db".into(), action))));
    folder
}

/// Also those that no read shows.
fn rows(store: &Store) -> BTreeMap<String, u64> {
    store.copy(":memory:").run().unwrap().rows
}

#[test]
fn a_fork_and_an_erasure_are_finished_after_a_power_cut() {
    for recording in [FORK, ERASURES].map(Recording::new) {
        let points = recording.points(4);
        for &point in &points {
            let folder = tempfile::tempdir().unwrap();
            cut_power(&recording.disk.log[..point], &mut fastrand::Rng::with_seed(point as u64), folder.path());
            let store = open(folder.path()).unwrap();
            if point == recording.disk.log.len() {
                assert_eq!(rows(&store), recording.rows, "a job that returned is not all done");
            }
            recording.check_finishes(&store, &format!("a cut at {point}"));
        }
        println!("a job was finished after {} power cuts", points.len());
    }
}

#[test]
fn a_fork_and_an_erasure_are_finished_after_failed_io_and_a_full_disk() {
    for recording in [FORK, ERASURES].map(Recording::new) {
        let (faults, mut stops) = (faults(recording.points(2), &recording.disk), 0);
        for &fault in &faults {
            let folder = folder_with(&recording.before);
            with_disk(folder.path(), |disk| disk.fault = Some(fault));
            let store = open(folder.path());
            if let Err(error) = store.clone().and_then(|store| (recording.job.run)(&store)) {
                assert_eq!(error.code(), ErrorCode::Unavailable, "{fault:?}: {error}");
                stops += 1;
            }
            with_disk(folder.path(), |disk| disk.fault = None);
            recording.check_finishes(&store.or_else(|_| open(folder.path())).unwrap(), &format!("{fault:?}"));
            with_disk(folder.path(), std::mem::take);
        }
        println!("{stops} of {} faults stopped a job", faults.len());
        assert!(stops > 2, "only {stops} faults were felt");
    }
}
