//! Setting a source aside, once the store is known to hold all of it.

use std::fs;
use std::path::PathBuf;

use turnstore::{Error, Result};

use super::pass::read_all;
use crate::ProblemKind;
use crate::input::{At, Found, io_error, with_suffix};
use crate::run::{Mode, Run};

/// In the name of each backup, before the date.
pub(super) const BACKUP_SUFFIX: &str = ".pre-turnstore-";

pub(crate) fn cut_over(run: &mut Run<'_>, sources: &[Found]) -> Result<()> {
    if run.report.faults > 0 {
        return Ok(());
    }
    let states: Vec<_> = sources.iter().map(Found::file_state).collect();
    run.mode = Mode::Compare;
    read_all(run, sources)?;
    for (found, _) in sources.iter().zip(states).filter(|(found, state)| found.file_state() != *state) {
        run.report(ProblemKind::Differs, &found.path, At::File, "it is still being written: stop its program first");
    }
    if run.report.faults > 0 {
        return Ok(());
    }
    let suffix = format!("{BACKUP_SUFFIX}{}", jiff::Timestamp::now().strftime("%Y%m%dT%H%M%SZ"));
    let mut moves = Vec::new();
    for part in sources.iter().flat_map(Found::parts).filter(|part| !part.to_string_lossy().ends_with("-wal")) {
        // A database's log must keep its name but for the ending, or what it holds is lost.
        for ending in ["", "-wal", "-shm", "-journal"] {
            let step = (with_suffix(&part, ending), with_suffix(&part, &format!("{suffix}{ending}")));
            moves.extend(step.0.exists().then_some(step));
        }
    }
    rename_all(&moves)?;
    run.report.backups = moves.iter().map(|(_, to)| to.display().to_string()).collect();
    Ok(())
}

/// Renames all of the files, or none.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        let renamed = match to.exists() {
            true => Err(Error::conflict(format!("{} exists", to.display()))),
            false => fs::rename(from, to).map_err(io_error),
        };
        if let Err(error) = renamed {
            moves[..done].iter().try_for_each(|(from, to)| fs::rename(to, from)).map_err(io_error)?;
            return Err(error.at(format_args!("everything is imported, but {} cannot be renamed", from.display())));
        }
    }
    Ok(())
}
