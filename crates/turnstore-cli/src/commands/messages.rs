//! `append` and `messages`.

use std::path::PathBuf;

use turnstore::{Format, MediaAs};

use super::Conditions;
use crate::app::App;
use crate::failure::Result;
use crate::output::{count, note};
use crate::{input, transcript};

/// Add messages to a conversation
#[derive(clap::Args)]
pub struct Append {
    /// The conversation
    id: String,
    /// A message, an array of them, JSON Lines or a request body [default: standard input]
    file: Option<PathBuf>,
    /// openai-chat, openai-responses, anthropic, gemini, bedrock, langchain, openai-agents-js, ai-sdk, pydantic-ai or opaque [default: openai-chat]
    #[arg(long)]
    format: Option<Format>,
    /// The file is a provider's whole response: keep its model and usage too
    #[arg(long, conflicts_with_all = ["sender", "origin", "transient"])]
    reply: bool,
    /// The receipt of the context that this answers
    #[arg(long)]
    receipt: Option<String>,
    /// An id for each message, which makes a retry harmless
    #[arg(long = "message-id", value_name = "ID")]
    ids: Option<Vec<String>>,
    /// Begin a branch after this message, and go on from there
    #[arg(long, value_name = "MESSAGE_ID")]
    after: Option<String>,
    /// Who sent them
    #[arg(long)]
    sender: Option<String>,
    /// Where injected content came from, such as memory
    #[arg(long)]
    origin: Option<String>,
    /// Replace the previous message with this tag
    #[arg(long, value_name = "TAG")]
    transient: Option<String>,
    /// Your own JSON, kept beside each
    #[arg(long, value_name = "JSON")]
    metadata: Option<turnstore::Json>,
    #[command(flatten)]
    conditions: Conditions,
}

impl Append {
    pub fn run(self, app: &mut App) -> Result {
        let Self { format, receipt, ids, metadata, conditions: Conditions { expect, key }, .. } = self;
        let messages = input::Messages::read(self.file.as_deref())?;
        let chat = app.store_or_new()?.conversation(&self.id);
        let appended = if self.reply {
            let append = chat.append_reply(&messages.json).format(format).receipt(receipt).ids(ids).after(self.after);
            append.metadata(metadata).expect(expect).key(key).run()
        } else {
            let append = chat.append(&messages.json).format(format).receipt(receipt).ids(ids).after(self.after);
            let append = append.sender(self.sender).origin(self.origin).transient(self.transient);
            append.metadata(metadata).expect(expect).key(key).run()
        };
        let appended = appended.map_err(|error| messages.locate(error))?;
        let added = count(appended.added, "message");
        app.say(&appended, format_args!("Added {added} to {} (revision {}).", self.id, appended.revision))
    }
}

/// Show a conversation's messages, oldest first
#[derive(clap::Args)]
pub struct Messages {
    /// The conversation
    id: String,
    /// Convert them to this format, and print JSON
    #[arg(long)]
    format: Option<Format>,
    /// Only the newest so many
    #[arg(long, value_name = "N")]
    last: Option<usize>,
    /// Show the path to this message, in place of the current one
    #[arg(long, value_name = "MESSAGE_ID")]
    through: Option<String>,
    /// Print JSON of every version, each with its parent
    #[arg(long, conflicts_with_all = ["format", "last", "through", "entries"])]
    tree: bool,
    /// Print JSON with each one's seq, id, time and the rest
    #[arg(long)]
    entries: bool,
    /// In JSON, `ref` gives references in place of large images, audio and files [default: inline]
    #[arg(long, value_name = "HOW")]
    media: Option<MediaAs>,
}

impl Messages {
    pub fn run(self, app: &mut App) -> Result {
        let chat = app.conversation(&self.id)?;
        // As in the library, it has no messages. A person has more likely mistyped it.
        if let Err(missing) = chat.info().run() {
            note(missing);
        }
        if self.tree {
            app.out.json(&chat.tree().media(self.media).run()?)
        } else if self.entries {
            let read = chat.entries().through(self.through).last(self.last);
            app.out.json(&read.format(self.format).media(self.media).run()?)
        } else if app.json() || self.format.is_some() || self.media.is_some() {
            let read = chat.messages().through(self.through).last(self.last);
            app.out.json(&read.format(self.format).media(self.media).run()?)
        } else {
            let read = chat.entries().through(self.through).last(self.last);
            transcript::print(&mut app.out, &read.media(MediaAs::Ref).run()?)
        }
    }
}

/// Merge fields, such as a rating, into a message's metadata
#[derive(clap::Args)]
pub struct Annotate {
    /// The conversation
    id: String,
    /// The message, as `messages --entries` names it
    message_id: String,
    /// A JSON object, such as {"rating": 1}. A null removes its key
    metadata: turnstore::Json,
    #[command(flatten)]
    conditions: Conditions,
}

impl Annotate {
    pub fn run(self, app: &mut App) -> Result {
        let annotate = app.conversation(&self.id)?.annotate(self.message_id, self.metadata);
        let metadata = annotate.expect(self.conditions.expect).key(self.conditions.key).run()?;
        app.out.json(&metadata)
    }
}
