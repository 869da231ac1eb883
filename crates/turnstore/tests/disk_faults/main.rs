//! Power cuts, failed I/O and a full disk, at many points of mixed workloads on SQLite.
//!
//! A kill leaves the page cache intact, so only this shows that a write was synced before it returned.
//! It tries a seeded sample of the points. With `TURNSTORE_TEST_EVERY_FAULT` set it tries each one.

mod disk;
mod import;
#[path = "../shared/long_logs.rs"]
mod long_logs;
mod memory;
mod reads;
mod steps;
mod workloads;

use std::path::Path;

use turnstore::{Durability, Options, Result, Store};

use self::disk::{Disk, Fault, cut_power, with_disk};
use self::workloads::{WORKLOADS, Workload, contents, user};

/// A run without faults.
struct Recording {
    disk: Disk,
    /// The length of the log once the migration had made the tables.
    opened_at: usize,
    /// The contents after each number of operations.
    contents: Vec<String>,
    /// The length of the log as each operation returned.
    returned_at: Vec<usize>,
}

impl Recording {
    fn new(workload: Workload, durability: Durability) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let logged = || with_disk(folder.path(), |disk| disk.log.len());
        logged();
        let store =
            Store::open_with(folder.path().join("store.db"), Options::default().durability(durability)).unwrap();
        let opened_at = logged();
        let (mut states, mut returned_at) = (vec![contents(&store)], Vec::new());
        for operation in workload {
            operation(&store).unwrap();
            returned_at.push(logged());
            states.push(contents(&store));
        }
        store.close().unwrap();
        Self { disk: with_disk(folder.path(), std::mem::take), opened_at, contents: states, returned_at }
    }

    /// The places in the log to try: inside the migration, around each acknowledgement, and some others.
    fn points(&self, others: usize) -> Vec<usize> {
        let edges = self.returned_at.iter().flat_map(|at| [at - 1, *at]);
        let chosen = [self.opened_at / 2, self.opened_at - 1].into_iter().chain(edges);
        points(self.disk.log.len(), chosen, others)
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
            cut_power(&self.disk.log[..*point], &mut fastrand::Rng::with_seed(*point as u64), folder.path());
            !self.survived(&open(folder.path()).unwrap(), self.returned_at.partition_point(|at| at <= point))
        };
        let points = self.points(others);
        let losses: Vec<_> = points.iter().copied().filter(loses).collect();
        println!(
            "{} of {} power cuts lost a write; the migration has {} points",
            losses.len(),
            points.len(),
            self.opened_at
        );
        losses
    }
}

/// The chosen ones of so many points and a seeded sample of others, or else each one.
fn points(count: usize, chosen: impl IntoIterator<Item = usize>, others: usize) -> Vec<usize> {
    if std::env::var_os("TURNSTORE_TEST_EVERY_FAULT").is_some() {
        return (0..=count).collect();
    }
    let mut random = fastrand::Rng::with_seed(7);
    chosen.into_iter().chain(std::iter::repeat_with(|| random.usize(..count)).take(others)).collect()
}

/// A failure and a full disk at each of these places in the log, and some failed reads.
fn faults(places: Vec<usize>, disk: &Disk) -> Vec<Fault> {
    let writes = places.into_iter().flat_map(|point| [Fault::Once(point), Fault::Full(point)]);
    writes.chain(points(disk.reads, [], 6).into_iter().map(Fault::Read)).collect()
}

fn open(folder: &Path) -> Result<Store> {
    Store::open(folder.join("store.db"))
}

#[test]
fn a_power_cut_loses_nothing_acknowledged() {
    for workload in WORKLOADS {
        assert_eq!(Recording::new(workload, Durability::Full).losses(2 * workload.len()), [0; 0]);
    }
}

#[test]
fn without_syncing_a_power_cut_is_seen_to_lose_writes() {
    assert_ne!(Recording::new(WORKLOADS[0], Durability::Normal).losses(0), [0; 0]);
}

#[test]
fn failed_io_and_a_full_disk_lose_nothing_acknowledged() {
    WORKLOADS.into_iter().for_each(survives_each_fault);
}

fn survives_each_fault(workload: Workload) {
    let (recording, mut refusals) = (Recording::new(workload, Durability::Full), 0);
    let faults = faults(recording.points(workload.len() / 3), &recording.disk);
    for &fault in &faults {
        let folder = tempfile::tempdir().unwrap();
        with_disk(folder.path(), |disk| disk.fault = Some(fault));
        let store = open(folder.path());
        let acknowledged =
            store.as_ref().map_or(0, |store| workload.iter().take_while(|operation| operation(store).is_ok()).count());
        refusals += usize::from(acknowledged < workload.len());

        // The same handle goes on once the disk is well again.
        with_disk(folder.path(), |disk| disk.fault = None);
        assert!(recording.survived(&store.or_else(|_| open(folder.path())).unwrap(), acknowledged), "{fault:?}");
        with_disk(folder.path(), std::mem::take);
    }
    println!("{refusals} of {} faults failed an operation", faults.len());
    assert!(refusals >= workload.len(), "only {refusals} faults were felt");
}
