//! Which receipt a message of the model is stored with.

use turnstore_context::{Receipt, Recipe};

use crate::kernel::ids::Place;
use crate::kernel::operation::Scope;
use crate::{Error, Result};

/// The receipt of a turn's last context.
struct LastReceipt(String);

/// What a conversation's receipts are tied to.
pub(crate) fn owner(place: &Place) -> String {
    format!("{}\0{}", place.namespace, place.id())
}

pub(crate) fn checked(text: &str, place: &Place) -> Result<Receipt> {
    let receipt: Receipt = text.parse()?;
    Recipe::in_receipt(text)?;
    if !receipt.is_for(&owner(place)) {
        return Err(Error::invalid(format!("the receipt is not from a context of conversation {:?}", place.id())));
    }
    Ok(receipt)
}

impl Scope {
    /// Keeps a receipt for the model's next message.
    pub(crate) fn keep_receipt(&self, receipt: String) {
        self.local.slots.set(LastReceipt(receipt));
    }

    /// The receipt for a message of the model: the caller's, or else that of the turn's last context.
    pub(crate) fn receipt_for(&self, given: Option<String>) -> Result<Option<String>> {
        given.iter().try_for_each(|text| checked(text, &self.place).map(drop))?;
        Ok(given.or_else(|| self.local.slots.find::<LastReceipt>().map(|last| last.0.clone())))
    }
}
