//! Taking a delivery, and saying what became of it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_id;

use super::record::{DeliveryInfo, DeliveryRow, DeliveryState};
use crate::db::args;
use crate::kernel::engine::Topic;
use crate::kernel::lock::{Fence, Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::work::leases::{Failure, Found, Holder, Kind, Queue, Terms, claim_next};
use crate::{Conversation, Json, Result, Seconds, Time};

/// What a worker is told when it gets a delivery.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct DeliveryClaim {
    /// The delivery's id, the same for every attempt. Give it to the receiver as an idempotency key.
    pub id: String,
    /// The conversation's namespace.
    pub namespace: String,
    /// The conversation that it is from.
    pub conversation_id: String,
    /// The channel that it goes out on.
    pub channel: String,
    /// The number of this attempt, from 1.
    pub attempt: u32,
    /// The fencing token, higher for each holder.
    pub token: u64,
    /// When the lease ends unless it is renewed.
    pub lease_until: Time,
    /// What is to be sent.
    pub payload: Json,
}

/// A held delivery. It renews its own lease. End it with `ack`, `retry`, `reject` or `release`: dropping it is a `retry`.
pub struct Delivery {
    holder: Holder,
    claim: DeliveryClaim,
}

impl Delivery {
    /// The delivery's id, the same for every attempt.
    pub fn id(&self) -> &str {
        &self.claim.id
    }

    /// What is to be sent, and from where.
    pub fn claim(&self) -> &DeliveryClaim {
        &self.claim
    }

    /// Whether this handle has ended the delivery, or was told on trying that its lease is lost.
    pub fn has_ended(&self) -> bool {
        self.holder.has_ended()
    }

    /// Leaves the lease to somebody else, who renews and ends it through [`Conversation::attach_delivery`].
    pub fn detach(self) -> DeliveryClaim {
        self.holder.detach();
        self.claim
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.holder.scope
    }
}

impl Conversation {
    /// A handle on a delivery that was claimed elsewhere, by its id and token. It neither renews the lease nor ends it
    /// when dropped, and its `claim` holds only these names. This does no I/O.
    pub fn attach_delivery(&self, id: impl Into<String>, token: u64) -> Delivery {
        let claim = DeliveryClaim {
            id: id.into(),
            namespace: self.scope.place.namespace.clone(),
            conversation_id: self.id().to_owned(),
            channel: String::new(),
            attempt: 0,
            token,
            lease_until: Time::default(),
            payload: serde_json::Value::Null.into(),
        };
        Delivery {
            holder: Holder::detached(&self.scope, &DELIVERY_LEASE, Fence { id: claim.id.clone(), token }),
            claim,
        }
    }
}

impl fmt::Debug for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Delivery").field("id", &self.claim.id).field("attempt", &self.claim.attempt).finish()
    }
}

operation! {
    /// Gives a worker the delivery that has been ready longest, if there is one.
    /// Those of one conversation on one channel come one at a time, in order.
    write Store => next_delivery() -> Option<Delivery>;
    NextDelivery {
        /// Only from this channel. Without it, from any.
        channel: String,
        /// How long to wait for one, if none is ready.
        wait: Seconds,
        /// How long the delivery stays held after its worker dies: 5 minutes unless set.
        lease: Seconds,
        /// How long the lease can be renewed for: an hour unless set.
        max_duration: Seconds,
        /// The worker's name, for `end_leases`.
        worker: String,
        /// The most attempts before the delivery is dead: 11 unless set.
        attempts: u32,
        /// From every namespace, not only this one.
        all_namespaces: bool,
    }
}

impl NextDelivery {
    async fn run(self, scope: Scope) -> Result<Option<Delivery>> {
        let queue = Queue {
            kind: &DELIVERY_LEASE,
            terms: Terms::new(self.lease, self.max_duration, self.worker, self.attempts)?,
            table: "deliveries",
            columns: "conversation_id, work.id",
            locking: (
                "/*pg JOIN main.conversations AS owner ON owner.key = work.conversation */",
                "/*pg FOR UPDATE OF owner SKIP LOCKED */",
            ),
            all_namespaces: self.all_namespaces == Some(true),
            postpone: "UPDATE main.deliveries SET ready = ?1 WHERE conversation = ?2 AND id = ?3 AND ready < ?1",
            channel: self.channel,
            take: take_ready,
        };
        let held = claim_next(&scope, queue, self.wait.unwrap_or_default()).await?;
        Ok(held.map(|(holder, claim)| Delivery { holder, claim }))
    }
}

