//! The three ways in which a log changes, each keeping the conversation's row in step with it.

use std::ops::RangeInclusive;

use serde_json::json;
use turnstore_context::Facts;
use turnstore_context::is_users_own;

use super::prepared::facts_of;
use super::{Only, Prepared, Select, rows, tree};
use crate::data::entry::Stored;
use crate::data::feature::{self, Removal};
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Result, Role};

/// Adds a message at the end, and gives its row. [`announce`] follows the last one.
pub(crate) fn push(
    chat: &mut Locked<'_>,
    message: &Prepared,
    id: String,
    turn: Option<&str>,
    input_group: Option<u64>,
) -> Result<Stored> {
    if let Some(tag) = &message.transient {
        remove_transient(chat, tag)?;
    }
    tree::begin(chat)?;
    // A draft is sized at its final update, and a transient message counts as a pin.
    let unsized_yet = message.partial || message.transient.is_some();
    let (raw_size, slim_size) = if unsized_yet { (0, 0) } else { (message.facts.raw_size, message.facts.slim_size) };
    let row = Stored {
        seq: chat.log.last_seq + 1,
        id,
        created_at: message.created_at.unwrap_or(chat.now),
        format: message.format,
        role: message.facts.role,
        partial: message.partial,
        transient: message.transient.clone(),
        turn: turn.map(str::to_owned),
        input_group,
        raw_size,
        slim_size,
        raw_end: chat.log.raw_end + raw_size,
        slim_end: chat.log.slim_end + slim_size,
        block: None,
        version: None,
        details: message.details.clone(),
        payload: message.payload.clone(),
        references: Vec::new(),
    };
    push_row(chat, &row)?;
    if is_from_user(&row) {
        (chat.log.last_user_seq, chat.log.last_user_text) = (Some(row.seq), message.facts.excerpt.clone());
    }
    chat.touch(row.created_at.min(chat.now));
    Ok(row)
}

/// Adds a row whose seq and sums are already set.
pub(super) fn push_row(chat: &mut Locked<'_>, row: &Stored) -> Result<()> {
    (chat.log.last_seq, chat.log.raw_end, chat.log.slim_end) = (row.seq, row.raw_end, row.slim_end);
    chat.log.message_count += 1;
    rows::insert(&mut *chat.tx, chat.place, row)
}

/// Tells the features and the feed of the messages that were pushed, if there are any.
pub(crate) fn announce(chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
    let Some(first) = messages.first() else { return Ok(()) };
    feature::each(|feature| feature.appended(chat, messages))?;
    emit_appended(chat, first.seq)
}

pub(super) fn emit_appended(chat: &mut Locked<'_>, first_seq: u64) -> Result<()> {
    chat.revise();
    let data = json!({ "first_seq": first_seq, "last_seq": chat.log.last_seq, "revision": chat.log.revision });
    chat.emit("messages.appended", data)
}

/// Gives a row the content of `message`.
pub(super) fn rewrite(chat: &mut Locked<'_>, old: Stored, message: &Prepared) -> Result<()> {
    let Prepared { format, partial, facts, details, payload, .. } = message;
    // A draft may have begun as a placeholder that was appended whole, and so have that one's size.
    let awaits_size = old.partial || old.raw_size == 0;
    // A draft at the end of the log is never cached, so its growth outdates no cache.
    if !old.partial || old.seq < chat.log.last_seq || (old.role, old.format) != (facts.role, *format) {
        chat.mark_edited();
    }
    let mut row = Stored {
        format: *format,
        role: facts.role,
        partial: *partial,
        details: details.clone(),
        payload: payload.clone(),
        references: Vec::new(),
        ..old.clone()
    };
    if awaits_size && !row.partial && row.transient.is_none() {
        resize(chat, &mut row, facts)?;
    }
    rows::rewrite(&mut *chat.tx, chat.place, &old, &row)?;
    feature::each(|feature| feature.updated(chat, &old, &row))?;
    if is_from_user(&row) || chat.log.last_user_seq == Some(row.seq) {
        find_last_user_message(chat, row.seq.max(chat.log.last_user_seq.unwrap_or_default()))?;
    }
    record_edit(chat);
    chat.emit("message.updated", json!({ "seq": row.seq, "partial": row.partial, "revision": chat.log.revision }))
}

