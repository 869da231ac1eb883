//! The log's part in import and verify.

use super::{exported, known_ids};
use crate::Result;
use crate::data::feature::{Fault, Feature, RestoredPiece, TableSpec};
use crate::db::table::TableRow;
use crate::kernel::ids::Hash;
use crate::kernel::lock::Locked;

pub(crate) struct MessagesFeature;

impl Feature for MessagesFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("messages"),
            TableSpec::of_conversation("message_blocks").not_exported(),
            TableSpec::of_conversation("message_ids"),
        ];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[
            (
                "its count of messages is not the number that it has",
                "SELECT key FROM main.conversations WHERE message_count <> (SELECT count(*) FROM main.messages WHERE conversation = key)",
            ),
            (
                "it has a message past its last seq",
                "SELECT key FROM main.conversations WHERE last_seq < (SELECT max(seq) FROM main.messages WHERE conversation = key)",
            ),
            (
                "a message's id leads to another message",
                "SELECT DISTINCT conversation FROM main.message_ids AS known JOIN main.messages USING (conversation, seq)
                WHERE known.id <> messages.id",
            ),
        ]
    }

    fn check_row(&self, row: &TableRow) -> Result<()> {
        match row.table.name.as_str() {
            "messages" => exported::decode(row).map(drop),
            _ => row.get::<Hash>("first_hash").and(row.get::<Option<Hash>>("last_hash")).map(drop),
        }
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.log.last_seq, "messages", "seq")?;
        let ids = piece.rows_of("message_ids").map(|row| row.get("id")).collect::<Result<Vec<String>>>()?;
        ids.iter()
            .min()
            .zip(ids.iter().max())
            .map_or(Ok(()), |(first, last)| known_ids::forget_strays(chat, first, last))
    }
}
