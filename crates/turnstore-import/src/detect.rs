//! Finding the sources in a file or a folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use turnstore::{Error, Result};
use walkdir::WalkDir;

use crate::input::sqlite::{Database, not_a_database};
use crate::input::{Stamp, io_error, text, with_suffix};
use crate::sources::{agents_sdk, bncr, codelia, langchain};
use crate::{ImportOptions, Source};

/// How much of a text file is looked at.
const SAMPLE_BYTES: u64 = 1 << 20;

/// One store or log.
#[derive(Clone, PartialEq)]
pub(crate) struct Found {
    pub kind: Source,
    /// Its file or, for a store of several files, their folder.
    pub path: PathBuf,
    pub is_database: bool,
}

impl Found {
    /// The files and folders that hold its data, whether or not they exist.
    pub fn parts(&self) -> Vec<PathBuf> {
        let within = |names: &[&str]| names.iter().map(|name| self.path.join(name)).collect();
        let parts: Vec<PathBuf> = match self.kind {
            Source::Bncr if self.path.is_dir() => within(&[bncr::STATE_FILE, bncr::DATABASE]),
            Source::Codelia if self.path.is_dir() => within(&codelia::PARTS),
            // The events belong to the database in use, and not to one that a schema reset set aside.
            Source::A2acalling if !self.path.file_name().unwrap_or_default().to_string_lossy().contains(".db.bak.") => {
                vec![self.path.clone(), self.path.with_file_name("a2a-events.db")]
            }
            _ => vec![self.path.clone()],
        };
        parts.into_iter().flat_map(|part| [with_suffix(&part, "-wal"), part]).collect()
    }

    pub fn stamp(&self) -> Stamp {
        Stamp::of(&self.parts())
    }
}

/// What a path holds.
#[derive(Default)]
pub(crate) struct Findings {
    pub sources: Vec<Found>,
    /// The files and folders that could not be looked into.
    pub unreadable: Vec<(PathBuf, Error)>,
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
    Ok(Findings { sources: Vec::from_iter(found), unreadable: Vec::new() })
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
    let mut findings = Findings::default();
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
            let is_backup = entry.depth() > 0 && name.contains(crate::cutover::MARK);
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
                Ok(found) => findings.sources.extend(found),
                Err(error) => findings.unreadable.push((path.to_owned(), error)),
            }
        }
    }
    findings.sources.retain(|found| options.from.is_none_or(|kind| kind == found.kind));
    // polyrob's database is a lossy copy of its JSON, and so only fills the gaps.
    findings.sources.sort_by_key(|found| found.kind == Source::Polyrob && found.is_database);
    findings
}

/// Other files, such as settings, credentials and stale backups, are never opened.
fn may_hold_history(name: &str) -> bool {
    let endings = [".jsonl", ".ndjson", ".db", ".sqlite", ".sqlite3"];
    [bncr::STATE_FILE, "message_history.json"].contains(&name) || endings.iter().any(|ending| name.ends_with(ending))
}

fn identify(path: &Path, options: &ImportOptions) -> Result<Option<Found>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let database = Database::probe(path)?;
    let kind = match (&database, name.as_str()) {
        (Some(database), _) => kind_of_database(database, options.table.as_deref()),
        (None, bncr::STATE_FILE) => Some(Source::Bncr),
        (None, "message_history.json") => Some(Source::Polyrob),
        (None, _) => kind_of_text(path)?,
    };
    let is_named_database = [".db", ".sqlite", ".sqlite3"].iter().any(|ending| name.ends_with(ending));
    let Some(kind) = kind else {
        let is_unreadable = database.is_none() && is_named_database && path.metadata().is_ok_and(|file| file.len() > 0);
        return if is_unreadable { Err(not_a_database()) } else { Ok(None) };
    };
    let is_part = match kind {
        Source::Bncr => [bncr::STATE_FILE, bncr::DATABASE].iter().any(|known| path.ends_with(known)),
        Source::Codelia => database.is_some(),
        _ => false,
    };
    Ok(Some(match path.parent().filter(|_| is_part) {
        Some(folder) => Found { kind, path: folder.to_owned(), is_database: false },
        None => Found { kind, path: path.to_owned(), is_database: database.is_some() },
    }))
}

fn kind_of_database(database: &Database, table: Option<&str>) -> Option<Source> {
    let has = |table, columns: &[&str]| database.table_with(columns, Some(table)).is_some();
    let signs = [
        (Source::Bncr, database.has("state_meta") && database.has("conversation_messages")),
        (Source::Codelia, has("session_state", &["session_id", "meta_json"])),
        (Source::Polyrob, has("messages", &["session_id", "seq", "payload"])),
        (Source::Dexto, database.has("kv_store") && database.has("list_store")),
        (Source::A2acalling, database.has("conversations") && has("messages", &["conversation_id", "compressed"])),
        (Source::OpenaiAgents, database.table_with(&agents_sdk::COLUMNS, table).is_some()),
        (Source::Langchain, database.table_with(&langchain::COLUMNS, table).is_some()),
    ];
    signs.into_iter().find_map(|(kind, shows)| shows.then_some(kind))
}

/// Goes by the keys that come first, which a damaged or very long first record has too.
fn kind_of_text(path: &Path) -> Result<Option<Source>> {
    let mut sample = Vec::new();
    text::open(path)?.take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(io_error)?;
    let sample = String::from_utf8_lossy(&sample);
    let first = |words: &[&str]| words.iter().filter_map(|word| sample.find(&format!("\"{word}\""))).min();
    let bncr_keys = ["conversationHistories", "groupHistories", "deadLetter", "sessionRoutes"];
    let signs = [
        (Source::Turnstore, first(&["turnstore_export"])),
        (Source::ClaudeCode, first(&["parentUuid", "isSidechain", "leafUuid"])),
        (Source::Codex, first(&["session_meta", "response_item"])),
        (Source::Bncr, first(&bncr_keys)),
        (Source::Jsonl, first(&["messages"])),
    ];
    let kind = signs.into_iter().filter_map(|(kind, at)| Some((at?, kind))).min_by_key(|(at, _)| *at);
    // These two are documents with a list of messages too.
    Ok(kind.map(|(_, kind)| match kind {
        Source::Jsonl if first(&["session_id"]).is_none() => kind,
        Source::Jsonl if first(&["saved_at"]).and(first(&["total_tokens"])).is_some() => Source::Polyrob,
        Source::Jsonl if first(&["schema_version"]).and(first(&["updated_at"])).is_some() => Source::Codelia,
        _ => kind,
    }))
}
