//! Finding the sources in a file or a folder.

use std::path::{Path, PathBuf};

use turnstore::{Error, Result};
use walkdir::WalkDir;

use super::cutover::BACKUP_SUFFIX;
use super::layouts::{kind_of_database, kind_of_file};
use crate::input::archive::is_conversations_file;
use crate::input::found::{BNCR_DATABASE, BNCR_STATE};
use crate::input::sqlite::{Database, not_a_database};
use crate::input::{Found, io_error};
use crate::sources::codelia;
use crate::{ImportOptions, Source};

/// What a path holds.
#[derive(Default)]
pub(crate) struct Findings {
    pub sources: Vec<Found>,
    /// The files and folders that could not be looked into.
    pub unreadable: Vec<(PathBuf, Error)>,
    /// The JSON Lines among data sets that are in no known layout.
    pub unknown: Vec<PathBuf>,
}

pub(crate) fn find(root: &Path, options: &ImportOptions) -> Result<Findings> {
    if root.metadata().map_err(io_error)?.is_dir() {
        return Ok(search(root, options));
    }
    let found = match (identify(root, options)?, options.from) {
        (Some(found), from) if from.is_none_or(|kind| kind == found.kind) => Some(found),
        (_, Some(kind)) => Some(Found { kind, path: root.to_owned(), is_database: Database::probe(root)?.is_some() }),
        (_, None) => None,
    };
    Ok(Findings { sources: Vec::from_iter(found), ..Findings::default() })
}

/// Why a path gave no source.
pub(crate) fn nothing_found(from: Option<Source>) -> Error {
    let kinds: Vec<_> = Source::ALL.iter().map(|kind| kind.as_str()).collect();
    Error::invalid(match from {
        Some(kind) => format!("it holds no source of the kind {kind}"),
        None => format!("it holds no history in a known layout. The sources are {}", kinds.join(", ")),
    })
}

fn search(root: &Path, options: &ImportOptions) -> Findings {
    let (mut findings, mut documents, mut unknown) = (Findings::default(), Vec::new(), Vec::new());
    let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                findings.unreadable.push((error.path().unwrap_or(root).to_owned(), io_error(error.into())));
                continue;
            }
        };
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if entry.file_type().is_dir() {
            let is_backup = entry.depth() > 0 && name.contains(BACKUP_SUFFIX);
            let is_codelia = codelia::is_sessions_folder(path);
            if is_codelia {
                findings.sources.push(Found { kind: Source::Codelia, path: path.to_owned(), is_database: false });
            }
            if is_backup || is_codelia || name == "node_modules" || name == ".git" {
                walk.skip_current_dir();
            }
        } else if may_hold_history(&name) && path.is_file() {
            match identify(path, options) {
                // Each file of a store that has several leads to the same folder.
                Ok(Some(found)) if found.path != path && findings.sources.contains(&found) => {}
                Ok(None) if name.ends_with(".jsonl") && path.metadata().is_ok_and(|file| file.len() > 0) => {
                    unknown.push(path.to_owned())
                }
                Ok(found) => findings.sources.extend(found),
                Err(error) => findings.unreadable.push((path.to_owned(), error)),
            }
        } else if name.ends_with(".json") && path.is_file() {
            documents.push(path.to_owned());
        }
    }
    // In a program's own folder, the other documents are its settings, credentials and backups.
    let is_data_set = |found: &Found| matches!(found.kind, Source::Jsonl | Source::Sharegpt | Source::PydanticAi);
    if findings.sources.iter().all(is_data_set) {
        let is_wanted = |found: &Found| {
            is_data_set(found) || matches!(found.kind, Source::Chatgpt | Source::ClaudeAi | Source::GeminiCli)
        };
        findings.unknown = if options.from.is_none() { unknown } else { Vec::new() };
        for path in documents {
            match identify(&path, options) {
                Ok(found) => findings.sources.extend(found.filter(is_wanted)),
                Err(error) => findings.unreadable.push((path, error)),
            }
        }
    }
    findings.sources.retain(|found| options.from.is_none_or(|kind| kind == found.kind));
    // polyrob's database is a lossy copy of its JSON, and so only fills the gaps.
    findings.sources.sort_by_key(|found| found.kind == Source::Polyrob && found.is_database);
    findings
}

fn may_hold_history(name: &str) -> bool {
    let endings = [".jsonl", ".ndjson", ".db", ".sqlite", ".sqlite3", ".zip"];
    let is_gemini_session = name.starts_with("session-") && name.ends_with(".json");
    is_gemini_session
        || is_conversations_file(name)
        || [BNCR_STATE, "message_history.json"].contains(&name)
        || endings.iter().any(|ending| name.ends_with(ending))
}

fn identify(path: &Path, options: &ImportOptions) -> Result<Option<Found>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let database = Database::probe(path)?;
    let kind = match (&database, name.as_str()) {
        (Some(database), _) => kind_of_database(database, options.table.as_deref()),
        (None, BNCR_STATE) => Some(Source::Bncr),
        (None, "message_history.json") => Some(Source::Polyrob),
        (None, _) => kind_of_file(path)?,
    };
    let is_named_database = [".db", ".sqlite", ".sqlite3"].iter().any(|ending| name.ends_with(ending));
    let Some(kind) = kind else {
        let is_unreadable = database.is_none() && is_named_database && path.metadata().is_ok_and(|file| file.len() > 0);
        return if is_unreadable { Err(not_a_database()) } else { Ok(None) };
    };
    let is_part = match kind {
        Source::Bncr => [BNCR_STATE, BNCR_DATABASE].iter().any(|known| path.ends_with(known)),
        Source::Codelia => database.is_some(),
        _ => false,
    };
    Ok(Some(match path.parent().filter(|_| is_part) {
        Some(folder) => Found { kind, path: folder.to_owned(), is_database: false },
        None => Found { kind, path: path.to_owned(), is_database: database.is_some() },
    }))
}
