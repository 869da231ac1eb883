//! How the search index learns of changes to the log.

use super::{chunks, mark_appended, mark_changed};
use crate::Result;
use crate::data::entry::Stored;
use crate::data::feature::{Feature, ForkSource, Removal, RestoredPiece, TableSpec};
use crate::kernel::lock::Locked;

pub(crate) struct SearchFeature;

impl Feature for SearchFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("unindexed").not_exported(),
            TableSpec::of_conversation("search_chunks").not_exported(),
            TableSpec::of_conversation("search_postings").not_exported(),
            TableSpec::of_namespace("search_segments").not_exported(),
        ];
        TABLES
    }

    fn appended(&self, chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
        messages.first().map_or(Ok(()), |first| mark_appended(chat, first.seq))
    }

    fn updated(&self, chat: &mut Locked<'_>, _: &Stored, new: &Stored) -> Result<()> {
        mark_changed(chat, new.seq..=new.seq)
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        mark_changed(chat, removal.seqs.clone())
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        if fork.log.last_seq > from.shift { mark_appended(fork, from.shift + 1) } else { Ok(()) }
    }

    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        chunks::erase(chat)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.messages.first().map_or(Ok(()), |first| mark_changed(chat, first.seq..=u64::MAX))
    }
}
