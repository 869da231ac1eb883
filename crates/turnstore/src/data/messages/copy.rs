//! Copying a conversation's messages into a fork, a bounded step at a time.

use super::{known_ids, log, media, rows, scan, tree};
use crate::Result;
use crate::db::args;
use crate::kernel::ids::{Hash, content_hash};
use crate::kernel::lock::{Locked, OPEN_END, Path};

const IDS_AT_ONCE: usize = 2000;
const MESSAGES_AT_ONCE: usize = 500;

/// How far the copy of the messages up to a seq has come.
#[derive(Clone)]
pub(crate) struct Copying {
    source: Hash,
    until: u64,
    /// What is added to each seq.
    shift: u64,
    /// The last id that has been copied, until all of them have.
    last_id: Option<String>,
    last_seq: u64,
}

impl Copying {
    pub fn new(source: Hash, until: u64, shift: u64) -> Self {
        Self { source, until, shift, last_id: Some(String::new()), last_seq: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.last_id.is_none() && self.last_seq >= self.until
    }

    /// Copies some ids or, once they are all there, some messages.
    pub fn step(&mut self, fork: &mut Locked<'_>) -> Result<()> {
        self.copy_ids(fork)?;
        if self.last_id.is_some() {
            return Ok(());
        }
        let (page, last_seq) =
            scan::page(&mut *fork.tx, self.source, self.last_seq + 1..=self.until, MESSAGES_AT_ONCE)?;
        self.last_seq = last_seq;
        for mut row in page {
            // A made id no longer tells its seq once that is shifted.
            if self.shift > 0 && known_ids::seq_within(&row.id) == Some(row.seq) {
                known_ids::forget_if_after(fork, &row.id, 0)?;
                let mut whole = [row.clone()];
                media::put_back(&mut *fork.tx, self.source, &mut whole)?;
                known_ids::remember(fork, &row.id, Some(row.seq + self.shift), content_hash(&whole[0].payload))?;
            }
            if !row.references.is_empty() {
                media::copy(&mut *fork.tx, self.source, fork.key, row.seq, self.shift)?;
            }
            row.seq += self.shift;
            row.input_group = row.input_group.map(|seq| seq + self.shift);
            log::push_row(fork, &row)?;
        }
        Ok(())
    }

    fn copy_ids(&mut self, fork: &mut Locked<'_>) -> Result<()> {
        let Some(after) = self.last_id.take() else { return Ok(()) };
        let sql = "SELECT max(id), count(*) FROM (
            SELECT id FROM main.message_ids WHERE conversation = ?1 AND id > ?2 ORDER BY id LIMIT ?3) AS page";
        let Some(mut page) = fork.tx.row(sql, args![self.source, after, IDS_AT_ONCE])? else { return Ok(()) };
        let (last, count): (Option<String>, usize) = (page.take()?, page.take()?);
        fork.tx.execute(
            "INSERT INTO main.message_ids (conversation, id, seq, first_hash, last_hash)
            SELECT ?2, id, seq + ?4, first_hash, last_hash FROM main.message_ids
            WHERE conversation = ?1 AND seq <= ?3 AND id > ?5 AND id <= ?6",
            args![self.source, fork.key, self.until, self.shift, after, last],
        )?;
        self.last_id = last.filter(|_| count == IDS_AT_ONCE);
        Ok(())
    }

    /// Gives the fork its branches and its path: the source's current one, or the one through the last message.
    pub fn finish(&self, fork: &mut Locked<'_>, current: &Path, through_last: bool) -> Result<()> {
        let Self { source, until, shift, .. } = *self;
        let has_messages = fork.log.message_count > 0;
        // The ids of removed messages came too, and their seqs must stay empty.
        (fork.log.last_seq, fork.log.path) = (until + shift, Path::default());
        if current.is_linear() {
            log::find_last_user_message(fork, OPEN_END)?;
        } else {
            fork.tx.execute(
                "INSERT INTO main.branches (conversation, last_seq, first_seq, parent, version, chosen, gaps)
                SELECT ?2, CASE WHEN last_seq < ?3 THEN last_seq ELSE ?3 END + ?4, first_seq + ?4,
                    CASE WHEN parent = 0 THEN 0 ELSE parent + ?4 END, version, chosen, gaps
                FROM main.branches WHERE conversation = ?1 AND first_seq <= ?3",
                args![source, fork.key, until, shift],
            )?;
            let is_named = through_last && rows::load_one(&mut *fork.tx, source, until)?.is_some();
            let end = if is_named { until } else { current.until(until).end() };
            tree::rebuild(fork, if end == 0 { 0 } else { end + shift }, None)?;
        }
        if has_messages { log::emit_appended(fork, shift + 1) } else { Ok(()) }
    }
}
