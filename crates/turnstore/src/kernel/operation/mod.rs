//! How an operation is defined once, and called from Rust or by name.

mod argument;
mod declare;
mod kinds;
mod scope;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstore_context::limits::check_id;

pub use self::argument::Argument;
pub(crate) use self::declare::operation;
pub use self::kinds::{Effect, Receiver};
pub(crate) use self::scope::{Scope, WriteBuffer};
use crate::kernel::lock::{Apply, Guard, WriteKey};
use crate::{Json, Pending, Result};

/// The arguments of one of the store's operations. Only turnstore implements it.
pub trait Operation: Clone + Serialize + DeserializeOwned + schemars::JsonSchema + Send + 'static {
    /// What it gives back.
    type Output: Send + 'static;

    #[doc(hidden)]
    const NAME: &str;
    #[doc(hidden)]
    const EFFECT: Effect;
    #[doc(hidden)]
    const RECEIVERS: &[Receiver];
    #[doc(hidden)]
    const DOC: &str;

    #[doc(hidden)]
    fn start(call: Call<Self>) -> Pending<Self::Output>;
}

/// An operation that has not run yet. Set its options, then `.await` it or block on it with [`run`](Call::run).
///
/// A write whose future is dropped may still commit.
#[must_use = "a call does nothing until it is awaited or `.run()`"]
pub struct Call<O> {
    pub(crate) scope: Scope,
    pub(crate) operation: O,
}

impl<O: Operation> Call<O> {
    /// Runs it, and blocks this thread until it is done.
    pub fn run(self) -> Result<O::Output> {
        crate::db::block_on(self.into_future())
    }
}

impl<O: Operation> IntoFuture for Call<O> {
    type Output = Result<O::Output>;
    type IntoFuture = Pending<O::Output>;

    fn into_future(self) -> Self::IntoFuture {
        if let Err(error) = self.scope.place.check().and_then(|()| self.scope.engine.check_process()) {
            return Box::pin(std::future::ready(Err(error)));
        }
        let holder = self.scope.local.lease.is_some().then(|| self.scope.local.clone());
        let running = match O::EFFECT {
            Effect::Read => O::start(self),
            Effect::Write => Box::pin(async move {
                let Self { scope, operation } = self;
                let engine = scope.engine.clone();
                engine
                    .under_current_rules(move || O::start(Self { scope: scope.clone(), operation: operation.clone() }))
                    .await
            }),
        };
        let Some(holder) = holder else { return running };
        Box::pin(async move {
            let outcome = running.await;
            holder.lease.iter().for_each(|lease| lease.note(O::NAME, outcome.as_ref().err()));
            outcome
        })
    }
}

/// An operation that is one write to one conversation. It takes `expect` and `key`, and can be a step of a batch.
pub(crate) trait Change: Guarded<Output: Serialize + DeserializeOwned> {
    /// Whether `expect` is the revision of something other than the conversation, and so is left to the operation.
    const CHECKS_EXPECT: bool = false;
    /// Whether it is fit for [`Access::Brief`](crate::db::Access::Brief).
    const BRIEF: bool = false;

    /// Checks and converts the arguments on the caller's thread, and gives what is left to do under the lock.
    fn prepare(self, scope: &Scope) -> Result<Apply<Self::Output>>;
}

/// An operation that takes `expect` and `key`.
pub(crate) trait Guarded: Operation {
    fn expect_and_key(&self) -> (Option<u64>, Option<&str>);
}

impl Guard {
    /// The conditions that an operation was given.
    pub fn of<O: Guarded>(operation: &O) -> Result<Self> {
        let (expect, key) = operation.expect_and_key();
        let keyed = |key: &str| {
            check_id("the key", key)?;
            Ok(WriteKey::new(key.to_owned(), O::NAME, Json::encode(operation)?))
        };
        Ok(Self { expect, key: key.map(keyed).transpose()?, ..Self::default() })
    }
}

pub(crate) async fn run_change<O: Change>(operation: O, scope: Scope) -> Result<O::Output> {
    let mut guard = Guard::of(&operation)?;
    guard.expect = guard.expect.filter(|_| !O::CHECKS_EXPECT);
    guard.brief = O::BRIEF;
    let apply = operation.prepare(&scope)?;
    scope.change(guard, apply).await
}
