//! The `usage` operation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::named_enum;

use crate::db::{Row, Tx, args};
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result, Time, UsagePurpose};

const DAY_MILLIS: i64 = 86_400_000;
const COUNTS: [&str; 5] =
    ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens", "reasoning_tokens"];

named_enum! {
    /// What usage can be summed by.
    pub enum UsageGroup as "group" {
        /// The model.
        Model = "model",
        /// The day, in UTC.
        Day = "day",
        /// The conversation's contact.
        Contact = "contact",
        /// The conversation.
        Conversation = "conversation",
        /// The namespace.
        Namespace = "namespace",
        /// Replies apart from summaries.
        Purpose = "purpose",
        /// Each reply of one conversation by itself.
        Reply = "reply",
    }
}

/// What a group of calls was billed. Of the fields that name the group, only those that it was summed by are set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct UsageRow {
    /// The model, if the calls named one.
    pub model: Option<String>,
    /// The day in UTC, such as `2026-01-31`.
    pub day: Option<String>,
    /// The contact, if the conversation has or had one.
    pub contact: Option<String>,
    /// The conversation's id, unless it has been deleted.
    pub conversation: Option<String>,
    /// The namespace.
    pub namespace: Option<String>,
    /// What the calls were for.
    pub purpose: Option<UsagePurpose>,
    /// The reply's seq, or 0 for the calls that left no message.
    pub seq: Option<u64>,
    /// How many calls there were.
    pub calls: u64,
    /// The tokens of the requests, cached ones included.
    pub input_tokens: u64,
    /// The tokens of the replies, reasoning included.
    pub output_tokens: u64,
    /// The input tokens that were read from the prompt cache.
    pub cache_read_tokens: u64,
    /// The input tokens that were written to the prompt cache.
    pub cache_write_tokens: u64,
    /// The output tokens that were spent on reasoning.
    pub reasoning_tokens: u64,
}

operation! {
    /// Sums what the models billed in the namespace, or in one conversation, from a ledger and without reading messages.
    /// Each call counts once: a fork adds nothing, and regenerating, removing and deleting take nothing away.
    read Store | Conversation => usage() -> Vec<UsageRow>;
    GetUsage {
        /// Only the calls at or after this time.
        since: Time,
        /// Only the calls before this time.
        until: Time,
        /// What to sum by, in the order of sorting: `model` unless set. An empty list gives one row of totals.
        by: Vec<UsageGroup>,
        /// Only this contact's conversations.
        contact: String,
        /// Those of every namespace. Conversations and contacts of different namespaces stay apart.
        all_namespaces: bool,
        /// With `reply`, only the replies after this seq.
        after: u64,
        /// The most rows to give.
        limit: usize,
    }
}

impl GetUsage {
    pub(crate) async fn run(self, scope: Scope) -> Result<Vec<UsageRow>> {
        let (groups, is_all) = (self.groups(&scope.place)?, self.all_namespaces == Some(true));
        super::catch_up(&scope, is_all).await?;
        scope.read(move |tx, place| self.sum(&mut **tx, place, &groups)).await
    }

    fn groups(&self, place: &Place) -> Result<Vec<UsageGroup>> {
        let by = self.by.clone().unwrap_or(vec![UsageGroup::Model]);
        let (is_all, by_reply) = (self.all_namespaces == Some(true), by.contains(&UsageGroup::Reply));
        match place.conversation {
            Some(_) if is_all => return Err(Error::invalid("all_namespaces is for a store, not for a conversation")),
            None if by_reply => return Err(Error::invalid("only one conversation's usage can be given by reply")),
            _ if self.after.is_some() && !by_reply => return Err(Error::invalid("after is for usage by reply")),
            _ => {}
        }
        let has_names = by.iter().any(|group| matches!(group, UsageGroup::Contact | UsageGroup::Conversation));
        let mut groups = Vec::new();
        for group in by.into_iter().chain((is_all && has_names).then_some(UsageGroup::Namespace)) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        Ok(groups)
    }

