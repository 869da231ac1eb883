//! The part of summaries and compactions in removal, fork, reopening and import.

use std::ops::RangeInclusive;

use turnstore_context::plain_text;

use super::PrivateSummary;
use super::stored::shareable_of_each;
use crate::data::entry::Stored;
use crate::data::feature::{Feature, ForkSource, Removal, TableSpec};
use crate::data::messages::tree;
use crate::db::table::TableRow;
use crate::db::{Tx, args};
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;
use crate::{Format, Json, Result};

pub(crate) struct SummariesFeature;

impl Feature for SummariesFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] =
            &[TableSpec::of_conversation("summaries").json("content"), TableSpec::of_conversation("compactions")];
        TABLES
    }

    /// A summary may quote what it has read, so it goes when that changes.
    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        if old.transient.is_some() || (old.partial && new.partial) {
            return Ok(());
        }
        let (before, after) = (text_of(old), text_of(new));
        if before == after || (old.partial && after.starts_with(&before)) {
            return Ok(());
        }
        let later = tree::descendants(chat, old.seq)?;
        drop_covering(chat, &later)
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        drop_covering(chat, &removal.dependents)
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

    fn summaries(&self, tx: &mut dyn Tx, keys: &[Hash], found: &mut [Option<String>]) -> Result<()> {
        let summaries = shareable_of_each(tx, keys)?;
        found.iter_mut().zip(summaries).for_each(|(found, summary)| *found = summary);
        Ok(())
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.get::<Option<String>>("kind")?.as_deref() {
            None => Ok(()),
            Some("private") => row.get::<Json>("content")?.decode::<PrivateSummary>().map(drop),
            Some(_) => row.get::<Json>("content")?.decode::<String>().map(drop),
        }
    }
}

fn text_of(message: &Stored) -> String {
    match message.format {
        Format::Opaque => message.details.text.clone().unwrap_or_default(),
        format => plain_text(&message.payload, format),
    }
}

/// Drops the summaries and compactions whose last seq is in one of the ranges.
fn drop_covering(chat: &mut Locked<'_>, ranges: &[RangeInclusive<u64>]) -> Result<()> {
    const SUMMARIES: &str =
        "DELETE FROM main.summaries WHERE conversation = ?1 AND through_seq BETWEEN ?2 AND ?3 RETURNING 1";
    const COMPACTIONS: &str =
        "DELETE FROM main.compactions WHERE conversation = ?1 AND through_seq BETWEEN ?2 AND ?3 RETURNING 1";
    let mut dropped = 0;
    for seqs in ranges {
        let (key, first, last) = (chat.key, *seqs.start(), *seqs.end());
        dropped += chat
            .tx
            .pipeline([(SUMMARIES, args![key, first, last]), (COMPACTIONS, args![key, first, last])])?
            .iter()
            .flatten()
            .count();
    }
    if dropped > 0 { chat.erase_kept_summaries() } else { Ok(()) }
}
