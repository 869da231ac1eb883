//! The stored form of a chunk, and of a segment's bucket: a header, then a list of postings for each term.
//!
//! In order: the header's length and bytes, the number of terms, the sorted terms (4 bytes each, little-endian), and
//! each one's list with its length. Other numbers are LEB128. A posting is twice the step from the one before, plus 1
//! if a count other than 1 follows.

use super::damaged_index;
use super::words::Term;
use crate::Result;

/// Where a term occurs: in a chunk, which message and how often; in a segment, which chunk and in how many messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Posting {
    pub place: u32,
    pub count: u32,
}

pub(super) fn encode(header: &[u8], mut postings: Vec<(Term, Posting)>) -> Vec<u8> {
    postings.sort_unstable();
    let (mut terms, mut lists, mut list) = (Vec::new(), Vec::new(), Vec::new());
    for group in postings.chunk_by(|one, other| one.0 == other.0) {
        terms.push(group[0].0.to_le_bytes());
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
    [&bytes, terms.as_flattened(), &lists].concat()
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
    terms: &'a [[u8; 4]],
    lists: Reader<'a>,
}

impl<'a> Table<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = Reader(bytes);
        let (header, count) = (rest.section()?, rest.number()?);
        Ok(Self { header, terms: rest.take(count.saturating_mul(4))?.as_chunks().0, lists: rest })
    }

    /// A term's postings, in the order of their places.
    pub fn postings(&self, term: Term) -> Result<Vec<Posting>> {
        let Ok(at) = self.terms.binary_search_by_key(&term, |term| Term::from_le_bytes(*term)) else {
            return Ok(Vec::new());
        };
        let mut lists = self.lists;
        (0..at).try_for_each(|_| lists.section().map(drop))?;
        lists.section()?.postings().collect()
    }

    /// Every term, with how many postings it has.
    pub fn terms(&self) -> impl Iterator<Item = Result<(Term, u32)>> {
        let mut lists = self.lists;
        self.terms.iter().map(move |term| Ok((Term::from_le_bytes(*term), lists.section()?.postings().count() as u32)))
    }
}

/// The places that are in every list, each with its count in each.
pub(super) fn in_all(lists: &[Vec<Posting>]) -> impl Iterator<Item = (u32, Vec<u32>)> {
    let shortest = lists.iter().min_by_key(|list| list.len());
    shortest.into_iter().flatten().filter_map(|Posting { place, .. }| {
        let count = |list: &Vec<Posting>| list.binary_search_by_key(place, |it| it.place).ok().map(|at| list[at].count);
        Some((*place, lists.iter().map(count).collect::<Option<_>>()?))
    })
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Result<u64> {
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

    fn sample() -> Vec<u8> {
        let posting = |term, place, count| (term, Posting { place, count });
        encode(&[5], vec![posting(9, 300, 70_000), posting(Term::MAX, 0, 1), posting(9, 2, 1)])
    }

    #[test]
    fn reads_back_what_was_encoded() {
        let bytes = sample();
        let mut table = Table::new(&bytes).unwrap();
        assert_eq!(table.header.number(), Ok(5));
        assert_eq!(table.postings(9).unwrap(), [Posting { place: 2, count: 1 }, Posting { place: 300, count: 70_000 }]);
        assert_eq!(table.postings(10).unwrap(), []);
        assert_eq!(table.terms().collect::<Result<Vec<_>>>().unwrap(), [(9, 2), (Term::MAX, 1)]);
    }

    #[test]
    fn a_cut_table_is_an_error() {
        let bytes = sample();
        for length in 0..bytes.len() {
            let read = Table::new(&bytes[..length]).and_then(|table| table.postings(Term::MAX));
            assert_eq!(read, Err(damaged_index()), "{length}");
        }
    }
}
