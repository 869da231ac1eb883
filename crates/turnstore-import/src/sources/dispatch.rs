//! Which reader takes which kind of source.

use turnstore::{Error, Json, NewEntry, Result};

use super::data_exports::{self, chatgpt, claude_ai};
use super::records::object;
use super::{
    a2acalling, agents_sdk, bncr, claude_code, codelia, codex, datasets, dexto, export, gemini_cli, langchain,
    langgraph, polyrob,
};
use crate::Source;
use crate::input::{At, Found};
use crate::run::Run;

pub(crate) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    use Source::{A2acalling, Bncr, Codelia, Dexto, Langchain, Langgraph, OpenaiAgents, Polyrob};
    let is_text_alone =
        !matches!(found.kind, Bncr | Codelia | Polyrob | Dexto | A2acalling | OpenaiAgents | Langchain | Langgraph);
    if found.is_database && is_text_alone {
        return Err(Error::invalid(format!(
            "it is a SQLite database, and a source of the kind {} is text",
            found.kind
        )));
    }
    if is_text_alone && found.kind != Source::Turnstore {
        run.doubt_layout();
    }
    match found.kind {
        Source::Bncr => bncr::read(run, found),
        Source::Codelia => codelia::read(run, found),
        Source::Polyrob => polyrob::read(run, found),
        Source::Dexto => dexto::read(run, found),
        Source::A2acalling => a2acalling::read(run, found),
        Source::OpenaiAgents => agents_sdk::read(run, found),
        Source::Langchain => langchain::read(run, found),
        Source::Langgraph => langgraph::read(run, found),
        Source::ClaudeCode => claude_code::read(run, found),
        Source::Codex => codex::read(run, found),
        Source::GeminiCli => gemini_cli::read(run, found),
        Source::Chatgpt => data_exports::read(run, found, chatgpt::read),
        Source::ClaudeAi => data_exports::read(run, found, claude_ai::read),
        Source::Sharegpt | Source::PydanticAi | Source::Jsonl => datasets::read(run, found),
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
    let (mut replies, mut items, mut calls, mut answered, mut open_call) = Default::default();
    let mut turns = datasets::Turns::default();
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
            Source::Langchain | Source::Langgraph => one(langchain::convert(record)),
            Source::GeminiCli => gemini_cli::convert(record, &mut answered),
            Source::Chatgpt => chatgpt::convert(record, &mut open_call, &mut |_| None).map(Vec::from_iter),
            Source::ClaudeAi => claude_ai::convert(record),
            Source::Sharegpt | Source::PydanticAi | Source::Jsonl => one(turns.convert(record)),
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
