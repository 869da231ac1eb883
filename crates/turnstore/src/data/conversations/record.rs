//! A conversation's record: starting one, reading it, and its metadata.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::ContactFields;
use crate::data::entry::metadata::{self, merged};
use crate::db::{Row, Tx, args};
use crate::kernel::ids::{Place, hash, id_from, new_id};
use crate::kernel::lock::{Apply, Guard, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::kernel::time::Stamp;
use crate::{Direction, Entry, Json, Result, Status, Time};

/// What is known of a conversation without reading its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ConversationInfo {
    /// The caller's id for it.
    pub id: String,
    /// Whether it has ended.
    pub status: Status,
    /// Rises with each write to its messages or metadata.
    pub revision: u64,
    /// How many messages its current path has.
    pub message_count: u64,
    /// When it was made.
    pub created_at: Time,
    /// When its messages last changed, or input last arrived.
    pub updated_at: Time,
    /// When it ended, unless it is active.
    pub ended_at: Option<Time>,
    /// The caller's id for the other side.
    pub contact: Option<String>,
    /// The contact's name.
    pub contact_name: Option<String>,
    /// Which side began it.
    pub direction: Option<Direction>,
    /// The text of the last user message, up to 500 characters.
    pub last_user_message: Option<String>,
    /// The turn that is running, waiting or suspended.
    pub turn: Option<String>,
    /// The caller's own JSON object.
    pub metadata: Json,
    /// Its last messages, oldest first, if `list` was asked for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_messages: Option<Vec<Entry>>,
    /// Its shareable summary, if `list` was asked for it and there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
}

impl ConversationInfo {
    pub(crate) const COLUMNS: &str = "updated, id, status, revision, message_count, created_at, ended_at,
        contact, contact_name, direction, last_user_text, turn, metadata";

    /// Reads [`Self::COLUMNS`], and gives the conversation's place in a list too.
    pub(crate) fn from_row(mut row: Row) -> Result<(Stamp, Self)> {
        let updated: Stamp = row.take()?;
        let info = Self {
            id: row.take()?,
            status: row.take()?,
            revision: row.take()?,
            message_count: row.take()?,
            created_at: row.take()?,
            updated_at: updated.time(),
            ended_at: row.take()?,
            contact: row.take()?,
            contact_name: row.take()?,
            direction: row.take()?,
            last_user_message: row.take()?,
            turn: row.take()?,
            metadata: row.take::<Option<Json>>()?.unwrap_or_else(|| json!({}).into()),
            last_messages: None,
            summary: None,
        };
        Ok((updated, info))
    }

    /// Reads the saved row.
    pub(crate) fn load(tx: &mut dyn Tx, place: &Place) -> Result<Self> {
        let sql = format!("SELECT {} FROM main.conversations WHERE key = ?1 AND namespace IS NOT NULL", Self::COLUMNS);
        Ok(Self::from_row(tx.row(&sql, args![place.key])?.ok_or_else(|| place.not_found())?)?.1)
    }
}

/// What `start` did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Started {
    /// The conversation's id.
    pub id: String,
    /// Whether it was there already, in which case nothing changed.
    pub existed: bool,
}

operation! {
    /// Makes an empty conversation, unless it exists.
    guarded Store => start() -> Started;
    Start {
        /// Its id. A new one is made if none is given.
        id: String,
        /// The caller's own JSON object.
        metadata: Json,
        /// The caller's id for the other side.
        contact: String,
        /// The contact's name, for people.
        contact_name: String,
        /// Which side began it.
        direction: Direction,
        /// When it began, for history from elsewhere.
        created_at: Time,
    }
}

impl Start {
    async fn run(self, scope: Scope) -> Result<Started> {
        let guard = Guard::of(&self)?;
        let id = match (self.id, &self.key) {
            (Some(id), _) => id,
            // A retry must find the conversation that its key is kept with.
            (None, Some(key)) => id_from("chat", hash(&[scope.place.namespace.as_bytes(), key.as_bytes()])),
            (None, None) => new_id("chat")?,
        };
        let scope = scope.conversation(id);
        scope.place.check()?;
        let metadata =
            self.metadata.map(|metadata| metadata::storable(&scope.engine.settings, &metadata)).transpose()?;
        let contact = ContactFields { id: self.contact, name: self.contact_name, direction: self.direction };
        let contact = contact.checked(&scope.engine.settings)?;
        let apply = move |chat: &mut Locked<'_>| {
            let existed = chat.exists();
            if !existed {
                chat.create_at(self.created_at.unwrap_or(chat.now))?;
                metadata.iter().try_for_each(|metadata| write_metadata(chat, metadata))?;
                contact.write(chat)?;
            }
            Ok(Started { id: chat.place.id().to_owned(), existed })
        };
        scope.change(guard, Box::new(apply)).await
    }
}

operation! {
    /// Gives the conversation's record, or `not_found`.
    read Conversation => info() -> ConversationInfo;
    Info {}
}

impl Info {
    async fn run(self, scope: Scope) -> Result<ConversationInfo> {
        scope.read(|tx, place| ConversationInfo::load(&mut **tx, place)).await
    }
}

operation! {
    /// Replaces the conversation's metadata, and gives the new revision.
    change Conversation => set_metadata(
        /// A JSON object.
        metadata: Json
    ) -> u64;
    SetMetadata {
        /// Keep the keys that are not named, and remove those set to `null`.
        merge: bool,
    }
}

impl Change for SetMetadata {
    fn prepare(self, scope: &Scope) -> Result<Apply<u64>> {
        let given = metadata::storable(&scope.engine.settings, &self.metadata)?;
        Ok(Box::new(move |chat| {
            chat.create()?;
            let metadata = match self.merge {
                Some(true) => merged(&ConversationInfo::load(&mut *chat.tx, chat.place)?.metadata, &given)?,
                _ => given.clone(),
            };
            write_metadata(chat, &metadata)?;
            chat.revise();
            chat.emit("conversation.updated", json!({}))?;
            Ok(chat.revision())
        }))
    }
}

pub(super) fn write_metadata(chat: &mut Locked<'_>, metadata: &Json) -> Result<()> {
    chat.tx.execute("UPDATE main.conversations SET metadata = ?2 WHERE key = ?1", args![chat.key, metadata])
}
