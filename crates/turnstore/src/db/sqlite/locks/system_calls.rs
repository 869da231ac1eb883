//! The system calls of SQLite's unix VFS that are replaced. For a file that is no store's, each calls the one before it.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, OsStr, c_char, c_int, c_short, c_void};
use std::io;
use std::mem::{MaybeUninit, transmute};
use std::os::fd::{FromRawFd, IntoRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::{MutexGuard, Once, OnceLock};

use libc::{F_GETLK, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_SETLK, F_SETLKW, F_UNLCK, flock};
use rusqlite::ffi;

use super::files::{FileId, Files, Mode, Range, files};

type Open = unsafe extern "C" fn(*const c_char, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(c_int) -> c_int;
type Fcntl = unsafe extern "C" fn(c_int, c_int, ...) -> c_int;
type AnyCall = unsafe extern "C" fn();

struct Replaced {
    open: Open,
    close: Close,
    fcntl: Fcntl,
}

static REPLACED: OnceLock<Replaced> = OnceLock::new();

thread_local!(static FORKING: Cell<Option<MutexGuard<'static, Files>>> = const { Cell::new(None) });

/// Replaces the calls, once in a process.
pub(super) fn install() {
    static ONCE: Once = Once::new();
    // SAFETY: the unix VFS has these three calls, with these types. Linux passes the third argument of a variadic
    // function as it passes a fixed one.
    ONCE.call_once(|| unsafe {
        let vfs = ffi::sqlite3_vfs_find(c"unix".as_ptr());
        let (get, set) = (*vfs).xGetSystemCall.zip((*vfs).xSetSystemCall).expect("the unix VFS has system calls");
        let get = |name: &CStr| get(vfs, name.as_ptr()).expect("the unix VFS has this call");
        REPLACED.get_or_init(|| Replaced {
            open: transmute::<AnyCall, Open>(get(c"open")),
            close: transmute::<AnyCall, Close>(get(c"close")),
            fcntl: transmute::<AnyCall, Fcntl>(get(c"fcntl")),
        });
        for (name, call) in [(c"open", open as *const ()), (c"close", close as _), (c"fcntl", fcntl as _)] {
            set(vfs, name.as_ptr(), Some(transmute::<*const (), AnyCall>(call)));
        }
        libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child));
    });
}

unsafe extern "C" fn open(name: *const c_char, flags: c_int, mode: c_int) -> c_int {
    // SAFETY: SQLite passes a C string.
    let path = path_of(unsafe { CStr::from_ptr(name) }.to_bytes());
    let spare = (flags & libc::O_EXCL == 0).then(|| files().reuse(path, flags & libc::O_ACCMODE)).flatten();
    // SAFETY: these are SQLite's own arguments.
    let opened = spare.map_or_else(|| unsafe { (REPLACED.wait().open)(name, flags, mode) }, IntoRawFd::into_raw_fd);
    if opened < 0 {
        return opened;
    }
    let Err(error) = files().opened(path) else { return opened };
    // SAFETY: nobody else has the descriptor yet, and errno is this thread's own.
    unsafe {
        close(opened);
        *libc::__errno_location() = error.raw_os_error().unwrap_or(libc::EIO);
    }
    -1
}

unsafe extern "C" fn close(descriptor: c_int) -> c_int {
    let (id, mut files) = (id_of(descriptor), files());
    if let Some(id) = id.filter(|id| files.protects(*id)) {
        // SAFETY: SQLite gives the descriptor up.
        files.closed(id, unsafe { OwnedFd::from_raw_fd(descriptor) });
        return 0;
    }
    drop(files);
    // SAFETY: this is SQLite's own argument.
    unsafe { (REPLACED.wait().close)(descriptor) }
}

unsafe extern "C" fn fcntl(descriptor: c_int, command: c_int, argument: *mut c_void) -> c_int {
    let real = REPLACED.wait().fcntl;
    // SAFETY: these are SQLite's own arguments.
    let unchanged = || unsafe { real(descriptor, command, argument) };
    let ofd_command = match command {
        F_GETLK => F_OFD_GETLK,
        F_SETLK => F_OFD_SETLK,
        F_SETLKW => F_OFD_SETLKW,
        _ => return unchanged(),
    };
    let lock = argument.cast::<flock>();
    // SAFETY: with these commands the argument is a `flock`, of which SQLite has set these fields.
    let (kind, range) = unsafe { (c_int::from((*lock).l_type), ((*lock).l_start, (*lock).l_len)) };
    let Some((locks, mode)) = id_of(descriptor).and_then(|id| files().route(id, kind, range)) else {
        return unchanged();
    };
    if mode == Mode::Mixed && kind == F_UNLCK {
        unchanged();
    }
    // SAFETY: `locks` stays open for as long as `descriptor` is.
    unsafe {
        (*lock).l_pid = 0;
        real(locks, ofd_command, lock)
    }
}

extern "C" fn before_fork() {
    FORKING.set(Some(files()));
}

extern "C" fn in_parent() {
    FORKING.set(None);
}

extern "C" fn in_child() {
    if let Some(mut files) = FORKING.take() {
        *files = Files::default();
    }
}

pub(super) fn path_of(bytes: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(bytes))
}

pub(super) fn id_of(descriptor: RawFd) -> Option<FileId> {
    let mut file = MaybeUninit::uninit();
    // SAFETY: `fstat` takes any number, and fills the struct if it succeeds.
    let file = unsafe { (libc::fstat(descriptor, file.as_mut_ptr()) == 0).then(|| file.assume_init()) }?;
    Some((file.st_dev, file.st_ino))
}

pub(super) fn access_mode(descriptor: RawFd) -> c_int {
    // SAFETY: this command takes no argument, and changes nothing.
    unsafe { libc::fcntl(descriptor, libc::F_GETFL) & libc::O_ACCMODE }
}

pub(super) fn lock_range(descriptor: RawFd, command: c_int, kind: c_int, (l_start, l_len): Range) -> io::Result<()> {
    // SAFETY: zeros are a valid `flock`, and that is what the commands for locks take.
    let failed = unsafe {
        let mut lock = flock { l_type: kind as c_short, l_start, l_len, ..std::mem::zeroed() };
        libc::fcntl(descriptor, command, &raw mut lock) != 0
    };
    if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}
