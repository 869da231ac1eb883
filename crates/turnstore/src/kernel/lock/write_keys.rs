//! Idempotency keys. Each keeps its write's result for a retry, and must not keep text that has been erased.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Locked;
use crate::db::{Row, args};
use crate::kernel::ids::{Hash, hash};
use crate::{Error, Json, Result};

/// Finds a conversation's key.
pub(super) const FIND: &str = "SELECT request, result FROM main.write_keys WHERE conversation = ?1 AND key = ?2";

/// A result that has one of these fields holds a message. Keys of format version 1 have nothing else to show it.
const MESSAGE_FIELDS: [&str; 6] = ["message", "role", "content", "parts", "type", "last_user_text"];
/// A result that has this field holds a summary or a compaction.
const SUMMARY_FIELD: &str = "through_seq";

/// A key, with the write that it came with.
pub(crate) struct WriteKey {
    pub key: String,
    operation: &'static str,
    arguments: Json,
    request: Hash,
}

impl WriteKey {
    pub fn new(key: String, operation: &'static str, arguments: Json) -> Self {
        let request = hash(&[b"exact", operation.as_bytes(), &arguments.fingerprint()]);
        Self { key, operation, arguments, request }
    }

    /// The result of the write that first came with the key, if this is the same write.
    pub(super) fn first_result<T: DeserializeOwned>(&self, mut found: Row) -> Result<T> {
        let (key, first) = (&self.key, found.take::<Hash>()?);
        let in_version_1 = || hash(&[self.operation.as_bytes(), &self.arguments.rounded_fingerprint()]);
        if first != self.request && first != in_version_1() {
            return Err(Error::conflict(format!("key {key:?} was used before, for a different write")));
        }
        let result = found.take::<Json>()?;
        result.decode().map_err(|error| match result.as_str() {
            "null" => Error::conflict(format!("the write with key {key:?} was made, and its result has been erased")),
            _ => error,
        })
    }

    pub(super) fn store(&self, chat: &mut Locked<'_>, result: &Json) -> Result<()> {
        chat.tx.execute(
            "INSERT INTO main.write_keys (conversation, key, request, created_at, result, tenant, has_popped)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
            args![chat.key, self.key, self.request, chat.now, result, chat.place.namespace, chat.has_popped],
        )
    }
}

impl Locked<'_> {
    /// Erases the kept results that hold a message. A retry of their writes still does nothing.
    pub fn erase_kept_messages(&mut self) -> Result<()> {
        self.erase_results(|result, has_popped| has_popped || MESSAGE_FIELDS.iter().any(|name| has_field(result, name)))
    }

    /// The same for those that hold a summary.
    pub fn erase_kept_summaries(&mut self) -> Result<()> {
        self.erase_results(|result, _| has_field(result, SUMMARY_FIELD))
    }

    fn erase_results(&mut self, holds_text: impl Fn(&Value, bool) -> bool) -> Result<()> {
        const PAGE: &str = "SELECT key, result, has_popped FROM main.write_keys WHERE conversation = ?1 AND key > ?2
            ORDER BY key LIMIT 100";
        let mut after = String::new();
        loop {
            let rows = self.tx.rows(PAGE, args![self.key, after])?;
            if rows.is_empty() {
                return Ok(());
            }
            for mut row in rows {
                after = row.take()?;
                let Ok(result) = row.take::<Json>().and_then(|result| result.to_value()) else { continue };
                if !result.is_null() && holds_text(&result, row.take()?) {
                    let sql = "UPDATE main.write_keys SET result = ?3 WHERE conversation = ?1 AND key = ?2";
                    self.tx.execute(sql, args![self.key, after, Json::from(Value::Null)])?;
                }
            }
        }
    }
}

fn has_field(value: &Value, name: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_field(item, name)),
        Value::Object(fields) => {
            fields.iter().any(|(key, field)| (key == name && !field.is_null()) || has_field(field, name))
        }
        _ => false,
    }
}
