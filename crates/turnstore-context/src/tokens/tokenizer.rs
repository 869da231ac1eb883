//! Counting the tokens of text. A vocabulary is loaded when it is first needed.

use std::sync::LazyLock;

use crate::base::memo::Memo;
use crate::model::Text;

/// The tokenizer's pattern recurses on a long run of one kind of character, so it gets text in pieces.
const PIECE_BYTES: usize = 16 << 10;
const MEMO_BYTES: usize = 16 << 20;
const MEMO_ENTRY_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tokenizer {
    O200k,
    Cl100k,
    /// o200k with a token for each digit, which is how Gemini and Mistral read numbers.
    SingleDigits,
}

impl Tokenizer {
    pub fn count(self, text: &Text) -> u64 {
        static COUNTS: LazyLock<Memo<(blake3::Hash, Tokenizer), u64>> = LazyLock::new(|| Memo::new(MEMO_BYTES));
        if text.is_empty() {
            return 0;
        }
        text.tokens(self as usize, || COUNTS.get((text.digest(), self), MEMO_ENTRY_BYTES, || self.encode(text)))
    }

    fn encode(self, text: &str) -> u64 {
        let vocabulary = match self {
            Self::Cl100k => tiktoken_rs::cl100k_base_singleton(),
            Self::O200k | Self::SingleDigits => tiktoken_rs::o200k_base_singleton(),
        };
        let mut tokens: usize = pieces(text).map(|piece| vocabulary.count_ordinary(piece)).sum();
        if self == Self::SingleDigits {
            let numbers = text.as_bytes().split(|byte| !byte.is_ascii_digit());
            tokens += numbers.map(|digits| digits.len() - digits.len().div_ceil(3)).sum::<usize>();
        }
        tokens as u64
    }
}

/// Cuts after a letter and before a space or a quote, where the tokenizer cuts too.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = text.floor_char_boundary(PIECE_BYTES);
        if end < text.len() {
            let is_seam =
                |pair: &[u8]| pair[0].is_ascii_alphanumeric() && matches!(pair[1], b' ' | b'"' | b'\n' | b',');
            end = text.as_bytes()[..end].windows(2).rposition(is_seam).map_or(end, |at| at + 1);
        }
        let piece;
        (piece, text) = text.split_at(end);
        (!piece.is_empty()).then_some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_count_the_same_as_the_whole() {
        let text: String = (0..4_000).map(|n| format!("Row {n} isn't  \"café\",\n\n\t")).collect();
        assert!(pieces(&text).count() > 4);
        let whole = tiktoken_rs::o200k_base_singleton().count_ordinary(&text) as u64;
        assert_eq!(Tokenizer::O200k.count(&text.into()), whole);
    }

    #[test]
    fn special_tokens_and_endless_runs_are_ordinary_text() {
        assert_eq!(Tokenizer::O200k.count(&"<|endoftext|>".into()), 7);
        assert!(Tokenizer::O200k.count(&" ".repeat(1_100_000).into()) > 1_000);
    }
}
