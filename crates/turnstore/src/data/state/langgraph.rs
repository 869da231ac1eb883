//! What the store must know of the checkpoints that a LangGraph saver keeps as state.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::data::messages;
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Error, Json, Result};

/// The prefixes of the root graph's checkpoints, and of what its tasks wrote after each. Ids sort by time.
const CHECKPOINTS: &str = "langgraph/c//";
const WRITES: &str = "langgraph/w//";

#[derive(Deserialize)]
struct Checkpoint {
    values: BTreeMap<String, IgnoredAny>,
    rest: Rest,
}

#[derive(Deserialize)]
struct Rest {
    updated_channels: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Task {
    writes: Vec<(i64, BTreeMap<String, IgnoredAny>)>,
}

/// Whether the conversation is a thread whose run has paused: at an `interrupt()`, or before a step that has not failed.
pub(crate) fn is_paused(chat: &mut Locked<'_>) -> Result<bool> {
    let Some((id, checkpoint)) = newest(chat, CHECKPOINTS, 1)?.pop() else { return Ok(false) };
    let Ok(Checkpoint { values, rest }) = checkpoint.decode() else { return Ok(false) };
    let tasks = newest(chat, &format!("{WRITES}{id}/"), usize::MAX)?;
    let writes: Vec<_> =
        tasks.iter().flat_map(|(_, task)| task.decode::<Task>()).flat_map(|task| task.writes).collect();
    let wrote = |channel: &str| writes.iter().any(|(_, write)| write.contains_key(channel));
    let starts_a_node = |channel: &String| channel.starts_with("branch:to:");
    // These two hold a value even when they start nothing.
    let starts_tasks = |channel: &String| channel == "__pregel_tasks" || channel.starts_with("join:");
    let has_next_step = values.keys().any(starts_a_node) || rest.updated_channels.iter().flatten().any(starts_tasks);
    Ok(wrote("__interrupt__") || (has_next_step && !wrote("__error__")))
}

/// Refuses to end a fork at a seq, if its checkpoints would then refer to messages that it lacks.
pub(crate) fn check_fork(chat: &mut Locked<'_>, until: u64) -> Result<()> {
    if until >= chat.log.last_seq || newest(chat, CHECKPOINTS, 1)?.is_empty() {
        return Ok(());
    }
    if messages::has_bookkeeping_after(&mut *chat.tx, chat.key, until)? {
        let advice = "fork all of it, or invoke the graph with an earlier checkpoint";
        return Err(Error::invalid(format!("a LangGraph thread needs the messages after seq {until}: {advice}")));
    }
    Ok(())
}

/// The last documents under a prefix, each with the rest of its name.
fn newest(chat: &mut Locked<'_>, prefix: &str, limit: usize) -> Result<Vec<(String, Json)>> {
    chat.tx.list(
        "SELECT name, value FROM main.state WHERE conversation = ?1 AND name > ?2 AND name < ?3 ORDER BY name DESC LIMIT ?4",
        args![chat.key, prefix, format!("{prefix}{}", char::MAX), limit],
        |mut row| Ok((row.take::<String>()?.split_off(prefix.len()), row.take()?)),
    )
}