/// Sizes a row as if it had been appended whole. Few rows, or none, follow a draft.
fn resize(chat: &mut Locked<'_>, row: &mut Stored, facts: &Facts) -> Result<()> {
    let raw_growth = facts.raw_size as i64 - row.raw_size as i64;
    let slim_growth = facts.slim_size as i64 - row.slim_size as i64;
    if raw_growth == 0 && slim_growth == 0 {
        return Ok(());
    }
    (row.raw_size, row.slim_size) = (facts.raw_size, facts.slim_size);
    if chat.log.path.contains(row.seq) {
        chat.log.raw_end = chat.log.raw_end.saturating_add_signed(raw_growth);
        chat.log.slim_end = chat.log.slim_end.saturating_add_signed(slim_growth);
    }
    let sql = "UPDATE main.messages SET raw_end = raw_end + ?4, slim_end = slim_end + ?5
        WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";
    let later = tree::descendants(chat, row.seq)?;
    later
        .iter()
        .try_for_each(|seqs| chat.tx.execute(sql, args![chat.key, seqs.start(), seqs.end(), raw_growth, slim_growth]))
}

/// Removes the messages in a range within one branch, and counts them. The branch's own row is left to the caller.
pub(super) fn remove(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<u64> {
    let removed = erase(chat, seqs.clone())?;
    if removed > 0 && chat.log.path.contains(*seqs.start()) {
        chat.log.message_count = chat.log.message_count.saturating_sub(removed);
        find_sums(chat)?;
        if chat.log.last_user_seq.is_some_and(|seq| seqs.contains(&seq)) {
            find_last_user_message(chat, *seqs.start())?;
        }
    }
    Ok(removed)
}

/// The same, without bringing the end of the path up to date.
pub(super) fn erase(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<u64> {
    erase_with(chat, seqs, tree::descendants)
}

/// The same for whole branches, when all that follows them goes too.
pub(super) fn erase_branch(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<u64> {
    let last = *seqs.end();
    erase_with(chat, seqs, |_, first| Ok(vec![first..=last]))
}

fn erase_with(
    chat: &mut Locked<'_>,
    seqs: RangeInclusive<u64>,
    dependents: impl FnOnce(&mut Locked<'_>, u64) -> Result<Vec<RangeInclusive<u64>>>,
) -> Result<u64> {
    let seqs = *seqs.start()..=chat.log.last_seq.min(*seqs.end());
    let found = rows::survey(&mut *chat.tx, chat.key, &seqs)?;
    if found.count == 0 {
        return Ok(0);
    }
    let dependents = found.first_lasting.map_or(Ok(Vec::new()), |seq| dependents(chat, seq))?;
    let removal = Removal { seqs: seqs.clone(), dependents };
    feature::each(|feature| feature.removing(chat, &removal))?;
    rows::delete(&mut *chat.tx, chat.key, &seqs, &found)?;
    chat.mark_edited();
    record_edit(chat);
    let data = json!({ "first_seq": seqs.start(), "last_seq": seqs.end(), "revision": chat.log.revision });
    chat.emit("messages.removed", data).map(|()| found.count)
}

/// Removes the message with a transient tag, and counts it.
pub(super) fn remove_transient(chat: &mut Locked<'_>, tag: &str) -> Result<u64> {
    let sql = "SELECT seq FROM main.messages WHERE conversation = ?1 AND transient = ?2";
    chat.tx.value(sql, args![chat.key, tag])?.map_or(Ok(0), |seq| tree::remove_one(chat, seq))
}

pub(super) fn record_edit(chat: &mut Locked<'_>) {
    chat.revise();
    chat.touch(chat.now);
}

fn is_from_user(row: &Stored) -> bool {
    row.role == Role::User && row.transient.is_none() && is_users_own(row.details.origin.as_deref(), row.input_group)
}

/// Takes the running sums from the last message of the path.
pub(super) fn find_sums(chat: &mut Locked<'_>) -> Result<()> {
    let last = Select::on(&chat.log.path).newest(1).columns(&mut *chat.tx, chat.key, "raw_end, slim_end")?.pop();
    (chat.log.raw_end, chat.log.slim_end) = match last {
        Some(mut row) => (row.take()?, row.take()?),
        None => (0, 0),
    };
    Ok(())
}

/// Looks back along the path from a seq for the message that lists show.
pub(super) fn find_last_user_message(chat: &mut Locked<'_>, from_seq: u64) -> Result<()> {
    let newest = Select::on(&chat.log.path).only(Only::User).without_media().newest(1);
    let mut last = newest.clone().through(from_seq).load(&mut *chat.tx, chat.key)?.pop();
    while let Some(aside) = last.take_if(|row| !is_from_user(row)) {
        last = newest.clone().through(aside.seq - 1).load(&mut *chat.tx, chat.key)?.pop();
    }
    chat.log.last_user_seq = last.as_ref().map(|row| row.seq);
    chat.log.last_user_text = last
        .and_then(|row| facts_of(&row.payload, row.format, Some(row.role), row.details.text.as_deref()).ok()?.excerpt);
    Ok(())
}
