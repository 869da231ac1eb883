//! A folder with an export of each conversation, kept up to date by the events.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::NewFile;
use super::file::write_error;
use super::lines::Lines;
use crate::admin::tables;
use crate::db::{Tx, args};
use crate::kernel::engine::on_a_thread;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{ConversationInfo, Error, ErrorCode, Result};

/// How much of an id a file's name shows.
const NAME_CHARS: usize = 60;

/// What a mirror changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mirrored {
    /// How many files were written.
    pub written: u64,
    /// How many were removed, since their conversations are deleted.
    pub removed: u64,
    /// The event that the folder is up to date with. Wait for one after it, and call again.
    pub cursor: u64,
}

operation! {
    /// Brings a folder up to date, which holds an export of each conversation of the namespace. It writes only the
    /// files of those that have changed since the last call.
    read Store => mirror(
        /// The folder.
        folder: String
    ) -> Mirrored;
    Mirror {
        /// Only these conversations.
        conversations: Vec<String>,
    }
}

/// What a folder was last brought up to.
#[derive(PartialEq, Serialize, Deserialize)]
struct Mark {
    cursor: u64,
    /// When that event happened, which tells one store's feed from another's.
    at: Option<i64>,
    conversations: Option<Vec<String>>,
}

impl Mirror {
    async fn run(self, scope: Scope) -> Result<Mirrored> {
        super::refuse_stream(Path::new(&self.folder))?;
        on_a_thread(|| tables::all().map(drop)).await?;
        crate::kernel::events::number(&scope.engine, &scope.place.namespace).await?;
        scope.read(move |tx, place| self.update(&mut **tx, place)).await
    }

    fn update(&self, tx: &mut dyn Tx, own: &Place) -> Result<Mirrored> {
        let (folder, namespace) = (Path::new(&self.folder), own.namespace.as_str());
        // Namespaces can share a folder, as each one's files end in its own tag.
        let tag = format!("{:08x}", u128::from_be_bytes(own.key) as u32);
        let mark_file = folder.join(format!(".turnstore-mirror-{tag}"));
        let saved: Option<Mark> = fs::read(&mark_file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let cursor =
            tx.value("SELECT max(position) FROM main.events WHERE namespace = ?1", args![namespace])?.unwrap_or(0);
        let mut mirrored = Mirrored { cursor, ..Mirrored::default() };
        let now = self.mark(tx, namespace, cursor)?;
        if saved.as_ref() == Some(&now) {
            return Ok(mirrored);
        }

        if let Some(saved) = &saved {
            let at = self.mark(tx, namespace, saved.cursor)?.at;
            if saved.cursor > cursor || (at.is_some() && at != saved.at) {
                return Err(Error::conflict(format!(
                    "{} mirrors another store, or a later state of this one: choose another folder, or remove {} to write over it",
                    folder.display(),
                    mark_file.display()
                )));
            }
        }

        let mut update = |tx: &mut dyn Tx, id: String| {
            if self.conversations.as_ref().is_some_and(|chosen| !chosen.contains(&id)) {
                return Ok(());
            }
            let place = Place::new(namespace.to_owned(), Some(id));
            let path = folder.join(file_name(&place, &tag));
            match ConversationInfo::load(tx, &place) {
                Err(error) if error.code() == ErrorCode::NotFound => mirrored.removed += remove(&path)?,
                found => {
                    found.and_then(|_| write(tx, &place, &path))?;
                    mirrored.written += 1;
                }
            }
            Ok(())
        };
        match saved {
            Some(saved) if saved.at.is_some() && saved == self.mark(tx, namespace, saved.cursor)? => {
                let sql = "SELECT DISTINCT conversation_id FROM main.events
                    WHERE namespace = ?1 AND position > ?2 AND conversation_id IS NOT NULL";
                let changed: Vec<String> = tx.list(sql, args![namespace, saved.cursor], |mut row| row.take())?;
                changed.into_iter().try_for_each(|id| update(tx, id))?;
            }
            // The events no longer say what has changed.
            _ => {
                tables::each_conversation(tx, namespace, update)?;
                for (path, key_start) in files_of(folder, &tag) {
                    if was_deleted(tx, key_start)? {
                        mirrored.removed += remove(&path)?;
                    }
                }
            }
        }
        let file = NewFile::create(tx, &mark_file, true)?;
        file.open()?.write_all(crate::Json::encode(&now)?.as_str().as_bytes()).map_err(write_error)?;
        file.publish().map(|()| mirrored)
    }

    fn mark(&self, tx: &mut dyn Tx, namespace: &str, cursor: u64) -> Result<Mark> {
        let sql = "SELECT created_at FROM main.events WHERE namespace = ?1 AND position = ?2";
        Ok(Mark { cursor, at: tx.value(sql, args![namespace, cursor])?, conversations: self.conversations.clone() })
    }
}

/// The hash keeps ids apart on any file system. The rest is for people.
fn file_name(place: &Place, tag: &str) -> String {
    let letters = place.id().chars().take(NAME_CHARS);
    let shown: String = letters.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }).collect();
    format!("{shown}-{:024x}-{tag}.jsonl", u128::from_be_bytes(place.key) >> 32)
}

/// The namespace's files, each with the start of its conversation's key.
fn files_of(folder: &Path, tag: &str) -> impl Iterator<Item = (PathBuf, u128)> {
    let (ending, entries) = (format!("-{tag}.jsonl"), fs::read_dir(folder).into_iter().flatten().flatten());
    entries.filter_map(move |entry| {
        let name = entry.file_name();
        let (_, hash) = name.to_str()?.strip_suffix(&ending)?.rsplit_once('-')?;
        Some((entry.path(), u128::from_str_radix(hash, 16).ok()? << 32))
    })
}

/// A conversation that this store never had is not deleted, and its file may be the last copy.
fn was_deleted(tx: &mut dyn Tx, key_start: u128) -> Result<bool> {
    let sql = "SELECT revision FROM main.conversations WHERE key BETWEEN ?1 AND ?2 AND id IS NULL";
    let (first, last) = (key_start.to_be_bytes(), (key_start | u128::from(u32::MAX)).to_be_bytes());
    Ok(tx.value::<u64>(sql, args![first, last])?.is_some())
}

fn write(tx: &mut dyn Tx, place: &Place, path: &Path) -> Result<()> {
    let file = NewFile::create_one_of_many(tx, path, true)?;
    let mut lines = Lines::new(file.open()?, false);
    lines.begin()?;
    lines.rows_of(tx, place)?;
    lines.end()?;
    lines.finish()?;
    file.publish()
}

fn remove(path: &Path) -> Result<u64> {
    if path.exists() { fs::remove_file(path).map(|()| 1).map_err(write_error) } else { Ok(0) }
}
