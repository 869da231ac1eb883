//! Getting a turn: as a worker, from any conversation, or as the caller of one. And taking more input into it.

use std::sync::Arc;

use turnstore_context::named_enum;

use super::approvals::ApprovalState;
use super::finish::TURN_LEASE;
use super::line::{InLine, Waiter};
use super::record::{TurnRow, TurnState};
use super::{Turn, TurnClaim, schedule};
use crate::data::conversations;
use crate::data::entry::NewEntry;
use crate::data::messages::{self, Prepared, Writer, entries_of, prepare_all};
use crate::kernel::engine::{Topic, Transaction};
use crate::kernel::lock::{Apply, Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::work::inbox::{self, Waiting};
use crate::work::leases::{Failure, Found, Queue, Terms, claim_next, claim_once};
use crate::work::replies;
use crate::{Entry, Error, Format, Json, Result, Seconds};

operation! {
    /// Gives a worker the turn of the conversation that has been ready longest, if there is one.
    /// The conversation's inbox moves into its log.
    write Store => next_turn() -> Option<Turn>;
    NextTurn {
        /// How long to wait for one, if none is ready.
        wait: Seconds,
        /// How long the turn stays held after its worker dies: 5 minutes unless set.
        lease: Seconds,
        /// How long the lease can be renewed for: an hour unless set.
        max_duration: Seconds,
        /// The worker's name, for `end_leases` and the turn's record.
        worker: String,
        /// The most attempts before the turn is dead: 8 unless set.
        attempts: u32,
        /// From every namespace, not only this one. Those with work take turns, so a backlog in one starves no other.
        all_namespaces: bool,
    }
}

impl NextTurn {
    async fn run(self, scope: Scope) -> Result<Option<Turn>> {
        let queue = Queue {
            kind: &TURN_LEASE,
            terms: Terms::new(self.lease, self.max_duration, self.worker, self.attempts)?,
            table: "conversations",
            columns: "id, id",
            locking: ("", "/*pg FOR UPDATE SKIP LOCKED */"),
            all_namespaces: self.all_namespaces == Some(true),
            postpone: "UPDATE main.conversations SET ready = ?1 WHERE key = ?2 AND id = ?3 AND ready < ?1",
            channel: None,
            take: |chat, _, terms| take_ready(chat, terms),
        };
        Ok(claim_next(&scope, queue, self.wait.unwrap_or_default()).await?.map(Turn::new))
    }
}

fn take_ready(chat: &mut Locked<'_>, terms: &Terms) -> Result<Found<TurnClaim>> {
    if let Some(turn) = settle(chat)? {
        if turn.is_claimable(chat.now) {
            return start(chat, turn, terms);
        }
        return schedule::follow(chat, &turn).map(|()| None);
    }
    let waiting = Waiting::load(chat)?;
    chat.work.ready = waiting.first();
    match waiting.turn {
        _ if chat.work.ready.is_none_or(|ready| ready.time() > chat.now) => Ok(None),
        Some((requeued, id)) if chat.work.ready == Some(requeued) => {
            TurnRow::load(chat, &id)?.map_or(Ok(None), |turn| start(chat, turn, terms))
        }
        _ => {
            let turn = TurnRow::new(chat, false)?;
            inbox::move_to_log(chat, &turn.id)?;
            start(chat, turn, terms)
        }
    }
}

/// Lets the conversation's turn catch up with the clock, and gives it if it still holds the conversation.
pub(super) fn settle(chat: &mut Locked<'_>) -> Result<Option<TurnRow>> {
    let Some(mut turn) = TurnRow::current(chat)? else {
        chat.work.turn = None;
        return Ok(None);
    };
    match turn.state {
        TurnState::Running if turn.attempts.is_due(chat.now) => turn.fail(chat, &Failure::expired())?,
        TurnState::Suspended if turn.attempts.is_due(chat.now) => {
            turn.timed_out = true;
            let mut waiting = turn.approvals.iter_mut().filter(|approval| approval.state == ApprovalState::Waiting);
            waiting.try_for_each(|approval| approval.decline(chat, Some("Nobody answered in time.")))?;
            turn.enter(chat, TurnState::Waiting, "turn.timed_out")?;
        }
        _ => {}
    }
    Ok(chat.work.turn.is_some().then_some(turn))
}

fn start(chat: &mut Locked<'_>, mut turn: TurnRow, terms: &Terms) -> Result<Found<TurnClaim>> {
    conversations::reopen_if_ended(chat)?;
    replies::settle_for_claim(chat, true)?;
    // An approval is good for one holder. After that one, its call is pending like any other.
    turn.approvals.retain(|approval| approval.state != ApprovalState::Started);
    let decided = turn.approvals.clone();
    for approval in turn.approvals.iter_mut().filter(|approval| approval.state == ApprovalState::Approved) {
        approval.state = ApprovalState::Started;
    }
    Ok(Some((turn.start(chat, terms)?, TurnClaim::load(chat, &turn, decided)?)))
}

named_enum! {
    /// What `turn` does when another turn holds the conversation.
    pub enum IfBusy as "choice for if_busy" {
        /// Waits for it to end.
        Wait = "wait",
        /// Fails with `busy`.
        Refuse = "refuse",
        /// Cancels it.
        Cancel = "cancel",
    }
}

operation! {
    /// Begins a turn on this conversation, for a program that answers requests and has no workers.
    /// Unless `attempts` says otherwise it is not retried: what it wrote stays, and the next caller goes on from there.
    /// Without input it takes over a turn that has been resumed, if there is one.
    /// With input, even an empty array, it declines what a suspended turn has asked for, and cancels that turn.
    write Conversation => turn() -> Turn;
    BeginTurn {
        /// A message or an array of them, added only as the turn is claimed.
        input: Json,
        /// The input's format: `openai-chat` unless set.
        format: Format,
        /// An id for each input message. One that is in the log already is not added again.
        ids: Vec<String>,
        /// Who sent the input.
        sender: String,
        /// What to do if another turn holds the conversation: `wait` unless set.
        if_busy: IfBusy,
        /// How long to wait before failing with `busy`: 5 minutes unless set.
        wait: Seconds,
        /// How long the turn stays held after its caller dies. Unless set, that is 25 seconds with a handle that renews
        /// the lease by itself, and 5 minutes over HTTP or after `detach`.
        lease: Seconds,
        /// How long the lease can be renewed for: an hour unless set.
        max_duration: Seconds,
        /// The caller's name, for `end_leases` and the turn's record.
        worker: String,
        /// The most attempts. With more than 1, workers retry the turn.
        attempts: u32,
        /// The revision that the turn builds on. If it is another by then, this is a `conflict`.
        expect: u64,
    }
}

/// How long new input waits for whoever has decided a caller's turn to take it.
const DECIDER_HEAD_START: Seconds = Seconds::new(3);

/// A caller's request for a turn.
struct Request {
    input: Vec<Prepared>,
    /// Whether the caller brings something new, even if it stores that itself.
    has_input: bool,
    /// Whether it has asked to wait, and so for a person too.
    is_patient: bool,
    terms: Terms,
    if_busy: IfBusy,
    expect: Option<u64>,
    waiter: Arc<Waiter>,
    wait: Seconds,
}

impl BeginTurn {
    async fn run(self, scope: Scope) -> Result<Turn> {
        let id = scope.place.id();
        if scope.fence().is_some() {
            return Err(Error::invalid(format!("this handle is a turn of conversation {id:?}, and turns do not nest")));
        }
        let (has_input, is_patient) = (self.input.is_some(), self.wait.is_some());
        let input = self.input.unwrap_or_else(|| Vec::<Json>::new().into());
        let entries = entries_of(
            NewEntry { format: scope.format_or(self.format), sender: self.sender, ..NewEntry::new(input) },
            self.ids,
        )?;
        let if_busy = self.if_busy.unwrap_or(IfBusy::Wait);
        let terms = Terms::new(self.lease, self.max_duration, self.worker, self.attempts)?;
        let request = &Arc::new(Request {
            input: prepare_all(&scope, &entries)?,
            has_input,
            is_patient,
            terms: if self.lease.is_some() { terms } else { terms.for_caller() },
            if_busy,
            waiter: Arc::new(Waiter::new()?),
            wait: if if_busy == IfBusy::Wait { self.wait.unwrap_or(Seconds::new(300)) } else { Seconds::default() },
            expect: self.expect,
        });
        scope.before_change().await?;

        let look = |_| {
            let (asking, place) = (request.clone(), scope.place.clone());
            claim_once(&scope, &TURN_LEASE, &request.terms, move |tx: &mut Transaction<'_>| {
                let found = Locked::with(tx, &place, |chat| asking.grant_or_wait(chat))?;
                Ok(found.map(|(fence, claim)| (place.clone(), fence, claim)))
            })
        };
        let mut in_line = InLine(Some((scope.clone(), request.waiter.clone())));
        let held = scope.engine.wait_for(Topic::Turns, request.wait, look).await;
        if matches!(held, Ok(Some(_))) {
            in_line.0 = None;
        }
        in_line.give_up().await;
        let held = held?;
        held.map(Turn::new).ok_or_else(|| Error::busy(format!("another turn holds conversation {id:?}")))
    }
}

