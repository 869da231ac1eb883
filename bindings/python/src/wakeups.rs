//! How the store's threads wake an event loop without the GIL: a list of tokens, and one byte in a pipe for them all.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Wake, Waker};

use pyo3::prelude::*;

#[pyclass(frozen, module = "turnstore._native")]
pub struct Wakeups(Arc<Shared>);

struct Shared {
    /// The pipe holds a byte exactly when there are some.
    tokens: Mutex<Vec<usize>>,
    reader: PipeReader,
    writer: PipeWriter,
}

#[pymethods]
impl Wakeups {
    #[new]
    fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        Ok(Self(Arc::new(Shared { tokens: Mutex::default(), reader, writer })))
    }

    /// Readable when `take` would not block.
    #[cfg(unix)]
    fn fileno(&self) -> i32 {
        std::os::fd::AsRawFd::as_raw_fd(&self.0.reader)
    }

    /// Waits for tokens, and gives them.
    fn take(&self, py: Python<'_>) -> io::Result<Vec<usize>> {
        py.detach(|| (&self.0.reader).read_exact(&mut [0]))?;
        Ok(std::mem::take(&mut self.0.tokens.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn wake(&self, token: usize) {
        self.waker(token).wake();
    }
}

impl Wakeups {
    pub fn waker(&self, token: usize) -> Waker {
        Waker::from(Arc::new(Wakeup { shared: self.0.clone(), token }))
    }
}

struct Wakeup {
    shared: Arc<Shared>,
    token: usize,
}

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        let mut tokens = self.shared.tokens.lock().unwrap_or_else(PoisonError::into_inner);
        tokens.push(self.token);
        if tokens.len() == 1 {
            drop(tokens);
            // It cannot fail: the pipe is empty, and its reader lives as long as its writer.
            let _ = (&self.shared.writer).write_all(&[0]);
        }
    }
}
