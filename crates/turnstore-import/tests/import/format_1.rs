//! An export that format version 1 wrote, which every later version must import.

use std::ops::ControlFlow;
use std::time::Duration;

use turnstore_import::{ImportOptions, import};

use crate::support::kinds;

#[path = "../../../turnstore/tests/format_1/contents.rs"]
mod contents;
#[path = "../../../turnstore/tests/shared/fixtures.rs"]
mod fixtures;

#[test]
fn every_feature_of_the_export_reads_back_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let location = folder.path().join("store.db").to_str().unwrap().to_owned();
    let store = fixtures::open(&location, Duration::ZERO);
    let options = ImportOptions::new(format!("{}/export.jsonl", fixtures::folder(1)));
    assert_eq!(kinds(&import(&store, options, |_| ControlFlow::Continue(())).unwrap()), []);
    store.close().unwrap();
    contents::reads_back_and_goes_on(&location);
}
