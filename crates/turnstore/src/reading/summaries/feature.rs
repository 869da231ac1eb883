//! The part of summaries and compactions in removal, fork, reopening and import.

use super::PrivateSummary;
use crate::data::feature::{Feature, ForkSource, Removal, TableSpec};
use crate::db::args;
use crate::db::table::TableRow;
use crate::kernel::lock::Locked;
use crate::{Json, Result};

pub(crate) struct SummariesFeature;

impl Feature for SummariesFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] =
            &[TableSpec::of_conversation("summaries").json("content"), TableSpec::of_conversation("compactions")];
        TABLES
    }

    /// A summary may quote what it has read, so it goes with it.
    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        for table in self.tables() {
            let sql =
                format!("DELETE FROM main.{} WHERE conversation = ?1 AND through_seq BETWEEN ?2 AND ?3", table.name);
            removal
                .dependents
                .iter()
                .try_for_each(|seqs| chat.tx.execute(&sql, args![chat.key, seqs.start(), seqs.end()]))?;
        }
        Ok(())
    }

    /// Only compactions are copied, since a fork has not ended.
    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        fork.tx.execute(
            "INSERT INTO main.compactions (conversation, through_seq, created_at, message_count, summary)
            SELECT ?2, through_seq + ?4, created_at, message_count, summary FROM main.compactions
            WHERE conversation = ?1 AND through_seq <= ?3",
            args![from.place.key, fork.key, from.until, from.shift],
        )
    }

    /// Its summaries must not pass for its present state.
    fn reopened(&self, chat: &mut Locked<'_>) -> Result<()> {
        chat.tx.execute("UPDATE main.summaries SET set_aside = 1 WHERE conversation = ?1", args![chat.key])
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.get::<Option<String>>("kind")?.as_deref() {
            None => Ok(()),
            Some("private") => row.get::<Json>("content")?.decode::<PrivateSummary>().map(drop),
            Some(_) => row.get::<Json>("content")?.decode::<String>().map(drop),
        }
    }
}
