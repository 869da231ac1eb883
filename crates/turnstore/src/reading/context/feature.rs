//! The part of pins and notes in appends, fork and import.

use turnstore_context::check_block;

use super::{notes, pins, receipts, spent_notes};
use crate::Result;
use crate::data::entry::Stored;
use crate::data::feature::{Feature, ForkSource, Removal, RestoredPiece, TableSpec};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::lock::{Locked, Path};

pub(crate) struct ContextFeature;

impl Feature for ContextFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("pins").json("content"),
            TableSpec::of_conversation("notes").json("content"),
            TableSpec::of_conversation("spent_notes").json("content"),
        ];
        TABLES
    }

    fn appended(&self, chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
        receipts::spend_for(chat, messages)
    }

    fn updated(&self, chat: &mut Locked<'_>, _: &Stored, new: &Stored) -> Result<()> {
        receipts::spend_for(chat, std::slice::from_ref(new))
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        let sql = "DELETE FROM main.spent_notes WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";
        chat.tx.execute(sql, args![chat.key, removal.seqs.start(), removal.seqs.end()])
    }

    fn path_moved(&self, chat: &mut Locked<'_>, old: &Path) -> Result<()> {
        spent_notes::follow(chat, old)
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        pins::copy(from.place.key, fork)?;
        notes::copy(from, fork)
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        let name: Option<String> = row.get("name")?;
        check_block(&row.get("content")?, name.as_deref())
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.work.last_ticket, "spent_notes", "id")?;
        piece.raise(&mut chat.work.last_ticket, "notes", "id")
    }
}
