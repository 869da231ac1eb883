//! API keys: who may reach a namespace through the HTTP server. Only their hashes are stored.

pub(crate) mod feature;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_id;

use crate::db::{Row, args};
use crate::kernel::ids::{Hash, hash, new_id};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result, Seconds, Time};

const COLUMNS: &str = "id, namespace, name, read_only, private_summaries, created_at,
    conversation_id, tool_activity, reasoning, expires_at";
/// The condition for a key that still works at the time `?1`.
const IS_LIVE: &str = "(expires_at IS NULL OR expires_at > ?1)";
/// How long a conversation key lasts unless its maker says.
const CONVERSATION_KEY_LIFETIME: Seconds = Seconds::new(3600);

/// An API key, without its secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct KeyInfo {
    /// What it is revoked by, and called in the server's log.
    pub id: String,
    /// The one namespace that it opens.
    pub namespace: String,
    /// What it is for.
    pub name: Option<String>,
    /// Whether it may only read.
    pub read_only: bool,
    /// Whether it may reach the owner's private summaries.
    pub private_summaries: bool,
    /// When it was made.
    pub created_at: Time,
    /// For a conversation key, the one conversation in which it reads what was said.
    pub conversation: Option<String>,
    /// Whether it sees tool calls and their results.
    pub tool_activity: bool,
    /// Whether it sees the model's reasoning.
    pub reasoning: bool,
    /// When it stops working, if ever.
    pub expires_at: Option<Time>,
}

impl KeyInfo {
    fn from_row(mut row: Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            namespace: row.take()?,
            name: row.take()?,
            read_only: row.take()?,
            private_summaries: row.take()?,
            created_at: row.take()?,
            conversation: row.take()?,
            tool_activity: row.take()?,
            reasoning: row.take()?,
            expires_at: row.take()?,
        })
    }
}

/// A key that has just been made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NewKey {
    /// What a client sends as its bearer token. It cannot be read again.
    pub secret: String,
    /// Its record.
    pub key: KeyInfo,
}

/// 256 random bits, so a fast hash of them is enough. The prefix lets scanners know a leaked one.
pub fn new_secret() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| Error::unavailable(format!("no random numbers: {error}")))?;
    Ok(format!("tsk_{}", blake3::Hash::from(bytes).to_hex()))
}

fn hash_of(secret: &str) -> Hash {
    hash(&[b"api key", secret.as_bytes()])
}

operation! {
    /// Makes a key with which the HTTP server opens this namespace, and no other. With `conversation` it is fit for a
    /// browser: it reads what the user and the assistant said there, and nothing else.
    write Store => create_key() -> NewKey;
    CreateKey {
        /// What it is for.
        name: String,
        /// It may only read.
        read_only: bool,
        /// It may reach the owner's private summaries.
        private_summaries: bool,
        /// The one conversation that it reads. It need not exist yet, and deleting it revokes the key.
        conversation: String,
        /// How long it works: for a conversation key an hour unless set, and for any other until it is revoked.
        expires_in: Seconds,
        /// A conversation key also sees tool calls and their results.
        tool_activity: bool,
        /// A conversation key also sees the model's reasoning.
        reasoning: bool,
    }
}

