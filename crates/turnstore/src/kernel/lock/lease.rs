//! A handle's right to do some work for a time. `work/leases` grants and renews it.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::kernel::ids::Place;
use crate::{Error, ErrorCode};

/// Names one attempt at a turn or a delivery. Its token is higher than any before it in the conversation.
#[derive(Clone)]
pub(crate) struct Fence {
    pub id: String,
    pub token: u64,
}

impl Fence {
    pub fn lost(&self, what: &str, place: &Place) -> Error {
        let (id, conversation) = (&self.id, place.id());
        Error::lease_lost(format!("{what} {id:?} of conversation {conversation:?} has ended, or its lease has run out"))
    }
}

/// A lease, as its handle knows it.
pub(crate) struct Lease {
    pub fence: Fence,
    /// Whether each write of the handle is checked against the fence.
    fences_writes: bool,
    /// Whether the holder has ended it, or was told on trying that it is lost.
    ended: AtomicBool,
    /// Cancelled once the lease is no longer this process's to renew or to give up.
    pub let_go: CancellationToken,
    /// An error that another attempt would meet again, with the operation that gave it.
    lasting_error: Mutex<Option<(&'static str, Error)>>,
}

impl Lease {
    pub fn new(fence: Fence, fences_writes: bool) -> Self {
        Self {
            fence,
            fences_writes,
            ended: AtomicBool::new(false),
            let_go: CancellationToken::new(),
            lasting_error: Mutex::default(),
        }
    }

    pub fn write_fence(&self) -> Option<Fence> {
        self.fences_writes.then(|| self.fence.clone())
    }

    /// Notes how an operation of the handle ended. One that succeeds after all shows that its error was dealt with.
    pub fn note(&self, operation: &'static str, error: Option<&Error>) {
        let lasts = |error: &&Error| match error.code() {
            ErrorCode::OverBudget | ErrorCode::TooLarge | ErrorCode::Corrupt => true,
            // Elsewhere it may be about what a model or a tool gave, which differs the next time.
            ErrorCode::Invalid => operation == "context",
            _ => false,
        };
        let mut lasting = self.lasting_error.lock();
        lasting.take_if(|(earlier, _)| *earlier == operation);
        if let Some(error) = error.filter(lasts) {
            *lasting = Some((operation, error.clone()));
        }
    }

    pub fn lasting_error(&self) -> Option<Error> {
        self.lasting_error.lock().as_ref().map(|(_, error)| error.clone())
    }

    /// Whether the text that an attempt failed with holds the lasting error, in any language's spelling of names.
    pub fn would_recur(&self, failure: &str) -> bool {
        let plain = |text: &str| text.replace('_', "").to_lowercase();
        self.lasting_error().is_some_and(|lasting| plain(failure).contains(&plain(lasting.message())))
    }

    pub fn end(&self) {
        self.ended.store(true, Ordering::Release);
        self.let_go.cancel();
    }

    pub fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Acquire)
    }
}
