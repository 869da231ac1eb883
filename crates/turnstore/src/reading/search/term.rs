//! Terms: the hashes by which the index knows words.
//!
//! A word's term begins with a few bits for each of its first letters, so the words with one prefix have a range of
//! terms, and a search by prefix needs no postings of its own.

use std::ops::RangeInclusive;

/// 40 bits. Two words can share one, so a search checks each hit against its text.
pub(crate) type Term = u64;

pub(super) const TERM_BITS: u32 = 40;
/// How many bits each of a word's first letters decides.
const LETTER_BITS: [u32; 6] = [6, 6, 4, 3, 3, 2];
/// The rows of a segment.
pub(super) const BUCKETS: u64 = 64;

/// The hash of a word's letters so far.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    hash: u64,
    letters: usize,
    /// The leading bits of the term, and how many bits follow them.
    head: u64,
    free_bits: u32,
}

impl Default for Spelling {
    fn default() -> Self {
        Self { hash: 0xcbf2_9ce4_8422_2325, letters: 0, head: 0, free_bits: TERM_BITS }
    }
}

impl Spelling {
    pub fn push(&mut self, letter: char) {
        self.hash = mix(self.hash, letter.into());
        if let Some(bits) = LETTER_BITS.get(self.letters) {
            self.free_bits -= bits;
            self.head |= scatter(self.hash) >> (TERM_BITS - bits) << self.free_bits;
        }
        self.letters += 1;
    }

    pub fn id(&self) -> u64 {
        self.hash
    }

    pub fn term(&self) -> Term {
        self.head | scatter(!self.hash) >> (TERM_BITS - self.free_bits)
    }

    pub fn completions(&self) -> RangeInclusive<Term> {
        self.head..=self.head | ((1 << self.free_bits) - 1)
    }
}

/// The term of the words that are not spelled like their stem.
pub(super) fn of_stem(id: u64) -> Term {
    scatter(mix(id, 1))
}

/// The term of the messages whose sender's name has a word.
pub(crate) fn of_sender(id: u64) -> Term {
    scatter(mix(id, 2))
}

/// The first two letters pick the bucket, so a longer prefix is in one.
pub(super) fn bucket(term: Term) -> u64 {
    scatter(term >> (TERM_BITS - LETTER_BITS[0] - LETTER_BITS[1])) % BUCKETS
}

pub(super) fn buckets(terms: &RangeInclusive<Term>) -> impl Iterator<Item = u64> {
    terms.clone().step_by(1 << (TERM_BITS - LETTER_BITS[0] - LETTER_BITS[1])).map(bucket)
}

/// A step of FNV-1a, with a turn that lets the high bits reach the low ones.
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    (hash ^ value).wrapping_mul(0x0100_0000_01b3).rotate_left(29)
}

/// A term in which every bit depends on the whole hash.
pub(super) fn scatter(hash: u64) -> Term {
    (hash ^ hash >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TERM_BITS)
}
