//! The threads that run jobs, started when there is work and ended when there is none.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle, Thread};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::config::Config;
use super::connection::Connection;
use super::failure::{Cause, Failure};
use super::group::{self, Fate};
use super::queue::{Queue, Task};
use super::transaction;
use crate::db::{Access, Database, Job, closed};
use crate::{Error, Result};

/// How often a job may lose a race or its connection.
const MAX_RUNS: u32 = 10;
/// Shorter than the time after which routers forget a silent connection.
const IDLE_LIFE: Duration = Duration::from_secs(60);

pub(super) struct Pool {
    shared: Arc<Shared>,
}

struct Shared {
    config: Config,
    state: Mutex<State>,
    /// A server that was never reached is probably misnamed, and is not waited for.
    has_connected: AtomicBool,
}

#[derive(Default)]
struct State {
    queue: Queue,
    /// The last is woken first, so that spare connections fall out of use.
    idle: Vec<Thread>,
    workers: usize,
    threads: Vec<JoinHandle<()>>,
    closed: bool,
}

impl Pool {
    pub fn new(config: Config) -> Self {
        let shared = Shared { config, state: Mutex::default(), has_connected: AtomicBool::new(false) };
        Self { shared: Arc::new(shared) }
    }
}

impl Shared {
    /// Finds one more worker, unless all are busy. If it gives one, the caller must wake it.
    fn staff(self: &Arc<Self>, state: &mut State) -> Result<Option<Thread>> {
        if state.idle.is_empty() && state.workers < self.config.pool_size && !state.closed {
            let shared = self.clone();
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

    fn wake_a_worker(self: &Arc<Self>, state: &mut State) {
        self.staff(state).iter().flatten().for_each(Thread::unpark);
    }
}

impl Database for Pool {
    fn submit(&self, access: Access, job: Box<dyn Job>) {
        let mut state = self.shared.state.lock();
        let sleeper = match (state.closed, state.queue.needs_worker_for(access)) {
            (true, _) => Err(closed()),
            (false, true) => self.shared.staff(&mut state),
            (false, false) => Ok(None),
        };
        match sleeper {
            Ok(sleeper) => {
                let deadline = Instant::now() + self.shared.config.timeout;
                state.queue.push(Task { access, job, deadline, setback: None });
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
    }
}

struct Worker<'a> {
    shared: &'a Arc<Shared>,
    connection: Option<Connection>,
    failed_connects: u32,
}

impl Worker<'_> {
    fn work(mut self) {
        while let Some(mut tasks) = self.next_tasks() {
            let now = Instant::now();
            tasks.extract_if(.., |task| task.deadline <= now).for_each(|task| self.expire(task));
            if tasks.len() > 1 {
                self.perform_together(tasks);
            } else if let Some(task) = tasks.pop() {
                self.perform(task);
            }
        }
    }

    /// Waits for work. `None` means that the worker has left the pool.
    fn next_tasks(&self) -> Option<Vec<Task>> {
        let (me, retire_at) = (thread::current(), Instant::now() + IDLE_LIFE);
        loop {
            let (mut state, now) = (self.shared.state.lock(), Instant::now());
            state.idle.retain(|thread| thread.id() != me.id());
            let tasks = state.queue.take(me.id(), now);
            if !tasks.is_empty() {
                // This may have been the worker that was waiting for a lane on behalf of what is left.
                if !state.queue.is_empty() {
                    self.shared.wake_a_worker(&mut state);
                }
                return Some(tasks);
            }
            if state.queue.is_empty() && (state.closed || retire_at <= now) {
                state.workers -= 1;
                return None;
            }
            let place = if self.connection.is_some() { state.idle.len() } else { 0 };
            state.idle.insert(place, me.clone());
            let until = state.queue.next_opening().unwrap_or(retire_at);
            drop(state);
            thread::park_timeout(until.saturating_duration_since(now));
        }
    }

    fn expire(&self, task: Task) {
        let Config { pool_size, timeout, .. } = self.shared.config;
        let exhausted = format!("PostgreSQL: none of the pool's {pool_size} connections came free in {timeout:?}");
        task.job.finish(Err(task.setback.unwrap_or_else(|| Error::unavailable(exhausted))));
    }

    fn perform_together(&mut self, mut tasks: Vec<Task>) {
        let config = &self.shared.config;
        let jobs = tasks.iter_mut().map(|task| task.job.as_mut() as &mut dyn Job).collect();
        let fates = self.connect().map(|connection| group::run(connection, config, jobs));
        self.tidy();
        let mut fates = fates.into_iter().flatten();
        for task in tasks {
            if let Some(Fate::Finished(outcome)) = fates.next() {
                task.job.finish(outcome);
            } else {
                let mut state = self.shared.state.lock();
                state.queue.put_back(task);
                self.shared.wake_a_worker(&mut state);
            }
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
                Cause::InDoubt | Cause::Final => false,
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
        state.queue.put_back(Task { setback: Some(failure.error), ..task });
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
