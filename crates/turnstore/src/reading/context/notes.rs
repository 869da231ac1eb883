//! Notes: blocks that are in requests until the model has answered one that held them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use turnstore_context::limits::check_id;

use super::Content;
use crate::data::feature::ForkSource;
use crate::db::{Row, args};
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Json, Result, Time};

pub(super) const SELECT: &str =
    "SELECT id, content, origin, created_at, spent_after FROM main.notes WHERE conversation = ?1 ORDER BY id";

/// A block that is in requests until the model has answered one that held it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Note {
    /// Its number, which is higher for later notes.
    pub id: u64,
    /// Text, or a list of parts.
    pub content: Json,
    /// Where it came from.
    pub origin: Option<String>,
    /// When it was added.
    pub created_at: Time,
}

/// A note, with the last seq of the request that spent it.
pub(super) fn from_row(mut row: Row) -> Result<(Note, Option<u64>)> {
    Ok((Note { id: row.take()?, content: row.take()?, origin: row.take()?, created_at: row.take()? }, row.take()?))
}

operation! {
    /// Puts a block after the history in every request, until a reply is stored with the receipt of one that held it.
    change Conversation => note(
        /// Text, or a list of text, image and file parts.
        content: Content
    ) -> Note;
    AddNote {
        /// Where it came from, such as `guidance` or `recall`. The model sees it in the note's tag.
        origin: String,
    }
}

impl Change for AddNote {
    fn prepare(self, scope: &Scope) -> Result<Apply<Note>> {
        self.origin.iter().try_for_each(|origin| check_id("the origin", origin))?;
        let content = self.content.storable(&scope.engine.settings, None)?;
        Ok(Box::new(move |chat| {
            Content::resolve(chat, &content).and_then(|it| add_note(chat, &it, self.origin.clone()))
        }))
    }
}

/// Adds a note whose content is fit to be stored.
pub(crate) fn add_note(chat: &mut Locked<'_>, content: &Json, origin: Option<String>) -> Result<Note> {
    chat.create()?;
    let id = chat.ticket();
    chat.tx.execute(
        "INSERT INTO main.notes (conversation, id, created_at, origin, content, added_after)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        args![chat.key, id, chat.now, origin, content, chat.log.end()],
    )?;
    chat.revise();
    chat.emit("note.added", json!({ "id": id, "revision": chat.log.revision }))?;
    Ok(Note { id, content: content.clone(), origin, created_at: chat.now })
}

operation! {
    /// Gives the notes that are not spent, oldest first.
    read Conversation => notes() -> Vec<Note>;
    Notes {}
}

impl Notes {
    async fn run(self, scope: Scope) -> Result<Vec<Note>> {
        let all = scope.read(|tx, place| tx.list(SELECT, args![place.key], from_row)).await?;
        Ok(all.into_iter().filter(|(_, spent_after)| spent_after.is_none()).map(|(note, _)| note).collect())
    }
}

operation! {
    /// Removes a note that is not spent, and says whether there was one.
    change Conversation => remove_note(
        /// Its number.
        id: u64
    ) -> bool;
    RemoveNote {}
}

impl Change for RemoveNote {
    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        Ok(Box::new(move |chat| {
            let sql = "DELETE FROM main.notes WHERE conversation = ?1 AND id = ?2 AND spent_after IS NULL RETURNING id";
            if chat.tx.row(sql, args![chat.key, self.id])?.is_none() {
                return Ok(false);
            }
            chat.revise();
            chat.emit("note.removed", json!({ "id": self.id, "revision": chat.log.revision }))?;
            Ok(true)
        }))
    }
}

pub(super) fn copy(from: &ForkSource<'_>, fork: &mut Locked<'_>) -> Result<()> {
    // The ids are tickets, which the fork's key must not have given before.
    let (key, tickets) = (fork.key, fork.work.last_ticket);
    let args = args![from.place.key, key, tickets, from.shift, from.until];
    let (columns, values) = (
        "conversation, id, created_at, added_after, origin, spent_after, content",
        "?2, id + ?3, created_at, added_after + ?4, origin, spent_after + ?4, content",
    );
    let notes = format!("INSERT INTO main.notes ({columns}) SELECT {values} FROM main.notes WHERE conversation = ?1");
    fork.tx.execute(&notes, &args[..4])?;
    let spent = format!(
        "INSERT INTO main.spent_notes (seq, {columns}) SELECT seq + ?4, {values} FROM main.spent_notes
        WHERE conversation = ?1 AND seq <= ?5"
    );
    fork.tx.execute(&spent, args)?;
    let sql = "SELECT last_ticket FROM main.conversations WHERE key = ?1";
    fork.work.last_ticket += fork.tx.value::<u64>(sql, &args[..1])?.unwrap_or(0);
    Ok(())
}
