//! How a feature takes part in what others do. The log, fork, delete, export and verify call these hooks, and so name no
//! feature. Each feature implements the trait in its `feature.rs`, and `api/features.rs` lists them.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::data::entry::Stored;
use crate::db::Tx;
use crate::db::table::TableRow;
use crate::kernel::engine::Transaction;
use crate::kernel::ids::{Hash, Place};
use crate::kernel::lock::{Locked, Path};
use crate::{Error, Result};

/// A hook runs under the conversation's lock, in the transaction of the change.
#[allow(unused_variables)]
pub(crate) trait Feature: Sync {
    /// Its tables, which delete, export, import and verify then cover.
    fn tables(&self) -> &'static [TableSpec];

    /// What `verify` must not find.
    fn faults(&self) -> &'static [Fault] {
        &[]
    }

    /// Fails with `corrupt` if `verify` should report something of a conversation that no query can find.
    fn verify(&self, tx: &mut dyn Tx, place: &Place) -> Result<()> {
        Ok(())
    }

    /// New messages were added to the log. On PostgreSQL a query here costs each append a round trip.
    fn appended(&self, chat: &mut Locked<'_>, messages: &[Stored]) -> Result<()> {
        Ok(())
    }

    /// A message has new content.
    fn updated(&self, chat: &mut Locked<'_>, old: &Stored, new: &Stored) -> Result<()> {
        Ok(())
    }

    /// Messages are about to be erased.
    fn removing(&self, chat: &mut Locked<'_>, removal: &Removal) -> Result<()> {
        Ok(())
    }

    /// The current path has moved to other versions.
    fn path_moved(&self, chat: &mut Locked<'_>, old: &Path) -> Result<()> {
        Ok(())
    }

    /// Whether the conversation waits for an answer from outside, so that `sweep` and `prune` must leave it.
    fn is_waiting(&self, chat: &mut Locked<'_>) -> Result<bool> {
        Ok(false)
    }

    /// Refuses a fork up to a seq that would leave the feature's records without messages that they need.
    fn check_fork(&self, source: &mut Locked<'_>, until: u64) -> Result<()> {
        Ok(())
    }

    /// A new conversation has been given a copy of another's messages.
    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        Ok(())
    }

    /// The conversation is about to be erased, with its rows in every feature's tables.
    fn erasing(&self, chat: &mut Locked<'_>) -> Result<()> {
        Ok(())
    }

    /// A contact is about to be erased. What is found through its conversations must go now, since they go next.
    fn erasing_contact(&self, tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
        Ok(())
    }

    /// A contact's conversations, pins and state have been erased.
    fn erased_contact(&self, tx: &mut Transaction<'_>, contact: &Place) -> Result<()> {
        Ok(())
    }

    /// The conversation had ended, and is active again.
    fn reopened(&self, chat: &mut Locked<'_>) -> Result<()> {
        Ok(())
    }

    /// One of the conversation's deliveries was acknowledged.
    fn delivered(&self, chat: &mut Locked<'_>) -> Result<()> {
        Ok(())
    }

    /// Fills in the shareable summary of each conversation that a list shows, where it has one.
    fn summaries(&self, tx: &mut dyn Tx, keys: &[Hash], found: &mut [Option<String>]) -> Result<()> {
        Ok(())
    }

    /// Refuses an exported row of one of its tables that could not be read back, or would stop a worker.
    fn check_row(&self, row: &TableRow) -> Result<()> {
        Ok(())
    }

    /// A piece of an export has been added. Rows may have been lost, so what follows from them is worked out again.
    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        Ok(())
    }
}

/// What is known of a table beside its columns.
#[derive(Clone, Copy)]
pub(crate) struct TableSpec {
    pub name: &'static str,
    /// Whether its rows belong to the conversation whose key is in its column `conversation`, and are erased with it.
    pub of_conversation: bool,
    pub export: Export,
    /// A column that `verify` reads as JSON.
    pub json: Option<&'static str>,
    /// What a later export does to a row of a conversation that is there already, as SQL's `ON CONFLICT` takes it.
    pub on_conflict: &'static str,
}

