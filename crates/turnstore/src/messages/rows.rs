//! Message rows. Every read of a payload, and every write of one, goes through here.

use std::ops::RangeInclusive;

use super::{Details, Entry};
use crate::db::{Row, Tx, Value, args};
use crate::ids::Hash;
use crate::{Format, Json, Result, Role, Time};

/// A query for whole messages, for [`load`] or [`decode`]. `?1` is the conversation's key.
macro_rules! select_messages {
    ($rest:literal) => {
        concat!(
            "SELECT seq, id, created_at, format, role, partial, transient, turn, input_group, raw_size, slim_size, ",
            "raw_end, slim_end, details, payload FROM main.messages WHERE conversation = ?1 ",
            $rest
        )
    };
}
pub(crate) use select_messages;

/// A row of `messages`. `schema.sql` explains the fields.
#[derive(Clone)]
pub(crate) struct Stored {
    pub seq: u64,
    pub id: String,
    pub created_at: Time,
    pub format: Format,
    pub role: Role,
    pub partial: bool,
    pub transient: Option<String>,
    pub turn: Option<String>,
    pub input_group: Option<u64>,
    pub raw_size: u64,
    pub slim_size: u64,
    pub raw_end: u64,
    pub slim_end: u64,
    pub details: Details,
    pub payload: Json,
}

impl From<Stored> for Entry {
    fn from(row: Stored) -> Self {
        let Stored { seq, id, created_at, format, role, partial, transient, turn, payload: message, .. } = row;
        let Details { sender, origin, metadata, text, model, settings, usage, original, receipt: _ } = row.details;
        Self {
            seq,
            id,
            created_at,
            format,
            role,
            message,
            partial,
            transient,
            turn,
            sender,
            origin,
            metadata,
            text,
            model,
            settings,
            usage,
            original,
        }
    }
}

/// Runs a [`select_messages`] query. `more` are its parameters from `?2` on.
pub(crate) fn load(tx: &mut dyn Tx, key: Hash, sql: &str, more: &[Value<'_>]) -> Result<Vec<Stored>> {
    let rows = tx.rows(sql, &[args![key], more].concat())?;
    decode(tx, key, rows)
}

/// The message at a seq, if it is still there.
pub(crate) fn load_one(tx: &mut dyn Tx, key: Hash, seq: u64) -> Result<Option<Stored>> {
    Ok(load(tx, key, select_messages!("AND seq = ?2"), args![seq])?.pop())
}

/// Reads the result of a [`select_messages`] query.
pub(crate) fn decode(_tx: &mut dyn Tx, _key: Hash, rows: Vec<Row>) -> Result<Vec<Stored>> {
    let decode_one = |mut row: Row| {
        let seq = row.take()?;
        from_row(seq, row).map_err(|error| error.at(format_args!("the message at seq {seq}")))
    };
    rows.into_iter().map(decode_one).collect()
}

fn from_row(seq: u64, mut row: Row) -> Result<Stored> {
    Ok(Stored {
        seq,
        id: row.take()?,
        created_at: row.take()?,
        format: row.take()?,
        role: row.take()?,
        partial: row.take()?,
        transient: row.take()?,
        turn: row.take()?,
        input_group: row.take()?,
        raw_size: row.take()?,
        slim_size: row.take()?,
        raw_end: row.take()?,
        slim_end: row.take()?,
        details: Details::from_column(row.take()?)?,
        payload: row.take()?,
    })
}

pub(super) fn insert(tx: &mut dyn Tx, key: Hash, row: &Stored) -> Result<()> {
    tx.execute(
        "INSERT INTO main.messages (conversation, seq, id, created_at, format, role, partial, transient, turn, input_group,
            raw_size, slim_size, raw_end, slim_end, details, payload)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)",
        args![
            key, row.seq, row.id, row.created_at, row.format, row.role, row.partial, row.transient, row.turn,
            row.input_group, row.raw_size, row.slim_size, row.raw_end, row.slim_end, row.details.to_column()?,
            row.payload,
        ],
    )
}

/// Writes what an update can change.
pub(super) fn rewrite(tx: &mut dyn Tx, key: Hash, row: &Stored) -> Result<()> {
    tx.execute(
        "UPDATE main.messages SET format = ?3, role = ?4, partial = ?5, raw_size = ?6, slim_size = ?7, details = ?8,
            payload = ?9 WHERE conversation = ?1 AND seq = ?2",
        args![
            key,
            row.seq,
            row.format,
            row.role,
            row.partial,
            row.raw_size,
            row.slim_size,
            row.details.to_column()?,
            row.payload,
        ],
    )
}

/// Deletes the messages in a range, and counts them.
pub(super) fn delete(tx: &mut dyn Tx, key: Hash, seqs: &RangeInclusive<u64>) -> Result<u64> {
    let (from, to) = (*seqs.start(), *seqs.end());
    let count = tx.value(
        "SELECT count(*) FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3",
        args![key, from, to],
    )?;
    tx.execute("DELETE FROM main.messages WHERE conversation = ?1 AND seq BETWEEN ?2 AND ?3", args![key, from, to])?;
    Ok(count.unwrap_or_default())
}
