//! Removing checkpoints, and whatever only they referred to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::json;

use super::SHOWN_CHANNEL;
use super::given::Given;
use super::load::{Loader, ranges_in, stored_list};
use super::pack::Packer;
use super::rows::{self, CheckpointRow, graph_key, versions_in};
use super::show::{Arrival, show};
use super::text;
use crate::data::messages::tree;
use crate::db::args;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Json, Result};

operation! {
    /// Erases LangGraph checkpoints with their writes, and the versions of messages that only they held. Counts them.
    /// Those from which a delta channel of a remaining one is rebuilt stay.
    change Conversation => drop_checkpoints() -> u64;
    DropCheckpoints {
        /// Their ids. Unless set, all go but the newest of each graph.
        ids: Vec<String>,
    }
}

impl Change for DropCheckpoints {
    fn prepare(self, _: &Scope) -> Result<Apply<u64>> {
        let ids: Option<HashSet<String>> = self.ids.map(HashSet::from_iter);
        Ok(Box::new(move |chat| {
            let all = CheckpointRow::select(&mut *chat.tx, "ORDER BY graph, id", args![chat.key])?;
            let is_chosen = |at: &usize| match &ids {
                Some(ids) => !ids.contains(&all[*at].id),
                None => all.get(at + 1).is_none_or(|next| next.graph_name != all[*at].graph_name),
            };
            let kept = with_needed_ancestors(chat, &all, (0..all.len()).filter(is_chosen))?;
            let dropped: Vec<_> = (0..all.len()).filter(|at| !kept.contains(at)).map(|at| &all[at]).collect();
            if dropped.is_empty() {
                return Ok(0);
            }
            for row in &dropped {
                let graph = graph_key(&row.graph_name);
                for table in ["checkpoints WHERE id", "checkpoint_writes WHERE checkpoint"] {
                    let sql = format!("DELETE FROM main.{table} = ?3 AND conversation = ?1 AND graph = ?2");
                    chat.tx.execute(&sql, args![chat.key, graph, row.id])?;
                }
            }
            let shown = rows::shown(&mut *chat.tx, chat.key)?;
            if dropped.iter().any(|row| row.graph_name.is_empty() && Some(&row.id) == shown.as_ref()) {
                show_newest(chat)?;
            }
            erase_unused(chat, kept.iter().map(|at| &all[*at]))?;
            chat.emit("checkpoints.changed", json!({})).map(|()| dropped.len() as u64)
        }))
    }
}

/// A delta channel is rebuilt from its ancestors' writes, back to the last one that holds its value.
fn with_needed_ancestors(
    chat: &mut Locked<'_>,
    all: &[CheckpointRow],
    chosen: impl Iterator<Item = usize>,
) -> Result<BTreeSet<usize>> {
    let places: BTreeMap<_, _> = all.iter().enumerate().map(|(at, row)| ((&row.graph_name, &row.id), at)).collect();
    let (mut kept, mut loader, mut walked) = (BTreeSet::new(), Loader::new(chat.key), HashSet::new());
    for at in chosen {
        kept.insert(at);
        let metadata = loader.expand(&mut *chat.tx, all[at].metadata.as_str())?.parse::<Json>()?.to_value()?;
        let deltas: Vec<String> = match metadata.get("counters_since_delta_snapshot") {
            Some(counters) => counters.as_object().into_iter().flatten().map(|(name, _)| name.clone()).collect(),
            // Hidden metadata does not say which channels are deltas.
            None if metadata.get("__serde__").is_some() => versions_in(&all[at].fields).into_keys().collect(),
            None => Vec::new(),
        };
        for channel in deltas {
            let mut next = Some(at);
            while let Some(at) = next.filter(|at| walked.insert((*at, channel.clone()))) {
                kept.insert(at);
                let (row, has_value) = (&all[at], all[at].values()?.contains_key(&channel));
                let parent = row.parent.as_ref().filter(|_| !has_value);
                next = parent.and_then(|parent| places.get(&(&row.graph_name, parent)).copied());
            }
        }
    }
    Ok(kept)
}

