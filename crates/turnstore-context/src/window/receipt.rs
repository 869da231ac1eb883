//! The token that ties a reply to the request that it answers.

use std::fmt;
use std::str::FromStr;

use super::recipe::{SEPARATOR, not_a_receipt};
use crate::model::leading_bits;
use crate::repair::Target;
use crate::{Entry, Error, Result};

/// How many of the latest replies correct an estimate.
const SAMPLES: usize = 8;
/// A bill further from the estimate than this has another cause than the tokenizer.
const CORRECTION_PERCENT: (u64, u64) = (60, 250);

/// What a request was made of. It is no secret and grants nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    conversation: u64,
    /// The last entry that the request could see.
    pub seq: u64,
    /// The last note that it held, or 0.
    pub note: u64,
    model: u64,
    /// Its tokens, before any correction.
    estimate: u64,
    /// For Anthropic, a hash of all that the model saw. Else 0.
    pub(crate) prefix: u64,
}

impl Receipt {
    pub(crate) fn new(conversation: &str, target: &Target, seq: u64, note: u64, estimate: u64, prefix: u64) -> Self {
        Self { conversation: short_hash(conversation), seq, note, model: model_key(target), estimate, prefix }
    }

    /// Whether the reply may hold thinking that is bound to the request.
    pub fn can_bind(&self) -> bool {
        self.prefix != 0
    }

    /// Whether the request was built for this conversation.
    pub fn is_for(&self, conversation: &str) -> bool {
        self.conversation == short_hash(conversation)
    }
}

fn short_hash(text: &str) -> u64 {
    leading_bits(blake3::hash(text.as_bytes())) >> 32
}

fn model_key(target: &Target) -> u64 {
    short_hash(&format!("{} {}", target.profile, target.model))
}

/// What this model billed for every hundred estimated tokens, in the latest replies that `is_plain`.
pub(crate) fn correction(entries: &[Entry], target: &Target, is_plain: impl Fn(&Entry) -> bool) -> Option<u64> {
    let model = model_key(target);
    let sample = |entry: &Entry| {
        let (receipt, billed) = entry.receipt.zip(entry.input_tokens)?;
        let is_usable = receipt.model == model && receipt.estimate > 0 && billed > 0 && is_plain(entry);
        is_usable.then_some((u128::from(receipt.estimate), u128::from(billed)))
    };
    let samples = entries.iter().rev().filter_map(sample).take(SAMPLES);
    let (estimated, billed) = samples.reduce(|sums, one| (sums.0 + one.0, sums.1 + one.1))?;
    let (least, most) = CORRECTION_PERCENT;
    Some((billed * 100).div_ceil(estimated).clamp(least.into(), most.into()) as u64)
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { conversation, seq, note, model, estimate, prefix } = self;
        write!(f, "r1.{conversation:x}.{seq:x}.{note:x}.{model:x}.{estimate:x}.{prefix:x}")
    }
}

impl FromStr for Receipt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.split_once(SEPARATOR).map_or(text, |(numbers, _recipe)| numbers);
        let numbers = text.trim().strip_prefix("r1.").and_then(|rest| {
            rest.splitn(7, '.').map(|digits| u64::from_str_radix(digits, 16).ok()).collect::<Option<Vec<_>>>()
        });
        match numbers.as_deref() {
            Some(&[conversation, seq, note, model, estimate, prefix]) if seq.max(note) < 1 << 63 => {
                Ok(Self { conversation, seq, note, model, estimate, prefix })
            }
            _ => Err(not_a_receipt()),
        }
    }
}
