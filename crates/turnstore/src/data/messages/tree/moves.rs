//! Moving the current path. From outside a running turn, each move is `busy`.

use serde_json::json;

use super::branches::{self, Branch};
use crate::Result;
use crate::data::feature;
use crate::data::messages::{Select, log};
use crate::kernel::lock::{Locked, OPEN_END};

/// Ends the path before a message, so that the next append is a new version of it.
pub(crate) fn step_back(chat: &mut Locked<'_>, seq: u64) -> Result<()> {
    chat.check_not_busy()?;
    let parent = branches::beginning_at(chat, seq)?.parent;
    move_to(chat, parent)
}

/// Ends the path at a message, or before the first if `seq` is 0.
pub(crate) fn end_at(chat: &mut Locked<'_>, seq: u64) -> Result<()> {
    let is_there =
        chat.log.path.contains(seq) && Select::on(&chat.log.path).next_after(&mut *chat.tx, chat.key, seq)?.is_none();
    if is_there {
        return Ok(());
    }
    chat.check_not_busy()?;
    let end = branches::ending_at(chat, seq)?;
    move_to(chat, end)
}

/// Goes back to the path as it was when it last went through a message.
pub(super) fn switch(chat: &mut Locked<'_>, seq: u64) -> Result<()> {
    chat.check_not_busy()?;
    if chat.log.path.contains(seq) {
        return Ok(());
    }
    branches::close(chat)?;
    let branch = branches::holding(&mut *chat.tx, chat.key, seq)?;
    let end = branches::last_chosen_end(&mut *chat.tx, chat.key, branch.last_seq)?;
    move_to(chat, end)
}

/// Ends the path with a branch, and tells the features and the feed.
fn move_to(chat: &mut Locked<'_>, end: u64) -> Result<()> {
    let old = chat.log.path.clone();
    if old.end() == end {
        return Ok(());
    }
    follow(chat, end)?;
    let kept = old.shared_end(&chat.log.path);
    log::record_edit(chat);
    feature::each(|feature| feature.path_moved(chat, &old))?;
    chat.emit("path.changed", json!({ "after_seq": kept, "revision": chat.log.revision }))
}

/// Makes the path that ends with a branch the current one, and brings the conversation's row in step with it.
pub(super) fn follow(chat: &mut Locked<'_>, end: u64) -> Result<()> {
    let on_path = branches::ancestors(&mut *chat.tx, chat.key, end)?;
    for branch in on_path.iter().filter(|branch| !branch.chosen) {
        branches::choose_none(chat, branch.parent)?;
        Branch { chosen: true, ..*branch }.save(chat)?;
    }
    if end < OPEN_END {
        branches::choose_none(chat, end)?;
    }
    chat.log.path = branches::path_of(&on_path);
    chat.log.message_count = on_path.iter().map(|branch| branch.count(chat.log.last_seq)).sum();
    chat.mark_edited();
    log::find_sums(chat)?;
    log::find_last_user_message(chat, OPEN_END)
}
