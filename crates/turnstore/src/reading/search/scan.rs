//! Reading the chunks of a conversation, a contact or a namespace, a few at a time.

use super::chunks::Chunk;
use super::damaged_index;
use crate::Result;
use crate::data::conversations;
use crate::db::{Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place};

/// Bounds the memory of a search.
const CHUNKS_AT_ONCE: usize = 128;

/// A query for chunks, for [`visit_rows`].
macro_rules! select_chunks {
    ($rest:literal) => {
        concat!(
            "SELECT k.conversation, k.first_seq, (SELECT postings FROM main.search_postings p ",
            "WHERE p.conversation = k.conversation AND p.first_seq = k.first_seq) FROM main.search_chunks k WHERE ",
            $rest
        )
    };
}

pub(crate) type Visit<'a> = dyn FnMut(Hash, &Chunk<'_>) -> Result<()> + 'a;

/// Visits all the chunks of a conversation or a contact, or those of a namespace that are in no segment.
pub(super) fn direct(tx: &mut dyn Tx, place: &Place, visit: &mut Visit<'_>) -> Result<()> {
    const LOOSE: &str = select_chunks!(
        "namespace = ?1 AND segment = 0 AND slot = 0 AND (conversation, first_seq) > (?2, ?3)
        ORDER BY conversation, first_seq LIMIT ?4"
    );
    if !place.is_namespace() {
        let keys: Vec<Hash> = conversations::within(tx, place)?.iter().map(|place| place.key).collect();
        return of_conversations(tx, &keys, visit);
    }
    let mut after = (Hash::default(), 0);
    loop {
        let rows = tx.rows(LOOSE, args![place.namespace, after.0, after.1, CHUNKS_AT_ONCE])?;
        let more = rows.len() == CHUNKS_AT_ONCE;
        match visit_rows(rows, visit)? {
            Some(last) if more => after = last,
            _ => return Ok(()),
        }
    }
}

/// Visits the chunks of each conversation in turn, in the order of their seqs.
pub(crate) fn of_conversations(tx: &mut dyn Tx, keys: &[Hash], visit: &mut Visit<'_>) -> Result<()> {
    const SQL: &str = select_chunks!("conversation = ?1 AND first_seq > ?2 ORDER BY first_seq LIMIT ?3");
    // Most conversations are short, and so need no round trip of their own.
    const FIRST_CHUNKS: usize = 8;
    for batch in keys.chunks(CHUNKS_AT_ONCE) {
        let args: Vec<_> =
            batch.iter().map(|key| [key.to_value(), 0_u64.to_value(), FIRST_CHUNKS.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        for mut rows in tx.query_many(&queries)? {
            let mut more = rows.len() == FIRST_CHUNKS;
            while let Some((key, first_seq)) = visit_rows(rows, visit)?.filter(|_| more) {
                rows = tx.rows(SQL, args![key, first_seq, CHUNKS_AT_ONCE])?;
                more = rows.len() == CHUNKS_AT_ONCE;
            }
        }
    }
    Ok(())
}

/// Visits the chunks with these segments and slots.
pub(super) fn in_segments(tx: &mut dyn Tx, namespace: &str, slots: &[(u64, u32)], visit: &mut Visit<'_>) -> Result<()> {
    const SQL: &str = select_chunks!("namespace = ?1 AND segment = ?2 AND slot = ?3");
    for batch in slots.chunks(CHUNKS_AT_ONCE) {
        let args: Vec<[Value<'_>; 3]> =
            batch.iter().map(|(segment, slot)| [namespace.to_value(), segment.to_value(), slot.to_value()]).collect();
        let queries: Vec<Query<'_>> = args.iter().map(|args| (SQL, &args[..])).collect();
        visit_rows(tx.query_many(&queries)?.into_iter().flatten(), visit)?;
    }
    Ok(())
}

/// Visits the result of [`select_chunks`], and gives the key of the last chunk.
fn visit_rows(rows: impl IntoIterator<Item = Row>, visit: &mut Visit<'_>) -> Result<Option<(Hash, u64)>> {
    let mut last = None;
    for mut row in rows {
        let (conversation, first_seq) = (row.take()?, row.take()?);
        visit(conversation, &Chunk::new(&row.take::<Vec<u8>>().map_err(|_| damaged_index())?)?)?;
        last = Some((conversation, first_seq));
    }
    Ok(last)
}
