//! Power cuts, failed I/O and a full disk, at many points of a mixed workload on SQLite.
//!
//! A kill leaves the page cache intact, so only this shows that a write was synced before it returned.
//! It tries a seeded sample of the points. With `TURNSTORE_TEST_EVERY_FAULT` set it tries each one.

mod disk;

use std::path::Path;

use serde_json::json;
use turnstore::{Durability, Options, Result, Store};

use self::disk::{Fault, cut_power, with_disk};

/// Each of these is one acknowledged operation.
const WORKLOAD: &[fn(&Store) -> Result<()>] = &[
    |store| {
        store.conversation("a").append(vec![user("first"), user(&"long ".repeat(3000))]).ids(["1", "2"]).run().map(drop)
    },
    |store| store.conversation("a").send(user("question")).id("3").run().map(drop),
    |store| store.next_turn().run().map(|turn| drop(turn.map(turnstore::Turn::detach))),
    |store| held_turn(store)?.append(json!({"role": "assistant", "content": "answer"})).run().map(drop),
    |store| held_turn(store)?.deliver(json!("answer")).run().map(drop),
    |store| held_turn(store)?.commit().run(),
    |store| store.conversation("a").fork().id("b").run().map(drop),
    |store| store.search("question").run().map(drop),
    |store| store.prune().compress_after_days(0.0).run().map(drop),
    |store| store.conversation("a").update("2", user("edited")).run().map(drop),
    |store| {
        let chat = store.conversation("b");
        chat.batch(vec![chat.pop().step(), chat.set_state("s", json!(1)).step(), chat.append(user("last")).step()])
            .run()
            .map(drop)
    },
    |store| store.conversation("a").delete().run().map(drop),
    |store| store.conversation("b").append(user("after the log was emptied")).run().map(drop),
];

fn user(text: &str) -> serde_json::Value {
    json!({"role": "user", "content": text})
}

/// The turn that the workload claimed. Its token follows the one place in the inbox.
fn held_turn(store: &Store) -> Result<turnstore::Turn> {
    let chat = store.conversation("a");
    Ok(chat.attach_turn(chat.info().run()?.turn.unwrap_or_default(), 2))
}

/// All that the workload changes, without ids and times.
fn contents(store: &Store) -> String {
    let of = |id| {
        let chat = store.conversation(id);
        let turns: Vec<_> = chat.turns().run().unwrap().items.into_iter().map(|turn| turn.state).collect();
        let counts = (
            chat.inbox().run().unwrap().len(),
            chat.outbox().run().unwrap().items.len(),
            chat.scan_state().run().unwrap().len(),
        );
        format!("{:?} {turns:?} {counts:?}", chat.messages().run().unwrap())
    };
    of("a") + &of("b")
}

/// A run without faults.
struct Recording {
    log: Vec<(std::path::PathBuf, disk::Action)>,
    /// The contents after each number of operations.
    contents: Vec<String>,
    /// The length of the log as each operation returned.
    returned_at: Vec<usize>,
}

impl Recording {
    fn new(durability: Durability) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let logged = || with_disk(folder.path(), |disk| disk.log.len());
        logged();
        let store =
            Store::open_with(folder.path().join("store.db"), Options::default().durability(durability)).unwrap();
        let (mut states, mut returned_at) = (vec![contents(&store)], Vec::new());
        for operation in WORKLOAD {
            operation(&store).unwrap();
            returned_at.push(logged());
            states.push(contents(&store));
        }
        store.close().unwrap();
        Self { log: with_disk(folder.path(), std::mem::take).log, contents: states, returned_at }
    }

    /// The places in the log to try: around each acknowledgement, and some others.
    fn points(&self, others: usize) -> Vec<usize> {
        if std::env::var_os("TURNSTORE_TEST_EVERY_FAULT").is_some() {
            return (0..self.log.len()).collect();
        }
        let mut random = fastrand::Rng::with_seed(7);
        let edges = self.returned_at.iter().flat_map(|at| [at - 1, *at]);
        edges.chain(std::iter::repeat_with(|| random.usize(..self.log.len())).take(others)).collect()
    }

    /// Whether a store holds the acknowledged operations, and all or none of the next. It must be sound either way.
    fn survived(&self, store: &Store, acknowledged: usize) -> bool {
        let found = contents(store);
        assert!(self.contents.contains(&found), "an operation is half done: {found:.600}");
        assert_eq!(store.verify().run().unwrap().damage, []);
        store.conversation("c").append(user("it takes writes again")).run().unwrap();
        self.contents[acknowledged..].iter().take(2).any(|expected| *expected == found)
    }

    /// The points at which a power cut loses an acknowledged write.
    fn losses(&self, others: usize) -> Vec<usize> {
        let loses = |point: &usize| {
            let folder = tempfile::tempdir().unwrap();
            cut_power(&self.log[..*point], &mut fastrand::Rng::with_seed(*point as u64), folder.path());
            !self.survived(&open(folder.path()).unwrap(), self.returned_at.partition_point(|at| at <= point))
        };
        self.points(others).into_iter().filter(loses).collect()
    }
}

fn open(folder: &Path) -> Result<Store> {
    Store::open(folder.join("store.db"))
}

#[test]
fn a_power_cut_loses_nothing_acknowledged() {
    assert_eq!(Recording::new(Durability::Full).losses(60), [0; 0]);
}

#[test]
fn without_syncing_a_power_cut_is_seen_to_lose_writes() {
    assert_ne!(Recording::new(Durability::Normal).losses(0), [0; 0]);
}

#[test]
fn failed_io_and_a_full_disk_lose_nothing_acknowledged() {
    let (recording, mut refusals) = (Recording::new(Durability::Full), 0);
    for fault in recording.points(10).into_iter().flat_map(|point| [Fault::Once(point), Fault::Full(point)]) {
        let folder = tempfile::tempdir().unwrap();
        with_disk(folder.path(), |disk| disk.fault = Some(fault));
        let store = open(folder.path());
        let acknowledged =
            store.as_ref().map_or(0, |store| WORKLOAD.iter().take_while(|operation| operation(store).is_ok()).count());
        refusals += usize::from(acknowledged < WORKLOAD.len());

        // The same handle goes on once the disk is well again.
        with_disk(folder.path(), |disk| disk.fault = None);
        assert!(recording.survived(&store.or_else(|_| open(folder.path())).unwrap(), acknowledged), "{fault:?}");
        with_disk(folder.path(), std::mem::take);
    }
    assert!(refusals > 20, "only {refusals} faults were felt");
}
