//! Chunks: the index of a range of one conversation's messages.
//!
//! A chunk's header is the number of its messages and then, for each, the steps in seq and in time from the one
//! before, its numbers of words and of bytes, and its languages with its kind in the two lowest bits.

use std::collections::HashMap;

use super::language::Languages;
use super::postings::{self, Posting, Table, count_at, merged, put_number};
use super::query::Clause;
use super::term::{self, Term};
use super::text::{Kind, Reading};
use super::words::{Word, words};
use super::{damaged_index, segments};
use crate::Result;
use crate::data::entry::Stored;
use crate::db::args;
use crate::kernel::lock::Locked;

/// The most messages in a chunk.
pub(super) const CHUNK_MESSAGES: usize = 256;

/// What ranking needs to know of a message.
#[derive(Clone, Copy, Default)]
pub(crate) struct Indexed {
    pub seq: u64,
    pub millis: i64,
    pub words: u32,
    pub bytes: u32,
    pub kind: Kind,
    languages: Languages,
}

#[derive(Default)]
pub(super) struct Builder {
    messages: Vec<Indexed>,
    postings: Vec<(Term, Posting)>,
    reading: Reading,
    /// The terms of the stems of each word met so far, by its id, whether it is ASCII, and its text's languages.
    stems: HashMap<(u64, bool, Languages), Vec<Term>>,
}

impl Builder {
    pub fn add(&mut self, message: &Stored) {
        let (text, kind) = self.reading.next(message);
        let languages = Languages::of_text(&text);
        let (mut terms, mut count, mut before) = (Vec::new(), 0, None::<Word>);
        for word in words(&text) {
            terms.push(word.term());
            terms.extend(before.and_then(|before| before.pair_term(&word)));
            let spelled = &text[word.place.clone()];
            if !word.unspaced && !spelled.contains(char::is_numeric) {
                terms.extend(&*self.stems.entry((word.id, spelled.is_ascii(), languages)).or_insert_with(|| {
                    let stems = languages.stems(spelled).into_iter().filter(|(stem, _)| stem.id != word.id);
                    stems.map(|(stem, _)| term::of_stem(stem.id)).collect()
                }));
            }
            (count, before) = (count + 1, Some(word));
        }
        if count == 0 {
            return;
        }
        terms.extend(message.details.sender.iter().flat_map(|name| words(name)).map(|word| term::of_sender(word.id)));
        terms.sort_unstable();
        let place = self.messages.len() as u32;
        let posting = |same: &[Term]| (same[0], Posting { place, count: same.len() as u32 });
        self.postings.extend(terms.chunk_by(Term::eq).map(posting));
        let (seq, millis) = (message.seq, message.created_at.millis());
        self.messages.push(Indexed { seq, millis, words: count, bytes: text.len() as u32, kind, languages });
    }

    /// The chunk's postings, unless no message had a word.
    pub fn finish(self) -> Option<Vec<u8>> {
        let (mut header, mut before) = (Vec::new(), Indexed::default());
        put_number(&mut header, self.messages.len() as u64);
        for message in &self.messages {
            put_number(&mut header, message.seq - before.seq);
            // Times seldom fall, so it does no harm that a step back takes ten bytes.
            put_number(&mut header, (message.millis - before.millis).cast_unsigned());
            put_number(&mut header, message.words.into());
            put_number(&mut header, message.bytes.into());
            put_number(&mut header, u64::from(message.languages.0) << 2 | message.kind as u64);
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

/// A stored chunk, read in place.
pub(crate) struct Chunk<'a>(Table<'a>);

impl<'a> Chunk<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        Table::new(bytes).map(Self)
    }

    pub fn message_count(&self) -> Result<u64> {
        message_count(&self.0)
    }

    /// Its messages, by their places.
    pub fn messages(&self) -> Result<Vec<Indexed>> {
        let (mut header, mut message) = (self.0.header, Indexed::default());
        let count = header.number()?;
        let mut messages = Vec::with_capacity(count.min(CHUNK_MESSAGES as u64) as usize);
        for _ in 0..count {
            let (seq, millis) = (header.number()?, header.number()?.cast_signed());
            let (words, bytes, traits) = (header.number()?, header.number()?, header.number()?);
            message = Indexed {
                seq: message.seq.wrapping_add(seq),
                millis: message.millis.wrapping_add(millis),
                words: words as u32,
                bytes: bytes as u32,
                kind: *Kind::ALL.get(traits as usize & 3).ok_or_else(damaged_index)?,
                languages: Languages((traits >> 2) as u32),
            };
            messages.push(message);
        }
        Ok(messages)
    }

    /// The messages that have a term.
    pub fn having(&self, term: Term) -> Result<Vec<Posting>> {
        self.0.postings(&(term..=term))
    }

    /// The messages that have a form of a word. Without `messages`, forms count whatever their language.
    pub fn matching(&self, clause: &Clause, messages: &[Indexed]) -> Result<Vec<Posting>> {
        let mut found = Vec::new();
        for (terms, languages) in &clause.forms {
            let applies = |posting: &Posting| {
                messages.get(posting.place as usize).is_none_or(|message| languages.applies_to(message.languages))
            };
            found.extend(self.0.postings(terms)?.into_iter().filter(applies));
        }
        if let Some(other) = clause.and.filter(|_| !found.is_empty()).map(|term| self.having(term)).transpose()? {
            found.retain(|posting| count_at(&other, posting.place) > 0);
        }
        Ok(if clause.forms.len() > 1 { merged(found) } else { found })
    }
}

/// Takes a conversation out of the index, and dissolves the segments that know its terms.
pub(crate) fn erase(chat: &mut Locked<'_>) -> Result<()> {
    let (tx, key, namespace) = (&mut *chat.tx, chat.key, &chat.place.namespace);
    tx.execute("DELETE FROM main.unindexed WHERE conversation = ?1", args![key])?;
    if tx.row("SELECT 1 FROM main.search_chunks WHERE conversation = ?1 LIMIT 1", args![key])?.is_none() {
        return Ok(());
    }
    segments::lock(tx, namespace)?;
    let sql = "SELECT DISTINCT segment FROM main.search_chunks WHERE conversation = ?1";
    let segments: Vec<u64> = tx.list(sql, args![key], |mut row| row.take())?;
    tx.execute("DELETE FROM main.search_chunks WHERE conversation = ?1", args![key])?;
    tx.execute("DELETE FROM main.search_postings WHERE conversation = ?1", args![key])?;
    segments.into_iter().try_for_each(|segment| segments::dissolve(tx, namespace, segment))
}
