//! Taking messages out of the log. From outside a running turn, each of these is `busy`.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::split;

use super::rows::{self, select_messages};
use super::{Appended, Writer, append, entries_of, known_ids, log, prepare_all};
use crate::data::entry::{NewEntry, Stored};
use crate::db::args;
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

fn remove(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<Edited> {
    chat.check_not_busy()?;
    Ok(Edited { removed: log::remove(chat, seqs)?, revision: chat.revision() })
}

fn remove_after(chat: &mut Locked<'_>, seq: u64) -> Result<Edited> {
    remove(chat, seq.saturating_add(1)..=u64::MAX)
}

/// The last messages, newest first.
fn newest(chat: &mut Locked<'_>, count: usize) -> Result<Vec<Stored>> {
    rows::load(&mut *chat.tx, chat.key, select_messages!("ORDER BY seq DESC LIMIT ?2"), args![count])
}

operation! {
    /// Removes the newest message and gives its payload, if there is one.
    change Conversation => pop() -> Option<Json>;
    Pop {}
}

impl Change for Pop {
    fn prepare(self, _: &Scope) -> Result<Apply<Option<Json>>> {
        Ok(Box::new(|chat| {
            let Some(last) = newest(chat, 1)?.pop() else { return Ok(None) };
            remove(chat, last.seq..=last.seq)?;
            Ok(Some(last.payload))
        }))
    }
}

operation! {
    /// Removes one message, or fails with `not_found`.
    change Conversation => remove(
        /// The message's id.
        id: String
    ) -> Edited;
    Remove {}
}

impl Change for Remove {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(move |chat| {
            let found = known_ids::find(&mut *chat.tx, chat.key, &self.id)?;
            let seq = found.ok_or_else(|| known_ids::no_message(chat.place, &self.id))?.seq;
            remove(chat, seq..=seq)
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
    /// Removes the messages after a seq.
    change Conversation => truncate(
        /// The last seq to keep.
        after: u64
    ) -> Edited;
    Truncate {}
}

impl Change for Truncate {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(move |chat| remove_after(chat, self.after)))
    }
}

operation! {
    /// Removes every message, and forgets their ids. Everything else of the conversation stays.
    change Conversation => clear() -> Edited;
    Clear {}
}

impl Change for Clear {
    fn prepare(self, _: &Scope) -> Result<Apply<Edited>> {
        Ok(Box::new(|chat| {
            known_ids::forget_all(chat)?;
            remove_after(chat, 0)
        }))
    }
}

operation! {
    /// Replaces all the messages, or the last ones, with others in one step.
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
        let format = self.format;
        let messages = prepare_all(scope, &entries_of(NewEntry { format, ..NewEntry::new(self.messages) }, self.ids)?)?;
        let suffix = self.suffix.map(|suffix| split(&suffix, format.unwrap_or_default())).transpose()?;
        Ok(Box::new(move |chat| {
            let after = suffix.as_ref().map_or(Ok(self.after.unwrap_or(0)), |suffix| seq_before(chat, suffix))?;
            remove_after(chat, after)?;
            for (id, _) in messages.iter().flat_map(|message| &message.id) {
                known_ids::forget_if_after(chat, id, after)?;
            }
            append(chat, &messages, Writer::Caller)
        }))
    }
}

/// The seq after which the log holds exactly `suffix`.
fn seq_before(chat: &mut Locked<'_>, suffix: &[Json]) -> Result<u64> {
    let stored = newest(chat, suffix.len())?;
    let settings = chat.tx.settings;
    let same =
        |(row, given): (&Stored, &Json)| settings.storable_message(given, row.format).is_ok_and(|it| it == row.payload);
    if stored.len() < suffix.len() || !stored.iter().zip(suffix.iter().rev()).all(same) {
        return Err(Error::conflict(format!("conversation {:?} does not end with the given suffix", chat.place.id())));
    }
    Ok(stored.last().map_or(chat.log.last_seq, |first| first.seq - 1))
}
