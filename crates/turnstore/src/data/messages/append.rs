//! Adding messages to the end of the log.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::known_ids::{self, Known};
use super::{Placement, Prepared, entries_of, log, media, prepare_all, tree};
use crate::data::entry::NewEntry;
use crate::data::reopen::admit_message;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Format, Json, Result, Role, Time};

/// What an append did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Appended {
    /// The seq of each message. One that was there already has its first seq.
    pub seqs: Vec<u64>,
    /// The id of each message.
    pub ids: Vec<String>,
    /// How many were new.
    pub added: u64,
    /// The conversation's revision.
    pub revision: u64,
}

operation! {
    /// Adds messages, all or none, and makes the conversation if need be.
    change Conversation => append(
        /// A message, an array of them, or a whole request body.
        messages: Json
    ) -> Appended;
    Append {
        /// The id of the message that they follow, or empty text for none, if that is not the end of the current path.
        /// They then begin a branch, and the path moves to it.
        after: String,
        /// Their format: `openai-chat` unless set.
        format: Format,
        /// An id for each. The same id with the same content does nothing, and with other content is a `conflict`.
        ids: Vec<String>,
        /// Who sent them.
        sender: String,
        /// Where injected content came from, such as `memory`. A well-known origin is shown to the model as a tag.
        origin: String,
        /// The caller's own JSON, kept beside each.
        metadata: Json,
        /// When they were written, if not now.
        created_at: Time,
        /// A tag. The message replaces the previous one with it.
        transient: String,
        /// The role of opaque messages.
        role: Role,
        /// The text of an opaque message, for lists and search.
        text: String,
        /// The receipt of the context that the model's messages among them answer.
        receipt: String,
    }
}

impl Change for Append {
    const BRIEF: bool = true;

    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        let Self { format, sender, origin, metadata, created_at, transient, role, text, receipt, .. } = self;
        let template = NewEntry {
            format: scope.format_or(format),
            sender,
            origin,
            metadata,
            created_at,
            transient,
            role,
            text,
            receipt,
            ..NewEntry::new(self.messages)
        };
        let entries = entries_of(template, self.ids)?;
        if entries.len() > 1 && entries[0].transient.is_some() {
            return Err(Error::invalid("a transient tag is for one message, since each would replace the one before"));
        }
        prepare(scope, &entries, self.after).map(appending)
    }
}

operation! {
    /// Adds messages that each have their own format, id, time and the rest, all or none.
    change Conversation => append_entries(
        /// The messages, with what to keep beside each.
        entries: Vec<NewEntry>
    ) -> Appended;
    AppendEntries {
        /// The id of the message that they follow, or empty text for none, if that is not the end of the current path.
        /// They then begin a branch, and the path moves to it.
        after: String,
    }
}

impl Change for AppendEntries {
    const BRIEF: bool = true;

    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        prepare(scope, &self.entries, self.after).map(appending)
    }
}

pub(super) fn prepare(scope: &Scope, entries: &[NewEntry], after: Option<String>) -> Result<Vec<Prepared>> {
    let mut messages = prepare_all(scope, entries)?;
    if let Some(first) = messages.first_mut() {
        first.placement = first.placement.take().or(after.map(Placement::After));
    }
    for message in messages.iter_mut().filter(|message| message.facts.role == Role::Assistant) {
        message.details.receipt = scope.receipt_for(message.details.receipt.take())?;
    }
    Ok(messages)
}

fn appending(messages: Vec<Prepared>) -> Apply<Appended> {
    Box::new(move |chat| append(chat, &messages, Writer::Caller))
}

/// On whose behalf messages are appended.
#[derive(Clone, Copy)]
pub(crate) enum Writer<'a> {
    /// The write's turn, or no turn.
    Caller,
    /// They are input to this turn, and join the group that began at this seq.
    Input(&'a str, u64),
}

/// Appends the messages whose ids are new.
pub(crate) fn append(chat: &mut Locked<'_>, messages: &[Prepared], writer: Writer<'_>) -> Result<Appended> {
    let messages = &*media::resolve_all(chat, messages)?;
    let ids: Vec<&str> = messages.iter().flat_map(|message| &message.id).map(|(id, _)| id.as_str()).collect();
    let found = if chat.exists() { known_ids::look_up(&mut *chat.tx, chat.key, &ids)? } else { Vec::new() };
    let mut known: HashMap<&str, Known> =
        ids.into_iter().zip(found).filter_map(|(id, known)| Some((id, known?))).collect();
    let (turn, input_group) = match writer {
        Writer::Caller => (chat.fence.as_ref().map(|fence| fence.id.clone()), None),
        Writer::Input(turn, group) => (Some(turn.to_owned()), Some(group)),
    };

    let (mut rows, mut appended) = (Vec::new(), Appended::default());
    // Where the next new message goes. After a repeated one that was placed, it goes after that one.
    let mut placement = None;
    for message in messages {
        placement = message.placement.clone().or(placement);
        if let Some((id, hash)) = &message.id
            && let Some(earlier) = known.get(id.as_str())
        {
            earlier.check_same(id, *hash, &message.payload)?;
            let in_inbox = || Error::conflict(format!("message id {id:?} belongs to input that was sent to the inbox"));
            appended.seqs.push(earlier.seq.ok_or_else(in_inbox)?);
            appended.ids.push(id.clone());
            placement = placement.map(|_| Placement::After(id.clone()));
            continue;
        }
        admit_message(chat)?;
        chat.create_at(message.created_at.map_or(chat.now, |time| time.min(chat.now)))?;
        match placement.take() {
            Some(Placement::After(id)) if id.is_empty() => tree::end_at(chat, 0)?,
            Some(Placement::After(id)) => {
                let parent = known_ids::locate(&mut *chat.tx, chat.place, &id)?;
                tree::end_at(chat, parent.seq)?;
            }
            Some(Placement::Beside(seq)) => tree::step_back(chat, seq)?,
            None => {}
        }
        let seq = chat.log.last_seq + 1;
        let id = match &message.id {
            Some((id, hash)) => {
                known_ids::remember(chat, id, Some(seq), *hash)?;
                known.insert(id, Known::new(seq, *hash));
                id.clone()
            }
            None => known_ids::make(chat, seq),
        };
        appended.ids.push(id.clone());
        rows.push(log::push(chat, message, id, turn.as_deref(), input_group)?);
        appended.seqs.push(seq);
        appended.added += 1;
    }
    log::announce(chat, &rows)?;
    Ok(Appended { revision: chat.revision(), ..appended })
}
