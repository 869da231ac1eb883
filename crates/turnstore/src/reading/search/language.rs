//! Which languages a text may be in, and the stems of its words in them.
//!
//! A script often names its language. Among those in Latin letters, the stop words decide.

use std::collections::HashMap;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};

use super::words::{Word, folded, words};

/// The index stores their places. Those in Latin letters come first.
const ALL: [(&str, Algorithm); 18] = [
    ("en", Algorithm::English),
    ("da", Algorithm::Danish),
    ("de", Algorithm::German),
    ("es", Algorithm::Spanish),
    ("fi", Algorithm::Finnish),
    ("fr", Algorithm::French),
    ("hu", Algorithm::Hungarian),
    ("it", Algorithm::Italian),
    ("nl", Algorithm::Dutch),
    ("no", Algorithm::Norwegian),
    ("pt", Algorithm::Portuguese),
    ("ro", Algorithm::Romanian),
    ("sv", Algorithm::Swedish),
    ("tr", Algorithm::Turkish),
    ("ar", Algorithm::Arabic),
    ("el", Algorithm::Greek),
    ("ru", Algorithm::Russian),
    ("ta", Algorithm::Tamil),
];
const LATIN_COUNT: usize = 14;
/// Prose has a stop word among this many words. A shorter text without one may be in any language.
const PROSE_WORDS: usize = 12;
const SAMPLE_WORDS: usize = 120;
const LONGEST_STEMMED: usize = 64;

/// What people write in a chat whatever it is about, beyond the library's English list.
const SMALL_TALK: &str = "also could hello hey hi might must ok okay please shall thank thanks would yeah yes";

/// English words whose forms no stemmer joins. The first of each group stands for the rest.
const IRREGULAR: &str = "begin began begun, break broke broken, bring brought, build built, buy bought, catch caught, \
    child children, choose chose chosen, come came, draw drew drawn, drink drank drunk, drive drove driven, \
    eat ate eaten, fall fell fallen, feel felt, find found, fly flew flown, forget forgot forgotten, \
    freeze froze frozen, get got gotten, give gave given, go went gone, grow grew grown, hear heard, hold held, \
    keep kept, know knew known, leave left, lose lost, make made, meet met, pay paid, ride rode ridden, run ran, \
    say said, see saw seen, sell sold, send sent, sing sang sung, sleep slept, speak spoke spoken, spend spent, \
    steal stole stolen, swim swam, take took taken, teach taught, tell told, think thought, throw threw thrown, \
    tooth teeth, wear wore worn, win won, write wrote written";

static PLAIN_FORMS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let groups = IRREGULAR.split(", ").filter_map(|group| group.split_once(' '));
    groups.flat_map(|(plain, forms)| forms.split(' ').map(move |form| (form, plain))).collect()
});

/// The languages in which each word, by its id, is a stop word.
static STOP_WORDS: LazyLock<HashMap<u64, Languages>> = LazyLock::new(|| {
    let mut found = HashMap::<u64, Languages>::new();
    for (at, (code, _)) in ALL.iter().enumerate() {
        let more = SMALL_TALK.split(' ').filter(|_| at == 0);
        for word in stop_words::lookup(code).into_iter().flatten().copied().chain(more).flat_map(words) {
            found.entry(word.id).or_default().0 |= 1 << at;
        }
    }
    found
});

/// A set of languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Languages(pub(super) u32);

impl Languages {
    pub const ANY: Self = Self(u32::MAX);
    const ENGLISH: Self = Self(1);
    const LATIN: Self = Self((1 << LATIN_COUNT) - 1);

    /// Those in Latin letters that a text may be in. English words turn up in any, so it is always one.
    pub(super) fn of(text: &[Word]) -> Self {
        match likeliest(text) {
            (0, _) if text.len() <= PROSE_WORDS => Self::LATIN,
            (count, _) if count < text.len() / PROSE_WORDS || count == 0 => Self::ENGLISH,
            (_, languages) => Self(languages.0 | Self::ENGLISH.0),
        }
    }

