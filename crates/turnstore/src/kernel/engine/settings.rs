//! The settings that operations follow, and the checks that every stored value passes.

use parking_lot::Mutex;
use turnstore_context::Redactor;
use turnstore_context::limits::{MESSAGE_BYTES, check_size};

use super::Slots;
use crate::kernel::time::Stamp;
use crate::{Format, Json, Result, Time};

pub(crate) struct Settings {
    redactor: Option<Redactor>,
    pub event_retention: u64,
    /// The features' own settings and caches.
    pub slots: Slots,
    last_stamp: Mutex<Stamp>,
}

impl Settings {
    pub fn new(redactor: Option<Redactor>, event_retention: u64) -> Self {
        Self { redactor, event_retention, slots: Slots::default(), last_stamp: Mutex::default() }
    }

    /// A message as it is stored: within the limits, and redacted if that is on.
    pub fn storable_message(&self, message: &Json, format: Format) -> Result<Json> {
        let message = message.checked("the message")?;
        self.redactor.as_ref().map_or(Ok(message.clone()), |redactor| redactor.redact_message(&message, format))
    }

    /// The same for a message that is still streaming, which may end halfway through a secret.
    pub fn storable_draft(&self, message: &Json, format: Format) -> Result<Json> {
        let message = message.checked("the message")?;
        self.redactor.as_ref().map_or(Ok(message.clone()), |redactor| redactor.redact_draft(&message, format))
    }

    /// Any other JSON as it is stored.
    pub fn storable(&self, what: &str, value: &Json) -> Result<Json> {
        let value = value.checked(what)?;
        self.redactor.as_ref().map_or(Ok(value.clone()), |redactor| redactor.redact_json(&value))
    }

    pub fn storable_if_given(&self, what: &str, value: Option<&Json>) -> Result<Option<Json>> {
        value.map(|value| self.storable(what, value)).transpose()
    }

    /// Free text as it is stored.
    pub fn storable_text(&self, what: &str, text: &str) -> Result<String> {
        check_size(what, text.len(), MESSAGE_BYTES)?;
        Ok(self.redactor.as_ref().map_or_else(|| text.to_owned(), |redactor| redactor.redact_text(text)))
    }

    pub fn storable_text_if_given(&self, what: &str, text: Option<&str>) -> Result<Option<String>> {
        text.map(|text| self.storable_text(what, text)).transpose()
    }

    pub fn has_secret(&self, value: &Json) -> Result<bool> {
        self.redactor.as_ref().map_or(Ok(false), |redactor| redactor.has_secret(value))
    }

    /// A stamp within `now`, later than the others that this store has given for it.
    pub fn stamp(&self, now: Time) -> Stamp {
        let mut last = self.last_stamp.lock();
        *last = last.next(now);
        *last
    }
}
