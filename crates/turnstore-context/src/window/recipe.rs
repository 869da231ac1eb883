//! What a receipt says of its request beside the numbers that later requests read: enough to build it again from the
//! log, and to know whether that worked. It holds hashes, and none of the text.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::model::{Body, Message, Part, leading_bits};
use crate::{Error, Json, Result};

/// What divides a receipt's numbers from its recipe.
pub(super) const SEPARATOR: char = '~';
/// Longer options are not recorded, so that a receipt stays short.
const MOST_OPTION_BYTES: usize = 600;

crate::named_enum! {
    /// A stretch of a request. They are listed in the order in which a prompt cache reads them.
    pub enum Section as "section" {
        /// The profile and the model, each of which has a cache of its own.
        Model = "model",
        /// The tool definitions.
        Tools = "tools",
        /// The system prompt.
        System = "system",
        /// The pins before the history.
        Pins = "pins",
        /// The compaction summary.
        Summary = "summary",
        /// The window of the history.
        Messages = "messages",
        /// The notes.
        Notes = "notes",
        /// The recalled passages.
        Recall = "recall",
        /// The pins after the history.
        TailPins = "tail_pins",
    }
}

/// A section's hash and size. Both are 0 if the request does not have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark {
    pub hash: u32,
    pub tokens: u32,
}

impl Mark {
    pub fn of(content: &[u8], tokens: u64) -> Self {
        let hash = if content.is_empty() { 0 } else { (leading_bits(blake3::hash(content)) as u32).max(1) };
        Self { hash, tokens: tokens.try_into().unwrap_or(u32::MAX) }
    }

    pub fn of_messages<'a>(messages: impl IntoIterator<Item = &'a Message>, tokens: u64) -> Self {
        let mut content = Vec::new();
        for message in messages {
            // The length stands for the fields that the model does not read. Media may be whole or a reference.
            let may_hold_media = |part: &Part| matches!(part.body, Body::Media(_) | Body::Other(_));
            let raw = message.raw.as_ref().filter(|_| !message.all_parts().any(may_hold_media));
            content.extend(raw.map_or(0, |raw| raw.as_str().len() as u32).to_le_bytes());
            message.all_parts().for_each(|part| part.write_content(message.speaker, &mut content));
        }
        Self::of(&content, tokens)
    }
}

/// What one request held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    marks: [Mark; Section::ALL.len()],
    /// The first and the last seq whose thinking was left out because its prefix had changed.
    pub(crate) unbound: (u64, u64),
}

impl Digest {
    pub(crate) fn new(mark: impl Fn(Section) -> Mark, unbound: (u64, u64)) -> Self {
        Self { marks: std::array::from_fn(|at| mark(Section::ALL[at])), unbound }
    }

    pub(crate) fn mark(&self, section: Section) -> Mark {
        self.marks[section as usize]
    }
}

/// How a request was made.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The arguments of `context`, without those that hold text.
    pub options: Json,
    /// The last seq that its summary stood for, or 0.
    pub summary_seq: u64,
    /// What it held.
    pub digest: Digest,
}

impl Recipe {
    /// The recipe at the end of a receipt. Those of format version 1 have none.
    pub fn in_receipt(receipt: &str) -> Result<Option<Self>> {
        let recipe = receipt.trim().split_once(SEPARATOR).map(|(_, text)| Self::parse(text));
        recipe.map(|recipe| recipe.ok_or_else(not_a_receipt)).transpose()
    }

    fn parse(text: &str) -> Option<Self> {
        let (numbers, options) = text.rsplit_once('.').filter(|_| text.len() <= 2 * MOST_OPTION_BYTES)?;
        let number = |digits: &str| if digits.is_empty() { Some(0) } else { u64::from_str_radix(digits, 16).ok() };
        let numbers = numbers.split('.').map(number).collect::<Option<Vec<u64>>>()?;
        let [summary_seq, first, last, pairs @ ..] = numbers.as_slice() else { return None };
        let mark = |pair: &[u64]| Some(Mark { hash: pair[0].try_into().ok()?, tokens: pair[1].try_into().ok()? });
        let marks = pairs.chunks_exact(2).map(mark).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let options = String::from_utf8(URL_SAFE_NO_PAD.decode(options).ok()?).ok()?.parse().ok()?;
        Some(Self { options, summary_seq: *summary_seq, digest: Digest { marks, unbound: (*first, *last) } })
    }
}

/// Writes what follows a receipt's numbers.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { options, summary_seq, digest: Digest { marks, unbound } } = self;
        if options.as_str().len() > MOST_OPTION_BYTES {
            return Ok(());
        }
        write!(f, "{SEPARATOR}")?;
        let pairs = marks.iter().flat_map(|mark| [mark.hash, mark.tokens]).map(u64::from);
        for number in [*summary_seq, unbound.0, unbound.1].into_iter().chain(pairs) {
            if number == 0 { f.write_str(".") } else { write!(f, "{number:x}.") }?;
        }
        f.write_str(&URL_SAFE_NO_PAD.encode(options.as_str()))
    }
}

pub(super) fn not_a_receipt() -> Error {
    Error::invalid("not a receipt: pass the \"receipt\" of a context as it is")
}
