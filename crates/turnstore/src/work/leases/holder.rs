//! The handle's side of a lease: renewing it, ending it, and what happens when the handle is dropped.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;

use super::Failure;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::work::{outbox, turns};
use crate::{Error, ErrorCode, Result, Seconds, Time};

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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Turn,
    Delivery,
}

/// A lease, as its handle knows it.
pub(crate) struct Lease {
    pub kind: Kind,
    pub fence: Fence,
    /// Whether the holder has ended it, or was told on trying that it is lost.
    ended: AtomicBool,
    /// Cancelled once the lease is no longer this process's to renew or to give up.
    unkept: CancellationToken,
}

impl Lease {
    pub fn new(kind: Kind, fence: Fence) -> Self {
        Self { kind, fence, ended: AtomicBool::new(false), unkept: CancellationToken::new() }
    }

    pub fn turn_fence(&self) -> Option<Fence> {
        (self.kind == Kind::Turn).then(|| self.fence.clone())
    }

    pub fn end(&self) {
        self.ended.store(true, Ordering::Release);
        self.unkept.cancel();
    }
}

impl Scope {
    pub(crate) fn lease(&self) -> &Lease {
        self.local.lease.as_ref().expect("only turns and deliveries have the operations that ask")
    }

    /// Runs a write that ends the lease. `apply` checks the fence itself, so that a repeat can succeed.
    pub(crate) async fn end_lease<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        guard: Guard,
        apply: impl Fn(&mut Locked<'_>, &Fence) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_drafts().await?;
        let fence = self.lease().fence.clone();
        let outcome = self.change_through(None, guard, Box::new(move |chat| apply(chat, &fence))).await;
        if outcome.as_ref().err().is_none_or(|error| error.code() == ErrorCode::LeaseLost) {
            self.lease().end();
        }
        outcome
    }
}

/// Owns a lease. Dropping it while the lease is held fails the attempt, and never commits.
pub(crate) struct Holder {
    pub scope: Scope,
}

impl Holder {
    /// Holds a lease of this length, and renews it in the background.
    pub fn keeping(scope: Scope, lease: Seconds) -> Self {
        let (renewing, unkept) = (scope.clone(), scope.lease().unkept.clone());
        scope.engine.background.spawn(async move {
            unkept.run_until_cancelled(keep_renewing(renewing, Duration::from(lease) / 3)).await;
        });
        Self { scope }
    }

    /// A handle on a lease that somebody else keeps.
    pub fn detached(conversation: &Scope, kind: Kind, fence: Fence) -> Self {
        let lease = Some(Lease::new(kind, fence));
        let holder = Self { scope: Scope::new(conversation.engine.clone(), conversation.place.clone(), lease) };
        holder.detach();
        holder
    }

    /// Stops renewing, and leaves the lease as it is when dropped.
    pub fn detach(&self) {
        self.scope.lease().unkept.cancel();
    }

    pub fn has_ended(&self) -> bool {
        self.scope.lease().ended.load(Ordering::Acquire)
    }
}

async fn keep_renewing(scope: Scope, interval: Duration) {
    while scope.engine.background.sleep(interval).await.is_ok() {
        match Renew::new().run(scope.clone()).await {
            Err(error) if error.code() == ErrorCode::LeaseLost => return,
            Err(error) => tracing::warn!(%error, "a lease was not renewed, and will be tried again"),
            Ok(_) => {}
        }
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        if self.scope.engine.check_process().is_err() || self.scope.lease().unkept.is_cancelled() {
            return;
        }
        self.detach();
        let (scope, kind) = (self.scope.clone(), self.scope.lease().kind);
        let failure = Failure { error: Some("its handle was dropped".into()), retry: true, delay: None };
        self.scope.engine.background.spawn(async move {
            let fail = move |chat: &mut Locked<'_>, fence: &Fence| match kind {
                Kind::Turn => turns::fail(chat, fence, &failure).map(drop),
                Kind::Delivery => outbox::fail(chat, fence, &failure).map(drop),
            };
            // If this fails too, the lease runs out by itself.
            let _ = scope.end_lease(Guard::default(), fail).await;
        });
    }
}

operation! {
    /// Extends the lease and says until when, or fails with `lease_lost`. The handle does this by itself.
    write Turn | Delivery => renew() -> Time;
    Renew {}
}

impl Renew {
    async fn run(self, scope: Scope) -> Result<Time> {
        let (kind, fence) = (scope.lease().kind, scope.lease().fence.clone());
        let renew = move |chat: &mut Locked<'_>| match kind {
            Kind::Turn => turns::renew(chat, &fence),
            Kind::Delivery => outbox::renew(chat, &fence),
        };
        scope.change_through(None, Guard::default(), Box::new(renew)).await
    }
}

operation! {
    /// Hands the work back for another worker at once, at no cost of an attempt, as when shutting down.
    write Turn | Delivery => release() -> ();
    Release {}
}

impl Release {
    pub(super) async fn run(self, scope: Scope) -> Result<()> {
        let release = if scope.lease().kind == Kind::Turn { turns::release } else { outbox::release };
        scope.end_lease(Guard::default(), release).await
    }
}
