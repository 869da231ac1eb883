//! The settings that operations follow, and the checks that every stored value passes.

use parking_lot::Mutex;
use turnstore_context::Redactor;
use turnstore_context::limits::{MESSAGE_BYTES, check_size};

use super::{KnownRules, Slots};
use crate::kernel::time::Stamp;
use crate::{Format, Json, Result, Time};

pub(crate) struct Settings {
    pub rules: KnownRules,
    /// The features' own settings and caches.
    pub slots: Slots,
    last_stamp: Mutex<Stamp>,
}

impl Settings {
    pub fn new(rules: KnownRules) -> Self {
        Self { rules, slots: Slots::default(), last_stamp: Mutex::default() }
    }

    /// A message as it is stored: within the limits, and redacted if that is on.
    pub fn storable_message(&self, message: &Json, format: Format) -> Result<Json> {
        self.redacted(message.checked("the message")?, |redactor, message| redactor.redact_message(message, format))
    }

    /// The same for a message that is still streaming, which may end halfway through a secret.
    pub fn storable_draft(&self, message: &Json, format: Format) -> Result<Json> {
        self.redacted(message.checked("the message")?, |redactor, message| redactor.redact_draft(message, format))
    }

    /// Any other JSON as it is stored.
    pub fn storable(&self, what: &str, value: &Json) -> Result<Json> {
        self.redacted(value.checked(what)?, Redactor::redact_json)
    }

    fn redacted(&self, value: Json, redact: impl FnOnce(&Redactor, &Json) -> Result<Json>) -> Result<Json> {
        let redactor = if value.as_str().contains('"') { self.rules.redactor()? } else { None };
        redactor.map_or(Ok(value.clone()), |redactor| redact(&redactor, &value))
    }

    pub fn storable_if_given(&self, what: &str, value: Option<&Json>) -> Result<Option<Json>> {
        value.map(|value| self.storable(what, value)).transpose()
    }

    /// Free text as it is stored.
    pub fn storable_text(&self, what: &str, text: &str) -> Result<String> {
        check_size(what, text.len(), MESSAGE_BYTES)?;
        Ok(self.rules.redactor()?.map_or_else(|| text.to_owned(), |redactor| redactor.redact_text(text)))
    }

    pub fn storable_text_if_given(&self, what: &str, text: Option<&str>) -> Result<Option<String>> {
        text.map(|text| self.storable_text(what, text)).transpose()
    }

    pub fn has_secret(&self, value: &Json) -> Result<bool> {
        self.rules.redactor()?.map_or(Ok(false), |redactor| redactor.has_secret(value))
    }

    /// A stamp within `now`, later than the others that this store has given for it.
    pub fn stamp(&self, now: Time) -> Stamp {
        let mut last = self.last_stamp.lock();
        *last = last.next(now);
        *last
    }
}
