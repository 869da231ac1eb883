//! File locks that hold whatever else the process does with a store's files.
//!
//! SQLite takes POSIX locks. A process loses all of those on a file when it closes *any* descriptor of it, and they do
//! not keep out a second copy of SQLite in the same process, such as Python's. That copy would then delete the log
//! under us. So on Linux, for the store's file and its `-shm` file alone:
//!
//! - SQLite's locks become open-file-description (OFD) locks, on a descriptor that is kept for the purpose. Other
//!   programs see them as they see POSIX locks.
//! - Our descriptors stay open while anyone else in the process has the file open, since closing one would drop the
//!   other copy's locks in turn. They are reused, so they do not pile up.
//! - A forked child closes them, so that it does not keep a dead parent's locks alive.
//!
//! On Windows a lock belongs to its handle, so nothing is needed.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[path = "."]
mod platform {
    mod files;
    mod system_calls;

    pub use files::Protection;
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod platform {
    /// Does nothing on this platform.
    pub struct Protection;

    impl Protection {
        /// Cannot fail.
        pub fn new(_: &std::path::Path) -> std::io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn take_over_earlier_locks(&self) -> std::io::Result<()> {
            Ok(())
        }
    }
}

pub use platform::Protection;
