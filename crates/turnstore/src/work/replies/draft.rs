//! A reply's part of the log: the draft with its text so far, and the complete messages that take the draft's place.

use super::chunks;
use super::record::ReplyRow;
use crate::data::entry::NewEntry;
use crate::data::messages::{Streamed, known_ids, put, tree};
use crate::kernel::ids::new_id;
use crate::kernel::lock::Locked;
use crate::{Appended, Json, Result, Time};

// Writing a draft costs its whole size, so it waits until time and new text have paid for that. A reply then costs by
// its length, and a short one's draft is never behind.
const FREE_BYTES: usize = 4096;
const BYTES_PER_MILLISECOND: usize = 40;
const BYTES_PER_NEW_BYTE: usize = 3;

/// Stores chunks that have `text_bytes` of text, and says whether the draft is behind them.
pub(super) fn add(chat: &mut Locked<'_>, reply: &mut ReplyRow, new: &[Json], text_bytes: usize) -> Result<bool> {
    let was_level = reply.drafted_count == reply.chunk_count;
    chunks::append(chat, reply, new)?;
    if was_level && text_bytes == 0 {
        reply.drafted_count = reply.chunk_count;
        return Ok(false);
    }
    let paid = (text_bytes * BYTES_PER_NEW_BYTE).div_ceil(BYTES_PER_MILLISECOND);
    reply.redraft_at = Time::from_millis(reply.redraft_at.millis() - paid as i64);
    if reply.draft_seq.is_some() && chat.now < reply.redraft_at {
        return Ok(true);
    }
    let text = chunks::undrafted_text(chat, reply)?;
    let size = match load(chat, reply)? {
        Some(draft) => draft.extend(chat, &text)?,
        None if text.trim().is_empty() => return Ok(false),
        None => {
            let id = take_id(chat, reply)?.map_or_else(|| new_id("message"), Ok)?;
            reply.last_seq = Streamed::begin(chat, &id, reply.format, reply.model.clone(), &text)?;
            reply.draft_seq = Some(reply.last_seq);
            text.len()
        }
    };
    let wait = size.saturating_sub(FREE_BYTES) / BYTES_PER_MILLISECOND;
    (reply.drafted_count, reply.redraft_at) = (reply.chunk_count, Time::from_millis(chat.now.millis() + wait as i64));
    Ok(false)
}

pub(super) fn load(chat: &mut Locked<'_>, reply: &ReplyRow) -> Result<Option<Streamed>> {
    reply.draft_seq.map_or(Ok(None), |seq| Streamed::load(chat, seq))
}

/// The caller's id for the reply's first message, unless the conversation has seen it. The reply then continues that one.
fn take_id(chat: &mut Locked<'_>, reply: &mut ReplyRow) -> Result<Option<String>> {
    let Some(id) = reply.message_id.take() else { return Ok(None) };
    let known = known_ids::look_up(&mut *chat.tx, chat.key, &[&id])?;
    Ok(known.iter().all(Option::is_none).then_some(id))
}

/// Stores complete messages in place of the draft, the first under the id of `template`. Without any, `template` is
/// given the text so far.
pub(super) fn replace(
    chat: &mut Locked<'_>,
    reply: &mut ReplyRow,
    given: Option<&[NewEntry]>,
    template: &NewEntry,
) -> Result<Appended> {
    let draft = load(chat, reply)?;
    let mut entries = match (given, &draft) {
        (Some(entries), _) => entries.to_vec(),
        (None, Some(draft)) => {
            let text = chunks::undrafted_text(chat, reply)?;
            let (message, format) = (draft.extended(chat, &text)?, Some(draft.0.format));
            vec![NewEntry { message, format, ..template.clone() }]
        }
        (None, None) => Vec::new(),
    };
    if let Some(first) = entries.first_mut() {
        let known = template.id.clone().or_else(|| draft.as_ref().map(|draft| draft.0.id.clone()));
        first.id = known.map_or_else(|| take_id(chat, reply), |id| Ok(Some(id)))?;
    }
    let is_replaced = |draft: &Streamed| entries.iter().any(|entry| entry.id.as_ref() == Some(&draft.0.id));
    if let Some(draft) = draft.filter(|draft| !is_replaced(draft)) {
        // Removing one of its messages would otherwise take the reply too.
        let first_seq = std::mem::replace(&mut reply.first_seq, chat.log.last_seq + 1);
        reply.save(chat)?;
        tree::remove_one(chat, draft.0.seq)?;
        (reply.first_seq, reply.last_seq) = (first_seq, chat.log.end());
    }

    let mut appended = Appended::default();
    for mut entry in entries {
        entry.format = entry.format.or(Some(reply.format));
        entry.model = entry.model.or_else(|| reply.model.clone());
        entry.receipt = entry.receipt.or_else(|| reply.receipt.clone());
        let one = put(chat, &entry)?;
        appended.seqs.extend(one.seqs);
        appended.ids.extend(one.ids);
    }
    reply.first_seq = appended.seqs.iter().copied().fold(reply.first_seq, u64::min);
    reply.last_seq = appended.seqs.iter().copied().fold(reply.last_seq, u64::max);
    (reply.message_id, reply.draft_seq) = (None, None);
    (reply.drafted_count, reply.saved_count) = (reply.chunk_count, reply.chunk_count);
    Ok(Appended { revision: chat.revision(), ..appended })
}
