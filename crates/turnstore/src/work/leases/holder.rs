//! The handle's side of a lease: renewing it, ending it, and what happens when the handle is dropped.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Failure, Terms};
use crate::kernel::engine::Topic;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Fence, Guard, Lease, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{ErrorCode, Pending, Result, Seconds, Time};

/// What differs between the lease of a turn and that of a delivery.
pub(crate) struct Kind {
    /// What wakes the workers that wait for such work.
    pub topic: Topic,
    /// Whether each write of the holder is checked against the lease.
    pub fences_writes: bool,
    pub renew: fn(&mut Locked<'_>, &Fence, Option<Seconds>) -> Result<Time>,
    /// Commits or acknowledges.
    pub succeed: fn(Scope) -> Pending<()>,
    pub release: fn(&mut Locked<'_>, &Fence) -> Result<()>,
    pub fail: fn(&mut Locked<'_>, &Fence, &Failure) -> Result<()>,
}

impl Scope {
    /// A handle of this store that holds a lease.
    pub(super) fn leased(&self, place: Arc<Place>, kind: &'static Kind, fence: Fence) -> Self {
        let scope = Self::new(self.engine.clone(), place, Some(Lease::new(fence, kind.fences_writes)));
        scope.local.slots.set(kind);
        Self { defaults: self.defaults, settings: self.settings.clone(), ..scope }
    }

    pub(super) fn lease_kind(&self) -> &'static Kind {
        *self.local.slots.find::<&'static Kind>().expect("a handle gets it with its lease")
    }

    pub(crate) fn lease(&self) -> &Lease {
        self.local.lease.as_ref().expect("only turns and deliveries have the operations that ask")
    }

    /// Runs a write that ends the lease. `apply` checks the fence itself, so that a repeat can succeed.
    pub(crate) async fn end_lease<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        guard: Guard,
        apply: impl Fn(&mut Locked<'_>, &Fence) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.before_read().await?;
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
    /// Whether it keeps the lease for less than its whole length at a time.
    has_short_term: bool,
}

impl Holder {
    /// Holds a lease, and renews it in the background.
    pub fn keeping(scope: Scope, terms: &Terms) -> Self {
        let term = terms.term;
        let (renewing, let_go) = (scope.clone(), scope.lease().let_go.clone());
        scope.engine.background.spawn(async move {
            let_go.run_until_cancelled(keep_renewing(renewing, term)).await;
        });
        Self { scope, has_short_term: term < terms.lease }
    }

    /// A handle on a lease that somebody else keeps.
    pub fn detached(conversation: &Scope, kind: &'static Kind, fence: Fence) -> Self {
        let holder =
            Self { scope: conversation.leased(conversation.place.clone(), kind, fence), has_short_term: false };
        holder.detach();
        holder
    }

    /// Stops renewing, and leaves the lease as it is when dropped.
    pub fn detach(&self) {
        self.scope.lease().let_go.cancel();
        if self.has_short_term && self.scope.engine.check_process().is_ok() {
            // Whoever keeps it next expects the whole lease.
            let renewal = renew(self.scope.clone(), None);
            self.scope.engine.background.spawn(async move { drop(renewal.await) });
        }
    }

    pub fn has_ended(&self) -> bool {
        self.scope.lease().has_ended()
    }
}

async fn keep_renewing(scope: Scope, term: Seconds) {
    while scope.engine.background.sleep(Duration::from(term) / 3).await.is_ok() {
        match renew(scope.clone(), Some(term)).await {
            Err(error) if error.code() == ErrorCode::LeaseLost => return,
            Err(error) => tracing::warn!(%error, "a lease was not renewed, and will be tried again"),
            Ok(_) => {}
        }
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        if self.scope.engine.check_process().is_err() || self.scope.lease().let_go.is_cancelled() {
            return;
        }
        self.scope.lease().let_go.cancel();
        let (scope, kind) = (self.scope.clone(), self.scope.lease_kind());
        let lasting = scope.lease().lasting_error().map(|error| error.message().to_owned());
        let cause = lasting.as_ref().and_then(|text| scope.engine.settings.storable_text("the error", text).ok());
        let failure =
            Failure { error: cause.or(Some("its handle was dropped".into())), retry: lasting.is_none(), delay: None };
        self.scope.engine.background.spawn(async move {
            let fail = move |chat: &mut Locked<'_>, fence: &Fence| (kind.fail)(chat, fence, &failure);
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
        renew(scope, None).await
    }
}

async fn renew(scope: Scope, term: Option<Seconds>) -> Result<Time> {
    let (kind, fence) = (scope.lease_kind(), scope.lease().fence.clone());
    let renew = move |chat: &mut Locked<'_>| (kind.renew)(chat, &fence, term);
    scope.change_through(None, Guard::default(), Box::new(renew)).await
}

operation! {
    /// Hands the work back for another worker at once, at no cost of an attempt, as when shutting down.
    write Turn | Delivery => release() -> ();
    Release {}
}

impl Release {
    pub(super) async fn run(self, scope: Scope) -> Result<()> {
        scope.end_lease(Guard::default(), scope.lease_kind().release).await
    }
}
