//! Text that clones cheaply and remembers what was costly to learn about it.

use std::fmt;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Default)]
pub(crate) struct Text(Arc<Inner>);

#[derive(Default)]
struct Inner {
    text: String,
    digest: OnceLock<blake3::Hash>,
    /// The latest count, with its tokenizer's number in the lowest byte. It is 0 before the first.
    tokens: AtomicU64,
}

impl Text {
    pub fn is_blank(&self) -> bool {
        // The separators U+001C to U+001F are whitespace to Python, which is what providers check with.
        self.chars().all(|c| c.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(&c))
    }

    pub fn digest(&self) -> blake3::Hash {
        *self.0.digest.get_or_init(|| blake3::hash(self.as_bytes()))
    }

    pub fn tokens(&self, tokenizer: u8, count: impl FnOnce() -> u64) -> u64 {
        let known = self.0.tokens.load(Ordering::Relaxed);
        if known > 0 && known as u8 == tokenizer {
            return known >> 8;
        }
        let tokens = count();
        self.0.tokens.store(tokens << 8 | u64::from(tokenizer), Ordering::Relaxed);
        tokens
    }
}

/// Joins pieces as paragraphs, except where a sentence plainly goes on, as it does around a citation.
pub(crate) fn join_texts<T: AsRef<str>>(pieces: impl IntoIterator<Item = T>) -> String {
    let mut joined = String::new();
    for piece in pieces {
        let piece = piece.as_ref();
        let goes_on = joined.ends_with(char::is_whitespace) || piece.starts_with([' ', '\n', '.', ',', ';']);
        if !(joined.is_empty() || piece.is_empty() || goes_on) {
            joined.push_str("\n\n");
        }
        joined.push_str(piece);
    }
    joined
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Arc::new(Inner { text, ..Inner::default() }))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0.text, f)
    }
}

/// The first 64 bits of a hash.
pub(crate) fn leading_bits(hash: blake3::Hash) -> u64 {
    hash.as_bytes()[..8].iter().fold(0, |bits, byte| bits << 8 | u64::from(*byte))
}
