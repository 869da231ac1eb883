//! The messages of the sources as the search index knows them, and which of them have the question's words.

use std::collections::HashMap;

use super::sources::Source;
use crate::Result;
use crate::db::Tx;
use crate::reading::search::{self, Chunk, Clause, Indexed, term};

const MOST_RESERVED: usize = 1 << 20;

pub(super) struct Corpus {
    /// Each with the place of its source. Those of one source are together, and in order.
    pub messages: Vec<(usize, Indexed)>,
    /// One for each clause.
    pub matches: Vec<Matches>,
}

/// Places in [`Corpus::messages`], in order.
#[derive(Clone, Default)]
pub(super) struct Matches {
    /// The messages whose text has the word, and how often.
    pub in_text: Vec<(usize, u32)>,
    /// Those whose sender's name has it.
    pub in_sender: Vec<usize>,
}

impl Corpus {
    pub fn read(tx: &mut dyn Tx, sources: &[Source], clauses: &[Clause]) -> Result<Self> {
        let wanted = || sources.iter().enumerate().filter(|(_, source)| source.through > 0);
        let expected = wanted().fold(0, |sum, (_, source)| source.message_count.saturating_add(sum)).min(MOST_RESERVED);
        let mut corpus =
            Self { messages: Vec::with_capacity(expected), matches: vec![Matches::default(); clauses.len()] };
        let keys: Vec<_> = wanted().map(|(_, source)| source.key).collect();
        let places: HashMap<_, _> = wanted().map(|(at, source)| (source.key, at)).collect();
        search::scan::of_conversations(tx, &keys, &mut |key, chunk| {
            corpus.add(places[&key], &sources[places[&key]], chunk, clauses)
        })?;
        Ok(corpus)
    }

    fn add(&mut self, at: usize, source: &Source, chunk: &Chunk<'_>, clauses: &[Clause]) -> Result<()> {
        let indexed = chunk.messages()?;
        let keep = |message: &Indexed| {
            source.offers(message).then(|| {
                self.messages.push((at, *message));
                self.messages.len() - 1
            })
        };
        let places: Vec<Option<usize>> = indexed.iter().map(keep).collect();
        let place = |in_chunk: u32| places.get(in_chunk as usize).copied().flatten();
        for (clause, matches) in clauses.iter().zip(&mut self.matches) {
            let in_text = chunk.matching(clause, &indexed)?;
            matches.in_text.extend(in_text.iter().filter_map(|found| Some((place(found.place)?, found.count))));
            let in_sender = chunk.having(term::of_sender(clause.word))?;
            matches.in_sender.extend(in_sender.iter().filter_map(|found| place(found.place)));
        }
        Ok(())
    }
}
