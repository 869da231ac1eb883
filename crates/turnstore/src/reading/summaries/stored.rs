//! The stored summaries. The private one is read in one place alone: [`GetPrivateSummary`].

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::db::{Query, Row, ToValue, Tx, Value, args};
use crate::kernel::engine::Settings;
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Apply, Locked, Path};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Json, Result, Time};

const SHAREABLE: &str = "shareable";
const PRIVATE: &str = "private";
const FAILURE: &str = "failure";

/// The most characters that are kept of a summarizer's error.
const FAILURE_CHARS: usize = 500;

/// The summary that the contact may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Summary {
    /// What the conversation came to.
    pub text: String,
    /// The last seq that it covers.
    pub through_seq: u64,
    /// When it was made.
    pub created_at: Time,
}

/// The summary for the owner alone. In Rust, start from the default and set its fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrivateSummary {
    /// What the conversation means for the owner.
    pub text: Option<String>,
    /// How much it matters to the owner, such as `low`, `medium` or `high`.
    pub relevance: Option<String>,
    /// The owner's goals that it touched.
    pub goals: Vec<String>,
    /// What the owner is to do.
    pub owner_action_items: Vec<String>,
    /// What the contact is to do.
    pub contact_action_items: Vec<String>,
    /// What both are to do together.
    pub joint_action_items: Vec<String>,
    /// An opportunity to work together, as any JSON.
    pub opportunity: Option<Json>,
    /// The next step.
    pub follow_up: Option<String>,
    /// Anything else.
    pub notes: Option<String>,
}

/// Summaries that are checked and redacted, and ready to be stored.
#[derive(Clone, Default)]
pub(crate) struct NewSummaries {
    text: Option<String>,
    private: Option<Json>,
}

impl NewSummaries {
    pub fn new(settings: &Settings, text: Option<&str>, private: Option<&PrivateSummary>) -> Result<Self> {
        let private = private.map(Json::encode).transpose()?;
        Ok(Self {
            text: text.map(|text| storable_summary(settings, text)).transpose()?,
            private: settings.storable_if_given("the private summary", private.as_ref())?,
        })
    }

    /// Fills what this lacks from another.
    pub fn or(self, other: &Self) -> Self {
        Self { text: self.text.or_else(|| other.text.clone()), private: self.private.or_else(|| other.private.clone()) }
    }

    /// Stores those that there are, and gives the shareable one.
    pub fn store(&self, chat: &mut Locked<'_>, through_seq: u64, created_at: Time) -> Result<Option<Summary>> {
        if let Some(text) = &self.text {
            write(chat, SHAREABLE, through_seq, created_at, &Json::encode(text)?)?;
            chat.tx.execute(
                "DELETE FROM main.summaries WHERE conversation = ?1 AND kind = ?2",
                args![chat.key, FAILURE],
            )?;
        }
        if let Some(private) = &self.private {
            write(chat, PRIVATE, through_seq, created_at, private)?;
        }
        let (has_summary, has_private_summary) = (self.text.is_some(), self.private.is_some());
        if has_summary || has_private_summary {
            let data = json!({ "through_seq": through_seq, "has_summary": has_summary, "has_private_summary": has_private_summary });
            chat.emit("summary.completed", data)?;
        }
        Ok(self.text.clone().map(|text| Summary { text, through_seq, created_at }))
    }
}

pub(super) fn storable_summary(settings: &Settings, text: &str) -> Result<String> {
    if text.trim().is_empty() {
        return Err(Error::invalid("the summary is empty"));
    }
    settings.storable_text("the summary", text)
}

fn write(chat: &mut Locked<'_>, kind: &str, through_seq: u64, created_at: Time, content: &Json) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.summaries (conversation, kind, through_seq, created_at, set_aside, content)
        VALUES (?1, ?2, ?3, ?4, 0, ?5)
        ON CONFLICT (conversation, kind) DO UPDATE SET through_seq = ?3, created_at = ?4, set_aside = 0, content = ?5",
        args![chat.key, kind, through_seq, created_at, content],
    )
}

const SELECT: &str = "SELECT content, through_seq, created_at, (SELECT path FROM main.conversations WHERE key = ?1)
    FROM main.summaries WHERE conversation = ?1 AND kind = ?2 AND set_aside <= ?3";

fn read<T: DeserializeOwned>(
    tx: &mut dyn Tx,
    key: Hash,
    kind: &str,
    set_aside: bool,
) -> Result<Option<(T, u64, Time)>> {
    decode(tx.row(SELECT, args![key, kind, set_aside])?)
}

