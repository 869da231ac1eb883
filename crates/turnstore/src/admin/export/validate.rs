//! Keeping a damaged export from damaging the store, where one bad row in a queue would stop every worker.
//!
//! A row that could not be read back is refused. What follows from other rows is worked out again, since they may have
//! been refused or lost. A sound export passes through both unchanged.

use turnstore_context::limits::check_id;
use turnstore_context::{check_block, inspect};

use super::restore::Checked;
use crate::data::messages::Details;
use crate::db::{Value, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::kernel::time::Stamp;
use crate::work::turns;
use crate::{
    Admission, ChatKind, DeliveryState, Direction, Error, Format, Json, PrivateSummary, ReplyMode, Result, Role,
    Status, Time, TurnState,
};

/// Far more than any count, size or length of time, and small enough that sums and products of it do not overflow.
const LARGEST: i64 = 1 << 48;

/// Refuses a row whose values have the right types and yet make no sense.
pub(super) fn check(row: &Checked) -> Result<()> {
    for (column, value) in row.table.columns.iter().zip(&row.values) {
        let Value::Integer(number) = value else { continue };
        let is_in_range = match column.name.as_str() {
            "updated" | "changed" | "ready" | "seen" | "deadline" | "lease_until" => true,
            "position" if row.table.name == "pins" => true,
            "attempt_limit" | "force_after" => u32::try_from(*number).is_ok(),
            "attempt" | "failures" => (0..u32::MAX.into()).contains(number),
            name => name.ends_with("_at") || (0..LARGEST).contains(number),
        };
        require(is_in_range, &format!("{}: {number} is out of range", column.name))?;
    }
    let details =
        || Details::from_column(row.get("details")?).map_err(|error| Error::invalid(error.message()).at("details"));
    match row.table.name.as_str() {
        "conversations" => {
            let _: (Status, Option<Direction>) = (row.get("status")?, row.get("direction")?);
            Ok(())
        }
        "messages" => {
            let _: (Format, Role, Vec<u8>, _) = (row.get("format")?, row.get("role")?, row.get("payload")?, details()?);
            check_id("its id", &row.get::<String>("id")?)?;
            require(row.get::<u64>("seq")? > 0, "seq: they start at 1")?;
            require(row.get::<u64>("raw_size")? <= row.get("raw_end")?, "raw_end: it is less than raw_size")?;
            require(row.get::<Option<u64>>("block")?.is_none(), "block: an export has no compressed messages")
        }
        "inbox" => {
            let (due_at, ready): (Time, Option<Stamp>) = (row.get("due_at")?, row.get("ready")?);
            // Workers would get one empty turn after another.
            require(ready.is_none_or(|ready| ready.time() >= due_at), "ready: it is before due_at")?;
            details().and_then(|_| inspect(&row.get("payload")?, row.get("format")?)).map(drop)
        }
        "turns" => row.get::<TurnState>("state").map(drop),
        "deliveries" => {
            let is_queued = matches!(row.get("state")?, DeliveryState::Waiting | DeliveryState::Sending);
            let has = |column| row.get::<Option<i64>>(column).map(|value| value.is_some());
            let fits = if is_queued { has("position")? && has("due_at")? } else { !has("position")? && !has("ready")? };
            require(fits, "its state does not fit its place in the queue")
        }
        "pins" => check_block(&row.get("content")?, Some(&row.get::<String>("name")?)),
        "notes" => check_block(&row.get("content")?, None),
        "summaries" => match (row.get::<String>("kind")?.as_str(), row.get::<Json>("content")?) {
            ("private", content) => content.decode::<PrivateSummary>().map(drop),
            (_, content) => content.decode::<String>().map(drop),
        },
        "message_ids" => row.get::<Hash>("first_hash").and(row.get::<Option<Hash>>("last_hash")).map(drop),
        "write_keys" => row.get::<Hash>("request").map(drop),
        "routes" => row.get::<ChatKind>("kind").map(drop),
        "scenes" => {
            let _: (ChatKind, Admission, ReplyMode) = (row.get("kind")?, row.get("admission")?, row.get("reply_mode")?);
            Ok(())
        }
        _ => Ok(()),
    }
}

fn require(holds: bool, cause: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(cause)) }
}

