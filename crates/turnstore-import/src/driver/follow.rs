//! Following a source while its program writes to it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use turnstore::Result;

use super::detect;
use super::pass::read_all;
use crate::input::{FileState, Found};
use crate::run::{PROGRESS_EVERY, Run};

/// How many times progress is reported between two looks at a source that is followed.
const WAITS_BETWEEN_LOOKS: u32 = 5;
/// How many looks there are between two tries of what failed for a cause that may pass.
const LOOKS_BETWEEN_RETRIES: u64 = 10;

/// Reads a source again whenever its files change, and now and then after a failure, until it is stopped.
pub(super) fn follow(run: &mut Run<'_>, root: &Path, mut states: HashMap<PathBuf, FileState>) -> Result<()> {
    let (mut everything, mut sources, mut looks) = (None, Vec::new(), 0_u64);
    loop {
        run.progress.waiting = true;
        for _ in 0..WAITS_BETWEEN_LOOKS {
            run.report_progress()?;
            std::thread::sleep(PROGRESS_EVERY);
        }
        run.progress.waiting = false;
        if looks.is_multiple_of(LOOKS_BETWEEN_RETRIES) && !run.to_retry.is_empty() {
            states.retain(|path, _| !run.to_retry.contains(path));
            run.to_retry.clear();
            everything = None;
        }
        looks += 1;
        let now = Some(FileState::of(&[root.to_owned()]));
        if now != everything {
            // A file that is being replaced can be missing for a moment.
            let Ok(findings) = detect::find(root, run.options) else { continue };
            run.retry_later(&findings.unreadable);
            (everything, sources) = (now, findings.sources);
        }
        let mut has_changed = |found: &&Found| {
            let state = found.file_state();
            states.insert(found.path.clone(), state.clone()) != Some(state)
        };
        let changed: Vec<Found> = sources.iter().filter(&mut has_changed).cloned().collect();
        let unchanged = run.report.unchanged;
        read_all(run, &changed)?;
        run.report.unchanged = unchanged;
    }
}
