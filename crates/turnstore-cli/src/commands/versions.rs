//! `edit`, `regenerate`, `versions` and `switch`.

use turnstore::Moved;

use super::{Conditions, OneMessage};
use crate::app::App;
use crate::failure::Result;
use crate::transcript;

/// One message of a conversation.
#[derive(clap::Args)]
struct Target {
    /// The conversation
    id: String,
    /// The message's id, as `messages --entries` shows it
    message_id: String,
}

/// Add a new version of a message, and go on from there
#[derive(clap::Args)]
pub struct Edit {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    message: OneMessage,
    #[command(flatten)]
    conditions: Conditions,
}

impl Edit {
    pub fn run(self, app: &mut App) -> Result {
        let (Target { id, message_id }, Conditions { expect, key }) = (self.target, self.conditions);
        // Text is made into a message of the default format. A file is in the old message's, unless one is named.
        let format = self.message.text.is_some().then(Default::default).or(self.message.format);
        let (message, _) = self.message.read()?;
        let added = app.conversation(&id)?.edit(&message_id, message).format(format).expect(expect).key(key).run()?;
        app.say(&added, format_args!("Added {} as a version of {message_id}.", added.ids.join(", ")))
    }
}

/// End the current path before a message, so that the next append is a new version of it
#[derive(clap::Args)]
pub struct Regenerate {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    conditions: Conditions,
}

impl Regenerate {
    pub fn run(self, app: &mut App) -> Result {
        let (Target { id, message_id }, Conditions { expect, key }) = (self.target, self.conditions);
        let moved = app.conversation(&id)?.regenerate(message_id).expect(expect).key(key).run()?;
        report(app, &moved)
    }
}

/// Go back to the path as it was when it last went through a message
#[derive(clap::Args)]
pub struct Switch {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    conditions: Conditions,
}

impl Switch {
    pub fn run(self, app: &mut App) -> Result {
        let (Target { id, message_id }, Conditions { expect, key }) = (self.target, self.conditions);
        let moved = app.conversation(&id)?.switch(message_id).expect(expect).key(key).run()?;
        report(app, &moved)
    }
}

fn report(app: &mut App, moved: &Moved) -> Result {
    match &moved.last_id {
        Some(id) => app.say(moved, format_args!("The path ends at {id}.")),
        None => app.say(moved, format_args!("The path is empty.")),
    }
}

/// Show the versions of a message, oldest first
#[derive(clap::Args)]
pub struct Versions {
    #[command(flatten)]
    target: Target,
}

impl Versions {
    pub fn run(self, app: &mut App) -> Result {
        let versions = app.conversation(&self.target.id)?.versions(self.target.message_id).run()?;
        if app.json() { app.out.json(&versions) } else { transcript::print(&mut app.out, &versions) }
    }
}
