//! A request from the caller's own messages, as when a framework has chosen or changed the history.

use turnstore_context::{Entry, History, Options, Receipt, Repaired, SkipReason, Skipped, inspect};

use super::{outline, recalling};
use crate::data::entry::NewEntry;
use crate::data::messages::{entries_of, media, receipt};
use crate::kernel::operation::Scope;
use crate::{Context, Format, Json, Result, Role};

/// The messages stand in for the log and its summary. The conversation gives its pins and notes, and need not exist.
pub(super) async fn context(
    scope: &Scope,
    messages: Json,
    format: Option<Format>,
    last: Option<u64>,
    options: &Options,
) -> Result<Context> {
    let format = scope.format_or(format).unwrap_or_default();
    let given = entries_of(NewEntry { format: Some(format), ..NewEntry::new(messages) }, None)?;
    let (mut entries, mut roles, mut raw_end) = (Vec::new(), Vec::new(), 0);
    for (seq, given) in (1..).zip(given) {
        let place = |error: crate::Error| error.at(format_args!("messages[{}]", seq - 1));
        let payload = scope.engine.settings.storable_message(&given.message, format).map_err(place)?;
        let payload = media::resolve_outside_lock(scope, payload, format).await.map_err(place)?;
        let facts = inspect(&payload, format).map_err(place)?;
        raw_end += facts.raw_size;
        roles.push(facts.role);
        entries.push(Entry::new(seq, format, payload, raw_end));
    }
    let skipped = last.and_then(|last| keep_last(&mut entries, &roles, last));

    let (pins, mut notes) = scope.read(|tx, place| outline::beside_log(&mut **tx, place)).await?;
    // A spent note has its place among the seqs of the log, which these messages do not have.
    notes.retain(|note| note.spent_after.is_none());
    let history = History { conversation: receipt::owner(&scope.place), entries, skipped, summary: None, pins, notes };
    let built = recalling::build(scope, None, &history, options, &mut Repaired::default()).await?;
    let mut context = built.expect("nothing was skipped for the budget, so there is no more to read");
    let mut receipt: Receipt = context.receipt.parse()?;
    receipt.seq = 0;
    context.receipt = receipt.to_string();
    Ok(context)
}

/// Leaves the newest so many, the leading system messages and the latest user message.
fn keep_last(entries: &mut Vec<Entry>, roles: &[Role], last: u64) -> Option<Skipped> {
    let seq = roles.iter().take_while(|role| **role == Role::System).count() as u64 + 1;
    let last_seq = (roles.len() as u64).checked_sub(last).filter(|last_seq| *last_seq >= seq)?;
    let question = roles[..last_seq as usize].iter().rposition(|role| *role == Role::User).map(|at| at as u64 + 1);
    let may_hold_system_prompt = |entry: &Entry| entry.seq == seq && entry.format == Format::PydanticAi;
    entries.retain(|entry| {
        !(seq..=last_seq).contains(&entry.seq) || Some(entry.seq) == question || may_hold_system_prompt(entry)
    });
    Some(Skipped { seq, last_seq, reason: SkipReason::Last })
}
