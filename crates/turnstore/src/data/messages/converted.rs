//! Entries in another format than they are stored in.

use serde_json::Value;
use turnstore_context::convert_placed;

use crate::data::entry::{Entry, Stored};
use crate::{Format, Json, Result, Role};

/// Gives an entry for each converted message, with all else from the stored one that the message begins at.
pub(super) fn entries_in(format: Format, rows: Vec<Stored>) -> Result<Vec<Entry>> {
    let payloads: Vec<_> = rows.iter().map(|row| (row.format, row.payload.clone())).collect();
    let stored: Vec<Entry> = rows.into_iter().map(Entry::from).collect();
    let converted = convert_placed(&payloads, format)?;
    let mut entries = Vec::with_capacity(converted.len());
    let mut nth = 0;
    for (index, (at, message)) in converted.iter().enumerate() {
        let mut entry = stored[*at].clone();
        nth = if index > 0 && converted[index - 1].0 == *at { nth + 1 } else { 1 };
        if entry.format != format && format != Format::Opaque {
            entry.message = if format == Format::AiSdk { with_id(message, &entry.id, nth)? } else { message.clone() };
            entry.format = format;
            entry.role = turnstore_context::inspect(&entry.message, format).map_or(entry.role, |facts| facts.role);
            // One message may stand for a whole reply, which is billed on its last entry.
            let end = converted.get(index + 1).map_or(stored.len(), |(next, _)| *next.max(at));
            for later in stored[*at..end].iter().skip(1).filter(|later| later.role == Role::Assistant) {
                entry.partial |= later.partial;
                entry.usage = later.usage.or(entry.usage);
                entry.provider_usage = later.provider_usage.clone().or(entry.provider_usage);
                entry.stop_reason = later.stop_reason.clone().or(entry.stop_reason);
                entry.response_id = later.response_id.clone().or(entry.response_id);
            }
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// The AI SDK knows a message by its id, so that must be the same on every read.
fn with_id(message: &Json, id: &str, nth: usize) -> Result<Json> {
    let mut message = message.to_value()?;
    message["id"] = Value::from(if nth == 1 { id.to_owned() } else { format!("{id}.{nth}") });
    Ok(message.into())
}
