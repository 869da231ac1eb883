//! Stored vectors, and knowing which model made them.

use std::ops::RangeInclusive;

use super::sources::Source;
use crate::Result;
use crate::db::{Query, Row, ToValue, Tx, args};
use crate::kernel::ids::{Hash, hash};
use crate::kernel::lock::Locked;

/// Of a sketch's 128 bits, a model's own rounding turns one or two. Another model turns about half.
const MOST_TURNED_BITS: u32 = 10;
const MODEL: &str = "SELECT name, sketch, revision FROM main.vector_models WHERE conversation = ?1";

/// A direction, at a signed byte for each dimension.
#[derive(Clone)]
pub(super) struct Vector(Vec<u8>);

impl Vector {
    pub fn of(numbers: &[f32]) -> Self {
        let largest = numbers.iter().fold(f32::MIN_POSITIVE, |largest, number| largest.max(number.abs()));
        Self(numbers.iter().map(|number| ((number / largest * 127.0).round() as i8).cast_unsigned()).collect())
    }

    pub fn dimensions(&self) -> usize {
        self.0.len()
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        let dot = |a: &[u8], b: &[u8]| {
            a.iter()
                .zip(b)
                .map(|(a, b)| i32::from(a.cast_signed()) * i32::from(b.cast_signed()))
                .fold(0, i32::wrapping_add) as f32
        };
        dot(&self.0, &other.0) / (dot(&self.0, &self.0) * dot(&other.0, &other.0)).sqrt().max(1.0)
    }
}

/// What tells one model from another. A name is not enough, since a server can put another model behind it.
#[derive(Clone, Copy)]
pub(super) struct Model {
    /// A hash of its name and its number of dimensions.
    name: Hash,
    /// On which side of each of some fixed planes its vectors for some fixed texts lie.
    sketch: Hash,
}

impl Model {
    pub fn new(name: &str, probes: &[Vector]) -> Self {
        let numbers: Vec<u8> = probes.iter().flat_map(|probe| probe.0.iter().copied()).collect();
        let mut sides = [0_i64; 128];
        for (at, number) in (0_u64..).zip(&numbers) {
            let planes = u128::from_be_bytes(hash(&[&at.to_be_bytes()]));
            for (bit, side) in sides.iter_mut().enumerate() {
                *side += i64::from(number.cast_signed()) * if planes >> bit & 1 == 1 { 1 } else { -1 };
            }
        }
        let sketch = sides.iter().fold(0, |bits, side| bits << 1 | u128::from(*side > 0)).to_be_bytes();
        Self { name: hash(&[name.as_bytes(), &(numbers.len() as u64).to_be_bytes()]), sketch }
    }

    /// Reads the result of [`MODEL`]: if it is this model's, the revision at which no message lacked a vector.
    fn own(&self, rows: Vec<Row>) -> Result<Option<u64>> {
        let Some(mut row) = rows.into_iter().next() else { return Ok(None) };
        let (name, sketch, revision): (Hash, Hash, u64) = (row.take()?, row.take()?, row.take()?);
        let turned = (u128::from_be_bytes(sketch) ^ u128::from_be_bytes(self.sketch)).count_ones();
        Ok((name == self.name && turned <= MOST_TURNED_BITS).then_some(revision))
    }

    /// For each conversation, none if it has no vectors of this model, or else the revision at which it had all.
    pub fn progress(&self, tx: &mut dyn Tx, keys: &[Hash]) -> Result<Vec<Option<u64>>> {
        let args: Vec<_> = keys.iter().map(|key| [key.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (MODEL, &args[..])).collect();
        tx.query_many(&queries)?.into_iter().map(|rows| self.own(rows)).collect()
    }
}

/// Visits the vectors that a model made for some conversations, a few thousand at a time. Each comes with the place of
/// its key, and its seq.
pub(super) fn visit(
    tx: &mut dyn Tx,
    model: &Model,
    keys: &[Hash],
    mut visit: impl FnMut(usize, u64, &Vector),
) -> Result<()> {
    const SQL: &str =
        "SELECT seq, vector FROM main.vectors WHERE conversation = ?1 AND seq > ?2 ORDER BY seq LIMIT 256";
    let progress = model.progress(tx, keys)?;
    let mut pending: Vec<(usize, u64)> =
        (0..keys.len()).filter(|at| progress[*at].is_some()).map(|at| (at, 0)).collect();
    while !pending.is_empty() {
        let batch = pending.split_off(pending.len().saturating_sub(32));
        let args: Vec<_> = batch.iter().map(|(at, after)| [keys[*at].to_value(), after.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        for (&(at, _), rows) in batch.iter().zip(tx.query_many(&queries)?) {
            let (is_full, mut seq) = (rows.len() == 256, 0);
            for mut row in rows {
                seq = row.take()?;
                visit(at, seq, &Vector(row.take()?));
            }
            pending.extend(is_full.then_some((at, seq)));
        }
    }
    Ok(())
}

/// Stores a conversation's new vectors, in place of any other model's. `is_complete` says that no more are missing.
///
/// It stores nothing if the conversation was edited since it was read, as a vector must not outlive its text.
pub(super) fn store(
    tx: &mut dyn Tx,
    model: &Model,
    source: &Source,
    vectors: &[(u64, Vector)],
    is_complete: bool,
) -> Result<()> {
    const LOCK: &str = "SELECT coalesce(edit_mark, 0) FROM main.conversations WHERE key = ?1 AND namespace IS NOT NULL /*pg FOR UPDATE */";
    let key = source.key;
    let [mut marks, stored] = tx.pipeline([(LOCK, args![key]), (MODEL, args![key])])?;
    if marks.pop().map(|mut row| row.take()).transpose()? != Some(source.edit_mark) {
        return Ok(());
    }
    if model.own(stored)?.is_none() {
        erase_rows(tx, key)?;
        let sql = "INSERT INTO main.vector_models (conversation, name, sketch, revision) VALUES (?1, ?2, ?3, 0)";
        tx.execute(sql, args![key, model.name, model.sketch])?;
    }
    for (seq, Vector(bytes)) in vectors {
        let sql = "INSERT INTO main.vectors (conversation, seq, vector) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        tx.execute(sql, args![key, *seq, *bytes])?;
    }
    if is_complete {
        tx.execute("UPDATE main.vector_models SET revision = ?2 WHERE conversation = ?1", args![key, source.revision])?;
    }
    Ok(())
}

pub(super) fn remove(chat: &mut Locked<'_>, seqs: &RangeInclusive<u64>) -> Result<()> {
    let sql = "DELETE FROM main.vectors WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";
    chat.tx.execute(sql, args![chat.key, seqs.start(), seqs.end()])
}

pub(crate) fn erase(chat: &mut Locked<'_>) -> Result<()> {
    erase_rows(&mut *chat.tx, chat.key)
}

fn erase_rows(tx: &mut dyn Tx, key: Hash) -> Result<()> {
    tx.execute("DELETE FROM main.vectors WHERE conversation = ?1", args![key])?;
    tx.execute("DELETE FROM main.vector_models WHERE conversation = ?1", args![key])
}
