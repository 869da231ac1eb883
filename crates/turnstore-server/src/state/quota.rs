//! A limit on what is in use at once.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use turnstore::{Error, Result};

/// Something of which only so much may be in use. Past that a request is refused, not queued.
pub(crate) struct Quota {
    free: Arc<Semaphore>,
    limit: usize,
    what: &'static str,
}

impl Quota {
    pub fn new(limit: usize, what: &'static str) -> Self {
        let limit = limit.min(Semaphore::MAX_PERMITS);
        Self { free: Arc::new(Semaphore::new(limit)), limit, what }
    }

    pub fn take(&self, count: usize) -> Result<OwnedSemaphorePermit> {
        let taken = count.try_into().ok().and_then(|count| self.free.clone().try_acquire_many_owned(count).ok());
        taken.ok_or_else(|| Error::unavailable(format!("the server is at its limit of {} {}", self.limit, self.what)))
    }

    pub fn used(&self) -> usize {
        self.limit - self.free.available_permits()
    }
}
