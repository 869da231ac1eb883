//! The part of events in delete and export.

use crate::Result;
use crate::data::feature::{Feature, TableSpec};
use crate::kernel::events;
use crate::kernel::lock::Locked;

pub(crate) struct FeedFeature;

impl Feature for FeedFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[TableSpec::of_namespace("events").not_exported()];
        TABLES
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        events::erase_content(&mut chat.tx, chat.place)
    }
}
