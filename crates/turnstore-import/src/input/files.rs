//! Paths, places in a file, and whether a file has changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use turnstore::{Error, Result};
use walkdir::WalkDir;

/// Where in its file a record is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum At {
    File,
    Line(u64),
    Row(i64),
}

/// The sizes and times of some files, which differ once one of them has been written.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct FileState(Vec<(u64, Option<SystemTime>)>);

impl FileState {
    /// Of files and folders. An empty file is left out, since a reader of a database may make one.
    pub fn of(paths: &[PathBuf]) -> Self {
        let entries = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()).flatten();
        let files = entries.filter_map(|entry| entry.path().metadata().ok());
        let written = files.filter(|file| file.is_file() && file.len() > 0);
        Self(written.map(|file| (file.len(), file.modified().ok())).collect())
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().map(|(bytes, _)| bytes).sum()
    }
}

/// The real path of a source, which is read more than once and so cannot be a stream.
pub(crate) fn locate(path: &Path) -> Result<PathBuf> {
    if path.metadata().map_or(path == Path::new("-"), |found| !found.is_file() && !found.is_dir()) {
        return Err(Error::invalid("it is a stream or a device: save it to a file, and import that"));
    }
    path.canonicalize().map_err(io_error)
}

/// The path with more text at the end of its name.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn io_error(error: std::io::Error) -> Error {
    match error.kind() {
        std::io::ErrorKind::NotFound => Error::not_found("there is no such file or folder"),
        _ => Error::unavailable(error.to_string()),
    }
}
