//! Why a command stopped, and how it says so.

use std::io::{self, ErrorKind};

use serde_json::json;
use turnstore::Error;

use crate::output::{note, note_json};

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub enum Failure {
    Error(Error),
    /// Wrong usage that the parser of arguments cannot see.
    Usage(&'static str),
    /// Whoever read the output has had enough, which is no fault.
    ClosedPipe,
}

impl Failure {
    /// Tells standard error, and gives the exit code.
    pub fn report(self, as_json: bool) -> u8 {
        match self {
            Self::ClosedPipe => return 0,
            Self::Usage(cause) => {
                note(format_args!("error: {cause}"));
                return 2;
            }
            Self::Error(error) if as_json => note_json(&json!({ "error": error })),
            Self::Error(error) => note(format_args!("error: {error}")),
        }
        1
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// An error in writing the output. Errors in reading name their file, and so are made where it is known.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(Error::unavailable(format!("cannot write the output: {error}"))),
        }
    }
}
