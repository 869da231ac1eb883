//! The ways in which a reply ends, and forgetting it afterwards.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use super::record::{LINGER, ReplyEnding, ReplyRow};
use super::{chunks, draft};
use crate::Result;
use crate::data::messages::{Only, Select, tree};
use crate::db::args;
use crate::kernel::engine::Engine;
use crate::kernel::lock::Locked;

/// Ends a reply with the text that it has.
pub(super) fn end(chat: &mut Locked<'_>, mut reply: ReplyRow, ending: ReplyEnding, reason: Option<&str>) -> Result<()> {
    if let Some(draft) = draft::load(chat, &reply)? {
        let text = chunks::undrafted_text(chat, &reply)?;
        match ending {
            ReplyEnding::Finished => draft.complete(chat, &text)?,
            _ => draft.cut_off(chat, &text, ending.as_str())?,
        }
    }
    (reply.ending, reply.reason, reply.due_at) = (Some(ending), reason.map(str::to_owned), chat.now.plus(LINGER));
    reply.save(chat)?;
    chat.emit("reply.ended", json!({ "id": reply.id, "ending": ending }))
}

pub(super) fn open(chat: &mut Locked<'_>) -> Result<Vec<ReplyRow>> {
    if chat.work.replying { ReplyRow::open(&mut *chat.tx, chat.key) } else { Ok(Vec::new()) }
}

/// Ends the replies of a turn whose attempt has ended.
pub(crate) fn end_with_turn(
    chat: &mut Locked<'_>,
    turn: &str,
    ending: ReplyEnding,
    reason: Option<&str>,
) -> Result<()> {
    let mut own = open(chat)?.into_iter().filter(|reply| reply.fence.as_ref().is_some_and(|fence| fence.id == turn));
    own.try_for_each(|reply| end(chat, reply, ending, reason))
}

/// Stops the replies that began right after a message.
pub(super) fn cancel_answers_to(chat: &mut Locked<'_>, seq: u64, reason: &str) -> Result<()> {
    let alive = end_dead(chat)?;
    if alive.is_empty() || !chat.log.path.contains(seq) {
        return Ok(());
    }
    // The seqs of removed messages may lie in between.
    let began_at = seq..Select::on(&chat.log.path).next_after(&mut *chat.tx, chat.key, seq)?.unwrap_or(u64::MAX);
    let mut answers = alive.into_iter().filter(|reply| began_at.contains(&reply.first_seq));
    answers.try_for_each(|reply| end(chat, reply, ReplyEnding::Cancelled, Some(reason)))
}

/// Stops every reply in progress.
pub(crate) fn cancel_all(chat: &mut Locked<'_>, reason: Option<&str>) -> Result<()> {
    end_dead(chat)?.into_iter().try_for_each(|reply| end(chat, reply, ReplyEnding::Cancelled, reason))
}

/// Ends the replies whose writers have died, and gives the others.
pub(super) fn end_dead(chat: &mut Locked<'_>) -> Result<Vec<ReplyRow>> {
    let (alive, dead): (Vec<_>, Vec<_>) = open(chat)?.into_iter().partition(|reply| reply.is_alive(chat.now));
    dead.into_iter().try_for_each(|reply| end(chat, reply, ReplyEnding::Interrupted, None))?;
    Ok(alive)
}

/// Makes ready for the next answer. If that `answers_again`, and the path ends in a dead half-answer, the path steps
/// back, so that the answer is a new version of it.
pub(crate) fn settle_for_claim(chat: &mut Locked<'_>, answers_again: bool) -> Result<()> {
    if !chat.work.replying {
        return Ok(());
    }
    chat.work.replying = !end_dead(chat)?.is_empty();
    if !answers_again {
        return Ok(());
    }
    let last =
        Select::on(&chat.log.path).only(Only::Lasting).newest(1).without_media().load(&mut *chat.tx, chat.key)?.pop();
    match last.filter(|last| last.is_half_answer() && last.details.stop_reason.is_some()) {
        Some(half_answer) => tree::step_back(chat, half_answer.seq),
        None => Ok(()),
    }
}

/// Forgets the chunks that have outlived their replies for long enough, in the whole store.
pub(crate) async fn forget_ended(engine: &Engine) -> Result<()> {
    let forget = engine.write(|tx| {
        let now = tx.time()?;
        chunks::forget(&mut **tx, "ending IS NOT NULL AND due_at <= ?1", args![now])
    });
    forget.await
}

#[derive(Default)]
struct Tidying {
    is_running: AtomicBool,
    is_wanted: AtomicBool,
}

/// Has [`forget_ended`] run once a reply that has just ended is due.
pub(super) fn forget_later(engine: &Arc<Engine>) {
    let tidying = engine.shared::<Tidying>();
    tidying.is_wanted.store(true, Ordering::SeqCst);
    if tidying.is_running.swap(true, Ordering::SeqCst) {
        return;
    }
    // The wait must not keep the store open.
    let (store, closing) = (Arc::downgrade(engine), engine.background.closing());
    engine.background.spawn(async move {
        while tidying.is_wanted.swap(false, Ordering::SeqCst) {
            let waited = closing.run_until_cancelled(tokio::time::sleep(Duration::from(LINGER))).await;
            let Some(engine) = waited.and_then(|()| store.upgrade()) else { return };
            // After a failure, the next reply or `prune` does it.
            let _ = forget_ended(&engine).await;
        }
        tidying.is_running.store(false, Ordering::SeqCst);
    });
}
