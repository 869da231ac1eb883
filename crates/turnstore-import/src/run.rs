//! One import from start to end: its passes over the sources, its report and its progress.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use turnstore::{Error, ErrorCode, Result, Store};

use crate::detect::{self, Found};
use crate::input::{At, Stamp, locate};
use crate::merge::{Mark, digest};
use crate::{FoundSource, ImportOptions, ImportReport, Problem, ProblemKind, Progress, cutover, sources};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);
/// How many times progress is reported between two looks at a source that is followed.
const WAITS_BETWEEN_LOOKS: u32 = 5;
/// How many looks there are between two tries of what failed for a cause that may pass.
const LOOKS_BETWEEN_RETRIES: u64 = 10;
const MOST_PROBLEMS: u64 = 1000;

/// Imports what a file or a folder holds, and only reads it. A second import adds what is new.
///
/// It blocks, and calls `progress` about ten times a second. `Break` stops it, and what was imported stays. A record
/// that cannot be imported is in the report, and counts in its `faults`. The error is for a source that is missing or
/// unreadable, and for a failure of the store.
pub fn import(
    store: &Store,
    options: ImportOptions,
    mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Result<ImportReport> {
    if [options.dry_run, options.follow, options.cutover].iter().filter(|set| **set).count() > 1 {
        return Err(Error::invalid("give only one of dry_run, follow and cutover"));
    }
    let zone = options.time_zone.as_deref().map_or_else(|| Ok(TimeZone::system()), TimeZone::get);
    let mut run = Run {
        store,
        options: &options,
        zone: zone.map_err(|error| Error::invalid(format!("time_zone: {error}")))?,
        mode: if options.dry_run { Mode::DryRun } else { Mode::Write },
        report: ImportReport::default(),
        seen: HashSet::new(),
        foreseen: HashMap::new(),
        fully_recorded: HashSet::new(),
        reported: HashSet::new(),
        halted: false,
        may_recover: false,
        to_retry: HashSet::new(),
        source_bytes: 0..0,
        progress: Progress::default(),
        last_progress: None,
        callback: &mut progress,
    };
    match run.import() {
        Err(error) if !run.report.stopped => Err(error),
        _ => Ok(run.report),
    }
}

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
    /// The marks of the conversations that a dry run would have made, by those digests.
    pub foreseen: HashMap<u64, Vec<Mark>>,
    /// The ids of the conversations that have a full record, which a lossy copy of them must not be mixed with.
    pub fully_recorded: HashSet<String>,
    reported: HashSet<u64>,
    /// Whether the error on its way up ends the import, and is no fault of the source.
    halted: bool,
    /// Whether the current source has had a failure that may pass.
    may_recover: bool,
    /// The sources and files to read again even if they do not change.
    to_retry: HashSet<PathBuf>,
    /// The part of the whole that the current source stands for.
    source_bytes: std::ops::Range<u64>,
    progress: Progress,
    last_progress: Option<Instant>,
    callback: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
}

