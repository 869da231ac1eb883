//! The windows of recent requests. A live conversation's next one is nearly the same, so only what is new is read.

use std::collections::VecDeque;

use parking_lot::Mutex;
use turnstore_context::{Entry, Repaired};

use super::outline::{Selection, Start};
use crate::kernel::ids::Hash;

const MOST_BYTES: usize = 64 << 20;
const MOST_WINDOWS: usize = 256;

/// What one request read and worked out.
#[derive(Default)]
pub(super) struct Window {
    pub selection: Selection,
    pub start: Option<Start>,
    pub last: Option<LastRead>,
    pub entries: Vec<Entry>,
    pub repaired: Repaired,
}

/// The last entry of a window that only an edit can change.
pub(super) struct LastRead {
    pub seq: u64,
    pub id: String,
}

/// The least recently used come first, each with about the bytes that it takes.
#[derive(Default)]
pub(crate) struct Windows(Mutex<VecDeque<(Hash, usize, Window)>>);

impl Windows {
    /// The conversation's window, or an empty one. A request at the same time starts afresh.
    pub(super) fn take(&self, key: Hash) -> Window {
        let mut windows = self.0.lock();
        let at = windows.iter().rposition(|(owner, ..)| *owner == key);
        at.and_then(|at| windows.remove(at)).map(|(.., window)| window).unwrap_or_default()
    }

    pub(super) fn keep(&self, key: Hash, window: Window) {
        let bytes = window.entries.iter().map(|entry| 4 * entry.payload.as_str().len() + 1000).sum();
        if bytes > MOST_BYTES / 2 {
            return;
        }
        // Declared first, so that they are freed after the lock is.
        let mut evicted = vec![self.take(key)];
        let mut windows = self.0.lock();
        windows.push_back((key, bytes, window));
        while windows.len() > MOST_WINDOWS || windows.iter().map(|(_, bytes, _)| bytes).sum::<usize>() > MOST_BYTES {
            evicted.extend(windows.pop_front().map(|(.., window)| window));
        }
    }
}
