//! Writing the usage ledger, which has a row for each billed call of a model. `reading/usage` sums it.

use turnstore_context::named_enum;

use crate::data::entry::Stored;
use crate::db::{Tx, Value, args, stored_as_text};
use crate::kernel::ids::{Hash, hash, new_id};
use crate::kernel::lock::Locked;
use crate::{Result, Time, Usage};

/// The columns that `usage` and `past_usage` share, in the order of [`Bill::values`].
pub(crate) const COLUMNS: &str = "namespace, created_at, id, purpose, model, input_tokens, output_tokens,
    cache_read_tokens, cache_write_tokens, reasoning_tokens";
/// A parameter for each of them.
pub(crate) const PARAMETERS: &str = "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10";
/// Far more than any call is billed, and small enough that no sum overflows.
pub(crate) const MOST_TOKENS: u64 = u32::MAX as u64;

named_enum! {
    /// What a model was called for.
    pub enum UsagePurpose as "purpose" {
        /// A reply in the conversation.
        Reply = "reply",
        /// A summary or a compaction.
        Summary = "summary",
    }
}
stored_as_text!(UsagePurpose);

/// What one call was billed.
#[derive(Clone)]
pub(crate) struct Bill {
    pub purpose: UsagePurpose,
    pub model: Option<String>,
    pub usage: Usage,
}

impl Bill {
    pub fn of_message(message: &Stored) -> Option<Self> {
        Some(Self { purpose: UsagePurpose::Reply, usage: message.details.usage?, model: message.details.model.clone() })
    }

    /// The values of [`COLUMNS`].
    pub fn values<'a>(&'a self, namespace: &'a str, time: Time, id: &'a [u8]) -> Vec<Value<'a>> {
        let Usage { input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens, .. } =
            self.usage;
        let counts = [input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens];
        let names = [
            Value::Text(namespace.into()),
            Value::Integer(time.millis()),
            Value::Blob(id.into()),
            Value::Text(self.purpose.as_str().into()),
            self.model.as_deref().map_or(Value::Null, |model| Value::Text(model.into())),
        ];
        names.into_iter().chain(counts.map(|count| Value::Integer(count.min(MOST_TOKENS) as i64))).collect()
    }
}

/// Adds a message's bill, if it has one, unless the ledger has that message.
pub(crate) fn add_reply(chat: &mut Locked<'_>, message: &Stored) -> Result<()> {
    let Some(bill) = Bill::of_message(message) else { return Ok(()) };
    let id = hash(&[&chat.key, &message.seq.to_le_bytes()]);
    let values = bill.values(&chat.place.namespace, message.created_at, &id);
    insert_unless(&mut *chat.tx, &values, chat.key, message.seq, "")
}

/// Adds a reply's row, unless it has one or an SQL condition holds.
pub(crate) fn insert_unless(tx: &mut dyn Tx, values: &[Value<'_>], key: Hash, seq: u64, or: &str) -> Result<()> {
    let sql = format!(
        "INSERT INTO main.usage ({COLUMNS}, conversation, seq) SELECT {PARAMETERS}, ?11, ?12
        WHERE NOT (EXISTS (SELECT 1 FROM main.usage WHERE conversation = ?11 AND seq = ?12) {or}) ON CONFLICT DO NOTHING"
    );
    tx.execute(&sql, &[values, args![key, seq]].concat())
}

/// Brings the row of a message, if it has one, in step with it.
pub(crate) fn correct_reply(chat: &mut Locked<'_>, message: &Stored) -> Result<()> {
    let Some(bill) = Bill::of_message(message) else { return Ok(()) };
    let values = bill.values("", message.created_at, &[]);
    chat.tx.execute(
        "UPDATE main.usage SET model = ?3, input_tokens = ?4, output_tokens = ?5, cache_read_tokens = ?6,
            cache_write_tokens = ?7, reasoning_tokens = ?8 WHERE conversation = ?1 AND seq = ?2",
        &[args![chat.key, message.seq], &values[4..]].concat(),
    )
}

/// Adds a call that left no message. The conversation may have been deleted while it ran.
pub(crate) fn add_call(chat: &mut Locked<'_>, bill: &Bill) -> Result<()> {
    let (id, key) = (hash(&[new_id("call")?.as_bytes()]), chat.key);
    let values = bill.values(&chat.place.namespace, chat.now, &id);
    if !chat.exists() {
        return chat.tx.execute(&format!("INSERT INTO main.past_usage ({COLUMNS}) VALUES ({PARAMETERS})"), &values);
    }
    let sql = format!("INSERT INTO main.usage ({COLUMNS}, conversation, seq) VALUES ({PARAMETERS}, ?11, 0)");
    chat.tx.execute(&sql, &[&values[..], args![key]].concat())
}

/// Keeps the rows of a conversation that is being erased, without its id.
pub(crate) fn keep_past(chat: &mut Locked<'_>) -> Result<()> {
    let sql = format!(
        "INSERT INTO main.past_usage ({COLUMNS}, contact)
        SELECT {COLUMNS}, (SELECT contact FROM main.conversations WHERE key = ?1) FROM main.usage
        WHERE conversation = ?1 ON CONFLICT DO NOTHING"
    );
    chat.tx.execute(&sql, args![chat.key])
}
