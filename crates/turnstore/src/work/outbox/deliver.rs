//! Putting payloads in the outbox. Through a turn, they are staged until it commits.

use turnstore_context::limits::check_id;

use super::record::DeliveryRow;
use crate::db::args;
use crate::kernel::ids::new_id;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result};

operation! {
    /// Puts a payload in the outbox, and gives its id. Through a turn it takes effect with the commit, or not at all.
    change Conversation => deliver(
        /// Any JSON.
        payload: Json
    ) -> String;
    Deliver {
        /// The channel that it goes out on: `default` unless set.
        channel: String,
        /// An id. The same id with the same payload does nothing, and with another is a `conflict`.
        id: String,
    }
}

impl Change for Deliver {
    fn prepare(self, scope: &Scope) -> Result<Apply<String>> {
        let (may_repeat, channel) = (self.id.is_some(), self.channel.unwrap_or_else(|| "default".into()));
        let id = self.id.map_or_else(|| new_id("delivery"), Ok)?;
        check_id("the id", &id)?;
        check_id("the channel", &channel)?;
        let payload = scope.engine.settings.storable("the payload", &self.payload)?;
        Ok(Box::new(move |chat| {
            if may_repeat && is_repeat(chat, &id, &channel, &payload)? {
                return Ok(id.clone());
            }
            if chat.fence.is_some() {
                chat.tx.execute(
                    "INSERT INTO main.staged_deliveries (conversation, position, id, channel, payload)
                    VALUES (?1, (SELECT coalesce(max(position), 0) + 1 FROM main.staged_deliveries WHERE conversation = ?1),
                        ?2, ?3, ?4)",
                    args![chat.key, id, channel, payload],
                )?;
            } else {
                chat.create()?;
                DeliveryRow::new(chat, id.clone(), channel.clone(), payload.clone())
                    .enqueue(chat, "delivery.queued")?;
            }
            Ok(id.clone())
        }))
    }
}

fn is_repeat(chat: &mut Locked<'_>, id: &str, channel: &str, payload: &Json) -> Result<bool> {
    let earlier = chat.tx.row(
        "SELECT 0, channel, payload FROM main.deliveries WHERE conversation = ?1 AND id = ?2
        UNION ALL SELECT 1, channel, payload FROM main.staged_deliveries WHERE conversation = ?1 AND id = ?2",
        args![chat.key, id],
    )?;
    let Some(mut earlier) = earlier else { return Ok(false) };
    if earlier.take::<bool>()? && chat.fence.is_none() {
        // It may never be committed, so it is no repeat that this caller can rely on.
        return Err(Error::busy(format!("a running turn is about to deliver id {id:?}")));
    }
    if earlier.take::<String>()? != channel || earlier.take::<Json>()? != *payload {
        return Err(Error::conflict(format!("delivery id {id:?} was used before, with another payload or channel")));
    }
    Ok(true)
}

/// Moves what the conversation's turn staged into the outbox.
pub(crate) fn commit_staged(chat: &mut Locked<'_>) -> Result<()> {
    let sql = "SELECT id, channel, payload FROM main.staged_deliveries WHERE conversation = ?1 ORDER BY position";
    for mut row in chat.tx.rows(sql, args![chat.key])? {
        let delivery = DeliveryRow::new(chat, row.take()?, row.take()?, row.take()?);
        DeliveryRow { turn: chat.work.turn.clone(), ..delivery }.enqueue(chat, "delivery.queued")?;
    }
    discard_staged(chat)
}

pub(crate) fn discard_staged(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute("DELETE FROM main.staged_deliveries WHERE conversation = ?1", args![chat.key])
}
