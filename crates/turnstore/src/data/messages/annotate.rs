//! Adding to a message's metadata, such as a rating, without touching the message.

use serde_json::json;

use super::{known_ids, rows};
use crate::data::entry::metadata;
use crate::kernel::lock::Apply;
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result};

operation! {
    /// Merges fields into a message's metadata, and gives all of that metadata. It works on any version, and while a
    /// turn runs. The message, the conversation's revision and the next request stay as they are.
    change Conversation => annotate(
        /// The message's id.
        id: String,
        /// A JSON object. Its keys replace those with the same names, and one that is `null` is removed.
        metadata: Json,
    ) -> Json;
    Annotate {}
}

impl Change for Annotate {
    fn prepare(self, scope: &Scope) -> Result<Apply<Json>> {
        let given = metadata::storable(&scope.engine.settings, &self.metadata)?;
        Ok(Box::new(move |chat| {
            let (id, mut row) = (&self.id, known_ids::locate(&mut *chat.tx, chat.place, &self.id)?);
            if row.details.damaged {
                return Err(Error::corrupt(format!("message {id:?} is damaged: update or remove it")));
            }
            let stored = row.details.metadata.take().unwrap_or_else(|| json!({}).into());
            if !metadata::is_object(&stored) {
                return Err(Error::invalid(format!("the metadata of message {id:?} is no JSON object to merge into")));
            }
            let merged = metadata::merged(&stored, &given)?;
            if merged != stored {
                row.details.metadata = Some(merged.clone());
                rows::rewrite_details(&mut *chat.tx, chat.place, &row)?;
                chat.emit("message.annotated", json!({ "seq": row.seq }))?;
            }
            Ok(merged)
        }))
    }
}
