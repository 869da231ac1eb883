//! A SQLite VFS over the real one, which records what reaches the disk and fails when it is told to.
#![allow(unsafe_code)]

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use parking_lot::Mutex;
use rusqlite::ffi::{self, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

/// Something done to a file.
#[derive(Clone)]
pub enum Action {
    Write(usize, Vec<u8>),
    Truncate(usize),
    Sync,
    Delete,
}

/// What happens to the files of one folder.
#[derive(Default)]
pub struct Disk {
    /// Each action, with its file's name.
    pub log: Vec<(PathBuf, Action)>,
    /// Reads change nothing, so they are only counted.
    pub reads: usize,
    /// The file and the offset of each.
    pub places_read: BTreeSet<(PathBuf, i64)>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The action at this place in the log fails.
    Once(usize),
    /// Every write from this place on finds the disk full.
    Full(usize),
    /// The read that follows so many others fails.
    Read(usize),
}

static DISKS: Mutex<BTreeMap<PathBuf, Disk>> = Mutex::new(BTreeMap::new());
/// The real methods and the path of each open file, by its address.
static FILES: Mutex<BTreeMap<usize, OpenFile>> = Mutex::new(BTreeMap::new());
static REAL: OnceLock<usize> = OnceLock::new();

struct OpenFile {
    path: PathBuf,
    real: sqlite3_io_methods,
    _patched: Box<sqlite3_io_methods>,
}

/// Looks at or changes a folder's disk, which is watched from the first call on.
pub fn with_disk<T>(folder: &Path, look: impl FnOnce(&mut Disk) -> T) -> T {
    REAL.get_or_init(|| unsafe {
        let real = ffi::sqlite3_vfs_find(std::ptr::null());
        let vfs = sqlite3_vfs { zName: c"faulty".as_ptr(), xOpen: Some(open), xDelete: Some(delete), ..*real };
        assert_eq!(ffi::sqlite3_vfs_register(Box::leak(Box::new(vfs)), 1), ffi::SQLITE_OK);
        real as usize
    });
    look(DISKS.lock().entry(folder.canonicalize().unwrap()).or_default())
}

/// Logs an action, and does it unless it is to fail.
fn attempt(path: &Path, action: Action, real: impl FnOnce() -> c_int) -> c_int {
    if let Some(disk) = DISKS.lock().get_mut(path.parent().unwrap_or(path)) {
        let (at, is_write) = (disk.log.len(), matches!(action, Action::Write(..)));
        disk.log.push((path.file_name().unwrap().into(), action));
        match disk.fault {
            Some(Fault::Once(failing)) if at == failing => return ffi::SQLITE_IOERR,
            Some(Fault::Full(from)) if at >= from && is_write => return ffi::SQLITE_FULL,
            _ => {}
        }
    }
    real()
}

unsafe fn path_of(name: *const c_char) -> PathBuf {
    if name.is_null() { PathBuf::new() } else { unsafe { CStr::from_ptr(name) }.to_str().unwrap().into() }
}

fn real_vfs() -> *mut sqlite3_vfs {
    *REAL.get().unwrap() as *mut sqlite3_vfs
}

fn opened(file: *mut sqlite3_file) -> (PathBuf, sqlite3_io_methods) {
    let files = FILES.lock();
    (files[&(file as usize)].path.clone(), files[&(file as usize)].real)
}

unsafe extern "C" fn open(
    _: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    out: *mut c_int,
) -> c_int {
    unsafe {
        let code = (*real_vfs()).xOpen.unwrap()(real_vfs(), name, file, flags, out);
        if code == ffi::SQLITE_OK {
            let real = *(*file).pMethods;
            let patched = Box::new(sqlite3_io_methods {
                xRead: Some(read),
                xWrite: Some(write),
                xTruncate: Some(truncate),
                xSync: Some(sync),
                ..real
            });
            (*file).pMethods = &raw const *patched;
            FILES.lock().insert(file as usize, OpenFile { path: path_of(name), real, _patched: patched });
        }
        code
    }
}

unsafe extern "C" fn delete(_: *mut sqlite3_vfs, name: *const c_char, sync_folder: c_int) -> c_int {
    unsafe { attempt(&path_of(name), Action::Delete, || (*real_vfs()).xDelete.unwrap()(real_vfs(), name, sync_folder)) }
}

unsafe extern "C" fn read(file: *mut sqlite3_file, data: *mut c_void, length: c_int, offset: i64) -> c_int {
    let (path, real) = opened(file);
    if let Some(disk) = DISKS.lock().get_mut(path.parent().unwrap_or(&path)) {
        disk.reads += 1;
        disk.places_read.insert((path.clone(), offset));
        if matches!(disk.fault, Some(Fault::Read(before)) if before + 1 == disk.reads) {
            return ffi::SQLITE_IOERR_READ;
        }
    }
    unsafe { real.xRead.unwrap()(file, data, length, offset) }
}

unsafe extern "C" fn write(file: *mut sqlite3_file, data: *const c_void, length: c_int, offset: i64) -> c_int {
    let (path, real) = opened(file);
    let bytes = unsafe { std::slice::from_raw_parts(data.cast::<u8>(), length as usize) }.to_vec();
    attempt(&path, Action::Write(offset as usize, bytes), || unsafe {
        real.xWrite.unwrap()(file, data, length, offset)
    })
}

unsafe extern "C" fn truncate(file: *mut sqlite3_file, size: i64) -> c_int {
    let (path, real) = opened(file);
    attempt(&path, Action::Truncate(size as usize), || unsafe { real.xTruncate.unwrap()(file, size) })
}

/// The log decides what a power cut leaves, so a real sync would only take time.
unsafe extern "C" fn sync(file: *mut sqlite3_file, _: c_int) -> c_int {
    attempt(&opened(file).0, Action::Sync, || ffi::SQLITE_OK)
}

/// Writes into a folder what a power cut after these actions might leave.
/// What was synced stays. Each later write is kept, dropped, or torn at a sector.
pub fn cut_power(log: &[(PathBuf, Action)], random: &mut fastrand::Rng, folder: &Path) {
    let last_sync: BTreeMap<_, _> = log
        .iter()
        .enumerate()
        .filter(|(_, (_, action))| matches!(action, Action::Sync))
        .map(|(at, (name, _))| (name, at))
        .collect();
    let kept_in_four = [0, 2, 3, 4][random.usize(..4)];
    let mut files = BTreeMap::<_, Vec<u8>>::new();
    for (at, (name, action)) in log.iter().enumerate() {
        let whole = last_sync.get(name).is_some_and(|sync| at < *sync) || random.u8(..4) < kept_in_four;
        let file = files.entry(name).or_default();
        match action {
            Action::Write(offset, bytes) => {
                let length =
                    if whole { bytes.len() } else { random.usize(..bytes.len()) / 512 * 512 * random.usize(..2) };
                if length > 0 {
                    file.resize(file.len().max(offset + length), 0);
                    file[*offset..][..length].copy_from_slice(&bytes[..length]);
                }
            }
            Action::Truncate(size) if whole => file.resize(*size, 0),
            Action::Delete => drop(files.remove(name)),
            Action::Truncate(_) | Action::Sync => {}
        }
    }
    for (name, bytes) in files {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
}
