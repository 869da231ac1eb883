//! A file that appears under its name only once it is whole and on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::db::{Dialect, Tx};
use crate::kernel::ids::new_id;
use crate::{Error, Result};

pub(crate) struct NewFile {
    path: PathBuf,
    /// Where it is written. It is removed unless it is published.
    pub draft: PathBuf,
}

impl NewFile {
    pub fn create(tx: &mut dyn Tx, path: &Path, overwrite: bool) -> Result<Self> {
        let failed = |error: io::Error| Error::invalid(format!("cannot write {}: {error}", path.display()));
        refuse_stream(path)?;
        let absolute = std::path::absolute(path).map_err(failed)?;
        if let Ok(existing) = absolute.canonicalize() {
            let own = Self::store_file(tx)?.and_then(|own| Path::new(&own).canonicalize().ok());
            let is_own = |own: PathBuf| {
                ["", "-wal", "-shm"].iter().any(|end| existing == Path::new(&format!("{}{end}", own.display())))
            };
            if own.is_some_and(is_own) || !existing.is_file() {
                return Err(Error::invalid(format!("{} is the store itself, or no ordinary file", path.display())));
            }
            if !overwrite {
                return Err(Error::conflict(format!(
                    "{} exists: choose another name, or overwrite it",
                    path.display()
                )));
            }
        }
        let draft = absolute.with_file_name(format!(".{}.tmp", new_id("turnstore")?));
        draft.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.write(true).create_new(true).open(&draft).map_err(failed)?;
        Ok(Self { path: absolute, draft })
    }

    /// The store's own file, if it has one.
    pub fn store_file(tx: &mut dyn Tx) -> Result<Option<String>> {
        match tx.dialect() {
            Dialect::Sqlite => {
                tx.value("SELECT file FROM pragma_database_list WHERE name = 'main' AND file <> ''", &[])
            }
            Dialect::Postgres => Ok(None),
        }
    }

    pub fn open(&self) -> Result<File> {
        File::options().write(true).open(&self.draft).map_err(write_error)
    }

    pub fn publish(self) -> Result<()> {
        self.open()?.sync_all().and_then(|()| fs::rename(&self.draft, &self.path)).map_err(write_error)?;
        #[cfg(unix)]
        self.path.parent().map_or(Ok(()), |folder| File::open(folder)?.sync_all()).map_err(write_error)?;
        Ok(())
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.draft);
    }
}

/// Refuses `-`, a pipe or a device where a file or a folder is to be made, which would take its name.
pub(crate) fn refuse_stream(path: &Path) -> Result<()> {
    refuse_tilde(path)?;
    if path == Path::new("-") || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Err(Error::invalid(format!("{} is a stream or a device: give a path on disk", path.display())));
    }
    Ok(())
}

/// Otherwise it would make a folder named `~`, which is dangerous to remove.
pub(crate) fn refuse_tilde(path: &Path) -> Result<()> {
    if path.starts_with("~") {
        return Err(Error::invalid(format!("only a shell expands the ~ in {}: write the folder out", path.display())));
    }
    Ok(())
}

pub(super) fn write_error(error: impl Into<io::Error>) -> Error {
    Error::unavailable(format!("cannot write the file: {}", error.into()))
}
