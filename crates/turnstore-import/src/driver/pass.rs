//! Reading each source once.

use turnstore::{Error, ErrorCode, Result};

use crate::input::Found;
use crate::run::Run;
use crate::{ProblemKind, sources};

/// Gives the errors of the sources that could not be read.
pub(super) fn read_all(run: &mut Run<'_>, sources: &[Found]) -> Result<Vec<Error>> {
    let sizes: Vec<u64> = sources.iter().map(|found| found.file_state().bytes()).collect();
    run.begin_pass(sizes.iter().sum());
    let mut failures = Vec::new();
    for (found, size) in sources.iter().zip(sizes) {
        run.begin_source(found, size);
        let outcome = match sources::read(run, found) {
            // A database that was at rest has come into use, and is now read under its locks.
            Err(error) if error.code() == ErrorCode::Conflict && !run.is_halted => {
                run.seen.clear();
                sources::read(run, found)
            }
            outcome => outcome,
        };
        let layout = run.end_source(found);
        let failure = match (outcome, layout) {
            (Err(error), _) if error.code() == ErrorCode::Unauthorized => Some((ProblemKind::Encrypted, error)),
            (Err(error), _) => Some((ProblemKind::Damaged, error)),
            (Ok(()), layout) => layout.err().map(|error| (ProblemKind::Unsupported, error)),
        };
        if let Some((kind, error)) = failure {
            run.recover(kind, &found.path, &error)?;
            failures.push(error.at(format_args!("cannot import {}", found.path.display())));
        }
        if std::mem::take(&mut run.may_recover) {
            run.to_retry.insert(found.path.clone());
        }
        run.advance(1.0)?;
    }
    Ok(failures)
}
