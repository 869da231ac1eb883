//! What every handle is inside: a store, a place in it, and what the handle itself remembers.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Result;
use crate::data::messages::{Drafts, WriteSize};
use crate::db::Access;
use crate::kernel::engine::{Engine, Transaction, Work};
use crate::kernel::events;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Apply, Guard, Locked};
use crate::work::leases::{Fence, Lease};

#[derive(Clone)]
pub(crate) struct Scope {
    pub engine: Arc<Engine>,
    pub place: Arc<Place>,
    pub local: Arc<Local>,
    /// In a batch, the size of the steps so far, since the limits of a write hold for them together.
    pub batch_size: Option<Arc<parking_lot::Mutex<WriteSize>>>,
}

/// What a handle shares with its clones alone.
#[derive(Default)]
pub(crate) struct Local {
    pub drafts: Drafts,
    /// The turn or delivery that the handle holds.
    pub lease: Option<Lease>,
    /// The receipt of the turn's last context.
    pub receipt: parking_lot::Mutex<Option<String>>,
}

impl Scope {
    pub fn new(engine: Arc<Engine>, place: Arc<Place>, lease: Option<Lease>) -> Self {
        Self { engine, place, local: Arc::new(Local { lease, ..Local::default() }), batch_size: None }
    }

    /// A plain handle on a conversation of this namespace.
    pub fn conversation(&self, id: String) -> Self {
        Self::new(self.engine.clone(), Place::new(self.place.namespace.clone(), Some(id)), None)
    }

    /// The turn that this handle's writes go through.
    pub fn fence(&self) -> Option<Fence> {
        self.local.lease.as_ref().and_then(Lease::turn_fence)
    }

    /// Reads one snapshot, in which the handle's drafts show.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&mut Transaction<'_>, &Place) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_drafts().await?;
        let place = self.place.clone();
        self.engine.read(move |tx: &mut Transaction<'_>| read(tx, &place)).await
    }

    /// Changes the conversation under its lock, after the handle's drafts and through its turn.
    pub async fn change<T>(&self, guard: Guard, apply: Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        self.flush_drafts().await?;
        self.change_through(self.fence(), guard, apply).await
    }

    /// Changes the conversation under its lock, and nothing more.
    pub async fn change_through<T>(&self, fence: Option<Fence>, guard: Guard, apply: Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned + Send + 'static,
    {
        let (place, access) = (self.place.clone(), if guard.brief { Access::Brief } else { Access::Write });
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
