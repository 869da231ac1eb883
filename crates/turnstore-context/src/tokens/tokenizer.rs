//! Counting the tokens of text: exactly for OpenAI's models, and from OpenAI's vocabularies for the others.

use std::sync::LazyLock;

use super::scripts;
use super::vocabulary::{CL100K, O200K};
use crate::base::memo::Memo;
use crate::model::Text;

const MEMO_BYTES: usize = 16 << 20;
const MEMO_ENTRY_BYTES: usize = 100;
/// OpenAI has single tokens for long runs of spaces or dashes, and the others stop at about this many bytes.
const LONGEST_TOKEN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tokenizer {
    O200k,
    Cl100k,
    /// Mistral's, since Nemo.
    Tekken,
    Llama3,
    Llama4,
    Qwen,
    Deepseek,
    /// Gemini's too.
    Gemma,
    /// Claude's before version 4.7. Neither of Claude's is public, so they are fitted to bills.
    EarlyClaude,
    Claude,
    Unknown,
}

/// How to estimate a tokenizer that turnstore does not carry.
struct Estimate {
    /// Its tokens for each hundred of cl100k's, in Latin letters.
    latin_percent: u64,
    /// Its place in [`scripts::Rates`].
    column: usize,
    /// Whether each digit is a token.
    splits_numbers: bool,
    /// Whether a line break never joins the punctuation before it.
    splits_lines: bool,
}

impl Tokenizer {
    pub fn is_exact(self) -> bool {
        matches!(self, Self::O200k | Self::Cl100k)
    }

    /// Its tokens for each hundred of OpenAI's, in English.
    pub fn percent(self) -> u64 {
        self.estimate().map_or(100, |estimate| estimate.latin_percent)
    }

    fn estimate(self) -> Option<Estimate> {
        let (latin_percent, column, splits_numbers, splits_lines) = match self {
            Self::O200k | Self::Cl100k => return None,
            Self::Tekken => (118, 0, true, false),
            Self::Llama3 => (105, 1, false, false),
            Self::Llama4 => (108, 2, false, false),
            Self::Qwen => (105, 3, true, false),
            Self::Deepseek => (115, 4, false, false),
            Self::Gemma => (112, 5, true, true),
            Self::EarlyClaude => (118, scripts::DEAREST, false, false),
            Self::Claude => (155, scripts::DEAREST, false, false),
            Self::Unknown => (134, scripts::DEAREST, true, true),
        };
        Some(Estimate { latin_percent, column, splits_numbers, splits_lines })
    }

    pub fn count(self, text: &Text) -> u64 {
        static COUNTS: LazyLock<Memo<(blake3::Hash, Tokenizer), u64>> = LazyLock::new(|| Memo::new(MEMO_BYTES));
        if text.is_empty() {
            return 0;
        }
        let count = || match self.estimate() {
            Some(estimate) => estimate.count(text),
            None if self == Self::Cl100k => CL100K.count(text),
            None => O200K.count(text),
        };
        text.tokens(self as u8, || COUNTS.get((text.digest(), self), MEMO_ENTRY_BYTES, count))
    }
}

impl Estimate {
    fn count(&self, text: &str) -> u64 {
        let hundredths = |(run, rates): (&str, Option<scripts::Rates>)| match rates {
            Some(rates) => (O200K.count(run) * u64::from(rates[self.column])).min(run.len() as u64 * 100),
            None => CL100K.words(run).map(|word| self.count_word(word)).sum::<u64>() * self.latin_percent,
        };
        (scripts::runs(text).map(hundredths).sum::<u64>() + 50) / 100
    }

    fn count_word(&self, word: &str) -> u64 {
        if self.splits_numbers && word.starts_with(|first: char| first.is_ascii_digit()) {
            return word.len() as u64;
        }
        let before_break = word.trim_end_matches(['\r', '\n']);
        let has_break = self.splits_lines && (1..word.len()).contains(&before_break.len());
        // The smallest vocabularies lack the letters with two accents that Vietnamese has.
        let is_rare = |letter: &char| ('\u{1E00}'..'\u{1F00}').contains(letter);
        let rare = if self.column == scripts::DEAREST { word.chars().filter(is_rare).count() as u64 } else { 0 };
        CL100K.count_word(word).max(word.len().div_ceil(LONGEST_TOKEN) as u64) + u64::from(has_break) + rare
    }
}
