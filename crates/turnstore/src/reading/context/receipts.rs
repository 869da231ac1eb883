//! What a receipt does when it comes back. It is stored with the reply, for later requests to read, and it spends the
//! notes that its request held.

use serde_json::json;
use turnstore_context::Receipt;

use crate::data::messages::Prepared;
use crate::db::args;
use crate::kernel::ids::Place;
use crate::kernel::lock::{Apply, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::{Error, Result};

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

/// What a conversation's receipts are tied to.
pub(super) fn owner(place: &Place) -> String {
    format!("{}\0{}", place.namespace, place.id())
}

fn checked(text: &str, place: &Place) -> Result<Receipt> {
    let receipt: Receipt = text.parse()?;
    if !receipt.is_for(&owner(place)) {
        return Err(Error::invalid(format!("the receipt is not from a context of conversation {:?}", place.id())));
    }
    Ok(receipt)
}

impl Scope {
    /// The receipt for a message of the model: the caller's, or else that of the turn's last context.
    pub(crate) fn receipt_for(&self, given: Option<String>) -> Result<Option<String>> {
        given.iter().try_for_each(|text| checked(text, &self.place).map(drop))?;
        Ok(given.or_else(|| self.local.receipt.lock().clone()))
    }
}

/// Spends the notes that a message answers, once it is complete.
pub(crate) fn spend_for(chat: &mut Locked<'_>, message: &Prepared) -> Result<()> {
    let receipt = message.details.receipt.as_deref().and_then(|text| checked(text, chat.place).ok());
    receipt.filter(|_| !message.partial).map_or(Ok(()), |receipt| spend(chat, receipt, receipt.can_bind()).map(drop))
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
