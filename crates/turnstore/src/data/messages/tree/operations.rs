//! The operations on versions.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::branches;
use super::moves::{step_back, switch};
use crate::data::entry::Stored;
use crate::data::messages::{
    Appended, MediaAs, Placement, Prepared, Select, Writer, append, entries_of, known_ids, rows,
};
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Apply, Locked, Path};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Entry, Error, Format, Json, NewEntry, Result, Role};

operation! {
    /// Adds a new version of a message, and ends the current path at it. The old one stays, with all that followed it.
    /// To change a message in place, use `update`.
    change Conversation => edit(
        /// The id of the message.
        id: String,
        /// The new version: a message, or an array of messages that stand in its place.
        message: Json,
    ) -> Appended;
    Edit {
        /// Its format, if that is not the old one's.
        format: Format,
        /// An id for each new message, which makes a retry harmless.
        ids: Vec<String>,
        /// Who sent it, if that is not the old one's sender.
        sender: String,
        /// The caller's own JSON.
        metadata: Json,
        /// The role of an opaque message, if that is not the old one's.
        role: Role,
        /// The text of an opaque message, for lists and search.
        text: String,
    }
}

impl Change for Edit {
    fn prepare(self, _: &Scope) -> Result<Apply<Appended>> {
        let message = self.message.checked("the message")?;
        Ok(Box::new(move |chat| {
            let old = known_ids::locate(&mut *chat.tx, chat.place, &self.id)?;
            // A damaged message only reads as opaque.
            let format = self.format.unwrap_or(if old.details.damaged { Format::default() } else { old.format });
            let template = NewEntry {
                format: Some(format),
                sender: self.sender.clone().or(old.details.sender),
                origin: old.details.origin,
                metadata: self.metadata.clone(),
                role: self.role.or(Some(old.role).filter(|_| format == Format::Opaque)),
                text: self.text.clone(),
                ..NewEntry::new(message.clone())
            };
            let entries = entries_of(template, self.ids.clone())?;
            let mut messages =
                entries.iter().map(|entry| Prepared::new(chat.tx.settings, entry)).collect::<Result<Vec<_>>>()?;
            let first = messages
                .first_mut()
                .ok_or_else(|| Error::invalid("edit needs a message: to give none, use regenerate"))?;
            first.placement = Some(Placement::Beside(old.seq));
            append(chat, &messages, Writer::Caller)
        }))
    }
}

/// Where the current path ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Moved {
    /// The id of its last message, unless it is empty.
    pub last_id: Option<String>,
    /// The conversation's revision.
    pub revision: u64,
}

/// Moves the path by a message.
fn moving(id: String, go: fn(&mut Locked<'_>, u64) -> Result<()>) -> Result<Apply<Moved>> {
    Ok(Box::new(move |chat| {
        let seq = known_ids::locate(&mut *chat.tx, chat.place, &id)?.seq;
        go(chat, seq)?;
        let last = Select::on(&chat.log.path).newest(1).columns(&mut *chat.tx, chat.key, "id")?.pop();
        Ok(Moved { last_id: last.map(|mut row| row.take()).transpose()?, revision: chat.revision() })
    }))
}

operation! {
    /// Ends the current path before a message, so that the next append is a new version of it. Nothing is removed.
    change Conversation => regenerate(
        /// The id of the message.
        id: String
    ) -> Moved;
    Regenerate {}
}

impl Change for Regenerate {
    fn prepare(self, _: &Scope) -> Result<Apply<Moved>> {
        moving(self.id, step_back)
    }
}

operation! {
    /// Makes the current path what it was when it last went through a message.
    change Conversation => switch(
        /// The id of the message.
        id: String
    ) -> Moved;
    Switch {}
}

impl Change for Switch {
    fn prepare(self, _: &Scope) -> Result<Apply<Moved>> {
        moving(self.id, switch)
    }
}

operation! {
    /// Gives the versions of a message, with the message itself, oldest first.
    read Conversation => versions(
        /// The id of any of them.
        id: String
    ) -> Vec<Entry>;
    Versions {
        /// `ref` gives references in place of large images, audio and files.
        media: MediaAs,
    }
}

impl Versions {
    async fn run(self, scope: Scope) -> Result<Vec<Entry>> {
        let read = scope.read(move |tx, place| {
            let message = known_ids::require_as(&mut **tx, place, &self.id, self.media)?;
            let begun = branches::select(&mut **tx, place.key, "AND first_seq = ?2", args![message.seq])?.pop();
            let Some(branch) = begun else { return Ok(vec![message]) };
            let versions = branches::children(&mut **tx, place.key, branch.parent)?;
            let firsts = Path::of(versions.iter().map(|version| (version.first_seq, version.first_seq)));
            Select::on(&firsts).media_as(self.media).load_numbered(&mut **tx, place.key)
        });
        Ok(read.await?.into_iter().map(Entry::from).collect())
    }
}

/// A message with its place in the tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeEntry {
    /// The message.
    pub entry: Entry,
    /// The id of the message before it, unless it is a first one.
    pub parent: Option<String>,
    /// Whether it is on the current path.
    pub on_path: bool,
}

operation! {
    /// Gives the messages of every version, oldest first, each with the message before it.
    read Conversation => tree() -> Vec<TreeEntry>;
    Tree {
        /// Only those after this seq.
        after: u64,
        /// The most to give.
        limit: usize,
        /// `ref` gives references in place of large images, audio and files.
        media: MediaAs,
    }
}

impl Tree {
    async fn run(self, scope: Scope) -> Result<Vec<TreeEntry>> {
        let (after, limit) = (self.after.unwrap_or(0), self.limit.unwrap_or(usize::MAX));
        let read = scope.read(move |tx, place| {
            let sql = "SELECT path FROM main.conversations WHERE key = ?1 AND id IS NOT NULL";
            let Some(mut row) = tx.row(sql, args![place.key])? else { return Ok(Vec::new()) };
            let path: Path = row.take()?;
            let every_seq =
                if path.is_linear() { Path::default() } else { Path::of(Path::default().ranges().to_vec()) };
            let select = Select::on(&every_seq).after(after).oldest(limit).media_as(self.media);
            let page = select.load_numbered(&mut **tx, place.key)?;
            let parents = parents(&mut **tx, place.key, &page)?;
            let node =
                |(row, parent): (Stored, _)| TreeEntry { on_path: path.contains(row.seq), entry: row.into(), parent };
            Ok(page.into_iter().zip(parents).map(node).collect())
        });
        read.await
    }
}

/// The id of the parent of each of some messages that have neighbouring seqs.
fn parents(tx: &mut dyn Tx, key: Hash, page: &[Stored]) -> Result<Vec<Option<String>>> {
    let Some((first, last)) = page.first().zip(page.last()) else { return Ok(Vec::new()) };
    let begun = branches::select(tx, key, "AND first_seq BETWEEN ?2 AND ?3", args![first.seq, last.seq])?;
    let follows: HashMap<u64, u64> = begun.iter().map(|branch| (branch.first_seq, branch.parent)).collect();
    let parent = |row: &Stored| {
        // It is the last message up to this seq.
        let seq = follows.get(&row.seq).copied().unwrap_or(row.seq - 1);
        match page[..page.partition_point(|row| row.seq <= seq)].last() {
            Some(parent) => Ok(Some(parent.id.clone())),
            None => rows::last_id_through(tx, key, seq),
        }
    };
    page.iter().map(parent).collect()
}
