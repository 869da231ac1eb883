//! A queue of jobs and the threads that run them, started when there is work and ended when there is none.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle, Thread};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::config::Config;
use super::connection::Connection;
use super::failure::{Cause, Failure};
use super::transaction;
use crate::db::{Access, Database, Job};
use crate::{Error, Result};

/// How often a job may lose a race or its connection.
const MAX_RUNS: u32 = 10;
/// Shorter than the time after which routers forget a silent connection.
const IDLE_LIFE: Duration = Duration::from_secs(60);

pub(super) struct Pool {
    shared: Arc<Shared>,
    /// A forked child has none of the threads, and must leave the parent's connections alone.
    process: u32,
}

struct Shared {
    config: Config,
    state: Mutex<State>,
    /// A server that was never reached is probably misnamed, and is not waited for.
    has_connected: AtomicBool,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Task>,
    /// The last is woken first, so that spare connections fall out of use.
    idle: Vec<Thread>,
    workers: usize,
    threads: Vec<JoinHandle<()>>,
    closed: bool,
}

struct Task {
    access: Access,
    job: Box<dyn Job>,
    /// The latest time to start it.
    deadline: Instant,
    /// Why it had to go back into the queue.
    setback: Option<Error>,
}

impl Pool {
    pub fn new(config: Config) -> Self {
        let shared = Shared { config, state: Mutex::default(), has_connected: AtomicBool::new(false) };
        Self { shared: Arc::new(shared), process: std::process::id() }
    }

    /// Finds a worker for one more job, unless all are busy.
    fn staff(&self, state: &mut State) -> Result<Option<Thread>> {
        if state.closed {
            return Err(Error::unavailable("the store is closed"));
        }
        if state.idle.is_empty() && state.workers < self.shared.config.pool_size {
            let shared = self.shared.clone();
            let work = move || Worker { shared: &shared, connection: None, failed_connects: 0 }.work();
            match thread::Builder::new().name("turnstore-postgres".into()).spawn(work) {
                Ok(thread) => {
                    state.workers += 1;
                    state.threads.retain(|thread| !thread.is_finished());
                    state.threads.push(thread);
                }
                Err(_) if state.workers > 0 => {}
                Err(error) => return Err(Error::unavailable(format!("cannot start a thread: {error}"))),
            }
        }
        Ok(state.idle.pop())
    }
}

impl Database for Pool {
    fn submit(&self, access: Access, job: Box<dyn Job>) {
        if self.process != std::process::id() {
            return job.finish(Err(Error::unavailable("the store was opened before a fork: open it again")));
        }
        let mut state = self.shared.state.lock();
        match self.staff(&mut state) {
            Ok(sleeper) => {
                let deadline = Instant::now() + self.shared.config.timeout;
                state.queue.push_back(Task { access, job, deadline, setback: None });
                drop(state);
                sleeper.inspect(Thread::unpark);
            }
            Err(error) => {
                drop(state);
                job.finish(Err(error));
            }
        }
    }

    fn close(&self) {
        if self.process != std::process::id() {
            return;
        }
        let threads = {
            let mut state = self.shared.state.lock();
            state.closed = true;
            state.idle.drain(..).for_each(|thread| thread.unpark());
            std::mem::take(&mut state.threads)
        };
        // A job may hold the store's last handle, and a thread cannot wait for itself.
        for worker in threads.into_iter().filter(|worker| worker.thread().id() != thread::current().id()) {
            let _ = worker.join();
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.close();
        if self.process != std::process::id() {
            std::mem::forget(self.shared.clone());
        }
    }
}

struct Worker<'a> {
    shared: &'a Shared,
    connection: Option<Connection>,
    failed_connects: u32,
}

impl Worker<'_> {
    fn work(mut self) {
        while let Some(task) = self.next_task() {
            if Instant::now() < task.deadline {
                self.perform(task);
            } else {
                let Config { pool_size, timeout, .. } = self.shared.config;
                let exhausted =
                    format!("PostgreSQL: none of the pool's {pool_size} connections came free in {timeout:?}");
                task.job.finish(Err(task.setback.unwrap_or_else(|| Error::unavailable(exhausted))));
            }
        }
    }

    /// Waits for a job. `None` means that the worker has left the pool.
    fn next_task(&self) -> Option<Task> {
        let (me, retire_at) = (thread::current(), Instant::now() + IDLE_LIFE);
        loop {
            let mut state = self.shared.state.lock();
            let task = state.queue.pop_front();
            let waits = task.is_none() && !state.closed && self.connection.is_some() && Instant::now() < retire_at;
            if !waits {
                state.idle.retain(|thread| thread.id() != me.id());
                state.workers -= usize::from(task.is_none());
                return task;
            }
            if !state.idle.iter().any(|thread| thread.id() == me.id()) {
                state.idle.push(me.clone());
            }
            drop(state);
            thread::park_timeout(retire_at.saturating_duration_since(Instant::now()));
        }
    }

    fn perform(&mut self, mut task: Task) {
        let config = &self.shared.config;
        for run in 1.. {
            let connection = match self.connect() {
                Ok(connection) => connection,
                Err(failure) => return self.postpone(task, failure),
            };
            let outcome = transaction::run(connection, config, task.access, task.job.as_mut());
            let again = outcome.as_ref().is_err_and(|failure| match failure.cause {
                Cause::Contention => run < MAX_RUNS,
                Cause::Connection => run < MAX_RUNS && Instant::now() < task.deadline,
                Cause::Final => false,
            });
            if !again {
                return self.finish(task, outcome.map_err(|failure| failure.error));
            }
            tracing::debug!(run, cause = ?outcome.err().map(|failure| failure.error), "running a transaction again");
            self.tidy();
            back_off(run - 1);
        }
    }

    fn finish(&mut self, task: Task, outcome: Result<()>) {
        // Nobody needs to wait for the end of a snapshot. A refused write must free its locks first.
        if task.access == Access::Read {
            task.job.finish(outcome);
            return self.tidy();
        }
        self.tidy();
        // The caller's next job should find this worker, not start another.
        let mut state = self.shared.state.lock();
        if state.queue.is_empty() && self.connection.is_some() {
            state.idle.push(thread::current());
        }
        drop(state);
        task.job.finish(outcome);
    }

    fn tidy(&mut self) {
        self.connection.iter_mut().for_each(Connection::roll_back);
        self.connection.take_if(|connection| !connection.is_reusable());
    }

    fn connect(&mut self) -> Result<&mut Connection, Failure> {
        match &mut self.connection {
            Some(connection) => Ok(connection),
            vacant => {
                let connection = Connection::open(&self.shared.config)?;
                self.shared.has_connected.store(true, Ordering::Relaxed);
                self.failed_connects = 0;
                Ok(vacant.insert(connection))
            }
        }
    }

    /// Puts a job back while the server restarts or is full. A worker that has a connection may take it.
    fn postpone(&mut self, task: Task, failure: Failure) {
        let mut state = self.shared.state.lock();
        if failure.cause != Cause::Connection || state.closed || !self.shared.has_connected.load(Ordering::Relaxed) {
            drop(state);
            return task.job.finish(Err(failure.error));
        }
        state.queue.push_front(Task { setback: Some(failure.error), ..task });
        state.idle.pop().inspect(Thread::unpark);
        drop(state);
        self.failed_connects += 1;
        back_off(self.failed_connects + 3);
    }
}

/// Sleeps for a random time that doubles with each round, up to half a second.
fn back_off(round: u32) {
    thread::sleep(Duration::from_micros(fastrand::u64(..1000 << round.min(9))));
}
