//! OpenAI's byte-pair encodings, for counting alone. `build.rs` writes their tables.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

use regex::Regex;

use super::hash::first_slot;

/// A longer word is counted in parts, which bounds the memory that merging takes.
const LONGEST_WORD: usize = 16 << 10;

pub(super) struct Vocabulary {
    /// Every token's bytes, in the order of their ranks.
    tokens: &'static [u8],
    /// Where each rank begins in `tokens`.
    offsets: &'static [[u8; 4]],
    /// A hash table of ranks.
    slots: &'static [[u8; 4]],
    /// Splits text into words, which no token crosses.
    word: LazyLock<Regex>,
}

macro_rules! vocabulary {
    ($name:literal, $word:expr) => {
        Vocabulary {
            tokens: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".tokens")),
            offsets: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".offsets")).as_chunks().0,
            slots: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".slots")).as_chunks().0,
            word: LazyLock::new(|| Regex::new($word).expect("a valid pattern")),
        }
    };
}

pub(super) static O200K: Vocabulary = vocabulary!(
    "o200k",
    concat!(
        r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
        r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
        r"|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+",
    )
);

pub(super) static CL100K: Vocabulary = vocabulary!(
    "cl100k",
    r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s+$|\s*[\r\n]|\s+"
);

impl Vocabulary {
    pub fn count(&self, text: &str) -> u64 {
        self.words(text).map(|word| self.count_word(word)).sum()
    }

    pub fn words<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            // Some branch of the pattern matches at every character, so a match begins where the last one ended.
            let mut end = self.word.find(text)?.end();
            // A run of spaces leaves its last one to the next word. OpenAI's pattern says so with a look-ahead.
            let (last_at, last) = text[..end].char_indices().next_back()?;
            if last.is_whitespace() && !matches!(last, '\r' | '\n') && last_at > 0 && end < text.len() {
                end = last_at;
            }
            let word;
            (word, text) = text.split_at(end);
            Some(word)
        })
    }

    pub fn count_word(&self, word: &str) -> u64 {
        match self.rank(word.as_bytes()) {
            Some(_) => 1,
            None => word.as_bytes().chunks(LONGEST_WORD).map(|bytes| self.merge(bytes)).sum(),
        }
    }

    fn rank(&self, token: &[u8]) -> Option<u32> {
        let offset = |rank: u32| u32::from_le_bytes(self.offsets[rank as usize]) as usize;
        let mut slot = first_slot(token, self.slots.len());
        loop {
            match u32::from_le_bytes(self.slots[slot]) {
                u32::MAX => return None,
                rank if self.tokens[offset(rank)..offset(rank + 1)] == *token => return Some(rank),
                _ => slot = (slot + 1) % self.slots.len(),
            }
        }
    }

    /// Starts from single bytes, joins the two neighbours that make the token of the lowest rank until none make one,
    /// and counts what is left.
    fn merge(&self, bytes: &[u8]) -> u64 {
        const JOINED: usize = usize::MAX;
        // For the token that begins at each byte: where it ends, and where the one before it begins.
        let mut ends: Vec<usize> = (1..=bytes.len()).collect();
        let mut previous: Vec<usize> = (0..bytes.len()).map(|start| start.wrapping_sub(1)).collect();
        let pair = |ends: &[usize], start: usize| {
            let end = *ends.get(*ends.get(start)?)?;
            Some(Reverse((self.rank(&bytes[start..end])?, start, end)))
        };
        let mut pairs: BinaryHeap<_> = (0..bytes.len()).filter_map(|start| pair(&ends, start)).collect();
        let mut count = bytes.len() as u64;
        while let Some(Reverse((_, start, end))) = pairs.pop() {
            let middle = ends[start];
            if ends.get(middle) != Some(&end) {
                continue;
            }
            (ends[start], ends[middle], count) = (end, JOINED, count - 1);
            if let Some(before) = previous.get_mut(end) {
                *before = start;
            }
            pairs.extend(pair(&ends, start).into_iter().chain(pair(&ends, previous[start])));
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_those_of_tiktoken() {
        let pieces = "the|Row|isn't|WE'LL|camelCase| |   |\n|\r\n|\t|\u{a0}|\u{3000}|.|\"|);|//|====|7|2024|½|café|e\u{301}|\
            ǅ|包裹|です|Привет|កញ្ចប់|😀|❤️|<|endoftext|>|aaaaaaaaa|xqzv";
        let pieces: Vec<&str> = pieces.split('|').collect();
        let mut random = fastrand::Rng::with_seed(1);
        let mut texts: Vec<String> =
            (0..1_500).map(|n| (0..n % 24).map(|_| pieces[random.usize(..pieces.len())]).collect()).collect();
        texts.extend([include_str!("vocabulary.rs").to_owned(), "<|endoftext|>".to_owned(), "ab".repeat(2_000)]);
        for (ours, theirs) in [(&O200K, tiktoken_rs::o200k_base()), (&CL100K, tiktoken_rs::cl100k_base())] {
            let theirs = theirs.unwrap();
            for text in &texts {
                assert_eq!(ours.count(text), theirs.count_ordinary(text) as u64, "{text:?}");
            }
        }
    }

    #[test]
    fn an_endless_run_is_ordinary_text() {
        assert_eq!(O200K.count(&" ".repeat(128 * 1_000)), 1_000);
    }
}
