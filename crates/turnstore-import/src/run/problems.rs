//! Keeping one cause from being reported hundreds of times.

use std::collections::BTreeMap;

use turnstore::{Error, Result};

use crate::{Problem, ProblemKind, Source};

/// The faults of the source that is being read.
#[derive(Default)]
pub(super) struct SourceProblems {
    /// Those that wait for a sign that the source's layout is the expected one.
    held: Option<Vec<Problem>>,
    /// The first unsupported record for each cause, and how many more had that cause.
    repeated: BTreeMap<String, (Problem, u64)>,
}

impl SourceProblems {
    /// A file that begins with so many faults is reported record by record after all.
    const MOST_HELD: usize = 100_000;

    pub fn hold(&mut self) {
        self.held.get_or_insert_default();
    }

    pub fn release(&mut self) -> Vec<Problem> {
        self.held.take().unwrap_or_default()
    }

    /// Gives the problem back if it is to be reported now.
    pub fn admit(&mut self, problem: Problem) -> Option<Problem> {
        if problem.kind == ProblemKind::Unsupported {
            if let Some((_, more)) = self.repeated.get_mut(&problem.message) {
                *more += 1;
                return None;
            }
            self.repeated.insert(problem.message.clone(), (problem.clone(), 0));
        }
        match &mut self.held {
            Some(held) if problem.kind.is_fault() && held.len() < Self::MOST_HELD => {
                held.push(problem);
                None
            }
            _ => Some(problem),
        }
    }

    /// Gives what is still to be reported, or one error if nothing in the source could be read.
    pub fn finish(mut self, kind: Source) -> Result<Vec<Problem>> {
        let mut problems = self.release();
        let unread = || problems.iter().filter(|it| matches!(it.kind, ProblemKind::Damaged | ProblemKind::Unsupported));
        if let Some(first) =
            unread().next().filter(|first| first.kind == ProblemKind::Unsupported || unread().count() > 1)
        {
            let line = first.line.map_or(String::new(), |line| format!("line {line}: "));
            return Err(Error::invalid(format!("it is in no known layout. As {kind}: {line}{}", first.message)));
        }
        let counts = self.repeated.into_values().filter(|(_, more)| *more > 0).map(|(first, more)| Problem {
            line: None,
            row: None,
            conversation: None,
            message: format!("{more} more left out for the same cause: {}", first.message),
            ..first
        });
        problems.extend(counts);
        Ok(problems)
    }
}
