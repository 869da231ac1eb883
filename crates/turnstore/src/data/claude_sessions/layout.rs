//! Which conversation holds a transcript, and its state documents under `claude/`:
//!
//! - `head/PROJECT`: whose transcript it is, and where it ends.
//! - `part/NUMBER`: the lines of one append, in order.
//! - `link/UUID`: what a line follows. It also shows that the line is stored.
//! - `summary/SDK`: what an SDK has folded the lines into.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_id;

use crate::db::{Tx, args};
use crate::kernel::ids::{Hash, Place, hash};
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Json, Result};

const HEADS: &str = "claude/head/";
pub(super) const PARTS: &str = "claude/part/";

/// The SDK's `SessionKey`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Key {
    pub project: String,
    pub session: String,
    pub subpath: Option<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Head {
    pub key: Key,
    pub parts: u64,
    /// That of the newest message.
    pub link: Link,
    /// The id of the newest response, and its output tokens so far.
    pub billed: Option<(String, u64)>,
    pub subpaths: Vec<String>,
}

/// The ids of the nearest message and the nearest prompt among a line and its ancestors. Empty text stands for none.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Link {
    pub message: String,
    pub prompt: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Part {
    /// Its messages all come after this seq.
    pub after_seq: u64,
    pub lines: Vec<StoredLine>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredLine {
    Whole(Json),
    /// The `index`th line of a message. Its own links let the lines around it be joined, once the message is removed.
    Message {
        id: String,
        index: usize,
        uuid: Option<String>,
        parent: Option<String>,
    },
}

/// A message's bookkeeping.
#[derive(Serialize, Deserialize)]
pub(super) struct Bookkeeping {
    pub claude_lines: Vec<EmptiedLine>,
}

/// A line without its content, which begins at a block of the message.
#[derive(Serialize, Deserialize)]
pub(super) struct EmptiedLine {
    pub line: Json,
    pub first_block: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    /// How many parts it covers.
    pub parts: u64,
    pub data: Json,
}

/// Where a line has its content: it is a message, or else a queued prompt.
pub(super) fn content_keys(is_message: bool) -> &'static [&'static str] {
    if is_message { &["message", "content"] } else { &["attachment", "prompt"] }
}

pub(super) fn head_name(project: &str) -> String {
    format!("{HEADS}{}", digest(&[project]))
}

pub(super) fn part_name(number: u64) -> String {
    format!("{PARTS}{number:010}")
}

pub(super) fn link_name(uuid: &str) -> String {
    format!("claude/link/{}", digest(&[uuid]))
}

pub(super) fn summary_name(sdk: &str) -> String {
    format!("claude/summary/{}", digest(&[sdk]))
}

fn digest(texts: &[&str]) -> String {
    let bytes: Vec<&[u8]> = texts.iter().map(|text| text.as_bytes()).collect();
    hash(&bytes)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Key {
    pub fn new(project: String, session: String, subpath: Option<String>) -> Result<Self> {
        check_id("the project key", &project)?;
        check_id("the session's id", &session)?;
        subpath.iter().try_for_each(|subpath| check_id("the subpath", subpath))?;
        Ok(Self { project, session, subpath })
    }

    pub fn main(&self) -> Self {
        Self { subpath: None, ..self.clone() }
    }

    /// The conversation's id, and the one that it takes if another project has a session with the same id.
    pub fn conversation_ids(&self) -> [String; 2] {
        // As an import of the session's files names it.
        let agent = self.subpath.as_deref().map(|path| path.strip_prefix("subagents/agent-").unwrap_or(path));
        let plain = agent.map_or(self.session.clone(), |agent| format!("{}/{agent}", self.session));
        let apart = format!("{plain}@{}", digest(&[&self.project, self.subpath.as_deref().unwrap_or_default()]));
        [plain, apart]
    }

    /// The conversation that holds the transcript, with its head, or the one that is to hold it.
    pub fn locate(&self, tx: &mut dyn Tx, within: &Place) -> Result<(Arc<Place>, Option<Head>)> {
        let [plain, apart] = self.conversation_ids().map(|id| Place::new(within.namespace.clone(), Some(id)));
        plain.check()?;
        let first = Head::load(tx, plain.key)?;
        if first.as_ref().is_some_and(|head| head.key == *self) {
            return Ok((plain, first));
        }
        let second = Head::load(tx, apart.key)?.filter(|head| head.key == *self);
        Ok((if first.is_none() && second.is_none() { plain } else { apart }, second))
    }
}

impl Head {
    pub fn load(tx: &mut dyn Tx, key: Hash) -> Result<Option<Self>> {
        Ok(between(tx, key, HEADS, HEADS)?.pop())
    }

    pub fn save(&self, chat: &mut Locked<'_>) -> Result<()> {
        let name = head_name(&self.key.project);
        put(chat, &name, self)?;
        chat.emit("state.set", serde_json::json!({ "name": name, "revision": chat.work.state_revision }))
    }
}

/// The handle to write through, which is the caller's own if that is a turn of this conversation.
pub(super) fn scope_at(scope: &Scope, place: &Place) -> Scope {
    if scope.place.key == place.key { scope.clone() } else { scope.conversation(place.id().to_owned()) }
}

/// The documents under a prefix, from a name on.
pub(super) fn between<T: DeserializeOwned>(tx: &mut dyn Tx, key: Hash, prefix: &str, from: &str) -> Result<Vec<T>> {
    let sql = "SELECT value FROM main.state WHERE conversation = ?1 AND name >= ?2 AND name < ?3 ORDER BY name";
    tx.list(sql, args![key, from, format!("{prefix}~")], |mut row| row.take::<Json>()?.decode())
}

/// Writes a document at once, in a turn too, and with no event of its own.
pub(super) fn put(chat: &mut Locked<'_>, name: &str, value: &impl Serialize) -> Result<()> {
    chat.work.state_revision += 1;
    crate::data::state::store(chat, name, chat.work.state_revision, &Json::encode(value)?)
}
