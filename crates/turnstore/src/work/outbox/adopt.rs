//! Taking over a delivery from another system's outbox.

use turnstore_context::limits::{ID_BYTES, check_id, check_size};

use super::record::{DeliveryRow, DeliveryState};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Error, Json, Result, Time};

operation! {
    /// Puts a delivery from elsewhere in the outbox as it stands there, or brings it up to date. Says whether it did:
    /// one that a worker of this store has claimed is left as it is.
    change Conversation => adopt_delivery(
        /// Its id.
        id: String,
        /// What is to be sent.
        payload: Json,
    ) -> bool;
    AdoptDelivery {
        /// The channel that it goes out on: `default` unless set.
        channel: String,
        /// `waiting` unless set, or `sent` or `dead`.
        state: DeliveryState,
        /// How many attempts have failed.
        attempt: u32,
        /// Why an attempt last failed.
        error: String,
        /// Why it is dead.
        reason: String,
        /// When it was committed, if not now.
        created_at: Time,
        /// When it was sent or given up, if not now.
        updated_at: Time,
        /// When it is to be tried next, if not now.
        due_at: Time,
    }
}

impl Change for AdoptDelivery {
    fn prepare(mut self, scope: &Scope) -> Result<Apply<bool>> {
        let (settings, channel) = (&scope.engine.settings, self.channel.take().unwrap_or_else(|| "default".into()));
        check_id("the id", &self.id)?;
        check_id("the channel", &channel)?;
        self.reason.iter().try_for_each(|reason| check_size("the reason", reason.len(), ID_BYTES))?;
        if self.state == Some(DeliveryState::Sending) {
            return Err(Error::invalid(
                "a delivery is adopted as waiting, sent or dead, since no worker here holds it",
            ));
        }
        self.payload = settings.storable("the payload", &self.payload)?;
        self.error = settings.storable_text_if_given("the error", self.error.as_deref())?;
        self.reason = settings.storable_text_if_given("the reason", self.reason.as_deref())?;
        Ok(Box::new(move |chat| self.apply(chat, &channel)))
    }
}

impl AdoptDelivery {
    fn apply(&self, chat: &mut Locked<'_>, channel: &str) -> Result<bool> {
        chat.create()?;
        let mut delivery = match DeliveryRow::load(chat, &self.id)? {
            Some(earlier) if earlier.attempts.token > 0 => return Ok(false),
            Some(earlier) => earlier,
            None => {
                let new = DeliveryRow::new(chat, self.id.clone(), channel.to_owned(), self.payload.clone());
                DeliveryRow { created_at: self.created_at.unwrap_or(chat.now), ..new }
            }
        };
        let (state, is_in_lane) = (self.state.unwrap_or(DeliveryState::Waiting), delivery.position.is_some());
        match state {
            DeliveryState::Waiting if is_in_lane => {}
            DeliveryState::Waiting => delivery.enqueue(chat, "delivery.queued")?,
            // Only the first of a lane has another to let go.
            _ if delivery.ready.is_some() => delivery.leave_lane(chat, state, &format!("delivery.{state}"))?,
            _ => {
                (delivery.position, delivery.attempts.due_at) = (None, None);
                delivery.enter(chat, state, &format!("delivery.{state}"))?;
            }
        }
        let attempt = self.attempt.unwrap_or_default().min(i32::MAX as u32);
        (delivery.attempts.attempt, delivery.attempts.failures) = (attempt, attempt);
        delivery.attempts.error = self.error.clone();
        if state == DeliveryState::Waiting {
            delivery.attempts.due_at = self.due_at.or(delivery.attempts.due_at);
        } else {
            delivery.changed = self.updated_at.map_or(delivery.changed, Stamp::first_of);
            delivery.reason = self.reason.clone().filter(|_| state == DeliveryState::Dead);
        }
        delivery.save(chat).map(|()| true)
    }
}
