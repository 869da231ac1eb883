//! A file that appears under its name only once it is whole and on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::db::{Dialect, Tx, private_file};
use crate::kernel::ids::new_id;
use crate::{Error, Result};

pub(crate) struct NewFile {
    path: PathBuf,
    /// Where it is written. It is removed unless it is published.
    pub draft: PathBuf,
    /// A file beside the draft, locked for as long as this process works on it. SQLite locks the draft itself.
    _lock: File,
}

const DRAFT_PREFIX: &str = ".turnstore_";
/// What follows a draft's name, in the order of removal. SQLite makes the middle ones.
const DRAFT_ENDINGS: [&str; 5] = ["tmp", "tmp-journal", "tmp-wal", "tmp-shm", "lock"];

impl NewFile {
    /// Begins a file, and removes the drafts that interrupted runs left in its folder.
    pub fn create(tx: &mut dyn Tx, path: &Path, overwrite: bool) -> Result<Self> {
        let file = Self::create_one_of_many(tx, path, overwrite)?;
        file.path.parent().into_iter().for_each(remove_abandoned_drafts);
        Ok(file)
    }

    /// Begins a file without looking through its folder.
    pub fn create_one_of_many(tx: &mut dyn Tx, path: &Path, overwrite: bool) -> Result<Self> {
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
        absolute.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        loop {
            let draft = absolute.with_file_name(format!(".{}.tmp", new_id("turnstore")?));
            let lock = private_file::create(&draft.with_extension("lock")).map_err(failed)?;
            // Where files cannot be locked, nobody takes a draft for abandoned.
            let _ = lock.lock();
            // Another run may have removed it before it was locked.
            if draft.with_extension("lock").exists() {
                let file = Self { path: absolute, draft, _lock: lock };
                return private_file::create(&file.draft).map(|_| file).map_err(failed);
            }
        }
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
        remove_draft(&self.draft);
    }
}

fn remove_draft(draft: &Path) {
    DRAFT_ENDINGS.iter().for_each(|ending| drop(fs::remove_file(draft.with_extension(ending))));
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ending = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX)?.split_once('.'));
        if ending.is_some_and(|(_, ending)| DRAFT_ENDINGS.contains(&ending)) {
            let lock = File::options().write(true).open(entry.path().with_extension("lock"));
            if lock
                .as_ref()
                .map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |lock| lock.try_lock().is_ok())
            {
                remove_draft(&entry.path());
            }
        }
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
