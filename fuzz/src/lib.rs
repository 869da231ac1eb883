//! What the targets share. The samples, the checks and the judge of requests are those of the quick tests.

// The tests' files hold more than the targets use.
#![allow(dead_code)]

pub mod folder;

#[path = "../../crates/turnstore-context/tests/context/fuzz/checks.rs"]
pub mod checks;
#[path = "../../crates/turnstore-context/tests/context/fuzz/corpus.rs"]
mod corpus;
#[path = "../../crates/turnstore-context/tests/context/fuzz/engine.rs"]
pub mod engine;
#[path = "../../crates/turnstore-context/tests/context/generate.rs"]
mod generate;
#[path = "../../crates/turnstore-context/tests/context/judge/mod.rs"]
mod judge;
#[path = "../../crates/turnstore-context/tests/context/support.rs"]
pub mod support;

#[path = "../../crates/turnstore-import/tests/import/fuzz/check.rs"]
mod check;
#[path = "../../crates/turnstore-import/tests/import/fuzz/damage.rs"]
mod damage;
#[path = "../../crates/turnstore-import/tests/import/fuzz/sources.rs"]
pub mod sources;

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;
use turnstore_context::Json;

use self::corpus::Corpus;
use self::engine::{Mutator, text_of};

pub const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates");

pub static SAMPLES: LazyLock<Corpus> =
    LazyLock::new(|| Corpus::read(&format!("{CRATES}/turnstore-context/tests/context/damaged")));

static MUTATOR: OnceLock<Mutator> = OnceLock::new();

/// Puts a target's first inputs in its corpus, and learns the fields of those that are JSON.
pub fn sow(target: &str, seeds: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    let mut mutator = Mutator::default();
    for seed in seeds {
        fs::write(folder.join(format!("seed-{:x}", hash(seed.as_ref()))), &seed).unwrap();
        mutator.learn(&value_of(seed.as_ref()).unwrap_or_default());
    }
    MUTATOR.get_or_init(|| mutator);
}

/// The choices that an input leaves open, such as the profile. One input always gets the same.
pub fn choices(input: &[u8]) -> Rng {
    Rng::with_seed(hash(input))
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// The input as a value, if it is JSON text.
fn value_of(input: &[u8]) -> Option<Value> {
    str::from_utf8(input).ok()?.parse::<Json>().ok()?.to_value().ok()
}

/// The input decoded, with the text of each `Json` in it as it was written.
#[macro_export]
macro_rules! decode {
    ($input:expr) => {{
        let Ok(decoded) = serde_json::from_slice($input) else { return libfuzzer_sys::Corpus::Reject };
        decoded
    }};
}

/// Changes JSON by its structure, and at times by its bytes, where libFuzzer knows the strings that the code compares.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let Some(mut value) = value_of(&data[..size]).filter(|_| random.u8(..3) > 0) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let mutator = MUTATOR.get().expect("the target has sown its seeds");
    (0..random.usize(1..4)).for_each(|_| mutator.mutate(&mut value, &mut random));
    replace(data, size, max_size, text_of(&value).as_bytes())
}

/// Puts a changed input in the old one's place, if it fits. Gives the size of what is there.
fn replace(data: &mut [u8], size: usize, max_size: usize, changed: &[u8]) -> usize {
    if changed.len() > max_size {
        return size.min(max_size);
    }
    data[..changed.len()].copy_from_slice(changed);
    changed.len()
}
