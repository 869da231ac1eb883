//! A closure as a database job: what it is given, and how its result comes back.

use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::oneshot;

use super::checked::Checked;
use super::rules::call_generation;
use super::signals::TOPICS;
use super::{Settings, Signals, Topic};
use crate::db::{Access, Job, Tx};
use crate::{Error, Result, Time};

/// What one transaction does.
pub(crate) trait Work<T>: Fn(&mut Transaction<'_>) -> Result<T> + Send + 'static {}
impl<T, F: Fn(&mut Transaction<'_>) -> Result<T> + Send + 'static> Work<T> for F {}

/// An open transaction, as operations see it.
pub(crate) struct Transaction<'a> {
    tx: &'a mut dyn Tx,
    pub settings: &'a Settings,
    wakes: &'a mut [bool; TOPICS],
}

impl Transaction<'_> {
    /// The database's time.
    pub fn time(&mut self) -> Result<Time> {
        self.tx.now().map(Time::from_millis)
    }

    /// Wakes the topic's waiters, if this commits.
    pub fn wake(&mut self, topic: Topic) {
        self.wakes[topic as usize] = true;
    }

    pub fn reborrow(&mut self) -> Transaction<'_> {
        Transaction { tx: &mut *self.tx, settings: self.settings, wakes: self.wakes }
    }
}

impl<'a> Deref for Transaction<'a> {
    type Target = dyn Tx + 'a;

    fn deref(&self) -> &Self::Target {
        self.tx
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.tx
    }
}

struct ClosureJob<T> {
    work: Box<dyn Work<T>>,
    /// Whether it writes to a store that is open, and so must check the version and the rules.
    is_checked: bool,
    call_generation: Option<u64>,
    settings: Arc<Settings>,
    signals: Arc<Signals>,
    wakes: [bool; TOPICS],
    value: Option<T>,
    reply: oneshot::Sender<Result<T>>,
}

pub(super) fn job<T: Send + 'static>(
    work: impl Work<T>,
    access: Access,
    settings: Arc<Settings>,
    signals: Arc<Signals>,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (reply, result) = oneshot::channel();
    let is_checked = matches!(access, Access::Write | Access::Brief) && settings.rules.generation().is_some();
    let (work, call_generation, wakes) = (Box::new(work), call_generation(), [false; TOPICS]);
    (Box::new(ClosureJob { work, is_checked, call_generation, settings, signals, wakes, value: None, reply }), result)
}

impl<T: Send + 'static> Job for ClosureJob<T> {
    fn run(&mut self, tx: &mut dyn Tx) -> Result<()> {
        let mut work = |tx: &mut dyn Tx| {
            let mut tx = Transaction { tx, settings: &self.settings, wakes: &mut self.wakes };
            // A bug in one operation must not take the thread that all the others need.
            let outcome = catch_unwind(AssertUnwindSafe(|| (self.work)(&mut tx)));
            self.value = Some(outcome.map_err(|_| Error::unavailable("a bug in turnstore stopped the operation"))??);
            Ok(())
        };
        if !self.is_checked {
            return work(tx);
        }
        let mut checked = Checked::begin(tx, &self.settings.rules, self.call_generation)?;
        work(&mut checked).and_then(|()| checked.ensure())
    }

    fn finish(self: Box<Self>, outcome: Result<()>) {
        if outcome.is_ok() {
            self.signals.raise(self.wakes);
        }
        let Self { reply, value, .. } = *self;
        let _ = reply.send(outcome.and_then(|()| value.ok_or_else(crate::db::closed)));
    }
}
