//! What the readers of logs and tables share.

use std::path::Path;

use serde_json::Value;
use turnstore::{Error, Json, Result};

use crate::ProblemKind;
use crate::input::At;
use crate::input::records::Records;
use crate::input::sqlite::Database;
use crate::run::{Mode, Run};

/// The columns of a table of messages.
pub(crate) const AGENTS_SDK_COLUMNS: [&str; 3] = ["id", "session_id", "message_data"];
pub(crate) const LANGCHAIN_COLUMNS: [&str; 3] = ["id", "session_id", "message"];

/// Names the tables of messages that are left unread, unless the caller chose the table.
pub(super) fn report_other_tables(run: &mut Run<'_>, database: &Database, chosen: &str) {
    if run.options.table.is_some() {
        return;
    }
    for table in &database.tables {
        let has = |columns: &[&str]| database.table_with(columns, Some(table.as_str())).is_some();
        if table.as_str() != chosen && (has(&AGENTS_SDK_COLUMNS) || has(&LANGCHAIN_COLUMNS)) {
            let message = format!("only the table {chosen:?} is read: name the table {table:?} to import that too");
            run.report(ProblemKind::Unsupported, &database.path, At::File, message);
        }
    }
}

/// A record that must be a JSON object.
pub(super) fn object(record: &Json) -> Result<Value> {
    Some(record.to_value()?).filter(Value::is_object).ok_or_else(|| Error::invalid("the record is no JSON object"))
}

/// The next record of a log that its program appends to. Lines that cannot be read are reported.
pub(super) fn next_record(
    run: &mut Run<'_>,
    file: &Path,
    lines: &mut Records<'_>,
) -> Result<Option<(At, Json, Value)>> {
    while let Some(line) = lines.next()? {
        match line.record.and_then(|record| Ok((line.at, object(&record).map(|value| (record, value))?))) {
            Ok((at, (record, value))) => return Ok(Some((at, record, value))),
            Err(_) if line.unfinished => report_unfinished(run, file, line.at),
            Err(error) => run.report(ProblemKind::Damaged, file, line.at, error.message()),
        }
    }
    Ok(None)
}

pub(super) fn report_unfinished(run: &mut Run<'_>, file: &Path, at: At) {
    let kind = if run.mode == Mode::Compare { ProblemKind::Differs } else { ProblemKind::Unfinished };
    run.report(kind, file, at, "the last line is half written: a later import takes it once it is whole");
}

/// The name of a file without its ending, for a conversation that has no id of its own.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
