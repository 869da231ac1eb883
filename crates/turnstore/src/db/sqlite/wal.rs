//! Emptying the write-ahead log: when it has grown large, and when it holds text that was deleted.
//!
//! SQLite starts its log again only at a moment when no reader uses it, and reads that overlap leave no such moment.
//! So the writer pauses until the reads under way have ended. It does not pause twice for the same long read.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::with_suffix;

/// SQLite cuts the file down to this when it starts the log again, so a larger file is all in use.
pub(super) const LARGEST_BYTES: u64 = 16 << 20;
/// How often an idle store looks for deleted text that waits to leave the log.
pub(super) const IDLE_CHECK: Duration = Duration::from_millis(500);
/// The least time between two looks at the log, while writes go on.
const BUSY_CHECK: Duration = Duration::from_millis(50);
/// How long a delete waits for readers, before it leaves the rest for later.
const DELETE_PAUSE: Duration = Duration::from_millis(200);
/// The pause for readers doubles between these, each time that it was too short.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// SQLite can go on waiting for a reader's slot that newer readers have taken over, so it waits in short spells.
const SPELL: Duration = Duration::from_millis(20);

pub(super) struct Wal {
    path: PathBuf,
    /// An empty file that exists while the log holds deleted text. Whichever process can, empties the log.
    reminder: PathBuf,
    /// The frame at which the oldest reader stood, when the log last could not be emptied.
    blocked_at: Option<i64>,
    pause: Duration,
    next_check: Instant,
}

impl Wal {
    pub fn of(database: &Path) -> Self {
        // SQLite keeps the log beside the file that a link leads to.
        let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
        let (path, reminder) = (with_suffix(&database, "-wal"), with_suffix(&database, "-erase"));
        Self { path, reminder, blocked_at: None, pause: FIRST_PAUSE, next_check: Instant::now() }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    pub fn holds_deleted_text(&self) -> bool {
        self.reminder.exists()
    }

    /// Empties the log now, or else once its readers have ended.
    pub fn erase(&mut self, sqlite: &rusqlite::Connection) -> rusqlite::Result<()> {
        let pause = if self.is_same_reader(sqlite)? { Duration::ZERO } else { DELETE_PAUSE };
        if !self.empty(sqlite, pause)?
            && let Err(error) = fs::write(&self.reminder, [])
        {
            tracing::warn!(%error, "deleted text stays in SQLite's log until the next delete or the last close");
        }
        Ok(())
    }

    /// Empties the log if that is due. `timeout` is how long other writers can be expected to wait.
    pub fn maintain(&mut self, sqlite: &rusqlite::Connection, timeout: Duration) -> rusqlite::Result<()> {
        let start = Instant::now();
        if start < self.next_check {
            return Ok(());
        }
        self.next_check = start + BUSY_CHECK;
        if !self.holds_deleted_text() && !fs::metadata(&self.path).is_ok_and(|log| log.len() > LARGEST_BYTES) {
            return Ok(());
        }
        // Pause only once readers have been seen to come and go.
        let pauses = self.blocked_at.is_some() && !self.is_same_reader(sqlite)?;
        if !self.empty(sqlite, if pauses { self.pause.min(timeout / 4) } else { Duration::ZERO })? && pauses {
            self.pause = (self.pause * 2).min(LONGEST_PAUSE);
            // The writes that have queued up get their turn.
            self.next_check = Instant::now() + start.elapsed() / 2;
        }
        Ok(())
    }

    /// Call it once a connection has closed: the last one deletes the log.
    pub fn forget_if_gone(&self) {
        if self.holds_deleted_text() && !self.exists() {
            let _ = fs::remove_file(&self.reminder);
        }
    }

    fn is_same_reader(&self, sqlite: &rusqlite::Connection) -> rusqlite::Result<bool> {
        let Some(blocked_at) = self.blocked_at else { return Ok(false) };
        Ok(checkpoint(sqlite, "PASSIVE")?.copied.is_none_or(|copied| copied == blocked_at))
    }

    /// Says whether the log is empty.
    fn empty(&mut self, sqlite: &rusqlite::Connection, pause: Duration) -> rusqlite::Result<bool> {
        let start = Instant::now();
        sqlite.busy_timeout(pause.min(SPELL))?;
        let outcome = loop {
            match checkpoint(sqlite, "TRUNCATE") {
                Ok(Checkpoint { is_blocked: true, .. }) if start.elapsed() < pause => std::thread::sleep(SPELL / 20),
                outcome => break outcome,
            }
        };
        sqlite.busy_timeout(Duration::ZERO)?;
        let Checkpoint { is_blocked, copied } = outcome?;
        if is_blocked {
            self.blocked_at = copied.or(self.blocked_at);
        } else {
            (self.blocked_at, self.pause) = (None, FIRST_PAUSE);
            let _ = fs::remove_file(&self.reminder);
        }
        Ok(!is_blocked)
    }
}

struct Checkpoint {
    is_blocked: bool,
    /// The frames that no reader needs any more. Unknown while another process is at the same job.
    copied: Option<i64>,
}

fn checkpoint(sqlite: &rusqlite::Connection, mode: &str) -> rusqlite::Result<Checkpoint> {
    sqlite.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
        Ok(Checkpoint { is_blocked: row.get(0)?, copied: Some(row.get(2)?).filter(|frames| *frames >= 0) })
    })
}
