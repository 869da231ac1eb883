//! The caller's own events.

use serde_json::json;
use turnstore_context::limits::{check_id, check_size};

use crate::data::entry::metadata::is_object;
use crate::kernel::events;
use crate::kernel::lock::Apply;
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result};

/// It keeps the caller's kinds apart from the store's, also from those of later releases.
const PREFIX: &str = "app.";
/// Every follower of the namespace reads it.
const DATA_BYTES: usize = 64 << 10;

operation! {
    /// Writes an event of the caller's own, which followers get in order with the store's.
    change Conversation => emit(
        /// What happened. It begins with `app.`, as in `app.typing`.
        kind: String
    ) -> ();
    Emit {
        /// A JSON object of up to 64 KiB.
        data: Json,
    }
}

impl Change for Emit {
    fn prepare(self, scope: &Scope) -> Result<Apply<()>> {
        let kind = self.kind;
        check_id("the kind", &kind)?;
        if kind.strip_prefix(PREFIX).is_none_or(|name| name.is_empty() || name.contains(char::is_control)) {
            return Err(Error::invalid(format!(
                "{kind:?} is no kind of your own: give {PREFIX:?} and a name, as in \"app.typing\""
            )));
        }
        let data = scope.engine.settings.storable("the data", &self.data.unwrap_or_else(|| json!({}).into()))?;
        check_size("the data", data.as_str().len(), DATA_BYTES)?;
        if !is_object(&data) {
            return Err(Error::invalid("the data is not a JSON object"));
        }
        Ok(Box::new(move |chat| {
            chat.create()?;
            events::write(&mut chat.tx, chat.place, chat.now, &kind, data.clone())
        }))
    }
}
