//! The stored form of a chunk, and of a segment's bucket: a header, then a list of postings for each term.
//!
//! In order: the header's length and bytes, the number of terms, the sorted terms (6 bytes each, big-endian), where
//! every 32nd list begins (4 bytes each, big-endian), and each term's list with its length. Other numbers are LEB128. A
//! posting is twice the step from the one before, plus 1 if a count other than 1 follows.

use std::ops::RangeInclusive;

use super::damaged_index;
use super::term::{TERM_BYTES, Term};
use crate::Result;

/// The most lists that a look-up skips.
const STRIDE: usize = 32;

/// Where a term occurs: in a chunk, which message and how often; in a segment, which chunk and in how many messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Posting {
    pub place: u32,
    pub count: u32,
}

pub(super) fn encode(header: &[u8], mut postings: Vec<(Term, Posting)>) -> Vec<u8> {
    postings.sort_unstable();
    let (mut terms, mut lists, mut list, mut starts) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for group in postings.chunk_by(|one, other| one.0 == other.0) {
        if terms.len() % STRIDE == 0 {
            starts.extend((lists.len() as u32).to_be_bytes());
        }
        terms.push(bytes_of(group[0].0));
        list.clear();
        let mut before = 0;
        for (_, Posting { place, count }) in group {
            put_number(&mut list, u64::from(place - before) << 1 | u64::from(*count != 1));
            if *count != 1 {
                put_number(&mut list, u64::from(*count));
            }
            before = *place;
        }
        put_section(&mut lists, &list);
    }
    let mut bytes = Vec::new();
    put_section(&mut bytes, header);
    put_number(&mut bytes, terms.len() as u64);
    [&bytes, terms.as_flattened(), &starts, &lists].concat()
}

fn bytes_of(term: Term) -> [u8; TERM_BYTES] {
    let [_, _, bytes @ ..] = term.to_be_bytes();
    bytes
}

fn term_of(bytes: &[u8; TERM_BYTES]) -> Term {
    let [a, b, c, d, e, f] = *bytes;
    Term::from_be_bytes([0, 0, a, b, c, d, e, f])
}

pub(super) fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_section(bytes: &mut Vec<u8>, section: &[u8]) {
    put_number(bytes, section.len() as u64);
    bytes.extend_from_slice(section);
}

/// What [`encode`] made, read in place.
pub(super) struct Table<'a> {
    pub header: Reader<'a>,
    terms: &'a [[u8; TERM_BYTES]],
    starts: &'a [[u8; 4]],
    lists: Reader<'a>,
}

impl<'a> Table<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = Reader(bytes);
        let (header, count) = (rest.section()?, rest.number()?);
        let terms = rest.take(count.saturating_mul(TERM_BYTES as u64))?.as_chunks().0;
        let starts = rest.take(count.div_ceil(STRIDE as u64) * 4)?.as_chunks().0;
        Ok(Self { header, terms, starts, lists: rest })
    }

    /// The postings of a range of terms, merged.
    pub fn postings(&self, terms: &RangeInclusive<Term>) -> Result<Vec<Posting>> {
        let first = self.terms.partition_point(|term| term_of(term) < *terms.start());
        let count = self.terms[first..].iter().take_while(|term| term_of(term) <= *terms.end()).count();
        let (mut lists, mut found) = (self.lists, Vec::new());
        if count == 0 {
            return Ok(found);
        }
        lists.take(u32::from_be_bytes(self.starts[first / STRIDE]).into())?;
        (0..first % STRIDE).try_for_each(|_| lists.section().map(drop))?;
        for _ in 0..count {
            lists.section()?.postings().try_for_each(|posting| posting.map(|posting| found.push(posting)))?;
        }
        Ok(if count > 1 { merged(found) } else { found })
    }

    /// Every term, with how many postings it has.
    pub fn terms(&self) -> impl Iterator<Item = Result<(Term, u32)>> {
        let mut lists = self.lists;
        self.terms.iter().map(move |term| Ok((term_of(term), lists.section()?.postings().count() as u32)))
    }
}