/// A row's content, its last seq and its time, if the current path holds what it covers.
fn decode<T: DeserializeOwned>(found: Option<Row>) -> Result<Option<(T, u64, Time)>> {
    let Some(mut row) = found else { return Ok(None) };
    let content = row.take::<Json>()?.decode().map_err(|_| Error::corrupt("a stored summary is damaged"))?;
    let (through_seq, created_at, path): (u64, Time, Path) = (row.take()?, row.take()?, row.take()?);
    Ok(path.contains(through_seq).then_some((content, through_seq, created_at)))
}

/// The text of each conversation's shareable summary, in one round trip.
pub(super) fn shareable_of_each(tx: &mut dyn Tx, keys: &[Hash]) -> Result<Vec<Option<String>>> {
    let args: Vec<_> =
        keys.iter().map(|key| [key.to_value(), Value::Text(SHAREABLE.into()), Value::Integer(0)]).collect();
    let queries: Vec<Query<'_>> = args.iter().map(|args| (SELECT, &args[..])).collect();
    tx.query_many(&queries)?.into_iter().map(|mut rows| Ok(decode(rows.pop())?.map(|(text, ..)| text))).collect()
}

pub(crate) fn shareable(tx: &mut dyn Tx, key: Hash, set_aside: bool) -> Result<Option<Summary>> {
    let found = read(tx, key, SHAREABLE, set_aside)?;
    Ok(found.map(|(text, through_seq, created_at)| Summary { text, through_seq, created_at }))
}

/// Why the summarizer last failed, unless a summary has been stored since.
pub(crate) fn failure(tx: &mut dyn Tx, key: Hash) -> Result<Option<String>> {
    Ok(read(tx, key, FAILURE, false)?.map(|(text, ..)| text))
}

/// Puts a summarizer's failure on record, and gives its text as stored.
pub(crate) fn record_failure(chat: &mut Locked<'_>, error: &Error) -> Result<String> {
    // Redacted before it is cut, since half a secret would not be recognized.
    let text = chat.tx.settings.storable_text("the error", error.message()).unwrap_or_else(|error| error.to_string());
    let text: String = text.chars().take(FAILURE_CHARS).collect();
    write(chat, FAILURE, chat.log.end(), chat.now, &Json::encode(&text)?)?;
    chat.emit("summary.failed", json!({ "code": error.code() }))?;
    Ok(text)
}

operation! {
    /// Gives the shareable summary, if there is one.
    read Conversation => summary() -> Option<Summary>;
    GetSummary {
        /// Give it even if the conversation has been reopened since.
        before_reopen: bool,
    }
}

impl GetSummary {
    async fn run(self, scope: Scope) -> Result<Option<Summary>> {
        scope.read(move |tx, place| shareable(&mut **tx, place.key, self.before_reopen == Some(true))).await
    }
}

operation! {
    /// Gives the owner's private summary, if there is one. No other operation gives any of it.
    read Conversation => private_summary() -> Option<PrivateSummary>;
    GetPrivateSummary {
        /// Give it even if the conversation has been reopened since.
        before_reopen: bool,
    }
}

impl GetPrivateSummary {
    async fn run(self, scope: Scope) -> Result<Option<PrivateSummary>> {
        let found = scope.read(move |tx, place| read(&mut **tx, place.key, PRIVATE, self.before_reopen == Some(true)));
        Ok(found.await?.map(|(summary, ..)| summary))
    }
}

operation! {
    /// Stores the caller's own summaries of the log as it stands, whatever the status. One that is not given stays.
    change Conversation => set_summary() -> ();
    SetSummary {
        /// The shareable summary.
        summary: String,
        /// The owner's private summary.
        private_summary: PrivateSummary,
        /// When they were made, for history from elsewhere.
        created_at: Time,
    }
}

impl Change for SetSummary {
    fn prepare(self, scope: &Scope) -> Result<Apply<()>> {
        if self.summary.is_none() && self.private_summary.is_none() {
            return Err(Error::invalid("give summary, private_summary or both"));
        }
        let given = NewSummaries::new(&scope.engine.settings, self.summary.as_deref(), self.private_summary.as_ref())?;
        Ok(Box::new(move |chat| {
            chat.require()?;
            given.store(chat, chat.log.end(), self.created_at.unwrap_or(chat.now)).map(drop)
        }))
    }
}
