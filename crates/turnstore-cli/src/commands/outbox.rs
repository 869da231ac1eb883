//! `outbox`.

use turnstore::{DeliveryState, Seconds};

use super::Paging;
use super::contacts::qualified;
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{excerpt, when};

/// List deliveries and dead letters, or add, acknowledge, requeue or purge them
#[derive(clap::Args)]
pub struct Outbox {
    #[command(flatten)]
    filter: Filter,
    /// Only those that are waiting, sending, sent or dead
    #[arg(long)]
    state: Option<DeliveryState>,
    /// Only those that came into their state less than this long ago
    #[arg(long, value_name = "TIME", value_parser = input::age)]
    newer_than: Option<Seconds>,
    /// Those of every namespace
    #[arg(long)]
    all_namespaces: bool,
    #[command(flatten)]
    paging: Paging,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Args)]
struct Filter {
    /// Only those of this conversation
    id: Option<String>,
    /// Only those on this channel
    #[arg(long)]
    channel: Option<String>,
    /// Only those that are dead for this reason
    #[arg(long)]
    reason: Option<String>,
    /// Only those that have been in their state this long, such as 30d
    #[arg(long, value_name = "TIME", value_parser = input::age)]
    older_than: Option<Seconds>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Put a payload in the outbox
    Deliver {
        /// The conversation
        id: String,
        /// Any JSON, or - for standard input
        payload: String,
        /// The channel that it goes out on [default: default]
        #[arg(long)]
        channel: Option<String>,
    },
    /// Record that a delivery was sent, whoever holds it
    Ack {
        /// The conversation
        id: String,
        /// The delivery's id
        delivery: String,
    },
    /// Put a dead letter at the back of its channel
    Requeue {
        /// The conversation
        id: String,
        /// The delivery's id
        delivery: String,
    },
    /// Delete dead letters
    Purge {
        #[command(flatten)]
        filter: Filter,
        /// Only count them
        #[arg(long)]
        dry_run: bool,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}

impl Outbox {
    pub fn run(self, app: &mut App) -> Result {
        if let Some(action) = self.action {
            let Filter { id, channel, reason, older_than } = &self.filter;
            self.paging.refuse_before_action(&[
                self.all_namespaces,
                id.is_some(),
                channel.is_some(),
                reason.is_some(),
                older_than.is_some(),
                self.state.is_some(),
                self.newer_than.is_some(),
            ])?;
            return action.run(app);
        }
        let (store, Filter { id, channel, reason, older_than }) = (app.store()?, self.filter);
        let outbox = id.map_or_else(|| store.outbox(), |id| store.conversation(id).outbox());
        let outbox = outbox.state(self.state).channel(channel).reason(reason).older_than(older_than);
        let page = outbox
            .newer_than(self.newer_than)
            .all_namespaces(self.all_namespaces)
            .limit(self.paging.limit)
            .cursor(self.paging.cursor)
            .run()?;
        let rows = page.items.iter().cloned().map(|it| {
            let state = it.reason.map_or(it.state.to_string(), |reason| format!("{} ({reason})", it.state));
            [
                it.id,
                qualified(it.namespace.as_ref(), &it.conversation_id),
                it.channel,
                state,
                it.attempt.to_string(),
                when(it.updated_at),
                excerpt(it.payload),
            ]
        });
        let header = ["ID", "CONVERSATION", "CHANNEL", "STATE", "ATTEMPT", "SINCE", "PAYLOAD"];
        app.show(&page.items, |out| out.table(header, rows, "There are no such deliveries."))?;
        app.out.more(page.cursor.as_deref())
    }
}

impl Action {
    fn run(self, app: &mut App) -> Result {
        match self {
            Self::Deliver { id, payload, channel } => {
                let payload = input::json("the payload", &payload)?;
                let delivery = app.store_or_new()?.conversation(id).deliver(payload).channel(channel).run()?;
                app.say(&delivery, format_args!("Queued {delivery}."))
            }
            Self::Ack { id, delivery } => {
                let delivery = app.conversation(&id)?.ack_delivery(delivery).run()?;
                app.say(&delivery, format_args!("Marked {} as sent.", delivery.id))
            }
            Self::Requeue { id, delivery } => {
                let delivery = app.conversation(&id)?.requeue_delivery(delivery).run()?;
                app.say(&delivery, format_args!("Requeued {}.", delivery.id))
            }
            Self::Purge { filter: Filter { id, channel, reason, older_than }, dry_run, yes } => {
                let store = app.store()?;
                super::purge(app, "dead letter", dry_run, yes, |dry_run| {
                    let purge = id
                        .as_ref()
                        .map_or_else(|| store.purge_deliveries(), |id| store.conversation(id).purge_deliveries());
                    purge.channel(channel.clone()).reason(reason.clone()).older_than(older_than).dry_run(dry_run).run()
                })
            }
        }
    }
}
