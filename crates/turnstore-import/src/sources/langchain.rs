//! LangChain's `SQLChatMessageHistory`. Its row ids are used again after a `clear`, so they identify nothing.

use turnstore::{Error, Format, Json, NewEntry, Result, Usage};

use super::build::{self, count, text};
use super::records::{LANGCHAIN_COLUMNS, object, report_other_tables};
use crate::input::Found;
use crate::input::sqlite::Database;
use crate::merge::{Transcript, merge};
use crate::run::Run;

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    let named = run.options.table.as_deref().or(database.has("message_store").then_some("message_store"));
    let no_table =
        || Error::invalid(format!("it has no table with LangChain's columns: {}", LANGCHAIN_COLUMNS.join(", ")));
    let table = database.table_with(&LANGCHAIN_COLUMNS, named).ok_or_else(no_table)?;
    report_other_tables(run, &database, table);
    let sessions = database.groups(table, "session_id", "id")?;
    for (done, (id, rowids)) in sessions.iter().enumerate() {
        run.advance(done as f64 / sessions.len() as f64)?;
        let mut transcript = Transcript::new(run, id, &found.path);
        for rowid in rowids {
            let Some(row) = database.member(table, "session_id", id, *rowid)? else { continue };
            transcript.push(run, row.at, row.json("message").and_then(|record| convert(&record)))?;
        }
        merge(run, found, transcript)?;
    }
    Ok(())
}

pub(super) fn convert(record: &Json) -> Result<NewEntry> {
    let (message, mut entry) = (object(record)?, build::unchanged(Format::Langchain, record));
    let data = &message["data"];
    entry.model = text(&data["response_metadata"]["model_name"]);
    entry.usage = Some(&data["usage_metadata"]).filter(|usage| usage.is_object()).map(|usage| {
        Usage::new(count(&usage["input_tokens"]), count(&usage["output_tokens"])).with_cache(
            count(&usage["input_token_details"]["cache_read"]),
            count(&usage["input_token_details"]["cache_creation"]),
        )
    });
    Ok(entry)
}
