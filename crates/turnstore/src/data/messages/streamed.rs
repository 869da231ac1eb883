//! The message that holds a reply's text so far. Its chunks were checked and redacted as they were written.

use turnstore_context::limits::{MESSAGE_BYTES, check_size};
use turnstore_context::{plain_text, text_message};

use super::prepared::facts_of;
use super::{Prepared, Writer, append, known_ids, log, rows};
use crate::data::entry::{Details, Stored};
use crate::kernel::ids::content_hash;
use crate::kernel::lock::Locked;
use crate::{Format, Json, Result};

/// A reply's draft.
pub(crate) struct Streamed(pub Stored);

impl Streamed {
    /// The draft at a seq, unless it has been removed or given its final update.
    pub fn load(chat: &mut Locked<'_>, seq: u64) -> Result<Option<Self>> {
        Ok(rows::load_one(&mut *chat.tx, chat.key, seq)?.filter(|row| row.details.streaming).map(Self))
    }

    /// Appends a draft, and gives its seq.
    pub fn begin(chat: &mut Locked<'_>, id: &str, format: Format, model: Option<String>, text: &str) -> Result<u64> {
        let details = Details { model, streaming: true, ..Details::default() };
        let mut draft = prepared(payload(chat, text, format, id)?, format, details)?;
        draft.id = Some((id.to_owned(), content_hash(&draft.payload)));
        append(chat, &[draft], Writer::Caller).map(|_| chat.log.last_seq)
    }

    /// Adds text, and gives the draft's new size.
    pub fn extend(self, chat: &mut Locked<'_>, text: &str) -> Result<usize> {
        let draft = prepared(self.extended(chat, text)?, self.0.format, self.0.details.clone())?;
        log::rewrite(chat, self.0, &draft).map(|()| draft.payload.as_str().len())
    }

    /// Adds the last text, and says why no more will come. Text past the limit is dropped, since a stop must not fail.
    pub fn cut_off(self, chat: &mut Locked<'_>, text: &str, stop_reason: &str) -> Result<()> {
        let payload = self.extended(chat, text).unwrap_or_else(|_| self.0.payload.clone());
        let details = Details { stop_reason: Some(stop_reason.to_owned()), ..self.0.details.clone() };
        let draft = prepared(payload, self.0.format, details)?;
        log::rewrite(chat, self.0, &draft)
    }

    /// Adds the last text, and makes the draft a message like any other.
    pub fn complete(self, chat: &mut Locked<'_>, text: &str) -> Result<()> {
        let details = Details { streaming: false, ..self.0.details.clone() };
        let message = Prepared { partial: false, ..prepared(self.extended(chat, text)?, self.0.format, details)? };
        known_ids::record_update(chat, &self.0.id, content_hash(&message.payload))?;
        log::rewrite(chat, self.0, &message)
    }

    /// Its payload with more text.
    pub fn extended(&self, chat: &Locked<'_>, text: &str) -> Result<Json> {
        payload(chat, &(plain_text(&self.0.payload, self.0.format) + text), self.0.format, &self.0.id)
    }
}

fn payload(chat: &Locked<'_>, text: &str, format: Format, id: &str) -> Result<Json> {
    // Pieces that other chunks kept apart may make a secret together. A process that lacks a secret can still stop a reply.
    let redacted = chat.tx.settings.rules.redactor().ok().flatten().map(|redactor| redactor.redact_text(text));
    let payload = text_message(redacted.as_deref().unwrap_or(text), format, id);
    check_size("the reply's text", payload.as_str().len(), MESSAGE_BYTES).map(|()| payload)
}

fn prepared(payload: Json, format: Format, details: Details) -> Result<Prepared> {
    let facts = facts_of(&payload, format, None, None)?;
    Ok(Prepared {
        placement: None,
        id: None,
        created_at: None,
        format,
        partial: true,
        transient: None,
        facts,
        details,
        payload,
    })
}
