//! Looking into the outbox, and dealing with dead letters.

use super::record::{DeliveryInfo, DeliveryRow, DeliveryState};
use crate::kernel::lock::Apply;
use crate::kernel::operation::{Change, Scope, operation};
use crate::kernel::page::Paging;
use crate::work::leases::listing::Filter;
use crate::{Error, Json, Page, Result, Seconds};

operation! {
    /// Lists the deliveries of the conversation, or of the whole namespace, the most recently changed first.
    /// The state `dead` gives the dead letters, and `sent` what was recently sent.
    read Store | Conversation => outbox() -> Page<DeliveryInfo>;
    Outbox {
        /// Only those in this state.
        state: DeliveryState,
        /// Only those on this channel.
        channel: String,
        /// Only those that are dead for this reason.
        reason: String,
        /// Only those that have been in their state at least this long.
        older_than: Seconds,
        /// Only those that came into their state less than this long ago.
        newer_than: Seconds,
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
        /// Those of every namespace of the store.
        all_namespaces: bool,
    }
}

impl Outbox {
    async fn run(self, scope: Scope) -> Result<Page<DeliveryInfo>> {
        let paging = Paging::new(self.cursor.as_deref(), self.limit)?;
        let read = |row, now, namespace| {
            let delivery = DeliveryRow::from_row(row)?;
            let expired = delivery.state == DeliveryState::Sending && delivery.attempts.is_due(now);
            Ok(DeliveryInfo { namespace, expired, ..delivery.info() })
        };
        self.filter(None).page(&scope, &DeliveryRow::columns(), paging, read).await
    }

    fn filter(self, id: Option<String>) -> Filter {
        let states = DeliveryState::ALL.iter().filter(|each| self.state.is_none_or(|state| state == **each));
        let equal = [("channel", self.channel), ("reason", self.reason), ("id", id)];
        Filter {
            table: "deliveries",
            states: states.map(|state| state.as_str()).collect(),
            older_than: self.older_than,
            newer_than: self.newer_than,
            all_namespaces: self.all_namespaces == Some(true),
            equal: equal.into_iter().filter_map(|(column, value)| Some((column, value?))).collect(),
        }
    }
}

operation! {
    /// Puts a dead letter at the back of its channel with a fresh set of attempts, and gives its record.
    change Conversation => requeue_delivery(
        /// The delivery's id.
        id: String
    ) -> DeliveryInfo;
    RequeueDelivery {}
}

impl Change for RequeueDelivery {
    fn prepare(self, _: &Scope) -> Result<Apply<DeliveryInfo>> {
        Ok(Box::new(move |chat| {
            let Some(mut delivery) =
                DeliveryRow::load(chat, &self.id)?.filter(|found| found.state == DeliveryState::Dead)
            else {
                return Err(Error::not_found(format!(
                    "conversation {:?} has no dead letter {:?}",
                    chat.place.id(),
                    self.id
                )));
            };
            delivery.enqueue(chat, "delivery.requeued")?;
            Ok(delivery.info())
        }))
    }
}

operation! {
    /// Records that a delivery was sent, whoever holds it and even if it is dead, as when the receiver's answer comes
    /// late. It gives the delivery's record. A repeat does nothing.
    change Conversation => ack_delivery(
        /// The delivery's id.
        id: String
    ) -> DeliveryInfo;
    AckDelivery {
        /// What to keep of the sending, such as the platform's id for the message.
        result: Json,
    }
}

impl Change for AckDelivery {
    fn prepare(self, scope: &Scope) -> Result<Apply<DeliveryInfo>> {
        let result = scope.engine.settings.storable_if_given("the result", self.result.as_ref())?;
        Ok(Box::new(move |chat| {
            let missing = format!("conversation {:?} has no delivery {:?}", chat.place.id(), self.id);
            let mut delivery = DeliveryRow::load(chat, &self.id)?.ok_or(Error::not_found(missing))?;
            delivery.mark_sent(chat, result.clone())?;
            Ok(delivery.info())
        }))
    }
}

operation! {
    /// Deletes the dead letters of the conversation, or of the whole namespace, and counts them.
    write Store | Conversation => purge_deliveries() -> u64;
    PurgeDeliveries {
        /// Only the one with this id.
        id: String,
        /// Only those on this channel.
        channel: String,
        /// Only those that are dead for this reason.
        reason: String,
        /// Only those that have been dead at least this long.
        older_than: Seconds,
        /// Only count them.
        dry_run: bool,
    }
}

impl PurgeDeliveries {
    async fn run(self, scope: Scope) -> Result<u64> {
        let Self { id, channel, reason, older_than, dry_run } = self;
        let dead = Outbox { state: Some(DeliveryState::Dead), channel, reason, older_than, ..Outbox::new() };
        dead.filter(id).purge(&scope, dry_run == Some(true), "delivery.purged").await
    }
}
