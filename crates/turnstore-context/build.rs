//! Lays out OpenAI's two vocabularies as tables that the library uses in place, so that no process has to load them.

use std::path::Path;
use std::{env, fs};

#[path = "src/tokens/hash.rs"]
mod hash;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/tokens/hash.rs");
    let folder = env::var("OUT_DIR")?;
    for (name, vocabulary) in [("o200k", tiktoken_rs::o200k_base()?), ("cl100k", tiktoken_rs::cl100k_base()?)] {
        // The ordinary tokens have the ranks from 0 on, and a gap parts them from the special ones.
        let tokens: Vec<Vec<u8>> = (0..).map_while(|rank| vocabulary.decode_bytes(&[rank]).ok()).collect();
        let mut offsets = vec![0];
        let mut slots = vec![u32::MAX; (tokens.len() * 2).next_power_of_two()];
        for (rank, token) in (0..).zip(&tokens) {
            offsets.push(offsets[offsets.len() - 1] + token.len() as u32);
            let mut slot = hash::first_slot(token, slots.len());
            while slots[slot] != u32::MAX {
                slot = (slot + 1) % slots.len();
            }
            slots[slot] = rank;
        }
        let bytes = |numbers: Vec<u32>| numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        for (table, content) in [("tokens", tokens.concat()), ("offsets", bytes(offsets)), ("slots", bytes(slots))] {
            fs::write(Path::new(&folder).join(format!("{name}.{table}")), content)?;
        }
    }
    Ok(())
}
