//! Bringing the index up to date, a chunk at a time.
//!
//! A chunk is built in a read, so that no writer waits for it, and stored in a short write. Only if its conversation
//! has changed in between is it built again under the lock.

use super::chunks::{self, Builder, CHUNK_MESSAGES};
use super::{OPEN_END, mark_changed, segments};
use crate::Result;
use crate::data::conversations::{self, of_contact};
use crate::data::messages::rows;
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::kernel::walk::Walk;

/// This ends a chunk, as [`CHUNK_MESSAGES`] does. The two bound the cost of indexing an edit.
const CHUNK_BYTES: usize = 256 << 10;
/// A chunk below this part of both takes new messages, at the cost of indexing its old ones again.
const GROWING_SHARE: usize = 4;
/// Either of these ends a transaction.
const ROUND_CONVERSATIONS: usize = 64;
const ROUND_BYTES: usize = 1 << 20;

/// Throws the index of a scope away, and marks all of its messages. `also` runs on each conversation.
pub(crate) async fn discard(scope: &Scope, also: fn(&mut Locked<'_>) -> Result<()>) -> Result<()> {
    let start_over = move |chat: &mut Locked<'_>| {
        chunks::erase(chat)?;
        also(chat)?;
        if chat.log.message_count > 0 || !chat.log.path.is_linear() { mark_changed(chat, 1..=OPEN_END) } else { Ok(()) }
    };
    if !scope.place.is_namespace() {
        for place in scope.read(|tx, place| conversations::within(&mut **tx, place)).await? {
            scope.change_at(place, Box::new(start_over)).await?;
        }
        return Ok(());
    }
    let mut walk = Walk::new(scope, false);
    while let Some(places) = walk.next_page().await? {
        for place in places {
            scope.change_at(place, Box::new(start_over)).await?;
        }
    }
    Ok(())
}

/// Indexes every write to the scope that was acknowledged before the call, and counts the messages that it read.
pub(crate) async fn catch_up(scope: &Scope) -> Result<u64> {
    catch_up_to(scope, (Hash::default(), 0)).await
}

/// The same, but one conversation needs indexing only up to a seq.
pub(crate) async fn catch_up_to(scope: &Scope, (bounded, last_seq): (Hash, u64)) -> Result<u64> {
    let progress = |key| Progress { key, reached: 0, goal: if key == bounded { last_seq } else { u64::MAX } };
    if scope.place.conversation.is_some() {
        return index_conversations(scope, vec![progress(scope.place.key)]).await;
    }
    let sql = match scope.place.contact {
        Some(_) => concat!(
            "SELECT c.key FROM main.conversations c WHERE ",
            of_contact!(),
            " AND c.key > ?3 AND (SELECT 1 FROM main.unindexed u WHERE u.conversation = c.key LIMIT 1) = 1
            ORDER BY c.key LIMIT ?4"
        ),
        None => {
            "SELECT DISTINCT conversation FROM main.unindexed WHERE namespace = ?1 AND conversation > ?3
            ORDER BY conversation LIMIT ?4"
        }
    };
    // One pass in the order of keys, so that it ends however busy the writers are.
    let (mut after, mut indexed) = (Vec::new(), 0);
    loop {
        let marked = scope.read(move |tx, place| {
            tx.list(sql, args![place.namespace, place.contact, after, ROUND_CONVERSATIONS], |mut row| {
                row.take::<Hash>()
            })
        });
        let keys = marked.await?;
        let Some(last) = keys.last() else { break };
        after = last.to_vec();
        let is_last = keys.len() < ROUND_CONVERSATIONS;
        indexed += index_conversations(scope, keys.into_iter().map(progress).collect()).await?;
        if is_last {
            break;
        }
    }
    if scope.place.is_namespace() {
        segments::fill(scope).await?;
    }
    Ok(indexed)
}

/// How far one conversation has come.
#[derive(Clone, Copy)]
struct Progress {
    key: Hash,
    /// A mark that ends here or before was made after the catching up began.
    reached: u64,
    /// Its last seq when its turn came. What is appended later can wait.
    goal: u64,
}

