//! Telling the kind of a source from its content.

use std::io::Read;
use std::path::Path;

use turnstore::Result;

use crate::Source;
use crate::input::archive::{Archive, is_conversations_file, is_zip};
use crate::input::records::{Records, SAMPLE_BYTES};
use crate::input::sqlite::Database;
use crate::input::{io_error, text};
use crate::sources::records::{AGENTS_SDK_COLUMNS, LANGCHAIN_COLUMNS};
use crate::sources::{datasets, langgraph};

pub(super) fn kind_of_database(database: &Database, table: Option<&str>) -> Option<Source> {
    let has = |table, columns: &[&str]| database.table_with(columns, Some(table)).is_some();
    let signs = [
        (Source::Bncr, database.has("state_meta") && database.has("conversation_messages")),
        (Source::Codelia, has("session_state", &["session_id", "meta_json"])),
        (Source::Polyrob, has("messages", &["session_id", "seq", "payload"])),
        (Source::Dexto, database.has("kv_store") && database.has("list_store")),
        (Source::A2acalling, database.has("conversations") && has("messages", &["conversation_id", "compressed"])),
        (Source::Langgraph, has("checkpoints", &langgraph::CHECKPOINT_COLUMNS)),
        (Source::OpenaiAgents, database.table_with(&AGENTS_SDK_COLUMNS, table).is_some()),
        (Source::Langchain, database.table_with(&LANGCHAIN_COLUMNS, table).is_some()),
    ];
    signs.into_iter().find_map(|(kind, shows)| shows.then_some(kind))
}

pub(super) fn kind_of_file(path: &Path) -> Result<Option<Source>> {
    if !is_zip(path)? {
        return kind_of_text(text::open(path)?);
    }
    let mut archive = Archive::open(path)?;
    match (kind_of_export(&mut archive)?, archive.parts().first()) {
        (None, Some(part)) => kind_of_export(&mut archive.open_part(part)?),
        (kind, _) => Ok(kind),
    }
}

fn kind_of_export(archive: &mut Archive) -> Result<Option<Source>> {
    for name in archive.members(is_conversations_file) {
        if let kind @ Some(Source::Chatgpt | Source::ClaudeAi) = kind_of_text(archive.read(&name)?.0)? {
            return Ok(kind);
        }
    }
    Ok(None)
}

fn kind_of_text(text: impl Read) -> Result<Option<Source>> {
    let mut sample = Vec::new();
    text.take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(io_error)?;
    let first = Records::new(&sample[..], 0)?.next()?.and_then(|first| first.record.ok());
    // A message's own keys may be any of those that the other layouts are known by.
    Ok(first.and_then(|first| datasets::kind_of(&first)).or_else(|| kind_by_keys(&String::from_utf8_lossy(&sample))))
}

/// Goes by the keys that come first, which a damaged or very long first record has too.
fn kind_by_keys(sample: &str) -> Option<Source> {
    let first = |words: &[&str]| words.iter().filter_map(|word| sample.find(&format!("\"{word}\""))).min();
    let signs = [
        (Source::Turnstore, first(&["turnstore_export"])),
        (Source::ClaudeCode, first(&["parentUuid", "isSidechain", "leafUuid"])),
        (Source::Codex, first(&["session_meta", "response_item"])),
        (Source::GeminiCli, first(&["projectHash"])),
        (Source::Chatgpt, first(&["content_type"]).and(first(&["mapping"]))),
        (Source::ClaudeAi, first(&["chat_messages"])),
        (Source::Sharegpt, first(&["from"]).and(first(&["conversations"]))),
        (Source::PydanticAi, first(&["part_kind"])),
        (Source::Bncr, first(&["conversationHistories", "groupHistories", "deadLetter", "sessionRoutes"])),
        (Source::Jsonl, first(&["messages"])),
    ];
    let kind = signs.into_iter().filter_map(|(kind, at)| Some((at?, kind))).min_by_key(|(at, _)| *at);
    let has_roles = || first(&["role"]).and(first(&["content", "parts"])).map(|_| Source::Jsonl);
    // These are documents with a list of messages too.
    kind.map(|(_, kind)| match kind {
        Source::Jsonl if first(&["projectHash"]).and(first(&["sessionId"])).is_some() => Source::GeminiCli,
        Source::Jsonl if first(&["session_id"]).is_none() => kind,
        Source::Jsonl if first(&["saved_at"]).and(first(&["total_tokens"])).is_some() => Source::Polyrob,
        Source::Jsonl if first(&["schema_version"]).and(first(&["updated_at"])).is_some() => Source::Codelia,
        _ => kind,
    })
    // A first message that is longer than the sample.
    .or_else(|| has_roles().filter(|_| sample.len() as u64 >= SAMPLE_BYTES && first(&["role"]) < Some(200)))
}
