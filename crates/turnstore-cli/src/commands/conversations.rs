//! `list`, `info`, `fork` and `delete`.

use super::Paging;
use crate::app::App;
use crate::failure::Result;
use crate::output::{count, excerpt, when};

/// List conversations, the most recently updated first
#[derive(clap::Args)]
pub struct List {
    #[command(flatten)]
    paging: Paging,
}

impl List {
    pub fn run(self, app: &mut App) -> Result {
        let page = app.store()?.list().limit(self.paging.limit).cursor(self.paging.cursor).run()?;
        let rows = page.items.iter().map(|chat| {
            let last = excerpt(chat.last_user_message.as_deref().unwrap_or_default());
            [chat.id.clone(), chat.status.to_string(), chat.message_count.to_string(), when(chat.updated_at), last]
        });
        let header = ["ID", "STATUS", "MESSAGES", "UPDATED", "LAST USER MESSAGE"];
        app.show(&page.items, |out| out.table(header, rows, "There are no conversations."))?;
        app.out.more(page.cursor.as_deref())
    }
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
