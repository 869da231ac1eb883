//! Turns: leased units of work, one at a time on each conversation. `docs/turns.md` draws their states.

mod approvals;
mod begin;
mod control;
mod decide;
pub(crate) mod feature;
mod finish;
mod handle;
mod idle;
mod line;
mod record;
mod schedule;
mod stop;

pub use self::approvals::{Approval, ApprovalState};
pub use self::begin::{BeginTurn, IfBusy, NextTurn, Take};
pub use self::control::{Cancel, PurgeTurns, RequeueTurn, Resume, Turns};
pub use self::decide::{Approve, Decline};
pub(crate) use self::finish::evict;
pub use self::finish::{Commit, Fail, Suspend};
pub use self::handle::{Turn, TurnClaim};
pub(crate) use self::idle::{fail_abandoned, has_work};
pub use self::record::{TurnInfo, TurnState};
pub use self::stop::Stopped;
