//! A message as a row of an export: whole, however it is stored.

use turnstore_context::limits::check_id;

use super::{opaque_runs, rows};
use crate::Result;
use crate::data::entry::{Details, Stored};
use crate::data::feature::require;
use crate::db::table::TableRow;
use crate::db::{Tx, Value, args};
use crate::kernel::ids::Place;

/// Gives `write` the names of the columns, with a space between them, and their values.
pub(crate) fn encode(
    message: &Stored,
    write: impl for<'a> FnOnce(&'a str, &'a [Value<'a>]) -> Result<()>,
) -> Result<()> {
    let Stored {
        seq,
        id,
        created_at,
        format,
        role,
        partial,
        transient,
        turn,
        input_group,
        raw_size,
        slim_size,
        raw_end,
        slim_end,
        block: _,
        version: _,
        references: _,
        details,
        payload,
    } = message;
    let names = "seq id created_at format role partial transient turn input_group raw_size slim_size raw_end slim_end details payload";
    let details = details.to_column()?;
    let values = args![
        seq,
        id,
        created_at,
        format,
        role,
        partial,
        transient,
        turn,
        input_group,
        raw_size,
        slim_size,
        raw_end,
        slim_end,
        details,
        payload,
    ]
    .to_vec();
    write(names, &values)
}

/// Reads a row, and refuses one that makes no sense.
pub(crate) fn decode(row: &TableRow) -> Result<Stored> {
    let message = Stored {
        seq: row.get("seq")?,
        id: row.get("id")?,
        created_at: row.get("created_at")?,
        format: row.get("format")?,
        role: row.get("role")?,
        partial: row.get("partial")?,
        transient: row.get("transient")?,
        turn: row.get("turn")?,
        input_group: row.get("input_group")?,
        raw_size: row.get("raw_size")?,
        slim_size: row.get("slim_size")?,
        raw_end: row.get("raw_end")?,
        slim_end: row.get("slim_end")?,
        block: row.get("block")?,
        payload: row.get("payload")?,
        references: Vec::new(),
        version: None,
        details: Details::of_row(row)?,
    };
    check_id("its id", &message.id)?;
    require(message.seq > 0, "seq: they start at 1")?;
    require(message.raw_size <= message.raw_end, "raw_end: it is less than raw_size")?;
    require(message.block.is_none(), "block: an export has no compressed messages")?;
    Ok(message)
}

/// Puts back messages whose seqs are free and in order. The conversation's row is left to the caller.
pub(crate) fn insert(tx: &mut dyn Tx, place: &Place, messages: &[Stored]) -> Result<()> {
    if let Some((first, last)) = messages.first().zip(messages.last()) {
        opaque_runs::forget(tx, place.key, first.seq..=last.seq)?;
    }
    messages.iter().try_for_each(|message| rows::insert(tx, place, message))
}
