//! Numbers in as few bits as their size needs: the exponential Golomb code, from each byte's highest bit down.
//!
//! In the code of order `k`, a number plus 2^k is written in binary, after a zero for each digit past the first k + 1.
//! The best order is the length of a usual number.

use super::damaged_index;
use crate::Result;

/// The most digits of a number. With the bits before it in its first byte, they fit one load.
const MOST_DIGITS: u32 = 56;

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a byte, and how many they are.
    rest: u64,
    rest_count: u32,
}

impl BitWriter {
    pub fn put(&mut self, number: u64, order: u32) {
        let digits = number + (1 << order);
        self.put_digits(0, digits.ilog2() - order);
        self.put_digits(digits, digits.ilog2() + 1);
    }

    fn put_digits(&mut self, digits: u64, count: u32) {
        self.rest = self.rest << count | digits;
        self.rest_count += count;
        while self.rest_count >= 8 {
            self.rest_count -= 8;
            self.bytes.push((self.rest >> self.rest_count) as u8);
        }
    }

    /// Fills the last byte with zeros, and gives all the bytes so far.
    pub fn whole_bytes(&mut self) -> &[u8] {
        self.put_digits(0, (8 - self.rest_count) % 8);
        &self.bytes
    }
}

#[derive(Clone, Copy)]
pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn take(&mut self, order: u32) -> Result<u64> {
        let zeros = self.peek().leading_zeros();
        let count = zeros + order + 1;
        if count > MOST_DIGITS || self.position + (zeros + count) as usize > self.bytes.len() * 8 {
            return Err(damaged_index());
        }
        self.position += zeros as usize;
        let digits = self.peek() >> (u64::BITS - count);
        self.position += count as usize;
        Ok(digits - (1 << order))
    }

    /// The next bits, with zeros for those past the end.
    fn peek(&self) -> u64 {
        let rest = &self.bytes[self.position / 8..];
        let word = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut word = [0; 8];
            word[..rest.len()].copy_from_slice(rest);
            word
        });
        u64::from_be_bytes(word) << (self.position % 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_the_code_that_is_documented() {
        let mut bits = BitWriter::default();
        [(0, 0), (3, 0), (5, 2)].into_iter().for_each(|(number, order)| bits.put(number, order));
        assert_eq!(bits.whole_bytes(), [0b1001_0001, 0b0010_0000]);
    }

    #[test]
    fn reads_back_numbers_of_any_length_in_any_order() {
        let numbers = || (0..=40).flat_map(|length| [1 << length, (1 << length) - 1]);
        let cases = || numbers().flat_map(|number| (0..=40).map(move |order| (number, order)));
        let mut bits = BitWriter::default();
        cases().for_each(|(number, order)| bits.put(number, order));
        let mut read = BitReader::new(bits.whole_bytes());
        cases().for_each(|(number, order)| assert_eq!(read.take(order), Ok(number)));
        assert_eq!(read.take(0), Err(damaged_index()));
    }
}
