//! Putting input in the inbox.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::ready;
use crate::data::conversations;
use crate::data::entry::NewEntry;
use crate::data::messages::{Prepared, known_ids, media};
use crate::db::args;
use crate::kernel::ids::new_id;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Format, Json, Result, Seconds};

/// What a send did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Sent {
    /// The input's id.
    pub id: String,
    /// Whether it had been sent before, in which case nothing changed.
    pub duplicate: bool,
}

operation! {
    /// Puts a message in the inbox, durably, for the next turn. It makes or reopens the conversation if need be.
    change Conversation => send(
        /// One message.
        message: Json
    ) -> Sent;
    SendInput {
        /// An id. The same id with the same content does nothing, and with other content is a `conflict`.
        id: String,
        /// Its format: `openai-chat` unless set.
        format: Format,
        /// Who sent it.
        sender: String,
        /// Where injected content came from, such as `self_wake`. A well-known origin is shown to the model as a tag.
        origin: String,
        /// The caller's own JSON.
        metadata: Json,
        /// The record that it was made from, such as the platform's own message.
        original: Json,
        /// How long before a turn may take it.
        delay: Seconds,
        /// False for a line that should be seen but not answered: it waits for a turn that something else begins.
        wake: bool,
    }
}

impl Change for SendInput {
    fn prepare(self, scope: &Scope) -> Result<Apply<Sent>> {
        let Self { sender, origin, metadata, original, .. } = self;
        let format = scope.format_or(self.format);
        let id = Some(self.id.map_or_else(|| new_id("input"), Ok)?);
        let entry = NewEntry { id, format, sender, origin, metadata, original, ..NewEntry::new(self.message) };
        let input = Prepared::new(&scope.engine.settings, &entry)?;
        Ok(Box::new(move |chat| send(chat, &input, self.delay.unwrap_or_default(), self.wake != Some(false))))
    }
}

pub(crate) fn send(chat: &mut Locked<'_>, input: &Prepared, delay: Seconds, wake: bool) -> Result<Sent> {
    let input = &media::resolve_all(chat, std::slice::from_ref(input))?[0];
    let (id, hash) = input.id.as_ref().expect("an input is prepared with an id");
    if let Some(earlier) = known_ids::look_up(&mut *chat.tx, chat.key, &[id])?.pop().flatten() {
        earlier.check_same(id, *hash, &input.payload)?;
        return Ok(Sent { id: id.clone(), duplicate: true });
    }
    chat.create()?;
    conversations::reopen_if_ended(chat)?;
    known_ids::remember(chat, id, None, *hash)?;

    let due_at = (delay > Seconds::default()).then(|| chat.now.plus(delay));
    let ready = wake.then(|| due_at.map_or_else(|| chat.stamp().undelayed(), Stamp::first_of));
    let position = chat.ticket();
    chat.tx.execute(
        "INSERT INTO main.inbox (conversation, due_at, position, id, created_at, ready, format, details, payload)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
        args![
            chat.key,
            due_at.unwrap_or_default(),
            position,
            id,
            chat.now,
            ready,
            input.format,
            input.details.to_column()?,
            input.payload,
        ],
    )?;
    chat.touch(chat.now);
    if let Some(ready) = ready {
        ready::offer(chat, ready);
    }
    chat.emit("input.sent", json!({ "id": id, "wake": wake }))?;
    Ok(Sent { id: id.clone(), duplicate: false })
}
