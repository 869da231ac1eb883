//! Taking messages out of the log. From outside a running turn, each of these is `busy`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::split;

use super::{Appended, Select, Writer, append, entries_of, known_ids, log, media, prepare_all, tree};
use crate::data::entry::{NewEntry, Stored};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Format, Json, Result};

/// What a removal did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Edited {
    /// How many messages went.
    pub removed: u64,
    /// The conversation's revision.
    pub revision: u64,
}

/// Runs one of the tree's removals.
fn remove(chat: &mut Locked<'_>, how: fn(&mut Locked<'_>, u64) -> Result<u64>, seq: u64) -> Result<Edited> {
    chat.check_not_busy()?;
    Ok(Edited { removed: how(chat, seq)?, revision: chat.revision() })
}

/// The last messages, newest first.
fn newest(chat: &mut Locked<'_>, count: usize) -> Result<Vec<Stored>> {
    Select::on(&chat.log.path).newest(count).load(&mut *chat.tx, chat.key)
}

operation! {
    /// Removes the newest message and gives its payload, if there is one. Its other versions stay, and what followed it
    /// in any version goes with it.
    change Conversation => pop() -> Option<Json>;
    Pop {}
}

impl Change for Pop {
    fn prepare(self, _: &Scope) -> Result<Apply<Option<Json>>> {
        Ok(Box::new(|chat| {
            let Some(last) = newest(chat, 1)?.pop() else { return Ok(None) };
            remove(chat, tree::remove_from, last.seq)?;
            chat.has_popped = true;
            Ok(Some(last.payload))
        }))
    }
}

operation! {
    /// Removes one message of any version, or fails with `not_found`. What followed it takes its place.
    change Conversation => remove(
        /// The message's id.
        id: String
    ) -> Edited;
    Remove {}
}

impl Change for Remove {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(move |chat| {
            let seq = known_ids::locate(&mut *chat.tx, chat.place, &self.id)?.seq;
            remove(chat, tree::remove_one, seq)
        }))
    }
}

operation! {
    /// Removes the transient message with a tag, if there is one.
    change Conversation => remove_transient(
        /// The tag that it was appended with.
        tag: String
    ) -> Edited;
    RemoveTransient {}
}

impl Change for RemoveTransient {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(move |chat| {
            chat.check_not_busy()?;
            Ok(Edited { removed: log::remove_transient(chat, &self.tag)?, revision: chat.revision() })
        }))
    }
}

operation! {
    /// Removes all that follows the current path's messages up to a seq, in every version.
    change Conversation => truncate(
        /// The last seq to keep.
        after: u64
    ) -> Edited;
    Truncate {}
}

impl Change for Truncate {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(move |chat| remove(chat, tree::remove_after, self.after)))
    }
}

operation! {
    /// Removes every message of every version, and forgets their ids. Everything else of the conversation stays.
    change Conversation => clear() -> Edited;
    Clear {}
}

impl Change for Clear {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(|chat| {
            known_ids::forget_all(chat)?;
            chat.erase_kept_messages()?;
            remove(chat, tree::remove_after, 0)
        }))
    }
}

operation! {
    /// Replaces all the messages, or the last ones, with others in one step. It erases as `clear` or `truncate` does or, with
    /// `suffix`, as `pop` does. To keep the old ones, use `edit`.
    change Conversation => replace(
        /// The new messages: one, an array of them, or a whole request body.
        messages: Json
    ) -> Appended;
    Replace {
        /// Replace only the messages after this seq.
        after: u64,
        /// Replace only these last messages. If the log ends otherwise, the write is a `conflict`.
        suffix: Json,
        /// The format of the new messages: `openai-chat` unless set.
        format: Format,
        /// An id for each new message. Those of the replaced messages may be used again.
        ids: Vec<String>,
    }
}

impl Change for Replace {
    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        if self.after.is_some() && self.suffix.is_some() {
            return Err(Error::invalid("give after or suffix, not both"));
        }
        let format = scope.format_or(self.format);
        let messages = prepare_all(scope, &entries_of(NewEntry { format, ..NewEntry::new(self.messages) }, self.ids)?)?;
        let suffix = self.suffix.map(|suffix| split(&suffix, format.unwrap_or_default())).transpose()?;
        Ok(Box::new(move |chat| {
            chat.check_not_busy()?;
            // The messages that go may be the last to hold the media that the new ones refer to.
            let messages = media::resolve_all(chat, &messages)?;
            let after = match suffix.as_ref().map(|suffix| first_of(chat, suffix)).transpose()? {
                None => tree::remove_after(chat, self.after.unwrap_or(0)).map(|_| self.after.unwrap_or(0))?,
                Some(Some(first)) => tree::remove_from(chat, first).map(|_| first - 1)?,
                Some(None) => chat.log.last_seq,
            };
            for (id, _) in messages.iter().flat_map(|message| &message.id) {
                known_ids::forget_if_after(chat, id, after)?;
            }
            append(chat, &messages, Writer::Caller)
        }))
    }
}

/// The seq from which the path holds exactly `suffix`, unless that is empty.
fn first_of(chat: &mut Locked<'_>, suffix: &[Json]) -> Result<Option<u64>> {
    let stored = newest(chat, suffix.len())?;
    let resolve = |(row, given): (&Stored, &Json)| media::resolve(chat, given, row.format);
    let given = stored.iter().zip(suffix.iter().rev()).map(resolve).collect::<Result<Vec<_>>>()?;
    let settings = chat.tx.settings;
    let same =
        |(row, given): (&Stored, &Json)| settings.storable_message(given, row.format).is_ok_and(|it| it == row.payload);
    if stored.len() < suffix.len() || !stored.iter().zip(&given).all(same) {
        return Err(Error::conflict(format!("conversation {:?} does not end with the given suffix", chat.place.id())));
    }
    Ok(stored.last().map(|first| first.seq))
}
