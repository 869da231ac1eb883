//! A started call. The caller's own thread polls it, without the GIL, so a result needs no hop through another.

use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use tokio::sync::mpsc;
use turnstore::dynamic::running_quick_jobs;
use turnstore::{Error, Json, Pending, Result};

use crate::handle::Handle;
use crate::question::{Caller, Question};
use crate::raise;
use crate::text::Text;
use crate::wakeups::Wakeups;

/// How long a blocking call goes without looking for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Shared by polls, and taken by a fork. A poll can be loading a tokenizer, or hold a cache's lock, and a child
/// would wait for that for ever.
pub static POLLING: RwLock<()> = RwLock::new(());

pub enum Reply {
    Json(Json),
    /// A context, taken apart.
    Context((Json, Json, Option<Json>)),
    Handle(Handle),
    /// The task goes on once it is answered.
    Question(Question),
}

#[pyclass(frozen, module = "turnstore._native")]
pub struct Task {
    /// None once it has finished or been cancelled.
    running: Mutex<Option<Running>>,
    process: u32,
    /// Whether its reads are so short that Ctrl-C can wait for them.
    is_quick: bool,
}

struct Running {
    pending: Pending<Reply>,
    caller: Caller,
    questions: mpsc::UnboundedReceiver<Question>,
}

#[pymethods]
impl Task {
    /// Blocks until the reply is there, or a signal handler raises.
    fn wait(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let waker = Waker::from(Arc::new(Unpark(thread::current())));
        loop {
            let advance = || self.advance_for(SIGNAL_INTERVAL, &waker);
            if let Poll::Ready(reply) =
                py.detach(|| if self.is_quick { running_quick_jobs(advance) } else { advance() })
            {
                return to_python(py, reply);
            }
            py.check_signals()?;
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
        let (caller, questions) = mpsc::unbounded_channel();
        let running = Running { pending: Box::pin(future), caller: Caller(caller), questions };
        Self { running: Mutex::new(Some(running)), process: std::process::id(), is_quick: false }
    }

    pub fn quick_if(mut self, is_quick: bool) -> Self {
        self.is_quick = is_quick;
        self
    }

    fn advance(&self, waker: &Waker) -> Poll<Result<Reply>> {
        let _polling = POLLING.read();
        let mut slot = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut running) = slot.take() else { return Poll::Ready(Err(Error::invalid("this call has ended"))) };
        let context = &mut Context::from_waker(waker);
        if let Poll::Ready(reply) = running.caller.while_polling(|| running.pending.as_mut().poll(context)) {
            return Poll::Ready(reply);
        }
        match slot.insert(running).questions.poll_recv(context) {
            Poll::Ready(Some(question)) => Poll::Ready(Ok(Reply::Question(question))),
            _ => Poll::Pending,
        }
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
        let running = self.running.lock().unwrap_or_else(PoisonError::into_inner).take();
        // In a forked child, dropping it could wait for a thread that is not there.
        if running.is_some() && self.process != std::process::id() {
            std::mem::forget(running);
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
        Reply::Json(json) => Text(json).into_py_any(py),
        Reply::Context((rest, request, kwargs)) => (Text(rest), Text(request), kwargs.map(Text)).into_py_any(py),
        Reply::Handle(handle) => handle.into_py_any(py),
        Reply::Question(question) => question.into_py_any(py),
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
