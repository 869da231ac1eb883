//! The `SQLiteSession` of the OpenAI Agents SDK, and the branches of its `AdvancedSQLiteSession`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use turnstore::{Error, ErrorCode, Format, Json, NewEntry, Result};

use super::shapes::{self, text, time};
use super::{object, report_other_tables};
use crate::ProblemKind;
use crate::detect::Found;
use crate::input::sqlite::Database;
use crate::merge::merge;
use crate::run::Run;
use crate::transcript::Transcript;

pub(crate) const COLUMNS: [&str; 3] = ["id", "session_id", "message_data"];
const MAIN: &str = "main";

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    let named = run.options.table.as_deref().or(database.has("agent_messages").then_some("agent_messages"));
    let no_table = || Error::invalid(format!("it has no table with the SDK's columns: {}", COLUMNS.join(", ")));
    let table = database.table_with(&COLUMNS, named).ok_or_else(no_table)?;
    report_other_tables(run, &database, table);
    let mut sessions = database.groups(table, "session_id", "id")?;
    let mut created = BTreeMap::new();
    let sessions_table = database.table_with(&["session_id", "created_at", "updated_at"], None);
    for row in sessions_table.map_or(Ok(Vec::new()), |table| database.all(table))? {
        let id = text(&row.columns["session_id"]).unwrap_or_default();
        sessions.entry(id.clone()).or_default();
        created.insert(id, time(&row.columns["created_at"]));
    }

    let (total, mut encrypted) = (sessions.len(), Vec::new());
    for (done, (session, rowids)) in sessions.into_iter().enumerate() {
        run.advance(done as f64 / total as f64)?;
        'branches: for (branch, rowids) in branches(&database, &session, rowids)? {
            let id = if branch == MAIN { session.clone() } else { format!("{session}/{branch}") };
            let mut transcript = Transcript::new(run, &id, &found.path);
            transcript.created_at = created.get(&session).copied().flatten();
            if branch != MAIN {
                transcript.describe(json!({ "parent": run.conversation_id(&session), "branch": branch }));
            }
            for rowid in rowids {
                let Some(row) = database.member(table, "session_id", &session, rowid)? else { continue };
                if row.columns["message_data"] == "null" {
                    transcript.report(run, ProblemKind::Dropped, row.at, "the item is null");
                    continue;
                }
                let mut entry = row.json("message_data").and_then(|record| convert(&record));
                match &mut entry {
                    Ok(entry) => {
                        (entry.id, entry.created_at) = (text(&row.columns["id"]), time(&row.columns["created_at"]))
                    }
                    Err(error) if error.code() == ErrorCode::Unauthorized => {
                        transcript.report(run, ProblemKind::Encrypted, row.at, error.message());
                        encrypted.push(error.clone());
                        break 'branches;
                    }
                    Err(_) => {}
                }
                transcript.push(run, row.at, entry)?;
            }
            attach_usage(&database, &session, &branch, &mut transcript)?;
            merge(run, found, transcript)?;
        }
    }
    if encrypted.len() == total { encrypted.pop().map_or(Ok(()), Err) } else { Ok(()) }
}

/// The rows of each branch. A branch shares the rows before its start with the one that it came from.
fn branches(database: &Database, session: &str, all: Vec<i64>) -> Result<BTreeMap<String, Vec<i64>>> {
    let mut branches = BTreeMap::<String, Vec<i64>>::new();
    if database.has("message_structure") {
        for row in database.select("message_structure", "session_id = ?1 ORDER BY sequence_number", [session])? {
            let branch = text(&row.columns["branch_id"]).unwrap_or(MAIN.into());
            branches.entry(branch).or_default().extend(row.columns["message_id"].as_i64());
        }
    }
    // A plain session on the same file writes rows that no branch lists.
    let listed: std::collections::HashSet<i64> = branches.values().flatten().copied().collect();
    let main = branches.entry(MAIN.into()).or_default();
    let length = main.len();
    main.extend(all.into_iter().filter(|rowid| !listed.contains(rowid)));
    if main.len() > length {
        main.sort_unstable();
    }
    Ok(branches)
}

fn attach_usage(database: &Database, session: &str, branch: &str, transcript: &mut Transcript) -> Result<()> {
    if !database.has("turn_usage") {
        return Ok(());
    }
    let rows = database.select("turn_usage", "session_id = ?1 AND branch_id = ?2 ORDER BY rowid", [session, branch])?;
    if !rows.is_empty() {
        transcript.set_state("openai-agents/turn-usage", rows.into_iter().map(|row| row.columns).collect::<Value>());
    }
    Ok(())
}

pub(super) fn convert(record: &Json) -> Result<NewEntry> {
    if object(record)?.get("__enc__").is_some() {
        let cause = "it is encrypted: read it through the SDK's EncryptedSession with its key, and append the items";
        return Err(Error::new(ErrorCode::Unauthorized, cause));
    }
    Ok(shapes::unchanged(Format::OpenaiResponses, record))
}
