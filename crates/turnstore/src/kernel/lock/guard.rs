//! The conditions on a write, in the order that they are checked: its key, its turn, its revision.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::write_keys::{self, WriteKey};
use super::{Apply, Fence, Locked};
use crate::db::{Query, ToValue};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::{Format, Json, Result};

/// What a handle's writes assume.
#[derive(Clone, Copy, Default)]
pub(crate) struct WriteDefaults {
    /// The format of a new message that names none.
    pub format: Option<Format>,
    /// Whether a new message reopens a conversation that has ended.
    pub reopen: bool,
}

#[derive(Default)]
pub(crate) struct Guard {
    pub expect: Option<u64>,
    /// Whether the write is fit for [`Access::Brief`](crate::db::Access::Brief).
    pub brief: bool,
    pub key: Option<WriteKey>,
    pub defaults: WriteDefaults,
}

impl Guard {
    /// Locks the conversation and, if the conditions hold, applies the write.
    pub fn run<T>(&self, tx: &mut Transaction<'_>, place: &Place, fence: Option<Fence>, apply: &Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned,
    {
        let key = self.key.as_ref().map(|key| &key.key);
        let args = [place.key.to_value(), key.to_value()];
        let earlier: Option<Query<'_>> = key.map(|_| (write_keys::FIND, &args[..]));
        let found = tx.lock(&place.key, (Locked::ROW, &args[..1]), earlier.as_slice())?;
        let mut found = found.into_iter().map(|rows| rows.into_iter().next());
        let (conversation, earlier) = (found.next().flatten(), found.next().flatten());

        if let (Some(earlier), Some(key)) = (earlier, &self.key) {
            return key.first_result(earlier);
        }

        let mut chat = Locked::from_row(tx.reborrow(), place, conversation)?;
        chat.cancel_reservation()?;
        (chat.fence, chat.defaults) = (fence, self.defaults);
        chat.check_fence()?;
        chat.check_revision(self.expect)?;
        let value = apply(&mut chat)?;
        chat.save()?;
        if let Some(key) = &self.key {
            key.store(&mut chat, &Json::encode(&value)?)?;
        }
        Ok(value)
    }
}
