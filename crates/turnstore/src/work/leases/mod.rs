//! The lease mechanism that turns and deliveries share: attempts in the database, and the handle that keeps one alive.

mod attempts;
mod claim;
mod end;
mod holder;
pub(crate) mod listing;
mod queue;

pub(crate) use self::attempts::{Attempts, Backoff, Failure, Terms};
pub(crate) use self::claim::{claim_next, claim_once};
pub use self::end::End;
pub(crate) use self::holder::{Holder, Kind};
pub use self::holder::{Release, Renew};
pub(crate) use self::queue::{Found, Queue};
