//! Message rows. Every read of a payload, and every write of one, goes through here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::json;
use turnstore_context::standing_subject;

use super::blocks::{self, Block, Content};
use super::media::{self, Column};
use super::opaque_runs;
use crate::data::entry::{Details, Stored};
use crate::db::{FromValue, Query, Row, ToValue, Tx, Value, args};
use crate::kernel::ids::{Hash, Place};
use crate::{Error, Format, Json, Result, Role};

/// The columns of a whole message, for [`decode`].
macro_rules! columns {
    () => {
        "seq, id, created_at, format, role, partial, transient, turn, input_group, raw_size, slim_size, raw_end, slim_end,
        block, details, payload"
    };
}
pub(crate) use columns;

pub(super) const COLUMNS: &str = columns!();

/// These may follow [`COLUMNS`]: which version the message is, and of how many.
pub(super) const VERSION_COLUMNS: &str = "
    (SELECT version FROM main.branches b WHERE b.conversation = ?1 AND b.first_seq = seq),
    (SELECT (SELECT max(version) FROM main.branches s WHERE s.conversation = ?1 AND s.parent = b.parent)
        FROM main.branches b WHERE b.conversation = ?1 AND b.first_seq = seq)";

/// A query for whole messages of any version, for [`load`] or [`decode`]. `?1` is the conversation's key.
macro_rules! select_messages {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            $crate::data::messages::rows::columns!(),
            " FROM main.messages WHERE conversation = ?1 ",
            $rest
        )
    };
}
pub(crate) use select_messages;