/// One posting for each place, in order, with its highest count.
pub(super) fn merged(mut postings: Vec<Posting>) -> Vec<Posting> {
    postings.sort_by_key(|posting| (posting.place, std::cmp::Reverse(posting.count)));
    postings.dedup_by_key(|posting| posting.place);
    postings
}

/// A place's count in a list.
pub(super) fn count_at(list: &[Posting], place: u32) -> u32 {
    list.binary_search_by_key(&place, |posting| posting.place).map_or(0, |at| list[at].count)
}

/// The places that are in every list, or in any.
pub(super) fn places(lists: &[Vec<Posting>], any_will_do: bool) -> Vec<u32> {
    if any_will_do {
        return merged(lists.concat()).iter().map(|posting| posting.place).collect();
    }
    let shortest = lists.iter().min_by_key(|list| list.len()).into_iter().flatten().map(|posting| posting.place);
    shortest.filter(|place| lists.iter().all(|list| count_at(list, *place) > 0)).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Result<u64> {
        if let [small @ ..0x80, rest @ ..] = self.0 {
            self.0 = rest;
            return Ok((*small).into());
        }
        let length = self.0.iter().take(10).position(|byte| *byte < 0x80).ok_or_else(damaged_index)? + 1;
        let (digits, rest) = self.0.split_at(length);
        self.0 = rest;
        Ok(digits.iter().rev().fold(0, |number, digit| number << 7 | u64::from(digit & 0x7f)))
    }

    fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        usize::try_from(length).ok().and_then(|length| self.0.split_off(..length)).ok_or_else(damaged_index)
    }

    fn section(&mut self) -> Result<Self> {
        let length = self.number()?;
        self.take(length).map(Self)
    }

    fn postings(mut self) -> impl Iterator<Item = Result<Posting>> {
        let mut place = 0u32;
        std::iter::from_fn(move || {
            if self.0.is_empty() {
                return None;
            }
            let posting = self.number().and_then(|step| {
                place = place.wrapping_add((step >> 1) as u32);
                Ok(Posting { place, count: if step & 1 == 1 { self.number()? as u32 } else { 1 } })
            });
            Some(posting.inspect_err(|_| self.0 = &[]))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST: Term = (1 << 48) - 1;

    fn sample() -> Vec<u8> {
        let posting = |term, place, count| (term, Posting { place, count });
        encode(&[5], vec![posting(9, 300, 70_000), posting(LAST, 0, 1), posting(9, 2, 1)])
    }

    #[test]
    fn reads_back_what_was_encoded() {
        let bytes = sample();
        let mut table = Table::new(&bytes).unwrap();
        assert_eq!(table.header.number(), Ok(5));
        assert_eq!(
            table.postings(&(9..=9)).unwrap(),
            [Posting { place: 2, count: 1 }, Posting { place: 300, count: 70_000 }]
        );
        assert_eq!(table.postings(&(10..=99)).unwrap(), []);
        assert_eq!(table.terms().collect::<Result<Vec<_>>>().unwrap(), [(9, 2), (LAST, 1)]);
    }

    #[test]
    fn finds_each_range_among_many_terms() {
        let bytes = encode(&[], (0..200).map(|place| (Term::from(place), Posting { place, count: 1 })).collect());
        for first in 0..198 {
            let found = Table::new(&bytes).unwrap().postings(&(first..=first + 2)).unwrap();
            assert!(found.iter().map(|posting| Term::from(posting.place)).eq(first..=first + 2));
        }
    }

    #[test]
    fn a_cut_table_is_an_error() {
        let bytes = sample();
        for length in 0..bytes.len() {
            let read = Table::new(&bytes[..length]).and_then(|table| table.postings(&(LAST..=LAST)));
            assert_eq!(read, Err(damaged_index()), "{length}");
        }
    }
}
