//! A queue of jobs, and the threads that run them, each on a connection of its own.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

use super::connection::Connection;
use super::fork::{self, Pass, lock};
use super::group;
use super::wal::{self, Wal};
use crate::db::{Access, Job, OFFER, Offer, Tx};
use crate::{Error, Result};

type Connect = Arc<dyn Fn() -> Result<Connection> + Send + Sync>;

/// The workers of every store in the process.
static ALL: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

/// Threads start when there is work for them.
pub(super) struct Workers {
    shared: Arc<Shared>,
}

struct Shared {
    queue: Mutex<Queue>,
    arrived: Condvar,
    connect: Connect,
    most_threads: usize,
    /// The log that these workers write, if they do.
    wal: Option<Wal>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<(Access, Box<dyn Job>)>,
    /// Connections that no job is using.
    connections: Vec<Connection>,
    threads: Vec<JoinHandle<()>>,
    idle_threads: usize,
    /// How many connections are in use, by these threads and by callers.
    running: usize,
    closed: bool,
}

impl Workers {
    /// Its thread starts at once, since it also empties the log for processes that could not.
    pub fn writer(first: Connection, wal: Wal, connect: Connect) -> Result<Self> {
        let connect = Arc::new(move || connect().and_then(|new| new.become_writer().map(|()| new)));
        let workers = Self::new(1, vec![first], Some(wal), connect);
        workers.staff(&mut lock(&workers.shared.queue))?;
        Ok(workers)
    }

    /// For a database that lives in its one connection.
    pub fn single(only: Connection) -> Self {
        Self::new(1, vec![only], None, Arc::new(|| Err(crate::db::closed())))
    }

    pub fn readers(most_threads: usize, connect: Connect) -> Self {
        Self::new(most_threads, Vec::new(), None, connect)
    }

    fn new(most_threads: usize, connections: Vec<Connection>, wal: Option<Wal>, connect: Connect) -> Self {
        let queue = Mutex::new(Queue { connections, ..Queue::default() });
        let shared = Arc::new(Shared { queue, arrived: Condvar::new(), connect, most_threads, wal });
        let mut all = lock(&ALL);
        all.retain(|other| other.strong_count() > 0);
        all.push(Arc::downgrade(&shared));
        Self { shared }
    }

    pub fn submit(&self, access: Access, job: Box<dyn Job>) {
        let mut queue = lock(&self.shared.queue);
        if let Err(error) = self.staff(&mut queue) {
            drop(queue);
            return job.finish(Err(error));
        }
        let is_offered = || match (OFFER.get(), access) {
            (Offer::Any, _) | (Offer::Quick, Access::Read) => true,
            (Offer::Quick, Access::Brief) => queue.connections.last().is_some_and(Connection::reserve),
            _ => false,
        };
        if queue.jobs.is_empty() && queue.running == 0 && is_offered() {
            queue = self.shared.run_unlocked(queue, access, job);
        } else {
            queue.jobs.push_back((access, job));
        }
        let has_sleeper = queue.idle_threads > 0 && (queue.closed || self.shared.can_start(&queue));
        drop(queue);
        if has_sleeper {
            self.shared.arrived.notify_one();
        }
    }

    /// Sees that a thread will take one more job.
    fn staff(&self, queue: &mut Queue) -> Result<()> {
        if queue.closed {
            return Err(crate::db::closed());
        }
        if queue.jobs.len() >= queue.idle_threads && queue.threads.len() < self.shared.most_threads {
            let shared = self.shared.clone();
            let thread = thread::Builder::new().name("turnstore-sqlite".into()).spawn(move || shared.work());
            queue.threads.push(thread.map_err(|error| Error::unavailable(format!("cannot start a thread: {error}")))?);
        }
        Ok(())
    }

