//! The part of checkpoints in edits, forks, import and verify.

use super::given::message_digest;
use super::load::{Loader, REMOVED_TEXT};
use super::pack::Packer;
use super::upgrade::{self, OldMessage};
use crate::data::entry::Stored;
use crate::data::feature::{Fault, Feature, ForkSource, Removal, RestoredPiece, TableSpec};
use crate::data::messages::feature::has_lost_message;
use crate::db::args;
use crate::kernel::lock::Locked;
use crate::{Error, Format, Result};

pub(crate) struct CheckpointsFeature;

/// The numbers of the messages of conversation `?1` with the seqs from `?2` to `?3`.
const NUMBERS: &str = "SELECT number FROM main.checkpoint_messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";

impl Feature for CheckpointsFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const LATER_WRITES: &str = "(conversation, graph, checkpoint, task) DO UPDATE SET revision = excluded.revision,
            writes = excluded.writes WHERE checkpoint_writes.revision < excluded.revision";
        const LATER_ID: &str = "(conversation) DO UPDATE SET id = excluded.id WHERE shown_checkpoints.id < excluded.id";
        const FOUND_AGAIN: &str = "(conversation, digest) DO UPDATE SET number = excluded.number,
            outdated = excluded.outdated, value = excluded.value
            WHERE checkpoint_parts.number IS NULL AND checkpoint_parts.outdated = 1 AND excluded.number IS NOT NULL";
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("checkpoints").json("channels"),
            TableSpec::of_conversation("checkpoint_writes").json("writes").on_conflict(LATER_WRITES),
            TableSpec::of_conversation("checkpoint_messages"),
            TableSpec::of_conversation("checkpoint_parts").on_conflict(FOUND_AGAIN),
            TableSpec::of_conversation("shown_checkpoints").on_conflict(LATER_ID),
        ];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[(
            "a checkpoint's message is not in its log",
            concat!("SELECT DISTINCT conversation FROM main.checkpoint_messages t WHERE ", has_lost_message!()),
        )]
    }

    /// The checkpoints that hold the message see its new content.
    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        if old.format != Format::Langchain || old.partial || old.payload == new.payload {
            return Ok(());
        }
        let Some(number) = chat.tx.value::<u64>(NUMBERS, args![chat.key, old.seq, old.seq])? else { return Ok(()) };
        if new.format != Format::Langchain {
            return Err(Error::invalid("a message of a LangGraph thread must stay in the format langchain"));
        }
        let sql = "UPDATE main.checkpoint_messages SET digest = ?3 WHERE conversation = ?1 AND number = ?2";
        chat.tx.execute(sql, args![chat.key, number, message_digest(&new.payload)])?;
        let sql = "UPDATE main.checkpoint_parts SET outdated = 1 WHERE conversation = ?1 AND number = ?2";
        chat.tx.execute(sql, args![chat.key, number])
    }

    /// The checkpoints that held the messages go on without them.
    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        let (first, last) = (*removal.seqs.start(), *removal.seqs.end());
        let sql = format!(
            "UPDATE main.checkpoint_parts SET number = NULL, outdated = 1, value = ?4
            WHERE EXISTS ({NUMBERS}) AND conversation = ?1 AND number IN ({NUMBERS})"
        );
        chat.tx.execute(&sql, args![chat.key, first, last, removed_part().as_bytes()])?;
        let sql = "DELETE FROM main.checkpoint_messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";
        chat.tx.execute(sql, args![chat.key, first, last])
    }

    fn is_waiting(&self, chat: &mut Locked<'_>) -> Result<bool> {
        super::pauses::is_paused(chat)
    }

    fn check_fork(&self, source: &mut Locked<'_>, until: u64) -> Result<()> {
        let last_seq = source.log.last_seq;
        if until < last_seq
            && source.tx.row(&format!("{NUMBERS} LIMIT 1"), args![source.key, until + 1, last_seq])?.is_some()
        {
            let advice = "fork all of it, or invoke the graph with an earlier checkpoint";
            return Err(Error::invalid(format!("a LangGraph thread needs the messages after seq {until}: {advice}")));
        }
        Ok(())
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        let copies = [
            ("checkpoints", "graph, id, graph_name, parent, fields, metadata, channels"),
            ("checkpoint_writes", "graph, checkpoint, task, task_path, revision, writes"),
            ("checkpoint_parts", "digest, number, outdated, value"),
            ("shown_checkpoints", "id"),
        ];
        for (table, columns) in copies {
            let sql = format!(
                "INSERT INTO main.{table} (conversation, {columns}) SELECT ?2, {columns} FROM main.{table} WHERE conversation = ?1"
            );
            fork.tx.execute(&sql, args![from.place.key, fork.key])?;
        }
        fork.tx.execute(
            "INSERT INTO main.checkpoint_messages (conversation, number, digest, seq, message)
            SELECT ?2, number, digest, seq + ?3, message FROM main.checkpoint_messages WHERE conversation = ?1",
            args![from.place.key, fork.key, from.shift],
        )?;
        let sql = "SELECT max(revision) FROM main.checkpoint_writes WHERE conversation = ?1";
        fork.work.state_revision = fork.work.state_revision.max(fork.tx.value(sql, args![fork.key])?.unwrap_or(0));

        // A run may have gone on while a large fork was copied. Its checkpoints keep the messages that the log lacks.
        let later =
            fork.tx.list(NUMBERS, args![from.place.key, from.until + 1, u64::MAX], |mut row| row.take::<u64>())?;
        let (mut loader, mut packer) = (Loader::new(from.place.key), Packer::default());
        loader.fetch(&mut *fork.tx, &later.iter().map(|number| *number..number + 1).collect::<Vec<_>>())?;
        later.into_iter().try_for_each(|number| packer.keep_outside_log(fork, number, loader.message(number)?))?;
        packer.finish(fork)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        let mut old = piece.messages.iter().filter_map(OldMessage::of);
        old.try_for_each(|message| message.record(&mut *chat.tx, chat.key))?;
        if piece.rows_of("state").any(|row| row.get::<String>("name").is_ok_and(|it| it.starts_with(upgrade::PREFIX))) {
            upgrade::move_documents(&mut *chat.tx, chat.key)?;
        }
        go_without_lost_messages(chat, piece)
    }
}

fn removed_part() -> String {
    format!(r#"{{"":{REMOVED_TEXT}}}"#)
}

/// A damaged export may lack a message. It then counts as removed, until a sound export brings it.
fn go_without_lost_messages(chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
    let numbers = piece.rows_of("checkpoint_messages").map(|row| row.get("number")).collect::<Result<Vec<u64>>>()?;
    if let Some((first, last)) = numbers.iter().min().zip(numbers.iter().max()) {
        chat.tx.execute(
            concat!(
                "DELETE FROM main.checkpoint_messages AS t WHERE conversation = ?1 AND number BETWEEN ?2 AND ?3 AND ",
                has_lost_message!()
            ),
            args![chat.key, *first, *last],
        )?;
    }
    for row in piece.rows_of("checkpoint_parts") {
        chat.tx.execute(
            "UPDATE main.checkpoint_parts AS p SET number = NULL, outdated = 1, value = ?3
            WHERE conversation = ?1 AND digest = ?2 AND number IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM main.checkpoint_messages c WHERE c.conversation = ?1 AND c.number = p.number)",
            args![chat.key, row.get::<String>("digest")?, removed_part().as_bytes()],
        )?;
    }
    Ok(())
}
