//! What every handle is inside: a store, a place in it, and what the handle itself remembers.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::db::Access;
use crate::kernel::engine::{Engine, Slots, Transaction, Work};
use crate::kernel::events;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Apply, Fence, Guard, Lease, Locked, WriteDefaults};
use crate::{Format, Pending, Result};

#[derive(Clone)]
pub(crate) struct Scope {
    pub engine: Arc<Engine>,
    pub place: Arc<Place>,
    pub local: Arc<Local>,
    /// In a batch, what its steps share.
    pub batch: Option<Arc<Slots>>,
    pub defaults: WriteDefaults,
    /// The features' settings that this handle has in place of the store's.
    pub settings: Option<Arc<Slots>>,
}

/// What a handle shares with its clones alone.
#[derive(Default)]
pub(crate) struct Local {
    /// The turn or delivery that the handle holds.
    pub lease: Option<Lease>,
    /// What features remember for the handle.
    pub slots: Slots,
}

/// How writes that handles hold back reach the database ahead of a later operation. Each gives none if none is held.
pub(crate) struct WriteBuffer {
    pub before_read: WriteHeld,
    pub before_change: WriteHeld,
}

type WriteHeld = fn(&Scope) -> Option<Pending<()>>;

impl Scope {
    pub fn new(engine: Arc<Engine>, place: Arc<Place>, lease: Option<Lease>) -> Self {
        let (local, defaults) = (Arc::new(Local { lease, ..Local::default() }), engine.settings.slots.find());
        let defaults = defaults.map_or_else(WriteDefaults::default, |defaults| *defaults);
        Self { engine, place, local, batch: None, defaults, settings: None }
    }

    /// The format of new messages: the one that the call gives, or else the handle's.
    pub fn format_or(&self, given: Option<Format>) -> Option<Format> {
        given.or(self.defaults.format)
    }

    /// A feature's setting: the handle's, or else the store's.
    pub fn setting<T: Send + Sync + 'static>(&self) -> Option<Arc<T>> {
        self.settings.as_ref().and_then(|own| own.find()).or_else(|| self.engine.settings.slots.find())
    }

    /// A plain handle on a conversation of this namespace.
    pub fn conversation(&self, id: String) -> Self {
        Self::new(self.engine.clone(), Place::new(self.place.namespace.clone(), Some(id)), None)
    }

    /// A plain handle on any place of the store.
    pub fn at(&self, place: Arc<Place>) -> Self {
        Self::new(self.engine.clone(), place, None)
    }

    /// The turn that this handle's writes go through.
    pub fn fence(&self) -> Option<Fence> {
        self.local.lease.as_ref().and_then(Lease::write_fence)
    }

    /// Lets the writes that this handle holds back reach the database.
    pub async fn before_read(&self) -> Result<()> {
        self.write_held(|buffer| buffer.before_read).await
    }

    /// The same for every handle on this conversation. It reports a write of this handle that failed.
    pub async fn before_change(&self) -> Result<()> {
        self.write_held(|buffer| buffer.before_change).await
    }

    async fn write_held(&self, hook: fn(&WriteBuffer) -> WriteHeld) -> Result<()> {
        let buffers = self.engine.settings.slots.find::<Vec<WriteBuffer>>().unwrap_or_default();
        for buffer in buffers.iter() {
            if let Some(writes) = hook(buffer)(self) {
                writes.await?;
            }
        }
        Ok(())
    }

    /// Reads one snapshot, in which all the handle's writes show.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&mut Transaction<'_>, &Place) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.before_read().await?;
        let place = self.place.clone();
        self.engine.read(move |tx: &mut Transaction<'_>| read(tx, &place)).await
    }

    /// Changes the conversation under its lock, after the writes that are held back, and through its turn.
    pub async fn change<T>(&self, guard: Guard, apply: Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        self.before_change().await?;
        self.change_through(self.fence(), guard, apply).await
    }

    /// Changes the conversation under its lock, and nothing more.
    pub async fn change_through<T>(&self, fence: Option<Fence>, guard: Guard, apply: Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        let (place, access) = (self.place.clone(), if guard.brief { Access::Brief } else { Access::Write });
        let guard = Guard { defaults: self.defaults, ..guard };
        self.write_as(access, move |tx| guard.run(tx, &place, fence.clone(), &apply)).await
    }

    /// Runs a write that takes its own locks, with [`Locked::with`].
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_as(Access::Write, work).await
    }

    async fn write_as<T: Send + 'static>(&self, access: Access, work: impl Work<T>) -> Result<T> {
        let value = self.engine.run(access, work).await?;
        events::number_soon(&self.engine);
        Ok(value)
    }

    /// Changes another conversation of the store under its lock.
    pub async fn change_at<T: Send + 'static>(&self, place: Arc<Place>, apply: Apply<T>) -> Result<T> {
        self.write(move |tx| Locked::with(tx, &place, &apply)).await
    }
}