    pub fn close(&self) {
        let threads = {
            let mut queue = lock(&self.shared.queue);
            queue.closed = true;
            std::mem::take(&mut queue.threads)
        };
        self.shared.arrived.notify_all();
        // The last handle can be dropped by a job's result, on one of these threads.
        for thread in threads.into_iter().filter(|thread| thread.thread().id() != thread::current().id()) {
            let _ = thread.join();
        }
        lock(&self.shared.queue).connections.clear();
    }
}

/// Closes each connection to a file that no job is using.
pub(super) fn close_idle_files() {
    let all: Vec<_> = lock(&ALL).iter().filter_map(Weak::upgrade).collect();
    for shared in all {
        lock(&shared.queue).connections.retain(|connection| !connection.is_file());
    }
}

impl Shared {
    fn work(&self) {
        let mut queue = lock(&self.queue);
        loop {
            if self.can_start(&queue)
                && let Some((access, job)) = queue.jobs.pop_front()
            {
                queue = self.run_unlocked(queue, access, job);
            } else if queue.closed && queue.jobs.is_empty() {
                return self.arrived.notify_all();
            } else {
                queue.idle_threads += 1;
                queue = self.wait(queue);
                queue.idle_threads -= 1;
            }
        }
    }

    fn wait<'a>(&self, queue: MutexGuard<'a, Queue>) -> MutexGuard<'a, Queue> {
        let Some(wal) = &self.wal else { return self.arrived.wait(queue).unwrap_or_else(PoisonError::into_inner) };
        let waited = self.arrived.wait_timeout(queue, wal::IDLE_CHECK);
        let (mut queue, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() && !queue.closed && queue.jobs.is_empty() && wal.holds_deleted_text() {
            queue.jobs.push_back((Access::Bare, Box::new(Nothing)));
        }
        queue
    }

    fn can_start(&self, queue: &Queue) -> bool {
        !queue.jobs.is_empty() && queue.running < self.most_threads
    }

    /// Lets go of the queue while it runs a job.
    fn run_unlocked<'a>(
        &'a self,
        mut queue: MutexGuard<'a, Queue>,
        access: Access,
        job: Box<dyn Job>,
    ) -> MutexGuard<'a, Queue> {
        let idle = queue.connections.pop();
        queue.running += 1;
        drop(queue);
        let used = self.run(idle, access, job).filter(|used| !(fork::is_waiting() && used.is_file()));
        let mut queue = lock(&self.queue);
        queue.running -= 1;
        queue.connections.extend(used);
        queue
    }

    /// Runs a job, on a new connection if none was idle, and hands the connection back.
    fn run(&self, idle: Option<Connection>, access: Access, mut job: Box<dyn Job>) -> Option<Connection> {
        let connection = match idle.filter(|idle| !idle.is_stale()).map_or_else(&*self.connect, Ok) {
            Ok(connection) => connection,
            Err(error) => {
                job.finish(Err(error));
                return None;
            }
        };
        let _pass = (!connection.is_file()).then(Pass::new);
        match access {
            Access::Write | Access::Brief => group::commit(&connection, job, || self.next_write()),
            Access::Read => {
                let outcome = connection.snapshot(|tx| job.run(tx));
                job.finish(outcome);
            }
            Access::Bare => {
                let outcome = connection.wait_when_busy(true).and_then(|()| job.run(&mut connection.tx()));
                job.finish(outcome.and(connection.wait_when_busy(false)));
            }
        }
        if self.wal.is_some() {
            connection.maintain_log();
        }
        Some(connection)
    }

    fn next_write(&self) -> Option<Box<dyn Job>> {
        lock(&self.queue)
            .jobs
            .pop_front_if(|(access, _)| matches!(access, Access::Write | Access::Brief))
            .map(|(_, job)| job)
    }
}

/// A job that only gives an idle writer its occasion to look at the log.
struct Nothing;

impl Job for Nothing {
    fn run(&mut self, _: &mut dyn Tx) -> Result<()> {
        Ok(())
    }

    fn finish(self: Box<Self>, _: Result<()>) {}
}
