//! The ledger's part in append, update, removal, erasure and import.

use super::backlog;
use crate::data::entry::Stored;
use crate::data::feature::{Feature, Removal, RestoredPiece, TableSpec, require};
use crate::data::ledger::{self, MOST_TOKENS};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::kernel::lock::Locked;
use crate::{Result, UsagePurpose};

pub(crate) struct UsageFeature;

impl Feature for UsageFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("usage"),
            TableSpec::of_namespace("past_usage"),
            TableSpec::of_conversation("usage_backlog").not_exported(),
        ];
        TABLES
    }

    fn appended(&self, chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
        messages.iter().try_for_each(|message| ledger::add_reply(chat, message))
    }

    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        backlog::count_one(chat, old)?;
        let (before, after) = (&old.details, &new.details);
        if (before.usage, &before.model) != (after.usage, &after.model) {
            ledger::correct_reply(chat, new)?;
        }
        // A fork's copy of a reply has no row, and gets none until it is billed anew.
        if before.usage == after.usage { Ok(()) } else { ledger::add_reply(chat, new) }
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        // Replacing a transient message is part of an append, which should read nothing.
        if removal.dependents.is_empty() { Ok(()) } else { backlog::count_before_removal(chat, removal.seqs.clone()) }
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        backlog::count_before_removal(chat, 0..=chat.log.last_seq)?;
        ledger::keep_past(chat)
    }

    fn erased_contact(&self, tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
        let sql = "UPDATE main.past_usage SET contact = NULL WHERE namespace = ?1 AND contact = ?2";
        tx.execute(sql, args![contact.namespace, contact.contact])
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        let mut counts = row.table.columns.iter().filter(|column| column.name.ends_with("_tokens"));
        counts
            .try_for_each(|column| require(row.get::<u64>(&column.name)? <= MOST_TOKENS, "it has too many tokens"))?;
        row.get::<UsagePurpose>("purpose").map(drop)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        if piece.messages.iter().any(backlog::is_older_than_ledger) { backlog::add(chat) } else { Ok(()) }
    }
}
