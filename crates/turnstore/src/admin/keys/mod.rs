//! API keys: who may reach a namespace through the HTTP server. Only their hashes are stored.

pub(crate) mod feature;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::check_id;

use crate::db::{Row, args};
use crate::kernel::ids::{Hash, hash, new_id};
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result, Time};

const COLUMNS: &str = "id, namespace, name, read_only, private_summaries, created_at";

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
    /// Makes a key with which the HTTP server opens this namespace, and no other.
    write Store => create_key() -> NewKey;
    CreateKey {
        /// What it is for.
        name: String,
        /// It may only read.
        read_only: bool,
        /// It may reach the owner's private summaries.
        private_summaries: bool,
    }
}

impl CreateKey {
    async fn run(self, scope: Scope) -> Result<NewKey> {
        self.name.as_deref().map_or(Ok(()), |name| check_id("the key's name", name))?;
        let (id, secret, place) = (new_id("key")?, new_secret()?, scope.place.clone());
        let (hash, read_only, private) =
            (hash_of(&secret), self.read_only == Some(true), self.private_summaries == Some(true));
        let sql = format!(
            "INSERT INTO main.api_keys (secret_hash, {COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) RETURNING {COLUMNS}"
        );
        let insert = scope.engine.write(move |tx| {
            let now = tx.time()?;
            let row = tx.row(&sql, args![hash, id, place.namespace, self.name, read_only, private, now])?;
            KeyInfo::from_row(row.ok_or_else(|| Error::unavailable("the key was not stored"))?)
        });
        Ok(NewKey { key: insert.await?, secret })
    }
}

operation! {
    /// Lists the API keys, oldest first.
    read Store => list_keys() -> Vec<KeyInfo>;
    ListKeys {
        /// Of every namespace, not only this one.
        all_namespaces: bool,
    }
}

impl ListKeys {
    async fn run(self, scope: Scope) -> Result<Vec<KeyInfo>> {
        let here = if self.all_namespaces == Some(true) { "" } else { "WHERE namespace = ?1" };
        let sql = format!("SELECT {COLUMNS} FROM main.api_keys {here} ORDER BY created_at, id");
        scope.read(move |tx, place| tx.list(&sql, args![place.namespace], KeyInfo::from_row)).await
    }
}

operation! {
    /// Gives the API key that a secret belongs to, whatever its namespace, if there is one.
    read Store => find_key(
        /// What `create_key` gave.
        secret: String
    ) -> Option<KeyInfo>;
    FindKey {}
}

impl FindKey {
    async fn run(self, scope: Scope) -> Result<Option<KeyInfo>> {
        let (hash, sql) =
            (hash_of(&self.secret), format!("SELECT {COLUMNS} FROM main.api_keys WHERE secret_hash = ?1"));
        scope.read(move |tx, _| tx.row(&sql, args![hash])?.map(KeyInfo::from_row).transpose()).await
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
