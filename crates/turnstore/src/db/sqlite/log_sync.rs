//! Syncing the write-ahead log with `fdatasync`. A commit is as durable as with SQLite's `fsync`, and does not wait for
//! the file's times to be written.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::OnceLock;

use rusqlite::ffi::{self, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

type Open = unsafe extern "C" fn(*mut sqlite3_vfs, *const c_char, *mut sqlite3_file, c_int, *mut c_int) -> c_int;

/// How SQLite's `unixFile` begins. That is private, so `open` checks the descriptor before anything relies on it.
#[repr(C)]
struct UnixFile {
    base: sqlite3_file,
    vfs: *const c_void,
    inode: *const c_void,
    descriptor: c_int,
}

/// The methods of a log, which differ only in how they sync.
struct Methods {
    original: &'static sqlite3_io_methods,
    before_first_sync: sqlite3_io_methods,
    after_first_sync: sqlite3_io_methods,
}

static ORIGINAL_OPEN: OnceLock<Open> = OnceLock::new();
static METHODS: OnceLock<Methods> = OnceLock::new();

pub(super) fn install() {
    // SAFETY: the unix VFS lives as long as the process, and `open` has the type of the call that it replaces.
    unsafe {
        let vfs = ffi::sqlite3_vfs_find(c"unix".as_ptr());
        ORIGINAL_OPEN.get_or_init(|| (*vfs).xOpen.expect("a VFS opens files"));
        (*vfs).xOpen = Some(open);
    }
}

unsafe extern "C" fn open(
    vfs: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    granted: *mut c_int,
) -> c_int {
    // SAFETY: these are SQLite's own arguments. A log has a name, and once it is open it has static methods.
    unsafe {
        let code = ORIGINAL_OPEN.wait()(vfs, name, file, flags, granted);
        if code == ffi::SQLITE_OK
            && flags & ffi::SQLITE_OPEN_WAL != 0
            && is_open_on(descriptor(file), CStr::from_ptr(name))
        {
            let original = &*(*file).pMethods;
            let methods = METHODS.get_or_init(|| Methods {
                original,
                before_first_sync: sqlite3_io_methods { xSync: Some(first_sync), ..*original },
                after_first_sync: sqlite3_io_methods { xSync: Some(sync_data), ..*original },
            });
            (*file).pMethods = &methods.before_first_sync;
        }
        code
    }
}

/// SQLite's own, since the first one also syncs the folder that the new file is in.
unsafe extern "C" fn first_sync(file: *mut sqlite3_file, flags: c_int) -> c_int {
    let methods = METHODS.wait();
    // SAFETY: these are SQLite's own arguments, for a file that had those methods.
    unsafe {
        let code = methods.original.xSync.map_or(ffi::SQLITE_IOERR_FSYNC, |sync| sync(file, flags));
        if code == ffi::SQLITE_OK {
            (*file).pMethods = &methods.after_first_sync;
        }
        code
    }
}

unsafe extern "C" fn sync_data(file: *mut sqlite3_file, _: c_int) -> c_int {
    // SAFETY: the file is open.
    if unsafe { libc::fdatasync(descriptor(file)) } == 0 { ffi::SQLITE_OK } else { ffi::SQLITE_IOERR_FSYNC }
}

/// # Safety
/// The unix VFS must have opened the file.
unsafe fn descriptor(file: *mut sqlite3_file) -> c_int {
    // SAFETY: its files are larger than this struct.
    unsafe { (*file.cast::<UnixFile>()).descriptor }
}

fn is_open_on(descriptor: c_int, path: &CStr) -> bool {
    let (mut open, mut named) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: `fstat` takes any number, and each call fills its struct if it succeeds.
    unsafe {
        libc::fstat(descriptor, open.as_mut_ptr()) == 0 && libc::stat(path.as_ptr(), named.as_mut_ptr()) == 0 && {
            let (open, named) = (open.assume_init(), named.assume_init());
            (open.st_dev, open.st_ino) == (named.st_dev, named.st_ino)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_after_the_first_sync_the_data_of_the_log_and_report_a_failure() {
        crate::db::sqlite::tuning::apply();
        let folder = tempfile::tempdir().unwrap();
        let sqlite = rusqlite::Connection::open(folder.path().join("app.db")).unwrap();
        sqlite.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (n)").unwrap();
        sqlite.execute_batch("INSERT INTO t VALUES (1)").unwrap();

        let mut log: *mut sqlite3_file = std::ptr::null_mut();
        let null = std::fs::File::create("/dev/null").unwrap();
        unsafe {
            let operation = ffi::SQLITE_FCNTL_JOURNAL_POINTER;
            ffi::sqlite3_file_control(sqlite.handle(), c"main".as_ptr(), operation, (&raw mut log).cast());
            assert!(std::ptr::eq((*log).pMethods, &METHODS.get().unwrap().after_first_sync));
            // It takes every write, and cannot be synced.
            libc::dup2(std::os::fd::AsRawFd::as_raw_fd(&null), descriptor(log));
        }
        let failure = sqlite.execute_batch("INSERT INTO t VALUES (2)").unwrap_err();
        assert_eq!(failure.sqlite_error().unwrap().extended_code.get(), ffi::SQLITE_IOERR_FSYNC);
    }
}
