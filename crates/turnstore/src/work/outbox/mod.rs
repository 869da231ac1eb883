//! The outbox: payloads for the outside world, delivered at least once and in order. `docs/turns.md` draws their states.

mod adopt;
mod dead_letters;
mod deliver;
pub(crate) mod feature;
mod record;
mod sending;

pub use self::adopt::AdoptDelivery;
pub use self::dead_letters::{AckDelivery, Outbox, PurgeDeliveries, RequeueDelivery};
pub use self::deliver::Deliver;
pub(crate) use self::deliver::{commit_staged, discard_staged};
pub use self::record::{DeliveryInfo, DeliveryState};
pub(crate) use self::sending::evict;
pub use self::sending::{Ack, Delivery, DeliveryClaim, NextDelivery, Reject, Retry};
