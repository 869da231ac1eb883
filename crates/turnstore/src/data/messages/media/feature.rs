//! The part of media in removal, delete and verify. An export has each message whole, and so needs neither table.

use super::uses;
use crate::Result;
use crate::data::feature::{Fault, Feature, Removal, TableSpec};
use crate::kernel::lock::Locked;

const FAULTS: &[Fault] = &[
    (
        "it keeps media for a message that it does not have",
        "SELECT DISTINCT conversation FROM main.media_uses u WHERE seq > 0
        AND NOT EXISTS (SELECT 1 FROM main.messages m WHERE m.conversation = u.conversation AND m.seq = u.seq)",
    ),
    (
        "a message's media is not kept for it",
        "SELECT DISTINCT conversation FROM main.messages m WHERE media_bytes > 0
        AND NOT EXISTS (SELECT 1 FROM main.media_uses u WHERE m.conversation = u.conversation AND m.seq = u.seq)",
    ),
    (
        "it refers to media that is missing",
        "SELECT DISTINCT conversation FROM main.media_uses u
        WHERE NOT EXISTS (SELECT 1 FROM main.media m WHERE m.namespace = u.namespace AND m.digest = u.digest)",
    ),
    (
        "the store has media that nothing refers to",
        "SELECT digest FROM main.media m
        WHERE NOT EXISTS (SELECT 1 FROM main.media_uses u WHERE m.namespace = u.namespace AND m.digest = u.digest)",
    ),
];

pub(crate) struct MediaFeature;

impl Feature for MediaFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] =
            &[TableSpec::of_namespace("media").not_exported(), TableSpec::of_conversation("media_uses").not_exported()];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        FAULTS
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        uses::release(&mut *chat.tx, chat.place, &removal.seqs, None)
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        uses::release(&mut *chat.tx, chat.place, &(0..=u64::MAX), None)
    }
}
