//! References in what a caller writes. Each becomes its base64 first, so the write is the same as one with the bytes.

use std::borrow::Cow;
use std::ops::Range;

use turnstore_context::limits::{BATCH_BYTES, MESSAGE_BYTES, check_size};
use turnstore_context::{MediaRef, given_references, splice};

use super::operations::not_held;
use super::uses::Loaded;
use crate::data::messages::Prepared;
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Format, Json, Result};

type References = Vec<(Range<usize>, MediaRef)>;

/// A payload with its references replaced, or `not_found` if the conversation does not hold their media.
pub(crate) fn resolve(chat: &mut Locked<'_>, payload: &Json, format: Format) -> Result<Json> {
    let references = given_references(payload, format);
    if references.is_empty() { Ok(payload.clone()) } else { fill(chat, payload, references) }
}

/// The same for a payload that is not being written. Only one that has references takes the lock.
pub(crate) async fn resolve_outside_lock(scope: &Scope, payload: Json, format: Format) -> Result<Json> {
    if given_references(&payload, format).is_empty() {
        return Ok(payload);
    }
    scope.change_at(scope.place.clone(), Box::new(move |chat| resolve(chat, &payload, format))).await
}

/// The same for the messages of a write.
pub(crate) fn resolve_all<'a>(chat: &mut Locked<'_>, messages: &'a [Prepared]) -> Result<Cow<'a, [Prepared]>> {
    let all = messages.iter().map(|message| given_references(&message.payload, message.format)).enumerate();
    let found: Vec<(usize, References)> = all.filter(|(_, references)| !references.is_empty()).collect();
    check_size("the batch's media", found.iter().map(|(_, references)| growth(references)).sum(), BATCH_BYTES)?;
    let mut resolved = Cow::Borrowed(messages);
    for (at, references) in found {
        let payload = fill(chat, &messages[at].payload, references)?;
        resolved.to_mut()[at].set_payload(payload)?;
    }
    Ok(resolved)
}

fn growth(references: &References) -> usize {
    references.iter().map(|(_, reference)| reference.base64_len()).sum()
}

fn fill(chat: &mut Locked<'_>, payload: &Json, references: References) -> Result<Json> {
    check_size("the message's media", growth(&references), MESSAGE_BYTES)?;
    let loaded = Loaded::read(&mut *chat.tx, chat.key, references.iter().map(|(_, reference)| reference))?;
    let edit =
        |(span, reference)| Ok((span, loaded.spell(&reference).ok_or_else(|| not_held(chat.place, &reference))?));
    let whole = splice(payload.as_str(), references.into_iter().map(edit).collect::<Result<Vec<_>>>()?);
    check_size("the message with its media", whole.len(), MESSAGE_BYTES)?;
    whole.parse()
}