impl Request {
    fn grant_or_wait(&self, chat: &mut Locked<'_>) -> Result<Found<TurnClaim>> {
        let found = self.grant(chat)?;
        match found {
            None if self.wait > Seconds::default() => self.waiter.stay(chat)?,
            Some(_) if self.waiter.has_joined() => self.waiter.leave(chat)?,
            _ => {}
        }
        Ok(found)
    }

    fn grant(&self, chat: &mut Locked<'_>) -> Result<Found<TurnClaim>> {
        // Ending an earlier turn may raise it.
        let revision = chat.check_revision(self.expect);
        if let Some(mut holder) = settle(chat)? {
            let (is_free, is_suspended) = (holder.is_claimable(chat.now), holder.state == TurnState::Suspended);
            let is_left = is_free && holder.direct && holder.attempts.is_due(chat.now.minus(DECIDER_HEAD_START));
            if is_free && !self.has_input {
                revision?;
                return start(chat, holder, &self.terms);
            } else if self.has_input
                && holder.has_asked()
                && (is_suspended || is_left)
                && self.if_busy != IfBusy::Refuse
            {
                holder.cancel(chat, Some("The user sent a new message instead.".into()))?;
            } else if is_free && holder.direct && (holder.timed_out || holder.attempts.is_overdue(chat.now)) {
                // With no workers, it would hold the conversation for ever.
                holder.fail(
                    chat,
                    &Failure { error: Some("nobody came back for it".into()), retry: false, delay: None },
                )?;
            } else if self.if_busy == IfBusy::Cancel {
                holder.cancel(chat, Some("a new turn took its place".into()))?;
            } else if is_suspended && !self.is_patient {
                let id = chat.place.id();
                return Err(Error::busy(format!(
                    "a turn of conversation {id:?} is suspended: answer or cancel it first"
                )));
            } else {
                return Ok(None);
            }
        }
        if self.if_busy != IfBusy::Cancel && !self.waiter.is_first(chat)? {
            return Ok(None);
        }
        revision?;
        chat.create()?;
        conversations::reopen_if_ended(chat)?;
        if self.has_input {
            replies::settle_for_claim(chat, false)?;
        }
        let turn = TurnRow::new(chat, self.terms.attempts.is_none_or(|attempts| attempts == 1))?;
        inbox::move_to_log(chat, &turn.id)?;
        // What came from the inbox is shown as one message, and the caller's input as it was given.
        for message in &self.input {
            messages::append(chat, std::slice::from_ref(message), Writer::Input(&turn.id, chat.log.last_seq + 1))?;
        }
        start(chat, turn, &self.terms)
    }
}

operation! {
    /// Moves the input that has arrived meanwhile into the log, as part of this turn, and gives it.
    guarded Turn => take() -> Vec<Entry>;
    Take {}
}

impl Take {
    async fn run(self, scope: Scope) -> Result<Vec<Entry>> {
        let turn = scope.lease().fence.id.clone();
        let take: Apply<_> =
            Box::new(move |chat| Ok(inbox::move_to_log(chat, &turn)?.into_iter().map(Entry::from).collect()));
        scope.change(Guard::of(&self)?, take).await
    }
}
