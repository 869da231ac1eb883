//! Chunks: the index of a range of one conversation's messages.
//!
//! A chunk's header is the number of its messages and then, for each, the steps in seq and in time from the one
//! before, and its number of words.

use super::postings::{self, Posting, Table, put_number};
use super::segments;
use super::text::text_of;
use super::words::{Term, Word, words};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::args;
use crate::kernel::lock::Locked;

/// What ranking needs to know of a message.
#[derive(Clone, Copy, Default)]
pub(super) struct Indexed {
    pub seq: u64,
    pub millis: i64,
    pub words: u64,
}

#[derive(Default)]
pub(super) struct Builder {
    messages: Vec<Indexed>,
    postings: Vec<(Term, Posting)>,
}

impl Builder {
    pub fn add(&mut self, message: &Stored) {
        let (mut terms, mut count, mut before) = (Vec::new(), 0, None::<Word>);
        for word in words(&text_of(message)) {
            terms.push(word.term());
            terms.extend(before.and_then(|before| before.pair_term(&word)));
            (count, before) = (count + 1, Some(word));
        }
        if count == 0 {
            return;
        }
        terms.sort_unstable();
        let place = self.messages.len() as u32;
        let posting = |same: &[Term]| (same[0], Posting { place, count: same.len() as u32 });
        self.postings.extend(terms.chunk_by(Term::eq).map(posting));
        self.messages.push(Indexed { seq: message.seq, millis: message.created_at.millis(), words: count });
    }

    /// The chunk's postings, unless no message had a word.
    pub fn finish(self) -> Option<Vec<u8>> {
        let (mut header, mut before) = (Vec::new(), Indexed::default());
        put_number(&mut header, self.messages.len() as u64);
        for message in &self.messages {
            put_number(&mut header, message.seq - before.seq);
            // Times seldom fall, so it does no harm that a step back takes ten bytes.
            put_number(&mut header, (message.millis - before.millis).cast_unsigned());
            put_number(&mut header, message.words);
            before = *message;
        }
        (!self.messages.is_empty()).then(|| postings::encode(&header, self.postings))
    }
}

/// How many messages a chunk, or a segment, stands for.
pub(super) fn message_count(table: &Table<'_>) -> Result<u64> {
    let mut header = table.header;
    header.number()
}

/// A chunk's messages, by their places.
pub(super) fn messages(chunk: &Table<'_>) -> Result<Vec<Indexed>> {
    let (mut header, mut message) = (chunk.header, Indexed::default());
    let count = header.number()?;
    let next = |_| {
        message = Indexed {
            seq: message.seq.wrapping_add(header.number()?),
            millis: message.millis.wrapping_add(header.number()?.cast_signed()),
            words: header.number()?,
        };
        Ok(message)
    };
    (0..count).map(next).collect()
}

/// Takes a conversation out of the index, and dissolves the segments that know its terms.
pub(crate) fn erase(chat: &mut Locked<'_>) -> Result<()> {
    let (tx, key, namespace) = (&mut *chat.tx, chat.key, &chat.place.namespace);
    tx.execute("DELETE FROM main.unindexed WHERE conversation = ?1", args![key])?;
    if tx.row("SELECT 1 FROM main.search_chunks WHERE conversation = ?1 LIMIT 1", args![key])?.is_none() {
        return Ok(());
    }
    segments::lock(tx, namespace)?;
    let sql = "SELECT DISTINCT shelf FROM main.search_chunks WHERE conversation = ?1";
    let segments: Vec<u64> = tx.list(sql, args![key], |mut row| row.take())?;
    tx.execute("DELETE FROM main.search_chunks WHERE conversation = ?1", args![key])?;
    tx.execute("DELETE FROM main.search_postings WHERE conversation = ?1", args![key])?;
    segments.into_iter().try_for_each(|segment| segments::dissolve(tx, namespace, segment))
}
