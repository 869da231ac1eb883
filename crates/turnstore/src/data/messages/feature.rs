//! The log's part in import and verify.

use super::{exported, known_ids, tree};
use crate::Result;
use crate::data::feature::{Fault, Feature, RestoredPiece, TableSpec, require};
use crate::db::Tx;
use crate::db::table::TableRow;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::Locked;

/// The condition that the `seq` of a row `t` names a message that is not there.
macro_rules! has_lost_message {
    () => {
        "seq IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM main.messages m WHERE m.conversation = t.conversation AND m.seq = t.seq)"
    };
}
pub(crate) use has_lost_message;

pub(crate) struct MessagesFeature;

impl Feature for MessagesFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const LATER_BRANCH: &str = "(conversation, last_seq) DO UPDATE SET first_seq = excluded.first_seq,
            parent = excluded.parent, version = excluded.version, chosen = excluded.chosen, gaps = excluded.gaps
            WHERE (branches.first_seq, branches.parent, branches.chosen) <> (excluded.first_seq, excluded.parent, excluded.chosen)";
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("messages"),
            TableSpec::of_conversation("message_blocks").not_exported(),
            TableSpec::of_conversation("opaque_runs").not_exported(),
            TableSpec::of_conversation("message_ids"),
            TableSpec::of_conversation("branches").on_conflict(LATER_BRANCH),
        ];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[
            (
                "its count of messages is not the number that it has",
                "SELECT key FROM main.conversations WHERE path IS NULL
                AND message_count <> (SELECT count(*) FROM main.messages WHERE conversation = key)",
            ),
            (
                "it has a message past its last seq",
                "SELECT key FROM main.conversations WHERE id IS NOT NULL
                AND last_seq < (SELECT max(seq) FROM main.messages WHERE conversation = key)",
            ),
            (
                "a run of opaque messages hides one that is not",
                "SELECT conversation FROM main.opaque_runs r WHERE EXISTS (SELECT 1 FROM main.messages m
                WHERE m.conversation = r.conversation AND seq BETWEEN first_seq AND last_seq AND format <> 'opaque')",
            ),
            (
                "a message's id leads to another message",
                "SELECT DISTINCT conversation FROM main.message_ids AS known JOIN main.messages USING (conversation, seq)
                WHERE known.id <> messages.id",
            ),
        ]
    }

    fn verify(&self, tx: &mut dyn Tx, place: &Place) -> Result<()> {
        tree::check(tx, place.key)
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.table.name.as_str() {
            "messages" => exported::decode(row).map(drop),
            "branches" => {
                require(row.get::<u64>("parent")? < row.get("last_seq")?, "parent: it is not before the branch")
            }
            _ => row.get::<Hash>("first_hash").and(row.get::<Option<Hash>>("last_hash")).map(drop),
        }
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.log.last_seq, "messages", "seq")?;
        chat.log.message_count += piece.messages.iter().filter(|row| chat.log.path.contains(row.seq)).count() as u64;
        // Any piece may be the last, since a file can be cut short and an import can be stopped.
        let added = tree::Added { messages: piece.messages, last_seq: piece.last_seq_before };
        tree::rebuild(chat, chat.log.path.end(), piece.rows_of("branches").next().is_none().then_some(added))?;
        let ids = piece.rows_of("message_ids").map(|row| row.get("id")).collect::<Result<Vec<String>>>()?;
        ids.iter()
            .min()
            .zip(ids.iter().max())
            .map_or(Ok(()), |(first, last)| known_ids::forget_strays(chat, first, last))
    }
}
