//! The table of chunks.

use turnstore_context::text_of;

use super::record::ReplyRow;
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::{Json, Result};

/// A row ends with the chunk that passes this size.
const ROW_BYTES: usize = 32 << 10;
const ROWS_AT_ONCE: usize = 32;

pub(super) fn append(chat: &mut Locked<'_>, reply: &mut ReplyRow, mut chunks: &[Json]) -> Result<()> {
    while !chunks.is_empty() {
        let mut bytes = 0;
        let fills_row = |chunk: &Json| {
            bytes += chunk.as_str().len();
            bytes >= ROW_BYTES
        };
        let row;
        (row, chunks) = chunks.split_at(chunks.iter().position(fills_row).map_or(chunks.len(), |last| last + 1));
        reply.chunk_count += row.len() as u64;
        chat.tx.execute(
            "INSERT INTO main.reply_chunks (conversation, reply, end_count, chunks) VALUES (?1, ?2, ?3, ?4)",
            args![chat.key, reply.id, reply.chunk_count, Json::encode(row)?],
        )?;
    }
    Ok(())
}

/// The next chunks after the first so many.
pub(super) fn page(tx: &mut dyn Tx, key: Hash, reply: &ReplyRow, after: u64) -> Result<Vec<Json>> {
    if after >= reply.chunk_count {
        return Ok(Vec::new());
    }
    let sql = "SELECT end_count, chunks FROM main.reply_chunks
        WHERE conversation = ?1 AND reply = ?2 AND end_count > ?3 ORDER BY end_count LIMIT ?4";
    let rows = tx.list(sql, args![key, reply.id, after, ROWS_AT_ONCE as u64], |mut row| {
        let (wanted, mut chunks) = (row.take::<u64>()? - after, row.take::<Json>()?.decode::<Vec<Json>>()?);
        Ok(chunks.split_off(chunks.len().saturating_sub(usize::try_from(wanted).unwrap_or(usize::MAX))))
    })?;
    Ok(rows.concat())
}

/// All the chunks after the first so many.
pub(super) fn all(tx: &mut dyn Tx, key: Hash, reply: &ReplyRow, after: u64) -> Result<Vec<Json>> {
    let mut chunks = Vec::new();
    loop {
        let more = page(tx, key, reply, after + chunks.len() as u64)?;
        if more.is_empty() {
            return Ok(chunks);
        }
        chunks.extend(more);
    }
}

/// The text that is in the chunks and not yet in the log.
pub(super) fn undrafted_text(chat: &mut Locked<'_>, reply: &ReplyRow) -> Result<String> {
    Ok(text_of(&all(&mut *chat.tx, chat.key, reply, reply.drafted_count)?))
}

/// Deletes the replies that meet a condition, with their chunks.
pub(super) fn forget(tx: &mut dyn Tx, condition: &str, args: &[crate::db::Value<'_>]) -> Result<()> {
    let replies = format!("FROM main.replies WHERE {condition}");
    let chunks =
        format!("DELETE FROM main.reply_chunks WHERE (conversation, reply) IN (SELECT conversation, id {replies})");
    tx.execute(&chunks, args)?;
    tx.execute(&format!("DELETE {replies}"), args)
}
