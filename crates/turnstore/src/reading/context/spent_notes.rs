//! Spent notes and versions. A note is spent only on the paths that hold the reply that spent it.

use std::collections::BTreeMap;

use turnstore_context::{Note, Receipt};

use crate::Result;
use crate::data::messages::{Only, Select, tree};
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Locked, Path};

/// Keeps a copy of the notes up to an id that the reply at `seq` is about to spend.
pub(super) fn keep(chat: &mut Locked<'_>, seq: u64, last_id: u64, spent_after: u64) -> Result<()> {
    chat.tx.execute(
        "INSERT INTO main.spent_notes (conversation, seq, id, created_at, added_after, origin, spent_after, content)
        SELECT conversation, ?2, id, created_at, added_after, origin, ?4, content FROM main.notes
        WHERE conversation = ?1 AND id <= ?3 AND spent_after IS NULL ON CONFLICT DO NOTHING",
        args![chat.key, seq, last_id, spent_after],
    )
}

/// Spends the notes that the new path has answered, and brings back those of the first reply that it has left.
/// The notes of later replies stay away, since they were about what the new path does not hold.
pub(super) fn follow(chat: &mut Locked<'_>, old: &Path) -> Result<()> {
    let (new, shared) = (chat.log.path.clone(), old.shared_end(&chat.log.path));
    let sql = "SELECT id, seq, added_after, spent_after FROM main.spent_notes WHERE conversation = ?1 AND seq > ?2";
    // For each note that either path has spent: a reply, the new path's if it has one, and the row's two seqs.
    let mut spent = BTreeMap::<u64, (u64, u64, u64)>::new();
    for mut row in chat.tx.rows(sql, args![chat.key, shared])? {
        let (id, seq) = (row.take()?, row.take()?);
        if new.contains(seq) || old.contains(seq) && !spent.contains_key(&id) {
            spent.insert(id, (seq, row.take()?, row.take()?));
        }
    }
    if spent.is_empty() {
        return Ok(());
    }
    let first_left = Select::on(old).after(shared).only(Only::Assistant).oldest(1).seqs(&mut *chat.tx, chat.key)?.pop();
    let turn_began = chat.log.last_user_seq.unwrap_or(1);
    for (id, (seq, added_after, spent_after)) in spent {
        chat.tx.execute("DELETE FROM main.notes WHERE conversation = ?1 AND id = ?2", args![chat.key, id])?;
        // Thinking may be bound to a note that was spent since the last user message.
        let is_spent = new.contains(seq);
        let is_needed = if is_spent { spent_after >= turn_began } else { Some(added_after) < first_left };
        if is_needed {
            chat.tx.execute(
                "INSERT INTO main.notes (conversation, id, created_at, added_after, origin, spent_after, content)
                SELECT conversation, id, created_at, added_after, origin, CASE WHEN ?4 = 1 THEN spent_after END, content
                FROM main.spent_notes WHERE conversation = ?1 AND seq = ?2 AND id = ?3",
                args![chat.key, seq, id, is_spent],
            )?;
        }
    }
    Ok(())
}

/// The notes as they stood for the request that the reply at `seq` answered.
pub(super) fn as_held(tx: &mut dyn Tx, key: Hash, seq: u64, receipt: Receipt) -> Result<Vec<Note>> {
    let path = tree::path_through(tx, key, seq)?;
    let input = Select::on(&path).through(receipt.seq).only(Only::User).newest(1).seqs(tx, key)?.pop();
    // A reply that never became complete has spent nothing, so its notes are still waiting.
    let sql = "SELECT id, origin, content, seq, spent_after FROM main.spent_notes
        WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3
        UNION ALL SELECT id, origin, content, ?3, 0 FROM main.notes
        WHERE conversation = ?1 AND id <= ?4 AND spent_after IS NULL";
    let mut notes = BTreeMap::new();
    for mut row in tx.rows(sql, args![key, input.unwrap_or(0), seq, receipt.note])? {
        let (id, origin, content): (u64, _, _) = (row.take()?, row.take()?, row.take()?);
        let (spent_by, spent_after): (u64, u64) = (row.take()?, row.take()?);
        let was_waiting = spent_by > receipt.seq;
        // One that was spent earlier in the turn stayed only if thinking was bound to it.
        if path.contains(spent_by) && if was_waiting { id <= receipt.note } else { spent_after > 0 } {
            notes.insert(id, Note { id, origin, content, spent_after: (!was_waiting).then_some(spent_after) });
        }
    }
    Ok(notes.into_values().collect())
}