/// Raises the conversation's counters to the numbers that its restored rows use, so that none is given out again.
pub(super) fn raise_counters(chat: &mut Locked<'_>, rows: &[Checked]) -> Result<()> {
    for row in rows {
        let (counter, column) = match row.table.name.as_str() {
            "messages" => (&mut chat.log.last_seq, "seq"),
            "state" | "staged_state" => (&mut chat.work.state_revision, "revision"),
            "inbox" => (&mut chat.work.last_ticket, "position"),
            "turns" | "deliveries" => (&mut chat.work.last_ticket, "token"),
            "notes" => (&mut chat.work.last_ticket, "id"),
            _ => continue,
        };
        *counter = row.get::<u64>(column)?.max(*counter);
    }
    Ok(())
}

/// Forgets those of the restored ids that lead to a message with another id.
pub(super) fn drop_stray_ids(chat: &mut Locked<'_>, rows: &[Checked]) -> Result<()> {
    let ids = rows.iter().filter(|row| row.table.name == "message_ids").map(|row| row.get("id"));
    let ids = ids.collect::<Result<Vec<String>>>()?;
    let Some((first, last)) = ids.iter().min().zip(ids.iter().max()) else { return Ok(()) };
    chat.tx.execute(
        "DELETE FROM main.message_ids WHERE conversation = ?1 AND id BETWEEN ?2 AND ?3 AND EXISTS (
            SELECT 1 FROM main.messages AS m WHERE m.conversation = ?1 AND m.seq = message_ids.seq AND m.id <> message_ids.id)",
        args![chat.key, first, last],
    )
}

/// Makes sure that workers will find each turn, input and delivery of a conversation that has just been made.
pub(super) fn mend_queues(chat: &mut Locked<'_>) -> Result<()> {
    if chat.place.conversation.is_none() {
        // A namespace's own row has no work.
        (chat.work.turn, chat.work.token, chat.work.lease_until, chat.work.ready) = (None, None, None, None);
        return Ok(());
    }
    let sql = "SELECT state FROM main.turns WHERE conversation = ?1 AND id = ?2";
    match chat.tx.value(sql, args![chat.key, chat.work.turn])? {
        Some(TurnState::Suspended) => {}
        Some(TurnState::Running | TurnState::Waiting) => chat.work.ready = chat.work.ready.or(Some(Stamp::default())),
        _ => {
            if chat.work.turn.take().is_some() {
                chat.work.ready = None;
            }
            (chat.work.token, chat.work.lease_until) = (None, None);
            for table in ["staged_deliveries", "staged_state"] {
                chat.tx.execute(&format!("DELETE FROM main.{table} WHERE conversation = ?1"), args![chat.key])?;
            }
        }
    }
    chat.tx.execute(
        "UPDATE main.turns SET state = 'waiting' WHERE conversation = ?1 AND id <> ?2
        AND (state IN ('running', 'suspended')) IS TRUE",
        args![chat.key, chat.work.turn.as_deref().unwrap_or_default()],
    )?;
    if chat.work.ready.is_none() {
        turns::reschedule(chat)?;
    }
    chat.tx.execute(
        "UPDATE main.deliveries SET ready = CASE WHEN id = (
            SELECT id FROM main.deliveries AS lane
            WHERE lane.conversation = ?1 AND lane.channel = deliveries.channel AND lane.position IS NOT NULL
            ORDER BY lane.position LIMIT 1
        ) THEN coalesce(ready, changed) END WHERE conversation = ?1 AND position IS NOT NULL",
        args![chat.key],
    )
}
