//! Replacing the content of one message.

use super::{Appended, Prepared, Writer, append, known_ids, log, media};
use crate::data::entry::{NewEntry, Stored};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Format, Json, Result, Role, Usage};

operation! {
    /// Replaces one message, and makes a draft complete. It keeps its seq, its time and whatever is not given here.
    change Conversation => update(
        /// The message's id.
        id: String,
        /// Its new payload.
        message: Json,
    ) -> Appended;
    Update {
        /// Its format, if that changes.
        format: Format,
        /// Append it if there is no message with this id. Otherwise that is `not_found`.
        create: bool,
        /// The caller's own JSON.
        metadata: Json,
        /// The role of an opaque message.
        role: Role,
        /// The text of an opaque message, for lists and search.
        text: String,
        /// The model that made it.
        model: String,
        /// The settings that it was made with.
        settings: Json,
        /// What it was billed.
        usage: Usage,
        /// The provider's own usage object, whole.
        provider_usage: Json,
        /// Why the model stopped, in the provider's word.
        stop_reason: String,
        /// The provider's id for the response.
        response_id: String,
        /// The receipt of the context that it answers.
        receipt: String,
        /// The record that it was imported from.
        original: Json,
    }
}

impl Change for Update {
    fn prepare(self, scope: &Scope) -> Result<Apply<Appended>> {
        let Self { format, metadata, role, text, model, settings, usage, receipt, original, .. } = self;
        let message = self.message.checked("the message")?;
        // A plain edit is no reply, so it does not take the turn's receipt.
        let receipt = if receipt.is_some() || self.create == Some(true) { scope.receipt_for(receipt)? } else { None };
        let id = Some(self.id);
        let entry = NewEntry {
            id,
            format,
            metadata,
            role,
            text,
            model,
            settings,
            usage,
            provider_usage: self.provider_usage,
            stop_reason: self.stop_reason,
            response_id: self.response_id,
            receipt,
            original,
            ..NewEntry::new(message)
        };
        Ok(Box::new(move |chat| update(chat, &entry, self.create.unwrap_or_default())))
    }
}

/// Updates the message with the entry's id or, if there is none, appends the entry.
pub(crate) fn put(chat: &mut Locked<'_>, entry: &NewEntry) -> Result<Appended> {
    update(chat, entry, true)
}

/// Gives the message with the entry's id the entry's content. It is prepared here, since its format may be the stored one.
pub(super) fn update(chat: &mut Locked<'_>, entry: &NewEntry, create: bool) -> Result<Appended> {
    let id = entry.id.as_deref().unwrap_or_default();
    let Some(old) = known_ids::find(&mut *chat.tx, chat.key, id)? else {
        if !create {
            return Err(known_ids::no_message(chat.place, id));
        }
        return append(chat, &[Prepared::or_in(chat.defaults.format, chat.tx.settings, entry)?], Writer::Caller);
    };
    replace(chat, old, entry)
}

/// Gives a stored message the entry's content, and keeps what the entry does not give.
pub(super) fn replace(chat: &mut Locked<'_>, old: Stored, entry: &NewEntry) -> Result<Appended> {
    let id = entry.id.as_deref().unwrap_or_default();
    // A reply without a turn may have begun before the turn that runs now.
    let is_reply_without_turn = old.details.streaming && old.details.stop_reason.is_none() && old.turn.is_none();
    if !is_reply_without_turn {
        chat.check_not_busy()?;
    }

    // A damaged message only reads as opaque.
    let old_format = if old.details.damaged { Format::default() } else { old.format };
    let (format, kept, given) = (entry.format.unwrap_or(old_format), old.details.clone(), entry.clone());
    let stays_opaque = format == Format::Opaque && old.format == Format::Opaque;
    let merged = NewEntry {
        message: media::resolve(chat, &entry.message, format)?,
        format: Some(format),
        role: given.role.or(Some(old.role).filter(|_| stays_opaque)),
        text: given.text.or(kept.text.filter(|_| stays_opaque)),
        sender: kept.sender,
        origin: kept.origin,
        bookkeeping: kept.bookkeeping,
        original: given.original.or(kept.original),
        metadata: given.metadata.or(kept.metadata),
        model: given.model.or(kept.model),
        settings: given.settings.or(kept.settings),
        usage: given.usage.or(kept.usage),
        provider_usage: given.provider_usage.or(kept.provider_usage),
        stop_reason: given.stop_reason.or(kept.stop_reason),
        response_id: given.response_id.or(kept.response_id),
        receipt: given.receipt.or(kept.receipt),
        ..given
    };
    let (message, seq) = (Prepared::new(chat.tx.settings, &merged)?, old.seq);
    log::rewrite(chat, old, &message)?;
    message.id.iter().try_for_each(|(id, hash)| known_ids::record_update(chat, id, *hash))?;
    Ok(Appended { seqs: vec![seq], ids: vec![id.to_owned()], added: 0, revision: chat.revision() })
}