impl CreateKey {
    async fn run(self, scope: Scope) -> Result<NewKey> {
        self.check()?;
        let (id, secret, namespace) = (new_id("key")?, new_secret()?, scope.place.namespace.clone());
        let (hash, is_narrow) = (hash_of(&secret), self.conversation.is_some());
        let lifetime = self.expires_in.or(is_narrow.then_some(CONVERSATION_KEY_LIFETIME));
        let (read_only, private) = (is_narrow || self.read_only == Some(true), self.private_summaries == Some(true));
        let [tools, reasoning] = [self.tool_activity, self.reasoning].map(|asked| !is_narrow || asked == Some(true));
        let sql = format!(
            "INSERT INTO main.api_keys (secret_hash, {COLUMNS})
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) RETURNING {COLUMNS}"
        );
        let insert = scope.engine.write(move |tx| {
            let now = tx.time()?;
            tx.execute("DELETE FROM main.api_keys WHERE expires_at <= ?1", args![now])?;
            let (name, conversation, end) = (&self.name, &self.conversation, lifetime.map(|span| now.plus(span)));
            let row = tx.row(
                &sql,
                args![hash, id, namespace, name, read_only, private, now, conversation, tools, reasoning, end],
            )?;
            KeyInfo::from_row(row.ok_or_else(|| Error::unavailable("the key was not stored"))?)
        });
        Ok(NewKey { key: insert.await?, secret })
    }

    fn check(&self) -> Result<()> {
        self.name.iter().try_for_each(|name| check_id("the key's name", name))?;
        self.conversation.iter().try_for_each(|id| check_id("the key's conversation", id))?;
        let fault = match self.conversation {
            _ if self.expires_in == Some(Seconds::default()) => "expires_in must be more than zero",
            Some(_) if self.read_only == Some(false) => "a key for one conversation can only read",
            Some(_) if self.private_summaries == Some(true) => "a key for one conversation has no private summaries",
            None if self.tool_activity.or(self.reasoning).is_some() => {
                "tool_activity and reasoning are for a key to one conversation: give the conversation"
            }
            // A variable that was left empty must not put a key to the whole namespace in a browser.
            None if self.expires_in.is_some() && self.read_only.is_none() => {
                "the conversation is missing. For a key to the whole namespace that expires, set read_only to true or false"
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(fault))
    }
}

operation! {
    /// Lists the API keys that have not expired, oldest first.
    read Store => list_keys() -> Vec<KeyInfo>;
    ListKeys {
        /// Of every namespace, not only this one.
        all_namespaces: bool,
    }
}

impl ListKeys {
    async fn run(self, scope: Scope) -> Result<Vec<KeyInfo>> {
        let here = if self.all_namespaces == Some(true) { "" } else { "AND namespace = ?2" };
        let sql = format!("SELECT {COLUMNS} FROM main.api_keys WHERE {IS_LIVE} {here} ORDER BY created_at, id");
        let read = scope.read(move |tx, place| {
            let now = tx.time()?;
            tx.list(&sql, args![now, place.namespace], KeyInfo::from_row)
        });
        read.await
    }
}

operation! {
    /// Gives the API key that a secret belongs to, whatever its namespace, unless there is none or it has expired.
    read Store => find_key(
        /// What `create_key` gave.
        secret: String
    ) -> Option<KeyInfo>;
    FindKey {}
}

impl FindKey {
    async fn run(self, scope: Scope) -> Result<Option<KeyInfo>> {
        let (hash, sql) = (
            hash_of(&self.secret),
            format!("SELECT {COLUMNS} FROM main.api_keys WHERE {IS_LIVE} AND secret_hash = ?2"),
        );
        let read = scope.read(move |tx, _| {
            let now = tx.time()?;
            tx.row(&sql, args![now, hash])?.map(KeyInfo::from_row).transpose()
        });
        read.await
    }
}

operation! {
    /// Deletes an API key, whatever its namespace, and gives its record. Every server refuses it within a second.
    write Store => revoke_key(
        /// The key's id.
        id: String
    ) -> KeyInfo;
    RevokeKey {}
}

impl RevokeKey {
    async fn run(self, scope: Scope) -> Result<KeyInfo> {
        let sql = format!("DELETE FROM main.api_keys WHERE id = ?1 RETURNING {COLUMNS}");
        let delete = scope.engine.write(move |tx| match tx.row(&sql, args![self.id])? {
            Some(row) => KeyInfo::from_row(row),
            // The text is not repeated, since it may be a secret that was pasted in place of an id.
            None => Err(Error::not_found("there is no API key with this id")),
        });
        delete.await
    }
}
