//! Moving old messages into blocks.
//!
//! Blocks are compressed in a read, so that no writer waits for that, and stored in a short write. Only one whose
//! messages have changed in between is compressed again under the lock.

use std::ops::RangeInclusive;

use super::blocks::{Block, Content};
use crate::db::{Dialect, Row, Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::operation::Scope;
use crate::{Result, Time};

/// Larger blocks gain little, and reading one message costs its whole block.
const BLOCK_BYTES: usize = 64 << 10;
/// Either of these ends a transaction.
const ROUND_BYTES: usize = 1 << 20;
const ROUND_MESSAGES: usize = 1024;

/// A query over the messages of conversation `?1` that were written by `?2` and can be compressed.
/// Drafts and transient messages cannot, since they are about to change.
macro_rules! select_compressible {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM main.messages WHERE conversation = ?1 AND created_at <= ?2 AND block IS NULL AND partial = 0 ",
            "AND transient IS NULL AND payload IS NOT NULL ",
            $rest
        )
    };
}

/// How much was compressed.
#[derive(Default)]
pub(crate) struct Totals {
    pub messages: u64,
    pub bytes: u64,
}

/// Counts what [`compress`] would do.
pub(crate) async fn count(scope: &Scope, keys: Vec<Hash>, cutoff: Time) -> Result<Totals> {
    let mut totals = Totals::default();
    const SQL: &str = select_compressible!("count(*), sum(length(payload) + coalesce(length(details), 0))", "");
    for key in keys {
        if let Some(mut row) = scope.engine.read(move |tx| tx.row(SQL, args![key, cutoff])).await? {
            totals.messages += row.take::<u64>()?;
            totals.bytes += row.take::<Option<u64>>()?.unwrap_or_default();
        }
    }
    Ok(totals)
}

/// Compresses the messages that were written by `cutoff`, in conversations whose keys are in order.
pub(crate) async fn compress(scope: &Scope, keys: Vec<Hash>, cutoff: Time) -> Result<Totals> {
    let mut totals = Totals::default();
    let mut pending: Vec<_> = keys.into_iter().map(|key| Progress { key, reached: 0 }).collect();
    while !pending.is_empty() {
        let (packs, waiting) = scope.engine.read(move |tx| prepare_round(&mut **tx, &pending, cutoff)).await?;
        pending = waiting;
        if !packs.is_empty() {
            let sizes = scope.engine.write(move |tx| store_round(&mut **tx, &packs, cutoff)).await?;
            totals.messages += sizes.len() as u64;
            totals.bytes += sizes.iter().sum::<usize>() as u64;
        }
    }
    Ok(totals)
}

#[derive(Clone, Copy)]
struct Progress {
    key: Hash,
    /// The last seq that has been looked at.
    reached: u64,
}

/// Compresses as many blocks as one transaction should store, and gives what is left to do.
fn prepare_round(tx: &mut dyn Tx, pending: &[Progress], cutoff: Time) -> Result<(Vec<Compressed>, Vec<Progress>)> {
    let (mut packs, mut bytes, mut messages) = (Vec::new(), 0, 0);
    for (at, &Progress { key, mut reached }) in pending.iter().enumerate() {
        loop {
            if bytes >= ROUND_BYTES || messages >= ROUND_MESSAGES {
                return Ok((packs, [&[Progress { key, reached }], &pending[at + 1..]].concat()));
            }
            let Some(span) = Span::next(tx, key, reached, cutoff)? else { break };
            reached = *span.seqs.end();
            let pack = span.gather(tx, cutoff)?;
            (bytes, messages) = (bytes + pack.block.len(), messages + pack.sizes.len());
            packs.push(Compressed { span, data: pack.block.compress()?, pack });
        }
    }
    Ok((packs, Vec::new()))
}

/// Stores the blocks, and gives the size of each message that went into one.
fn store_round(tx: &mut dyn Tx, packs: &[Compressed], cutoff: Time) -> Result<Vec<usize>> {
    let mut sizes = Vec::new();
    for Compressed { span, pack: prepared, data } in packs {
        tx.execute("SELECT 1 FROM main.conversations WHERE key = ?1 /*pg FOR UPDATE */", args![span.key])?;
        let pack = span.gather(tx, cutoff)?;
        if pack.sizes.is_empty() {
            continue;
        }
        match pack.block == prepared.block {
            true => pack.store(tx, span.key, data)?,
            false => pack.store(tx, span.key, &pack.block.compress()?)?,
        }
        sizes.extend(pack.sizes.iter().map(|(_, size)| size));
    }
    Ok(sizes)
}