/// What an export does with a table. `copy` takes every table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Export {
    Rows,
    /// Its rows make sense only with the other queues, so they are restored only into a new conversation.
    Queue,
    /// It belongs to one store, or is derived from other tables.
    LeftOut,
}

impl TableSpec {
    pub const fn of_conversation(name: &'static str) -> Self {
        Self { name, of_conversation: true, export: Export::Rows, json: None, on_conflict: "DO NOTHING" }
    }

    /// A table whose rows outlive any conversation.
    pub const fn of_namespace(name: &'static str) -> Self {
        Self { of_conversation: false, ..Self::of_conversation(name) }
    }

    pub const fn queue(self) -> Self {
        Self { export: Export::Queue, ..self }
    }

    pub const fn not_exported(self) -> Self {
        Self { export: Export::LeftOut, ..self }
    }

    pub const fn on_conflict(self, action: &'static str) -> Self {
        Self { on_conflict: action, ..self }
    }

    pub const fn json(self, column: &'static str) -> Self {
        Self { json: Some(column), ..self }
    }
}

/// What is wrong, and a query for the keys of the conversations in which it is.
pub(crate) type Fault = (&'static str, &'static str);

pub(crate) struct Removal {
    /// The messages with these seqs go.
    pub seqs: RangeInclusive<u64>,
    /// The seqs at which the history holds one of them that is not transient. A summary up to there has read it.
    pub dependents: Vec<RangeInclusive<u64>>,
}

pub(crate) struct ForkSource<'a> {
    pub place: &'a Place,
    /// The last of its seqs that was copied.
    pub until: u64,
    /// How much higher each seq is in the fork.
    pub shift: u64,
}

pub(crate) struct RestoredPiece<'a> {
    /// Its rows, whether or not they were there already.
    pub rows: &'a [TableRow],
    /// The messages that it added.
    pub messages: &'a [Stored],
    /// The conversation's last seq before it.
    pub last_seq_before: u64,
    /// Whether it made the conversation, and so brought its queues.
    pub is_new: bool,
}

impl RestoredPiece<'_> {
    pub fn rows_of(&self, table: &'static str) -> impl Iterator<Item = &TableRow> {
        self.rows.iter().filter(move |row| row.table.name == table)
    }

    /// Raises a counter to the numbers that a column uses, so that none is given out again.
    pub fn raise(&self, counter: &mut u64, table: &'static str, column: &str) -> Result<()> {
        self.rows_of(table).try_for_each(|row| row.get(column).map(|number: u64| *counter = number.max(*counter)))
    }
}

/// For [`Feature::check_row`].
pub(crate) fn require(holds: bool, cause: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(cause)) }
}

static FEATURES: OnceLock<&[&dyn Feature]> = OnceLock::new();

/// Opening a store calls this first, always with the same list.
pub(crate) fn register(features: &'static [&'static dyn Feature]) {
    FEATURES.get_or_init(|| features);
}

pub(crate) fn all() -> impl Iterator<Item = &'static dyn Feature> {
    FEATURES.get().expect("a store has been opened").iter().copied()
}

/// Calls a hook of each feature, from the lowest layer up.
pub(crate) fn each(hook: impl FnMut(&'static dyn Feature) -> Result<()>) -> Result<()> {
    all().try_for_each(hook)
}

pub(crate) fn is_waiting(chat: &mut Locked<'_>) -> Result<bool> {
    all().try_fold(false, |waits, feature| Ok(waits || feature.is_waiting(chat)?))
}

pub(crate) fn tables() -> impl Iterator<Item = &'static TableSpec> {
    all().flat_map(Feature::tables)
}

/// The names of the tables whose rows go when their conversation is deleted.
pub(crate) fn conversation_tables() -> impl Iterator<Item = &'static str> {
    tables().filter(|table| table.of_conversation).map(|table| table.name)
}
