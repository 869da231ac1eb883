//! Replies that format version 1 stored. Reading them all would make the migration slow, so it only lists the
//! conversations, and they join the ledger when it is first read, or before they are changed or removed.
//!
//! Version 1 did not mark a fork's copy of a reply. A copy has the id and the time of its original, and that time is
//! not later than the fork's own. So a reply that is later than its conversation always counts, and another counts
//! only while no reply like it does.

use std::ops::RangeInclusive;

use crate::data::entry::Stored;
use crate::data::ledger::{self, Bill};
use crate::data::messages;
use crate::db::{Tx, args};
use crate::kernel::ids::{Hash, hash};
use crate::kernel::lock::Locked;
use crate::kernel::operation::Scope;
use crate::{Result, Time};

/// About how much one transaction reads.
const MESSAGES_AT_ONCE: usize = 1000;
const CONVERSATIONS_AT_ONCE: usize = 32;

/// The conversation that replies are found in.
struct Owner {
    key: Hash,
    namespace: String,
    created_at: Time,
}

pub(super) fn is_older_than_ledger(message: &Stored) -> bool {
    message.details.usage.is_some() && !message.details.in_ledger
}

/// Lists a conversation that has gained such replies.
pub(super) fn add(chat: &mut Locked<'_>) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.usage_backlog (conversation, namespace, created_at, next_seq)
        SELECT key, namespace, created_at, 1 FROM main.conversations WHERE key = ?1
        ON CONFLICT (conversation) DO UPDATE SET next_seq = 1",
        args![chat.key],
    )
}

/// Works off the backlog of the handle's namespace, or of all, in short transactions. Without one it only reads.
pub(crate) async fn catch_up(scope: &Scope, all_namespaces: bool) -> Result<()> {
    let namespace = (!all_namespaces).then(|| scope.place.namespace.clone());
    let (peeking, engine) = (namespace.clone(), &scope.engine);
    let mut has_more = engine.read(move |tx| Ok(!oldest(&mut **tx, peeking.as_deref(), 1)?.is_empty())).await?;
    while has_more {
        let namespace = namespace.clone();
        has_more = engine.write(move |tx| step(&mut **tx, namespace.as_deref())).await?;
    }
    Ok(())
}

/// Works off the whole backlog of a store that nobody else uses.
pub(crate) fn catch_up_at_once(tx: &mut dyn Tx) -> Result<()> {
    while step(tx, None)? {}
    Ok(())
}

/// The oldest come first, so that a reply goes to the conversation that it was made in.
fn oldest(tx: &mut dyn Tx, namespace: Option<&str>, limit: usize) -> Result<Vec<Owner>> {
    let filter = if namespace.is_some() { "WHERE namespace = ?2" } else { "" };
    let sql = format!(
        "SELECT conversation, namespace, created_at FROM main.usage_backlog {filter} ORDER BY namespace, created_at LIMIT ?1"
    );
    tx.list(&sql, args![limit, namespace], |mut row| {
        Ok(Owner { key: row.take()?, namespace: row.take()?, created_at: row.take()? })
    })
}

/// Says whether there may be more to do.
fn step(tx: &mut dyn Tx, namespace: Option<&str>) -> Result<bool> {
    let (owners, mut read) = (oldest(tx, namespace, CONVERSATIONS_AT_ONCE)?, 0);
    for owner in &owners {
        let key = args![owner.key];
        let next = ("SELECT next_seq FROM main.usage_backlog WHERE conversation = ?1", key);
        let found = tx.lock(&owner.key, ("SELECT last_seq FROM main.conversations WHERE key = ?1", key), &[next])?;
        let mut numbers = found.into_iter().map(|mut rows| rows.pop().map(|mut row| row.take::<u64>()).transpose());
        let last = numbers.next().transpose()?.flatten().unwrap_or_default();
        // Another process may have just done it.
        let Some(next) = numbers.next().transpose()?.flatten() else { continue };
        let (page, reached) = messages::page(tx, owner.key, next..=last, MESSAGES_AT_ONCE)?;
        page.iter().try_for_each(|message| owner.count(tx, message))?;
        if reached < last {
            let sql = "UPDATE main.usage_backlog SET next_seq = ?2 WHERE conversation = ?1";
            return tx.execute(sql, args![owner.key, reached + 1]).map(|()| true);
        }
        tx.execute("DELETE FROM main.usage_backlog WHERE conversation = ?1", key)?;
        read += page.len();
        if read >= MESSAGES_AT_ONCE {
            break;
        }
    }
    Ok(!owners.is_empty())
}

/// Counts the replies among some messages, if the conversation still has a backlog there.
pub(super) fn count_before_removal(chat: &mut Locked<'_>, seqs: RangeInclusive<u64>) -> Result<()> {
    let sql = "SELECT created_at, next_seq FROM main.usage_backlog WHERE conversation = ?1";
    let Some(mut row) = chat.tx.row(sql, args![chat.key])? else { return Ok(()) };
    let owner = Owner { key: chat.key, namespace: chat.place.namespace.clone(), created_at: row.take()? };
    let mut from = row.take::<u64>()?.max(*seqs.start());
    while from <= *seqs.end() {
        let (page, reached) = messages::page(&mut *chat.tx, chat.key, from..=*seqs.end(), MESSAGES_AT_ONCE)?;
        page.iter().try_for_each(|message| owner.count(&mut *chat.tx, message))?;
        from = reached + 1;
    }
    Ok(())
}

/// Counts a message that is being changed, after which it no longer shows its age.
pub(super) fn count_one(chat: &mut Locked<'_>, message: &Stored) -> Result<()> {
    if !is_older_than_ledger(message) {
        return Ok(());
    }
    let created_at = chat.tx.value("SELECT created_at FROM main.conversations WHERE key = ?1", args![chat.key])?;
    let owner =
        Owner { key: chat.key, namespace: chat.place.namespace.clone(), created_at: created_at.unwrap_or_default() };
    owner.count(&mut *chat.tx, message)
}

impl Owner {
    /// A repeat changes nothing.
    fn count(&self, tx: &mut dyn Tx, message: &Stored) -> Result<()> {
        let Some(bill) = Bill::of_message(message).filter(|_| is_older_than_ledger(message)) else { return Ok(()) };
        let billed = [bill.usage.input_tokens, bill.usage.output_tokens].map(u64::to_le_bytes).concat();
        let likeness = hash(&[message.id.as_bytes(), message.turn.as_deref().unwrap_or_default().as_bytes(), &billed]);
        if message.created_at <= self.created_at {
            let is_like = "namespace = ?1 AND created_at = ?2 AND substr(id, 1, 16) = ?3";
            let or = format!(
                "OR EXISTS (SELECT 1 FROM main.usage WHERE {is_like}) OR EXISTS (SELECT 1 FROM main.past_usage WHERE {is_like})"
            );
            let values = bill.values(&self.namespace, message.created_at, &likeness);
            return ledger::insert_unless(tx, &values, self.key, message.seq, &or);
        }
        // A copy may have been met first.
        for table in ["usage", "past_usage"] {
            let sql = format!("DELETE FROM main.{table} WHERE namespace = ?1 AND created_at = ?2 AND id = ?3");
            tx.execute(&sql, args![self.namespace, message.created_at, likeness])?;
        }
        let id = [&likeness[..], &self.key[..8]].concat();
        ledger::insert_unless(tx, &bill.values(&self.namespace, message.created_at, &id), self.key, message.seq, "")
    }
}
