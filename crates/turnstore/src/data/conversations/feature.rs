//! The part of a conversation's own row in fork, delete and import.

use super::record::write_metadata;
use super::{Contact, ConversationInfo, Direction};
use crate::data::feature::{Feature, ForkSource, TableSpec};
use crate::db::table::TableRow;
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::{Result, Status};

pub(crate) struct ConversationsFeature;

impl Feature for ConversationsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] =
            &[TableSpec::of_namespace("conversations"), TableSpec::of_conversation("write_keys")];
        TABLES
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        let info = ConversationInfo::load(&mut *fork.tx, from.place)?;
        write_metadata(fork, &info.metadata)?;
        Contact { id: info.contact, name: info.contact_name, direction: info.direction }.write(fork)
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.table.name.as_str() {
            "conversations" => row.get::<Status>("status").and(row.get::<Option<Direction>>("direction")).map(drop),
            _ => row.get::<Hash>("request").map(drop),
        }
    }
}
