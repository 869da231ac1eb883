//! What all the handles of one store share: the database, the settings, the signals and the background tasks.

mod background;
mod checked;
mod checkpoint;
mod rules;
mod settings;
mod signals;
mod slots;
mod transaction;

use std::ops::Deref;
use std::pin::Pin;
use std::sync::Arc;

pub(crate) use self::background::{Background, on_a_thread};
pub(crate) use self::checkpoint::empty_log;
pub(crate) use self::rules::KnownRules;
pub use self::rules::Rules;
pub(crate) use self::settings::Settings;
pub(crate) use self::signals::{Signals, Topic};
pub(crate) use self::slots::Slots;
pub(crate) use self::transaction::{Transaction, Work};
use crate::db::{Access, Database, Dialect};
use crate::{Error, ErrorCode, Result};

/// A started call. Any executor can poll it.
pub type Pending<T> = Pin<Box<dyn Future<Output = Result<T>> + Send>>;

/// An open store. It closes when its last handle goes.
pub(crate) struct Engine {
    parts: Option<Parts>,
    process: u32,
}

pub(crate) struct Parts {
    database: Box<dyn Database>,
    pub dialect: Dialect,
    pub settings: Arc<Settings>,
    pub signals: Arc<Signals>,
    pub background: Background,
}

impl Deref for Engine {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        self.parts.as_ref().expect("the parts stay until the engine is dropped")
    }
}

impl Engine {
    pub fn new(database: Box<dyn Database>, dialect: Dialect, settings: Settings) -> Self {
        let (settings, signals, background) = (Arc::new(settings), Arc::default(), Background::default());
        Self { parts: Some(Parts { database, dialect, settings, signals, background }), process: std::process::id() }
    }

    /// What a feature keeps in memory for the whole store, such as a cache. It is made on first use.
    pub fn shared<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        self.settings.slots.get()
    }

    /// Runs reads of one snapshot.
    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.run(Access::Read, work).await
    }

    /// Runs an atomic, durable change. `work` may be run again after a deadlock.
    pub async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.run(Access::Write, work).await
    }

    /// Runs statements that cannot be in a transaction.
    pub async fn bare<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.run(Access::Bare, work).await
    }

    /// Runs a transaction of any kind.
    pub async fn run<T: Send + 'static>(&self, access: Access, work: impl Work<T>) -> Result<T> {
        self.check_process()?;
        let (job, result) = transaction::job(work, access, self.settings.clone(), self.signals.clone());
        self.database.submit(access, job);
        let outcome = result.await.unwrap_or_else(|_| Err(crate::db::closed()));
        // On PostgreSQL, a statement that names a column which a migration has changed fails ahead of the check.
        let was_rejected = matches!(&outcome, Err(error) if error.message().contains("SQLSTATE"));
        if was_rejected && access != Access::Read && self.settings.rules.generation().is_some() {
            let (job, version) = transaction::job(
                |tx: &mut Transaction<'_>| Rules::load(&mut **tx),
                Access::Read,
                self.settings.clone(),
                self.signals.clone(),
            );
            self.database.submit(Access::Read, job);
            if let Ok(Err(error)) = version.await
                && error.code() == ErrorCode::UnsupportedVersion
            {
                return Err(error);
            }
        }
        outcome
    }

    /// A forked child has neither the store's threads nor its file locks.
    pub fn check_process(&self) -> Result<()> {
        if self.process == std::process::id() {
            return Ok(());
        }
        Err(Error::unavailable("this store was opened before the process forked: open it again in the child"))
    }

    /// Ends the waits, lets drafts and dropped turns reach the database, and disconnects.
    pub async fn close(self: Arc<Self>) -> Result<()> {
        if self.check_process().is_err() {
            return Ok(());
        }
        self.background.finish().await;
        on_a_thread(move || {
            self.database.close();
            Ok(())
        })
        .await
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if self.check_process().is_ok() {
            self.database.close();
        } else {
            // Closing the parent's connections here could damage its database.
            std::mem::forget(self.parts.take());
        }
    }
}
