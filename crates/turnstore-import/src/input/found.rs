//! A source on disk, and the files that belong to it.

use std::path::PathBuf;

use super::files::{FileState, with_suffix};
use crate::Source;

pub(crate) const BNCR_STATE: &str = "bncr-bridge-state.json";
pub(crate) const BNCR_DATABASE: &str = "bncr.sqlite3";
/// What codelia's `sessions` folder holds of session state. The rest of it is the logs of runs.
const CODELIA_PARTS: [&str; 3] = ["state.db", "state", "messages"];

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
            Source::Bncr if self.path.is_dir() => within(&[BNCR_STATE, BNCR_DATABASE]),
            Source::Codelia if self.path.is_dir() => within(&CODELIA_PARTS),
            // The events belong to the database in use, and not to one that a schema reset set aside.
            Source::A2acalling if !self.path.file_name().unwrap_or_default().to_string_lossy().contains(".db.bak.") => {
                vec![self.path.clone(), self.path.with_file_name("a2a-events.db")]
            }
            _ => vec![self.path.clone()],
        };
        parts.into_iter().flat_map(|part| [with_suffix(&part, "-wal"), part]).collect()
    }

    pub fn file_state(&self) -> FileState {
        FileState::of(&self.parts())
    }
}
