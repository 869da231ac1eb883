//! What is asked for. A query has no syntax, only a way of matching.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use turnstore_context::named_enum;

use super::language::{Languages, is_stop_pair};
use super::term::{self, Term};
use super::words::{Word, folded, words};

/// So many narrow a search enough. The rest of a longer query is checked against the text.
const MOST_CLAUSES: usize = 32;
/// Where any word will do, more of them only cost time.
const MOST_LOOSE_CLAUSES: usize = 128;
/// The matches of one phrase among which a snippet is chosen.
const MOST_MATCHES: usize = 32;

named_enum! {
    /// How the words of a search match.
    pub enum Matching as "matching" {
        /// All the words, each whole.
        Exact = "exact",
        /// All the words, each as the beginning of a word: for a search as one types.
        Prefix = "prefix",
        /// Any of the words that matter, in any of their forms: for a question.
        Loose = "loose",
    }
}

pub(crate) struct Query {
    pub matching: Matching,
    /// What to look up in the index. None if the query has no word.
    pub clauses: Vec<Clause>,
    phrases: Vec<Phrase>,
}

/// One word of a query, as the index may know it.
#[derive(PartialEq)]
pub(crate) struct Clause {
    /// Any of these will do, in a message of their languages.
    pub forms: Vec<(RangeInclusive<Term>, Languages)>,
    /// A term that the message must have as well.
    pub and: Option<Term>,
    /// The id of its word, or of its first character.
    pub word: u64,
}

/// Words that must stand together.
struct Phrase {
    ids: Vec<u64>,
    /// If the last may be the beginning of a word: the terms of such words, and its folded spelling.
    prefix: Option<(RangeInclusive<Term>, String)>,
    /// The ids of the last one's stems, if any form of it will do.
    stems: Vec<(u64, Languages)>,
}

/// A phrase in a text.
pub(super) struct Match {
    pub phrase: usize,
    pub place: Range<usize>,
}

impl Query {
    pub fn parse(text: &str, matching: Matching) -> Self {
        let mut query = Self { matching, clauses: Vec::new(), phrases: Vec::new() };
        if matching == Matching::Loose {
            query.add_loosely(text, false);
            if query.clauses.is_empty() {
                query.add_loosely(text, true);
            }
            return query;
        }
        for piece in text.split(|character: char| character.is_whitespace() || ",;，；、。".contains(character)) {
            query.add_phrase(piece);
        }
        query
    }

    /// The words of a question that say what it is about. It may have none.
    pub fn of_subject(text: &str) -> Self {
        let mut query = Self { matching: Matching::Loose, clauses: Vec::new(), phrases: Vec::new() };
        query.add_loosely(text, false);
        query
    }

    fn add_phrase(&mut self, text: &str) {
        let words: Vec<Word> = words(text).collect();
        let Some(last) = words.last() else { return };
        let is_prefix = self.matching == Matching::Prefix && !last.unspaced;
        let prefix = is_prefix.then(|| (last.completions(), folded(&text[last.place.clone()])));
        self.keep(Phrase { prefix, ..Phrase::of(&words) });

        let mut in_a_pair = false;
        for (at, word) in words.iter().enumerate() {
            let pair = words.get(at + 1).and_then(|next| word.pair_term(next));
            let terms = match pair.or((!in_a_pair).then(|| word.term())) {
                Some(_) if is_prefix && at + 1 == words.len() => Some(word.completions()),
                term => term.map(|term| term..=term),
            };
            terms.into_iter().for_each(|terms| self.look_up(Clause::of(word, terms)));
            in_a_pair = pair.is_some();
        }
    }

    fn add_loosely(&mut self, text: &str, keeps_stop_words: bool) {
        let all: Vec<Word> = words(text).collect();
        let (languages, stops) = (Languages::of(&all), Languages::of_stop_words(&all));
        for run in all.chunk_by(|one, next| one.pair_term(next).is_some()) {
            let spelled = |words: &[Word]| &text[words[0].place.start..words[words.len() - 1].place.end];
            if let [word] = run {
                if keeps_stop_words || !stops.has_stop_word(word) {
                    self.add_forms(word, languages.stems(spelled(run)));
                }
                continue;
            }
            // A character of Thai and its neighbours is a letter, so two are found in almost any sentence.
            let is_alphabet =
                spelled(run).starts_with(|first| first < '\u{1100}' || ('\u{1780}'..'\u{1800}').contains(&first));
            for group in run.windows(if is_alphabet { run.len().min(3) } else { 2 }) {
                if keeps_stop_words || !is_stop_pair(spelled(group)) {
                    let mut pairs = group.windows(2).filter_map(|pair| pair[0].pair_term(&pair[1]));
                    let Some(first) = pairs.next() else { continue };
                    self.look_up(Clause { and: pairs.next(), ..Clause::of(&group[0], first..=first) });
                    self.keep(Phrase::of(group));
                }
            }
        }
    }

