//! The commands, a module for each group.

mod blocks;
mod call;
mod channels;
mod contacts;
mod context;
mod conversations;
mod demo;
mod events;
mod import;
mod inbox;
mod keys;
mod lifecycle;
mod media;
mod messages;
mod operations;
mod outbox;
mod prune;
mod recall;
mod replies;
mod rules;
mod search;
mod serve;
mod state;
mod summaries;
mod turns;
mod usage;
mod versions;

use std::path::PathBuf;

use clap::CommandFactory;
use serde_json::json;
use turnstore::{Format, Json};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::input;
use crate::output::count;

/// Declares the commands, in the order of the help. Each has a `run(self, &mut App) -> Result`.
macro_rules! commands {
    ($($module:ident::$name:ident),* $(,)?) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($name($module::$name)),*
        }

        impl Command {
            pub fn run(self, app: &mut App) -> Result {
                match self {
                    $(Self::$name(command) => command.run(app)),*
                }
            }
        }
    };
}

commands![
    messages::Append,
    messages::Messages,
    messages::Annotate,
    context::Context,
    context::RequestOf,
    conversations::List,
    conversations::Info,
    lifecycle::Brief,
    lifecycle::Contact,
    contacts::Contacts,
    blocks::Pin,
    blocks::Note,
    search::Search,
    recall::Recall,
    state::State,
    versions::Edit,
    versions::Regenerate,
    versions::Versions,
    versions::Switch,
    media::Media,
    media::Upload,
    conversations::Fork,
    conversations::Delete,
    contacts::Erase,
    inbox::Send,
    inbox::Inbox,
    turns::Turns,
    replies::Reply,
    replies::Follow,
    replies::ToolResult,
    outbox::Outbox,
    events::Events,
    prune::Prune,
    search::Index,
    lifecycle::Conclude,
    lifecycle::TimeOut,
    lifecycle::Reopen,
    lifecycle::Sweep,
    summaries::Summary,
    summaries::Compact,
    channels::Receive,
    channels::Route,
    channels::Scene,
    channels::Scenes,
    channels::Accounts,
    serve::Serve,
    keys::Keys,
    demo::Demo,
    import::Import,
    operations::Export,
    operations::Backup,
    operations::Copy,
    rules::Rules,
    operations::Verify,
    operations::Stats,
    usage::Usage,
    contacts::Namespaces,
    call::Call,
    self::Completions,
];

/// Print the completion script for a shell
#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    fn run(self, app: &mut App) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "turnstore", &mut script);
        app.out.line(String::from_utf8_lossy(&script).trim_end())
    }
}

/// The options of a command that prints a page of a list.
#[derive(clap::Args)]
struct Paging {
    /// The most to show [default: 50]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Go on from an earlier page
    #[arg(long, allow_hyphen_values = true)]
    cursor: Option<String>,
}

impl Paging {
    /// An action would ignore the options of its command's list, and so purge more than was meant.
    /// clap's own check also counts the global options, and then takes the action for a conversation's id.
    fn refuse_before_action(&self, filters_given: &[bool]) -> Result {
        if filters_given.contains(&true) || self.limit.is_some() || self.cursor.is_some() {
            return Err(Failure::Usage("only global options go before an action: put its own arguments after it"));
        }
        Ok(())
    }
}

/// The conditions that any write can carry.
#[derive(clap::Args)]
struct Conditions {
    /// Fail with a conflict unless this is the current revision
    #[arg(long, value_name = "REVISION")]
    expect: Option<u64>,
    /// An idempotency key: a repeat with it changes nothing
    #[arg(long)]
    key: Option<String>,
}

/// The message that a command takes in.
#[derive(clap::Args)]
struct OneMessage {
    /// One message as JSON [default: standard input]
    file: Option<PathBuf>,
    /// Take this text as a user message, in place of a file
    #[arg(long, conflicts_with_all = ["file", "format"], allow_hyphen_values = true)]
    text: Option<String>,
    /// The message's format [default: openai-chat]
    #[arg(long)]
    format: Option<Format>,
}

impl OneMessage {
    fn read(self) -> turnstore::Result<(Json, Option<Format>)> {
        let message = match self.text {
            Some(text) => json!({"role": "user", "content": text}).into(),
            None => input::Messages::read(self.file.as_deref())?.json,
        };
        Ok((message, self.format))
    }
}

/// Counts what `run` would purge and, unless this is a dry run, asks and purges it.
fn purge(app: &mut App, noun: &str, dry_run: bool, yes: bool, run: impl Fn(bool) -> turnstore::Result<u64>) -> Result {
    let found = run(true)?;
    if dry_run {
        return app.say(&found, format_args!("Would purge {}.", count(found, noun)));
    }
    app.confirm(yes || found == 0, &format!("Purge {} for good?", count(found, noun)))?;
    let purged = run(false)?;
    app.say(&purged, format_args!("Purged {}.", count(purged, noun)))
}
