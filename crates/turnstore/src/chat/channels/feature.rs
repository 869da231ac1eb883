//! The part of channels in deliveries and import.

use super::{Admission, ChatKind, ReplyMode};
use crate::Result;
use crate::data::feature::{Feature, TableSpec};
use crate::db::table::TableRow;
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

    fn check_row(&self, row: &TableRow) -> Result<()> {
        // A column that the row's table lacks reads as none.
        let _: (Option<ChatKind>, Option<Admission>, Option<ReplyMode>) =
            (row.get("kind")?, row.get("admission")?, row.get("reply_mode")?);
        Ok(())
    }
}
