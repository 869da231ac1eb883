//! The stored form of a chunk, and of a segment's bucket: a header, then a list of postings for each term.
//!
//! In order: the header's length and bytes, the numbers of terms and of places, the order of the code for terms (all
//! LEB128), a directory, and the groups. The sorted terms go in groups of 32. The directory has each group's first term
//! and where it begins (5 and 4 bytes, big-endian).
//!
//! A group is in the code of [`super::bits`]. It has the gaps between its terms and then their lists. A list is its
//! length less 1 and, for each posting, the gap since the place before and its count less 1.

use std::ops::RangeInclusive;

use super::bits::{BitReader, BitWriter};
use super::damaged_index;
use super::term::{TERM_BITS, Term};
use crate::Result;

/// The most terms that a look-up passes over.
const GROUP: usize = 32;
const TERM_BYTES: usize = TERM_BITS as usize / 8;
type DirectoryEntry = [u8; TERM_BYTES + 4];

/// Where a term occurs: in a chunk, which message and how often; in a segment, which chunk and in how many messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Posting {
    pub place: u32,
    pub count: u32,
}

/// No term may have two postings for one place.
pub(super) fn encode(header: &[u8], mut postings: Vec<(Term, Posting)>) -> Vec<u8> {
    postings.sort_unstable();
    let places = postings.iter().map(|(_, posting)| u64::from(posting.place) + 1).max().unwrap_or(0);
    let lists: Vec<_> = postings.chunk_by(|one, other| one.0 == other.0).collect();
    let gap = |pair: &[&[(Term, Posting)]]| pair[1][0].0 - pair[0][0].0 - 1;
    let mut gaps: Vec<u64> = lists.windows(2).map(gap).collect();
    gaps.sort_unstable();
    let term_order = gaps.get(gaps.len() / 2).and_then(|median| median.checked_ilog2()).unwrap_or(0);

    let mut bytes = Vec::new();
    put_number(&mut bytes, header.len() as u64);
    bytes.extend_from_slice(header);
    [lists.len() as u64, places, term_order.into()].into_iter().for_each(|number| put_number(&mut bytes, number));
    let mut bits = BitWriter::default();
    for group in lists.chunks(GROUP) {
        bytes.extend(&group[0][0].0.to_be_bytes()[8 - TERM_BYTES..]);
        bytes.extend((bits.whole_bytes().len() as u32).to_be_bytes());
        group.windows(2).for_each(|pair| bits.put(gap(pair), term_order));
        for list in group {
            let (order, mut next) = (place_order(places, list.len() as u64), 0);
            bits.put(list.len() as u64 - 1, 0);
            for (_, Posting { place, count }) in *list {
                bits.put((place - next).into(), order);
                bits.put((count - 1).into(), 0);
                next = place + 1;
            }
        }
    }
    [&bytes, bits.whole_bytes()].concat()
}

/// The order of the code for the gaps in a list of so many postings. They bunch, so most are well under the mean.
fn place_order(places: u64, length: u64) -> u32 {
    (places / (2 * length + 1)).checked_ilog2().unwrap_or(0)
}

pub(super) fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// What [`encode`] made, read in place.
pub(super) struct Table<'a> {
    pub header: Reader<'a>,
    term_count: usize,
    places: u64,
    term_order: u32,
    directory: &'a [DirectoryEntry],
    groups: &'a [u8],
}

impl<'a> Table<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = Reader(bytes);
        let header = rest.number().and_then(|length| rest.take(length)).map(Reader)?;
        let (term_count, places, term_order) = (rest.number()? as u32, rest.number()?, rest.number()? as u8);
        let directory = rest.take(u64::from(term_count).div_ceil(GROUP as u64) * size_of::<DirectoryEntry>() as u64)?;
        let (directory, groups) = (directory.as_chunks().0, rest.0);
        Ok(Self { header, term_count: term_count as usize, places, term_order: term_order.into(), directory, groups })
    }

    /// The postings of a range of terms, merged.
    pub fn postings(&self, wanted: &RangeInclusive<Term>) -> Result<Vec<Posting>> {
        let (mut found, mut lists) = (Vec::new(), 0);
        let mut at = self.directory.partition_point(|entry| first_term(entry) <= *wanted.start()).saturating_sub(1);
        while self.directory.get(at).is_some_and(|entry| first_term(entry) <= *wanted.end()) {
            let mut terms = [0; GROUP];
            let (terms, mut bits) = self.group(at, &mut terms)?;
            let needed = terms.iter().rposition(|term| wanted.contains(term)).map_or(0, |last| last + 1);
            for term in &terms[..needed] {
                let is_wanted = wanted.contains(term);
                self.read_list(&mut bits, |posting| found.extend(is_wanted.then_some(posting)))?;
                lists += usize::from(is_wanted);
            }
            at += 1;
        }
        Ok(if lists > 1 { merged(found) } else { found })
    }

    /// Every term, with how many postings it has.
    pub fn terms(&self) -> Result<Vec<(Term, u32)>> {
        let (mut found, mut terms) = (Vec::new(), [0; GROUP]);
        for at in 0..self.directory.len() {
            let (terms, mut bits) = self.group(at, &mut terms)?;
            for term in terms {
                found.push((*term, self.read_list(&mut bits, drop)?));
            }
        }
        Ok(found)
    }

    /// A group's terms, which it reads into `space`, and its lists.
    fn group<'b>(&self, at: usize, space: &'b mut [Term; GROUP]) -> Result<(&'b [Term], BitReader<'a>)> {
        let entry = &self.directory[at];
        let start = big_endian(&entry[TERM_BYTES..]) as usize;
        let mut bits = BitReader::new(self.groups.get(start..).ok_or_else(damaged_index)?);
        let terms = &mut space[..GROUP.min(self.term_count - at * GROUP)];
        terms[0] = first_term(entry);
        for next in 1..terms.len() {
            terms[next] = terms[next - 1] + 1 + bits.take(self.term_order)?;
        }
        if terms[terms.len() - 1] >> TERM_BITS == 0 { Ok((terms, bits)) } else { Err(damaged_index()) }
    }

    /// Gives `each` the postings of the next list, and says how many they are.
    fn read_list(&self, bits: &mut BitReader<'_>, mut each: impl FnMut(Posting)) -> Result<u32> {
        let length = bits.take(0)? + 1;
        let (order, mut next) = (place_order(self.places, length), 0_u32);
        for _ in 0..length {
            let place = next.wrapping_add(bits.take(order)? as u32);
            each(Posting { place, count: (bits.take(0)? as u32).saturating_add(1) });
            next = place.wrapping_add(1);
        }
        Ok(length as u32)
    }
}

fn first_term(entry: &DirectoryEntry) -> Term {
    big_endian(&entry[..TERM_BYTES])
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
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
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST: Term = (1 << TERM_BITS) - 1;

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
        assert_eq!(table.terms().unwrap(), [(9, 2), (LAST, 1)]);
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
    fn no_changed_bit_panics() {
        for bit in 0..sample().len() * 8 {
            let mut bytes = sample();
            bytes[bit / 8] ^= 1 << (bit % 8);
            let read = Table::new(&bytes).and_then(|table| table.postings(&(0..=LAST)).and(table.terms()));
            assert!(read.is_ok() || read == Err(damaged_index()));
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
