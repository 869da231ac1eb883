//! A started call. The caller's own thread polls it, without the GIL, so a result needs no hop through another.

use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use turnstore::{Error, Json, Pending, Result};

use crate::handle::Handle;
use crate::raise;
use crate::wakeups::Wakeups;

/// How long a blocking call goes without looking for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

pub enum Reply {
    Json(Json),
    Handle(Handle),
}

#[pyclass(frozen, module = "turnstore._native")]
pub struct Task {
    /// None once it has finished or been cancelled.
    pending: Mutex<Option<Pending<Reply>>>,
    process: u32,
}

#[pymethods]
impl Task {
    /// Blocks until the reply is there, or a signal handler raises.
    fn wait(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let waker = Waker::from(Arc::new(Unpark(thread::current())));
        loop {
            if let Poll::Ready(reply) = py.detach(|| self.advance_for(SIGNAL_INTERVAL, &waker)) {
                return to_python(py, reply);
            }
            py.check_signals().inspect_err(|_| self.cancel(py))?;
        }
    }

    /// Gives the reply, or None and later puts `token` in `wakeups`.
    fn poll(&self, py: Python<'_>, wakeups: &Wakeups, token: usize) -> PyResult<Option<Py<PyAny>>> {
        match py.detach(|| self.advance(&wakeups.waker(token))) {
            Poll::Ready(reply) => to_python(py, reply).map(Some),
            Poll::Pending => Ok(None),
        }
    }

    /// Stops waiting. A write may still commit, and work that was being claimed is handed back.
    fn cancel(&self, py: Python<'_>) {
        py.detach(|| self.abandon());
    }
}

impl Task {
    pub fn new(future: impl Future<Output = Result<Reply>> + Send + 'static) -> Self {
        Self { pending: Mutex::new(Some(Box::pin(future))), process: std::process::id() }
    }

    fn advance(&self, waker: &Waker) -> Poll<Result<Reply>> {
        let mut slot = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut pending) = slot.take() else { return Poll::Ready(Err(Error::invalid("this call has ended"))) };
        let poll = pending.as_mut().poll(&mut Context::from_waker(waker));
        *slot = poll.is_pending().then_some(pending);
        poll
    }

    fn advance_for(&self, time: Duration, waker: &Waker) -> Poll<Result<Reply>> {
        let start = Instant::now();
        loop {
            match (self.advance(waker), time.checked_sub(start.elapsed())) {
                (Poll::Pending, Some(left)) => thread::park_timeout(left),
                (poll, _) => return poll,
            }
        }
    }

    fn abandon(&self) {
        let pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner).take();
        // In a forked child, dropping it could wait for a thread that is not there.
        if pending.is_some() && self.process != std::process::id() {
            std::mem::forget(pending);
        }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.abandon();
    }
}

fn to_python(py: Python<'_>, reply: Result<Reply>) -> PyResult<Py<PyAny>> {
    match reply.map_err(raise)? {
        Reply::Json(json) => json.as_str().into_py_any(py),
        Reply::Handle(handle) => handle.into_py_any(py),
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
