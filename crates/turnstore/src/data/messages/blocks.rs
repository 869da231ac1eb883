//! Compressed blocks, each of which holds the details and payloads of some old messages of one conversation.
//!
//! A block is one zstd frame with a checksum, and no dictionary. Inside it, each message is its seq (8 bytes), the
//! lengths of its details and its payload (4 bytes each, all little-endian), and then those two.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::db::{Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::{Error, Result};

/// Past this level, blocks shrink by little and take several times as long.
const LEVEL: i32 = 9;

const SELECT: &str = "SELECT data FROM main.message_blocks WHERE conversation = ?1 AND block = ?2";

/// What a block holds of one message.
#[derive(Clone, Copy)]
pub(crate) struct Content<'a> {
    /// Empty if it has none.
    pub details: &'a [u8],
    pub payload: &'a [u8],
}

/// A block's messages, uncompressed.
#[derive(Default, PartialEq)]
pub(crate) struct Block(Vec<u8>);

impl Block {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, seq: u64, content: Content<'_>) {
        self.0.extend(seq.to_le_bytes());
        self.0.extend((content.details.len() as u32).to_le_bytes());
        self.0.extend((content.payload.len() as u32).to_le_bytes());
        self.0.extend_from_slice(content.details);
        self.0.extend_from_slice(content.payload);
    }

    fn messages(&self) -> impl Iterator<Item = (u64, Content<'_>)> {
        let mut rest = self.0.as_slice();
        std::iter::from_fn(move || {
            let (seq, after) = rest.split_first_chunk()?;
            let (details_length, after) = after.split_first_chunk()?;
            let (payload_length, after) = after.split_first_chunk()?;
            let (details, after) = after.split_at_checked(u32::from_le_bytes(*details_length) as usize)?;
            let (payload, after) = after.split_at_checked(u32::from_le_bytes(*payload_length) as usize)?;
            rest = after;
            Some((u64::from_le_bytes(*seq), Content { details, payload }))
        })
    }

    pub(super) fn by_seq(&self) -> HashMap<u64, Content<'_>> {
        self.messages().collect()
    }

    pub fn compress(&self) -> Result<Vec<u8>> {
        let compress = || {
            let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
            compressor.include_checksum(true)?;
            compressor.compress(&self.0)
        };
        compress().map_err(|error| Error::unavailable(format!("cannot compress a block: {error}")))
    }

    /// Reads the row of a block. Any error is `corrupt`.
    pub(super) fn from_row(row: Option<Row>) -> Result<Self> {
        let data: Vec<u8> = row.ok_or_else(|| Error::corrupt("its compressed block is missing"))?.take()?;
        zstd::decode_all(data.as_slice())
            .map(Self)
            .map_err(|error| Error::corrupt(format!("its compressed block cannot be read: {error}")))
    }

    /// Reads a block, unless it is gone or damaged.
    pub fn load(tx: &mut dyn Tx, key: Hash, number: u64) -> Result<Option<Self>> {
        Ok(Self::from_row(tx.row(SELECT, args![key, number])?).ok())
    }

    /// Stores the block under a number, in place of any that had it. `data` is what [`Self::compress`] gave.
    pub fn store(&self, tx: &mut dyn Tx, key: Hash, number: u64, data: &[u8]) -> Result<()> {
        let seqs = || self.messages().map(|(seq, _)| seq);
        tx.execute(
            "INSERT INTO main.message_blocks (conversation, block, first_seq, last_seq, size, data)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT (conversation, block) DO UPDATE SET first_seq = ?3, last_seq = ?4, size = ?5, data = ?6",
            args![key, number, seqs().min(), seqs().max(), self.len(), data],
        )
    }
}

/// The rows of some blocks, still compressed, in one round trip.
pub(super) fn fetch(tx: &mut dyn Tx, key: Hash, numbers: &[u64]) -> Result<Vec<Option<Row>>> {
    if numbers.is_empty() {
        return Ok(Vec::new());
    }
    let args: Vec<[Value<'_>; 2]> = numbers.iter().map(|number| [key.to_value(), number.to_value()]).collect();
    let queries: Vec<Query<'_>> = args.iter().map(|args| (SELECT, &args[..])).collect();
    Ok(tx.query_many(&queries)?.into_iter().map(|mut rows| rows.pop()).collect())
}

/// Takes messages out of a block, once their rows no longer refer to it.
/// A damaged block cannot be rewritten, so it stays as it is until its last message goes.
pub(super) fn evict(tx: &mut dyn Tx, key: Hash, number: u64, seqs: &RangeInclusive<u64>) -> Result<()> {
    tx.execute(
        "DELETE FROM main.message_blocks AS b WHERE conversation = ?1 AND block = ?2 AND NOT EXISTS (
            SELECT 1 FROM main.messages m
            WHERE m.conversation = ?1 AND m.seq BETWEEN b.first_seq AND b.last_seq AND m.block = ?2)",
        args![key, number],
    )?;
    let Some(old) = Block::load(tx, key, number)? else { return Ok(()) };
    let mut new = Block::default();
    old.messages().filter(|(seq, _)| !seqs.contains(seq)).for_each(|(seq, content)| new.push(seq, content));
    if new.len() == 0 { Ok(()) } else { new.store(tx, key, number, &new.compress()?) }
}
