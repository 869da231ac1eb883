//! What every reader shares during one import.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use turnstore::{Error, ErrorCode, Result, Store};

use super::problems::SourceProblems;
use crate::base::digest::{Fingerprint, digest};
use crate::input::{At, Found};
use crate::{FoundSource, ImportOptions, ImportReport, Problem, ProblemKind, Progress};

pub(crate) const PROGRESS_EVERY: Duration = Duration::from_millis(100);
const MOST_PROBLEMS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Write,
    DryRun,
    /// Reports whatever the store does not hold as the source does.
    Compare,
}

pub(crate) struct Run<'a> {
    pub store: &'a Store,
    pub options: &'a ImportOptions,
    pub zone: TimeZone,
    pub mode: Mode,
    pub report: ImportReport,
    /// Digests of the ids of the conversations that this pass has met.
    pub seen: HashSet<u64>,
    /// The fingerprints of the conversations that a dry run would have made, by those digests.
    pub dry_run_fingerprints: HashMap<u64, Vec<Fingerprint>>,
    /// The ids of the conversations that have a full record, which a lossy copy of them must not be mixed with.
    pub fully_recorded: HashSet<String>,
    problems: SourceProblems,
    reported: HashSet<u64>,
    /// Whether the error on its way up ends the import, and is no fault of the source.
    pub is_halted: bool,
    /// Whether the current source has had a failure that may pass.
    pub may_recover: bool,
    /// The sources and files to read again even if they do not change.
    pub to_retry: HashSet<PathBuf>,
    /// The part of the whole that the current source stands for.
    source_bytes: std::ops::Range<u64>,
    pub progress: Progress,
    last_progress: Option<Instant>,
    callback: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
}

impl<'a> Run<'a> {
    pub fn new(
        store: &'a Store,
        options: &'a ImportOptions,
        callback: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Self> {
        let zone = options.time_zone.as_deref().map_or_else(|| Ok(TimeZone::system()), TimeZone::get);
        Ok(Self {
            store,
            options,
            zone: zone.map_err(|error| Error::invalid(format!("time_zone: {error}")))?,
            mode: if options.dry_run { Mode::DryRun } else { Mode::Write },
            report: ImportReport::default(),
            seen: HashSet::new(),
            dry_run_fingerprints: HashMap::new(),
            fully_recorded: HashSet::new(),
            reported: HashSet::new(),
            problems: SourceProblems::default(),
            is_halted: false,
            may_recover: false,
            to_retry: HashSet::new(),
            source_bytes: 0..0,
            progress: Progress::default(),
            last_progress: None,
            callback,
        })
    }

    pub fn begin_pass(&mut self, total_bytes: u64) {
        (self.progress.total_bytes, self.source_bytes) = (total_bytes, 0..0);
        self.seen.clear();
    }

    pub fn begin_source(&mut self, found: &Found, bytes: u64) {
        let path = found.path.display().to_string();
        if self.reported.insert(digest(&path)) {
            self.report.sources.push(FoundSource { kind: found.kind, path });
        }
        self.source_bytes = self.source_bytes.end..self.source_bytes.end + bytes;
    }

    /// Holds faults back until a message shows that the file is in its reader's layout.
    pub fn doubt_layout(&mut self) {
        self.problems.hold();
    }

    pub fn recognize(&mut self) {
        self.problems.release().into_iter().for_each(|problem| self.record(problem));
    }

    /// Reports what was held back or counted. It fails if the source turned out to be in an unknown layout.
    pub fn end_source(&mut self, found: &Found) -> Result<()> {
        std::mem::take(&mut self.problems).finish(found.kind)?.into_iter().for_each(|problem| self.record(problem));
        Ok(())
    }

    pub fn retry_later(&mut self, unreadable: &[(PathBuf, Error)]) {
        self.to_retry.extend(unreadable.iter().filter(|(_, error)| may_pass(error)).map(|(path, _)| path.clone()));
    }

    pub fn conversation_id(&self, id: &str) -> String {
        format!("{}{id}", self.options.prefix.as_deref().filter(|_| !id.is_empty()).unwrap_or_default())
    }

    /// Marks an error as one that ends the import.
    pub fn halt(&mut self, error: Error) -> Error {
        self.is_halted = true;
        error
    }

    /// Reports a file that could not be read, unless the error ends the import.
    pub fn recover(&mut self, kind: ProblemKind, file: &Path, error: &Error) -> Result<()> {
        if self.is_halted {
            return Err(error.clone());
        }
        self.may_recover |= may_pass(error);
        self.report(kind, file, At::File, error.message());
        Ok(())
    }

    pub fn report(&mut self, kind: ProblemKind, file: &Path, at: At, message: impl Into<String>) {
        self.report_in(None, kind, file, at, message);
    }

    /// Records a problem once, however many passes meet it.
    pub fn report_in(&mut self, id: Option<&str>, kind: ProblemKind, file: &Path, at: At, message: impl Into<String>) {
        let problem = Problem {
            kind,
            file: file.display().to_string(),
            line: if let At::Line(line) = at { Some(line) } else { None },
            row: if let At::Row(row) = at { Some(row) } else { None },
            conversation: id.map(str::to_owned),
            message: message.into(),
        };
        if let Some(problem) = self.problems.admit(problem) {
            self.record(problem);
        }
    }

    fn record(&mut self, problem: Problem) {
        if !self.reported.insert(digest(problem.to_string())) {
            return;
        }
        let count = if problem.kind.is_fault() { &mut self.report.faults } else { &mut self.report.warnings };
        *count += 1;
        if *count <= MOST_PROBLEMS {
            self.progress.problems.push(problem.clone());
            self.report.problems.push(problem);
        }
    }

    /// Says how much of the current source has been read, from 0 to 1.
    pub fn advance(&mut self, share: f64) -> Result<()> {
        let std::ops::Range { start, end } = self.source_bytes;
        self.progress.read_bytes = start + ((end - start) as f64 * share.min(1.0)) as u64;
        self.tick()
    }

    /// Reports progress if it is time to. It fails if the caller asks to stop.
    pub fn tick(&mut self) -> Result<()> {
        if self.last_progress.is_some_and(|last| last.elapsed() < PROGRESS_EVERY) {
            Ok(())
        } else {
            self.report_progress()
        }
    }

    pub fn report_progress(&mut self) -> Result<()> {
        (self.progress.conversations, self.progress.messages) = (self.report.conversations, self.report.messages);
        self.report.stopped = (self.callback)(&self.progress).is_break();
        self.progress.problems.clear();
        self.last_progress = Some(Instant::now());
        if self.report.stopped { Err(self.halt(Error::unavailable("the import was stopped"))) } else { Ok(()) }
    }
}

/// Whether the cause is a lock, a permission or the like, and not what the file holds.
fn may_pass(error: &Error) -> bool {
    matches!(error.code(), ErrorCode::Unavailable | ErrorCode::Conflict | ErrorCode::NotFound)
}
