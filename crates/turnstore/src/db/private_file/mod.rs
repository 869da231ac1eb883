//! Files that only their owner can read, since they hold conversations.

#[cfg(windows)]
mod windows;

#[cfg(windows)]
pub(crate) use windows::{copy_access, create};

/// Makes a file and opens it for writing. It fails if the file exists.
#[cfg(unix)]
pub(crate) fn create(path: &std::path::Path) -> std::io::Result<std::fs::File> {
    use std::os::unix::fs::OpenOptionsExt;
    std::fs::File::options().write(true).create_new(true).mode(0o600).open(path)
}