struct Compressed {
    span: Span,
    pack: Pack,
    data: Vec<u8>,
}

/// The messages for one block.
struct Span {
    key: Hash,
    seqs: RangeInclusive<u64>,
    /// The block that they join, so that a daily run does not leave a slow conversation in many small ones.
    joins: Option<u64>,
}

impl Span {
    fn next(tx: &mut dyn Tx, key: Hash, after: u64, cutoff: Time) -> Result<Option<Self>> {
        const MOST_MESSAGES: usize = 256;
        const SIZES: &str = select_compressible!(
            "seq, length(payload) + coalesce(length(details), 0)",
            "AND seq > ?3 ORDER BY seq LIMIT ?4"
        );
        const LAST_BLOCK: &str =
            "SELECT block, size FROM main.message_blocks WHERE conversation = ?1 ORDER BY block DESC LIMIT 1";
        let [sizes, last_block] =
            tx.pipeline([(SIZES, args![key, cutoff, after, MOST_MESSAGES]), (LAST_BLOCK, args![key])])?;
        let (sizes, last_block) = (pairs(sizes)?, pairs(last_block)?);
        let Some(&(first, first_size)) = sizes.first() else { return Ok(None) };

        // Only a run's first block joins another, since the earlier ones of the run may not be stored yet.
        let joined = last_block.first().filter(|(_, size)| after == 0 && size + first_size <= BLOCK_BYTES);
        let (mut last, mut bytes) = (first, first_size + joined.map_or(0, |(_, size)| *size));
        for &(seq, size) in &sizes[1..] {
            if bytes + size > BLOCK_BYTES {
                break;
            }
            (last, bytes) = (seq, bytes + size);
        }
        Ok(Some(Self { key, seqs: first..=last, joins: joined.map(|(number, _)| *number) }))
    }

    /// Reads the messages as they are now. A column that holds no bytes is damaged, and its message is left alone.
    fn gather(&self, tx: &mut dyn Tx, cutoff: Time) -> Result<Pack> {
        let joined = self.joins.map(|number| Block::load(tx, self.key, number)).transpose()?.flatten();
        let mut pack =
            Pack { number: self.joins.filter(|_| joined.is_some()), block: joined.unwrap_or_default(), sizes: vec![] };
        let sql = select_compressible!("seq, details, payload", "AND seq BETWEEN ?3 AND ?4 ORDER BY seq");
        for mut row in tx.rows(sql, args![self.key, cutoff, self.seqs.start(), self.seqs.end()])? {
            let seq = row.take()?;
            if let (Ok(details), Ok(payload)) = (row.take::<Option<Vec<u8>>>(), row.take::<Vec<u8>>()) {
                let details = details.unwrap_or_default();
                pack.block.push(seq, Content { details: &details, payload: &payload });
                pack.sizes.push((seq, details.len() + payload.len()));
            }
        }
        Ok(pack)
    }
}

fn pairs(rows: Vec<Row>) -> Result<Vec<(u64, usize)>> {
    rows.into_iter().map(|mut row| Ok((row.take()?, row.take()?))).collect()
}

/// A block with its new messages in it.
struct Pack {
    /// None for a new block.
    number: Option<u64>,
    block: Block,
    /// The seq and the bytes of each new message.
    sizes: Vec<(u64, usize)>,
}

impl Pack {
    fn store(&self, tx: &mut dyn Tx, key: Hash, data: &[u8]) -> Result<()> {
        const LAST: &str = "SELECT max(block) FROM main.message_blocks WHERE conversation = ?1";
        let number = match self.number {
            Some(number) => number,
            None => tx.value::<u64>(LAST, args![key])?.unwrap_or_default() + 1,
        };
        self.block.store(tx, key, number, data)?;
        let sql = match tx.dialect() {
            // A row that shrinks in place frees no page. With a new rowid it leaves its page, and fills up the last.
            Dialect::Sqlite => {
                "UPDATE main.messages SET block = ?3, compressed_size = ?4, details = NULL, payload = NULL,
                    rowid = (SELECT max(rowid) + 1 FROM main.messages) WHERE conversation = ?1 AND seq = ?2"
            }
            Dialect::Postgres => {
                "UPDATE main.messages SET block = ?3, compressed_size = ?4, details = NULL, payload = NULL
                WHERE conversation = ?1 AND seq = ?2"
            }
        };
        self.sizes.iter().try_for_each(|(seq, size)| tx.execute(sql, args![key, seq, number, size]))
    }
}
