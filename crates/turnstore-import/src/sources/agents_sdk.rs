//! The `SQLiteSession` of the OpenAI Agents SDK, and the branches of its `AdvancedSQLiteSession`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use turnstore::{Error, ErrorCode, Format, Json, NewEntry, Result};

use super::build::{self, text, time};
use super::records::{AGENTS_SDK_COLUMNS, object, report_other_tables};
use crate::ProblemKind;
use crate::input::Found;
use crate::input::sqlite::Database;
use crate::merge::{Transcript, merge, was_imported};
use crate::run::Run;

const MAIN: &str = "main";
const TURN_USAGE: &str = "openai-agents/turn-usage";

pub(super) fn read(run: &mut Run<'_>, found: &Found) -> Result<()> {
    let database = Database::open(&found.path)?;
    let named = run.options.table.as_deref().or(database.has("agent_messages").then_some("agent_messages"));
    let no_table =
        || Error::invalid(format!("it has no table with the SDK's columns: {}", AGENTS_SDK_COLUMNS.join(", ")));
    let table = database.table_with(&AGENTS_SDK_COLUMNS, named).ok_or_else(no_table)?;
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
        let mut main = Transcript::new(run, &session, &found.path);
        main.created_at = created.get(&session).copied().flatten();
        let rows = Rows { database: &database, table, session: &session };
        match rows.read_session(run, found, main, rowids) {
            Err(error) if error.code() == ErrorCode::Unauthorized && !run.is_halted => encrypted.push(error),
            outcome => outcome?,
        }
    }
    if encrypted.len() == total { encrypted.pop().map_or(Ok(()), Err) } else { Ok(()) }
}

/// The rows of one session.
struct Rows<'a> {
    database: &'a Database,
    table: &'a str,
    session: &'a str,
}

impl Rows<'_> {
    /// The main branch becomes the current path, and the others versions beside it.
    fn read_session(&self, run: &mut Run<'_>, found: &Found, mut main: Transcript, rowids: Vec<i64>) -> Result<()> {
        let mut branches = branches(self.database, self.session, rowids)?;
        self.add(run, &mut main, branches.remove(MAIN).unwrap_or_default())?;
        self.attach_usage(MAIN, TURN_USAGE, &mut main)?;
        let (head, mut ends) = (main.tree.head, BTreeMap::new());
        let mut branches: Vec<_> = branches.into_iter().collect();
        // Versions are in the order of their age, which is that of their first own rows.
        branches.sort_by_key(|(_, rowids)| rowids.iter().copied().find(|id| main.tree.find(&id.to_string()).is_none()));
        for (branch, rowids) in branches {
            // Format version 1 made a conversation of each branch, and such a branch goes on there.
            let apart = format!("{}/{branch}", self.session);
            if was_imported(run, &apart)? {
                let mut transcript = Transcript::new(run, &apart, &found.path);
                self.add(run, &mut transcript, rowids)?;
                self.attach_usage(&branch, TURN_USAGE, &mut transcript)?;
                merge(run, found, transcript)?;
                continue;
            }
            main.tree.head = None;
            self.add(run, &mut main, rowids)?;
            self.attach_usage(&branch, &format!("{TURN_USAGE}/{branch}"), &mut main)?;
            ends.insert(branch, main.tree.head.and_then(|end| main.tree.id(end)).map(str::to_owned));
        }
        main.tree.head = head;
        if !ends.is_empty() {
            main.set_state("openai-agents/branches", json!(ends));
        }
        merge(run, found, main)
    }

    fn add(&self, run: &mut Run<'_>, transcript: &mut Transcript, rowids: Vec<i64>) -> Result<()> {
        for rowid in rowids {
            let Some(row) = self.database.member(self.table, "session_id", self.session, rowid)? else { continue };
            let id = text(&row.columns["id"]);
            if let Some(shared) = id.as_deref().and_then(|id| transcript.tree.find(id)) {
                transcript.tree.head = Some(shared);
                continue;
            }
            if row.columns["message_data"] == "null" {
                transcript.report(run, ProblemKind::Dropped, row.at, "the item is null");
                continue;
            }
            let mut entry = row.json("message_data").and_then(|record| convert(&record));
            match &mut entry {
                Ok(entry) => (entry.id, entry.created_at) = (id, time(&row.columns["created_at"])),
                Err(error) if error.code() == ErrorCode::Unauthorized => {
                    transcript.report(run, ProblemKind::Encrypted, row.at, error.message());
                    return Err(error.clone());
                }
                Err(_) => {}
            }
            transcript.push(run, row.at, entry)?;
        }
        Ok(())
    }

    fn attach_usage(&self, branch: &str, name: &str, transcript: &mut Transcript) -> Result<()> {
        if !self.database.has("turn_usage") {
            return Ok(());
        }
        let condition = "session_id = ?1 AND branch_id = ?2 ORDER BY rowid";
        let rows = self.database.select("turn_usage", condition, [self.session, branch])?;
        if !rows.is_empty() {
            transcript.set_state(name, rows.into_iter().map(|row| row.columns).collect::<Value>());
        }
        Ok(())
    }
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

pub(super) fn convert(record: &Json) -> Result<NewEntry> {
    if object(record)?.get("__enc__").is_some() {
        let cause = "it is encrypted: read it through the SDK's EncryptedSession with its key, and append the items";
        return Err(Error::new(ErrorCode::Unauthorized, cause));
    }
    Ok(build::unchanged(Format::OpenaiResponses, record))
}
