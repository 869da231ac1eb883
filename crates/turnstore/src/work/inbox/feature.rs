//! The inbox's part in import and verify.

use turnstore_context::inspect;

use crate::data::entry::Details;
use crate::data::feature::{Fault, Feature, RestoredPiece, TableSpec, require};
use crate::db::table::TableRow;
use crate::kernel::lock::Locked;
use crate::kernel::time::Stamp;
use crate::{Result, Time};

pub(crate) struct InboxFeature;

impl Feature for InboxFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[TableSpec::of_conversation("inbox").queue().json("payload")];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[(
            "it has input that no worker will be given",
            "SELECT DISTINCT key FROM main.inbox JOIN main.conversations AS chat ON key = conversation
                WHERE inbox.ready IS NOT NULL AND chat.ready IS NULL AND chat.turn IS NULL",
        )]
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        let (due_at, ready): (Time, Option<Stamp>) = (row.get("due_at")?, row.get("ready")?);
        // Workers would get one empty turn after another.
        require(
            due_at == Time::default() || ready.is_none_or(|ready| ready.time() >= due_at),
            "ready: it is before due_at",
        )?;
        Details::of_row(row).and_then(|_| inspect(&row.get("payload")?, row.get("format")?)).map(drop)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.work.last_ticket, "inbox", "position")
    }
}
