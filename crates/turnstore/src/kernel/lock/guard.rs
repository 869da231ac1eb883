//! The conditions on a write, in the order that they are checked: its key, its turn, its revision.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Apply, Fence, Locked};
use crate::db::{Query, ToValue, args};
use crate::kernel::engine::Transaction;
use crate::kernel::ids::{Hash, Place};
use crate::{Error, Json, Result};

#[derive(Default)]
pub(crate) struct Guard {
    pub expect: Option<u64>,
    /// Whether the write is fit for [`Access::Brief`](crate::db::Access::Brief).
    pub brief: bool,
    /// The idempotency key, and a hash of the write that came with it.
    pub key: Option<(String, Hash)>,
}

impl Guard {
    /// Locks the conversation and, if the conditions hold, applies the write.
    pub fn run<T>(&self, tx: &mut Transaction<'_>, place: &Place, fence: Option<Fence>, apply: &Apply<T>) -> Result<T>
    where
        T: Serialize + DeserializeOwned,
    {
        let key = self.key.as_ref().map(|(key, _)| key);
        let args = [place.key.to_value(), key.to_value()];
        let earlier: Option<Query<'_>> = key
            .map(|_| ("SELECT request, result FROM main.write_keys WHERE conversation = ?1 AND key = ?2", &args[..]));
        let found = tx.lock(&place.key, (Locked::ROW, &args[..1]), earlier.as_slice())?;
        let mut found = found.into_iter().map(|rows| rows.into_iter().next());
        let (conversation, earlier) = (found.next().flatten(), found.next().flatten());

        if let (Some(mut earlier), Some((key, request))) = (earlier, &self.key) {
            if earlier.take::<Hash>()? != *request {
                return Err(Error::conflict(format!("key {key:?} was used before, for a different write")));
            }
            return earlier.take::<Json>()?.decode();
        }

        let mut chat = Locked::from_row(tx.reborrow(), place, conversation)?;
        chat.cancel_reservation()?;
        chat.fence = fence;
        chat.check_fence()?;
        chat.check_revision(self.expect)?;
        let value = apply(&mut chat)?;
        chat.save()?;
        if let Some((key, request)) = &self.key {
            chat.tx.execute(
                "INSERT INTO main.write_keys (conversation, key, request, created_at, result) VALUES (?1, ?2, ?3, ?4, ?5)",
                args![chat.key, key, request, chat.now, Json::encode(&value)?],
            )?;
        }
        Ok(value)
    }
}
