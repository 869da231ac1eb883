//! A payload on its way into and out of its column.
//!
//! There, a mark stands before each reference. JSON cannot hold that byte, so no text of a caller's is taken for one.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use turnstore_context::{MediaRef, SMALLEST_LIFTED, lift, splice};

use super::uses::{self, Digest, Loaded, User};
use crate::data::entry::Stored;
use crate::db::Tx;
use crate::kernel::ids::{Hash, Place};
use crate::{Json, Result};

const MARK: char = '\u{1}';

/// The media of so many messages is read together, which bounds what is in memory both as bytes and as base64.
const MESSAGES_AT_ONCE: usize = 16;

/// A payload as it is stored.
pub(crate) struct Column<'a> {
    pub text: Cow<'a, str>,
    references: Vec<MediaRef>,
}

impl<'a> Column<'a> {
    /// Stores a message's media. One that was read without its media keeps its references, and the caller its uses.
    pub fn store(tx: &mut dyn Tx, place: &Place, message: &'a Stored) -> Result<Self> {
        let lifted = if message.references.is_empty() { lift(&message.payload, message.format) } else { Vec::new() };
        // In one order, so that two writers seldom wait for each other's locks.
        for (digest, media) in lifted.iter().map(|it| (&it.reference.digest, it)).collect::<BTreeMap<_, _>>() {
            uses::add(tx, place, User::Message(message.seq), digest, &media.bytes, &media.media_type)?;
        }
        let lifted = lifted.into_iter().map(|media| (media.span, media.reference));
        let (spans, references): (Vec<_>, Vec<_>) = lifted.chain(message.references.iter().cloned()).unzip();
        let (text, marked) = (message.payload.as_str(), references.iter().map(|it| format!("{MARK}{it}")));
        let text = if spans.is_empty() { text.into() } else { splice(text, spans.into_iter().zip(marked)).into() };
        Ok(Self { text, references })
    }

    /// How much longer the payload is with its media.
    pub fn media_bytes(&self) -> usize {
        self.references.iter().map(MediaRef::base64_len).sum()
    }
}

/// Ends the uses of the media that a message had, and has no more.
pub(crate) fn release_replaced(tx: &mut dyn Tx, place: &Place, old: &Stored, new: &Column<'_>) -> Result<()> {
    // A draft's many writes are spared the query.
    if old.payload.as_str().len() < SMALLEST_LIFTED && old.references.is_empty() && !old.details.damaged {
        return Ok(());
    }
    let is_kept = |digest: &&Digest| new.references.iter().any(|reference| reference.digest == **digest);
    let used = uses::of_message(tx, place.key, old.seq)?;
    used.iter().filter(|it| !is_kept(it)).try_for_each(|it| uses::release(tx, place, &(old.seq..=old.seq), Some(it)))
}

/// A reference, and where it stands in its payload's text.
type PlacedReference = (Range<usize>, MediaRef);

/// The payload in a column, and its references. None if it is damaged.
pub(crate) fn read_column(column: &[u8]) -> Option<(Json, Vec<PlacedReference>)> {
    if memchr::memchr(MARK as u8, column).is_none() {
        return Some((serde_json::from_slice(column).ok()?, Vec::new()));
    }
    let mut pieces = str::from_utf8(column).ok()?.split(MARK);
    let (mut text, mut references) = (pieces.next()?.to_owned(), Vec::new());
    for piece in pieces {
        let length = piece.find('"')?;
        references.push((text.len()..text.len() + length, MediaRef::parse(&piece[..length])?));
        text.push_str(piece);
    }
    Some((text.parse().ok().filter(|json: &Json| json.as_str().len() == text.len())?, references))
}

/// Makes messages whole. One whose media cannot be read is marked as damaged.
pub(crate) fn put_back(tx: &mut dyn Tx, key: Hash, messages: &mut [Stored]) -> Result<()> {
    put_back_or(tx, key, messages, |_| None)
}

/// The same, except where `stand_in` gives other text for a reference.
pub(super) fn put_back_or(
    tx: &mut dyn Tx,
    key: Hash,
    messages: &mut [Stored],
    stand_in: impl Fn(&MediaRef) -> Option<String>,
) -> Result<()> {
    let mut with_media: Vec<_> = messages.iter_mut().filter(|message| !message.references.is_empty()).collect();
    for some in with_media.chunks_mut(MESSAGES_AT_ONCE) {
        let all = some.iter().flat_map(|message| &message.references).map(|(_, reference)| reference);
        let loaded = Loaded::read(tx, key, all.filter(|reference| stand_in(reference).is_none()))?;
        for message in some {
            let references = std::mem::take(&mut message.references).into_iter();
            let edits: Option<Vec<_>> =
                references.map(|(span, it)| Some((span, stand_in(&it).or_else(|| loaded.spell(&it))?))).collect();
            let payload = message.payload.clone();
            match edits {
                Some(edits) => message.payload = splice(payload.as_str(), edits).parse()?,
                None => message.mark_damaged("its media is missing or damaged", payload.as_str().as_bytes()),
            }
        }
    }
    Ok(())
}
