//! Two settings that make SQLite faster. Both exist as flags for its compiler, but cargo takes such flags only from the
//! folder that it runs in, so `cargo install --git` and programs that depend on this crate would go without.
#![allow(unsafe_code)]

use std::sync::Once;

use rusqlite::ffi;

/// Applies them, once in a process. Call it before any other use of SQLite.
pub(super) fn apply() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // Counting allocations takes a lock in every one of them. If the program has used this SQLite already, the call
        // is refused and changes nothing.
        // SAFETY: this option takes one integer.
        unsafe { ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0) };
        #[cfg(target_os = "linux")]
        super::log_sync::install();
    });
}
