//! Pins: named blocks that are in every request.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::default_pin_place;
use turnstore_context::limits::check_id;

use super::Content;
use crate::data::conversations::is_personal;
use crate::db::{Row, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Json, Result, Time};

/// The pins in the requests of conversation `?1`: those of its namespace, whose key is `?2`, of its contact, and its own.
pub(super) const IN_REQUEST: &str = concat!(
    "SELECT name, content, position, tail, updated_at, 0 AS rank FROM main.pins WHERE conversation = ?2
    UNION ALL SELECT name, content, position, tail, updated_at, 1 FROM main.pins WHERE conversation = (
        SELECT (SELECT key FROM main.conversations WHERE namespace IS NULL AND contact = c.contact AND id = c.namespace)
        FROM main.conversations c WHERE key = ?1 AND ",
    is_personal!(),
    ") UNION ALL SELECT name, content, position, tail, updated_at, 2 FROM main.pins WHERE conversation = ?1 ORDER BY rank"
);

const SELECT: &str = "SELECT name, content, position, tail, updated_at FROM main.pins
    WHERE conversation = ?1 ORDER BY tail, position, name";

/// A named block that is in every request, and is never trimmed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pin {
    /// Its name.
    pub name: String,
    /// Text, or a list of parts.
    pub content: Json,
    /// Lower comes first.
    pub order: i64,
    /// Whether it goes after the history.
    pub tail: bool,
    /// When it last changed.
    pub updated_at: Time,
}

impl Pin {
    pub(super) fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            name: row.take()?,
            content: row.take()?,
            order: row.take()?,
            tail: row.take()?,
            updated_at: row.take()?,
        })
    }
}

operation! {
    /// Puts a block in every request, in place of the pin with that name. The pin `system` is the system prompt, and the
    /// others are tagged user-role blocks. The pins of a namespace or a contact are in the requests of all its conversations.
    change Store | Contact | Conversation => pin(
        /// Its name. `system`, `runtime`, `identity`, `project`, `task` and `skills` sort that way, before any others.
        name: String,
        /// Text, or a list of text, image and file parts.
        content: Content,
    ) -> Pin;
    SetPin {
        /// Lower comes first. The well-known names have 0 to 60 in steps of 10, and others 100. A pin keeps its order.
        order: i64,
        /// Put it after the history, where a change does not spoil the prompt cache. `memory` goes there unless set.
        tail: bool,
    }
}

impl Change for SetPin {
    fn prepare(self, scope: &Scope) -> Result<Apply<Pin>> {
        check_id("the name", &self.name)?;
        let content = self.content.storable(&scope.engine.settings, Some(&self.name))?;
        Ok(Box::new(move |chat| {
            let content = Content::resolve(chat, &content)?;
            let sql =
                "SELECT name, content, position, tail, updated_at FROM main.pins WHERE conversation = ?1 AND name = ?2";
            let old = chat.tx.row(sql, args![chat.key, self.name])?.map(Pin::from_row).transpose()?;
            let (order, tail) = old.as_ref().map_or_else(|| default_pin_place(&self.name), |old| (old.order, old.tail));
            let (order, tail) = (self.order.unwrap_or(order), self.tail.unwrap_or(tail));
            // Programs pin the same prompt before every request.
            if let Some(old) =
                old.filter(|old| (old.order, old.tail, old.content.as_str()) == (order, tail, content.as_str()))
            {
                return Ok(old);
            }
            chat.create()?;
            chat.tx.execute(
                "INSERT INTO main.pins (conversation, name, position, tail, updated_at, content) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT (conversation, name) DO UPDATE SET position = ?3, tail = ?4, updated_at = ?5, content = ?6",
                args![chat.key, self.name, order, tail, chat.now, content],
            )?;
            chat.revise();
            chat.emit("pin.set", json!({ "name": self.name, "revision": chat.log.revision }))?;
            Ok(Pin { name: self.name.clone(), content, order, tail, updated_at: chat.now })
        }))
    }
}

operation! {
    /// Gives its own pins, in the order in which a request has them.
    read Store | Contact | Conversation => pins() -> Vec<Pin>;
    Pins {}
}

impl Pins {
    async fn run(self, scope: Scope) -> Result<Vec<Pin>> {
        scope.read(|tx, place| tx.list(SELECT, args![place.key], Pin::from_row)).await
    }
}

operation! {
    /// Removes a pin, and says whether there was one.
    change Store | Contact | Conversation => unpin(
        /// Its name.
        name: String
    ) -> bool;
    Unpin {}
}

impl Change for Unpin {
    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        Ok(Box::new(move |chat| {
            let sql = "DELETE FROM main.pins WHERE conversation = ?1 AND name = ?2 RETURNING tail";
            if chat.tx.row(sql, args![chat.key, self.name])?.is_none() {
                return Ok(false);
            }
            chat.revise();
            chat.emit("pin.removed", json!({ "name": self.name, "revision": chat.log.revision }))?;
            Ok(true)
        }))
    }
}

pub(super) fn copy(source: Hash, fork: &mut Locked<'_>) -> Result<()> {
    fork.tx.execute(
        "INSERT INTO main.pins (conversation, name, position, tail, updated_at, content)
        SELECT ?2, name, position, tail, updated_at, content FROM main.pins WHERE conversation = ?1",
        args![source, fork.key],
    )
}
