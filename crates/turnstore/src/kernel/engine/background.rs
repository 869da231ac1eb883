//! Timers and tasks, on a thread of the store's own, so that callers need no particular runtime.

use std::sync::OnceLock;
use std::time::Duration;

use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::db::closed;
use crate::{Error, Pending, Result};

#[derive(Default)]
pub(crate) struct Background {
    /// Started on first use. Its thread ends when the sender is dropped.
    runtime: OnceLock<Result<(Handle, oneshot::Sender<()>)>>,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Background {
    /// Starts a task that `close` waits for. It must end soon after `sleep` has failed.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        match self.runtime() {
            Ok(runtime) => drop(self.tasks.spawn_on(task, runtime)),
            Err(error) => tracing::error!(%error, "a background task could not start"),
        }
    }

    /// Awaits a task that must not be cut short. If the caller stops waiting, `abandon` gets the rest of it to finish
    /// in the background.
    pub async fn shield<T>(&self, task: Pending<T>, abandon: fn(Pending<T>) -> Pending<()>) -> Result<T> {
        let mut unfinished = Unfinished { task: Some(task), abandon, background: self };
        let outcome = unfinished.task.as_mut().expect("it was just put there").await;
        unfinished.task = None;
        outcome
    }

    /// Waits, or fails at once when the store closes.
    pub async fn sleep(&self, duration: Duration) -> Result<()> {
        let timer = {
            let _entered = self.runtime()?.enter();
            tokio::time::sleep(duration)
        };
        self.closing.run_until_cancelled(timer).await.ok_or_else(closed)
    }

    /// Cancelled once the store is closing.
    pub fn closing(&self) -> CancellationToken {
        self.closing.clone()
    }

    /// Fails once the store is closing.
    pub fn check_open(&self) -> Result<()> {
        if self.closing.is_cancelled() { Err(closed()) } else { Ok(()) }
    }

    pub(super) async fn finish(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn runtime(&self) -> Result<&Handle> {
        let start = || {
            let runtime = Builder::new_current_thread().enable_time().build()?;
            let (handle, (alive, dropped)) = (runtime.handle().clone(), oneshot::channel());
            std::thread::Builder::new().name("turnstore-tasks".into()).spawn(move || runtime.block_on(dropped))?;
            Ok((handle, alive))
        };
        let started = self.runtime.get_or_init(|| start().map_err(no_thread));
        started.as_ref().map(|(handle, _)| handle).map_err(Error::clone)
    }
}

struct Unfinished<'a, T> {
    task: Option<Pending<T>>,
    abandon: fn(Pending<T>) -> Pending<()>,
    background: &'a Background,
}

impl<T> Drop for Unfinished<'_, T> {
    fn drop(&mut self) {
        if let Some(rest) = self.task.take().map(self.abandon) {
            self.background.spawn(async move { drop(rest.await) });
        }
    }
}

/// Runs work that blocks on a thread of its own.
pub(crate) async fn on_a_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let (reply, result) = oneshot::channel();
    std::thread::Builder::new().name("turnstore".into()).spawn(move || drop(reply.send(work()))).map_err(no_thread)?;
    result.await.unwrap_or_else(|_| Err(Error::unavailable("the work stopped with a panic")))
}

fn no_thread(error: std::io::Error) -> Error {
    Error::unavailable(format!("cannot start a thread: {error}"))
}
