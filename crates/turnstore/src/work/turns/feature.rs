//! The part of turns in delete, import and verify.

use super::TurnState;
use super::approvals::Approval;
use super::record::TurnRow;
use crate::Result;
use crate::data::feature::{Fault, Feature, Removal, RestoredPiece, TableSpec};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::engine::Topic;
use crate::kernel::lock::{Locked, Path};
use crate::kernel::time::Stamp;
use crate::work::inbox;

pub(crate) struct TurnsFeature;

impl Feature for TurnsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] =
            &[TableSpec::of_conversation("turns").queue(), TableSpec::of_conversation("turn_waiters").not_exported()];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[
            (
                "its current turn has no record",
                "SELECT key FROM main.conversations AS chat WHERE turn IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM main.turns WHERE conversation = chat.key AND turns.id = chat.turn)",
            ),
            (
                "it has a running turn that is not its current one",
                "SELECT DISTINCT key FROM main.turns JOIN main.conversations AS chat ON key = conversation
                WHERE state = 'running' AND coalesce(chat.turn, '') <> turns.id",
            ),
        ]
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        if removal.dependents.is_empty() { Ok(()) } else { withdraw(chat, |seq| removal.seqs.contains(&seq)) }
    }

    fn path_moved(&self, chat: &mut Locked<'_>, _: &Path) -> Result<()> {
        let path = chat.log.path.clone();
        withdraw(chat, |seq| !path.contains(seq))
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.wake(Topic::Turns);
        Ok(())
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        row.get::<Option<crate::Json>>("approvals")?.map(|all| all.decode::<Vec<Approval>>()).transpose()?;
        row.get::<TurnState>("state").map(drop)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.work.last_ticket, "turns", "token")?;
        chat.tx.wake(Topic::Turns);
        if piece.is_new { mend_queue(chat) } else { Ok(()) }
    }
}

/// A call that has left the current path must not run, so a turn that waits for it is cancelled.
fn withdraw(chat: &mut Locked<'_>, has_left: impl Fn(u64) -> bool) -> Result<()> {
    let is_affected = |turn: &TurnRow| turn.approvals.iter().any(|approval| has_left(approval.seq));
    let Some(mut turn) = TurnRow::current(chat)?.filter(is_affected) else { return Ok(()) };
    if turn.state == TurnState::Running {
        turn.approvals.retain(|approval| !has_left(approval.seq));
        return turn.save(chat);
    }
    turn.approvals.clear();
    turn.cancel(chat, Some("the call that it waited for has left the conversation".into()))
}

/// Makes sure that workers will find each turn and input of a conversation that has just been made.
fn mend_queue(chat: &mut Locked<'_>) -> Result<()> {
    if chat.place.conversation.is_none() {
        // A namespace's own row has no work.
        (chat.work.turn, chat.work.token, chat.work.lease_until, chat.work.ready) = (None, None, None, None);
        return Ok(());
    }
    let sql = "SELECT state FROM main.turns WHERE conversation = ?1 AND id = ?2";
    match chat.tx.value(sql, args![chat.key, chat.work.turn])? {
        Some(TurnState::Suspended) => {}
        Some(TurnState::Running | TurnState::Waiting) => chat.work.ready = chat.work.ready.or(Some(Stamp::default())),
        _ => {
            if chat.work.turn.take().is_some() {
                chat.work.ready = None;
            }
            (chat.work.token, chat.work.lease_until) = (None, None);
            for table in ["staged_deliveries", "staged_state"] {
                chat.tx.execute(&format!("DELETE FROM main.{table} WHERE conversation = ?1"), args![chat.key])?;
            }
        }
    }
    chat.tx.execute(
        "UPDATE main.turns SET state = 'waiting' WHERE conversation = ?1 AND id <> ?2
        AND (state IN ('running', 'suspended')) IS TRUE",
        args![chat.key, chat.work.turn.as_deref().unwrap_or_default()],
    )?;
    if chat.work.ready.is_none() {
        inbox::reschedule(chat)?;
    }
    Ok(())
}
