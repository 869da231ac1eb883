//! Counting text that is to be added to a request.

use super::{MARGIN_PERCENT, correction};
use crate::model::{Message, Purpose, Speaker};
use crate::repair::Target;
use crate::tokens::Meter;
use crate::{Entry, Profile};

/// Counts tokens as a request for one model does.
#[derive(Clone)]
pub struct Counter {
    meter: Meter,
    percent: u64,
}

impl Counter {
    /// The bills of `entries` correct it.
    pub fn new(profile: Profile, model: Option<&str>, entries: &[Entry]) -> Self {
        let target = Target::new(profile, model);
        let meter = Meter::new(&target, None);
        // The next bill may raise an estimate, and the text must then still fit.
        let margin = if meter.is_exact() { 0 } else { MARGIN_PERCENT };
        Self { percent: correction(entries, &target) + margin, meter }
    }

    /// The tokens of a text.
    pub fn text(&self, text: &str) -> u64 {
        (self.meter.text(&text.into()) * self.percent).div_ceil(100)
    }

    /// What a message costs beside its text.
    pub fn per_message(&self) -> u64 {
        (self.meter.message(&Message::made(Speaker::User, Purpose::Pin, Vec::new())) * self.percent).div_ceil(100)
    }
}
