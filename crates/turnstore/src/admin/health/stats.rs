//! Sizes, counts, queue depths and token usage.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::admin::tables;
use crate::data::messages;
use crate::db::{Dialect, Tx, args};
use crate::kernel::engine::on_a_thread;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::reading::usage::GetUsage;
use crate::{Result, Usage, UsageRow};

/// What a namespace holds, or all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// The size of the whole database, with its indexes and every namespace.
    pub database_bytes: u64,
    /// How many conversations there are, by status.
    pub conversations: BTreeMap<String, u64>,
    /// How many messages there are, by role.
    pub messages: BTreeMap<String, u64>,
    /// The size of their payloads, uncompressed.
    pub message_bytes: u64,
    /// How many of them are compressed.
    pub compressed_messages: u64,
    /// How many state documents the conversations have.
    pub state_documents: u64,
    /// How many inputs wait in inboxes.
    pub inbox: u64,
    /// How many turns there are, by state.
    pub turns: BTreeMap<String, u64>,
    /// How many deliveries there are, by state.
    pub deliveries: BTreeMap<String, u64>,
    /// What the models billed, as the ledger has it.
    pub usage: Vec<ModelUsage>,
}

/// What one model billed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ModelUsage {
    /// The model, if the replies name one.
    pub model: Option<String>,
    /// How many times it answered, a summarizer's calls included.
    pub replies: u64,
    /// The sum of it.
    pub tokens: Usage,
}

operation! {
    /// Gives the namespace's sizes, counts, queue depths and token usage by model. It reads every message.
    read Store => stats() -> Stats;
    GetStats {
        /// Those of every namespace together.
        all_namespaces: bool,
    }
}

impl GetStats {
    async fn run(self, scope: Scope) -> Result<Stats> {
        on_a_thread(|| tables::all().map(drop)).await?;
        let billed = GetUsage { all_namespaces: self.all_namespaces, ..GetUsage::new() }.run(scope.clone()).await?;
        let read = scope.read(move |tx, place| {
            let all = self.all_namespaces == Some(true);
            let namespaces = if all { tables::namespaces(&mut **tx)? } else { vec![place.namespace.clone()] };
            let mut stats = Stats { database_bytes: database_bytes(&mut **tx)?, ..Stats::default() };
            for namespace in &namespaces {
                count_rows(&mut **tx, namespace, &mut stats)?;
                count_messages(&mut **tx, namespace, &mut stats)?;
            }
            Ok(stats)
        });
        Ok(Stats { usage: billed.into_iter().map(model_usage).collect(), ..read.await? })
    }
}

fn model_usage(row: UsageRow) -> ModelUsage {
    let mut tokens =
        Usage::new(row.input_tokens, row.output_tokens).with_cache(row.cache_read_tokens, row.cache_write_tokens);
    tokens.reasoning_tokens = row.reasoning_tokens;
    ModelUsage { model: row.model, replies: row.calls, tokens }
}

fn database_bytes(tx: &mut dyn Tx) -> Result<u64> {
    let sql = match tx.dialect() {
        Dialect::Sqlite => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        // The schema is the one that the row of the format's version is in.
        Dialect::Postgres => {
            "SELECT CAST(sum(pg_total_relation_size(oid)) AS BIGINT) FROM pg_catalog.pg_class WHERE relkind = 'r' AND relnamespace = (
                SELECT relnamespace FROM pg_catalog.pg_class WHERE oid = (SELECT tableoid FROM main.turnstore_format))"
        }
    };
    Ok(tx.value(sql, &[])?.unwrap_or_default())
}

fn count_rows(tx: &mut dyn Tx, namespace: &str, stats: &mut Stats) -> Result<()> {
    let Stats { conversations, turns, deliveries, inbox, state_documents, .. } = stats;
    for (table, column, counts) in
        [("conversations", "status", conversations), ("turns", "state", turns), ("deliveries", "state", deliveries)]
    {
        let sql = format!("SELECT {column}, count(*) FROM main.{table} WHERE namespace = ?1 GROUP BY {column}");
        for mut row in tx.rows(&sql, args![namespace])? {
            let count = counts.entry(row.take()?).or_default();
            *count += row.take::<u64>()?;
        }
    }
    for (table, count) in [("inbox", inbox), ("state", state_documents)] {
        let sql = format!(
            "SELECT count(*) FROM main.{table} JOIN main.conversations ON key = conversation WHERE namespace = ?1"
        );
        *count += tx.value::<u64>(&sql, args![namespace])?.unwrap_or_default();
    }
    Ok(())
}

fn count_messages(tx: &mut dyn Tx, namespace: &str, stats: &mut Stats) -> Result<()> {
    tables::each_conversation(tx, namespace, |tx, id| {
        messages::each_message(tx, Place::new(namespace.to_owned(), Some(id)).key, |message| {
            *stats.messages.entry(message.role.to_string()).or_default() += 1;
            stats.message_bytes += message.payload.as_str().len() as u64;
            stats.compressed_messages += u64::from(message.block.is_some());
            Ok(())
        })
    })
}
