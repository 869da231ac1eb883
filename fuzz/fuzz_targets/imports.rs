//! The files of another program's store, log or data export.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use turnstore_fuzz::folder::{self, ARCHIVE, Folder};
use turnstore_fuzz::sources::{FILES, SQLITE_SAMPLES, TEXT_SAMPLES};
use turnstore_fuzz::{CRATES, sow};

fuzz_target!(init: sow("imports", seeds().map(|seed| seed.pack())), |input: &[u8]| folder::import(input));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    folder::mutate(data, size, max_size, seed)
});

fn seeds() -> impl Iterator<Item = Folder> {
    let samples = TEXT_SAMPLES.iter().chain(&SQLITE_SAMPLES);
    let samples = samples.map(|sample| Folder::read(format!("{CRATES}/turnstore-import/tests/samples/{sample}")));
    let archives = FILES.iter().filter(|(name, _)| *name == "conversations.json").map(|(name, text)| {
        Folder(vec![(format!("{ARCHIVE}{name}"), (*text).into()), (format!("{ARCHIVE}file-Ab-a.gif"), "GIF8".into())])
    });
    samples.chain(FILES.map(|(name, text)| Folder::of(name, text))).chain(archives)
}
