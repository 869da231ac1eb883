//! The columns that a turn and a delivery share, and the rules for leases and retries.

use std::time::Duration;

use turnstore_context::limits::check_id;

use crate::db::{Row, ToValue, Value};
use crate::{Error, Result, Seconds, Time};

const DEFAULT_LEASE: Seconds = Seconds::new(300);
/// How long a caller that has died holds its conversation, unless it chose a lease.
const CALLERS_TERM: Seconds = Seconds::new(25);
const DEFAULT_MAX_DURATION: Seconds = Seconds::new(3600);

/// What a worker asks for when it claims.
#[derive(Clone)]
pub(crate) struct Terms {
    pub lease: Seconds,
    /// How far ahead a handle that renews the lease by itself keeps it. It is never more than `lease`.
    pub term: Seconds,
    max_duration: Seconds,
    worker: Option<String>,
    /// The most attempts, if the worker sets it.
    pub attempts: Option<u32>,
}

impl Terms {
    pub fn new(
        lease: Option<Seconds>,
        max_duration: Option<Seconds>,
        worker: Option<String>,
        attempts: Option<u32>,
    ) -> Result<Self> {
        if [lease, max_duration].contains(&Some(Seconds::default())) || attempts == Some(0) {
            return Err(Error::invalid("lease, max_duration and attempts must be more than 0"));
        }
        worker.iter().try_for_each(|name| check_id("the worker's name", name))?;
        let lease = lease.unwrap_or(DEFAULT_LEASE);
        Ok(Self {
            lease,
            term: lease,
            max_duration: max_duration.unwrap_or(DEFAULT_MAX_DURATION.max(lease)),
            worker,
            attempts,
        })
    }

    /// Somebody waits for an answer, so a crash must soon be noticed.
    pub fn for_caller(self) -> Self {
        Self { term: CALLERS_TERM.min(self.lease), ..self }
    }
}

/// How often something is tried, and how long it waits in between.
pub(crate) struct Backoff {
    pub attempts: u32,
    pub first: Duration,
    pub longest: Duration,
}

impl Backoff {
    /// The wait after a failure doubles each time, less up to a tenth so that those who failed together part.
    fn after(&self, failures: u32) -> Seconds {
        let doubled = self.first.saturating_mul(2u32.saturating_pow(failures.saturating_sub(1)));
        doubled.min(self.longest).mul_f64(1.0 - fastrand::f64() / 10.0).into()
    }
}

/// How an attempt failed.
#[derive(Clone)]
pub(crate) struct Failure {
    pub error: Option<String>,
    pub retry: bool,
    /// The wait before the next attempt, in place of the backoff.
    pub delay: Option<Seconds>,
}

impl Failure {
    /// Its worker is gone, which says nothing of when a retry might work.
    pub fn expired() -> Self {
        Self { error: Some("the lease ran out".into()), retry: true, delay: Some(Seconds::default()) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Attempts {
    /// The number of the latest attempt. One that was handed back or suspended keeps its number.
    pub attempt: u32,
    pub failures: u32,
    limit: Option<u32>,
    pub token: u64,
    pub worker: Option<String>,
    lease: Seconds,
    /// When the lease, the wait or the suspension ends.
    pub due_at: Option<Time>,
    /// Renewal goes no further.
    deadline: Time,
    pub error: Option<String>,
}

impl Attempts {
    pub const COLUMNS: &str = "attempt, failures, attempt_limit, token, worker, lease, due_at, deadline, error";

    pub fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self {
            attempt: row.take()?,
            failures: row.take()?,
            limit: row.take()?,
            token: row.take()?,
            worker: row.take()?,
            lease: row.take()?,
            due_at: row.take()?,
            deadline: row.take()?,
            error: row.take()?,
        })
    }

    /// The values of [`Self::COLUMNS`].
    pub fn values(&self) -> [Value<'_>; 9] {
        let Self { attempt, failures, limit, token, worker, lease, due_at, deadline, error } = self;
        let columns: [&dyn ToValue; 9] = [attempt, failures, limit, token, worker, lease, due_at, deadline, error];
        columns.map(ToValue::to_value)
    }

    /// Begins an attempt, or goes on with one that cost none.
    pub fn grant(&mut self, terms: &Terms, token: u64, now: Time) {
        self.attempt = self.failures + 1;
        self.limit = terms.attempts.or(self.limit);
        (self.token, self.worker) = (token, terms.worker.clone());
        (self.lease, self.deadline) = (terms.lease, now.plus(terms.max_duration));
        self.renew(now, Some(terms.term));
    }

    /// Extends the lease by a term or by its whole length, and says until when.
    pub fn renew(&mut self, now: Time, term: Option<Seconds>) -> Time {
        *self.due_at.insert(now.plus(term.unwrap_or(self.lease)).min(self.deadline))
    }

    pub fn is_due(&self, now: Time) -> bool {
        self.due_at.is_some_and(|due| due <= now)
    }

    /// Whether it has been due for a whole lease, and nobody has come for it.
    pub fn is_overdue(&self, now: Time) -> bool {
        self.is_due(now.minus(self.lease))
    }

    /// Counts a failure, and says whether there will be another attempt.
    pub fn fail(&mut self, failure: &Failure, backoff: &Backoff, now: Time) -> bool {
        self.failures += 1;
        self.error = failure.error.clone();
        let again = failure.retry && self.failures < self.limit.unwrap_or(backoff.attempts);
        self.due_at = again.then(|| now.plus(failure.delay.unwrap_or_else(|| backoff.after(self.failures))));
        again
    }

    /// Starts the count again, for something that was dead.
    pub fn requeue(&mut self, now: Time) {
        (self.failures, self.due_at) = (0, Some(now));
    }
}
