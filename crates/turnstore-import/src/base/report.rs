//! What an import tells its caller.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::named_enum;

use crate::Source;

/// What an import did or, in a dry run, would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ImportReport {
    /// What was found at the path.
    pub sources: Vec<FoundSource>,
    /// How many conversations were made.
    pub conversations: u64,
    /// How many messages were added.
    pub messages: u64,
    /// How many messages were updated.
    pub updated: u64,
    /// How many messages were there already.
    pub unchanged: u64,
    /// How many other records were written: metadata, state, summaries, routes, scenes, deliveries and checkpoints.
    pub records: u64,
    /// How many problems kept something from being imported.
    pub faults: u64,
    /// How many other problems there were.
    pub warnings: u64,
    /// The first 1,000 faults and the first 1,000 warnings.
    pub problems: Vec<Problem>,
    /// Where a cutover moved the source's files.
    pub backups: Vec<String>,
    /// Whether the progress callback stopped it.
    pub stopped: bool,
}

/// One store or log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FoundSource {
    /// Its kind.
    pub kind: Source,
    /// Its file or folder.
    pub path: String,
}

named_enum! {
    /// What is wrong with a record.
    pub enum ProblemKind as "kind of problem" {
        /// A fault: it cannot be read.
        Damaged = "damaged",
        /// A fault: it is valid JSON, in a layout or with a role that is not known.
        Unsupported = "unsupported",
        /// A fault: it is encrypted.
        Encrypted = "encrypted",
        /// A fault: its conversation's id belongs to a conversation from elsewhere.
        Taken = "taken",
        /// A fault: the store refused the write.
        Refused = "refused",
        /// A fault: the store does not hold what the source does, so there was no cutover.
        Differs = "differs",
        /// A warning: the source's own loader leaves it out too.
        Dropped = "dropped",
        /// A warning: it is still being written.
        Unfinished = "unfinished",
        /// A warning: it has changed in the source since it was imported.
        Rewritten = "rewritten",
        /// A warning: it arrived after later ones had been imported, and was put at the end.
        Late = "late",
        /// A warning: it was imported, but something that it refers to is gone.
        Incomplete = "incomplete",
    }
}

impl ProblemKind {
    /// Whether it makes the import a failure.
    pub fn is_fault(self) -> bool {
        matches!(
            self,
            Self::Damaged | Self::Unsupported | Self::Encrypted | Self::Taken | Self::Refused | Self::Differs
        )
    }
}

/// A record that could not be imported as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub kind: ProblemKind,
    /// The file that holds it.
    pub file: String,
    /// Its line in a text file, from 1.
    pub line: Option<u64>,
    /// Its rowid in a database.
    pub row: Option<i64>,
    /// The conversation that it belongs to, if that is known.
    pub conversation: Option<String>,
    /// The cause, for people.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.row.iter().try_for_each(|row| write!(f, ", row {row}"))?;
        self.conversation.iter().try_for_each(|id| write!(f, " (conversation {id:?})"))?;
        write!(f, ": {}: {}", self.kind, self.message)
    }
}

/// How far an import has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Progress {
    /// About how much of the source has been read.
    pub read_bytes: u64,
    /// The size of the source.
    pub total_bytes: u64,
    /// How many conversations have been made.
    pub conversations: u64,
    /// How many messages have been added.
    pub messages: u64,
    /// The problems that were found since the last call.
    pub problems: Vec<Problem>,
    /// Whether it has caught up, and follows the source.
    pub waiting: bool,
}
