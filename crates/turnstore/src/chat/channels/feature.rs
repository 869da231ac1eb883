//! The part of channels in deliveries, forks, erasure and import.

use super::{Admission, ChatKind, ReplyMode, Route, contacts};
use crate::Result;
use crate::data::feature::{Feature, ForkSource, RestoredPiece, TableSpec};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::Place;
use crate::kernel::lock::Locked;

pub(crate) struct ChannelsFeature;

impl Feature for ChannelsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("routes"),
            TableSpec::of_namespace("scenes"),
            TableSpec::of_namespace("accounts"),
        ];
        TABLES
    }

    fn delivered(&self, chat: &mut Locked<'_>) -> Result<()> {
        super::accounts::note_sent(chat)
    }

    /// A fork has no route, so a group's would pass for one person's.
    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        if Route::of(&mut *fork.tx, from.place.key)?.is_none_or(|route| route.kind == ChatKind::Direct) {
            return Ok(());
        }
        fork.tx.execute("UPDATE main.conversations SET contact = NULL WHERE key = ?1", args![fork.key])
    }

    fn erasing_contact(&self, tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
        contacts::erase(tx, contact)
    }

    fn restored(&self, chat: &mut Locked<'_>, _: &RestoredPiece<'_>) -> Result<()> {
        contacts::upgrade(&mut *chat.tx, Some(chat.key))
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        // A column that the row's table lacks reads as none.
        let _: (Option<ChatKind>, Option<Admission>, Option<ReplyMode>) =
            (row.get("kind")?, row.get("admission")?, row.get("reply_mode")?);
        Ok(())
    }
}