    /// The same for a message, by its beginning.
    pub fn of_text(text: &str) -> Self {
        Self::of(&words(text).take(SAMPLE_WORDS).collect::<Vec<_>>())
    }

    /// Those whose stop words a question can do without. One word is too little to go by: "war" and "son" are English too.
    pub fn of_stop_words(question: &[Word]) -> Self {
        let (count, languages) = likeliest(question);
        let latin = if count < 2 || languages.meets(Self::ENGLISH) { Self::ENGLISH } else { languages };
        Self(latin.0 | !Self::LATIN.0)
    }

    /// Whether a stem in one of these applies to a text in one of those. Other scripts need no guess, so theirs do.
    pub fn applies_to(self, text: Self) -> bool {
        self.meets(Self(text.0 | !Self::LATIN.0))
    }

    pub fn has_stop_word(self, word: &Word) -> bool {
        STOP_WORDS.get(&word.id).is_some_and(|languages| languages.meets(self))
    }

    /// A word's stems, each with the languages that give it. People leave accents out, so it is stemmed both ways.
    pub fn stems(self, word: &str) -> Vec<(Word, Self)> {
        let mut stems: Vec<(Word, Self)> = Vec::new();
        if word.len() > LONGEST_STEMMED || word.contains(char::is_numeric) {
            return stems;
        }
        let spellings = [Some(word.to_lowercase()), (!word.is_ascii()).then(|| folded(word))];
        for at in self.for_script(word).places() {
            for spelling in spellings.iter().flatten() {
                let plain = PLAIN_FORMS.get(spelling.as_str()).filter(|_| at == 0).map_or(spelling.as_str(), |it| *it);
                let Some(stem) = words(&Stemmer::create(ALL[at].1).stem(plain)).next() else { continue };
                match stems.iter_mut().find(|(known, _)| known.id == stem.id) {
                    Some((_, languages)) => languages.0 |= 1 << at,
                    None => stems.push((stem, Self(1 << at))),
                }
            }
        }
        stems
    }

    fn for_script(self, word: &str) -> Self {
        let code = match word.chars().next().unwrap_or_default() {
            '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => return Self(self.0 & Self::LATIN.0),
            '\u{370}'..='\u{3ff}' => "el",
            '\u{400}'..='\u{4ff}' => "ru",
            '\u{600}'..='\u{6ff}' => "ar",
            '\u{b80}'..='\u{bff}' => "ta",
            _ => return Self(0),
        };
        Self(ALL.iter().position(|(known, _)| *known == code).map_or(0, |at| 1 << at))
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn places(self) -> impl Iterator<Item = usize> {
        (0..ALL.len()).filter(move |at| self.0 >> at & 1 == 1)
    }
}

/// The most stop words that a language in Latin letters has in a text, and the languages that have so many.
fn likeliest(text: &[Word]) -> (usize, Languages) {
    let mut counts = [0; ALL.len()];
    for languages in text.iter().filter_map(|word| STOP_WORDS.get(&word.id)) {
        languages.places().for_each(|at| counts[at] += 1);
    }
    let most = counts[..LATIN_COUNT].iter().copied().max().unwrap_or(0);
    (most, Languages((0..LATIN_COUNT).filter(|at| counts[*at] == most).map(|at| 1 << at).sum()))
}

/// Whether two characters of Chinese or Japanese are grammar, and say nothing of the subject.
pub(super) fn is_stop_pair(pair: &str) -> bool {
    let is_hiragana = |character| ('\u{3040}'..='\u{309f}').contains(&character);
    pair.chars().all(is_hiragana) || stop_words::lookup("zh").is_some_and(|list| list.contains(&pair))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_stop_words() {
        for code in ALL.map(|(code, _)| code).into_iter().chain(["zh"]) {
            assert!(stop_words::lookup(code).is_some_and(|list| !list.is_empty()), "{code}");
        }
    }
}
