//! turnstore's own export, of each format version.

#![no_main]

use std::collections::BTreeMap;
use std::fs;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use turnstore_fuzz::folder::{self, Folder};
use turnstore_fuzz::{CRATES, sow};

fuzz_target!(init: sow("exports", seeds()), |input: &[u8]| folder::import(input));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    folder::mutate(data, size, max_size, seed)
});

/// An export of each conversation in the committed stores, since a small input runs many times faster.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for version in 1..=2 {
        let export =
            fs::read_to_string(format!("{CRATES}/turnstore/tests/format_{version}/store/export.jsonl")).unwrap();
        let mut places = BTreeMap::<&str, Vec<&str>>::new();
        for (line, (place, _)) in export.lines().filter_map(|line| Some((line, line.split_once(r#","table":"#)?))) {
            places.entry(place).or_default().push(line);
        }
        let framed =
            |rows: Vec<&str>| format!("{{\"turnstore_export\":{version}}}\n{}\n{{\"end\":{{}}}}\n", rows.join("\n"));
        seeds.extend(places.into_values().map(|rows| Folder::of("export.jsonl", &framed(rows)).pack()));
    }
    seeds
}
