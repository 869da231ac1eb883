//! Which files are protected, and the descriptors that are kept for each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use libc::{F_OFD_GETLK, F_OFD_SETLK, F_RDLCK, F_SETLK, F_UNLCK, F_WRLCK};

use super::system_calls::{self, access_mode, lock_range};
use crate::db::sqlite::fork::lock;
use crate::db::sqlite::with_suffix;

/// The first byte and the length of what SQLite locks: see sqlite.org/lockingv3.html and sqlite.org/walformat.html.
pub(super) type Range = (i64, i64);
/// Whoever begins to use the database locks this first, for a moment.
const PENDING: Range = (0x4000_0000, 1);
/// Whoever uses the database holds a read lock on this.
const SHARED: Range = (0x4000_0002, 510);
/// The same, in the `-shm` file.
const SHM_IN_USE: Range = (128, 1);
const WHOLE_FILE: Range = (0, 0);

/// A device and an inode.
pub(super) type FileId = (u64, u64);

static FILES: Mutex<Files> = Mutex::new(Files { databases: BTreeMap::new(), descriptors: BTreeMap::new() });

pub(super) fn files() -> MutexGuard<'static, Files> {
    lock(&FILES)
}

#[derive(Default)]
pub(super) struct Files {
    databases: BTreeMap<FileId, Database>,
    /// Of the databases, and of their `-shm` files.
    descriptors: BTreeMap<FileId, Descriptors>,
}

#[derive(Default)]
struct Database {
    connections: usize,
    shm: Option<FileId>,
    mode: Mode,
}

/// Which kind of lock SQLite holds on a database.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    /// POSIX locks, if any: the program's own connection may have been there first.
    #[default]
    Posix,
    Ofd,
    /// OFD locks, and perhaps POSIX locks from before that are yet to be released.
    Mixed,
}

struct Descriptors {
    database: FileId,
    /// Those that SQLite has closed.
    spare: Vec<OwnedFd>,
    /// Holds the locks. SQLite's own would not do, as a child inherits them with the memory that they map.
    locks: File,
}

/// Protects a database's locks for one connection, which it must outlive.
pub struct Protection {
    id: FileId,
    path: PathBuf,
}

impl Protection {
    /// Call it before the connection opens.
    pub fn new(path: &Path) -> io::Result<Self> {
        system_calls::install();
        let (path, mut files) = (path.canonicalize()?, files());
        let id = id_of(&path)?;
        files.keep(&path, id, id)?;
        files.databases.entry(id).or_default().connections += 1;
        Ok(Self { id, path })
    }

    /// Call it once the connection has read in WAL mode. If a connection of the Rust program's own was there first,
    /// SQLite has taken no lock for ours, since the two share theirs.
    pub(crate) fn take_over_earlier_locks(&self) -> io::Result<()> {
        let (mut files, shm_path) = (files(), with_suffix(&self.path, "-shm"));
        let is_posix = files.databases.get(&self.id).is_some_and(|database| database.mode == Mode::Posix);
        let Some(shm) = id_of(&shm_path).ok().filter(|_| is_posix && files.has_ofd_locks(self.id)) else {
            return Ok(());
        };
        files.keep_shm(&shm_path, shm, self.id)?;
        for (id, range) in [(self.id, SHARED), (shm, SHM_IN_USE)] {
            let locks = files.descriptors[&id].locks.as_raw_fd();
            lock_range(locks, F_OFD_SETLK, F_RDLCK, range)?;
            lock_range(locks, F_SETLK, F_UNLCK, range)?;
        }
        files.databases.entry(self.id).or_default().mode = Mode::Mixed;
        Ok(())
    }
}

impl Drop for Protection {
    fn drop(&mut self) {
        let mut files = files();
        if let Some(database) = files.databases.get_mut(&self.id) {
            database.connections = database.connections.saturating_sub(1);
            files.close_unused();
        }
    }
}

impl Files {
    fn keep(&mut self, path: &Path, id: FileId, database: FileId) -> io::Result<()> {
        if let std::collections::btree_map::Entry::Vacant(entry) = self.descriptors.entry(id) {
            let locks = File::options().read(true).write(true).open(path).or_else(|_| File::open(path))?;
            entry.insert(Descriptors { database, spare: Vec::new(), locks });
        }
        Ok(())
    }

    fn keep_shm(&mut self, path: &Path, id: FileId, database: FileId) -> io::Result<()> {
        self.keep(path, id, database)?;
        // An earlier one has been deleted, which happens only when nobody uses it.
        if let Some(earlier) = self.databases.entry(database).or_default().shm.replace(id).filter(|old| *old != id) {
            self.descriptors.remove(&earlier);
        }
        Ok(())
    }

