//! One import's options, problems and progress.

mod problems;
mod state;

pub(crate) use self::state::{Mode, PROGRESS_EVERY, Run};
