//! Forking safely.
//!
//! SQLite keeps each file's lock state per process. A child would inherit that state without the locks, and so write
//! under locks that it only believes it holds. So no file is open during a fork, and the workers reconnect afterwards.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The holder of a pass may be waiting for another thread, so that thread is held back only for a while.
const LONGEST_HOLD_BACK: Duration = Duration::from_secs(1);

/// How many passes are out. It stays locked during a fork.
static PASSES: Mutex<usize> = Mutex::new(0);
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
static WAITING: AtomicBool = AtomicBool::new(false);
static FORKED: Condvar = Condvar::new();

/// Keeps the process from forking.
pub(super) struct Pass(());

impl Pass {
    pub fn new() -> Self {
        let waited = FORKED.wait_timeout_while(lock(&PASSES), LONGEST_HOLD_BACK, |_| is_waiting());
        *waited.unwrap_or_else(PoisonError::into_inner).0 += 1;
        Self(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        *lock(&PASSES) -= 1;
    }
}

/// Whether a fork is waiting for connections to close.
pub(super) fn is_waiting() -> bool {
    WAITING.load(Ordering::SeqCst)
}

/// Keeps every SQLite file closed. Drop it after the fork, in the parent and in the child.
pub struct ForkGuard {
    _passes: MutexGuard<'static, usize>,
    _alone: MutexGuard<'static, ()>,
}

/// Lets the running transactions end, and closes the SQLite files of every store in the process.
pub fn prepare_fork() -> ForkGuard {
    let alone = lock(&ONE_AT_A_TIME);
    WAITING.store(true, Ordering::SeqCst);
    loop {
        super::workers::close_idle_files();
        let passes = lock(&PASSES);
        if *passes == 0 {
            return ForkGuard { _passes: passes, _alone: alone };
        }
        drop(passes);
        std::thread::sleep(Duration::from_micros(200));
    }
}

impl Drop for ForkGuard {
    fn drop(&mut self) {
        WAITING.store(false, Ordering::SeqCst);
        FORKED.notify_all();
    }
}

/// Threads that sleep across a fork use the standard locks. `parking_lot` would list them in a global table, which the
/// child inherits without the threads.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
