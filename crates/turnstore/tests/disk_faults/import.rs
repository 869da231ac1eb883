//! An import is many transactions. Wherever a fault stops it, the next one must arrive at the same store.

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;
use turnstore::{ErrorCode, Result, Store};
use turnstore_import::{ImportOptions, import};

use crate::disk::{Disk, cut_power, with_disk};
use crate::{faults, open, points, user};

/// Between them they have messages, summaries, endings, routes, scenes, accounts and deliveries.
const SAMPLES: [&str; 3] = [
    "a2acalling/sqlite/store/a2a-conversations.db",
    "a2acalling/sqlite/store/a2a-events.db",
    "bncr/json-current/store/bncr-bridge-state.json",
];

/// The sources, and an import of them without faults.
struct Recording {
    sources: TempDir,
    disk: Disk,
    contents: Vec<String>,
    /// The lengths of the log as the import began and as it returned.
    span: std::ops::Range<usize>,
}

impl Recording {
    fn new() -> Self {
        let sources = tempfile::tempdir().unwrap();
        for sample in SAMPLES.map(|sample| Path::new("../turnstore-import/tests/samples").join(sample)) {
            std::fs::copy(&sample, sources.path().join(sample.file_name().unwrap())).unwrap();
        }
        let other = Store::open(":memory:").unwrap();
        let chat = other.conversation("exported");
        chat.append(user("kept")).run().unwrap();
        chat.send(user("waiting")).run().unwrap();
        chat.deliver(json!("unsent")).run().unwrap();
        other.export(sources.path().join("export.jsonl").to_str().unwrap()).run().unwrap();

        let folder = tempfile::tempdir().unwrap();
        let logged = || with_disk(folder.path(), |disk| disk.log.len());
        logged();
        let (store, began) = (open(folder.path()).unwrap(), logged());
        import_all(&store, sources.path()).unwrap();
        let disk = with_disk(folder.path(), std::mem::take);
        let contents = contents(&store);
        assert!(["exported", "tgBot:", "Concluded"].iter().all(|text| contents.concat().contains(text)));
        Self { sources, span: began..disk.log.len(), disk, contents }
    }

    /// The places in the log to try. Those before the import are the migration's, which has its own.
    fn points(&self, others: usize) -> Vec<usize> {
        points(self.span.len(), [self.span.len()], others).into_iter().map(|point| self.span.start + point).collect()
    }

    fn check_resumes(&self, store: &Store, what: &str) {
        assert_eq!(store.verify().run().unwrap().damage, [], "{what}");
        import_all(store, self.sources.path()).unwrap();
        assert_eq!(contents(store), self.contents, "{what}");
    }
}

/// A fault of the store must end the import, and never be blamed on a source.
fn import_all(store: &Store, sources: &Path) -> Result<()> {
    let report = import(store, ImportOptions::new(sources), |_| ControlFlow::Continue(()))?;
    assert_eq!(report.faults, 0, "{:?}", report.problems);
    Ok(())
}

/// What an import brings, without revisions and the times of its own writes.
fn contents(store: &Store) -> Vec<String> {
    let mut conversations = store.list().run().unwrap().items;
    conversations.sort_by(|a, b| a.id.cmp(&b.id));
    let describe = |info: turnstore::ConversationInfo| {
        let chat = store.conversation(&info.id);
        let entries = chat.entries().run().unwrap().into_iter().map(|entry| (entry.seq, entry.id, entry.message));
        let outbox = chat.outbox().run().unwrap().items.into_iter().map(|delivery| (delivery.id, delivery.state));
        let summary = chat.summary().run().unwrap().map(|summary| summary.text);
        let (route, inbox) = (chat.route().run().unwrap(), chat.inbox().run().unwrap().len());
        let (entries, outbox) = (entries.collect::<Vec<_>>(), outbox.collect::<Vec<_>>());
        format!("{:?}", (info.id, info.status, info.contact, info.metadata, summary, route, inbox, outbox, entries))
    };
    let channels = (store.scenes().run().unwrap().items.len(), store.accounts().run().unwrap().len());
    conversations.into_iter().map(describe).chain([format!("{channels:?}")]).collect()
}

#[test]
fn an_import_resumes_after_a_power_cut() {
    let recording = Recording::new();
    let points = recording.points(12);
    for &point in &points {
        let folder = tempfile::tempdir().unwrap();
        cut_power(&recording.disk.log[..point], &mut fastrand::Rng::with_seed(point as u64), folder.path());
        let store = open(folder.path()).unwrap();
        if point == recording.span.end {
            assert_eq!(contents(&store), recording.contents, "an import that returned is not all there");
        }
        recording.check_resumes(&store, &format!("a cut at {point}"));
    }
    println!("an import resumed after {} power cuts", points.len());
}

#[test]
fn an_import_resumes_after_failed_io_and_a_full_disk() {
    let (recording, mut stops) = (Recording::new(), 0);
    let faults = faults(recording.points(5), &recording.disk);
    for &fault in &faults {
        let folder = tempfile::tempdir().unwrap();
        with_disk(folder.path(), |disk| disk.fault = Some(fault));
        let store = open(folder.path());
        if let Err(error) = store.clone().and_then(|store| import_all(&store, recording.sources.path())) {
            assert_eq!(error.code(), ErrorCode::Unavailable, "{fault:?}: {error}");
            stops += 1;
        }
        with_disk(folder.path(), |disk| disk.fault = None);
        recording.check_resumes(&store.or_else(|_| open(folder.path())).unwrap(), &format!("{fault:?}"));
        with_disk(folder.path(), std::mem::take);
    }
    println!("{stops} of {} faults stopped an import", faults.len());
    assert!(stops > 5, "only {stops} faults were felt");
}