    fn sum(&self, tx: &mut dyn Tx, place: &Place, groups: &[UsageGroup]) -> Result<Vec<UsageRow>> {
        let names: Vec<_> = (0..groups.len()).map(|at| format!("group_{at}")).collect();
        let sums = COUNTS.map(|count| format!("CAST(coalesce(sum({count}), 0) AS BIGINT)"));
        let columns = [&names[..], &["count(*)".to_owned()], &sums].concat().join(", ");
        let order = names.iter().map(|name| format!("{name} NULLS LAST")).collect::<Vec<_>>().join(", ");
        let grouping =
            if names.is_empty() { String::new() } else { format!("GROUP BY {} ORDER BY {order}", names.join(", ")) };
        let mut calls = self.calls(place, groups, false);
        if place.conversation.is_none() {
            calls = format!("{calls} UNION ALL {}", self.calls(place, groups, true));
        }
        let sql = format!("SELECT {columns} FROM ({calls}) AS calls {grouping} LIMIT ?1");
        let (since, until) = (self.since.map_or(i64::MIN, Time::millis), self.until.map_or(i64::MAX, Time::millis));
        let limit = self.limit.unwrap_or(usize::MAX);
        let values = args![limit, since, until, place.namespace, place.key, self.contact, self.after];
        tx.list(&sql, values, |row| read_row(row, groups))
    }

    /// Selects the wanted calls of the conversations that exist, or of those that were deleted.
    fn calls(&self, place: &Place, groups: &[UsageGroup], is_past: bool) -> String {
        let of_conversation = |column| format!("(SELECT {column} FROM main.conversations WHERE key = u.conversation)");
        let contact = if is_past { "contact".to_owned() } else { of_conversation("contact") };
        let name = |group: &UsageGroup| match group {
            // Division rounds towards zero, and a day before 1970 must not.
            UsageGroup::Day => {
                format!("(created_at + CAST({DAY_MILLIS} AS BIGINT) * 1000000) / {DAY_MILLIS} - 1000000")
            }
            UsageGroup::Contact => contact.clone(),
            UsageGroup::Conversation if is_past => "NULL".to_owned(),
            UsageGroup::Conversation => of_conversation("id"),
            UsageGroup::Reply => "seq".to_owned(),
            UsageGroup::Model | UsageGroup::Namespace | UsageGroup::Purpose => group.to_string(),
        };
        let names: String =
            groups.iter().enumerate().map(|(at, group)| format!("{} AS group_{at}, ", name(group))).collect();
        let mut conditions = Vec::new();
        match place.conversation {
            Some(_) => conditions.push("conversation = ?5"),
            None if self.all_namespaces == Some(true) => {}
            None => conditions.push("namespace = ?4"),
        }
        conditions.extend(self.after.map(|_| "seq > ?7"));
        conditions.extend(self.contact.as_ref().map(|_| match is_past {
            true => "contact = ?6",
            false if self.all_namespaces == Some(true) => {
                "conversation IN (SELECT key FROM main.conversations WHERE contact = ?6)"
            }
            false => "conversation IN (SELECT key FROM main.conversations WHERE namespace = ?4 AND contact = ?6)",
        }));
        // A conversation that was deleted and then imported again has its calls in both tables.
        conditions.extend(is_past.then_some(
            "NOT EXISTS (SELECT 1 FROM main.usage WHERE namespace = u.namespace AND created_at = u.created_at AND id = u.id)",
        ));
        conditions.push("created_at >= ?2 AND created_at < ?3");
        let table = if is_past { "past_usage" } else { "usage" };
        format!("SELECT {names}{} FROM main.{table} AS u WHERE {}", COUNTS.join(", "), conditions.join(" AND "))
    }
}

fn read_row(mut row: Row, groups: &[UsageGroup]) -> Result<UsageRow> {
    let mut named = UsageRow::default();
    for group in groups {
        match group {
            UsageGroup::Model => named.model = row.take()?,
            UsageGroup::Day => {
                let midnight = Time::from_millis(row.take::<i64>()?.saturating_mul(DAY_MILLIS)).to_string();
                named.day = midnight.split('T').next().map(str::to_owned);
            }
            UsageGroup::Contact => named.contact = row.take()?,
            UsageGroup::Conversation => named.conversation = row.take()?,
            UsageGroup::Namespace => named.namespace = row.take()?,
            UsageGroup::Purpose => named.purpose = row.take()?,
            UsageGroup::Reply => named.seq = row.take()?,
        }
    }
    Ok(UsageRow {
        calls: row.take()?,
        input_tokens: row.take()?,
        output_tokens: row.take()?,
        cache_read_tokens: row.take()?,
        cache_write_tokens: row.take()?,
        reasoning_tokens: row.take()?,
        ..named
    })
}
