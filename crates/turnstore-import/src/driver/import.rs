//! The `import` function.

use std::ops::ControlFlow;

use turnstore::{Error, Result, Store};

use super::follow::follow;
use super::pass::read_all;
use super::{cutover, detect};
use crate::input::{At, locate};
use crate::run::Run;
use crate::{ImportOptions, ImportReport, ProblemKind, Progress};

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
    let mut run = Run::new(store, &options, &mut progress)?;
    match import_all(&mut run) {
        Err(error) if !run.report.stopped => Err(error),
        _ => Ok(run.report),
    }
}

fn import_all(run: &mut Run<'_>) -> Result<()> {
    let cannot = |error: Error| error.at(format_args!("cannot import {}", run.options.path.display()));
    let root = locate(&run.options.path).map_err(cannot)?;
    let findings = detect::find(&root, run.options).map_err(cannot)?;
    let awaits_files = run.options.follow && root.is_dir();
    if findings.sources.is_empty() && !awaits_files {
        let unreadable = findings.unreadable.first().map(|(path, error)| error.clone().at(path.display()));
        return Err(cannot(unreadable.unwrap_or_else(|| detect::nothing_found(run.options.from))));
    }
    for (path, error) in &findings.unreadable {
        run.report(ProblemKind::Damaged, path, At::File, error.message());
    }
    for path in &findings.unknown {
        run.report(ProblemKind::Unsupported, path, At::File, "it is in no known layout");
    }
    run.retry_later(&findings.unreadable);
    let states = findings.sources.iter().map(|found| (found.path.clone(), found.file_state())).collect();
    let failures = read_all(run, &findings.sources)?;
    if let Some(error) = failures.first().filter(|_| failures.len() == findings.sources.len()) {
        return Err(error.clone());
    }
    if run.options.follow {
        follow(run, &root, states)?;
    }
    if run.options.cutover {
        cutover::cut_over(run, &findings.sources)?;
    }
    run.report_progress()
}
