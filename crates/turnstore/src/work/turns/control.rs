//! Acting on turns from outside: resuming, cancelling, listing, and dealing with the dead.

use super::begin::settle;
use super::record::{TurnInfo, TurnRow, TurnState};
use crate::kernel::lock::{Apply, Guard, Lease, Locked};
use crate::kernel::operation::{Change, Scope, operation};
use crate::kernel::page::Paging;
use crate::work::inbox::{self, Waiting};
use crate::work::leases::listing::Filter;
use crate::work::replies;
use crate::{Error, Json, Page, Result, Seconds};

operation! {
    /// Lets the suspended turn go on, and gives its record. A worker gets it from `next_turn`, and a program without
    /// workers from `turn` with no input.
    change Conversation => resume() -> TurnInfo;
    Resume {
        /// The answer, which the turn reads as `resumed_with`.
        value: Json,
        /// The id of the turn that the answer is for, so that a late answer cannot reach another.
        turn: String,
    }
}

impl Change for Resume {
    fn prepare(self, scope: &Scope) -> Result<Apply<TurnInfo>> {
        let value = scope.engine.settings.storable_if_given("the value", self.value.as_ref())?;
        Ok(Box::new(move |chat| {
            let suspended = settle(chat)?.filter(|turn| turn.state == TurnState::Suspended);
            let Some(mut turn) = suspended.filter(|turn| self.turn.as_ref().is_none_or(|id| *id == turn.id)) else {
                let which = self.turn.as_ref().map_or(String::new(), |id| format!(" {id:?}"));
                return Err(Error::not_found(format!(
                    "conversation {:?} has no suspended turn{which}",
                    chat.place.id()
                )));
            };
            (turn.resumed_with, turn.attempts.due_at) = (value.clone(), Some(chat.now));
            turn.enter(chat, TurnState::Waiting, "turn.resumed")?;
            Ok(turn.info())
        }))
    }
}

operation! {
    /// Cancels the turn that is running, waiting or suspended, and gives its record if there was one.
    /// Its messages stay, and so does what it committed by suspending. Its other deliveries and state changes are
    /// dropped, and its worker's next write gets `lease_lost`.
    /// Calls that wait for approval are declined, and a reply in progress is stopped, even one without a turn.
    guarded Conversation => cancel() -> Option<TurnInfo>;
    Cancel {
        /// Why, for the record.
        reason: String,
        /// Empty the inbox too.
        clear_inbox: bool,
        /// Cancel only the turn with this id.
        turn: String,
    }
}

impl Cancel {
    async fn run(self, scope: Scope) -> Result<Option<TurnInfo>> {
        let guard = Guard::of(&self)?;
        let reason = scope.engine.settings.storable_text_if_given("the reason", self.reason.as_deref())?;
        let cancel = move |chat: &mut Locked<'_>| {
            let current = open_turn(chat, self.turn.clone())?;
            let is_late = self.turn.is_some() && current.is_none();
            if self.clear_inbox == Some(true) && !is_late {
                inbox::discard(chat, None)?;
            }
            if self.turn.is_none() {
                replies::cancel_all(chat, reason.as_deref())?;
            }
            current.map(|mut turn| turn.cancel(chat, reason.clone()).map(|()| turn.info())).transpose()
        };
        // A failed draft must not keep a turn from being cancelled.
        scope.before_read().await?;
        let cancelled = scope.change_through(scope.fence(), guard, Box::new(cancel)).await?;
        scope.local.lease.iter().filter(|_| cancelled.is_some()).for_each(Lease::end);
        Ok(cancelled)
    }
}

/// The turn with this id, unless it has ended. Without an id, the conversation's turn or else the first requeued one.
fn open_turn(chat: &mut Locked<'_>, id: Option<String>) -> Result<Option<TurnRow>> {
    let id = match id.or_else(|| chat.work.turn.clone()) {
        None => Waiting::load(chat)?.turn.map(|(_, id)| id),
        id => id,
    };
    let turn = id.map(|id| TurnRow::load(chat, &id)).transpose()?.flatten();
    Ok(turn.filter(|turn| matches!(turn.state, TurnState::Running | TurnState::Waiting | TurnState::Suspended)))
}

operation! {
    /// Lists the turns of the conversation, or of the whole namespace, the most recently changed first.
    read Store | Conversation => turns() -> Page<TurnInfo>;
    Turns {
        /// Only those in this state, such as `dead`.
        state: TurnState,
        /// Only those that have been in their state at least this long.
        older_than: Seconds,
        /// The most to give: 50 unless set.
        limit: usize,
        /// The `cursor` of the page before.
        cursor: String,
        /// Only the one with this id.
        id: String,
        /// Those of every namespace of the store.
        all_namespaces: bool,
    }
}

impl Turns {
    async fn run(self, scope: Scope) -> Result<Page<TurnInfo>> {
        let paging = Paging::new(self.cursor.as_deref(), self.limit)?;
        let read = |row, now, namespace| {
            let turn = TurnRow::from_row(row)?;
            Ok(TurnInfo {
                namespace,
                expired: turn.state == TurnState::Running && turn.attempts.is_due(now),
                ..turn.info()
            })
        };
        let all_namespaces = self.all_namespaces == Some(true);
        Filter { all_namespaces, ..filter(self.id, self.state, self.older_than) }
            .page(&scope, &TurnRow::columns(), paging, read)
            .await
    }
}

fn filter(id: Option<String>, state: Option<TurnState>, older_than: Option<Seconds>) -> Filter {
    let states = TurnState::ALL.iter().filter(|each| state.is_none_or(|state| state == **each));
    Filter {
        table: "turns",
        states: states.map(|state| state.as_str()).collect(),
        older_than,
        newer_than: None,
        equal: id.map(|id| ("id", id)).into_iter().collect(),
        all_namespaces: false,
    }
}

operation! {
    /// Gives a dead turn a fresh set of attempts, behind what is already waiting, and gives its record.
    change Conversation => requeue_turn(
        /// The turn's id.
        id: String
    ) -> TurnInfo;
    RequeueTurn {}
}

impl Change for RequeueTurn {
    fn prepare(self, _: &Scope) -> Result<Apply<TurnInfo>> {
        Ok(Box::new(move |chat| {
            let Some(mut turn) = TurnRow::load(chat, &self.id)?.filter(|turn| turn.state == TurnState::Dead) else {
                return Err(Error::not_found(format!(
                    "conversation {:?} has no dead turn {:?}",
                    chat.place.id(),
                    self.id
                )));
            };
            turn.attempts.requeue(chat.now);
            turn.enter(chat, TurnState::Waiting, "turn.requeued")?;
            Ok(turn.info())
        }))
    }
}

operation! {
    /// Forgets the dead turns of the conversation, or of the whole namespace, and counts them. Their messages stay.
    write Store | Conversation => purge_turns() -> u64;
    PurgeTurns {
        /// Only the one with this id.
        id: String,
        /// Only those that have been dead at least this long.
        older_than: Seconds,
        /// Only count them.
        dry_run: bool,
    }
}

impl PurgeTurns {
    async fn run(self, scope: Scope) -> Result<u64> {
        let dead = filter(self.id, Some(TurnState::Dead), self.older_than);
        dead.purge(&scope, self.dry_run == Some(true), "turn.purged").await
    }
}