/// Indexes conversations, whose keys are in order.
async fn index_conversations(scope: &Scope, mut pending: Vec<Progress>) -> Result<u64> {
    let mut indexed = 0;
    while !pending.is_empty() {
        let (chunks, waiting) = scope.read(move |tx, _| prepare_round(&mut **tx, &pending)).await?;
        if chunks.is_empty() {
            break;
        }
        let place = scope.place.clone();
        let (unfinished, count) =
            scope.engine.write(move |tx| store_round(&mut **tx, &place.namespace, &chunks)).await?;
        pending = [unfinished, waiting].concat();
        indexed += count;
    }
    Ok(indexed)
}

/// Builds the next chunk of as many conversations as one transaction should store, and gives those that must wait.
fn prepare_round(tx: &mut dyn Tx, pending: &[Progress]) -> Result<(Vec<BuiltChunk>, Vec<Progress>)> {
    let (mut chunks, mut bytes, mut rest) = (Vec::new(), 0, pending);
    while bytes < ROUND_BYTES
        && let Some(progress) = rest.split_off_first()
    {
        if let Some(range) = ChunkRange::next(tx, progress)? {
            let chunk =
                BuiltChunk::build(tx, Progress { goal: progress.goal.min(range.last_seq), ..*progress }, range)?;
            bytes += chunk.bytes;
            chunks.push(chunk);
        }
    }
    Ok((chunks, rest.to_vec()))
}

/// Stores the chunks. Gives the conversations that may have more to index, and how many messages the chunks cover.
fn store_round(tx: &mut dyn Tx, namespace: &str, chunks: &[BuiltChunk]) -> Result<(Vec<Progress>, u64)> {
    for chunk in chunks {
        tx.execute("SELECT 1 FROM main.conversations WHERE key = ?1 /*pg FOR UPDATE */", args![chunk.progress.key])?;
    }
    segments::lock(tx, namespace)?;
    let (mut unfinished, mut indexed) = (Vec::new(), 0);
    for prepared in chunks {
        let Some(range) = ChunkRange::next(tx, &prepared.progress)? else { continue };
        let rebuilt;
        let chunk = if range == prepared.range {
            prepared
        } else if range.revision == prepared.range.revision {
            // Another search got here first.
            unfinished.push(prepared.progress);
            continue;
        } else {
            rebuilt = BuiltChunk::build(tx, prepared.progress, range)?;
            &rebuilt
        };
        chunk.store(tx, namespace)?;
        indexed += chunk.messages as u64;
        if chunk.last_seq < chunk.progress.goal {
            unfinished.push(Progress { reached: chunk.last_seq, ..chunk.progress });
        }
    }
    Ok((unfinished, indexed))
}

/// The seqs of the chunk that deals with a conversation's first mark. Equal ranges give equal chunks.
#[derive(Clone, Copy, PartialEq)]
struct ChunkRange {
    revision: u64,
    last_seq: u64,
    start: u64,
    /// It covers at least this seq, and so all of the chunk that it replaces.
    least_end: u64,
    most_end: u64,
}

impl ChunkRange {
    fn next(tx: &mut dyn Tx, progress: &Progress) -> Result<Option<Self>> {
        let found = tx.row(
            "SELECT c.revision, c.last_seq, mark.seq, k.first_seq, k.last_seq, k.growing,
                (SELECT min(first_seq) FROM main.search_chunks WHERE conversation = ?1 AND first_seq > mark.seq)
            FROM (SELECT min(from_seq) AS seq FROM main.unindexed WHERE conversation = ?1 AND to_seq > ?2) mark
            JOIN main.conversations c ON c.key = ?1
            LEFT JOIN main.search_chunks k ON k.conversation = ?1 AND k.first_seq =
                (SELECT max(first_seq) FROM main.search_chunks WHERE conversation = ?1 AND first_seq <= mark.seq)
            WHERE mark.seq <= ?3",
            args![progress.key, progress.reached, progress.goal],
        )?;
        let Some(mut row) = found else { return Ok(None) };
        let (revision, last_seq, marked): (u64, u64, u64) = (row.take()?, row.take()?, row.take()?);
        let before = (row.take::<Option<u64>>()?, row.take::<Option<u64>>()?, row.take::<Option<bool>>()?);
        let room = row.take::<Option<u64>>()?.map_or(last_seq.max(marked), |next| next - 1);
        let (start, least_end, most_end) = match before {
            (Some(first), Some(last), Some(true)) => (first, last, room),
            (Some(first), Some(last), _) if last >= marked => (first, last, last),
            _ => (marked, marked, room),
        };
        Ok(Some(Self { revision, last_seq, start, least_end, most_end }))
    }
}

