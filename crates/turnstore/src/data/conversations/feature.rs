//! The part of a conversation's own row in fork, delete and import.

use super::record::write_metadata;
use super::{ContactFields, ConversationInfo, Direction, unfinished_fork};
use crate::data::feature::{Feature, ForkSource, Removal, TableSpec};
use crate::db::table::TableRow;
use crate::kernel::ids::Hash;
use crate::kernel::lock::{Locked, Path};
use crate::{Result, Status};

pub(crate) struct ConversationsFeature;

impl Feature for ConversationsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_namespace("conversations"),
            TableSpec::of_conversation("write_keys"),
            TableSpec::of_conversation("unfinished_forks").not_exported(),
        ];
        TABLES
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        if removal.dependents.is_empty() { Ok(()) } else { unfinished_fork::discard_copies(chat) }
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        unfinished_fork::discard_copies(chat)
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        let info = ConversationInfo::load(&mut *fork.tx, from.place)?;
        write_metadata(fork, &info.metadata)?;
        ContactFields { id: info.contact, name: info.contact_name, direction: info.direction }.write(fork)
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.table.name.as_str() {
            "conversations" => {
                let _: (Status, Option<Direction>, Path) =
                    (row.get("status")?, row.get("direction")?, row.get("path")?);
                Ok(())
            }
            _ => row.get::<Hash>("request").map(drop),
        }
    }
}
