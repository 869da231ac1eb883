//! The outbox's part in import and verify.

use super::DeliveryState;
use crate::Result;
use crate::data::feature::{Fault, Feature, RestoredPiece, TableSpec, require};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::engine::Topic;
use crate::kernel::lock::Locked;

pub(crate) struct OutboxFeature;

impl Feature for OutboxFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("deliveries").queue().json("payload"),
            TableSpec::of_conversation("staged_deliveries").queue(),
        ];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[(
            "a channel of its outbox has no single delivery that is next",
            "SELECT conversation FROM main.deliveries WHERE position IS NOT NULL GROUP BY conversation, channel HAVING count(ready) <> 1",
        )]
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        if row.table.name != "deliveries" {
            return Ok(());
        }
        let is_queued = matches!(row.get("state")?, DeliveryState::Waiting | DeliveryState::Sending);
        let has = |column| row.get::<Option<i64>>(column).map(|value| value.is_some());
        let fits = if is_queued { has("position")? && has("due_at")? } else { !has("position")? && !has("ready")? };
        require(fits, "its state does not fit its place in the queue")
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.work.last_ticket, "deliveries", "token")?;
        chat.tx.wake(Topic::Deliveries);
        if piece.is_new { mend_queue(chat) } else { Ok(()) }
    }
}

/// Makes the first delivery of each channel ready, and no other.
fn mend_queue(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute(
        "UPDATE main.deliveries SET ready = CASE WHEN id = (
            SELECT id FROM main.deliveries AS lane
            WHERE lane.conversation = ?1 AND lane.channel = deliveries.channel AND lane.position IS NOT NULL
            ORDER BY lane.position LIMIT 1
        ) THEN coalesce(ready, changed) END WHERE conversation = ?1 AND position IS NOT NULL",
        args![chat.key],
    )
}
