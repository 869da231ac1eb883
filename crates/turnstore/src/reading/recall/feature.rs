//! A vector goes when its message changes. An append needs no mark, since a message without a vector is one.

use super::vectors;
use crate::Result;
use crate::data::entry::Stored;
use crate::data::feature::{Feature, Removal, TableSpec};
use crate::kernel::lock::Locked;

pub(crate) struct RecallFeature;

impl Feature for RecallFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("vectors").not_exported(),
            TableSpec::of_conversation("vector_models").not_exported(),
        ];
        TABLES
    }

    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        let is_same = old.payload.as_str() == new.payload.as_str() && old.details.sender == new.details.sender;
        if old.partial || is_same { Ok(()) } else { vectors::remove(chat, &(old.seq..=old.seq)) }
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        vectors::remove(chat, &removal.seqs)
    }
}
