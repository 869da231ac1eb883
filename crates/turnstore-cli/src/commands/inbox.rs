//! `send` and `inbox`.

use turnstore::{Error, Json, Seconds};
use turnstore_context::plain_text;

use super::OneMessage;
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{count, excerpt, when};

/// Put a message in a conversation's inbox, for its next turn
#[derive(clap::Args)]
pub struct Send {
    /// The conversation
    id: String,
    #[command(flatten)]
    message: OneMessage,
    /// An id for the message, which makes a retry harmless
    #[arg(long, value_name = "ID")]
    message_id: Option<String>,
    /// Who sent it
    #[arg(long)]
    sender: Option<String>,
    /// How long before a turn may take it, such as 10m
    #[arg(long, value_name = "TIME", value_parser = input::seconds)]
    delay: Option<Seconds>,
    /// Let the next turn see it, and begin none for it
    #[arg(long)]
    no_wake: bool,
    /// Your own JSON, kept beside it
    #[arg(long, value_name = "JSON")]
    metadata: Option<Json>,
    /// The record that it was made from
    #[arg(long, value_name = "JSON")]
    original: Option<Json>,
}

impl Send {
    pub fn run(self, app: &mut App) -> Result {
        let (message, format) = self.message.read()?;
        let send = app.store_or_new()?.conversation(&self.id).send(message).format(format).id(self.message_id);
        let send = send.sender(self.sender).original(self.original);
        let sent = send.delay(self.delay).wake(!self.no_wake).metadata(self.metadata).run()?;
        let verb = if sent.duplicate { "Had already sent" } else { "Sent" };
        app.say(&sent, format_args!("{verb} {} to {}.", sent.id, self.id))
    }
}

/// List or remove the input that waits for a conversation's next turn
#[derive(clap::Args)]
pub struct Inbox {
    /// The conversation
    id: String,
    /// Remove the input with this id
    #[arg(long, value_name = "INPUT")]
    remove: Option<String>,
    /// Remove all of it
    #[arg(long, conflicts_with = "remove")]
    clear: bool,
}

impl Inbox {
    pub fn run(self, app: &mut App) -> Result {
        let chat = app.conversation(&self.id)?;
        if let Some(input) = self.remove {
            if !chat.remove_input(&input).run()? {
                return Err(
                    Error::not_found(format!("there is no input {input:?} in the inbox of {:?}", self.id)).into()
                );
            }
            return app.say(&true, format_args!("Removed {input}."));
        }
        if self.clear {
            let removed = chat.clear_inbox().run()?;
            return app.say(&removed, format_args!("Removed {}.", count(removed, "input")));
        }
        let inputs = chat.inbox().run()?;
        let rows = inputs.iter().map(|input| {
            let wakes = if input.wake { input.due_at.map_or("now".into(), when) } else { "no".into() };
            let text = excerpt(plain_text(&input.message, input.format));
            [input.id.clone(), when(input.created_at), input.sender.clone().unwrap_or_default(), wakes, text]
        });
        app.show(&inputs, |out| out.table(["ID", "SENT", "SENDER", "WAKES", "TEXT"], rows, "The inbox is empty."))
    }
}
