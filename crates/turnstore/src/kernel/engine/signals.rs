//! How a commit wakes whoever waits for it in this process. Other processes find it by polling.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use tokio::sync::Notify;
use tokio::sync::futures::Notified;

use super::Engine;
use crate::{Result, Seconds};

/// How often a waiter looks for what other processes did, and for what has become due.
const POLL_INTERVAL: Duration = Duration::from_millis(70);

/// Something to wait for.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// A conversation is ready for a turn, or free of one.
    Turns,
    Deliveries,
    Events,
}

pub(super) const TOPICS: usize = 3;

#[derive(Default)]
pub(crate) struct Signals([Notify; TOPICS]);

impl Signals {
    /// Completes at the next commit on the topic. Take it before looking, so that none is missed.
    pub fn next(&self, topic: Topic) -> Notified<'_> {
        self.0[topic as usize].notified()
    }

    pub(super) fn raise(&self, topics: [bool; TOPICS]) {
        for (signal, _) in self.0.iter().zip(topics).filter(|(_, raised)| *raised) {
            signal.notify_waiters();
        }
    }
}

/// Spaces the looks of a waiter that no commit wakes, since so many wait that each commit would wake too many.
pub(crate) struct Pace<'a> {
    engine: &'a Engine,
    start: Instant,
    wait: Duration,
}

impl Pace<'_> {
    /// Waits until the next look, or says that the wait is over.
    pub async fn next(&mut self) -> Result<bool> {
        let left = self.wait.saturating_sub(self.start.elapsed());
        if left.is_zero() {
            Ok(false)
        } else {
            self.engine.background.sleep(left.min(POLL_INTERVAL)).await.map(|()| true)
        }
    }
}

impl Engine {
    pub fn pace(&self, wait: Seconds) -> Pace<'_> {
        Pace { engine: self, start: Instant::now(), wait: wait.into() }
    }

    /// Looks until it finds something or `wait` is over. `look` is told whether this is the first time.
    pub async fn wait_for<T, F>(
        &self,
        topic: Topic,
        wait: Seconds,
        mut look: impl FnMut(bool) -> F,
    ) -> Result<Option<T>>
    where
        F: Future<Output = Result<Option<T>>>,
    {
        let (start, mut first) = (Instant::now(), true);
        loop {
            let committed = self.signals.next(topic);
            let found = look(std::mem::take(&mut first)).await?;
            let left = Duration::from(wait).saturating_sub(start.elapsed());
            if found.is_some() || left.is_zero() {
                return Ok(found);
            }
            self.pause(committed, left).await?;
        }
    }

    /// Waits for a commit, for the next poll, or for `longest`.
    pub async fn pause(&self, committed: Notified<'_>, longest: Duration) -> Result<()> {
        match select(pin!(self.background.sleep(longest.min(POLL_INTERVAL))), pin!(committed)).await {
            Either::Left((slept, _)) => slept,
            Either::Right(_) => Ok(()),
        }
    }
}
