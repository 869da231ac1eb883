//! Segments, which spare a search from reading every chunk of its namespace.
//!
//! A segment never changes. When one of its chunks does, it is dissolved, and its chunks are loose until they fill
//! another. So it keeps nothing of a deleted conversation, and appends, which start new chunks, leave it alone.

use std::collections::BTreeMap;

use super::chunks::message_count;
use super::postings::{self, Posting, Table, merged, places, put_number};
use super::query::{self, Matching};
use super::term::{self, BUCKETS};
use crate::Result;
use crate::db::{Query, ToValue, Tx, Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::operation::Scope;

/// Either of these fills a segment. They bound what a search reads of loose chunks, and what an edit makes it redo.
const SEGMENT_CHUNKS: usize = 512;
const SEGMENT_BYTES: usize = 1 << 20;
/// The `segment` of a chunk that is in none.
const LOOSE: u64 = 0;

/// Keeps others from changing the namespace's chunks and segments. Conversations are locked before it, never after.
pub(super) fn lock(tx: &mut dyn Tx, namespace: &str) -> Result<()> {
    // No row stands for the index, so it is the key that gets locked.
    tx.lock(format!("the search index of {namespace}").as_bytes(), ("SELECT 1 WHERE 1 = 0", &[]), &[]).map(drop)
}

/// Deletes a segment, under [`lock`].
pub(super) fn dissolve(tx: &mut dyn Tx, namespace: &str, segment: u64) -> Result<()> {
    if segment == LOOSE {
        return Ok(());
    }
    for bucket in 0..BUCKETS {
        let sql = "DELETE FROM main.search_segments WHERE namespace = ?1 AND bucket = ?2 AND segment = ?3";
        tx.execute(sql, args![namespace, bucket, segment])?;
    }
    let sql = "UPDATE main.search_chunks SET segment = 0, slot = 0 WHERE namespace = ?1 AND segment = ?2";
    tx.execute(sql, args![namespace, segment])
}

/// Puts the namespace's loose chunks into segments, a transaction for each, until too few are left to fill one.
pub(super) async fn fill(scope: &Scope) -> Result<()> {
    while scope.read(|tx, place| next_load(&mut **tx, &place.namespace)).await?.is_some() {
        let place = scope.place.clone();
        let build = scope.engine.write(move |tx| {
            lock(&mut **tx, &place.namespace)?;
            next_load(&mut **tx, &place.namespace)?.map_or(Ok(()), |load| build(&mut **tx, &place.namespace, &load))
        });
        build.await?;
    }
    Ok(())
}

/// The conversation and first seq of each chunk of the next segment, if there are enough.
fn next_load(tx: &mut dyn Tx, namespace: &str) -> Result<Option<Vec<(Hash, u64)>>> {
    let loose = tx.rows(
        "SELECT conversation, first_seq, size FROM main.search_chunks WHERE namespace = ?1 AND segment = 0 AND slot = 0
        ORDER BY conversation, first_seq LIMIT ?2",
        args![namespace, SEGMENT_CHUNKS],
    )?;
    let (mut load, mut bytes) = (Vec::new(), 0usize);
    for mut row in loose {
        load.push((row.take()?, row.take()?));
        bytes = bytes.saturating_add(row.take()?);
        if load.len() == SEGMENT_CHUNKS || bytes >= SEGMENT_BYTES {
            return Ok(Some(load));
        }
    }
    Ok(None)
}

fn build(tx: &mut dyn Tx, namespace: &str, load: &[(Hash, u64)]) -> Result<()> {
    let sql = "SELECT max(segment) FROM main.search_segments WHERE namespace = ?1 AND bucket = 0";
    let segment = tx.value::<u64>(sql, args![namespace])?.unwrap_or(LOOSE) + 1;

    const POSTINGS: &str = "SELECT postings FROM main.search_postings WHERE conversation = ?1 AND first_seq = ?2";
    let keys: Vec<[Value<'_>; 2]> = load.iter().map(|(key, seq)| [key.to_value(), seq.to_value()]).collect();
    let queries: Vec<Query<'_>> = keys.iter().map(|key| (POSTINGS, &key[..])).collect();
    let (mut buckets, mut messages) = (vec![Vec::new(); BUCKETS as usize], 0u64);
    for ((place, (key, first_seq)), mut rows) in (0..).zip(load).zip(tx.query_many(&queries)?) {
        let bytes: Vec<u8> = rows.pop().ok_or_else(super::damaged_index)?.take()?;
        let chunk = Table::new(&bytes)?;
        messages = messages.saturating_add(message_count(&chunk)?);
        for (term, count) in chunk.terms()? {
            buckets[term::bucket(term) as usize].push((term, Posting { place, count }));
        }
        tx.execute(
            "UPDATE main.search_chunks SET segment = ?3, slot = ?4, growing = 0 WHERE conversation = ?1 AND first_seq = ?2",
            args![key, first_seq, segment, place],
        )?;
    }

    let mut header = Vec::new();
    put_number(&mut header, messages);
    for (bucket, postings) in buckets.into_iter().enumerate() {
        tx.execute(
            "INSERT INTO main.search_segments (namespace, bucket, segment, terms) VALUES (?1, ?2, ?3, ?4)",
            args![namespace, bucket, segment, postings::encode(&header, postings)],
        )?;
    }
    Ok(())
}

/// How many messages there are, and how many hold each word of a query.
#[derive(Clone)]
pub(super) struct Counts {
    pub messages: u64,
    pub by_clause: Vec<u64>,
}

/// What a namespace's segments know of some terms.
pub(super) struct SegmentMatches {
    pub counts: Counts,
    /// The segment and slot of each chunk that may have a hit.
    pub candidates: Vec<(u64, u32)>,
}

impl SegmentMatches {
    pub fn nothing(query: &query::Query) -> Self {
        Self { counts: Counts { messages: 0, by_clause: vec![0; query.clauses.len()] }, candidates: Vec::new() }
    }

    pub fn look_up(tx: &mut dyn Tx, namespace: &str, query: &query::Query) -> Result<Self> {
        let mut found = Self::nothing(query);
        let mut by_bucket = BTreeMap::<u64, Vec<_>>::new();
        for (at, clause) in query.clauses.iter().enumerate() {
            for (terms, _) in &clause.forms {
                term::buckets(terms).for_each(|bucket| by_bucket.entry(bucket).or_default().push((at, terms)));
            }
        }
        let mut lists = BTreeMap::<u64, Vec<Vec<Posting>>>::new();
        for (bucket, wanted) in by_bucket {
            let sql = "SELECT segment, terms FROM main.search_segments WHERE namespace = ?1 AND bucket = ?2";
            for mut row in tx.rows(sql, args![namespace, bucket])? {
                let (segment, bytes): (u64, Vec<u8>) = (row.take()?, row.take()?);
                let table = Table::new(&bytes)?;
                if !lists.contains_key(&segment) {
                    found.counts.messages = found.counts.messages.saturating_add(message_count(&table)?);
                }
                let lists = lists.entry(segment).or_insert_with(|| vec![Vec::new(); query.clauses.len()]);
                for (at, terms) in &wanted {
                    lists[*at] = merged([std::mem::take(&mut lists[*at]), table.postings(terms)?].concat());
                }
            }
        }
        for (segment, lists) in &lists {
            for (count, list) in found.counts.by_clause.iter_mut().zip(lists) {
                *count += list.iter().map(|posting| u64::from(posting.count)).sum::<u64>();
            }
            let slots = places(lists, query.matching == Matching::Loose);
            found.candidates.extend(slots.into_iter().map(|slot| (*segment, slot)));
        }
        Ok(found)
    }
}
