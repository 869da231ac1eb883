//! The readers, one for each kind of source. Each makes a transcript of each conversation.

mod a2acalling;
pub(crate) mod agents_sdk;
pub(crate) mod bncr;
mod claude_code;
pub(crate) mod codelia;
mod codex;
mod dexto;
mod export;
mod jsonl;
pub(crate) mod langchain;
mod polyrob;
mod shapes;

use std::path::Path;

use serde_json::Value;
use turnstore::{Error, Json, NewEntry, Result};

pub(crate) use self::shapes::without_nulls;
use crate::detect::Found;
use crate::input::At;
use crate::input::sqlite::Database;
use crate::input::text::Lines;
use crate::run::{Mode, Run};
use crate::{ProblemKind, Source};

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let is_text_alone = matches!(found.kind, Source::ClaudeCode | Source::Codex | Source::Jsonl | Source::Turnstore);
    if found.is_database && is_text_alone {
        return Err(Error::invalid(format!(
            "it is a SQLite database, and a source of the kind {} is text",
            found.kind
        )));
    }
    match found.kind {
        Source::Bncr => bncr::read(run, found),
        Source::Codelia => codelia::read(run, found),
        Source::Polyrob => polyrob::read(run, found),
        Source::Dexto => dexto::read(run, found),
        Source::A2acalling => a2acalling::read(run, found),
        Source::OpenaiAgents => agents_sdk::read(run, found),
        Source::Langchain => langchain::read(run, found),
        Source::ClaudeCode => claude_code::read(run, found),
        Source::Codex => codex::read(run, found),
        Source::Jsonl => jsonl::read(run, found),
        Source::Turnstore => export::read(run, found),
    }
}

/// Converts messages in a source's own shape into entries for `append_entries`, as an import would.
///
/// `messages` is one record or an array of them, oldest first: the lines of a log, or the messages of a store. Lines of
/// a log that are no messages give no entry. polyrob's times are read in the system's zone.
pub fn convert_messages(from: Source, messages: &Json) -> Result<Vec<NewEntry>> {
    let records: Vec<Json> =
        if messages.as_str().starts_with('[') { messages.decode()? } else { vec![messages.clone()] };
    let mut entries = Vec::new();
    let (mut replies, mut items, mut calls) = Default::default();
    let zone = jiff::tz::TimeZone::system();
    for (at, record) in records.iter().enumerate() {
        let one = |entry: Result<NewEntry>| entry.map(|entry| vec![entry]);
        let unplaced = |placed: Vec<(At, NewEntry)>| placed.into_iter().map(|(_, entry)| entry).collect();
        let converted = match from {
            Source::Bncr => one(bncr::convert(record)),
            Source::Codelia => one(codelia::convert(record)),
            Source::Polyrob => one(polyrob::convert(record, &zone, &mut calls)),
            Source::Dexto => one(dexto::convert(record, &mut |_| None)),
            Source::A2acalling => one(a2acalling::convert(record)),
            Source::OpenaiAgents => one(agents_sdk::convert(record)),
            Source::Langchain => one(langchain::convert(record)),
            Source::Jsonl => one(jsonl::convert(record)),
            Source::ClaudeCode => object(record)
                .and_then(|line| claude_code::Replies::push(&mut replies, At::File, record, &line))
                .map(unplaced),
            Source::Codex => {
                object(record).and_then(|line| codex::Items::push(&mut items, At::File, record, &line)).map(unplaced)
            }
            Source::Turnstore => return Err(Error::invalid("turnstore's own messages need no conversion")),
        };
        entries.extend(converted.map_err(|error| error.at(format_args!("messages[{at}]")))?);
    }
    entries.extend(replies.finish()?.into_iter().chain(items.finish()).map(|(_, entry)| entry));
    Ok(entries)
}

/// Names the tables of messages that are left unread, unless the caller chose the table. They stop a cutover.
fn report_other_tables(run: &mut Run<'_>, database: &Database, chosen: &str) {
    if run.options.table.is_some() {
        return;
    }
    let kind = if run.mode == Mode::Compare { ProblemKind::Differs } else { ProblemKind::Dropped };
    for table in &database.tables {
        let has = |columns: &[&str]| database.table_with(columns, Some(table.as_str())).is_some();
        if table.as_str() != chosen && (has(&agents_sdk::COLUMNS) || has(&langchain::COLUMNS)) {
            let message = format!("only the table {chosen:?} is read: name the table {table:?} to import that too");
            run.report(kind, &database.path, At::File, message);
        }
    }
}

/// A record that must be a JSON object.
fn object(record: &Json) -> Result<Value> {
    Some(record.to_value()?).filter(Value::is_object).ok_or_else(|| Error::invalid("the record is no JSON object"))
}

/// The next record of a log that its program appends to. Lines that cannot be read are reported.
fn next_record(run: &mut Run<'_>, file: &Path, lines: &mut Lines) -> Result<Option<(At, Json, Value)>> {
    while let Some(line) = lines.next()? {
        match line.record.and_then(|record| Ok((line.at, object(&record).map(|value| (record, value))?))) {
            Ok((at, (record, value))) => return Ok(Some((at, record, value))),
            Err(_) if line.unfinished => report_unfinished(run, file, line.at),
            Err(error) => run.report(ProblemKind::Damaged, file, line.at, error.message()),
        }
    }
    Ok(None)
}

fn report_unfinished(run: &mut Run<'_>, file: &Path, at: At) {
    let kind = if run.mode == Mode::Compare { ProblemKind::Differs } else { ProblemKind::Unfinished };
    run.report(kind, file, at, "the last line is half written: a later import takes it once it is whole");
}

/// The name of a file without its ending, for a conversation that has no id of its own.
fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