fn take_ready(chat: &mut Locked<'_>, id: &str, terms: &Terms) -> Result<Found<DeliveryClaim>> {
    // Read again, since another worker may have taken it just before the lock was got.
    let is_ready = |delivery: &DeliveryRow, now| delivery.ready.is_some_and(|ready| ready.time() <= now);
    let Some(mut delivery) = DeliveryRow::load(chat, id)?.filter(|delivery| is_ready(delivery, chat.now)) else {
        return Ok(None);
    };
    if delivery.state == DeliveryState::Sending {
        delivery.fail(chat, &Failure::expired())?;
    }
    if delivery.state == DeliveryState::Dead {
        return Ok(None);
    }
    delivery.attempts.grant(terms, chat.ticket(), chat.now);
    delivery.enter(chat, DeliveryState::Sending, "delivery.started")?;
    let DeliveryRow { id, conversation_id, channel, payload, attempts, .. } = delivery;
    let (attempt, token, lease_until) = (attempts.attempt, attempts.token, attempts.due_at.unwrap_or_default());
    let (namespace, fence) = (chat.place.namespace.clone(), Fence { id: id.clone(), token });
    Ok(Some((fence, DeliveryClaim { id, namespace, conversation_id, channel, attempt, token, lease_until, payload })))
}

operation! {
    /// Records that it was sent. A repeat does nothing.
    write Delivery => ack() -> ();
    Ack {
        /// What to keep of the sending, such as the platform's id for the message.
        result: Json,
    }
}

impl Ack {
    async fn run(self, scope: Scope) -> Result<()> {
        let result = scope.engine.settings.storable_if_given("the result", self.result.as_ref())?;
        let ack = move |chat: &mut Locked<'_>, fence: &Fence| {
            let mut delivery = DeliveryRow::held(chat, fence, Some(DeliveryState::Sent))?;
            delivery.mark_sent(chat, result.clone())
        };
        scope.end_lease(Guard::default(), ack).await
    }
}

operation! {
    /// Records that this attempt failed, and gives the delivery's record. It is tried again after a wait, and holds
    /// back those behind it, unless this was its last attempt.
    write Delivery => retry() -> DeliveryInfo;
    Retry {
        /// What went wrong.
        error: String,
        /// The wait before the next attempt, in place of the backoff.
        delay: Seconds,
    }
}

impl Retry {
    async fn run(self, scope: Scope) -> Result<DeliveryInfo> {
        let error = scope.engine.settings.storable_text_if_given("the error", self.error.as_deref())?;
        let failure = Failure { error, retry: true, delay: self.delay };
        scope.end_lease(Guard::default(), move |chat, fence| fail(chat, fence, &failure)).await
    }
}

operation! {
    /// Makes it a dead letter at once, and lets those behind it go.
    write Delivery => reject() -> ();
    Reject {
        /// A short name for why, which dead letters can be filtered by: `rejected` unless set.
        reason: String,
        /// What went wrong.
        error: String,
    }
}

impl Reject {
    async fn run(self, scope: Scope) -> Result<()> {
        let settings = &scope.engine.settings;
        let reason = self.reason.unwrap_or_else(|| "rejected".into());
        check_id("the reason", &reason)?;
        let reason = settings.storable_text("the reason", &reason)?;
        let error = settings.storable_text_if_given("the error", self.error.as_deref())?;
        let failure = Failure { error, retry: false, delay: None };
        let reject = move |chat: &mut Locked<'_>, fence: &Fence| {
            DeliveryRow { reason: Some(reason.clone()), ..DeliveryRow::held(chat, fence, None)? }.fail(chat, &failure)
        };
        scope.end_lease(Guard::default(), reject).await
    }
}

pub(super) static DELIVERY_LEASE: Kind = Kind {
    topic: Topic::Deliveries,
    fences_writes: false,
    renew,
    succeed: |scope| Box::pin(Ack::new().run(scope)),
    release,
    fail: |chat, fence, failure| fail(chat, fence, failure).map(drop),
};

fn fail(chat: &mut Locked<'_>, fence: &Fence, failure: &Failure) -> Result<DeliveryInfo> {
    let mut delivery = DeliveryRow::held(chat, fence, None)?;
    delivery.fail(chat, failure)?;
    Ok(delivery.info())
}

fn release(chat: &mut Locked<'_>, fence: &Fence) -> Result<()> {
    let mut delivery = DeliveryRow::held(chat, fence, None)?;
    delivery.attempts.due_at = Some(chat.now);
    delivery.enter(chat, DeliveryState::Waiting, "delivery.released")
}

fn renew(chat: &mut Locked<'_>, fence: &Fence, term: Option<Seconds>) -> Result<Time> {
    let mut delivery = DeliveryRow::held(chat, fence, None)?;
    let until = delivery.attempts.renew(chat.now, term);
    delivery.save(chat).map(|()| until)
}

/// Ends the leases that a worker of this name has on the conversation's deliveries, and counts them.
pub(crate) fn evict(chat: &mut Locked<'_>, worker: &str) -> Result<u64> {
    let mut held =
        DeliveryRow::select(chat, "position IS NOT NULL AND state = 'sending' AND worker = ?2", args![worker])?;
    held.iter_mut().try_for_each(|delivery| delivery.fail(chat, &Failure::expired()))?;
    Ok(held.len() as u64)
}
