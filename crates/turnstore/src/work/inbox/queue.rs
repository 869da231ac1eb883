//! Looking at the inbox, and the ways out of it: into the log, or away.

use serde_json::json;

use super::{Input, ready};
use crate::data::conversations;
use crate::data::entry::{Details, Stored};
use crate::data::messages::{Prepared, known_ids, log};
use crate::db::{Row, args};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Result, Time};

/// The input that is due by `?2`, in the order of sending.
const DUE: &str = "SELECT id, created_at, due_at, ready, format, details, payload FROM main.inbox
    WHERE conversation = ?1 AND due_at <= ?2 ORDER BY position LIMIT ?3";

fn input(mut row: Row) -> Result<Input> {
    let (id, created_at) = (row.take()?, row.take()?);
    let due_at = Some(row.take()?).filter(|time| *time != Time::default());
    let (wake, format) = (row.take::<Option<i64>>()?.is_some(), row.take()?);
    let Details { sender, origin, metadata, original, .. } = Details::from_column(row.take()?)?;
    Ok(Input { id, created_at, due_at, wake, format, message: row.take()?, sender, origin, metadata, original })
}

/// Moves the input that is due into the log, as one group of a turn's inputs, and gives the rows.
pub(crate) fn move_to_log(chat: &mut Locked<'_>, turn: &str) -> Result<Vec<Stored>> {
    let due = chat.tx.list(DUE, args![chat.key, chat.now, usize::MAX], input)?;
    if due.is_empty() {
        return Ok(Vec::new());
    }
    conversations::reopen_if_ended(chat)?;
    chat.tx.execute("DELETE FROM main.inbox WHERE conversation = ?1 AND due_at <= ?2", args![chat.key, chat.now])?;
    let (first_seq, mut moved) = (chat.log.last_seq + 1, Vec::new());
    for Input { id, created_at, format, message, sender, origin, metadata, original, .. } in due {
        let prepared = Prepared {
            placement: None,
            id: None,
            created_at: Some(created_at),
            format,
            partial: false,
            transient: None,
            facts: turnstore_context::inspect(&message, format)?,
            details: Details { sender, origin, metadata, original, ..Details::default() },
            payload: message,
        };
        let row = log::push(chat, &prepared, id, Some(turn), Some(first_seq))?;
        known_ids::place(chat, &row.id, row.seq)?;
        moved.push(row);
    }
    chat.touch(chat.now);
    log::announce(chat, &moved)?;
    Ok(moved)
}

operation! {
    /// Lists the input that is waiting, in the order of sending.
    read Conversation => inbox() -> Vec<Input>;
    Inbox {
        /// The most to give.
        limit: usize,
    }
}

impl Inbox {
    async fn run(self, scope: Scope) -> Result<Vec<Input>> {
        let limit = self.limit.unwrap_or(usize::MAX);
        scope.read(move |tx, place| tx.list(DUE, args![place.key, i64::MAX, limit], input)).await
    }
}

operation! {
    /// Removes one input from the inbox, and says whether it was there. Its id stays taken.
    change Conversation => remove_input(
        /// The input's id.
        id: String
    ) -> bool;
    RemoveInput {}
}

impl Change for RemoveInput {
    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        Ok(Box::new(move |chat| Ok(discard(chat, Some(&self.id))? > 0)))
    }
}

operation! {
    /// Empties the inbox, and counts what was in it.
    change Conversation => clear_inbox() -> u64;
    ClearInbox {}
}

impl Change for ClearInbox {
    fn prepare(self, _: &Scope) -> Result<Apply<u64>> {
        Ok(Box::new(|chat| discard(chat, None)))
    }
}

/// Removes one input, or all of it, and counts it.
pub(crate) fn discard(chat: &mut Locked<'_>, id: Option<&str>) -> Result<u64> {
    let sql = "DELETE FROM main.inbox WHERE conversation = ?1 AND (?2 IS NULL OR id = ?2) RETURNING position";
    let count = chat.tx.rows(sql, args![chat.key, id])?.len() as u64;
    if count > 0 {
        ready::reschedule(chat)?;
        chat.emit("input.removed", json!({ "id": id, "count": count }))?;
    }
    Ok(count)
}