/// A chunk that is ready to be stored.
struct BuiltChunk {
    progress: Progress,
    range: ChunkRange,
    last_seq: u64,
    messages: usize,
    bytes: usize,
    postings: Option<Vec<u8>>,
}

impl BuiltChunk {
    fn build(tx: &mut dyn Tx, progress: Progress, range: ChunkRange) -> Result<Self> {
        let mut chunk = Self { progress, range, last_seq: range.most_end, messages: 0, bytes: 0, postings: None };
        let mut sizes = rows::sizes(tx, progress.key, range.start..=range.most_end, CHUNK_MESSAGES + 1)?;
        for (seq, size) in &sizes {
            if *seq > range.least_end && (chunk.messages >= CHUNK_MESSAGES || chunk.bytes >= CHUNK_BYTES) {
                chunk.last_seq = seq - 1;
                break;
            }
            (chunk.messages, chunk.bytes) = (chunk.messages + 1, chunk.bytes.saturating_add(*size));
        }
        sizes.truncate(chunk.messages);

        let mut builder = Builder::default();
        // Edits can make a chunk's messages as large as they like, so each large one ends a read.
        for batch in sizes.chunk_by(|(_, size), _| *size < CHUNK_BYTES) {
            rows::load_range(tx, progress.key, batch[0].0..=batch[batch.len() - 1].0)?
                .iter()
                .for_each(|message| builder.add(message));
        }
        chunk.postings = builder.finish();
        Ok(chunk)
    }

    fn store(&self, tx: &mut dyn Tx, namespace: &str) -> Result<()> {
        let (key, first_seq, last_seq) = (self.progress.key, self.range.start, self.last_seq);
        let sql = "DELETE FROM main.search_chunks WHERE conversation = ?1 AND first_seq = ?2 RETURNING segment";
        if let Some(segment) = tx.value(sql, args![key, first_seq])? {
            let sql = "DELETE FROM main.search_postings WHERE conversation = ?1 AND first_seq = ?2";
            tx.execute(sql, args![key, first_seq])?;
            segments::dissolve(tx, namespace, segment)?;
        }
        if let Some(postings) = &self.postings {
            let growing = self.messages < CHUNK_MESSAGES / GROWING_SHARE && self.bytes < CHUNK_BYTES / GROWING_SHARE;
            tx.execute(
                "INSERT INTO main.search_chunks (conversation, first_seq, last_seq, namespace, size, growing, segment, slot)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, 0)",
                args![key, first_seq, last_seq, namespace, postings.len(), growing],
            )?;
            let sql = "INSERT INTO main.search_postings (conversation, first_seq, postings) VALUES (?1, ?2, ?3)";
            tx.execute(sql, args![key, first_seq, postings])?;
        }
        let covered = if last_seq >= self.range.last_seq { OPEN_END } else { last_seq };
        tx.execute(
            "DELETE FROM main.unindexed WHERE conversation = ?1 AND to_seq BETWEEN ?2 AND ?3 AND from_seq >= ?2",
            args![key, first_seq, covered],
        )?;
        tx.execute(
            "UPDATE main.unindexed SET from_seq = ?3 + 1 WHERE conversation = ?1 AND from_seq BETWEEN ?2 AND ?3",
            args![key, first_seq, last_seq],
        )
    }
}
