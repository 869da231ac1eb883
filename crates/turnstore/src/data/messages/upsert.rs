//! Saving messages by id, for callers that hold a whole list and do not know which of it is new.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use turnstore_context::convert;

use super::converted::entries_in;
use super::update::replace;
use super::{Appended, Prepared, Select, Writer, append, entries_of, known_ids, media, prepare_all};
use crate::data::entry::{NewEntry, Stored};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Format, Json, Result, Role};

operation! {
    /// Saves messages by id, all or none. One with a new id is appended. One with a known id is replaced in its place,
    /// as by `update`, unless it is the same.
    change Conversation => upsert(
        /// A message, or an array of them.
        messages: Json
    ) -> Appended;
    Upsert {
        /// An id for each. Unless set, each has the `id` inside it.
        ids: Vec<String>,
        /// Their format: `openai-chat` unless set.
        format: Format,
        /// The caller's own JSON, kept beside each.
        metadata: Json,
        /// The receipt of the context that the model's new messages among them answer.
        receipt: String,
    }
}

impl Change for Upsert {
    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        let format = Some(scope.format_or(self.format).unwrap_or_default());
        let mut entries =
            entries_of(NewEntry { format, metadata: self.metadata, ..NewEntry::new(self.messages) }, self.ids)?;
        let mut ids = HashSet::new();
        for (at, entry) in entries.iter_mut().enumerate() {
            let missing = || Error::invalid(format!("messages[{at}] has no id: put one in it, or give ids"));
            let id = entry.id.take().or_else(|| id_within(&entry.message)).ok_or_else(missing)?;
            if !ids.insert(id.clone()) {
                return Err(Error::invalid(format!("messages[{at}] has the id {id:?}, as an earlier one has")));
            }
            entry.id = Some(id);
        }
        let (mut prepared, receipt) = (prepare_all(scope, &entries)?, scope.receipt_for(self.receipt)?);
        for message in prepared.iter_mut().filter(|message| message.facts.role == Role::Assistant) {
            message.details.receipt = receipt.clone();
        }
        Ok(Box::new(move |chat| upsert(chat, &entries, &prepared)))
    }
}

/// LangChain has the id under `data`.
fn id_within(message: &Json) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        id: Option<String>,
        data: Option<Json>,
    }
    let Named { id, data } = message.decode().ok()?;
    id.or_else(|| data?.decode::<Named>().ok()?.id)
}

fn upsert(chat: &mut Locked<'_>, entries: &[NewEntry], prepared: &[Prepared]) -> Result<Appended> {
    let prepared = media::resolve_all(chat, prepared)?;
    let ids: Vec<&str> = entries.iter().filter_map(|entry| entry.id.as_deref()).collect();
    let known = known_ids::look_up(&mut *chat.tx, chat.key, &ids)?;
    let (mut seqs, mut new, mut converted) = (Vec::new(), Vec::new(), None::<Converted>);
    for (((id, known), entry), message) in ids.iter().zip(known).zip(entries).zip(prepared.iter()) {
        let old = if known.is_some() { known_ids::find(&mut *chat.tx, chat.key, id)? } else { None };
        if converted.is_none() && old.as_ref().is_some_and(|old| old.format != message.format) {
            converted = Some(Converted::load(chat, message.format)?);
        }
        let shown = converted.as_ref().and_then(|converted| converted.0.get(*id));
        match (old, shown) {
            (_, Some((seq, shown))) if is_same(shown, &message.payload) && entry.metadata.is_none() => {
                seqs.push(Some(*seq))
            }
            (Some(old), None) if is_unchanged(&old, message) => seqs.push(Some(old.seq)),
            (Some(old), shown) if shown.is_none_or(|(_, shown)| stands_alone(&old, shown, message.format)) => {
                seqs.push(Some(old.seq));
                replace(chat, old, entry)?;
            }
            (_, Some(_)) => {
                let cause = "was converted from several stored messages, or from part of one";
                return Err(Error::invalid(format!("message {id:?} {cause}, so it cannot be replaced: use edit")));
            }
            (_, None) => {
                seqs.push(None);
                new.push(message.clone());
            }
        }
    }
    let appended = append(chat, &new, Writer::Caller)?;
    let mut new_seqs = appended.seqs.iter().copied();
    let seqs = seqs.into_iter().filter_map(|seq| seq.or_else(|| new_seqs.next())).collect();
    Ok(Appended { seqs, ids: ids.into_iter().map(str::to_owned).collect(), ..appended })
}

/// The messages of other formats as `entries` shows them in this one, with their seqs, by the ids that they have there.
struct Converted(HashMap<String, (u64, Json)>);

impl Converted {
    fn load(chat: &mut Locked<'_>, format: Format) -> Result<Self> {
        let rows = Select::on(&chat.log.path).load(&mut *chat.tx, chat.key)?;
        let foreign: HashSet<u64> = rows.iter().filter(|row| row.format != format).map(|row| row.seq).collect();
        let shown = entries_in(format, rows)?.into_iter().filter(|entry| foreign.contains(&entry.seq)).map(|entry| {
            let id = id_within(&entry.message).filter(|_| format == Format::AiSdk).unwrap_or(entry.id);
            (id, (entry.seq, entry.message))
        });
        Ok(Self(shown.collect()))
    }
}

fn is_same(one: &Json, other: &Json) -> bool {
    one == other || one.fingerprint() == other.fingerprint()
}

fn is_unchanged(old: &Stored, new: &Prepared) -> bool {
    let keeps_metadata = new.details.metadata.is_none() || new.details.metadata == old.details.metadata;
    !old.partial && old.format == new.format && keeps_metadata && is_same(&old.payload, &new.payload)
}

/// Whether a converted message is all of one stored message and nothing else, so that it can take that one's place.
fn stands_alone(old: &Stored, shown: &Json, format: Format) -> bool {
    let without_id = |message: &Json| {
        let mut value = message.to_value().ok()?;
        value.as_object_mut()?.shift_remove("id");
        Some(value)
    };
    let alone = convert(&[(old.format, old.payload.clone())], format).unwrap_or_default();
    matches!(&alone[..], [alone] if without_id(alone) == without_id(shown))
}