/// Runs a [`select_messages`] query. `more` are its parameters from `?2` on.
pub(crate) fn load(tx: &mut dyn Tx, key: Hash, sql: &str, more: &[Value<'_>]) -> Result<Vec<Stored>> {
    let rows = tx.rows(sql, &[args![key], more].concat())?;
    decode(tx, key, rows)
}

/// The message at a seq, if it is still there.
pub(crate) fn load_one(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<Stored>> {
    Ok(load(tx, key, select_messages!("AND seq = ?2"), args![seq])?.pop())
}

/// The same for each of some conversations and seqs, in one round trip and without their media.
pub(crate) fn load_each(tx: &mut dyn Tx, wanted: &[(Hash, u64)]) -> Result<Vec<Option<Stored>>> {
    let args: Vec<_> = wanted.iter().map(|(key, seq)| [key.to_value(), seq.to_value()]).collect();
    let queries: Vec<Query<'_>> = args.iter().map(|args| (select_messages!("AND seq = ?2"), &args[..])).collect();
    // A conversation's rows are decoded together, since they may share a compressed block.
    let mut by_conversation = BTreeMap::<Hash, (Vec<usize>, Vec<Row>)>::new();
    for (at, mut found) in tx.query_many(&queries)?.into_iter().enumerate() {
        if let Some(row) = found.pop() {
            by_conversation.entry(wanted[at].0).or_default().extend([(at, row)]);
        }
    }
    let mut messages = vec![None; wanted.len()];
    for (key, (places, rows)) in by_conversation {
        places
            .into_iter()
            .zip(decode_without_media(tx, key, rows)?)
            .for_each(|(at, message)| messages[at] = Some(message));
    }
    Ok(messages)
}

/// The same for a caller: it says which version it is, and is not found in a conversation that does not exist yet.
pub(crate) fn load_numbered(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<Stored>> {
    let mut found = load_numbered_without_media(tx, key, seq)?;
    media::put_back(tx, key, found.as_mut_slice()).map(|()| found)
}

pub(super) fn load_numbered_without_media(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<Stored>> {
    let sql = format!(
        "SELECT {COLUMNS}, {VERSION_COLUMNS} FROM main.messages WHERE conversation = ?1 AND seq = ?2
        AND NOT EXISTS (SELECT 1 FROM main.unfinished_forks f WHERE f.conversation = ?1)"
    );
    let rows = tx.rows(&sql, args![key, seq])?;
    Ok(decode_without_media(tx, key, rows)?.pop())
}

/// The id of the last message up to a seq, of any version.
pub(super) fn last_id_through(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<String>> {
    tx.value(
        "SELECT id FROM main.messages WHERE conversation = ?1 AND seq <= ?2 ORDER BY seq DESC LIMIT 1",
        args![key, seq],
    )
}

/// The messages of every version in a range of seqs, in order and without their media.
pub(crate) fn load_range(tx: &mut dyn Tx, key: Hash, seqs: RangeInclusive<u64>) -> Result<Vec<Stored>> {
    let sql = select_messages!("AND seq BETWEEN ?2 AND ?3 ORDER BY seq");
    let rows = tx.rows(sql, args![key, seqs.start(), seqs.end()])?;
    decode_without_media(tx, key, rows)
}

/// Reads the result of a [`select_messages`] query. Compressed messages cost one more round trip, and so does media.
///
/// A message that cannot be read comes back opaque and marked as damaged, so that it hides none of the others.
pub(crate) fn decode(tx: &mut dyn Tx, key: Hash, rows: Vec<Row>) -> Result<Vec<Stored>> {
    let mut messages = decode_without_media(tx, key, rows)?;
    media::put_back(tx, key, &mut messages).map(|()| messages)
}

/// The same, with references in place of large media.
pub(super) fn decode_without_media(tx: &mut dyn Tx, key: Hash, rows: Vec<Row>) -> Result<Vec<Stored>> {
    let mut messages = rows.into_iter().map(from_row).collect::<Result<Vec<_>>>()?;
    let mut compressed = BTreeMap::<u64, Vec<&mut Stored>>::new();
    for message in &mut messages {
        if let Some(number) = message.block.filter(|_| !message.details.damaged) {
            compressed.entry(number).or_default().push(message);
        }
    }
    let numbers: Vec<u64> = compressed.keys().copied().collect();
    for (members, row) in compressed.into_values().zip(blocks::fetch(tx, key, &numbers)?) {
        let block = Block::from_row(row);
        let contents = block.as_ref().map(Block::by_seq);
        for message in members {
            match contents.as_ref().map(|contents| contents.get(&message.seq)) {
                Ok(Some(content)) => message.fill(*content),
                Ok(None) => message.mark_damaged("its compressed block does not hold it", &[]),
                Err(error) => message.mark_damaged(error.message(), &[]),
            }
        }
    }
    Ok(messages)
}

/// Reads a row. That of a compressed message is left without its content.
fn from_row(mut row: Row) -> Result<Stored> {
    static UNREAD: LazyLock<Json> = LazyLock::new(|| json!(null).into());
    let seq = row.take()?;
    let mut columns = Columns { row, fault: None };
    let mut message = Stored {
        seq,
        id: columns.take(),
        created_at: columns.take(),
        format: columns.take(),
        role: columns.take::<Option<Role>>().unwrap_or(Role::Other),
        partial: columns.take(),
        transient: columns.take(),
        turn: columns.take(),
        input_group: columns.take(),
        raw_size: columns.take(),
        slim_size: columns.take(),
        raw_end: columns.take(),
        slim_end: columns.take(),
        block: columns.take(),
        details: Details::default(),
        payload: UNREAD.clone(),
        references: Vec::new(),
        version: None,
    };
    let [details, payload] = [(); 2].map(|()| columns.take::<Option<Vec<u8>>>().unwrap_or_default());
    message.version = columns.row.take().ok().zip(columns.row.take().ok());
    match columns.fault {
        Some(fault) => message.mark_damaged(fault.message(), &payload),
        None if message.block.is_none() => message.fill(Content { details: &details, payload: &payload }),
        None => {}
    }
    Ok(message)
}

/// A row that is read to its end whatever it holds, and remembers the first column that was wrong.
struct Columns {
    row: Row,
    fault: Option<Error>,
}

impl Columns {
    fn take<T: FromValue + Default>(&mut self) -> T {
        self.row.take().unwrap_or_else(|error| {
            self.fault.get_or_insert(error);
            T::default()
        })
    }
}

impl Stored {
    fn fill(&mut self, content: Content<'_>) {
        let details = match content.details {
            [] => Ok(Details::default()),
            bytes => serde_json::from_slice(bytes),
        };
        match (details, media::read_column(content.payload)) {
            (Ok(details), Some(payload)) => {
                (self.details, (self.payload, self.references)) = (details.upgraded(self.format), payload);
            }
            (_, None) => self.mark_damaged("its payload is not JSON", content.payload),
            (Err(_), _) => self.mark_damaged("what is kept beside it cannot be read", content.payload),
        }
    }

    pub(super) fn mark_damaged(&mut self, cause: &str, remains: &[u8]) {
        self.format = Format::Opaque;
        self.details = Details { damaged: true, ..Details::default() };
        self.payload = json!({ "damaged": cause, "remains": String::from_utf8_lossy(remains) }).into();
    }
}

/// The seqs of the first messages in a range, each with the bytes that loading it takes.
pub(crate) fn sizes(tx: &mut dyn Tx, key: Hash, seqs: RangeInclusive<u64>, limit: usize) -> Result<Vec<(u64, usize)>> {
    tx.list(
        "SELECT seq, coalesce(compressed_size, length(payload) + coalesce(length(details), 0), 0) + coalesce(media_bytes, 0)
        FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3 ORDER BY seq LIMIT ?4",
        args![key, seqs.start(), seqs.end(), limit],
        |mut row| Ok((row.take()?, row.take().unwrap_or_default())),
    )
}

pub(super) fn insert(tx: &mut dyn Tx, place: &Place, row: &Stored) -> Result<()> {
    let (key, payload) = (place.key, Column::store(tx, place, row)?);
    tx.execute(
        "INSERT INTO main.messages (conversation, seq, id, created_at, format, role, partial, transient, turn, input_group,
            raw_size, slim_size, raw_end, slim_end, details, payload, standing, media_bytes)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)",
        args![
            key, row.seq, row.id, row.created_at, row.format, row.role, row.partial, row.transient, row.turn,
            row.input_group, row.raw_size, row.slim_size, row.raw_end, row.slim_end, row.details.to_column()?,
            payload.text.as_bytes(), standing_subject(&row.payload, row.format), payload.media_bytes(),
        ],
    )?;
    opaque_runs::extend(tx, key, row)
}

/// Writes what an update can change. A compressed message leaves its block.
pub(super) fn rewrite(tx: &mut dyn Tx, place: &Place, old: &Stored, row: &Stored) -> Result<()> {
    let (key, payload) = (place.key, Column::store(tx, place, row)?);
    media::release_replaced(tx, place, old, &payload)?;
    if old.format == Format::Opaque && row.format != Format::Opaque {
        opaque_runs::forget(tx, key, row.seq..=row.seq)?;
    }
    tx.execute(
        "UPDATE main.messages SET format = ?3, role = ?4, partial = ?5, raw_size = ?6, slim_size = ?7, details = ?8,
            payload = ?9, standing = ?10, media_bytes = ?11, block = NULL, compressed_size = NULL
        WHERE conversation = ?1 AND seq = ?2",
        args![
            key,
            row.seq,
            row.format,
            row.role,
            row.partial,
            row.raw_size,
            row.slim_size,
            row.details.to_column()?,
            payload.text.as_bytes(),
            standing_subject(&row.payload, row.format),
            payload.media_bytes(),
        ],
    )?;
    row.block.map_or(Ok(()), |number| blocks::evict(tx, key, number, &(row.seq..=row.seq)))
}

/// What a range of seqs holds.
#[derive(Default)]
pub(super) struct Survey {
    pub count: u64,
    /// The seq of the first message that is not transient.
    pub first_lasting: Option<u64>,
    blocks: Vec<u64>,
}

pub(super) fn survey(tx: &mut dyn Tx, key: Hash, seqs: &RangeInclusive<u64>) -> Result<Survey> {
    let sql = "SELECT block, count(*), min(CASE WHEN transient IS NULL THEN seq END) FROM main.messages
        WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3 GROUP BY block";
    let mut found = Survey::default();
    for mut row in tx.rows(sql, args![key, seqs.start(), seqs.end()])? {
        found.blocks.extend(row.take::<Option<u64>>().unwrap_or_default());
        found.count += row.take::<u64>()?;
        found.first_lasting = found.first_lasting.into_iter().chain(row.take::<Option<u64>>()?).min();
    }
    Ok(found)
}

/// Deletes the messages of a range that has been surveyed, from their blocks too.
pub(super) fn delete(tx: &mut dyn Tx, key: Hash, seqs: &RangeInclusive<u64>, found: &Survey) -> Result<()> {
    let sql = "DELETE FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3";
    tx.execute(sql, args![key, seqs.start(), seqs.end()])?;
    found.blocks.iter().try_for_each(|number| blocks::evict(tx, key, *number, seqs))
}

/// Writes what is kept beside a message. A compressed one leaves its block.
pub(super) fn rewrite_details(tx: &mut dyn Tx, place: &Place, row: &Stored) -> Result<()> {
    if row.block.is_some() {
        return rewrite(tx, place, row, row);
    }
    let sql = "UPDATE main.messages SET details = ?3 WHERE conversation = ?1 AND seq = ?2";
    tx.execute(sql, args![place.key, row.seq, row.details.to_column()?])
}
