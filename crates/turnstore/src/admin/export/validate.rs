//! Keeping a damaged export from damaging the store, where one bad row in a queue would stop every worker.
//!
//! A row that could not be read back is refused. A sound export passes unchanged.

use crate::Result;
use crate::data::feature::{self, require};
use crate::db::Value;
use crate::db::table::TableRow;

/// Far more than any count, size or length of time, and small enough that sums and products of it do not overflow.
const LARGEST: i64 = 1 << 48;

/// Refuses a row whose values have the right types and yet make no sense.
pub(super) fn check(row: &TableRow) -> Result<()> {
    for (column, value) in row.table.columns.iter().zip(&row.values) {
        let Value::Integer(number) = value else { continue };
        let is_in_range = match column.name.as_str() {
            "updated" | "changed" | "ready" | "last_seen" | "deadline" | "lease_until" => true,
            "position" if row.table.name == "pins" => true,
            "attempt_limit" | "force_after" => u32::try_from(*number).is_ok(),
            "attempt" | "failures" => (0..u32::MAX.into()).contains(number),
            name => name.ends_with("_at") || (0..LARGEST).contains(number),
        };
        require(is_in_range, &format!("{}: {number} is out of range", column.name))?;
    }
    let owner = feature::all().find(|feature| feature.tables().iter().any(|table| table.name == row.table.name));
    owner.map_or(Ok(()), |feature| feature.check_row(row))
}
