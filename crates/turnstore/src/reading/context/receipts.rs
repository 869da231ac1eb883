//! What a receipt does when it comes back. It is stored with the reply, for later requests to read, and it spends the
//! notes that its request held.

use serde_json::json;
use turnstore_context::Receipt;

use super::spent_notes;
use crate::Result;
use crate::data::entry::Stored;
use crate::data::messages::receipt::checked;
use crate::db::args;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};

operation! {
    /// Spends the notes of a context whose reply is not stored, and counts them.
    change Conversation => spend(
        /// The context's receipt.
        receipt: String
    ) -> u64;
    Spend {}
}

impl Change for Spend {
    fn prepare(self, scope: &Scope) -> Result<Apply<u64>> {
        let receipt = checked(&self.receipt, &scope.place)?;
        // With no reply in the log, nothing is bound to them.
        Ok(Box::new(move |chat| spend(chat, receipt, false)))
    }
}

/// Spends the notes that complete messages answer.
pub(super) fn spend_for(chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
    let mut replies: Vec<_> = messages.iter().filter(|row| !row.partial && chat.log.path.contains(row.seq)).collect();
    // The messages of one reply share a receipt, and spending it may cost a round trip.
    replies.dedup_by_key(|row| row.details.receipt.as_deref());
    for reply in replies {
        let receipt = reply.details.receipt.as_deref().and_then(|text| checked(text, chat.place).ok());
        if let Some(receipt) = receipt.filter(|receipt| receipt.note > 0) {
            spent_notes::keep(chat, reply.seq, receipt.note, if receipt.can_bind() { receipt.seq } else { 0 })?;
            spend(chat, receipt, receipt.can_bind())?;
        }
    }
    Ok(())
}

/// `keep` leaves them in the table until the next user message has made them useless.
fn spend(chat: &mut Locked<'_>, receipt: Receipt, keep: bool) -> Result<u64> {
    if receipt.note == 0 {
        return Ok(0);
    }
    let spent = chat.tx.rows(
        "UPDATE main.notes SET spent_after = ?3 WHERE conversation = ?1 AND id <= ?2 AND spent_after IS NULL RETURNING id",
        args![chat.key, receipt.note, if keep { receipt.seq } else { 0 }],
    )?;
    if spent.is_empty() {
        return Ok(0);
    }
    let turn_began = chat.log.last_user_seq.unwrap_or(1);
    chat.tx
        .execute("DELETE FROM main.notes WHERE conversation = ?1 AND spent_after < ?2", args![chat.key, turn_began])?;
    chat.emit("notes.spent", json!({ "last_id": receipt.note, "count": spent.len() }))?;
    Ok(spent.len() as u64)
}
