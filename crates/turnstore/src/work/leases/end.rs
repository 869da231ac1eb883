//! How a block of code ends the lease that it ran under.

use super::{Failure, Release};
use crate::Result;
use crate::kernel::lock::Guard;
use crate::kernel::operation::{Scope, operation};

operation! {
    /// Ends the work as the block around it does: commits a turn, or acknowledges a delivery. If that is refused, the
    /// attempt fails. If this handle has ended the work already, nothing happens.
    write Turn | Delivery => end() -> ();
    End {
        /// What the block failed with. The attempt then fails, and is tried again if a retry can mend it.
        error: String,
        /// Whether the block was stopped from outside, as by Ctrl-C. The work is then handed back, as by `release`.
        interrupted: bool,
    }
}

impl End {
    async fn run(self, scope: Scope) -> Result<()> {
        if scope.lease().has_ended() {
            return Ok(());
        }
        if self.interrupted == Some(true) {
            return Release::new().run(scope).await;
        }
        if let Some(error) = &self.error {
            return fail(&scope, error).await;
        }
        let outcome = (scope.lease_kind().succeed)(scope.clone()).await;
        if let Err(refusal) = &outcome
            && !scope.lease().has_ended()
        {
            // The refusal says more than a second error, after which the lease runs out by itself.
            let _ = fail(&scope, refusal.message()).await;
        }
        outcome
    }
}

async fn fail(scope: &Scope, error: &str) -> Result<()> {
    let stored = scope.engine.settings.storable_text("the error", error)?;
    let failure = Failure { error: Some(stored), retry: !scope.lease().would_recur(error), delay: None };
    let fail = scope.lease_kind().fail;
    scope.end_lease(Guard::default(), move |chat, fence| fail(chat, fence, &failure)).await
}
