//! What is asked for. A query has no syntax: a message must hold all its words, and those that were typed without a
//! space between them must stand together.

use std::collections::HashMap;
use std::ops::Range;

use turnstore_context::limits::check_size;

use super::words::{Term, Word, words};
use crate::Result;

const QUERY_BYTES: usize = 1024;
/// So many narrow a search enough. The rest of a longer query is checked against the text.
const MOST_TERMS: usize = 32;
/// The matches of one phrase among which a snippet is chosen.
const MOST_MATCHES: usize = 32;

pub(super) struct Query {
    /// What to look up in the index. None if the query has no word.
    pub terms: Vec<Term>,
    /// The ids of the words that must stand together.
    phrases: Vec<Vec<u64>>,
    /// The phrases that end with each word.
    by_last_word: HashMap<u64, Vec<usize>>,
}

/// A phrase in a text.
pub(super) struct Match {
    pub phrase: usize,
    pub place: Range<usize>,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self> {
        check_size("the query", text.len(), QUERY_BYTES)?;
        let mut query = Self { terms: Vec::new(), phrases: Vec::new(), by_last_word: HashMap::new() };
        for piece in text.split(|character: char| character.is_whitespace() || ",;，；、。".contains(character)) {
            query.add(&words(piece).collect::<Vec<_>>());
        }
        Ok(query)
    }

    fn add(&mut self, words: &[Word]) {
        let phrase: Vec<u64> = words.iter().map(|word| word.id).collect();
        let Some(last) = words.last().filter(|_| !self.phrases.contains(&phrase)) else { return };
        self.by_last_word.entry(last.id).or_default().push(self.phrases.len());
        self.phrases.push(phrase);

        let mut in_a_pair = false;
        for (at, word) in words.iter().enumerate() {
            let pair = words.get(at + 1).and_then(|next| word.pair_term(next));
            let term = pair.or((!in_a_pair).then(|| word.term()));
            self.terms.extend(term.filter(|term| !self.terms.contains(term) && self.terms.len() < MOST_TERMS));
            in_a_pair = pair.is_some();
        }
    }

    /// The first places of each phrase, in order, if the text has them all.
    pub fn matches(&self, text: &str) -> Option<Vec<Match>> {
        let longest = self.phrases.iter().map(Vec::len).max()?;
        let (mut ids, mut starts) = (Vec::new(), Vec::new());
        let (mut matches, mut counts) = (Vec::new(), vec![0; self.phrases.len()]);
        for word in words(text) {
            if ids.len() > 2 * longest {
                ids.drain(..longest);
                starts.drain(..longest);
            }
            ids.push(word.id);
            starts.push(word.place.start);
            for &phrase in self.by_last_word.get(&word.id).into_iter().flatten() {
                if counts[phrase] < MOST_MATCHES && ids.ends_with(&self.phrases[phrase]) {
                    counts[phrase] += 1;
                    let start = starts[ids.len() - self.phrases[phrase].len()];
                    matches.push(Match { phrase, place: start..word.place.end });
                }
            }
        }
        matches.sort_by_key(|found| found.place.start);
        (!counts.contains(&0)).then_some(matches)
    }
}
