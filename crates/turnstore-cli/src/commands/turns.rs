//! `turns`.

use turnstore::{ApprovalState, Error, Json, Seconds, TurnInfo, TurnState};

use super::Paging;
use super::contacts::qualified;
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{count, excerpt, when};

/// List turns and the calls that they wait for, or approve, decline, resume, cancel, requeue or purge them
#[derive(clap::Args)]
pub struct Turns {
    /// Only those of this conversation
    id: Option<String>,
    /// Only those that are running, waiting, suspended, done, cancelled, failed or dead
    #[arg(long)]
    state: Option<TurnState>,
    /// Those of every namespace
    #[arg(long)]
    all_namespaces: bool,
    #[command(flatten)]
    paging: Paging,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Let a call that waits for approval run
    Approve(Decision),
    /// Refuse a call that waits for approval
    Decline(Decision),
    /// Let a conversation's suspended turn go on
    Resume {
        /// The conversation
        id: String,
        /// The answer, as JSON
        value: Option<Json>,
    },
    /// Cancel a conversation's turn, and stop its answer
    Cancel {
        /// The conversation
        id: String,
        /// Why, for the record
        #[arg(long)]
        reason: Option<String>,
        /// Empty its inbox too
        #[arg(long)]
        clear_inbox: bool,
    },
    /// Give a dead turn a fresh set of attempts
    Requeue {
        /// The conversation
        id: String,
        /// The turn's id
        turn: String,
    },
    /// Forget dead turns. Their messages stay
    Purge {
        /// Only those of this conversation
        id: Option<String>,
        /// Only those that have been dead this long, such as 30d
        #[arg(long, value_name = "TIME", value_parser = input::age)]
        older_than: Option<Seconds>,
        /// Only count them
        #[arg(long)]
        dry_run: bool,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
    /// End the leases that a worker held before it died
    EndLeases {
        /// The name that it claimed under
        worker: String,
    },
}

#[derive(clap::Args)]
struct Decision {
    /// The conversation
    id: String,
    /// The call's id [default: every call that waits]
    call: Option<String>,
    /// What to tell the model
    #[arg(long)]
    reason: Option<String>,
}

/// What a turn waits for.
fn questions(turn: &TurnInfo) -> String {
    let waiting = turn.approvals.iter().filter(|approval| approval.state == ApprovalState::Waiting);
    let calls = waiting.map(|call| format!("{}: {} {}", call.id, call.name, excerpt(&call.arguments)));
    let other = turn.waiting_for.iter().filter(|_| turn.state == TurnState::Suspended).map(excerpt);
    calls.chain(other).collect::<Vec<_>>().join("; ")
}

impl Turns {
    pub fn run(self, app: &mut App) -> Result {
        if let Some(action) = self.action {
            self.paging.refuse_before_action(&[self.all_namespaces, self.id.is_some(), self.state.is_some()])?;
            return action.run(app);
        }
        let store = app.store()?;
        let turns = self.id.map_or_else(|| store.turns(), |id| store.conversation(id).turns());
        let page = turns
            .state(self.state)
            .all_namespaces(self.all_namespaces)
            .limit(self.paging.limit)
            .cursor(self.paging.cursor)
            .run()?;
        let rows = page.items.iter().cloned().map(|turn| {
            let questions = questions(&turn);
            let (state, attempt, error) =
                (turn.state.to_string(), turn.attempt.to_string(), turn.error.unwrap_or_default());
            [
                turn.id,
                qualified(turn.namespace.as_ref(), &turn.conversation_id),
                state,
                attempt,
                when(turn.updated_at),
                turn.worker.unwrap_or_default(),
                excerpt(error),
                questions,
            ]
        });
        let header = ["ID", "CONVERSATION", "STATE", "ATTEMPT", "SINCE", "WORKER", "ERROR", "WAITS FOR"];
        app.show(&page.items, |out| out.table(header, rows, "There are no such turns."))?;
        app.out.more(page.cursor.as_deref())
    }
}

impl Action {
    fn run(self, app: &mut App) -> Result {
        let store = app.store()?;
        match self {
            Self::Approve(Decision { id, call, reason }) => {
                let turn = store.conversation(id).approve().call(call).reason(reason).run()?;
                app.say(&turn, format_args!("Approved. {} is {}.", turn.id, turn.state))
            }
            Self::Decline(Decision { id, call, reason }) => {
                let turn = store.conversation(id).decline().call(call).reason(reason).run()?;
                app.say(&turn, format_args!("Declined. {} is {}.", turn.id, turn.state))
            }
            Self::Resume { id, value } => {
                let turn = store.conversation(id).resume().value(value).run()?;
                app.say(&turn, format_args!("Resumed {}.", turn.id))
            }
            Self::Cancel { id, reason, clear_inbox } => {
                let is_replying = store.conversation(&id).reply_chunks().run()?.is_some();
                let turn = store.conversation(&id).cancel().reason(reason).clear_inbox(clear_inbox).run()?;
                match &turn {
                    Some(cancelled) => app.say(&turn, format_args!("Cancelled {}.", cancelled.id)),
                    None if is_replying => app.say(&turn, "Stopped the answer."),
                    None if clear_inbox => app.say(&turn, "There was no turn to cancel. The inbox is empty now."),
                    None => Err(Error::not_found(format!("conversation {id:?} has no turn to cancel")).into()),
                }
            }
            Self::Requeue { id, turn } => {
                let turn = store.conversation(id).requeue_turn(turn).run()?;
                app.say(&turn, format_args!("Requeued {}.", turn.id))
            }
            Self::Purge { id, older_than, dry_run, yes } => {
                let purge =
                    || id.as_ref().map_or_else(|| store.purge_turns(), |id| store.conversation(id).purge_turns());
                super::purge(app, "dead turn", dry_run, yes, |dry_run| {
                    purge().older_than(older_than).dry_run(dry_run).run()
                })
            }
            Self::EndLeases { worker } => {
                let ended = store.end_leases(worker).run()?;
                app.say(&ended, format_args!("Ended {}.", count(ended, "lease")))
            }
        }
    }
}
