//! `keys`.

use std::time::Duration;

use turnstore::{KeyInfo, Seconds};

use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{note, when};

/// Make, list or revoke keys for the HTTP API
#[derive(clap::Args)]
pub struct Keys {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a key for the namespace or for one conversation, and print it this once
    Create {
        /// What it is for
        #[arg(long)]
        name: Option<String>,
        /// Let it only read
        #[arg(long)]
        read_only: bool,
        /// Let it reach the owner's private summaries
        #[arg(long)]
        private_summaries: bool,
        /// Let it read only what the user and the assistant said in this conversation, as a browser may
        #[arg(long, value_name = "ID")]
        conversation: Option<String>,
        /// How long it works [default: 1h with --conversation, else until it is revoked]
        #[arg(long, value_name = "TIME", value_parser = input::duration)]
        expires_in: Option<Duration>,
        /// Let it see that conversation's tool calls and results too
        #[arg(long, requires = "conversation")]
        tool_activity: bool,
        /// Let it see that conversation's reasoning too
        #[arg(long, requires = "conversation")]
        reasoning: bool,
    },
    /// List the keys of every namespace [default]
    List,
    /// Revoke a key. Every server refuses it within a second
    Revoke {
        /// The key's id, or the key itself
        key: String,
    },
}

impl Keys {
    pub fn run(self, app: &mut App) -> Result {
        match self.action.unwrap_or(Action::List) {
            Action::Create {
                name,
                read_only,
                private_summaries,
                conversation,
                expires_in,
                tool_activity,
                reasoning,
            } => {
                let create = app.store_or_new()?.create_key().name(name).private_summaries(private_summaries);
                let create = match conversation {
                    Some(id) => create.conversation(id).tool_activity(tool_activity).reasoning(reasoning),
                    None => create.read_only(read_only),
                };
                let made = create.expires_in(expires_in.map(Seconds::from)).run()?;
                // The secret alone is on standard output, for `KEY=$(turnstore keys create)`.
                app.show(&made, |out| {
                    let KeyInfo { id, namespace, .. } = &made.key;
                    note(format_args!("Made {id}, {} in {namespace}. It is not shown again:", rights(&made.key)));
                    out.line(&made.secret)
                })
            }
            Action::List => {
                let keys = app.store()?.list_keys().all_namespaces(true).run()?;
                let rows = keys.iter().map(|key| {
                    let name = key.name.clone().unwrap_or_default();
                    [
                        key.id.clone(),
                        key.namespace.clone(),
                        rights(key),
                        when(key.created_at),
                        key.expires_at.map(when).unwrap_or_default(),
                        name,
                    ]
                });
                let none = "There are no keys. Make one with `turnstore keys create`.";
                app.show(&keys, |out| out.table(["ID", "NAMESPACE", "RIGHTS", "MADE", "EXPIRES", "NAME"], rows, none))
            }
            Action::Revoke { key } => {
                let store = app.store()?;
                let id = store.find_key(&key).run()?.map_or(key, |found| found.id);
                let revoked = store.revoke_key(id).run()?;
                app.say(&revoked, format_args!("Revoked {}.", revoked.id))
            }
        }
    }
}

fn rights(key: &KeyInfo) -> String {
    if let Some(id) = &key.conversation {
        let tools = if key.tool_activity { " and tool activity" } else { "" };
        let reasoning = if key.reasoning { " and reasoning" } else { "" };
        return format!("what was said{tools}{reasoning} of {id:?}");
    }
    let access = if key.read_only { "read-only" } else { "read-write" };
    if key.private_summaries { format!("{access} with private summaries") } else { access.to_owned() }
}
