//! `list`, `info`, `fork` and `delete`.

use turnstore::{ConversationInfo, Direction, Json, Status, Time};

use super::Paging;
use super::lifecycle::headline;
use crate::app::App;
use crate::failure::Result;
use crate::output::{Output, count, excerpt, when};
use crate::transcript;

/// List conversations, the most recently updated first
#[derive(clap::Args)]
pub struct List {
    /// Only those that are active, concluded or timed_out
    #[arg(long)]
    status: Option<Status>,
    /// Only those with this contact
    #[arg(long)]
    contact: Option<String>,
    /// Only those that are inbound or outbound
    #[arg(long)]
    direction: Option<Direction>,
    /// Only those whose metadata has these keys and values
    #[arg(long, value_name = "JSON")]
    metadata: Option<Json>,
    /// Only those last updated at or after this time, such as 2026-01-31
    #[arg(long, value_name = "TIME")]
    updated_since: Option<Time>,
    /// Only those last updated before this time
    #[arg(long, value_name = "TIME")]
    updated_before: Option<Time>,
    /// Only those made at or after this time
    #[arg(long, value_name = "TIME")]
    created_since: Option<Time>,
    /// Only those made before this time
    #[arg(long, value_name = "TIME")]
    created_before: Option<Time>,
    /// Show so many of each one's last messages
    #[arg(long, value_name = "N")]
    last_messages: Option<usize>,
    /// Show each one's summary, where it has one, in place of its last user message
    #[arg(long)]
    summaries: bool,
    #[command(flatten)]
    paging: Paging,
}

impl List {
    pub fn run(self, app: &mut App) -> Result {
        let list = app.store()?.list().status(self.status).contact(self.contact).direction(self.direction);
        let list = list.metadata(self.metadata).updated_since(self.updated_since).updated_before(self.updated_before);
        let list = list.created_since(self.created_since).created_before(self.created_before).summaries(self.summaries);
        let page = list.last_messages(self.last_messages).limit(self.paging.limit).cursor(self.paging.cursor).run()?;
        let rows = page.items.iter().map(|chat| {
            let last = excerpt(chat.summary.as_deref().or(chat.last_user_message.as_deref()).unwrap_or_default());
            [chat.id.clone(), chat.status.to_string(), chat.message_count.to_string(), when(chat.updated_at), last]
        });
        let header =
            ["ID", "STATUS", "MESSAGES", "UPDATED", if self.summaries { "SUMMARY" } else { "LAST USER MESSAGE" }];
        app.show(&page.items, |out| match self.last_messages {
            Some(_) if !page.items.is_empty() => page.items.iter().try_for_each(|chat| with_messages(out, chat)),
            _ => out.table(header, rows, "There are no conversations."),
        })?;
        app.out.more(page.cursor.as_deref())
    }
}

fn with_messages(out: &mut Output, chat: &ConversationInfo) -> Result {
    out.heading(headline(chat))?;
    transcript::print(out, chat.last_messages.as_deref().unwrap_or_default())?;
    out.line("")
}

/// Show a conversation's record
#[derive(clap::Args)]
pub struct Info {
    /// The conversation
    id: String,
}

impl Info {
    pub fn run(self, app: &mut App) -> Result {
        let info = app.conversation(&self.id)?.info().run()?;
        app.out.json(&info)
    }
}

/// Copy a conversation into an independent one
#[derive(clap::Args)]
pub struct Fork {
    /// The conversation
    id: String,
    /// The copy's id [default: a new one]
    new_id: Option<String>,
    /// The last seq to copy
    #[arg(long, value_name = "SEQ")]
    until: Option<u64>,
}

impl Fork {
    pub fn run(self, app: &mut App) -> Result {
        let fork = app.conversation(&self.id)?.fork().id(self.new_id).until(self.until).run()?;
        app.say(&fork, format_args!("Made {} with {}.", fork.id, count(fork.message_count, "message")))
    }
}

/// Erase a conversation and everything of it
#[derive(clap::Args)]
pub struct Delete {
    /// The conversation
    id: String,
    /// Do not ask
    #[arg(long, short)]
    yes: bool,
}

impl Delete {
    pub fn run(self, app: &mut App) -> Result {
        let chat = app.conversation(&self.id)?;
        let messages = count(chat.info().run()?.message_count, "message");
        app.confirm(self.yes, &format!("Delete {} and its {messages} for good?", self.id))?;
        app.say(&chat.delete().run()?, format_args!("Deleted {} and its {messages}.", self.id))
    }
}