    /// Some sandboxes imitate Linux without them.
    fn has_ofd_locks(&self, id: FileId) -> bool {
        lock_range(self.descriptors[&id].locks.as_raw_fd(), F_OFD_GETLK, F_RDLCK, PENDING).is_ok()
    }

    /// A descriptor that SQLite has closed, for opening the same file again.
    pub fn reuse(&mut self, path: &Path, mode: i32) -> Option<OwnedFd> {
        let spare = &mut self.descriptors.get_mut(&id_of(path).ok()?)?.spare;
        let at = spare.iter().position(|descriptor| access_mode(descriptor.as_raw_fd()) == mode)?;
        Some(spare.swap_remove(at))
    }

    /// Notes a file that SQLite has opened, if it is the `-shm` file of a protected database.
    pub fn opened(&mut self, path: &Path) -> io::Result<()> {
        let database = path.as_os_str().as_encoded_bytes().strip_suffix(b"-shm").map(system_calls::path_of);
        match database.and_then(|database| id_of(database).ok()).filter(|id| self.databases.contains_key(id)) {
            Some(database) => self.keep_shm(path, id_of(path)?, database),
            None => Ok(()),
        }
    }

    /// The descriptor on which a lock of this file is to be an OFD lock. `None` leaves the lock as it is.
    pub fn route(&mut self, id: FileId, kind: i32, range: Range) -> Option<(RawFd, Mode)> {
        let descriptors = self.descriptors.get(&id)?;
        // SQLite asks for this only while it holds no lock on the file, so the two kinds cannot get mixed.
        let is_first_lock = (kind, range) == (F_RDLCK, PENDING)
            && self.databases.get(&id).is_some_and(|database| database.mode == Mode::Posix)
            && self.has_ofd_locks(id);
        let database = self.databases.get_mut(&descriptors.database)?;
        if is_first_lock {
            database.mode = Mode::Ofd;
        }
        (database.mode != Mode::Posix).then(|| (descriptors.locks.as_raw_fd(), database.mode))
    }

    pub fn protects(&self, id: FileId) -> bool {
        self.descriptors.contains_key(&id)
    }

    /// Takes a protected file's descriptor that SQLite closes.
    pub fn closed(&mut self, id: FileId, descriptor: OwnedFd) {
        let Some(descriptors) = self.descriptors.get_mut(&id) else { return };
        descriptors.spare.push(descriptor);
        if descriptors.database != id {
            // SQLite releases its last lock on a `-shm` file by closing it.
            let _ = lock_range(descriptors.locks.as_raw_fd(), F_OFD_SETLK, F_UNLCK, WHOLE_FILE);
        } else if self.databases.get(&id).is_some_and(|database| database.connections == 0) {
            self.close_unused();
        }
    }

    /// Closes the files that nobody in the process has open any more.
    fn close_unused(&mut self) {
        let mut unused: Vec<_> =
            self.databases.iter().filter(|(_, database)| database.connections == 0).map(|(id, _)| *id).collect();
        if unused.is_empty() {
            return;
        }
        let Ok(others) = self.opened_by_others() else { return };
        unused.retain(|id| !others.contains(id));
        // Look again while nobody can begin to use them. A read-only descriptor cannot keep others out.
        let is_busy = |error: io::Error| error.kind() == io::ErrorKind::WouldBlock;
        unused.retain(|id| !self.lock_pending(*id, F_WRLCK).is_err_and(is_busy));
        let others = if unused.is_empty() { None } else { self.opened_by_others().ok() };
        for id in unused {
            if others.as_ref().is_some_and(|others| !others.contains(&id)) {
                let shm = self.databases.remove(&id).and_then(|database| database.shm);
                shm.into_iter().chain([id]).for_each(|id| drop(self.descriptors.remove(&id)));
            } else {
                let _ = self.lock_pending(id, F_UNLCK);
            }
        }
    }

    fn lock_pending(&self, id: FileId, kind: i32) -> io::Result<()> {
        lock_range(self.descriptors[&id].locks.as_raw_fd(), F_OFD_SETLK, kind, PENDING)
    }

    /// The files that the process has open through descriptors other than those kept here.
    fn opened_by_others(&self) -> io::Result<BTreeSet<FileId>> {
        let own: BTreeSet<_> = (self.descriptors.values())
            .flat_map(|kept| kept.spare.iter().map(AsRawFd::as_raw_fd).chain([kept.locks.as_raw_fd()]))
            .collect();
        let numbers = fs::read_dir("/proc/self/fd")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        Ok(numbers.filter(|number| !own.contains(number)).filter_map(system_calls::id_of).collect())
    }
}

fn id_of(path: &Path) -> io::Result<FileId> {
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}
