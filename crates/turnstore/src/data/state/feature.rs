//! The part of state in fork, import and verify.

use crate::Result;
use crate::data::feature::{Fault, Feature, ForkSource, RestoredPiece, TableSpec};
use crate::kernel::lock::Locked;

/// The document by which an adapter says that its framework has paused a run, where no suspended turn does.
const WAITING: &str = "turnstore/waiting";

pub(crate) struct StateFeature;

impl Feature for StateFeature {
    fn tables(&self) -> &'static [TableSpec] {
        const LATER_STATE: &str = "(conversation, name) DO UPDATE SET revision = excluded.revision,
            updated_at = excluded.updated_at, value = excluded.value WHERE state.revision < excluded.revision";
        const TABLES: &[TableSpec] = &[
            TableSpec::of_conversation("state").json("value").on_conflict(LATER_STATE),
            TableSpec::of_conversation("staged_state").queue(),
        ];
        TABLES
    }

    fn faults(&self) -> &'static [Fault] {
        &[(
            "it has a state document past its last revision",
            "SELECT key FROM main.conversations WHERE state_revision < (SELECT max(revision) FROM main.state WHERE conversation = key)",
        )]
    }

    fn is_waiting(&self, chat: &mut Locked<'_>) -> Result<bool> {
        Ok(super::read::load(&mut *chat.tx, chat.key, None, WAITING)?.is_some())
    }

    fn forked(&self, fork: &mut Locked<'_>, from: &ForkSource<'_>) -> Result<()> {
        super::write::copy(from.place.key, fork)
    }

    fn restored(&self, chat: &mut Locked<'_>, piece: &RestoredPiece<'_>) -> Result<()> {
        piece.raise(&mut chat.work.state_revision, "state", "revision")?;
        piece.raise(&mut chat.work.state_revision, "staged_state", "revision")
    }
}