impl Run<'_> {
    fn import(&mut self) -> Result<()> {
        let cannot = |error: Error| error.at(format_args!("cannot import {}", self.options.path.display()));
        let root = locate(&self.options.path).map_err(cannot)?;
        let findings = detect::find(&root, self.options).map_err(cannot)?;
        let awaits_files = self.options.follow && root.is_dir();
        if findings.sources.is_empty() && !awaits_files {
            let unreadable = findings.unreadable.first().map(|(path, error)| error.clone().at(path.display()));
            return Err(cannot(unreadable.unwrap_or_else(|| detect::nothing_found(self.options.from))));
        }
        for (path, error) in &findings.unreadable {
            self.report(ProblemKind::Damaged, path, At::File, error.message());
        }
        self.retry_later(&findings.unreadable);
        let stamps = findings.sources.iter().map(|found| (found.path.clone(), found.stamp())).collect();
        let failures = self.pass(&findings.sources)?;
        if let Some(error) = failures.first().filter(|_| failures.len() == findings.sources.len()) {
            return Err(error.clone());
        }
        if self.options.follow {
            self.follow(&root, stamps)?;
        }
        if self.options.cutover {
            cutover::cut_over(self, &findings.sources)?;
        }
        self.tell()
    }

    /// Reads each source, and gives the errors of those that could not be read.
    pub fn pass(&mut self, sources: &[Found]) -> Result<Vec<Error>> {
        let sizes: Vec<u64> = sources.iter().map(|found| found.stamp().bytes()).collect();
        (self.progress.total_bytes, self.source_bytes) = (sizes.iter().sum(), 0..0);
        self.seen.clear();
        let mut failures = Vec::new();
        for (found, size) in sources.iter().zip(sizes) {
            let path = found.path.display().to_string();
            if self.reported.insert(digest(&path)) {
                self.report.sources.push(FoundSource { kind: found.kind, path });
            }
            self.source_bytes = self.source_bytes.end..self.source_bytes.end + size;
            let outcome = match sources::read(self, found) {
                // A database that was at rest has come into use, and is now read under its locks.
                Err(error) if error.code() == ErrorCode::Conflict && !self.halted => {
                    self.seen.clear();
                    sources::read(self, found)
                }
                outcome => outcome,
            };
            if let Err(error) = outcome {
                let kind =
                    if error.code() == ErrorCode::Unauthorized { ProblemKind::Encrypted } else { ProblemKind::Damaged };
                self.recover(kind, &found.path, &error)?;
                failures.push(error.at(format_args!("cannot import {}", found.path.display())));
            }
            if std::mem::take(&mut self.may_recover) {
                self.to_retry.insert(found.path.clone());
            }
            self.advance(1.0)?;
        }
        Ok(failures)
    }

    /// Reads a source again whenever its files change, and now and then after a failure, until it is stopped.
    fn follow(&mut self, root: &Path, mut stamps: HashMap<PathBuf, Stamp>) -> Result<()> {
        let (mut everything, mut sources, mut looks) = (None, Vec::new(), 0_u64);
        loop {
            self.progress.waiting = true;
            for _ in 0..WAITS_BETWEEN_LOOKS {
                self.tell()?;
                std::thread::sleep(PROGRESS_EVERY);
            }
            self.progress.waiting = false;
            if looks.is_multiple_of(LOOKS_BETWEEN_RETRIES) && !self.to_retry.is_empty() {
                stamps.retain(|path, _| !self.to_retry.contains(path));
                self.to_retry.clear();
                everything = None;
            }
            looks += 1;
            let now = Some(Stamp::of(&[root.to_owned()]));
            if now != everything {
                // A file that is being replaced can be missing for a moment.
                let Ok(findings) = detect::find(root, self.options) else { continue };
                self.retry_later(&findings.unreadable);
                (everything, sources) = (now, findings.sources);
            }
            let mut has_changed = |found: &&Found| {
                let stamp = found.stamp();
                stamps.insert(found.path.clone(), stamp.clone()) != Some(stamp)
            };
            let changed: Vec<Found> = sources.iter().filter(&mut has_changed).cloned().collect();
            let unchanged = self.report.unchanged;
            self.pass(&changed)?;
            self.report.unchanged = unchanged;
        }
    }

    fn retry_later(&mut self, unreadable: &[(PathBuf, Error)]) {
        self.to_retry.extend(unreadable.iter().filter(|(_, error)| may_pass(error)).map(|(path, _)| path.clone()));
    }

    pub fn conversation_id(&self, id: &str) -> String {
        format!("{}{id}", self.options.prefix.as_deref().filter(|_| !id.is_empty()).unwrap_or_default())
    }

    /// Marks an error as one that ends the import.
    pub fn halt(&mut self, error: Error) -> Error {
        self.halted = true;
        error
    }

    /// Reports a file that could not be read, unless the error ends the import.
    pub fn recover(&mut self, kind: ProblemKind, file: &Path, error: &Error) -> Result<()> {
        if self.halted {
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
        if !self.reported.insert(digest(problem.to_string())) {
            return;
        }
        let count = if kind.is_fault() { &mut self.report.faults } else { &mut self.report.warnings };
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
        if self.last_progress.is_some_and(|last| last.elapsed() < PROGRESS_EVERY) { Ok(()) } else { self.tell() }
    }

    fn tell(&mut self) -> Result<()> {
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
