//! Work that is claimed under a lease: the inbox, turns and the outbox.

pub(crate) mod calls;
pub(crate) mod inbox;
pub(crate) mod leases;
pub(crate) mod outbox;
pub(crate) mod replies;
pub(crate) mod restart;
pub(crate) mod turns;