fn show_newest(chat: &mut Locked<'_>) -> Result<()> {
    let newest = CheckpointRow::newest_of_root(&mut *chat.tx, chat.key)?;
    let stored = newest.as_ref().map(CheckpointRow::values).transpose()?.and_then(|mut it| it.remove(SHOWN_CHANNEL));
    let value = Loader::new(chat.key).expand(&mut *chat.tx, stored.as_ref().map_or("[]", Json::as_str))?;
    let (given, mut packer) = (Given::new(chat.tx.settings, SHOWN_CHANNEL, &value.parse()?)?, Packer::default());
    let messages = packer.numbered(chat)?.each_of(chat, given.as_list().unwrap_or_default())?;
    show(chat, &mut packer, &messages, &Arrival::default())?;
    rows::set_shown(&mut *chat.tx, chat.key, newest.as_ref().map_or("", |row| &row.id))?;
    packer.finish(chat)
}

/// Erases the parts that nothing refers to, and such messages unless the path shows them.
fn erase_unused<'a>(chat: &mut Locked<'_>, kept: impl Iterator<Item = &'a CheckpointRow>) -> Result<()> {
    let sql = "SELECT writes FROM main.checkpoint_writes WHERE conversation = ?1";
    let mut unread: Vec<Json> = chat.tx.list(sql, args![chat.key], |mut row| row.take())?;
    unread.extend(kept.flat_map(|row| [row.channels.clone(), row.metadata.clone()]));
    let sql = "SELECT number, seq, message FROM main.checkpoint_messages WHERE conversation = ?1";
    let messages = chat.tx.list(sql, args![chat.key], |mut row| Ok((row.take()?, (row.take()?, row.take()?))))?;
    let mut unused_messages: BTreeMap<u64, (Option<u64>, Option<Json>)> = messages.into_iter().collect();
    unused_messages.retain(|_, (seq, _)| !seq.is_some_and(|seq| chat.log.path.contains(seq)));
    let sql = "SELECT digest, number, value FROM main.checkpoint_parts WHERE conversation = ?1";
    let parts = chat.tx.list(sql, args![chat.key], |mut row| Ok((row.take()?, (row.take()?, row.take()?))))?;
    let mut unused_parts: BTreeMap<String, (Option<u64>, Option<Json>)> = parts.into_iter().collect();

    let mut texts_of_messages = Vec::new();
    while let Some(json) = unread.pop() {
        for (name, (number, value)) in
            text::part_references(json.as_str()).filter_map(|it| unused_parts.remove_entry(it.1))
        {
            texts_of_messages.extend(number.map(|number| (name, number)));
            unread.extend(value);
        }
        text::replace_lists(json.as_str(), |list| {
            for range in ranges_in(&stored_list(list)?) {
                unread.extend(unused_messages.extract_if(range, |_, _| true).filter_map(|(_, (_, message))| message));
            }
            Ok(String::new())
        })?;
    }

    let mut loader = Loader::new(chat.key);
    for (name, _) in texts_of_messages.iter().filter(|(_, number)| unused_messages.contains_key(number)) {
        let value = format!(r#"{{"":{}}}"#, loader.part(&mut *chat.tx, name)?);
        let sql = "UPDATE main.checkpoint_parts SET number = NULL, value = ?3 WHERE conversation = ?1 AND digest = ?2";
        chat.tx.execute(sql, args![chat.key, name, value.as_bytes()])?;
    }
    for (name, _) in
        unused_parts.iter().filter(|(_, (number, _))| number.is_none_or(|it| unused_messages.contains_key(&it)))
    {
        let sql = "DELETE FROM main.checkpoint_parts WHERE conversation = ?1 AND digest = ?2";
        chat.tx.execute(sql, args![chat.key, name])?;
    }
    for (number, (seq, _)) in unused_messages.into_iter().rev() {
        let sql = "DELETE FROM main.checkpoint_messages WHERE conversation = ?1 AND number = ?2";
        chat.tx.execute(sql, args![chat.key, number])?;
        if let Some(seq) = seq {
            chat.check_not_busy()?;
            tree::remove_one(chat, seq)?;
        }
    }
    Ok(())
}
