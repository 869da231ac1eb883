//! The part of replies in removal, update and a move of the path. Chunks never outlive the text that they made.

use turnstore_context::{is_same_content, plain_text};

use super::record::ReplyEnding;
use super::{chunks, ending};
use crate::data::entry::Stored;
use crate::data::feature::{Feature, Removal, TableSpec};
use crate::db::args;
use crate::kernel::lock::{Locked, Path};
use crate::{Result, Role};

pub(crate) struct RepliesFeature;

impl Feature for RepliesFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("replies").not_exported(),
            TableSpec::of_conversation("reply_chunks").not_exported().json("chunks"),
        ];
        TABLES
    }

    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        if old.role == Role::User && !is_same_content((&old.payload, old.format), (&new.payload, new.format)) {
            ending::cancel_answers_to(chat, old.seq, "its question was changed")?;
        }
        let is_own_write = old.details.streaming && old.details.stop_reason.is_none();
        if is_own_write
            || old.payload.as_str() == new.payload.as_str()
            || plain_text(&new.payload, new.format).starts_with(&plain_text(&old.payload, old.format))
        {
            return Ok(());
        }
        let condition = "conversation = ?1 AND ending IS NOT NULL AND first_seq <= ?2 AND last_seq >= ?2";
        chunks::forget(&mut *chat.tx, condition, args![chat.key, old.seq])
    }

    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        // Only transient messages go, as part of an append.
        if removal.dependents.is_empty() {
            return Ok(());
        }
        let (first, last) = (*removal.seqs.start(), *removal.seqs.end());
        for mut reply in ending::open(chat)? {
            if reply.first_seq <= last && reply.last_seq >= first {
                reply.draft_seq.take_if(|seq| removal.seqs.contains(seq));
                ending::end(chat, reply, ReplyEnding::Cancelled, None)?;
            }
        }
        let condition = "conversation = ?1 AND first_seq <= ?3 AND last_seq >= ?2";
        chunks::forget(&mut *chat.tx, condition, args![chat.key, first, last])
    }

    /// A reply must not go on under another question.
    fn path_moved(&self, chat: &mut Locked<'_>, old: &Path) -> Result<()> {
        let kept = old.shared_end(&chat.log.path);
        for reply in ending::open(chat)? {
            if reply.last_seq > kept || chat.log.end() > kept {
                ending::end(chat, reply, ReplyEnding::Cancelled, Some("the conversation moved to another version"))?;
            }
        }
        Ok(())
    }
}