    fn add_forms(&mut self, word: &Word, stems: Vec<(Word, Languages)>) {
        let mut clause = Clause::of(word, word.term()..=word.term());
        for (stem, languages) in &stems {
            let terms = [Some(term::of_stem(stem.id)), (stem.id != word.id).then(|| stem.term())];
            clause.forms.extend(terms.into_iter().flatten().map(|term| (term..=term, *languages)));
        }
        self.look_up(clause);
        let stems = stems.into_iter().map(|(stem, languages)| (stem.id, languages)).collect();
        self.keep(Phrase { stems, ..Phrase::of(std::slice::from_ref(word)) });
    }

    fn look_up(&mut self, clause: Clause) {
        let most = if self.matching == Matching::Loose { MOST_LOOSE_CLAUSES } else { MOST_CLAUSES };
        if self.clauses.len() < most && !self.clauses.contains(&clause) {
            self.clauses.push(clause);
        }
    }

    fn keep(&mut self, phrase: Phrase) {
        if !self.phrases.iter().any(|known| known.ids == phrase.ids) {
            self.phrases.push(phrase);
        }
    }

    /// The first places of each phrase, in order, if the text has all that it must.
    pub(super) fn matches(&self, text: &str) -> Option<Vec<Match>> {
        let longest = self.phrases.iter().map(|phrase| phrase.ids.len()).max()?;
        let is_loose = self.matching == Matching::Loose;
        let languages = if is_loose { Languages::of_text(text) } else { Languages::default() };
        let (mut ids, mut starts, mut ending) = (Vec::new(), Vec::new(), HashMap::new());
        let (mut matches, mut counts) = (Vec::new(), vec![0; self.phrases.len()]);
        for word in words(text) {
            if ids.len() > 2 * longest {
                ids.drain(..longest);
                starts.drain(..longest);
            }
            starts.push(word.place.start);
            let spelled = &text[word.place.clone()];
            for &at in &*ending.entry(spelled).or_insert_with(|| self.ending_with(&word, spelled, languages)) {
                let before = &self.phrases[at].ids[..self.phrases[at].ids.len() - 1];
                if counts[at] < MOST_MATCHES && ids.ends_with(before) {
                    counts[at] += 1;
                    matches.push(Match { phrase: at, place: starts[ids.len() - before.len()]..word.place.end });
                }
            }
            ids.push(word.id);
        }
        matches.sort_by_key(|found| found.place.start);
        (if is_loose { !matches.is_empty() } else { !counts.contains(&0) }).then_some(matches)
    }

    /// The phrases that a word of a text can end.
    fn ending_with(&self, word: &Word, spelled: &str, languages: Languages) -> Vec<usize> {
        let stems = if self.matching == Matching::Loose { languages.stems(spelled) } else { Vec::new() };
        let has_stem = |(id, wanted): &(u64, Languages)| {
            wanted.applies_to(languages) && (*id == word.id || stems.iter().any(|(stem, _)| stem.id == *id))
        };
        let completes = |(terms, start): &(RangeInclusive<Term>, String)| {
            terms.contains(&word.term()) && folded(spelled).starts_with(start)
        };
        let fits = |phrase: &Phrase| {
            phrase.ids.last() == Some(&word.id)
                || phrase.prefix.iter().any(completes)
                || phrase.stems.iter().any(has_stem)
        };
        (0..self.phrases.len()).filter(|at| fits(&self.phrases[*at])).collect()
    }
}

impl Clause {
    pub fn of(word: &Word, terms: RangeInclusive<Term>) -> Self {
        Self { forms: vec![(terms, Languages::ANY)], and: None, word: word.id }
    }
}

impl Phrase {
    fn of(words: &[Word]) -> Self {
        Self { ids: words.iter().map(|word| word.id).collect(), prefix: None, stems: Vec::new() }
    }
}
