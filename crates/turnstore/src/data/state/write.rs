//! Writing state. Through a turn, a change is staged until the turn commits.

use serde_json::json;
use turnstore_context::limits::check_id;

use crate::db::args;
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result};

operation! {
    /// Writes a state document, and gives its new revision. `expect` is the document's revision, or 0 for none.
    /// Through a turn it takes effect with the commit.
    change Store | Contact | Conversation => set_state(
        /// Its name.
        name: String,
        /// Its content.
        value: Json,
    ) -> u64;
    SetState {
        /// Through a turn, take effect now, whatever becomes of the turn.
        immediate: bool,
    }
}

impl Change for SetState {
    const CHECKS_EXPECT: bool = true;

    fn prepare(self, scope: &Scope) -> Result<Apply<u64>> {
        check_id("the name", &self.name)?;
        let value = Some(scope.engine.settings.storable("the value", &self.value)?);
        let edit = Edit { name: self.name, value, expect: self.expect, immediate: self.immediate == Some(true) };
        Ok(Box::new(move |chat| edit.apply(chat).map(|_| chat.work.state_revision)))
    }
}

operation! {
    /// Removes a state document, and says whether there was one. `expect` is the document's revision.
    /// Through a turn it takes effect with the commit.
    change Store | Contact | Conversation => delete_state(
        /// Its name.
        name: String
    ) -> bool;
    DeleteState {
        /// Through a turn, take effect now, whatever becomes of the turn.
        immediate: bool,
    }
}

impl Change for DeleteState {
    const CHECKS_EXPECT: bool = true;

    fn prepare(self, _: &Scope) -> Result<Apply<bool>> {
        let edit = Edit { name: self.name, value: None, expect: self.expect, immediate: self.immediate == Some(true) };
        Ok(Box::new(move |chat| edit.apply(chat)))
    }
}

struct Edit {
    name: String,
    /// None to delete.
    value: Option<Json>,
    expect: Option<u64>,
    immediate: bool,
}

impl Edit {
    /// Says whether anything changed.
    fn apply(&self, chat: &mut Locked<'_>) -> Result<bool> {
        if self.expect.is_some() || self.value.is_none() {
            let current = super::read::load(&mut *chat.tx, chat.key, chat.fence.as_ref(), &self.name)?;
            check_revision(&self.name, current.as_ref().map(|document| document.revision), self.expect)?;
            if current.is_none() && self.value.is_none() {
                return Ok(false);
            }
        }
        chat.create()?;
        chat.work.state_revision += 1;
        if chat.fence.is_some() && !self.immediate {
            // The first change keeps its `expect`, since later ones build on what the turn itself wrote.
            chat.tx.execute(
                "INSERT INTO main.staged_state (conversation, name, revision, updated_at, builds_on, value)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT (conversation, name) DO UPDATE SET revision = ?3, updated_at = ?4, value = ?6",
                args![chat.key, self.name, chat.work.state_revision, chat.now, self.expect, self.value],
            )?;
            return Ok(true);
        }
        if chat.fence.is_some() {
            chat.tx.execute(
                "DELETE FROM main.staged_state WHERE conversation = ?1 AND name = ?2",
                args![chat.key, self.name],
            )?;
        }
        write(chat, &self.name, chat.work.state_revision, self.value.as_ref())?;
        Ok(true)
    }
}

fn check_revision(name: &str, current: Option<u64>, expect: Option<u64>) -> Result<()> {
    match (current.unwrap_or(0), expect) {
        (current, Some(expect)) if current != expect => {
            Err(Error::conflict(format!("state {name:?} is at revision {current}, and the write expected {expect}")))
        }
        _ => Ok(()),
    }
}

fn write(chat: &mut Locked<'_>, name: &str, revision: u64, value: Option<&Json>) -> Result<()> {
    let Some(value) = value else {
        chat.tx.execute("DELETE FROM main.state WHERE conversation = ?1 AND name = ?2", args![chat.key, name])?;
        return chat.emit("state.deleted", json!({ "name": name }));
    };
    store(chat, name, revision, value)?;
    chat.emit("state.set", json!({ "name": name, "revision": revision }))
}

/// Writes a document's row, and tells nobody.
pub(crate) fn store(chat: &mut Locked<'_>, name: &str, revision: u64, value: &Json) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.state (conversation, name, revision, updated_at, value) VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (conversation, name) DO UPDATE SET revision = ?3, updated_at = ?4, value = ?5",
        args![chat.key, name, revision, chat.now, value],
    )
}

/// Makes the turn's changes take effect. One that built on a document that has changed since is a `conflict`.
pub(crate) fn commit_staged(chat: &mut Locked<'_>) -> Result<()> {
    let staged = chat.tx.rows(
        // Not a join, for which PostgreSQL may read all the conversation's documents.
        "SELECT name, (SELECT revision FROM main.state WHERE conversation = ?1 AND name = staged.name) AS current,
            builds_on, revision, value
        FROM main.staged_state AS staged WHERE conversation = ?1 ORDER BY staged.revision",
        args![chat.key],
    )?;
    if staged.is_empty() {
        return Ok(());
    }
    for mut row in staged {
        let (name, current): (String, Option<u64>) = (row.take()?, row.take()?);
        check_revision(&name, current, row.take()?)?;
        let mut revision = row.take()?;
        if current > Some(revision) {
            chat.work.state_revision += 1;
            revision = chat.work.state_revision;
        }
        write(chat, &name, revision, row.take::<Option<Json>>()?.as_ref())?;
    }
    discard_staged(chat)
}

pub(crate) fn discard_staged(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute("DELETE FROM main.staged_state WHERE conversation = ?1", args![chat.key])
}

/// Copies a conversation's documents into a fork.
pub(crate) fn copy(source: Hash, fork: &mut Locked<'_>) -> Result<()> {
    fork.tx.execute(
        "INSERT INTO main.state (conversation, name, revision, updated_at, value)
        SELECT ?2, name, revision + ?3, updated_at, value FROM main.state WHERE conversation = ?1",
        args![source, fork.key, fork.work.state_revision],
    )?;
    let last = fork.tx.value("SELECT max(revision) FROM main.state WHERE conversation = ?1", args![fork.key])?;
    fork.work.state_revision = last.unwrap_or(fork.work.state_revision);
    Ok(())
}
